"""The command line: its commands, their options and the settings."""

import os
import signal


def main() -> None:
    # Before and after the command there is nothing to put away, so Ctrl-C simply ends it.
    _quit_at_once_when_told()
    from host.cli.app import main

    try:
        main()
    finally:
        _quit_at_once_when_told()


def _quit_at_once_when_told() -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda number, _: os._exit(128 + number))
