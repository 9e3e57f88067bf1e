import shutil
import subprocess
import sys

from audio_fixtures import FOLDER


def test_the_demo_plays_from_a_wheel_outside_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(
        FOLDER.parent, source, ignore=shutil.ignore_patterns(".*", "*.egg-info", "build")
    )
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-index"]
    subprocess.run([*pip, "--no-build-isolation", "--target", site, source], check=True)
    code = f"import host.cli; assert host.cli.__file__.startswith({str(site)!r}); host.cli.main()"
    command = [sys.executable, "-c", code, "demo", "--json", "--lang", "es"]
    done = subprocess.run(command, cwd=site, capture_output=True, text=True, check=True)
    assert '"game_over"' in done.stdout
