"""Turn events into the host's lines, varied and no longer than the table needs."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.care import rounds
from engine.events import Dare, Drink, Event, GameOver, Hint, Strip, Turned
from engine.game import Style, Turn
from engine.intents import Call
from engine.news import AnyTopic, News
from engine.players import Players
from engine.topics import Say
from grammars.wording.facts import Context, worded_facts
from grammars.wording.pace import Pace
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

    @property
    def private(self) -> bool:
        return self.seen_by is not None


class Script:
    def __init__(self, seed: int, own_dares: Sequence[str] = ()) -> None:
        self._pace = Pace(seed)
        self._own_dares = own_dares
        self._last_news: list[Line] = []

    def lines(self, events: Sequence[Event], context: Context) -> list[Line]:
        lines: list[tuple[AnyTopic, Line]] = []
        language, game = context.language, context.game
        card_named = any(isinstance(event, Turned) for event in events)
        in_play = card_named or any(map(_carries_play_on, events))
        for item in _as_news(events):
            wordings = language.wordings(item.topic, game)
            wording = self._pace.wording(item, wordings, (language.code, game), in_play=in_play)
            text = fill(wording, self._facts(item, context), language)
            line = Line(
                text,
                language.code,
                to=item.addressed,
                seen_by=self._seen_by(item),
                spoken=with_spoken_names(text, context.names, language),
                must=wordings.must,
                beat=wordings.beat,
                sound=wordings.sound or ("card" if card_named and not lines else None),
                cancels=wordings.cancels,
            )
            lines.append((item.topic, line))
        told = [line for topic, line in lines[:-1] if not topic.passing]
        self._last_news = told or self._last_news
        return [line for _, line in lines if line.text]

    def openers(self, turn: Turn, context: Context) -> list[Line]:
        """The lines that may open the next reply, for a slow voice to have ready."""
        language, calls = context.language, turn.moves if turn.style is Style.CALL else ()
        wordings = language.wordings(Say.HEARD, context.game).lines
        facts = [worded_facts(Say.HEARD(call), context) for call in calls]
        texts = (fill(wording, said, language) for said in facts for wording in wordings)
        return [Line(text, language.code) for text in texts]

    def _seen_by(self, item: News) -> Players | None:
        if item.topic is Say.REPEAT and any(line.private for line in self._last_news):
            return ()
        return item.addressed if item.private else None

    def _facts(self, item: News, context: Context) -> Mapping[str, object]:
        """With those that depend on what has been said before, or on the table's own dares."""
        facts, language = worded_facts(item, context), context.language
        match item.topic:
            case Say.REPEAT:
                facts["last"] = " ".join(line.text for line in self._last_news)
            case Say.DARE_CARD:
                facts["dare"] = _drawn([*language.dares, *self._own_dares], facts)
            case topic if "cue" in topic.worded and context.game:
                facts["cue"] = _drawn(language.games[context.game].cues[str(facts["cues"])], facts)
        return facts


def _drawn(texts: Sequence[str], facts: Mapping[str, object]) -> str:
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
