"""Try a model on the bundled clips, once, and remember how it did."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from grammars.language import Language
from grammars.reading.first_question import first_grammar
from host.files.folders import CLIPS, models_folder
from host.heard import Verdict
from host.hearing.playback import hear_all
from host.hearing.recognisers.recogniser import Recogniser
from host.sound.recordings import read_recording

PASS_MARK = 0.5  # the voices are synthetic, and a sound model may dislike some


def passes(model: Path, language: Language, load: Callable[[], Recogniser]) -> bool:
    clips = CLIPS / f"check-{language.code}.opus"
    if not clips.exists():
        return True
    record = models_folder() / "sound-checks" / _fingerprint(model, language)
    with suppress(OSError, ValueError):
        return float(record.read_text(encoding="utf-8")) >= PASS_MARK
    share = _share_heard(clips, language, load())
    with suppress(OSError):
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_text(str(share), encoding="utf-8")
    return share >= PASS_MARK


def _share_heard(clips: Path, language: Language, recogniser: Recogniser) -> float:
    notes = json.loads(clips.with_suffix(".json").read_text(encoding="utf-8"))
    grammar = first_grammar(notes["game"], language)
    said = {reading.moves[0] for text in notes["said"] if (reading := grammar.read(text))}
    verdicts = hear_all(read_recording(clips), recogniser, grammar)
    heard = {heard.move for heard in verdicts if heard.verdict is Verdict.ACCEPT}
    return len(said & heard) / len(said)


def _fingerprint(model: Path, language: Language) -> str:
    """It changes when any of the model's files does."""
    files = sorted(path for path in model.rglob("*") if path.is_file())
    stamps = [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    return f"{language.code}-{hashlib.sha256(repr(stamps).encode()).hexdigest()[:16]}"
