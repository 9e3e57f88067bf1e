"""Turn events into the host's lines, varied and no longer than the table needs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from engine.care import rounds
from engine.events import Cued, Dare, Drink, Event, GameOver, Hint, Strip, Turned
from engine.game import Style, Turn
from engine.intents import Call
from engine.news import AnyTopic, News
from engine.players import Players
from engine.topics import Say
from grammars.wording.audience import in_each_language
from grammars.wording.facts import Context, worded_facts
from grammars.wording.pace import Pace
from grammars.wording.pauses import time_to_drink
from grammars.wording.slots import fill
from grammars.wording.spoken import with_spoken_names


@dataclass(frozen=True)
class Line:
    text: str
    language: str
    to: Players = ()  # none: the whole table
    seen_by: Players | None = None  # None: anyone. A line about care is only for those it is to
    spoken: str = ""  # for the voice, where that is not the text
    must: bool = False  # said even when a player has moved on
    beat: bool = False  # said on time, or not at all
    sound: str | None = None  # played before it
    cancels: bool = False  # takes back what was still to be said
    reveals: bool = False  # it names a card that has just been turned, so a silence leads up to it
    pause: float = 0  # seconds of silence after it
    topic: AnyTopic | None = field(default=None, compare=False)

    @property
    def private(self) -> bool:
        return self.seen_by is not None


class Script:
    def __init__(self, seed: int) -> None:
        self._pace = Pace(seed)
        self._last_news: list[Line] = []
        self._last_cues: list[News] = []  # among it

    def lines(self, events: Sequence[Event], context: Context) -> list[Line]:
        items: list[tuple[News, list[Line]]] = []
        card_named = any(isinstance(event, Turned) for event in events)
        in_play = card_named or any(map(_carries_play_on, events))
        for item in _as_news(events):
            if self._is_being_repeated(item, [said for said, _ in items]):
                continue
            versions = self._repeated(item, context) or [
                self._line(its, replace(context, language=language), in_play=in_play)
                for language, its in in_each_language(item, context)
            ]
            # Its sound is played once, and its pause comes after the last language.
            *earlier, last = (versions[0], *(replace(it, sound=None) for it in versions[1:]))
            items.append((item, [*(replace(line, pause=0) for line in earlier), last]))
        told = [line for item, lines in items[:-1] if not item.topic.passing for line in lines]
        if told:
            self._last_news, self._last_cues = told, [it for it, _ in items if it.topic is Say.CUE]
        return [line for line in _paced(items, card_named=card_named) if line.text]

    def _is_being_repeated(self, item: News, so_far: Sequence[News]) -> bool:
        return item in self._last_cues and any(it.topic is Say.REPEAT for it in so_far)

    def _repeated(self, item: News, context: Context) -> list[Line]:
        """What was said in another language is said again in that one."""
        spoken = {line.language for line in self._last_news}
        if item.topic is not Say.REPEAT or spoken <= {context.language.code}:
            return []
        return [replace(line, sound=None, pause=0, cancels=False) for line in self._last_news]

    def _line(self, item: News, context: Context, *, in_play: bool) -> Line:
        language, game = context.language, context.game
        wordings = language.wordings(item.topic, game)
        wording = self._pace.wording(item, wordings, (language.code, game), in_play=in_play)
        facts = worded_facts(item, context)
        if item.topic is Say.REPEAT:
            facts["last"] = " ".join(line.text for line in self._last_news)
        text = fill(wording, facts, language)
        return Line(
            text,
            language.code,
            to=item.addressed,
            seen_by=self._seen_by(item),
            spoken=with_spoken_names(text, context.names, language),
            must=wordings.must,
            beat=wordings.beat,
            sound=wordings.sound,
            cancels=wordings.cancels,
            pause=wordings.pause or time_to_drink(item),
            topic=item.topic,
        )

    def openers(self, turn: Turn, context: Context) -> list[Line]:
        """The lines that may open the next reply, for a slow voice to have ready."""
        calls = turn.moves if turn.style is Style.CALL else ()
        language = (turn.player and context.seat_languages.get(turn.player)) or context.language
        context = replace(context, language=language)
        wordings = language.wordings(Say.HEARD, context.game).lines
        facts = [worded_facts(Say.HEARD(call), context) for call in calls]
        texts = (fill(wording, said, language) for said in facts for wording in wordings)
        return [Line(text, language.code) for text in texts]

    def _seen_by(self, item: News) -> Players | None:
        if item.topic is Say.REPEAT and any(line.private for line in self._last_news):
            return ()
        return item.addressed if item.private else None


def _paced(items: Sequence[tuple[News, list[Line]]], *, card_named: bool) -> list[Line]:
    """A card is heard to turn, and is named after a beat. A round of drinks has one pause."""
    said = [(item, line) for item, lines in items for line in lines]
    lines = [line for _, line in said]
    for at, ((item, line), (following, _)) in enumerate(pairwise(said)):
        if time_to_drink(item) and time_to_drink(following):
            lines[at] = replace(line, pause=0)
    if card_named:
        lines[0] = replace(lines[0], sound=lines[0].sound or "card")
        before = (Say.HEARD, Say.SORRY)
        at = next(at for at, (item, _) in enumerate(said) if item.topic not in before)
        lines[at] = replace(lines[at], reveals=True)
    return lines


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
                case Hint(direction, guesser):
                    hint = Say.HINT_HIGHER if direction is Call.HIGHER else Say.HINT_LOWER
                    yield hint().said_to(guesser)
                case Strip(player):
                    yield Say.STRIP(player)
                case Cued(cue):
                    yield Say.CUE(cue)
                case Dare(by, on, seconds):
                    yield Say.DARE(by, on, seconds) if by else Say.DARE_TIME(on, seconds)
                case GameOver():
                    yield Say.GAME_OVER()
