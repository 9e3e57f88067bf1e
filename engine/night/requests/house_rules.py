"""Changing a house rule or a card, keeping them for another night, and asking how they stand."""

from collections.abc import Iterator
from dataclasses import replace

from engine.card_rules import RANK_OF_RULE, RULE_NAMES, Rules, words_of
from engine.events import Event, Remember
from engine.game import Game, HouseRule
from engine.intents import Request
from engine.made_rules import recited
from engine.moves import HowToPlay, Move, SetRule
from engine.news import News
from engine.night.dealing import amend, restart, under_rule
from engine.night.prompting import SPICIER
from engine.night.requests.registry import handles
from engine.night.state import Night, Step
from engine.topics import Say


def rule_meant(night: Night, move: SetRule) -> list[str]:
    """The games in which it can be set."""
    return [game for game, rule in _having(night, move.rule).items() if move.choice in rule.values]


def _having(night: Night, name: str) -> dict[str, HouseRule]:
    return {
        game.name: rule
        for game in night.catalogue.games
        for rule in game.house_rules
        if rule.name == name and (rule.table_wide or game in night.games_in_question)
    }


def game_with_card_rules(night: Night) -> type[Game] | None:
    game = night.catalogue.game_with_card_rules
    return game if game in night.games_in_question else None


def _no_such_rule(night: Night) -> Step:
    return night, [Say.NO_SUCH_RULE(night.current_game) if night.current_game else Say.NOT_NOW()]


@handles(Request.SET_RULE)
def set_rule(night: Night, move: SetRule) -> Step:
    name, value = move.rule, move.choice
    if name in RANK_OF_RULE:
        return _set_card(night, RANK_OF_RULE[name], value)
    if not (rules := _having(night, name)):
        return _no_such_rule(night)
    if not (having := rule_meant(night, move)):
        numbers = [
            int(choice) for rule in rules.values() for choice in rule.values if choice.isdigit()
        ]
        return night, [Say.OUT_OF_RANGE(min(numbers), max(numbers)) if numbers else Say.NOT_NOW()]
    if move == SPICIER and night.has_a_minor:
        return night, [Say.STAYS_MILD()]
    game = having[0]
    in_force = True
    for whose in having:
        night, in_force = under_rule(night, whose, name, value)
    if in_force:
        return night, [Say.RULE_SET(game, name, value), *_cards_in_its_way(night, game, move)]
    if night.deal and night.deal.history:
        return night, [Say.RULE_SET(game, name, value), Say.FROM_THE_NEXT_GAME()]
    night, events = restart(night)
    return night, [Say.RULE_SET(game, name, value), *events]


def _cards_in_its_way(night: Night, game: str, move: SetRule) -> list[Event]:
    """A card's own rule wins over a house rule that stands for it, and the table is told."""
    cards, rules = night.catalogue.game(game).card_rules, night.rules_of(game)
    preset = cards.preset(move.rule, move.choice) if cards else {}
    own = ((rank, rules.get(RULE_NAMES[rank], choice)) for rank, choice in preset.items())
    return [Say.CARD_STAYS(game, rank, choice) for rank, choice in own if choice != preset[rank]]


def _set_card(night: Night, rank: str, choice: str) -> Step:
    game, words = game_with_card_rules(night), words_of(choice)
    if not game or not (cards := game.card_rules):
        return _no_such_rule(night)
    if cards.is_fixed(rank):
        return night, [Say.CARD_IS_FIXED(game.name, rank, cards.usual[rank])]
    if choice not in cards.choices and not (words and words.strip()):
        return night, [Say.NO_SUCH_CHOICE()]
    night, _ = under_rule(night, game.name, RULE_NAMES[rank], choice)
    return night, [Say.CARD_IS(game.name, rank, choice)]


