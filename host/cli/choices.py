"""Check what the user chose, on the command line or in the settings file."""

import difflib
import locale
import os
import re
import unicodedata
from collections.abc import Iterable
from itertools import chain

from engine.cards import Card, Pile
from engine.night.state import FEWEST_SEATS, MOST_SEATS
from engine.players import LONGEST_NAME
from grammars.catalogue import CATALOGUE
from host.trouble import Trouble, quoted

CARD_MODES = ("virtual", "real")
POURS = ("full", "light")
RECOGNISERS = ("auto", "vosk", "whisper")
SECOND_OPINIONS = ("auto", "on", "off")
VOICES = ("pyttsx3", "piper")


def one_of(what: str, given: str, valid: Iterable[str]) -> str:
    choices, choice = list(valid), given.strip().lower()
    if choice in choices:
        return choice
    nearest = difflib.get_close_matches(choice[:100], choices, n=1, cutoff=0.4)
    guess = f" Did you mean {nearest[0]}?" if nearest else ""
    raise Trouble(f"Unknown {what} {quoted(given)}.{guess} Choose from: {', '.join(choices)}.")


def house_rule(key: str, value: str) -> dict[str, str]:
    """By GAME.NAME. A bare NAME means every game that has it."""
    whose, dot, name = key.rpartition(".")
    games = (
        [CATALOGUE.game(one_of("game", whose.replace("_", "-"), CATALOGUE.names))]
        if dot
        else CATALOGUE.games
    )
    rules = [(game.name, rule) for game in games for rule in game.house_rules]
    what = f"house rule of {games[0].name}:" if dot else "house rule"
    name = one_of(what, name.replace("-", "_"), {rule.name: None for _, rule in rules})
    values = {game: rule.values for game, rule in rules if rule.name == name}
    value = one_of(f"value for {name}", value, dict.fromkeys(chain(*values.values())))
    return {f"{game}.{name}": value for game in values if value in values[game]}


def parse_rules(assignments: Iterable[str]) -> dict[str, str]:
    """One game's own rule wins over a bare name, wherever it stands."""
    rules: dict[str, str] = {}
    pairs = (assignment.partition("=")[::2] for assignment in assignments)
    for key, value in sorted(pairs, key=lambda pair: "." in pair[0]):
        rules |= house_rule(key, value)
    return rules


def parse_players(text: str, game: str | None) -> tuple[str, ...]:
    names = [unicodedata.normalize("NFC", name.strip()) for name in text.split(",")]
    kind = CATALOGUE.game(game) if game else None
    fewest, most = (kind.fewest_players, kind.most_players) if kind else (FEWEST_SEATS, MOST_SEATS)
    if not fewest <= len(names) <= most:
        span = f"exactly {most}" if fewest == most else f"{fewest} to {most}"
        raise Trouble(
            f"{game or 'Barkeep'} takes {span} players, and --players names {len(names)}. "
            "Separate the names with commas."
        )
    folded = [name.casefold() for name in names]
    for name in names:
        if not name:
            raise Trouble("--players has an empty name. Remove the stray comma.")
        if len(name) > LONGEST_NAME:
            raise Trouble(
                f"The name {quoted(name)} is too long. Use {LONGEST_NAME} letters at most."
            )
        if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name):
            raise Trouble(f"The name {quoted(name)} holds a control character. Use plain text.")
        if folded.count(name.casefold()) > 1:
            raise Trouble(f"{quoted(name)} is in --players twice. Give each player their own name.")
    return tuple(names)


def parse_deck(text: str) -> Pile:
    cards: list[Card] = []
    for code in re.findall(r"[^\s,]+", text):
        try:
            card = Card.parse(code.upper())
        except ValueError:
            card = None
        if not card or not card.suit:
            raise Trouble(
                f"{quoted(code)} in --deck is not a card. "
                "Write a rank (A, 2 to 10, J, Q, K) and a suit (C, D, H, S), as in 10D."
            )
        if card in cards:
            raise Trouble(f"{card} is in --deck twice. A deck has one of each card.")
        cards.append(card)
    return tuple(cards)


def system_language() -> str:
    spoken = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"))
    name = next(filter(None, spoken), None) or locale.getlocale()[0] or ""
    # Windows names a locale "Spanish_Spain"; its alias table knows the code.
    code = locale.normalize(name.partition("_")[0])[:2].lower()
    return code if code in CATALOGUE.languages else "en"
