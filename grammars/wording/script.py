"""Turn events into the host's lines, varied and no longer than the table needs."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.care import rounds
from engine.commands import Move, Players
from engine.events import (
    Dare,
    Drink,
    Event,
    GameOver,
    Hint,
    Strip,
    Turned,
)
from engine.game import Style, Turn
from engine.intents import Call
from engine.news import AnyTopic, Fact, News
from engine.topics import Say
from grammars.language import Language
from grammars.wording.pace import Pace
from grammars.wording.say_back import say_back
from grammars.wording.slots import fill
from grammars.wording.spoken import with_spoken_names


@dataclass(frozen=True)
class Line:
    text: str
    must: bool = False  # said even when a player has moved on
    beat: bool = False  # said on time, or not at all
    sound: str | None = None  # played before it
    cancels: bool = False  # takes back what was still to be said
    private: bool = False  # said, and never shown to the room
    spoken: str = ""  # for the voice, where that is not the text


class Script:
    def __init__(self, seed: int, own_dares: Sequence[str] = ()) -> None:
        self._pace = Pace(seed)
        self._own_dares = own_dares
        self._last_news: list[Line] = []

    def lines(
        self, events: Sequence[Event], language: Language, game: str | None, names: Players = ()
    ) -> list[Line]:
        lines: list[tuple[AnyTopic, Line]] = []
        card_named = any(isinstance(event, Turned) for event in events)
        in_play = card_named or any(map(_carries_play_on, events))
        for item in _as_news(events):
            wordings = language.wordings(item.topic, game)
            wording = self._pace.wording(item, wordings, (language.code, game), in_play=in_play)
            text = fill(wording, self._facts(item, language, game), language)
            sound = wordings.sound or ("card" if card_named and not lines else None)
            repeated = self._last_news if item.topic == Say.REPEAT else []
            private = item.private or any(line.private for line in repeated)
            spoken = with_spoken_names(text, names, language)
            line = Line(
                text, wordings.must, wordings.beat, sound, wordings.cancels, private, spoken
            )
            lines.append((item.topic, line))
        told = [line for topic, line in lines[:-1] if not topic.passing]
        self._last_news = told or self._last_news
        return [line for _, line in lines if line.text]

    def openers(self, turn: Turn, language: Language, game: str | None) -> list[Line]:
        """The lines that may open the next reply, for a slow voice to have ready."""
        calls = turn.moves if turn.style is Style.CALL else ()
        wordings = language.wordings(Say.HEARD, game).lines
        facts = [self._facts(Say.HEARD(call), language, game) for call in calls]
        return [Line(fill(wording, said, language)) for said in facts for wording in wordings]

    def _facts(self, item: News, language: Language, game: str | None) -> Mapping[str, Fact]:
        """The event's facts, and those that only the language can supply."""
        facts = {slot: _said_back(fact, language, game) for slot, fact in item.facts.items()}
        match item.topic:
            case Say.REPEAT:
                facts["last"] = " ".join(line.text for line in self._last_news)
            case Say.HOW_TO_PLAY:
                facts["rules"] = language.games[str(facts["game"])].rules
            case Say.RULE | Say.RULE_OF_A_GAME:
                facts["answer"] = _answer(facts, language)
            case Say.RULE_SET:
                whose, name, value = map(str, facts.values())
                facts["rule"] = _rule(whose, name, value, language)
            case Say.DRINK | Say.DRINK_TIMED | Say.DRINK_GLASS | Say.WATER:
                facts["serving"] = fill(f"{{amount:{facts['unit']}}}", facts, language)
            case Say.DARE_CARD:
                facts["dare"] = _drawn([*language.dares, *self._own_dares], facts)
            case topic if "cue" in topic.worded:
                facts["cue"] = _drawn(language.games[str(game)].cues[str(facts["cues"])], facts)
        return facts


def _drawn(texts: Sequence[str], facts: Mapping[str, Fact]) -> str:
    """Shuffled once a night, so that none comes twice before all have come."""
    pile = list(texts)
    random.Random(str(facts["seed"])).shuffle(pile)
    return pile[int(str(facts["number"])) % len(pile)]


def _carries_play_on(event: Event) -> bool:
    """A brief question leans on what has just happened. After "whose turn?" it would not do."""
    if isinstance(event, News):
        return event.topic in (Say.HEARD, Say.DRUNK)
    return isinstance(event, Hint)


def _as_news(events: Sequence[Event]) -> Iterator[News]:
    for is_drink, group in groupby(events, lambda event: isinstance(event, Drink)):
        together = list(group)
        if is_drink:
            yield from rounds(event for event in together if isinstance(event, Drink))
        for event in together:
            match event:
                case News():
                    yield event
                case Hint(direction):
                    yield Say.HINT_HIGHER() if direction is Call.HIGHER else Say.HINT_LOWER()
                case Strip(player):
                    yield Say.STRIP(player)
                case Dare(by, on, seconds):
                    yield Say.DARE(by, on, seconds)
                case GameOver():
                    yield Say.GAME_OVER()


def _said_back(fact: Fact, language: Language, game: str | None) -> Fact:
    if isinstance(fact, tuple):
        return tuple(str(_said_back(item, language, game)) for item in fact)
    return say_back(fact, language, game) if isinstance(fact, Move) else fact


def _rule(game: str, name: str, value: str, language: Language) -> str:
    values = language.house_rules(game)[name].values
    exchange = values.get(value) or values["other"]
    return fill(exchange.says, {"value": int(value) if value.isdecimal() else value}, language)


def _answer(facts: Mapping[str, Fact], language: Language) -> str:
    game, standing = str(facts["game"]), facts["rules"]
    assert isinstance(standing, tuple)
    assignments = (str(rule).split("=") for rule in standing)
    rules = {name: _rule(game, name, value, language) for name, value in assignments}
    return fill(language.questions(game)[str(facts["question"])].says, rules, language)
