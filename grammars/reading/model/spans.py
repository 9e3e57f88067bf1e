"""Parts of a sentence that hold a player's own words: a made-up rule, or a card's."""

from itertools import groupby

from engine.intents import Request
from engine.moves import Intent, Value
from grammars.meaning import Meaning
from grammars.reading.model import labels
from grammars.reading.model.sentence import LIKELY, Part, Sentence
from grammars.reading.own_words import CardWords, is_own, tidied


def made_rule(sentence: Sentence, intent: Intent) -> Part:
    """From the first word that the label is about to the last, so that none is lost between."""
    if sentence.present(f"{intent} all") > LIKELY:
        return Part((Meaning(intent, detail="all"),))
    taken = _taken(sentence, intent)
    return Part((Meaning(intent, _words(sentence, taken) or None),), doubtful=bool(taken))


def cards(sentence: Sentence) -> Part | None:
    """None unless a game with such cards is in question."""
    if not sentence.expected.cards:
        return None
    label = max(labels.CARD_LABELS, key=sentence.present)
    gives = label == labels.GIVES_A_CARD
    # The intent is about the ranks, and its variant about the words.
    worded, about = _taken(sentence, label), sentence.about(Request.SET_RULE)
    cards = [
        n for n, it in enumerate(sentence.tokens) if Value.RANK in it.values and n not in worded
    ]
    # A card that is given a rule must have been named.
    meant = [n for n in cards if about[n] > LIKELY] or sorted(cards, key=about.__getitem__)[
        -1:
    ] * gives
    ranks = [sentence.tokens[n].values[Value.RANK] for n in meant]
    runs = groupby(enumerate(worded), lambda it: it[1] - it[0])
    said = [_words(sentence, [n for _, n in run]) for _, run in runs]
    words = CardWords(sentence.language, sentence.expected.cards)
    named = words.named_in(sentence.text)  # for where the model has not found the words
    if not gives:
        restores = label == labels.RESTORES_A_CARD
        change = words.restored if restores else words.switched_off
        moves = tuple(move for rank in ranks for move in change(rank, ""))
        for name in filter(None, (*said, named)):
            moves = moves or change(None, name)
        if restores and not (moves or said):
            moves = words.restored(None, "")  # all of them is a lot to lose
            return Part(moves, doubtful=moves[0].intent is Request.SET_RULE)
        return Part(moves)
    if len(said) != len(ranks):
        whole = _words(sentence, worded) or named
        said = [whole] * len(ranks) if whole else []
    moves = tuple(map(words.given, ranks, said))
    return Part(moves, doubtful=any(map(is_own, moves)))


def _taken(sentence: Sentence, label: str) -> list[int]:
    return [n for n, chance in enumerate(sentence.about(label)) if chance > LIKELY]


def _words(sentence: Sentence, taken: list[int]) -> str:
    tokens = sentence.tokens
    return tidied(sentence.text[tokens[taken[0]].start : tokens[taken[-1]].end]) if taken else ""
