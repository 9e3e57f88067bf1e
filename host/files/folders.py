"""Where Barkeep keeps things."""

import os
from pathlib import Path

import platformdirs

CLIPS = Path(__file__).parents[1] / "clips"


def _home() -> Path | None:
    home = os.environ.get("BARKEEP_HOME")
    return Path(home).expanduser() if home else None


def config_folder() -> Path:
    return _home() or platformdirs.user_config_path("barkeep", appauthor=False)


def nights_folder() -> Path:
    return (_home() or platformdirs.user_data_path("barkeep", appauthor=False)) / "nights"


def models_folder() -> Path:
    """XDG_CACHE_HOME moves it on any system."""
    cache = os.environ.get("XDG_CACHE_HOME", "").strip()
    return Path(cache, "barkeep") if cache else platformdirs.user_cache_path("barkeep", False)
