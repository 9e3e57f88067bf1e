"""How a night begins: afresh, with an offer to carry on, or where the last one stopped."""

import random
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.cards import Pile
from engine.care import Care
from engine.commands import Command, Players
from engine.intents import Signal
from engine.night import Night, Preferences
from engine.night.state import Asleep, House, Seating, Table
from grammars.language import load_language
from host.cli.settings import Settings
from host.saves.store import InUse, Store
from host.trouble import Trouble, log

SAME_NIGHT_SECONDS = 12 * 3600


@dataclass(frozen=True)
class Plan:
    """What the command line says about tonight."""

    game: str | None = None
    players: Players = ()
    seed: int | None = None
    top: Pile = ()
    rules: Mapping[str, str] = field(default_factory=dict)


def new_night(plan: Plan, settings: Settings) -> Night:
    language = load_language(settings.spoken_language)
    house = House(
        seed=random.SystemRandom().getrandbits(48) if plan.seed is None else plan.seed,
        rules={**settings.rules, **plan.rules},
        real_cards=None if settings.cards is None else settings.cards == "real",
        top=plan.top,
    )
    return Night(
        opened_at=time.time(),
        house=house,
        table=Table(plan.players, nicknames=language.facts.nicknames),
        phase=Seating(plan.game),
        care=Care(settings.limits),
        preferences=Preferences(language.code, settings.strict),
    )


def resumed(night: Night, store: Store, language: str | None) -> tuple[Night, Command]:
    earlier = store.latest()
    if not earlier:
        raise Trouble("There is no saved night to resume. Start one without --resume.")
    preferences = replace(earlier.preferences, language=language or earlier.preferences.language)
    seating = Seating(earlier=replace(earlier, preferences=preferences))
    return replace(night, phase=seating, preferences=preferences), Command(Signal.CARRY_ON)


def opened(night: Night, store: Store, *, unattended: bool) -> tuple[Night, Command]:
    earlier = None if night.seats else _last_night(store)
    seating = Seating(night.wanted, last_table=earlier.seats if earlier else ())
    if earlier and not earlier.over:
        ago = night.opened_at - earlier.opened_at - earlier.now
        seating = replace(seating, earlier=earlier if ago < SAME_NIGHT_SECONDS else None)
    if unattended and not seating.earlier:
        return asleep(night, seating)
    return replace(night, phase=seating), Command(Signal.CARRY_ON if unattended else Signal.OPEN)


def asleep(night: Night, then: Seating) -> tuple[Night, Command]:
    return replace(night, phase=Asleep(then)), Command(Signal.WAIT)


def _last_night(store: Store) -> Night | None:
    try:
        return store.latest()
    except InUse:
        return None  # another table's
    except Trouble as trouble:
        log.warning("%s", trouble)
        return None
