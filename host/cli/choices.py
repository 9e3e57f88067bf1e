"""Check what the user chose, on the command line or in the settings file."""

import difflib
import glob
import locale
import os
import re
import unicodedata
from collections.abc import Iterable
from ipaddress import IPv4Address
from itertools import chain

from engine.card_rules import OWN_WORDS, RANK_OF_RULE, RULE_NAMES, CardRules
from engine.cards import Card, Pile
from engine.made_rules import LONGEST_WORDS
from engine.night.state import FEWEST_SEATS, MOST_SEATS
from engine.players import LONGEST_NAME, known_as
from grammars.catalogue import CATALOGUE
from grammars.text import composed
from host.trouble import Trouble, printable, quoted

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
    with_cards = {game.name: game.card_rules for game in games if game.card_rules}
    name = name.replace("-", "_")
    if with_cards and name.strip().lower().startswith("card"):
        by_case = {it.lower(): it for it in RULE_NAMES.values()}
        name = by_case[one_of("card", name, by_case)]
        return {f"{game}.{name}": _card_rule(it, name, value) for game, it in with_cards.items()}
    name = one_of(what, name, {rule.name: None for _, rule in rules})
    if any(rule.name == name and rule.table_wide for _, rule in rules):
        rules = [(game.name, rule) for game in CATALOGUE.games for rule in game.house_rules]
    values = {game: rule.values for game, rule in rules if rule.name == name}
    value = one_of(f"value for {name}", value, dict.fromkeys(chain(*values.values())))
    return {f"{game}.{name}": value for game in values if value in values[game]}


def _card_rule(cards: CardRules, name: str, value: str) -> str:
    if cards.is_fixed(RANK_OF_RULE[name]):
        raise Trouble(f"{name} cannot be changed: the game turns on it. Choose another card.")
    if not value.strip().lower().startswith(OWN_WORDS):
        try:
            return one_of(f"value for {name}", value, cards.choices)
        except Trouble as trouble:
            raise Trouble(str(trouble), f"Or write {OWN_WORDS} and your own words.") from trouble
    words = " ".join(composed(printable(value.strip()[len(OWN_WORDS) :])).split())
    if not 0 < len(words) <= LONGEST_WORDS:
        raise Trouble(f"Give {name} 1 to {LONGEST_WORDS} characters after {OWN_WORDS}")
    return OWN_WORDS + words


def parse_languages(assignments: Iterable[str], players: tuple[str, ...]) -> dict[str, str]:
    """By name. With no `players`, any name may be one that has yet to sit down."""
    languages = {}
    for assignment in assignments:
        name, _, language = assignment.rpartition("=")
        name = composed(name.strip())
        name = known_as(name.title() if name.islower() else name, players)
        if not name or len(name) > LONGEST_NAME or printable(name) != name:
            raise Trouble(f"--speaks takes NAME=LANG, as in Diego=es, not {quoted(assignment)}.")
        if players and name not in players:
            raise Trouble(f"--speaks names {quoted(name)}, who is not in --players.")
        languages[name] = one_of("language", language, CATALOGUE.languages)
    return languages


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


def parse_port(given: object) -> int:
    if re.fullmatch("[0-9]{1,5}", text := str(given).strip()) and int(text) < 2**16:
        return int(text)
    raise Trouble(f"A port is a number up to 65535, or 0 for any free one, not {quoted(given)}.")


def parse_address(given: object) -> str:
    try:
        return str(IPv4Address(str(given).strip()))
    except ValueError as error:
        raise Trouble(f"An address is written as 192.168.1.20, not {quoted(given)}.") from error


def matching_files(names: Iterable[str]) -> list[str]:
    """With * and ? expanded, which no shell of Windows does. What matches nothing is kept."""

    def matches(name: str) -> list[str]:
        pattern = name.replace("[", "[[]")
        return [] if os.path.lexists(name) else sorted(glob.glob(pattern))  # noqa: PTH207

    return [file for name in names for file in matches(name) or [name]]


def system_language() -> str:
    spoken = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"))
    name = next(filter(None, spoken), None) or locale.getlocale()[0] or ""
    # Windows names a locale "Spanish_Spain"; its alias table knows the code.
    code = locale.normalize(name.partition("_")[0])[:2].lower()
    return code if code in CATALOGUE.languages else "en"
