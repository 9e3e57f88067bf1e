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
from engine.events import Fact
from grammars.language import Language

_SLOT = re.compile(r"\{(\w+)(?::([^}]*))?\}")


def fill(line: str, facts: Mapping[str, Fact], language: Language) -> str:
    return _SLOT.sub(lambda slot: _format(facts[slot[1]], slot[2] or "", language), line)


def _format(fact: Fact, spec: str, language: Language) -> str:
    if "|" in spec:
        one, many = spec.split("|")
        return one if (len(fact) if isinstance(fact, tuple) else fact) == 1 else many
    forms = spec.lower().split()
    form = next((form for form in forms if form != "or"), "text")
    items = [_form(item, form, language) for item in (fact if isinstance(fact, tuple) else [fact])]
    text = _join(items, language.facts["or" if "or" in forms else "and"], language)
    return text[:1].upper() + text[1:] if spec[:1].isupper() else text


def _form(item: Fact, form: str, language: Language) -> str:
    if form == "text":
        return str(item)
    if isinstance(item, int) and form == "number":
        return language.number(item)
    if isinstance(item, int):
        return _time(item, language) if form == "time" else count(item, form, language)
    if form == "game":
        return language.word(form, str(item))
    card = Card.parse(str(item))
    if form != "full":
        return language.word(form, card.rank)
    rank, suit = language.word("rank", card.rank), language.word("suit", str(card.suit))
    return str(language.facts["full_card"]).format(rank=rank, suit=suit)


def count(amount: int, unit: str, language: Language) -> str:
    forms = language.facts["counts"][unit]
    return str(forms.get(amount, forms["other"])).format(amount)


def _time(seconds: int, language: Language) -> str:
    minutes, rest = divmod(seconds, 60)
    parts = [count(minutes, "minutes", language)] if minutes else []
    if rest or not minutes:
        parts.append(count(rest, "seconds", language))
    return _join(parts, language.facts["and"], language)


def _join(items: list[str], word: str, language: Language) -> str:
    if len(items) < 2:
        return "".join(items)
    other, before = language.facts.get("before", {}).get(word, (word, ""))
    if re.match(before, items[-1], re.IGNORECASE):
        word = other
    return f"{', '.join(items[:-1])} {word} {items[-1]}"
