"""What the classifiers learn from: a language's examples and templates, with their slots filled."""

import random
from collections.abc import Iterable, Iterator

from engine.intents import Answer, Request
from grammars.language import Language
from grammars.meaning import Meaning
from grammars.reading.own_words.classifier import Features
from grammars.reading.own_words.features import describer
from grammars.reading.own_words.tokens import NAME, NUMBER, PLAYER, RANK, RANKS, tokeniser
from grammars.reading.templates import written
from grammars.schema import BANTER, CALL, SUMMARY
from grammars.text import SLOT, expand

Line = tuple[str, str]  # a label, and a template
Lesson = tuple[Features, str]

_PLAYERS = ("Xenia", "Yago")
_PHRASES_A_LINE = 6  # of a template's many, so that no one line outweighs the rest
_CALLS_A_LINE = 4
_IDIOM_WORDS = 3
_UNLISTED_NAME_SHARE = 0.2
_PLURAL_SHARE = 0.15


def lessons(language: Language) -> list[Lesson]:
    """For telling the intents apart, and all of them from banter."""
    lines = [
        *(
            (_label(move), template)
            for game in (None, *language.catalogue.names)
            for intent in language.intents_of(game)
            for template, move in written(language, intent, game)
        ),
        *(
            (key.partition(" ")[0] if key.startswith(Request.HOW_TO_PLAY) else key, line)
            for examples in language.examples.values()
            for key, lines in examples.items()
            for line in lines.splitlines()
        ),
        *((BANTER, word) for word in language.decoys if word not in language.facts.alone),
    ]
    return _Teacher(language).lessons(lines)


def rule_lessons(language: Language, game: str) -> list[Lesson]:
    """For telling a game's rules apart. An answer shows the words of its question too."""
    asking = Request.HOW_TO_PLAY
    lines = [(move.detail or SUMMARY, text) for text, move in written(language, asking, game)]
    answers = [(key, question.says) for key, question in language.questions(game).items()]
    for key, rule in language.house_rules(game).items():
        answers += ((key, text) for text in (rule.about, *(v.says for v in rule.values.values())))
    lines += ((key, SLOT.sub("", answer)) for key, answer in answers)
    for key, examples in (*language.examples[None].items(), *language.examples[game].items()):
        intent, _, rule_key = key.partition(" ")
        if intent == asking and (rule_key == SUMMARY or rule_key in language.questions(game)):
            lines += ((rule_key, line) for line in examples.splitlines())
    return _Teacher(language).lessons(line for line in lines if line[1].strip())


def _label(move: Meaning) -> str:
    """An intent, and whatever its words mean besides that no slot holds."""
    more = None if move.intent is Request.HOW_TO_PLAY else move.detail or move.value
    return f"{move.intent} {more}" if more else move.intent


class _Teacher:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._dice = random.Random(0)
        answers = [(None, Answer.PICK_PLAYER)]
        moves = [
            (game, intent)
            for game in language.catalogue.names
            for intent in language.intents_of(game)
        ]
        self._calls = [
            (intent, language.templates(intent, game)[0]) for game, intent in (*answers, *moves)
        ]

    def lessons(self, lines: Iterable[Line]) -> list[Lesson]:
        tokens, features = tokeniser(self._language).tokens, describer(self._language).features
        return [
            (
                features(tokens(SLOT.sub(lambda slot: self._filling(slot[1]), phrase), _PLAYERS)),
                label,
            )
            for line in dict.fromkeys(lines)
            for label, phrase in self._phrases(*line)
        ]

    def _phrases(self, label: str, template: str) -> Iterator[Line]:
        phrases = expand(template) if any(sign in template for sign in "([|") else (template,)
        if label == BANTER:
            # An idiom such as "yes queen" is a call in all but its very words, so none is left out.
            idioms = (p for p in phrases if len(p.split()) <= _IDIOM_WORDS and not SLOT.search(p))
            yield from ((label, idiom) for idiom in idioms)
        for phrase in self._dice.sample(phrases, min(len(phrases), _PHRASES_A_LINE)):
            if f"{{{CALL}}}" not in phrase:
                yield label, phrase
                continue
            for intent, call in self._dice.sample(self._calls, _CALLS_A_LINE):
                yield intent if label == CALL else label, phrase.replace(f"{{{CALL}}}", call)

    def _filling(self, slot: str) -> str:
        language, dice, slot = self._language, self._dice, slot.removeprefix("any_")
        if slot == PLAYER:
            return dice.choice(_PLAYERS)
        if slot == NAME:
            name = dice.choice(language.names or language.facts.nicknames)
            return name[::-1].lower() if dice.random() < _UNLISTED_NAME_SHARE else name
        if slot == NUMBER:
            return language.number(dice.randint(2, 10))
        if slot == RANK and RANKS in language.lists and dice.random() < _PLURAL_SHARE:
            slot = RANKS
        return dice.choice(expand(dice.choice(list(language.lists[slot].values()))))
