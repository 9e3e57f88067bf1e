"""What Whisper made of one of the grammar's phrases, as terms that the calibration can weigh."""

import json
import math
from dataclasses import dataclass
from pathlib import Path

from host.hearing.recognisers.calibration import WEIGHTS, Terms, unexplained_seconds, weighed

LEAST_RIVAL = 0.005

# For each size and language: how much likelier than its rivals it finds a call in any sound.
FAVOURITES_FILE = Path(__file__).with_name("favourites.json")
FAVOURITES: dict[str, dict[str, dict[str, float]]] = json.loads(FAVOURITES_FILE.read_bytes())


@dataclass(frozen=True)
class Evidence:
    phrase: str
    sound: str  # the same for all its spellings
    prompted: float  # its chance, after a prompt that lists the likely phrases
    plain: float  # and with no prompt
    rival: float  # the chance, after the prompt, of the likeliest start of anything else
    noise: float  # the chance, with no prompt, that the clip is a sound and no words
    seconds: float  # of speech
    size: str
    language: str

    @property
    def odds(self) -> float:
        """That the phrase was said, as a logarithm."""
        return weighed(self.terms(), WEIGHTS[self.size])

    def terms(self) -> Terms:
        letters = len(self.sound)
        return {
            "constant": 1,
            "prompted": math.log(self.prompted / (1.001 - min(self.prompted, 1))),
            "plain": math.log(self.plain + 2e-4),
            "rival": self.rival * (self.rival > self.prompted),
            "noise": self.noise,
            "favourite": FAVOURITES[self.size].get(self.language, {}).get(self.sound, 0),
            # Each letter costs a right phrase some chance, and makes an accident less likely.
            "letters": min(max(letters, 3), 7),
            "later_letters": max(letters - 7, 0),
            "several_words": " " in self.phrase,
            "not_english": self.language != "en",  # Whisper is less sure of everything
            "unexplained_seconds": unexplained_seconds(self.phrase, self.seconds),
        }
