"""A cue in words: its prompt with the players' names put in, and the sentence that frames it."""

from engine.players import Roster
from engine.prompts import BARE_KINDS, PLACEHOLDER, Cue
from grammars.language import Language
from grammars.loading import load_language
from grammars.text import SLOT

_ENDINGS = (".", "!", "?", "…", '"', "”", "»")


def language_of(cue: Cue, table: Language) -> Language:
    code = cue.prompt.language
    return load_language(code) if code and code != table.code else table


def filled(cue: Cue, roster: Roster) -> str:
    """Nothing in it but a placeholder is ever looked at, and no name is looked at at all."""
    names = roster.names_of(cue.players)
    return PLACEHOLDER.sub(lambda found: names[int(found[1] or 1) - 1], cue.prompt.text)


def framed(cue: Cue, roster: Roster, table: Language) -> str:
    """As the host reads it: with whatever its kind needs, and its text does not say itself."""
    prompt, text = cue.prompt, filled(cue, roster)
    words = language_of(cue, table).facts.prompts.kinds[prompt.kind]
    if prompt.kind in BARE_KINDS:
        is_whole = text.lower().startswith(words.frame.partition("{")[0].lower())
    elif words.openings:  # "sung karaoke" needs its "Never have I ever"
        is_whole = text.endswith("?") or words.is_named_in(text)
    else:
        slots = {f"{{{slot}}}" for slot, _ in SLOT.findall(words.frame)} - {"{text}"}
        is_whole = bool(slots) and (not cue.named or all(it in prompt.text for it in slots))
    frame = "{text}" if is_whole else words.frame
    facts = dict(zip(("player", "player2"), roster.names_of(cue.players), strict=False))
    line = SLOT.sub(lambda slot: facts.get(slot[1], text), frame)
    return line if line.endswith(_ENDINGS) else f"{line}."
