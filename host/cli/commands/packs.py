"""List the packs with their counts by kind, or check the files that are given."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from engine.prompts import Prompt, PromptKind, Spice
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from host.files.folders import config_folder
from host.packs import library
from host.packs.reading import Pack, read_pack
from host.trouble import Trouble, log, printable

_MOST_WARNINGS = 10  # for one pack


def packs(files: Sequence[Path]) -> bool:
    """False if any has a fault. Each of the others is still listed."""
    if not files:
        for code in CATALOGUE.languages:
            prompts = (prompt for pack in library.built_in(code) for prompt in pack.rows.values())
            _print(f"Barkeep's own, {load_language(code).facts.name} ({code})", prompts)
        if dares := library.own_dares():
            _report(dares)
    paths, is_sound = files or library.own_files(), True
    for path in paths:
        try:
            _report(read_pack(path))
        except Trouble as trouble:
            log.error("%s", trouble)
            is_sound = False
    if not paths:
        print(f"Put your own in {config_folder() / 'packs'}")
    return is_sound


def _report(pack: Pack) -> None:
    _print(printable(pack.path.name), pack.rows.values())
    warnings = list(pack.warnings())
    for warning in warnings[:_MOST_WARNINGS]:
        log.warning("%s", warning)
    if more := len(warnings[_MOST_WARNINGS:]):
        log.warning("%s: %d more rows are like those.", pack.path, more)


def _print(name: str, prompts: Iterable[Prompt]) -> None:
    distinct = {prompt.id: prompt for prompt in prompts}.values()
    kinds = Counter(prompt.kind for prompt in distinct)
    cheeky = sum(prompt.spice is Spice.CHEEKY for prompt in distinct)
    print(f"{name}: {len(distinct)} prompt{'' if len(distinct) == 1 else 's'}, {cheeky} cheeky")
    if kinds:
        print("  " + ", ".join(f"{kind} {kinds[kind]}" for kind in PromptKind if kinds[kind]))
