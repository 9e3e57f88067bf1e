"""Which language each piece of news is said in, at a table that has more than one."""

from collections.abc import Iterator
from dataclasses import replace

from engine.news import Audience, News
from engine.players import Player, Players
from engine.prompts import Cue
from engine.topics import Say
from grammars.language import Language
from grammars.wording import cues
from grammars.wording.facts import Context


def in_each_language(news: News, context: Context) -> Iterator[tuple[Language, News]]:
    """The news, or a part of it, for each language in which it is to be said."""
    table = context.language
    if news.topic is Say.CUE and isinstance(cue := news.facts["cue"], Cue):
        yield cues.language_of(cue, table), news
        return

    def language_of(player: Player) -> Language:
        return context.seat_languages.get(player, table)

    listeners = news.addressed if news.listeners is None else news.listeners
    theirs = list(dict.fromkeys(map(language_of, listeners)))
    # What is to nobody in particular is to whoever asked for it.
    usual = table if news.listeners is not None else context.asked_in or table
    match Audience.EVERYONE if news.for_everyone else news.topic.audience:
        case Audience.EACH_PLAYER if theirs[1:]:
            for language in theirs:
                players: Players = tuple(it for it in listeners if language_of(it) is language)
                yield language, replace(news, facts={**news.facts, "players": players})
            return
        case Audience.EVERYONE:
            languages = [*theirs, table, *context.seat_languages.values()]
        case Audience.THE_TABLE_TOO:
            languages = [*(theirs or [usual]), table]
        case _:
            languages = theirs if len(theirs) == 1 else [usual]
    yield from ((language, news) for language in dict.fromkeys(languages))
