"""Print a game's rules, what to say, and its house rules."""

import textwrap

from grammars.catalogue import CATALOGUE
from grammars.language import Language
from grammars.reading.templates import game_commands


def rules(game: str, language: Language) -> None:
    kind, file, labels = CATALOGUE.game(game), language.games[game], language.facts.screen
    seats = "-".join(map(str, sorted({kind.fewest_players, kind.most_players})))
    print(f"{file.title} ({labels.players}: {seats})\n")
    print(textwrap.fill(file.rules, 79), end="\n\n")
    print(textwrap.fill(f"{labels.say}: {', '.join(game_commands(language, game, most=3))}", 79))
    print(f"\n{labels.house_rules} (--rule NAME=VALUE):")
    for rule in kind.house_rules:
        name, (default, *others) = rule.name, rule.values
        choices = ", ".join(others) if len(others) < 5 else f"{others[0]} ... {others[-1]}"
        print(f"  {name}={default} ({labels.default}; {language.facts.any_of.word} {choices})")
        print(f"      {language.house_rules(game)[name].about}")
