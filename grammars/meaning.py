"""A move as words give it: an intent and its values as text, with players by name.

Phrases are listed under meanings, and the JSON events report them. This is the one place where a
meaning becomes one of the engine's typed moves, or the other way round.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace

from engine.cards import Card
from engine.moves import VALUE_OF_FIELD, AboutSeveral, Intent, Move, MoveSeat, Place, SetRule, Value
from engine.players import Player, Roster, Stranger

Names = tuple[str, ...]


@dataclass(frozen=True)
class Meaning:
    """A request about several players is one meaning for each."""

    intent: Intent
    value: str | None = None  # the first field of its record
    detail: str | None = None  # the second, or the name of a field that is true
    extra: str | None = None  # the third

    @property
    def names(self) -> Names:
        """Of everyone whom it is about."""
        is_about_somebody = self.intent.takes in (Value.PLAYER, Value.NAME)
        return tuple(filter(None, (self.value, self.extra))) if is_about_somebody else ()

    @property
    def spelt(self) -> str:
        """Its intent and its value, as in "rank Q"."""
        return f"{self.intent} {self.value or ''}".strip()


def moves_of(meanings: Iterable[Meaning], roster: Roster) -> tuple[Move, ...]:
    """The same request for one player after another becomes one move, about them all."""
    moves: list[Move] = []
    for move in (_move(meaning, roster) for meaning in meanings):
        last = moves[-1] if moves and moves[-1].named else None
        if (
            isinstance(move, AboutSeveral)
            and move.players
            and last
            and move.about(last.named) == last
        ):
            moves[-1] = move.about((*last.named, *move.players))
        else:
            moves.append(move)
    return tuple(moves)


def meanings_of(move: Move, roster: Roster) -> Iterator[Meaning]:
    if isinstance(move, Intent):
        yield Meaning(move)
    elif isinstance(move, SetRule):
        yield Meaning(move.intent, f"{move.rule}={move.choice}")
    elif isinstance(move, MoveSeat):
        player, other = (it and roster.name(it) for it in (move.player, move.other))
        yield Meaning(move.intent, player, move.place, other)
    else:
        meaning = Meaning(move.intent)
        for place, field in zip(("value", "detail", "extra"), fields(move), strict=False):
            held = getattr(move, field.name)
            is_set = bool(held) or held != field.default
            if held is True:
                meaning = replace(meaning, detail=field.name)
            elif is_set and VALUE_OF_FIELD.get(field.name) is not Value.PLAYER:
                meaning = Meaning(**{**vars(meaning), place: str(held)})
        names = roster.names_of(move.named)
        yield from (replace(meaning, value=name) for name in names) if names else (meaning,)


def _move(meaning: Meaning, roster: Roster) -> Move:
    record = meaning.intent.record
    if not record:
        return meaning.intent
    if record is SetRule:
        rule, _, choice = (meaning.value or "").partition("=")
        return SetRule(rule, choice)
    values: dict[str, object] = {}
    texts = (meaning.value, meaning.detail, meaning.extra)
    for field, text in zip(fields(record), texts, strict=False):
        if field.type is bool:
            values[field.name] = meaning.detail == field.name
        elif text is not None:
            values[field.name] = _parsed(field.name, text, roster)
    return record(**values)


def _parsed(field: str, text: str, roster: Roster) -> object:
    match VALUE_OF_FIELD.get(field):
        case Value.PLAYER:
            player: Player = roster.find(text) or Stranger(text)
            return (player,) if field == "players" else player
        case Value.NUMBER | Value.SECONDS:
            return int(text)
        case Value.CARD:
            return Card.parse(text)
    return Place(text) if field == "place" else text
