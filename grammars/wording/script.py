"""Turn events into the host's lines, varied and no longer than the table needs."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.commands import Move
from engine.events import (
    Dare,
    Drink,
    Event,
    Fact,
    GameOver,
    Hint,
    News,
    Pour,
    Serving,
    Strip,
    Turned,
    Unit,
    news,
)
from engine.game import Style, Turn
from grammars.language import Language
from grammars.wording.slots import count, fill

LESSONS = 2  # how often a question is asked in full before its brief form will do
_STAND_ALONE = ("anyone_else",)  # brief forms that need no card before them
_NOT_WORTH_REPEATING = ("repeat", "reminder", "not_caught", "not_now", "listening", "say_again")


@dataclass(frozen=True)
class Line:
    text: str
    must: bool = False  # said even when a player has moved on
    beat: bool = False  # said on time, or not at all
    sound: str | None = None  # played before it
    cancels: bool = False  # takes back what was still to be said


class Script:
    def __init__(self, seed: int, own_dares: Sequence[str] = ()) -> None:
        self._random = random.Random(seed)
        self._own_dares = own_dares
        self._last_wording: dict[str, str] = {}
        self._uses: Counter[tuple[str, str | None, str]] = Counter()
        self._last_news = ""

    def lines(self, events: Sequence[Event], language: Language, game: str | None) -> list[Line]:
        lines: list[tuple[str, Line]] = []
        # A brief question leans on the card that has just been named.
        card_named = any(isinstance(event, Turned) for event in events)
        for item in _as_news(events, language):
            wordings = language.wordings(item.topic, game)
            uses = self._uses[language.code, game, item.topic]
            self._uses[language.code, game, item.topic] += 1
            brief = (
                wordings.brief
                if uses >= LESSONS and (card_named or item.topic in _STAND_ALONE)
                else ()
            )
            wording = self._choose(item.topic, brief or wordings.lines, first=uses == 0)
            text = fill(wording, self._facts(item, language, game), language)
            sound = wordings.sound or ("card" if card_named and not lines else None)
            line = Line(text, wordings.must, wordings.beat, sound, wordings.cancels)
            lines.append((item.topic, line))
        told = [line for topic, line in lines[:-1] if topic not in _NOT_WORTH_REPEATING]
        self._last_news = " ".join(line.text for line in told) or self._last_news
        return [line for _, line in lines if line.text]

    def openers(self, turn: Turn, language: Language, game: str | None) -> list[Line]:
        """The lines that may open the next reply, for a slow voice to have ready."""
        calls = turn.moves if turn.style is Style.CALL else ()
        (wording,) = language.wordings("heard", game).lines
        texts = (
            fill(wording, {"move": say_back(call, language, game)}, language) for call in calls
        )
        return [Line(text) for text in texts]

    def _choose(self, topic: str, wordings: Sequence[str], *, first: bool) -> str:
        fresh = [wording for wording in wordings if wording != self._last_wording.get(topic)]
        wording = wordings[0] if first or not fresh else self._random.choice(fresh)
        self._last_wording[topic] = wording
        return wording

    def _facts(self, item: News, language: Language, game: str | None) -> Mapping[str, Fact]:
        """The event's facts, and those that only the language can supply."""
        facts = dict(item.facts)
        if "intent" in facts:
            value = facts["value"]
            move = Move(str(facts["intent"]), None if value is None else str(value))
            facts["move"] = say_back(move, language, game)
        if item.topic == "repeat":
            facts["last"] = self._last_news
        if item.topic == "how_to_play":
            facts["rules"] = language.rules(str(facts["game"]))
        if item.topic == "dare_card":
            dares = [*language.dares, *self._own_dares]
            random.Random(str(facts["seed"])).shuffle(dares)
            facts["dare"] = dares[int(str(facts["number"])) % len(dares)]
        return facts


def say_back(move: Move, language: Language, game: str | None) -> str:
    """The plainest way to say a move."""
    phrases = (phrase for phrase, meant in language.phrases(move.intent, game) if meant == move)
    return next(phrases, move.value or "")


def _as_news(events: Sequence[Event], language: Language) -> Iterator[News]:
    for is_drink, group in groupby(events, lambda event: isinstance(event, Drink)):
        together = list(group)
        if is_drink:
            yield from _drinks([e for e in together if isinstance(e, Drink)], language)
        for event in together:
            match event:
                case News():
                    yield event
                case Hint(direction):
                    yield news(f"hint_{direction}")
                case Strip(player):
                    yield news("strip", player=player)
                case Dare(by, on, seconds):
                    yield news("dare", by=by, on=on, seconds=seconds)
                case GameOver():
                    yield news("game_over")


def _drinks(drinks: list[Drink], language: Language) -> Iterator[News]:
    """One line for all who drink the same. Who takes no alcohol is never told apart."""
    rounds: dict[tuple[Unit, int, bool], list[str]] = {}
    for drink in drinks:
        served = drink.served or Serving(drink.unit, drink.amount, Pour.ALCOHOL)
        key = (served.unit, served.amount, served.pour is Pour.WATER)
        rounds.setdefault(key, []).append(drink.player)
    for (unit, amount, water), players in rounds.items():
        topic = {Unit.SECONDS: "drink_timed", Unit.GLASS: "drink_glass"}.get(unit, "drink")
        serving = count(amount, unit.value, language)
        yield news("water" if water else topic, players=tuple(players), serving=serving)
