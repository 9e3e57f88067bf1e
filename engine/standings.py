"""Who is winning the night. It is told of games and of calls, and nothing about drinks."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from engine.game import leaders
from engine.news import News
from engine.players import Player, Players
from engine.topics import Say

MOST_JOINT_LEADERS = 2  # any more, and to lead would mean nothing


@dataclass(frozen=True)
class Standings:
    wins: Mapping[Player, int]
    win_shares: Mapping[Player, float]  # a win among four winners is a quarter
    right_calls: Mapping[Player, int]

    def told(self) -> list[News]:
        """Everyone who has won a game, and who leads."""
        if not self.wins:
            return [Say.NO_WINS_YET()]
        in_order = sorted(self.wins, key=lambda player: -self.wins[player])
        places = groupby(in_order, self.wins.__getitem__)
        listed = tuple(Say.PLACE(tuple(players), wins) for wins, players in places)
        return [Say.STANDINGS(listed), self._lead()]

    def _lead(self) -> News:
        """A tie on wins goes to whoever shared theirs least, and then to the most right calls."""
        ahead: Players = tuple(self.wins)
        alone, level = Say.LEADS, Say.LEVEL
        for topics, counts in (
            ((Say.LEADS, Say.LEVEL), self.wins),
            ((Say.LEADS_ON_SHARES, Say.LEVEL_ON_SHARES), self.win_shares),
            ((Say.LEADS_ON_CALLS, Say.LEVEL_ON_CALLS), self.right_calls),
        ):
            fewer = leaders({player: round(counts.get(player, 0), 6) for player in ahead})
            if len(fewer) < len(ahead):
                ahead, (alone, level) = fewer, topics
        if len(ahead) > MOST_JOINT_LEADERS:
            return Say.NOBODY_LEADS()
        return level(ahead) if ahead[1:] else alone(ahead[0])
