"""Barkeeps that share one folder of nights, as processes on one machine do, typed to directly."""

from audio_fixtures.dry_run import DryRun
from host.cli import opening
from host.cli.choices import parse_deck
from host.cli.resuming import resumed
from host.cli.settings import Settings
from host.saves.autosave import Autosave
from host.saves.store import Store


class Host(DryRun):
    def __init__(
        self, home, players="Ana,Ben,Cy", *, resume=False, game="higher-or-lower", **settings
    ):
        self._store = Store(home / "nights")
        saves, seats = Autosave(self._store), tuple(filter(None, players.split(",")))
        plan = opening.Plan(game, seats, seed=1, top=parse_deck("5H 8S 8D 8C 8H"))
        night = opening.new_night(plan, Settings(**{"language": "en", **settings}))
        if resume:
            night, first = resumed(night, self._store, opening.Plan())
        else:
            night, first = opening.opened(night, saves.on_offer(), unattended=False)
        super().__init__(opening=first, saves=saves, **vars(night))

    def kill(self):
        self._store.close()

    def tell(self, lines):
        return self.say(*filter(None, lines.split(" / ")))


def played(home, lines, players="Ana,Ben,Cy", **more):
    """A Barkeep that has been told these lines, and killed."""
    host = Host(home, players, **more)
    host.tell(lines)
    host.kill()
    return host
