"""The words for a row of a game's board."""

from engine.news import News
from grammars.language import Language
from grammars.wording.slots import fill


def worded(label: News, language: Language, game: str) -> str:
    name = label.topic.name
    line = language.games[game].shows.get(name) or language.night.shows[name]
    return fill(line, label.facts, language)
