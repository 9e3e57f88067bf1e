"""What the pages cost a live host, beside the same host with none.

python -m benchmarks.pages

Twenty phones and the table page are connected, as plain HTTP clients in this process. One clear
call is said into the virtual sound card again and again, and then moves are tapped.
The host with no pages is typed the same moves, since what it has said takes memory too.
"""

import argparse
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing

import psutil

from audio_fixtures import FOLDER
from audio_fixtures.pages import ON_LOOPBACK, Page
from audio_fixtures.running import Running
from benchmarks.corpus import load
from benchmarks.report import print_table, spread
from benchmarks.taps import reply_times, table

PLAYERS = [f"Player{letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
GAME = f"play kings-cup --players {','.join(PLAYERS)} --deck 3H,3S --second-opinion on"
CALL = FOLDER / "clips/commands_en/same-color.draw.piper-john.opus"
CALLS, MOVES = 20, 20


def _connected(barkeep: Running, stack: ExitStack) -> dict[str | None, Page]:
    """Each phone under its player's name, and the table page under None."""
    web = barkeep.named("web")[0]
    pages: dict[str | None, Page] = {None: Page(web["url"])}
    pages[None].watch()
    for number, name in enumerate(PLAYERS, 2):
        pages[name] = stack.enter_context(closing(Page(web["join_url"], f"127.0.0.{number}")))
        pages[name].sit(name)
    return pages


def _tap_times(barkeep: Running, pages: dict[str | None, Page]) -> Iterator[float]:
    """From the moment that a phone sends a move until the last page has it."""
    for _ in range(MOVES):
        barkeep.type("undo")
        barkeep.until("heard", intent="undo")
        up = barkeep.until("prompt")["player"]
        time.sleep(0.3)
        began = time.monotonic()
        if pages:
            assert not pages[up].tap("draw")
            yield max(_arrival(page, began) for page in pages.values()) - began
        else:
            barkeep.type("draw")


def _arrival(page: Page, since: float) -> float:
    return float(page.until(lambda view: view["came"] > since)["came"])


def _measured(*, with_pages: bool) -> list[object]:
    with ExitStack() as stack:
        card, barkeep = stack.enter_context(table(f"{GAME} {ON_LOOPBACK * with_pages}"))
        barkeep.until("prompt")
        pages = _connected(barkeep, stack) if with_pages else {}
        replies = reply_times(card, barkeep, [load(CALL)] * CALLS)
        taps = list(_tap_times(barkeep, pages))
        megabytes = psutil.Process(barkeep.process.pid).memory_info().rss / 1e6
    return [len(pages), spread(replies), spread(taps) if taps else "", f"{megabytes:.0f} MB"]


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    print_table(
        ["Pages", "End of a call to first sound", "A tap to the last page", "Memory"],
        [_measured(with_pages=False), _measured(with_pages=True)],
    )


if __name__ == "__main__":
    main()
