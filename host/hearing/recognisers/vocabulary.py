"""Which of a language's phrases a recogniser cannot hear at all."""

from grammars.language import Language
from grammars.text import SLOT, expand, words
from host.hearing.recognisers.passes import SpeechModel


def missing_phrases(recogniser: SpeechModel, language: Language) -> dict[str, list[str]]:
    """Each word that it lacks, and the phrases that are lost with it."""
    templates = (
        template
        for game in (None, *language.catalogue.names)
        for intent in language.intents_of(game)
        for template in language.templates(intent, game)
    )
    values = (spoken for slot in language.lists.values() for spoken in slot.values() if spoken)
    listed = (phrase for spoken in values for phrase in expand(spoken))
    missing: dict[str, list[str]] = {}
    for phrase in dict.fromkeys((*language.facts.hails, *listed, *templates)):
        for word in dict.fromkeys(words(SLOT.sub("", phrase))):
            if not recogniser.knows(word, language.code):
                missing.setdefault(word, []).append(phrase)
    return missing
