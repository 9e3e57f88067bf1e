"""Which of a game's rules a question is about."""

from functools import cache

from grammars.language import Language
from grammars.reading.own_words.classifier import Classifier, Features
from grammars.reading.own_words.lessons import rule_lessons
from grammars.schema import SUMMARY

_LEAST_CHANCE = 0.35  # below it, the whole summary is the safer answer


def rule_asked_about(features: Features, language: Language, game: str) -> str | None:
    """The key of its answer, or None for the game as a whole."""
    chances = _classifier(language, game).chances(features)
    key = max(chances, key=chances.__getitem__)
    return key if key != SUMMARY and chances[key] >= _LEAST_CHANCE else None


@cache
def _classifier(language: Language, game: str) -> Classifier:
    # There are few enough lessons to fit when first asked. Twice over, or rare words are dropped.
    return Classifier.fit(rule_lessons(language, game) * 2)
