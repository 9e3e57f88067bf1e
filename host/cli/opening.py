"""How a night begins: afresh, with an offer to carry on, or where the last one stopped."""

import random
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.cards import Pile
from engine.care import Care
from engine.commands import Command, Player
from engine.night import Manner, Night
from grammars.language import load_language
from host.cli.settings import Settings
from host.saves.store import InUse, Store
from host.trouble import Trouble, log

SAME_NIGHT_SECONDS = 12 * 3600


@dataclass(frozen=True)
class Table:
    """What the command line says about tonight."""

    game: str | None = None
    players: tuple[Player, ...] = ()
    seed: int | None = None
    top: Pile = ()
    rules: Mapping[str, str] = field(default_factory=dict)


def new_night(table: Table, settings: Settings) -> Night:
    language = load_language(settings.spoken_language)
    return Night(
        opened_at=time.time(),
        seed=random.SystemRandom().getrandbits(48) if table.seed is None else table.seed,
        rules={**settings.rules, **table.rules},
        real_cards=None if settings.cards is None else settings.cards == "real",
        top=table.top,
        manner=Manner(language.code, settings.strict),
        care=Care(settings.limits),
        seats=table.players,
        wanted=table.game,
        nicknames=tuple(language.facts["nicknames"]),
    )


def resumed(night: Night, store: Store, language: str | None) -> tuple[Night, Command]:
    earlier = store.latest()
    if not earlier:
        raise Trouble("There is no saved night to resume. Start one without --resume.")
    manner = replace(earlier.manner, language=language or earlier.manner.language)
    return replace(night, earlier=replace(earlier, manner=manner), manner=manner), Command(
        "carry_on"
    )


def opened(night: Night, store: Store, *, unattended: bool) -> tuple[Night, Command]:
    earlier = None if night.seats else _last_night(store)
    if earlier and not earlier.over:
        ago = night.opened_at - earlier.opened_at - earlier.now
        night = replace(night, earlier=earlier if ago < SAME_NIGHT_SECONDS else None)
    night = replace(night, last_table=earlier.seats if earlier else ())
    if not unattended:
        return night, Command("open")
    return (night, Command("carry_on")) if night.earlier else asleep(night)


def asleep(night: Night) -> tuple[Night, Command]:
    return replace(night, asleep=True), Command("wait")


def _last_night(store: Store) -> Night | None:
    try:
        return store.latest()
    except InUse:
        return None  # another table's
    except Trouble as trouble:
        log.warning("%s", trouble)
        return None
