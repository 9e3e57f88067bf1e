"""`--resume`: carry on the last saved night, under whichever other flags can still apply."""

from collections.abc import Iterator
from dataclasses import replace

from engine.commands import Signal
from engine.night import Night
from engine.night.dealing import under_rule
from engine.night.state import Seating
from host.cli.opening import Plan
from host.saves.store import Store
from host.trouble import Trouble, log


def resumed(night: Night, store: Store, plan: Plan) -> tuple[Night, Signal]:
    """`night` is a new one, made from the same flags."""
    if not (saved := store.latest()):
        raise Trouble("There is no saved night to resume. Start one without --resume.")
    earlier = _under_the_flags(saved.night, night, plan)
    for key, value in plan.rules.items():
        game, _, name = key.partition(".")
        earlier, in_force = under_rule(earlier, game, name, value)
        if not in_force:
            log.warning("--rule %s=%s applies from the next game.", key, value)
    for flag, why in _too_late(earlier, night, plan):
        log.warning("%s %s.", flag, why)
    night = replace(
        night,
        phase=Seating(earlier=earlier),
        preferences=earlier.preferences,
        care=replace(night.care, light=None),
    )
    return night, Signal.CARRY_ON


def _under_the_flags(earlier: Night, night: Night, plan: Plan) -> Night:
    """Flags alone: the settings file would undo what the table has since asked for by voice."""
    preferences, house, care = earlier.preferences, earlier.house, earlier.care
    if "language" in plan.flags:
        preferences = replace(preferences, language=night.preferences.language)
    if "strict" in plan.flags:
        preferences = replace(preferences, strict=night.preferences.strict)
    if "cards" in plan.flags:
        house = replace(house, real_cards=night.house.real_cards)
    house = replace(house, packs=tuple(dict.fromkeys((*house.packs, *night.house.packs))))
    if "pours" in plan.flags:
        care = replace(care, light=night.care.light)
    return replace(earlier, preferences=preferences, house=house, care=care)


def _too_late(earlier: Night, night: Night, plan: Plan) -> Iterator[tuple[str, str]]:
    game = earlier.game if earlier.mid_game else None
    if plan.game and plan.game != (game.name if game else earlier.wanted):
        yield plan.game, "is ignored with --resume. Ask the host for that game"
    if plan.players and plan.players != earlier.names:
        yield "--players", "is ignored with --resume. Ask the host to add or remove players"
    if "cards" in plan.flags and game and game.setup.real_cards != night.house.real_cards:
        yield "--cards", "applies from the next game"
    for name in plan.languages:
        if earlier.table.roster.find(name) not in earlier.seats:
            yield f"--speaks {name}", "applies once somebody of that name sits down"
    if plan.seed not in (None, earlier.house.seed):
        yield "--seed", "is ignored with --resume: the night has its shuffle"
    if plan.top and plan.top != earlier.house.top:
        yield "--deck", "is ignored with --resume: the night has its shuffle"
