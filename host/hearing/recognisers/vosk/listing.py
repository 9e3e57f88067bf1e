"""List a grammar's phrases so that Vosk gives each word fair odds.

It estimates a model of word pairs from the list, in which a word's odds follow how often it occurs
anywhere. Listed as they come, "queen" would be twenty times as likely as a decoy.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from host.hearing.tuning import VOSK

Phrase = tuple[str, ...]


def balanced(phrases: Iterable[Phrase], calls: Iterable[Phrase]) -> list[str]:
    """Every call as likely as the next, and no other word far behind them."""
    listed = list(_with_a_new_pair(sorted(dict.fromkeys(phrases), key=len)))
    counts = Counter(word for phrase in listed for word in phrase)

    def rarest(phrase: Phrase) -> int:
        return min(counts[word] for word in phrase)

    calls = [call for call in calls if rarest(call)]
    called = {word for call in calls for word in call}
    holding: dict[str, list[Phrase]] = {}
    for phrase in listed:
        for word in phrase:
            holding.setdefault(word, []).append(phrase)

    def add(phrase: Phrase) -> None:
        listed.append(phrase)
        counts.update(phrase)

    def lift_to_calls(phrase: Phrase) -> int:
        return max((counts[word] for word in phrase if word in called), default=0)

    # "Two rounds" lifts "two" with "rounds", so a word is lifted by whichever phrase harms least.
    most = max([VOSK.favour, *map(rarest, calls)])
    for word, phrases_with_it in holding.items():
        while counts[word] * VOSK.favour < most:
            add(min(phrases_with_it, key=lift_to_calls))
    for call in calls:
        while rarest(call) < most:
            add(call)
    return [" ".join(phrase) for phrase in listed]


def _with_a_new_pair(phrases: Iterable[Phrase]) -> Iterator[Phrase]:
    """The others would teach it nothing but that their words are common."""
    seen: set[tuple[str, str]] = set()
    for phrase in phrases:
        if not seen.issuperset(pairs := set(pairwise(("", *phrase, "")))):
            seen |= pairs
            yield phrase
