"""The phrases of some intents, looked up by their spelling or by their sound."""

from bisect import bisect_left
from difflib import get_close_matches
from functools import lru_cache

from engine.commands import Move, Players
from engine.intents import Intent
from grammars.language import Language
from grammars.reading.sounds import sounds
from grammars.reading.templates import fixed_phrases, player_phrases
from grammars.text import words


class Phrasebook:
    def __init__(
        self,
        language: Language,
        game: str | None,
        intents: tuple[Intent, ...],
        players: Players,
    ) -> None:
        self._sound_of = sounds(language).of
        self.entries = [
            entry for intent in intents for entry in _entries(language, game, intent, players)
        ]
        self._by_spelling: dict[str, list[Move]] = {}
        self._by_sound: dict[str, list[Move]] = {}
        self._by_move: dict[Move, list[str]] = {}
        for phrase, sound, move in self.entries:
            self._by_move.setdefault(move, []).append(phrase)
            _file(self._by_spelling, _spelling(phrase), move)
            _file(self._by_sound, sound, move)
        self._sounds = sorted(self._by_sound)

    def find(self, said: list[str]) -> list[Move]:
        """What these words mean. More than one move means that two players sound the same."""
        exact = self._by_spelling.get(" ".join(said))
        return exact or self._by_sound.get(self._sound_of(said), [])

    def nearest(self, said: list[str]) -> str | None:
        """A phrase that sounds much like these words, and is too long to do so by accident."""
        sound = self._sound_of(said)
        near = get_close_matches(sound, self._sounds, n=1, cutoff=0.75) if len(sound) > 6 else []
        return next((phrase for phrase, other, _ in self.entries if other in near), None)

    def has(self, sound: str) -> bool:
        return sound in self._by_sound

    def has_prefix(self, sound: str) -> bool:
        return any_starts_with(self._sounds, sound)

    def phrase(self, move: Move) -> str | None:
        """The first phrase that means this move and nothing else."""
        meant = self._by_move.get(move, ())
        return next((phrase for phrase in meant if self.find(words(phrase)) == [move]), None)


def any_starts_with(in_order: list[str], prefix: str) -> bool:
    index = bisect_left(in_order, prefix)
    return index < len(in_order) and in_order[index].startswith(prefix)


@lru_cache(maxsize=1 << 15)
def _spelling(phrase: str) -> str:
    return " ".join(words(phrase))


def _file(index: dict[str, list[Move]], key: str, move: Move) -> None:
    # Where two intents share a phrase, the earlier keeps it.
    moves = index.setdefault(key, []) if key else [move]
    if move not in moves and all(other.intent == move.intent for other in moves):
        moves.append(move)


@lru_cache(maxsize=512)
def _entries(
    language: Language, game: str | None, intent: Intent, players: Players
) -> list[tuple[str, str, Move]]:
    phrases = (
        *fixed_phrases(language, intent, game),
        *player_phrases(language, intent, game, players),
    )
    return [(phrase, sounds(language).of(words(phrase)), move) for phrase, move in phrases]


phrasebook = lru_cache(maxsize=32)(Phrasebook)
