"""The file of house rules that the table has asked the host to remember."""

import json
import os
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from host.files.folders import config_folder
from host.files.text import read_text
from host.trouble import Trouble

FORMAT = 1


def path() -> Path:
    return config_folder() / "remembered-rules.json"


def read() -> dict[str, str]:
    """By GAME.NAME, and unchecked. Raises Trouble if the file is there, and cannot be used."""
    if not os.path.lexists(path()):
        return {}
    try:
        document = json.loads(read_text(path()))
    except (ValueError, RecursionError) as error:
        raise Trouble(f"{path()} is not JSON: {error}.") from error
    match document:
        case {"format": int(newer)} if newer > FORMAT:
            raise Trouble(f"{path()} is in format {newer}, which needs a newer Barkeep.")
        case {"format": int(), "rules": dict(rules)}:
            return {key: str(value) for key, value in rules.items()}
    raise Trouble(f'{path()} has no "format" and "rules".')


def write(rules: Mapping[str, str]) -> None:
    """All of it or none. A file that could not be read is kept beside it. Raises OSError."""
    target, draft = path(), path().with_suffix(".draft")
    target.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("w", encoding="utf-8") as file:
        json.dump({"format": FORMAT, "rules": dict(rules)}, file, indent=2, ensure_ascii=False)
        file.flush()
        os.fsync(file.fileno())
    try:
        read()
    except Trouble:
        names = (target.with_name(f"{target.name}.unread-{number}") for number in count(1))
        target.rename(next(name for name in names if not name.exists()))
    draft.replace(target)
