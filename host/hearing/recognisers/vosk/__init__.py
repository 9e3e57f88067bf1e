"""Vosk: its library loaded, the grammar listed for it, and its guesses scored."""

from host.hearing.recognisers.vosk.decoder import library
from host.hearing.recognisers.vosk.recogniser import Vosk

__all__ = ["Vosk", "library"]
