"""Bring a saved night up to today's format, one step at a time."""

from host.saves import format1, format2, format3, format4
from host.saves.format1 import Document

_STEPS = (
    format1.to_format_2,
    format2.to_format_3,
    format3.to_format_4,
    format4.to_format_5,
)  # from format 1, from format 2, and so on
FORMAT = len(_STEPS) + 1


def migrated(document: Document, stored_as: int) -> Document:
    for step in _STEPS[stored_as - 1 :]:
        document = step(document)
    return document
