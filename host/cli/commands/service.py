"""Run as an appliance: a systemd user service that starts at boot and speaks its errors."""

import getpass
import json
import os
import shutil
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import platformdirs

from engine.night import Preferences
from grammars.wording.script import Line
from host.sound.sinks import speaker_sink
from host.speaking.announcer import Announcer
from host.speaking.soundtrack import Soundtrack
from host.trouble import Trouble

NAME = "barkeep.service"
# journalctl --user shows nothing where the journal is not kept on disk, as on Raspberry Pi OS.
LOG_COMMAND = f"sudo journalctl _SYSTEMD_USER_UNIT={NAME}"
# A service has no login shell to take these from, and starts in another folder.
_LOCALE = ("LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES")
_FOLDERS = ("BARKEEP_HOME", "VOSK_MODEL_PATH", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
_UNIT = """\
[Unit]
Description=Barkeep, the voice host for card games
After=pipewire.service pulseaudio.service
StartLimitIntervalSec=0

[Service]
ExecStart={python} -P -m host play --appliance
{environment}Restart=always
RestartSec=3
# Status 2 is a fault that somebody must mend. It has been spoken once, which is enough.
RestartPreventExitStatus=2
SuccessExitStatus=143

[Install]
WantedBy=default.target
"""


def unit() -> str:
    kept = {name: os.environ[name] for name in _LOCALE if os.environ.get(name)}
    for name in filter(os.environ.get, _FOLDERS):
        kept[name] = str(Path(os.environ[name]).expanduser().absolute())
    lines = (f"Environment={_quoted(f'{name}={value}')}\n" for name, value in kept.items())
    return _UNIT.format(python=_quoted(sys.executable), environment="".join(lines))


def install() -> None:
    _need_systemd()
    try:
        _unit_file().parent.mkdir(parents=True, exist_ok=True)
        _unit_file().write_text(unit(), encoding="utf-8")
    except OSError as error:
        raise Trouble(
            f"Cannot write {_unit_file()}: {error.strerror}. Check its folder."
        ) from error
    # By its path, since systemd may not share this shell's XDG_CONFIG_HOME.
    _run("systemctl", "--user", "enable", str(_unit_file()))
    _run("systemctl", "--user", "daemon-reload")
    _run("systemctl", "--user", "restart", NAME)  # a running one would keep to the old version
    _run("loginctl", "enable-linger", getpass.getuser())  # or it would wait for a login
    print(f"Barkeep is running, and starts at boot. The service is {_unit_file()}.")
    print(f"To read its log: {LOG_COMMAND}")


def remove() -> None:
    _need_systemd()
    if _unit_file().exists():
        _run("systemctl", "--user", "disable", "--now", NAME)
        _unit_file().unlink(missing_ok=True)
    print("Barkeep no longer starts at boot.")


def speak(trouble: Trouble, speaker: str | None) -> None:
    """With no screen, an error that is only printed looks like a dead machine."""
    with suppress(Trouble), closing(Announcer()) as announcer, speaker_sink(speaker) as sink:
        Soundtrack(announcer, sink).say(
            [Line(str(trouble), "en")], Preferences(), 0, counting=False
        )


def _unit_file() -> Path:
    return platformdirs.user_config_path("systemd") / "user" / NAME


def _need_systemd() -> None:
    if not shutil.which("systemctl"):
        raise Trouble("This machine has no systemd. Start barkeep play --appliance another way.")


def _run(*command: str) -> None:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        why = done.stderr.strip().partition("\n")[0]
        raise Trouble(f"{' '.join(command)} failed: {why}. Run it from a login on the machine.")


def _quoted(text: str) -> str:
    """systemd reads a JSON string's escapes, and gives % a meaning of its own."""
    return json.dumps(text, ensure_ascii=False).replace("%", "%%")
