"""A language's folder: language.yaml, night.yaml, a file for each game, names and packs."""

from functools import cached_property
from pathlib import Path

from unicode_rbnf import FormatPurpose, RbnfEngine

from engine.board import BoardLabels
from engine.catalogue import Catalogue
from engine.intents import Answer, Request
from engine.moves import Intent
from engine.news import AnyTopic
from engine.topics import Action, Say
from grammars.schema import (
    GameFile,
    HouseRuleEntry,
    LanguageFile,
    NightFile,
    RuleWording,
    Wordings,
    load,
)
from grammars.text import expand, words

NIGHT_INTENTS: tuple[Intent, ...] = (*Answer, *Request)


class Language:
    def __init__(self, folder: Path, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.code = folder.name
        self.folder = folder
        self.facts = load(folder / "language.yaml", LanguageFile)
        self.night = load(folder / "night.yaml", NightFile)
        self.games = {game: load(folder / f"{game}.yaml", GameFile) for game in catalogue.names}
        self.decoys = tuple(self.facts.decoys.split())
        files: tuple[LanguageFile | GameFile, ...] = (self.facts, *self.games.values())
        self.counts = {unit: forms for file in files for unit, forms in file.counts.items()}
        self.lists = {slot: values for file in files for slot, values in file.lists.items()}
        self.lists["game"] = {game: "|".join(file.names) for game, file in self.games.items()}

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(self._text("names.txt").split())

    @cached_property
    def everyday_words(self) -> frozenset[str]:
        """Seldom anybody's name."""
        requests = (template for written in self.night.hears.values() for template in written)
        spoken = words(" ".join((*requests, *self.facts.tails, self.facts.things)))
        return frozenset((*self.decoys, *spoken))

    @cached_property
    def card_templates(self) -> list[tuple[str, str]]:
        """Each way to set a card's rule, with its kind: giving one, switching it off or back."""
        kinds = (kind for file in self.games.values() for kind in file.card_phrases.items())
        return [(kind, it) for kind, written in kinds for each in written for it in expand(each)]

    def intents_of(self, game: str | None) -> tuple[Intent, ...]:
        """The intents that a game's file has phrases for, or the night's."""
        return self.catalogue.game(game).intents if game else NIGHT_INTENTS

    def templates(self, intent: Intent, game: str | None) -> list[str]:
        """An intent's phrases, with their {slots} left in. A game's own replace the night's."""
        own = self.games[game].hears.get(intent) if game else None
        written = own or self.night.hears.get(intent, ())
        return [phrase for template in written for phrase in expand(template)]

    def wordings(self, topic: AnyTopic, game: str | None) -> Wordings:
        """Each namespace of topics has its own section, so a game's cannot replace the night's."""
        name, file = topic.name, self.games[game] if game else GameFile()
        if topic.namespace is Say:
            return file.overrides.get(name) or self.night.says[name]
        if topic.namespace is Action:
            return self.night.actions[name]
        if issubclass(topic.namespace, BoardLabels):
            return Wordings((file.shows.get(name) or self.night.shows[name],))
        return file.says[name]

    def house_rules(self, game: str) -> dict[str, HouseRuleEntry]:
        entries = {**self.night.house_rules, **self.games[game].house_rules}
        names = (rule.name for rule in self.catalogue.game(game).house_rules)
        return {name: entries[name] for name in names if name in entries}

    def questions(self, game: str) -> dict[str, RuleWording]:
        """In an answer, a house rule's name is a slot for that rule as it stands."""
        rules = self.house_rules(game).items()
        of_rules = {name: RuleWording(entry.asks, f"{{{name}}}") for name, entry in rules}
        return {**of_rules, **self.games[game].questions}

    def spellings_of(self, number: int) -> set[str]:
        """In every gender."""
        return set(self._numbers.format_number(number).text_by_ruleset.values())

    def number(self, number: int) -> str:
        return self._numbers.format_number(number).text

    def ordinal(self, number: int) -> str:
        """In the masculine, where there is a choice: a name does not say."""
        forms = self._numbers.format_number(number, FormatPurpose.ORDINAL)
        return forms.text_by_ruleset.get("spellout-ordinal-masculine", forms.text)

    def counted(self, amount: int, unit: str) -> str:
        """So many of a unit. A number that must agree with it is spelt out: "veintiún minutos".

        It agrees as the unit's form for one does, since a voice reads digits with no gender.
        """
        forms = self.counts[unit]
        if str(amount) in forms:
            return forms[str(amount)]
        one = forms.get("1", "").partition(" ")[0]
        plain = self._numbers.format_number(amount)
        rulesets = self._numbers.format_number(1).text_by_ruleset
        agreeing = (plain.text_by_ruleset[name] for name, word in rulesets.items() if word == one)
        spelt = next(agreeing, plain.text)
        return forms["other"].format(amount if spelt == plain.text else spelt)

    def grammatical(self, phrase: str) -> str:
        """Mend a phrase for the host to say. Templates also hear "a ace" and "one drinks"."""
        for wrong, right in self._slips.items():
            phrase = f" {phrase} ".replace(f" {wrong} ", f" {right} ")[1:-1]
        return phrase

    @cached_property
    def _slips(self) -> dict[str, str]:
        plurals = {
            forms["other"].format(one): forms["1"]
            for forms in self.counts.values()
            for one in self.spellings_of(1)
            if "1" in forms
        }
        return plurals | {
            f"{other.split()[0]} {card.split()[-1]}": card
            for cards in self.facts.forms.values()
            for card in cards.values()
            for other in cards.values()
            if other.split()[0] != card.split()[0]
        }

    @cached_property
    def _numbers(self) -> RbnfEngine:
        return RbnfEngine.for_language(self.code)

    def _text(self, name: str) -> str:
        path = self.folder / name
        return path.read_text(encoding="utf-8") if path.exists() else ""