def put_the_cards_back(night: Night, rules: Rules) -> Step:
    """As they were under these house rules, which differ from the night's only in the cards."""
    game = game_with_card_rules(night)
    if not game or not (cards := game.card_rules) or rules == night.house.rules:
        return night, []
    changed = cards.under(night.rules_of(game.name))
    night = replace(night, house=replace(night.house, rules=rules))
    if night.game and night.game_turn:
        kept = {name: it for name, it in night.game.setup.rules.items() if name not in RANK_OF_RULE}
        own = {
            name: it for name, it in night.house.rules_of(game.name).items() if name in RANK_OF_RULE
        }
        night = amend(night, lambda it: replace(it, setup=replace(it.setup, rules=kept | own)))
    standing = cards.under(night.rules_of(game.name)).items()
    return night, [Say.CARD_IS(game.name, rank, it) for rank, it in standing if it != changed[rank]]


@handles(Request.SAVE_RULES, Request.FORGET_RULES)
def remember_rules(night: Night, move: Move) -> Step:
    """Forgetting them leaves tonight's as they are."""
    if move is Request.FORGET_RULES:
        return night, [Remember({})]
    told: list[Event] = [Remember(night.house.rules)] if night.house.rules else []
    if night.game and night.game.made_rules:
        told.append(Say.MADE_RULES_END())
    return night, told or [Say.NO_RULES_TO_KEEP()]


def changed_rules(night: Night) -> Iterator[News]:
    """Where the table's version of the game in question is not the usual one."""
    told: set[tuple[str, str]] = set()  # several games may have the same rule
    for game in night.games_in_question:
        rules, cards = night.rules_of(game.name), game.card_rules
        yield from _changed_cards(game, rules)
        if cards and game.name == night.current_game and not cards.changed(rules):
            yield Say.USUAL_CARDS()
        for rule in game.house_rules:
            value = rules.get(rule.name, rule.values[0])
            is_told = (rule.name, value) in told or (cards and rule.name in cards.presets)
            if value != rule.values[0] and not is_told:
                told.add((rule.name, value))
                yield Say.RULE_SET(game.name, rule.name, value)


def _changed_cards(game: type[Game], rules: Rules) -> list[News]:
    changed = game.card_rules.changed(rules) if game.card_rules else {}
    return [Say.CARD_IS(game.name, rank, choice) for rank, choice in changed.items()]


@handles(Request.HOW_TO_PLAY)
def how_to_play(night: Night, move: HowToPlay) -> Step:
    name = move.game or (night.game.name if night.game else night.wanted)
    if not name:
        return night, [Say.NO_GAME()]
    game, chosen = night.catalogue.game(name), night.rules_of(name)
    if about_cards := _cards_explained(game, chosen, move):
        return night, about_cards
    is_on = night.mid_game and night.current_game == name
    if not move.question:
        made = night.game.made_rules if night.game and is_on else ()
        ours = [*_changed_cards(game, chosen), *[recited(made)] * bool(made)]
        return night, [Say.HOW_TO_PLAY(name), *ours]
    standing = {rule.name: chosen.get(rule.name, rule.values[0]) for rule in game.house_rules}
    explained = (Say.RULE if is_on else Say.RULE_OF_A_GAME)(name, move.question, standing)
    return night, [explained, *_cards_with(game, chosen, move.question)]


def _cards_with(game: type[Game], rules: Rules, choice: str) -> list[News]:
    """Which cards have this rule at this table, if it is one that a card can be given."""
    if not (cards := game.card_rules) or choice not in cards.choices:
        return []
    ranks = [rank for rank, it in cards.under(rules).items() if it == choice]
    return [Say.CARD_IS(game.name, rank, choice) for rank in ranks] or [Say.NO_CARD_HAS_IT()]


def _cards_explained(game: type[Game], rules: Rules, move: HowToPlay) -> list[Event]:
    """For a question about a card, or about a house rule that stands for some."""
    if not (cards := game.card_rules):
        return []
    presets = cards.presets.get(move.question or "", {}).values()
    asked = {move.rank, *(rank for preset in presets for rank in preset)}
    standing = cards.under(rules).items()
    return [Say.CARD_EXPLAINED(game.name, rank, it) for rank, it in standing if rank in asked]
