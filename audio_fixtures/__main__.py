"""python -m audio_fixtures [PART ...]: make the recordings again. See README.md here."""

import argparse

from audio_fixtures.make_audition import make_auditions, mark_whisper
from audio_fixtures.make_clips import make_clips
from audio_fixtures.make_games import make_games
from audio_fixtures.make_sentences import make_sentences

PARTS = {
    "clips": make_clips,
    "games": make_games,
    "sentences": make_sentences,
    "audition": make_auditions,
    "marks": mark_whisper,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
for part in parser.parse_args().parts:
    PARTS[part]()
