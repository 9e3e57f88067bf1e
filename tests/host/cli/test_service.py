"""No service manager runs here, so systemctl and loginctl only write down what they are told."""

import os
import sys

import pytest

from audio_fixtures import FOLDER
from host.cli.commands import service

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the service is for Linux")


@pytest.fixture
def commands(tmp_path, monkeypatch):
    for program in ("systemctl", "loginctl"):
        (tmp_path / program).write_text(f'#!/bin/sh\necho {program} "$@" >>{tmp_path}/told\n')
        (tmp_path / program).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "Zoë"))
    return lambda: (tmp_path / "told").read_text(encoding="utf-8").splitlines()


def test_installing_restarts_it_from_the_new_file_and_names_its_log(commands, tmp_path, capsys):
    service.install()
    assert commands()[:3] == [
        f"systemctl --user enable {tmp_path}/Zoë/systemd/user/barkeep.service",
        "systemctl --user daemon-reload",
        "systemctl --user restart barkeep.service",
    ]
    manual = (FOLDER.parent / "docs/raspberry-pi.md").read_text(encoding="utf-8")
    for text in (capsys.readouterr().out, manual):
        assert "sudo journalctl _SYSTEMD_USER_UNIT=barkeep.service" in text


def test_the_service_finds_what_the_shell_that_installed_it_found(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"):
        monkeypatch.setenv(name, '/mnt/"Zoë" 100%')
    monkeypatch.setenv("BARKEEP_HOME", "bar")
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    lines = service.unit().splitlines()
    for name in ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        assert rf'Environment="{name}=/mnt/\"Zoë\" 100%%"' in lines
    assert f'Environment="BARKEEP_HOME={tmp_path}/bar"' in lines
    assert 'Environment="LC_ALL=es_MX.UTF-8"' in lines
    assert "XDG_RUNTIME_DIR" not in service.unit(), "that one is the login's own"
