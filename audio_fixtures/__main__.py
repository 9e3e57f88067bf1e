"""python -m audio_fixtures [clips] [en] [es]: make the fixtures again. Needs Piper and flite."""

import sys

from audio_fixtures.make_clips import make_clips
from audio_fixtures.make_games import make_games

for part in sys.argv[1:] or ("clips", "en", "es"):
    make_clips() if part == "clips" else make_games(part)
