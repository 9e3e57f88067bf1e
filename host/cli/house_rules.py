"""The house rules that a night begins with: the flags, over the settings, over those remembered."""

from collections.abc import Mapping

from engine.card_rules import RULE_NAMES
from grammars.catalogue import CATALOGUE
from host.cli import choices
from host.saves import remembered
from host.trouble import Trouble, log


def starting_rules(settings: Mapping[str, str], flags: Mapping[str, str]) -> dict[str, str]:
    chosen = {**settings, **flags}
    overruled = {card for key, value in chosen.items() for card in _cards_of(key, value)}
    return {key: value for key, value in _remembered().items() if key not in overruled} | chosen


def _cards_of(key: str, value: str) -> list[str]:
    """The keys of the cards that a house rule such as `jack` stands for."""
    game, _, name = key.partition(".")
    cards = CATALOGUE.game(game).card_rules
    return [f"{game}.{RULE_NAMES[rank]}" for rank in cards.preset(name, value)] if cards else []


def _remembered() -> dict[str, str]:
    """Nobody typed this file, so a fault in it is no reason to keep the table from playing."""
    try:
        stored = remembered.read()
    except Trouble as trouble:
        log.warning("%s Playing without it.", trouble.cause)
        return {}
    rules: dict[str, str] = {}
    for key, value in stored.items():
        try:
            rules |= choices.house_rule(key, value)
        except Trouble as trouble:
            log.warning("%s: %s That rule is left out.", remembered.path(), trouble)
    return rules
