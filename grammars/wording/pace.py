"""Which wording comes next: a different one from lately, and briefer as the table learns a game."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache

from engine.news import AnyTopic, News
from engine.topics import Say
from grammars.schema import Wordings

LESSONS = 2  # how often a thing is said in full before its brief form will do
COUNTS_IN_FULL = 3  # after which only the first number, the fives and the last few are called
LAST_FEW = 3

Setting = tuple[str, str | None]  # the language and the game, each of which is learnt anew


class Pace:
    def __init__(self, seed: int) -> None:
        # One for each topic, so that a line added to a game leaves the others' wording alone.
        self._dice = cache(lambda topic: random.Random(f"{seed}/{topic.name}"))
        self._uses: Counter[tuple[Setting, AnyTopic]] = Counter()
        self._lately: defaultdict[AnyTopic, list[str]] = defaultdict(list)
        self._counting = False

    def wording(self, item: News, wordings: Wordings, setting: Setting, *, in_play: bool) -> str:
        """Empty for what can go unsaid."""
        uses = self._uses[setting, item.topic]
        self._uses[setting, item.topic] += 1
        mid_count = self._counting and item.topic is Say.COUNT
        self._counting = item.topic is Say.COUNT
        if mid_count and self._uses[setting, Say.DRUNK] >= COUNTS_IN_FULL:
            seconds = int(str(item.facts["seconds"]))
            if seconds > LAST_FEW and seconds % 5:
                return ""
        learnt = uses >= LESSONS and (in_play or wordings.stands_alone)
        choice = wordings.brief if learnt and wordings.brief else wordings.lines
        return self._fresh(item.topic, choice if uses else choice[:1])

    def _fresh(self, topic: AnyTopic, choice: Sequence[str]) -> str:
        """Any but the half that were used last."""
        lately = self._lately[topic]
        stale = lately[: len(choice) // 2]
        wording = self._dice(topic).choice([line for line in choice if line not in stale])
        self._lately[topic] = [wording, *(line for line in lately if line != wording)]
        return wording
