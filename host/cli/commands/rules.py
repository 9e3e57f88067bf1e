"""Print a game's rules, what to say, and its house rules and cards as this table has them."""

import textwrap
from collections.abc import Mapping

from engine.card_rules import OWN_WORDS, CardRules
from engine.game import HouseRule
from engine.night.state import House
from engine.topics import Say
from grammars.catalogue import CATALOGUE
from grammars.language import Language
from grammars.reading.templates import game_commands
from grammars.wording.facts import Context, worded

_WIDTH = 79


def rules(game: str, language: Language, chosen: Mapping[str, str]) -> None:
    """`chosen` has the table's house rules, by GAME.NAME."""
    kind, file, labels = CATALOGUE.game(game), language.games[game], language.facts.screen
    seats = "-".join(map(str, sorted({kind.fewest_players, kind.most_players})))
    standing = House(0, chosen).rules_of(game)
    print(f"{file.title} ({labels.players}: {seats})\n")
    print(textwrap.fill(file.rules, _WIDTH), end="\n\n")
    commands = ", ".join(game_commands(language, game, most=3))
    print(textwrap.fill(f"{labels.say}: {commands}", _WIDTH))
    if kind.card_rules:
        _print_cards(game, kind.card_rules, standing, language)
    print(f"\n{labels.house_rules} (--rule NAME=VALUE):")
    for rule in kind.house_rules:
        print(f"  {_setting(rule, standing.get(rule.name, rule.values[0]), language)}")
        print(f"      {language.house_rules(game)[rule.name].about}")


def _setting(rule: HouseRule, value: str, language: Language) -> str:
    default, either = language.facts.screen.default, language.facts.any_of.word
    others = [it for it in rule.values[1:] if it != value]
    choices = ", ".join(others) if len(others) < 5 else f"{others[0]} ... {others[-1]}"
    usual = default if value == rule.values[0] else f"{default}: {rule.values[0]}"
    return f"{rule.name}={value} ({usual}{f'; {either} {choices}' * bool(others)})"


def _print_cards(game: str, cards: CardRules, rules: Mapping[str, str], language: Language) -> None:
    print(f"\n{language.facts.screen.cards} (--rule card_9=VALUE):")
    for rank, rule in cards.under(rules).items():
        line = worded(Say.CARD_EXPLAINED(game, rank, rule), Context(language, game))
        print(textwrap.fill(line, _WIDTH, initial_indent=f"  {rank:4}", subsequent_indent=" " * 6))
    values = ", ".join((*cards.choices, f"{OWN_WORDS}WORDS"))
    print(textwrap.fill(values, _WIDTH, initial_indent="  VALUE: ", subsequent_indent=" " * 6))
