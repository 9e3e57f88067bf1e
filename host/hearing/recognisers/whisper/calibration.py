"""From what Whisper made of a phrase to the odds that it was said.

The weights are a logistic fit, which `python -m training.calibration` makes again.
"""

import math
from dataclasses import dataclass

from host.hearing.tuning import CALIBRATION

LEAST_RIVAL = 0.005

Weights = dict[str, float]


@dataclass(frozen=True)
class Evidence:
    phrase: str
    prompted: float  # its chance, after a prompt that lists the likely phrases
    plain: float  # and with no prompt
    prompted_rival: float  # the chance of the likeliest start of anything else
    plain_rival: float
    noise: float  # the chance, with no prompt, that the clip is a sound and no words
    letters: int
    seconds: float  # of the clip
    language: str

    def terms(self) -> dict[str, float]:
        return {
            "constant": 1,
            "prompted": math.log(self.prompted / (1.001 - min(self.prompted, 1))),
            "plain": math.log(self.plain + 2e-4),
            "rival": self.prompted_rival * (self.prompted_rival > self.prompted),
            "plain_rival": math.log(self.plain_rival),
            "noise": self.noise,
            # Each letter costs a right phrase some chance, and makes an accident less likely.
            "letters": min(max(self.letters, 3), 7),
            "later_letters": max(self.letters - 7, 0),
            "several_words": " " in self.phrase,
            "not_english": self.language != "en",  # Whisper tiny is less sure of everything
            "unexplained_seconds": max(self.seconds - 1.05 - 0.07 * self.letters, 0),
        }


def calibrated(evidence: Evidence, weights: Weights = CALIBRATION) -> float:
    """Log odds. A lone call is worth acting on from zero up."""
    return sum(weights[name] * term for name, term in evidence.terms().items())
