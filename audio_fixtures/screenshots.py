"""Photograph both pages in every game and language, to be looked at.

python -m audio_fixtures.screenshots FOLDER [--size 1280x720] [GAME...]
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from audio_fixtures.browser import Browser
from audio_fixtures.hosted import Hosted, hosted
from audio_fixtures.players import sensible_move
from grammars.catalogue import CATALOGUE

PLAYERS = ("Ana", "Ben", "Cy", "Diego", "Emma")
MOVES = {"ride-the-bus": (7, 17, 12), "party-mix": (1, 4), "kings-cup": (30,), "stacks": (12, 1)}


def moments(run: Hosted, game: str) -> Iterator[None]:
    """Play on to each moment of the game that has its own look."""
    for count in MOVES.get(game, (9,)):
        for _ in range(count):
            run.make(sensible_move(run))
        yield


def caught_up(page: Page, run: Hosted) -> None:
    expect(page.locator("#news")).to_have_text(run.viewer.table().news)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("games", nargs="*", default=CATALOGUE.names, metavar="GAME")
    parser.add_argument("--size", default="1280x720", help="of the table page")
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    with sync_playwright() as playwright, Browser.launched(playwright) as browser:
        for game, code in ((game, code) for game in options.games for code in CATALOGUE.languages):
            players = ",".join(PLAYERS[: CATALOGUE.game(game).most_players])
            with hosted(game, players, code, real_cards=False) as run:
                pages = {"table": browser.open(run.url, (width, height))}
                pages["seat"] = phone = browser.seat(str(run.join_url), PLAYERS[0])
                for number, _ in enumerate(moments(run, game)):
                    if (up := run.viewer.table().up) and up != phone.inner_text("#name"):
                        phone.locator("#change-seat").dispatch_event("click")
                        phone.get_by_role("button", name=up, exact=True).tap()
                        expect(phone.locator("#waiting")).to_be_visible()
                        run.say("yes")
                        expect(phone.locator("#name")).to_have_text(up)
                    for name, page in pages.items():
                        caught_up(page, run)
                        page.screenshot(path=options.folder / f"{name}-{code}-{game}-{number}.png")
                for error in browser.close_all():
                    print(game, error)


if __name__ == "__main__":
    main()
