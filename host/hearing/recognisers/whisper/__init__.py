"""Whisper tiny: its weights converted, its decoder questioned, and the grammar searched for."""

from host.hearing.recognisers.whisper.recogniser import Whisper

__all__ = ["Whisper"]
