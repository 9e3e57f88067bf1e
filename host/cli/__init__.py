"""The command line: its commands, their options and the settings."""

import gc
import os
import signal

# Starting makes a great many objects and frees none, so looking for garbage often only delays it.
OBJECTS_A_COLLECTION = 50_000


def main() -> None:
    # Before and after the command there is nothing to put away, so Ctrl-C simply ends it.
    _quit_at_once_when_told()
    gc.set_threshold(OBJECTS_A_COLLECTION)
    from host.cli.app import main

    try:
        main()
    finally:
        _quit_at_once_when_told()
        gc.freeze()  # nor is there any point in looking on the way out


def _quit_at_once_when_told() -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda number, _: os._exit(128 + number))
