"""How a night begins: afresh, with an offer to carry on, or for an appliance, unasked."""

import random
import secrets
import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from engine.cards import Pile
from engine.care import Care
from engine.commands import Signal
from engine.night import Night, Preferences
from engine.night.state import Asleep, House, Seating, Table
from engine.phones import Phones
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from host.cli.house_rules import starting_rules
from host.cli.settings import Settings
from host.saves.night_file import Saved

SAME_NIGHT_SECONDS = 12 * 3600
# A Raspberry Pi has no clock battery. It starts from the time that it last wrote down, up to an
# hour before a power cut, and jumps forward when it finds a network. So it is always in doubt.
CLOCK_SLIP_SECONDS = 3600
DOUBTFUL_SECONDS = 48 * 3600


@dataclass(frozen=True)
class Plan:
    """What the command line says about tonight."""

    game: str | None = None
    players: tuple[str, ...] = ()
    seed: int | None = None
    top: Pile = ()
    rules: Mapping[str, str] = field(default_factory=dict)
    flags: Collection[str] = ()  # which of the settings were given as flags
    languages: Mapping[str, str] = field(default_factory=dict)  # by name
    packs: tuple[Path, ...] = ()


def new_night(plan: Plan, settings: Settings) -> Night:
    language = load_language(settings.spoken_language)
    house = House(
        seed=random.SystemRandom().getrandbits(48) if plan.seed is None else plan.seed,
        rules=starting_rules(settings.rules, plan.rules),
        real_cards=None if settings.cards is None else settings.cards == "real",
        top=plan.top,
        packs=tuple(str(path.resolve()) for path in plan.packs),
    )
    return Night(
        id=secrets.token_hex(6),
        opened_at=time.time(),
        house=house,
        catalogue=CATALOGUE,
        table=Table(nicknames=language.facts.nicknames)
        .seating(plan.players)
        .speaking(plan.languages),
        phase=Seating(plan.game),
        care=Care(
            settings.limits, light=None if settings.pours is None else settings.pours == "light"
        ),
        preferences=Preferences(language.code, settings.strict),
        phones=Phones(secrets.token_hex(), may_join=settings.web_lan),
    )


def opened(night: Night, saved: Saved | None, *, unattended: bool) -> tuple[Night, Signal]:
    seating, ago = Seating(night.wanted), 0.0
    if saved:
        ago = night.opened_at - saved.last_played
        unfinished = saved.night.seats and not saved.night.over
        may_be_tonights = unfinished and (unattended or ago < DOUBTFUL_SECONDS)
        earlier = saved.night if may_be_tonights and not night.seats else None
        seating = Seating(night.wanted, saved.night.names, earlier)
    if not unattended:
        return replace(night, phase=seating), Signal.OPEN
    if seating.earlier and -CLOCK_SLIP_SECONDS < ago < SAME_NIGHT_SECONDS:
        return replace(night, phase=seating), Signal.CARRY_ON
    return replace(night, phase=Asleep(seating)), Signal.WAIT
