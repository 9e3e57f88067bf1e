"""The real espeak, which writes a header and no samples for as long as $MUTE_FLAG exists."""

import os
import wave
from pathlib import Path

write = wave.Wave_write.writeframes
flag = Path(os.environ["MUTE_FLAG"])
wave.Wave_write.writeframes = lambda file, frames: write(file, b"" if flag.exists() else frames)
