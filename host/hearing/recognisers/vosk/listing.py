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
    most = max([VOSK.favour, *map(rarest, calls)])
    least = -(-most // VOSK.favour)
    for phrase, wanted in [*((call, most) for call in calls), *((p, least) for p in listed)]:
        while rarest(phrase) < wanted:
            listed.append(phrase)
            counts.update(phrase)
    return [" ".join(phrase) for phrase in listed]


def _with_a_new_pair(phrases: Iterable[Phrase]) -> Iterator[Phrase]:
    """The others would teach it nothing but that their words are common."""
    seen: set[tuple[str, str]] = set()
    for phrase in phrases:
        if not seen.issuperset(pairs := set(pairwise(("", *phrase, "")))):
            seen |= pairs
            yield phrase
