"""What a good host notices: runs, comebacks, long odds and rivalries, in any game.

It is told how each go went and who is ahead, and nothing about drinks. So it cannot remark on who
passed, who takes no alcohol or who drinks most.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from engine.events import Event, GameOver, Outcome
from engine.game import leaders, plus
from engine.news import News
from engine.players import Player, Players
from engine.topics import Say

HOT_RUN, COLD_RUN = 4, 3  # goes in a row
LONG_ODDS = 8  # one chance in so many
FAR_BEHIND = 2  # points
UPPER_HAND = 3  # goes won from one rival, more than they have won back
CLOSE_RIVALS = 2  # goes that each has won from the other

# A host who remarks on everything is a pest.
MOVES_BETWEEN_REMARKS = 6
MOVES_BETWEEN_ALIKE = 24
HIGHLIGHTS_IN_A_RECAP = 2


@dataclass(frozen=True)
class Feat:
    players: Players = ()
    size: int = 0

    def or_better(self, players: Players, size: int) -> "Feat":
        return Feat(players, size) if size > self.size else self


@dataclass(frozen=True)
class Highlights:
    """The best of the whole night."""

    run: Feat = Feat()
    odds: Feat = Feat()
    comeback: Feat = Feat()
    rivalry: Feat = Feat()

    def recap(self) -> list[News]:
        told = (
            (Say.BEST_RUN, self.run, HOT_RUN),
            (Say.BEST_COMEBACK, self.comeback, FAR_BEHIND),
            (Say.BEST_RIVALRY, self.rivalry, CLOSE_RIVALS),
            (Say.BEST_ODDS, self.odds, LONG_ODDS),
        )
        news = [topic(feat.players, feat.size) for topic, feat, least in told if feat.size >= least]
        return news[:HIGHLIGHTS_IN_A_RECAP]


@dataclass(frozen=True)
class Streaks:
    """How the game that is on has gone for each player."""

    highlights: Highlights = Highlights()
    runs: Mapping[Player, int] = field(default_factory=dict)  # negative for misses
    bested: Mapping[Player, Mapping[Player, int]] = field(default_factory=dict)  # whom, how often
    trailed: Mapping[Player, int] = field(default_factory=dict)  # at worst, since they last led
    leader: Player | None = None  # the last to lead alone
    moves: int = 0
    remarked: Mapping[str, int] = field(default_factory=dict)  # at which move, by topic

    def next_game(self) -> "Streaks":
        return Streaks(self.highlights)

    def after(
        self, events: Sequence[Event], standings: Mapping[Player, int]
    ) -> tuple[Self, list[Event]]:
        """Take in a move. Its outcomes come out of its events, and one remark may go in."""
        streaks, worth_saying = replace(self, moves=self.moves + 1)._placed(standings)
        told: list[Event] = []
        place = None
        for event in events:
            if isinstance(event, Outcome):
                worth_saying += streaks._noticed(event)
                streaks, place = streaks._having(event), len(told)
            else:
                told.append(event)
        remark = next(filter(streaks._is_welcome, worth_saying), None)
        if not remark or any(isinstance(event, GameOver) for event in told):
            return streaks, told
        told.insert(len(told) if place is None else place, remark)
        return replace(
            streaks, remarked={**streaks.remarked, remark.topic.name: streaks.moves}
        ), told

    def _is_welcome(self, remark: News) -> bool:
        return all(
            self.moves - at
            >= (MOVES_BETWEEN_ALIKE if topic == remark.topic.name else MOVES_BETWEEN_REMARKS)
            for topic, at in self.remarked.items()
        )

    def _noticed(self, go: Outcome) -> Iterator[News]:
        """The most remarkable first."""
        player, run = go.player, self._run_after(go)
        if go.one_in >= LONG_ODDS:
            yield (Say.LONG_SHOT if go.won else Say.BAD_BEAT)(player, go.one_in)
        if go.against and go.won is not False:
            theirs, back = self._duel(player, go.against)
            if theirs + 1 == back >= CLOSE_RIVALS:
                yield Say.ALL_SQUARE((player, go.against), back)
            elif theirs + 1 - back == UPPER_HAND:
                yield Say.UPPER_HAND(player, go.against)
            elif not theirs and back >= CLOSE_RIVALS:
                yield Say.PAYBACK(player, go.against)
        if go.won is None:
            return
        if run >= HOT_RUN:
            yield Say.HOT_RUN(player, run)
        elif run == -COLD_RUN:  # and no more: nobody is kicked while they are down
            yield Say.COLD_RUN(player, COLD_RUN)
        elif go.won and self.runs.get(player, 0) <= -COLD_RUN:
            yield Say.LUCK_TURNS(player)

    def _having(self, go: Outcome) -> Self:
        player, run, best, bested = go.player, self._run_after(go), self.highlights, self.bested
        if go.won:
            longest = best.run.or_better((player,), run)
            best = replace(best, run=longest, odds=best.odds.or_better((player,), go.one_in))
        if go.against and go.won is not False:
            theirs, back = self._duel(player, go.against)
            bested = {**bested, player: plus(bested.get(player, {}), go.against)}
            rivalry = best.rivalry.or_better((player, go.against), min(theirs + 1, back))
            best = replace(best, rivalry=rivalry)
        return replace(self, runs={**self.runs, player: run}, bested=bested, highlights=best)

    def _placed(self, standings: Mapping[Player, int]) -> tuple[Self, list[News]]:
        if not standings:
            return self, []
        ahead, best, news = leaders(standings), self.highlights, list[News]()
        for player in ahead:
            if (behind := self.trailed.get(player, 0)) >= FAR_BEHIND:
                news.append(Say.COMEBACK(player, behind))
                best = replace(best, comeback=best.comeback.or_better((player,), behind))
        leader = ahead[0] if len(ahead) == 1 else self.leader
        if leader and self.leader and self.leader in standings and leader != self.leader:
            news.append(Say.OVERTAKES(leader, self.leader))
        trailed = {
            player: max(self.trailed.get(player, 0), standings[ahead[0]] - points)
            for player, points in standings.items()
            if player not in ahead
        }
        return replace(self, trailed=trailed, leader=leader, highlights=best), news

    def _run_after(self, go: Outcome) -> int:
        before = self.runs.get(go.player, 0)
        if go.won is None:
            return before
        return max(before, 0) + 1 if go.won else min(before, 0) - 1

    def _duel(self, one: Player, other: Player) -> tuple[int, int]:
        return self.bested.get(one, {}).get(other, 0), self.bested.get(other, {}).get(one, 0)
