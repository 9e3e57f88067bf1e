"""The phrases of some intents, looked up by their spelling or by their sound."""

from bisect import bisect_left
from difflib import get_close_matches
from functools import cached_property, lru_cache

from engine.moves import Intent
from grammars.language import Language
from grammars.meaning import Meaning, Names
from grammars.reading.sounds import sounds
from grammars.reading.templates import differs_in, fixed_phrases, names_a_player, player_phrases
from grammars.text import words

Entry = tuple[str, str, Meaning]  # a phrase, its sound, and what it means


class _Page:
    """One intent's phrases. Which intents are live changes every move, and a page does not."""

    def __init__(
        self, language: Language, game: str | None, intent: Intent, players: Names
    ) -> None:
        self.entries: list[Entry] = []
        self.by_spelling: dict[str, list[Meaning]] = {}
        self.by_sound: dict[str, list[Meaning]] = {}
        self.by_move: dict[Meaning, list[str]] = {}
        naming = player_phrases(language, intent, game, players)
        for phrase, move in (*fixed_phrases(language, intent, game), *naming):
            said = words(phrase)
            sound = sounds(language).of(said)
            self.entries.append((phrase, sound, move))
            self.by_move.setdefault(move, []).append(phrase)
            for index, key in ((self.by_spelling, " ".join(said)), (self.by_sound, sound)):
                if key and move not in index.setdefault(key, []):
                    index[key].append(move)


_page = lru_cache(maxsize=1024)(_Page)


class Phrasebook:
    def __init__(
        self, language: Language, game: str | None, intents: tuple[Intent, ...], players: Names
    ) -> None:
        self._language = language
        self._game = game
        self.intents = intents
        self._players = players
        self._opened: dict[Intent, _Page] = {}

    @cached_property
    def entries(self) -> list[Entry]:
        return [entry for page in self._pages for entry in page.entries]

    def find(self, said: list[str]) -> list[Meaning]:
        """What these words mean. Where two intents share a phrase, the earlier keeps it.

        More than one move means that two players sound the same.
        """
        spelling = " ".join(said)
        for page in map(self._page, self.intents):  # one by one: a call needs only the first few
            if moves := page.by_spelling.get(spelling):
                return moves
        return self._by_sound.get(sounds(self._language).of(said), [])

    def nearest(self, said: list[str]) -> str | None:
        """A phrase that sounds much like these words, and is too long to do so by accident."""
        sound = sounds(self._language).of(said)
        near = get_close_matches(sound, self._sounds, n=1, cutoff=0.75) if len(sound) > 6 else []
        return next((phrase for phrase, other, _ in self.entries if other in near), None)

    def has(self, sound: str) -> bool:
        return sound in self._by_sound

    def has_prefix(self, sound: str) -> bool:
        return any_starts_with(self._sounds, sound)

    def phrase(self, move: Meaning) -> str | None:
        """The first phrase that means this move and nothing else."""
        meant = self._page(move.intent).by_move.get(move, ())
        return next((phrase for phrase in meant if self.find(words(phrase)) == [move]), None)

    def _page(self, intent: Intent) -> _Page:
        if intent not in self._opened:
            # Most pages need not be made again for another game, or when somebody sits down.
            language, game = self._language, self._game
            game = game if game and differs_in(game, language, intent) else None
            players = self._players if names_a_player(language, intent, game) else ()
            self._opened[intent] = _page(language, game, intent, players)
        return self._opened[intent]

    @cached_property
    def _pages(self) -> list[_Page]:
        return [self._page(intent) for intent in self.intents]

    @cached_property
    def _by_sound(self) -> dict[str, list[Meaning]]:
        merged: dict[str, list[Meaning]] = {}
        for page in reversed(self._pages):
            merged |= page.by_sound
        return merged

    @cached_property
    def _sounds(self) -> list[str]:
        return sorted(self._by_sound)


def any_starts_with(in_order: list[str], prefix: str) -> bool:
    index = bisect_left(in_order, prefix)
    return index < len(in_order) and in_order[index].startswith(prefix)


phrasebook = lru_cache(maxsize=32)(Phrasebook)
