"""Recordings in synthetic voices, with their expected results. See README.md here."""

from pathlib import Path

import host  # noqa: F401 (it limits the threads, before numpy starts them)

FOLDER = Path(__file__).parent
