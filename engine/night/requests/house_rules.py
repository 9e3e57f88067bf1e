"""Changing a house rule, and asking about the rules as they stand tonight."""

from engine.catalogue import all_games, game_named
from engine.commands import Command
from engine.intents import Request
from engine.night.dealing import restart, under_rule
from engine.night.requests.registry import handles
from engine.night.state import Night, Step
from engine.topics import Say


@handles(Request.SET_RULE)
def set_rule(night: Night, command: Command) -> Step:
    """For the game that is on or about to start, and otherwise for every game that has it."""
    name, _, value = str(command.value).partition("=")
    current = night.game.name if night.game and night.mid_game else night.wanted
    games = [game_named(current)] if current else all_games()
    having = {game.name: rule for game in games for rule in game.house_rules if rule.name == name}
    if not having:
        return night, [Say.NO_SUCH_RULE(current) if current else Say.NOT_NOW()]
    game, rule = next(iter(having.items()))
    if value not in rule.values:
        numbers = [int(choice) for choice in rule.values if choice.isdigit()]
        return night, [Say.OUT_OF_RANGE(min(numbers), max(numbers)) if numbers else Say.NOT_NOW()]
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
def how_to_play(night: Night, command: Command) -> Step:
    playing = night.game if night.mid_game else None
    name = command.value or (night.game.name if night.game else night.wanted)
    if not name:
        return night, [Say.NO_GAME()]
    if not command.detail:
        return night, [Say.HOW_TO_PLAY(name)]
    is_on = playing and playing.name == name
    chosen = playing.setup.rules if playing and is_on else night.house.rules_of(name)
    rules = game_named(name).house_rules
    standing = tuple(f"{rule.name}={chosen.get(rule.name, rule.values[0])}" for rule in rules)
    return night, [(Say.RULE if is_on else Say.RULE_OF_A_GAME)(name, command.detail, standing)]
