"""Both pages, in a real browser."""

import json
import socket

import pytest
from playwright.sync_api import expect

from audio_fixtures.browser import PHONE
from audio_fixtures.hosted import hosted
from audio_fixtures.running import running
from audio_fixtures.screenshots import caught_up, moments
from engine.intents import Call
from engine.moves import MakeRule
from engine.prompts import Prompt, PromptKind, Prompts
from grammars.catalogue import CATALOGUE
from host.cli.choices import parse_deck
from tests.table import cards, up

HOL = "higher-or-lower"
MARKUP = '<img src=x onerror="alert(1)">'
SIZES = [(1280, 720), (3840, 2160), (1024, 768), (768, 1024)]
# Whatever is cut off, or lies outside the window.
MISFITS = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const isOutside = ({ left, top, right, bottom }) =>
        left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    const boxes = "html, footer, #telling, #remembered";
    const things = "header *, #board > *, #clock, .seats li, #joining *";
    return [
        ...all(boxes).filter((it) => it.scrollHeight > it.clientHeight + 2),
        ...all(`${boxes}, .seats`).filter((it) => it.scrollWidth > it.clientWidth + 2),
        ...all(things).filter((it) => isOutside(it.getBoundingClientRect())),
    ].map((it) => it.id || it.className || it.tagName);
}"""


def misfits(page):
    found = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("dispatchEvent(new Event('resize'))")
        found += [(width, it) for it in page.evaluate(MISFITS)]
    return found


def fits_a_phone(page):
    return page.evaluate("document.documentElement.scrollWidth") == PHONE[0]


def test_a_whole_game_is_played_from_phones_at_the_real_process(browser, home):
    flags = "play ride-the-bus --players Ana,Ben --seed 3 --text --web-lan --web-port 0"
    with running(f"{flags} --web-address 127.0.0.1", home) as barkeep:
        web = barkeep.until("web")
        table = browser.open(web["url"])
        phones = {name: browser.seat(web["join_url"], name) for name in ("Ana", "Ben")}
        for _ in range(3):  # the first, and one for each seat that was taken
            prompt = barkeep.until("prompt")
        while not barkeep.named("game_over"):
            phone = phones[prompt["player"] or "Ana"]
            phone.get_by_role("button", name=prompt["moves"][0].capitalize(), exact=True).tap()
            prompt = barkeep.until("prompt")
        expect(table.locator("#question")).to_contain_text("Another")
        assert len(barkeep.named("heard")) == len(barkeep.named("prompt")) - 3


def test_a_double_tap_and_a_shout_all_together_are_one_move(browser):
    with hosted(HOL, "Ana,Ben", top=parse_deck("5H 9S 2D")) as host:
        phone = browser.seat(host.join_url, "Ben")
        with phone.expect_response("**/move"):
            phone.get_by_role("button", name="Higher").dblclick()
        host.make(Call.HIGHER, at=-0.2, until=0.3)
        expect(phone.locator("#question")).to_contain_text("Ana")
        assert (cards(host.events), up(host)) == (["5H", "9S"], "Ana")


def test_a_tap_that_a_shout_beats_to_the_host_is_told_so(browser):
    with hosted("party-mix", "Ana,Ben") as host:
        phone = browser.seat(host.join_url, "Ben")
        phone.route("**/move", lambda on_its_way: (host.say("next"), on_its_way.continue_()))
        phone.get_by_role("button", name="Next").tap()
        expect(phone.locator("#notice")).to_have_text("The game has moved on.")
        assert host.night.game.number == 1


def test_a_phone_has_its_seat_back_after_a_reload_a_sleep_and_a_restart(browser, home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        web = f"--text --web-lan --web-address 127.0.0.1 --web-port {free.getsockname()[1]}"
    with running(f"play {HOL} --players Ana,Ben,Cy {web}", home) as barkeep:
        phone = browser.seat(barkeep.until("web")["join_url"], "Cy")
        phone.reload()
        expect(phone.locator("#name")).to_have_text("Cy")
        with phone.expect_request("**/events*"):
            phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.locator("#unlinked")).to_be_visible()
    with running(f"play --resume {web}", home) as barkeep:
        barkeep.type("higher")
        phone.get_by_role("button", name="Lower").tap()
        assert barkeep.until("heard", intent="lower")
        expect(phone.locator("#unlinked")).to_be_hidden()


def test_a_private_opt_out_appears_on_that_phone_and_nowhere_else(browser):
    with hosted(HOL, "Ana,Ben,Cy", top=parse_deck("5H 8S")) as host:
        table = browser.open(host.url)
        ana, cy = (browser.seat(host.join_url, name) for name in ("Ana", "Cy"))
        ana.get_by_text("Just for you").tap()
        ana.get_by_role("switch", name="No alcohol").tap()
        expect(ana.get_by_role("switch", name="No alcohol")).to_be_checked()
        host.say("higher")
        expect(ana.locator("#due")).to_have_text("No alcohol. Have your own: a shot")
        expect(cy.locator("#due")).to_have_text("Called for you: a shot")
        caught_up(table, host)
        elsewhere = [table.inner_text("body"), cy.inner_text("body"), *host.transcript[1:]]
        assert "alcohol" not in json.dumps(elsewhere).lower()

        ana.get_by_role("switch", name="No alcohol").tap()
        ana.get_by_role("button", name="Yes, take it back").tap()
        expect(ana.get_by_role("switch", name="No alcohol")).not_to_be_checked()


def test_a_phone_joins_by_the_spoken_code_and_takes_a_held_seat_on_a_yes(browser):
    with hosted(HOL, "Ana,Ben") as host:
        first = browser.seat(host.join_url, "Ben")
        host.say("what's the phone code")
        second = browser.open(host.join_url.partition("join/")[0], PHONE)
        second.get_by_label("Type the code").fill(host.site.code.digits)
        second.get_by_role("button", name="Join").tap()
        second.get_by_role("button", name="Ben on a phone").tap()
        expect(second.locator("#waiting")).to_be_visible()
        host.say("yes")
        expect(second.get_by_role("button", name="Higher")).to_be_visible()
        expect(first.locator("#lobby")).to_be_visible()


def test_names_rules_and_prompts_stay_text_and_the_fullest_table_fits(browser):
    names = ",".join([MARKUP, *(f"{'W' * 37} {seat:02}" for seat in range(18))])
    dare = Prompt(f"{MARKUP} {'and then some more words ' * 10}", PromptKind.DARE, pack="own")
    with hosted("party-mix", names, prompts=Prompts((dare,)), hurried=False) as host:
        table, phone = browser.open(host.url), browser.open(host.join_url, PHONE)
        phone.get_by_label("Or add your name").fill("</script><b>Zoë")
        assert fits_a_phone(phone)
        phone.get_by_role("button", name="Join").tap()
        expect(phone.locator("#name")).to_have_text("</script><b>Zoë")
        for number in range(5):
            host.make(MakeRule(f"{MARKUP} {number} {'word ' * 17}".strip()))
        host.say("next")
        for page in (table, phone):
            expect(page.locator("#cue")).to_contain_text(MARKUP)
            expect(page.locator("#clock")).to_have_text("30")
            assert page.locator("img:not(#code), b:has-text('Zoë')").count() == 0
        expect(table.locator("#rules li").first).to_contain_text(MARKUP)
        assert (misfits(table), fits_a_phone(phone)) == ([], True)


def test_each_game_fits_every_screen_in_the_tables_language(browser):
    table, phone = browser.open("about:blank"), browser.open("about:blank", PHONE)
    for game in CATALOGUE.names:
        players = "Ana,Ben" if game == "spit" else "Ana,Ben,Cy,Diego,Emma"
        with hosted(game, players, "es", real_cards=False) as host:
            table.goto(host.url)
            phone.goto(host.join_url)
            phone.get_by_role("button", name="Ana").tap()
            for _ in moments(host, game):
                caught_up(table, host)
                caught_up(phone, host)
                assert (game, misfits(table), fits_a_phone(phone)) == (game, [], True)
            expect(table.locator("#status")).to_have_text("Sin micrófono")


@pytest.mark.parametrize(("motion", "turns_over"), [("no-preference", True), ("reduce", False)])
def test_a_card_turns_over_unless_motion_is_reduced_and_help_covers_all(
    browser, motion, turns_over
):
    with hosted(HOL, "Ana,Ben", top=parse_deck("QH")) as host:
        table = browser.open(host.url, reduced_motion=motion)
        card = table.get_by_role("img", name="Q of hearts").locator(".turning")
        assert card.evaluate("it => getComputedStyle(it).animationName != 'none'") == turns_over
        host.say("call an ambulance")
        expect(table.get_by_role("alert")).to_contain_text("CPR")
