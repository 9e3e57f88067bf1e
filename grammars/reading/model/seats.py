"""The part of a sentence that moves a seat: who moves, and to where."""

from collections.abc import Mapping
from itertools import permutations

from engine.intents import Request
from engine.moves import Place, Value
from grammars.meaning import Meaning
from grammars.reading.model.labels import SITS_LAST
from grammars.reading.model.sentence import Part, Sentence

_INTENT = Request.MOVE_SEAT


def moved(sentence: Sentence, places: Mapping[str, float]) -> Part | None:
    """`places` has the chance of each. The intent is about whoever moves, and a place the other."""
    place, last = max(places, key=places.__getitem__), sentence.present(SITS_LAST)
    found = _to_the_end(sentence) if last > places[place] else _beside_another(sentence, place)
    if not found:
        return None
    move, chance = found
    share = max(last, places[place]) / (last + sum(places.values()))
    return Part((move,), share * chance, ambiguous=any(it.players for it in sentence.tokens))


def _beside_another(sentence: Sentence, place: str) -> tuple[Meaning, float] | None:
    named = _named(sentence)
    movers, others = (_chances(sentence, label) for label in (_INTENT, f"{_INTENT} {place}"))
    pairs = {(one, other): movers[one] * others[other] for one, other in permutations(named, 2)}
    if not pairs:
        return None
    pair = max(pairs, key=pairs.__getitem__)
    right = pairs[pair] + pairs[pair[::-1]] * (place == Place.SWAP)
    player, other = sorted(pair, key=named.__getitem__) if place == Place.SWAP else pair
    return Meaning(_INTENT, player, place, other), right / sum(pairs.values())


def _to_the_end(sentence: Sentence) -> tuple[Meaning, float] | None:
    movers = _chances(sentence, _INTENT)
    player = max(movers, key=movers.__getitem__)
    if not (others := [name for name in sentence.expected.players if name != player]):
        return None
    return Meaning(_INTENT, player, Place.AFTER, others[-1]), movers[player] / sum(movers.values())


def _named(sentence: Sentence) -> dict[str | None, int]:
    """Where each player is last named. None is the speaker, who comes before them all."""
    return {it.values.get(Value.PLAYER): n for n, it in enumerate(sentence.tokens)} | {None: -1}


def _chances(sentence: Sentence, label: str) -> dict[str | None, float]:
    """That the label is about each player who is named, and about the speaker."""
    chances: dict[str | None, float] = {None: sentence.is_about_the_speaker(label)}
    for token, chance in zip(sentence.tokens, sentence.about(label), strict=True):
        if player := token.values.get(Value.PLAYER):
            chances[player] = max(float(chance), chances.get(player, 0))
    return chances
