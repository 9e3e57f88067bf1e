"""Fill a line's {slots} in a language's own forms.

    {card:a}  a jack            {players}            Ana, Ben and Cy
    {card:A}  A jack            {players:or}         Ana, Ben or Cy
    {card:full}  jack of clubs  {players:wins|win}   by how many there are
    {n:sips}  3 sips            {seconds:time}       one minute 5 seconds

Facts are only ever inserted, never parsed, so a player's name stays text.
"""

import re
from collections.abc import Mapping

from engine.cards import Card
from grammars.language import Language
from grammars.schema import Conjunction
from grammars.text import SLOT, expand


def fill(line: str, facts: Mapping[str, object], language: Language) -> str:
    return SLOT.sub(lambda slot: _format(facts[slot[1]], slot[2] or "", language), line)


def _format(fact: object, spec: str, language: Language) -> str:
    if "|" in spec:
        one, many = spec.split("|")
        return one if (len(fact) if isinstance(fact, tuple) else fact) == 1 else many
    forms = spec.lower().split()
    form = next((form for form in forms if form != "or"), "text")
    items = [_form(item, form, language) for item in (fact if isinstance(fact, tuple) else [fact])]
    text = _join(items, language.facts.any_of if "or" in forms else language.facts.all_of)
    return text[:1].upper() + text[1:] if spec[:1].isupper() else text


def _form(item: object, form: str, language: Language) -> str:
    if form == "text":
        return str(item)
    if form == "quoted":
        return f'"{item}"'
    if form == "spelt":
        return " ".join(language.facts.signs.get(sign, sign) for sign in str(item))
    if isinstance(item, int) and form == "number":
        return language.number(item)
    if isinstance(item, int):
        return _time(item, language) if form == "time" else language.counted(item, form)
    if form == "game":
        return language.games[str(item)].title
    if item in language.lists.get(form, ()):
        return _word(form, str(item), language)
    card = Card.parse(str(item))
    if form != "full" or not card.suit:
        return _word("rank" if form == "full" else form, card.rank, language)
    rank, suit = _word("rank", card.rank, language), _word("suit", str(card.suit), language)
    return language.facts.full_card.format(rank=rank, suit=suit)


def _word(form: str, value: str, language: Language) -> str:
    """What the host calls a rank or a suit: one of its forms, or the first way that it is said."""
    forms = language.facts.forms
    return forms[form][value] if form in forms else expand(language.lists[form][value])[0]


def _time(seconds: int, language: Language) -> str:
    minutes, rest = divmod(seconds, 60)
    parts = [language.counted(minutes, "minutes")] if minutes else []
    if rest or not minutes:
        parts.append(language.counted(rest, "seconds"))
    return _join(parts, language.facts.all_of)


def _join(items: list[str], conjunction: Conjunction) -> str:
    if len(items) < 2:
        return "".join(items)
    takes_other = re.match(conjunction.before, items[-1], re.IGNORECASE)
    word = conjunction.other if takes_other else conjunction.word
    return f"{', '.join(items[:-1])} {word} {items[-1]}"
