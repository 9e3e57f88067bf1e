"""All the packs that a night draws on: Barkeep's own, dares.txt, packs/, and any --pack."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from engine.prompts import Prompt
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from host.files.folders import config_folder
from host.files.text import find_file
from host.packs.reading import Pack, pack_of, read_dares, read_pack
from host.packs.sheets import sheet_rows
from host.trouble import Trouble, log

_LITTER = (".", "~$", "desktop.ini", "thumbs.db")  # that editors and file managers leave


@cache
def built_in(code: str) -> tuple[Pack, ...]:
    paths = sorted((load_language(code).folder / "packs").glob("*.tsv"))
    return tuple(pack_of(it, sheet_rows(it.read_text("utf-8")) or (), None) for it in paths)


@cache
def built_in_prompts() -> tuple[Prompt, ...]:
    packs = (pack for code in CATALOGUE.languages for pack in built_in(code))
    return tuple(prompt for pack in packs for prompt in pack.rows.values())


def own_dares() -> Pack | None:
    path = find_file(config_folder(), "dares.txt")
    return read_dares(path) if path else None


def own_files() -> list[Path]:
    folder = find_file(config_folder(), "packs")
    try:
        paths = sorted(folder.iterdir()) if folder else []
    except OSError as error:
        log.warning("Cannot read %s: %s.", folder, error.strerror)
        return []
    return [it for it in paths if not it.name.lower().startswith(_LITTER) and not it.is_dir()]


def all_prompts(given: Sequence[Path] = (), earlier: Sequence[Path] = ()) -> tuple[Prompt, ...]:
    """A fault in a file that is `given`, or in dares.txt, raises Trouble.

    One that was given `earlier`, to the night that is being resumed, may have changed or gone.
    """
    others = {path.resolve(): path for path in (*earlier, *own_files())}
    for path in given:
        others.pop(path.resolve(), None)
    packs = [*map(read_pack, given), *_sound(others.values()), *filter(None, [own_dares()])]
    for note in (note for pack in packs for note in pack.notes[:1]):
        log.warning("%s", note)
    own = {prompt.id: prompt for pack in reversed(packs) for prompt in pack.rows.values()}
    return (*own.values(), *(it for it in built_in_prompts() if not own or it.id not in own))


def _sound(paths: Iterable[Path]) -> Iterator[Pack]:
    for path in paths:
        try:
            yield read_pack(path)
        except Trouble as trouble:
            log.warning("%s That pack is left out.", trouble)
