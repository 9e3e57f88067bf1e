"""Changing a house rule, and asking about the rules as they stand tonight."""

from engine.game import HouseRule
from engine.intents import Request
from engine.moves import HowToPlay, SetRule
from engine.night.dealing import restart, under_rule
from engine.night.requests.registry import handles
from engine.night.state import Night, Step
from engine.topics import Say


def rule_meant(night: Night, move: SetRule) -> list[str]:
    """The games in which it can be set."""
    return [game for game, rule in _having(night, move.rule).items() if move.choice in rule.values]


def _current(night: Night) -> str | None:
    return night.game.name if night.game and night.mid_game else night.wanted


def _having(night: Night, name: str) -> dict[str, HouseRule]:
    """The game that is on or about to start, and otherwise every game, if it has this rule."""
    games = [game for game in night.catalogue.games if _current(night) in (None, game.name)]
    return {game.name: rule for game in games for rule in game.house_rules if rule.name == name}


@handles(Request.SET_RULE)
def set_rule(night: Night, move: SetRule) -> Step:
    name, value, current = move.rule, move.choice, _current(night)
    if not (rules := _having(night, name)):
        return night, [Say.NO_SUCH_RULE(current) if current else Say.NOT_NOW()]
    if not (having := rule_meant(night, move)):
        numbers = [
            int(choice) for rule in rules.values() for choice in rule.values if choice.isdigit()
        ]
        return night, [Say.OUT_OF_RANGE(min(numbers), max(numbers)) if numbers else Say.NOT_NOW()]
    game = having[0]
    in_force = True
    for whose in having:
        night, in_force = under_rule(night, whose, name, value)
    if in_force:
        return night, [Say.RULE_SET(game, name, value)]
    if night.deal and night.deal.history:
        return night, [Say.RULE_SET(game, name, value), Say.FROM_THE_NEXT_GAME()]
    night, events = restart(night)
    return night, [Say.RULE_SET(game, name, value), *events]


@handles(Request.HOW_TO_PLAY)
def how_to_play(night: Night, move: HowToPlay) -> Step:
    playing = night.game if night.mid_game else None
    name = move.game or (night.game.name if night.game else night.wanted)
    if not name:
        return night, [Say.NO_GAME()]
    if not move.question:
        return night, [Say.HOW_TO_PLAY(name)]
    is_on = playing and playing.name == name
    chosen = playing.setup.rules if playing and is_on else night.house.rules_of(name)
    rules = night.catalogue.game(name).house_rules
    standing = {rule.name: chosen.get(rule.name, rule.values[0]) for rule in rules}
    return night, [(Say.RULE if is_on else Say.RULE_OF_A_GAME)(name, move.question, standing)]
