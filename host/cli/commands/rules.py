"""Print a game's rules, what to say, and its house rules."""

import textwrap

from engine.games import GAMES
from grammars.language import Language


def rules(game: str, language: Language) -> None:
    kind, labels = GAMES[game], language.facts["labels"]
    seats = "-".join(map(str, sorted({kind.fewest_players, kind.most_players})))
    print(f"{language.word('game', game)} ({labels['players']}: {seats})\n")
    print(textwrap.fill(language.rules(game), 79), end="\n\n")
    print(textwrap.fill(f"{labels['say']}: {', '.join(language.commands(game, most=3))}", 79))
    print(f"\n{labels['house_rules']} (--rule NAME=VALUE):")
    for name, (default, *others) in kind.house_rules.items():
        choices = ", ".join(others) if len(others) < 5 else f"{others[0]} ... {others[-1]}"
        print(f"  {name}={default} ({labels['default']}; {language.facts['or']} {choices})")
        print(f"      {language.house_rule(game, name)}")
