"""A language's classifier: the weights that ship, or fitted afresh if its examples have changed."""

import hashlib
import logging
from functools import cache

from grammars.language import Language
from grammars.reading.own_words.classifier import Classifier
from grammars.reading.own_words.lessons import lessons

_FILE = "own-words.npz"
_RECIPE = 2  # raise it when the features or the fit change


@cache
def classifier(language: Language) -> Classifier:
    if shipped := shipped_classifier(language):
        return shipped
    logging.getLogger("barkeep").info(
        "Fitting the examples of %s. Run `python -m grammars.reading.own_words` to keep the fit.",
        language.facts.name,
    )
    return Classifier.fit(lessons(language))


def shipped_classifier(language: Language) -> Classifier | None:
    return Classifier.load(language.folder / _FILE, _fingerprint(language))


def refit(language: Language) -> None:
    Classifier.fit(lessons(language)).save(language.folder / _FILE, _fingerprint(language))


def _fingerprint(language: Language) -> str:
    """Templates are left out: they are matched exactly anyway, and they change far more often."""
    learnt_from = (_RECIPE, list(filter(None, language.examples.values())), language.kindred)
    return hashlib.sha256(ascii(learnt_from).encode()).hexdigest()
