"""Check a language's files against the intents, topics and house rules that the engine declares."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from engine.board import BoardLabels
from engine.cards import RANKS, SUITS
from engine.events import Unit
from engine.game import Game
from engine.intents import Answer, Request
from engine.moves import Intent, Value
from engine.news import AnyTopic
from engine.prompts import PromptKind
from engine.topics import Action, Say
from grammars.language import NIGHT_INTENTS, Language
from grammars.reading.templates import CARD, CARD_OFF, CARD_USUAL, OPEN_SLOTS
from grammars.schema import GameFile, LanguageFault, RuleWording, SharedFile, Wordings
from grammars.text import SLOT

Fault = tuple[str, str]  # the key, and what is wrong with it
_BUILT_IN_FORMS = ("text", "or", "number", "time", "game", "full", "quoted", "spelt")


def check(language: Language) -> None:
    faults = {
        "language": _language_faults(language),
        "night": _night_faults(language),
        **{game.name: _game_faults(language, game) for game in language.catalogue.games},
    }
    for file, found in faults.items():
        for key, fault in found:
            raise LanguageFault(f"{language.folder / file}.yaml: {key.lstrip('.')} {fault}.")


def _language_faults(language: Language) -> Iterator[Fault]:
    facts = language.facts
    needed = (
        "hails",
        "me",
        "fractions",
        "units",
        "corrections",
        "joiners",
        "introduction",
        "seat",
        "decoys",
        "nicknames",
    )
    yield from ((key, "is missing") for key in needed if not getattr(facts, key))
    yield from _matches("lists.rank", facts.lists.get("rank", ()), RANKS)
    yield from _matches("lists.suit", facts.lists.get("suit", ()), SUITS)
    yield from _matches("prompts.kinds", facts.prompts.kinds, PromptKind)
    for form, cards in facts.forms.items():
        yield from _matches(f"forms.{form}", cards, RANKS)
    for unit in (*Unit, "minutes", *language.counts):
        if "other" not in language.counts.get(unit, ()):
            yield f"counts.{unit}.other", "is missing"


def _night_faults(language: Language) -> Iterator[Fault]:
    yield from _heard_faults(language, language.night, NIGHT_INTENTS)
    yield from _said_faults(language, "says", language.night.says, Say.each())
    yield from _said_faults(language, "actions", language.night.actions, Action.each())
    yield from _label_faults(language, language.night, BoardLabels)


def _game_faults(language: Language, game: type[Game]) -> Iterator[Fault]:
    file = language.games[game.name]
    yield from (
        (key, "is missing")
        for key in ("title", "score", "names", "rules")
        if not getattr(file, key)
    )
    yield from _rule_faults(language, game)
    yield from _card_faults(file, game)
    yield from _heard_faults(language, file, game.intents)
    yield from _said_faults(language, "says", file.says, game.topics.each())
    yield from _override_faults(language, file)
    yield from _label_faults(language, file, game.labels)


def _label_faults(
    language: Language, file: SharedFile, labels: type[BoardLabels]
) -> Iterator[Fault]:
    slots = {label.name: label.slots + label.worded for label in labels.each()}
    yield from _matches("shows", {**language.night.shows, **file.shows}, slots)
    for name, line in file.shows.items():
        yield from ((f"shows.{name}", f) for f in _line_faults(language, slots[name], [line]))


def _card_faults(file: GameFile, game: type[Game]) -> Iterator[Fault]:
    """Each rule that a card may have needs a name, and a question that explains it."""
    cards = game.card_rules
    rules = dict.fromkeys((*cards.usual.values(), *cards.choices)) if cards else {}
    yield from _matches("card_names", file.card_names, rules, allowed=["usual"])
    ways = (CARD, CARD_OFF, CARD_USUAL) if cards else ()
    yield from _matches("card_phrases", file.card_phrases, ways)
    needed = (*rules, "own", "card") if cards else ()
    yield from _matches("questions", file.questions, needed, allowed=file.questions)


def _rule_faults(language: Language, game: type[Game]) -> Iterator[Fault]:
    file, entries = language.games[game.name], language.house_rules(game.name)
    names = [rule.name for rule in game.house_rules]
    yield from _matches("house_rules", {**entries, **file.house_rules}, names)
    for rule in game.house_rules:
        values = entries[rule.name].values
        needed = ("other" if v.isdecimal() and v not in values else v for v in rule.values)
        yield from _matches(f"house_rules.{rule.name}.values", values, needed)
        for value, wording in values.items():
            key = f"house_rules.{rule.name}.values.{value}"
            yield from _wording_faults(language, key, wording, Request.SET_RULE, ["value"])
    for key, wording in language.questions(game.name).items():
        yield from _wording_faults(
            language, f"questions.{key}", wording, Request.HOW_TO_PLAY, names
        )


def _wording_faults(
    language: Language, key: str, wording: RuleWording, intent: Intent, slots: Collection[str]
) -> Iterator[Fault]:
    heard, said = (
        _slot_faults(language, intent, wording.hears),
        _line_faults(language, slots, [wording.says]),
    )
    return ((key, fault) for fault in (*heard, *said))


def _heard_faults(
    language: Language, file: SharedFile, intents: Collection[Intent]
) -> Iterator[Fault]:
    """A game's file may also have its own phrases for the night's answers, but for no request."""
    heard: dict[str, Intent] = {intent: intent for intent in (*Answer, *intents)}
    elsewhere = (Request.SET_RULE, Request.MOVE_SEAT)  # with each rule, and with each detail
    needed = [intent for intent in intents if intent not in elsewhere]
    yield from _matches("hears", file.hears, needed, allowed=heard)
    for name, templates in file.hears.items():
        intent = heard[name]
        yield from ((f"hears.{name}", fault) for fault in _slot_faults(language, intent, templates))
        if intent.takes is not Value.NOTHING and not SLOT.search(" ".join(templates)):
            yield f"hears.{name}", f"has no slot for its {intent.takes.name.lower()}"
    yield from _matches("details", file.details, (), allowed=heard)


def _said_faults(
    language: Language, key: str, section: Mapping[str, Wordings], topics: Iterable[AnyTopic]
) -> Iterator[Fault]:
    """A section words exactly these topics."""
    said = {topic.name: topic for topic in topics}
    yield from _matches(key, section, said)
    for name, wordings in section.items():
        slots = (*said[name].slots, *said[name].worded)
        for fault in _line_faults(language, slots, (*wordings.lines, *wordings.brief)):
            yield f"{key}.{name}", fault


def _override_faults(language: Language, file: GameFile) -> Iterator[Fault]:
    overridden = [topic for topic in Say.each() if topic.name in file.overrides]
    for topic in overridden:
        if not topic.overridable:
            yield f"overrides.{topic.name}", "is not a line that a game may replace"
    yield from _said_faults(language, "overrides", file.overrides, overridden)


def _slot_faults(language: Language, intent: Intent, templates: Collection[str]) -> Iterator[str]:
    slots = [slot for slot, _ in SLOT.findall(" ".join(templates))]
    for slot in slots:
        if slot not in OPEN_SLOTS and slot.removeprefix("any_") not in language.lists:
            yield f"has the slot {{{slot}}}, for which there is no list"
        elif intent.takes is Value.NOTHING and not slot.startswith("any_"):
            yield f"has the slot {{{slot}}}, but takes no value"


def _line_faults(
    language: Language, slots: Collection[str], lines: Collection[str]
) -> Iterator[str]:
    forms = (*_BUILT_IN_FORMS, *language.facts.forms, *language.lists, *language.counts)
    if not lines:
        yield "has no line"
    for slot, spec in SLOT.findall(" ".join(lines)):
        if slot not in slots:
            yield f"has the slot {{{slot}}}, but is given only: {', '.join(slots) or 'none'}"
        if spec.count("|") != 1 and not set(spec.lower().split()) <= set(forms):
            yield f"has the unknown form {{{slot}:{spec}}}"


def _matches(
    key: str, found: Collection[str], needed: Iterable[str], allowed: Collection[str] = ()
) -> Iterator[Fault]:
    needed = list(needed)
    known = {*needed, *allowed}
    yield from ((f"{key}.{name}", "is not declared") for name in found if name not in known)
    yield from ((f"{key}.{name}", "is missing") for name in needed if name not in found)
