"""Follow a night and its talk, and make the view of the table.

A command is shown as it was understood, never as it was worded, so nothing overheard can reach a
screen. A request about care is left out, and so is any line that the room may not see.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from engine.board import Board, BoardLabels, Row
from engine.game import Game
from engine.intents import Answer, Unlisted
from engine.moves import Valued
from engine.night import Night
from engine.night.state import Paused
from engine.topics import Say
from grammars.loading import load_language
from grammars.reading.grammar import Grammar
from grammars.wording.facts import Context, worded, worded_facts
from grammars.wording.say_back import say_back
from grammars.wording.script import Line
from host.heard import Heard, Verdict
from host.trouble import printable
from host.view import Countdown, TableView, WordedRow

_REPLIES_KEPT = 12


class Viewer:
    def __init__(self, night: Night, grammar: Grammar) -> None:
        self.night, self.grammar = night, grammar
        self._replies: deque[Sequence[Line]] = deque(maxlen=_REPLIES_KEPT)
        self._heard = self._news = ""
        self._table: TableView | None = None

    def follow(self, night: Night, grammar: Grammar, lines: Sequence[Line] = ()) -> None:
        """Take the night as it now stands, and the reply that brought it there."""
        if type(night.phase) is not type(self.night.phase):
            self._news = ""
        self.night, self.grammar, self._table = night, grammar, None
        if not (spoken := [line for line in lines if not line.beat]):
            return
        self._replies.append(spoken)
        # The question and a prompt have places of their own in the view.
        asked = grammar.expected.turn.question.topic
        told = [it for it in spoken if it.topic and not it.topic.passing and it.topic is not asked]
        if told:
            shown = (line.text for line in told if not line.private and line.topic is not Say.CUE)
            self._news = printable(" ".join(shown))

    def hear(self, heard: Heard) -> None:
        if heard.verdict is Verdict.IGNORE:
            return
        language, expected = self.grammar.language, self.grammar.expected
        meant = [m for m in heard.moves if not isinstance(m.intent, Unlisted)]
        if any(m.intent.private or m.intent in expected.confidential for m in meant):
            self._heard = language.facts.screen.private
        elif meant:
            phrases = ", ".join(say_back(meaning, language, expected.game) for meaning in meant)
            self._heard = printable(phrases) + "?" * (heard.verdict is Verdict.CONFIRM)
        self._table = None

    @property
    def _context(self) -> Context:
        expected = self.grammar.expected
        language = load_language(self.night.preferences.language)
        return Context(language, expected.game, self.night.table.roster, expected.absent)

    @property
    def private_question(self) -> str:
        """The host's question, if no view shows it."""
        asked = self._replies[-1][-1] if self._replies else None
        is_open = asked and asked.private and self.grammar.expected.turn.question.private
        return printable(asked.text) if asked and is_open else ""

    def table(self) -> TableView:
        self._table = self._table or self._table_view()
        return self._table

    def _table_view(self) -> TableView:
        night, language, turn = self.night, self._context.language, self.grammar.expected.turn
        game, name = night.game, night.table.roster.name
        rows = _board(game) if game and night.mid_game else ()
        playing = game.players if game and night.mid_game else night.table.playing
        rule = game.showing_rule() if game else None
        in_danger = night.needs_first_aid and not night.over
        return TableView(
            language=language.code,
            words=language.facts.screen,
            title=language.games[game.name].title if game else None,
            seats=night.names,
            up=name(turn.player) if turn.player else None,
            cards=game.showing() if game else (),
            board=tuple(map(self._worded, rows)),
            score={name(player): n for player, n in game.score().items()} if game else None,
            score_label=language.games[game.name].score if game else language.facts.screen.players,
            cue=self._cue(),
            countdown=self._countdown(),
            advice=self._advice() if in_danger else "",
            offered=self._offered(),
            said=self._said(),
            heard=self._heard,
            game=game.name if game else None,
            question=self._question(),
            news=self._news,
            card_rule=printable(str(worded_facts(rule, self._context)["title"])) if rule else "",
            resting=night.table.roster.names_of(it for it in night.seats if it not in playing),
            strict=night.preferences.strict,
        )

    def _worded(self, row: Row) -> WordedRow:
        label, facts = worded(row.label, self._context), worded_facts(row.label, self._context)
        return WordedRow(printable(label), row.cards, row.centred, row.label.topic.name, facts)

    def _question(self) -> str:
        asked = self.grammar.expected.turn.question
        if asked.private:
            return self._context.language.facts.screen.private_question
        return printable(worded(asked, self._context))

    def _cue(self) -> str:
        night = self.night
        cue = night.open_cue or (
            night.game.showing_cue() if night.game and night.mid_game else None
        )
        return printable(worded(Say.CUE(cue), self._context)) if cue else ""

    def _advice(self) -> str:
        contexts = (
            replace(self._context, language=load_language(it)) for it in self.night.languages
        )
        return " ".join(worded(Say.EMERGENCY(), context) for context in contexts)

    def _countdown(self) -> Countdown | None:
        night, timer = self.night, self.night.timer
        if isinstance(night.halt, Paused) and night.halt.until is not None:
            return Countdown(night.halt.until - night.now, night.halt.until)
        return Countdown(timer.left(night.now), timer.ends_at, timer.seconds) if timer else None

    def _offered(self) -> tuple[str, ...]:
        grammar, turn = self.grammar, self.grammar.expected.turn
        if Answer.NAME in turn.intents:  # a made-up one would only puzzle the table
            others = (grammar.phrase_for(it) for it in turn.moves if it.intent is not Answer.NAME)
            return (grammar.language.facts.screen.your_name, *filter(None, others))
        if not turn.puzzle:
            return tuple(grammar.suggestions())
        others = (grammar.phrase_for(move) for move in turn.moves if not isinstance(move, Valued))
        return (grammar.language.facts.screen.a_card, *others)

    def _said(self) -> tuple[str, ...]:
        """The replies, as the room may see them."""
        replies = [[line.text for line in reply if not line.private] for reply in self._replies]
        if self.private_question:
            replies[-1].append(self.grammar.language.facts.screen.private_question)
        return tuple(printable(" ".join(reply)) for reply in replies if reply)


def _board(game: Game) -> Board:
    return (*game.board(), *(Row(BoardLabels.MADE_RULE(rule.called)) for rule in game.made_rules))
