"""Who was meant, when a request for care has been read back for the wrong player."""

from engine.intents import Answer
from engine.night import Expectation
from grammars.language import Language
from grammars.meaning import Meaning
from grammars.reading.padding import Pad, padding
from grammars.reading.phrasebook import Phrasebook, phrasebook


def who_was_meant(
    said: list[str], language: Language, expected: Expectation
) -> tuple[Meaning, ...]:
    """Such as "no, Ana", "I said Ana and Cy" or "not Ben, Ana". A name alone is only talk."""
    if not expected.read_back:
        return ()
    book = phrasebook(language, None, (Answer.PICK_PLAYER,), expected.players)
    pads, denials = padding(language), Pad(language, language.facts.denials)
    objections = (pads.corrections, denials, pads.retorts)
    asides = (Pad(language, language.facts.joiners), pads.fillers, pads.tails)
    names: list[Meaning] = []
    met: set[Pad] = set()
    while said:
        if length := _name_length(said, book):
            names.append(book.find(said[:length])[0])
            said = said[length:]
        elif pad := next(
            (pad for pad in (*objections, *asides) if pad.after(said) is not None), None
        ):
            met.add(pad)
            said = pad.after(said) or []
        else:
            return ()
    denied = expected.read_back if denials in met else ()
    meant = (name for name in dict.fromkeys(names) if name.value not in denied)
    return tuple(meant) if met.intersection(objections) else ()


def _name_length(said: list[str], book: Phrasebook) -> int:
    """In words, if they open with one player's name."""
    return next((n for n in range(len(said), 0, -1) if len(book.find(said[:n])) == 1), 0)
