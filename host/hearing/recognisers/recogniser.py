"""What every recogniser is: sound and a grammar in, ranked transcripts out."""

from dataclasses import dataclass
from typing import Protocol

from grammars.reading.grammar import Grammar
from host.sound.samples import Samples


@dataclass(frozen=True)
class Transcript:
    text: str
    odds: float  # log odds, calibrated so that a lone call is worth acting on from zero up


class Recogniser(Protocol):
    def transcribe(self, samples: Samples, grammar: Grammar) -> list[Transcript]:
        """What may have been said, best first. Nothing, if it is nothing like a command."""

    def knows(self, phrase: str, language: str) -> bool:
        """Can these words be heard at all?"""
