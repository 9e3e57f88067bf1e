"""The server, over real HTTP."""

import json
import re
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest

from audio_fixtures import FOLDER
from audio_fixtures.hosted import SECRET, hosted
from audio_fixtures.pages import ON_LOOPBACK, Page
from audio_fixtures.running import running
from engine.night.phone_rights import Refusal
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.schema import load
from host.cli.choices import parse_deck
from host.web import guard, keys, routes, server
from host.web.network import ranked
from host.web.words import page_words
from tests.table import dealt, up

GAME = "play higher-or-lower --players Ana,Ben,Cy --deck 5H,9S,2D --text"


@pytest.fixture
def table():
    with hosted("higher-or-lower", "Ana,Ben,Cy", top=parse_deck("5H 9S 2D")) as host:
        yield host, Page(host.url), Page(host.join_url)


def test_with_no_flag_the_server_is_not_even_imported():
    watch = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    command = [sys.executable, "-c", f"{watch}; from host.cli import main; main()", *GAME.split()]
    done = subprocess.run(command, input=b"higher", capture_output=True, cwd=FOLDER.parent)
    assert b"host.loop" in done.stderr
    assert not re.search(rb"host\.web|starlette|uvicorn|segno", done.stderr)


def test_the_web_event_comes_before_the_first_prompt_and_each_night_has_its_own_key(barkeep):
    first, second = (barkeep(f"{GAME} --json --web --web-port 0").events() for _ in "12")
    assert (first[0]["event"], first[0]["join_url"]) == ("web", None)
    assert re.fullmatch(r"http://127.0.0.1:\d+/table/\w{16}/", first[0]["url"])
    assert urlsplit(first[0]["url"]).path != urlsplit(second[0]["url"]).path


def test_a_port_that_is_taken_gets_one_line(barkeep, home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        (home / "settings.toml").write_text(f"web = true\nweb_port = {port}")
        assert barkeep(GAME).is_refusal(f"Port {port} is taken", "--web-port")
        assert barkeep(f"{GAME} --no-web").status == 0


def test_the_key_and_the_seat_outlast_a_kill_and_no_token_is_stored(home):
    with running(f"{GAME} {ON_LOOPBACK}", home) as barkeep:
        before = barkeep.until("web")
        (ben := Page(before["join_url"])).sit("Ben")
        assert ben.tap("no_alcohol") is None
    with running(f"play --resume --text {ON_LOOPBACK}", home) as barkeep:
        after = barkeep.until("web")
        (again := Page(after["join_url"])).token = ben.token
        again.watch()
        assert (again.until()["seat"]["no_alcohol"], again.tap("higher")) == (True, None)
        assert barkeep.until("card")["rank"] == "9"
    assert urlsplit(before["url"]).path == urlsplit(after["url"]).path
    assert ben.token.encode() not in (home / "nights/night-0001.sqlite").read_bytes()


@pytest.mark.parametrize("path", ["", "events", "words.js", "base.css", "code.svg", "move", "seat"])
def test_without_the_key_there_is_nothing(table, path):
    _, page, phone = table
    body = b'{"name": "Ana"}' if path in ("move", "seat") else None
    keys_ = {kind: keys.key_to(kind, SECRET) for kind in ("table", "join")}
    tries = [f"/table/{keys_['join']}/", f"/join/{keys_['table']}/", "/join/%C3%A9/", "/"]
    for start in tries:
        status, text, _ = page.request(start + path, body)
        assert (status in (404, 405), len(text) < 20) == (True, True), start
    assert page.request()[0] == phone.request()[0] == 200


def test_the_table_page_can_make_no_move_and_without_the_lan_no_phone_joins():
    with hosted("spit", "Ana,Ben", lan=False) as host:
        page, join_url = Page(host.url), host.join_url
        assert [page.request(path, b"{}")[0] for path in ("move", "seat")] == [405, 405]
        assert (join_url, page.request(f"/join/{keys.key_to('join', SECRET)}/")[0]) == (None, 404)


def test_another_seats_token_makes_no_move_and_sees_nothing_of_this_seat(table):
    run, _, ana = table
    ben = Page(run.join_url)
    prompt = ben.sit("Ben")["seat"]["prompt"]
    ben.tap("no_alcohol")
    seen = ana.sit("Ana")
    assert ana.send(prompt=prompt, taps=["higher"], name="Ben", seat="Ben") == "too_late"
    assert ana.send(prompt=seen["seat"]["prompt"], line="higher") == "not_yours"
    assert (up(run), '"no_alcohol": true' in json.dumps(seen)) == ("Ben", False)
    assert ben.token not in json.dumps(seen)


def test_no_hidden_card_leaves_the_host():
    with hosted("stacks", "Ana,Ben,Cy", top=parse_deck("QD")) as host:
        (page := Page(host.url)).watch()
        sent = json.dumps([page.until(), Page(host.join_url).sit("Ana")])
        assert ('"suit": "' in sent, SECRET in sent) == (False, False)


def test_a_private_change_sends_no_other_page_anything(table):
    run, page, ana = table
    ana.sit("Ana")
    page.watch()
    page.until()
    ana.tap("no_alcohol")
    ana.until(lambda view: view["seat"]["no_alcohol"])
    run.say("higher")
    assert page.until()["table"]["up"] == "Cy"


@pytest.mark.parametrize(
    "headers",
    [{"Host": "barkeep.example"}, {"Origin": "http://barkeep.example"}, {"Origin": "null"}],
)
def test_a_foreign_host_or_origin_is_refused(table, headers):
    run, page, phone = table
    assert (
        page.request("", None, headers)[0]
        == phone.request("seat", b'{"name": "Ana"}', headers)[0]
        == 403
    )
    assert not run.night.phones.seats


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"x" * (guard.LARGEST_BODY_BYTES + 1), 413),
        *((body, 400) for body in (b"", b"7", b"[" * 4000, b"\xff", b'{"name": " ", "taps": "x"}')),
        (json.dumps({"name": "x" * 41, "line": "x" * 501}).encode(), 400),
        (b'{"name": ["Ana"], "taps": [[]]}', 400),
    ],
    ids=lambda it: str(it)[:12],
)
def test_a_body_that_is_too_large_or_malformed_is_refused(table, body, status):
    assert [table[2].request(path, body)[0] for path in ("seat", "move")] == [status] * 2


def test_a_body_of_no_stated_length_or_a_vast_one_is_refused_before_it_is_sent(table):
    stated = ({"Transfer-Encoding": "chunked"}, {"Content-Length": "999999999"})
    assert [table[2].request("move", b"", headers)[0] for headers in stated] == [411, 413]


def test_a_flood_is_turned_away_while_play_goes_on(table, monkeypatch):
    monkeypatch.setattr(guard, "REQUESTS_A_SECOND", 0)
    run, page, phone = table
    page.watch()
    statuses = [
        phone.request("move", b'{"line": "higher"}')[0] for _ in range(guard.BURST_REQUESTS + 5)
    ]
    assert statuses == [200] * (guard.BURST_REQUESTS - 1) + [429] * 6
    run.say("higher")
    assert page.until(lambda view: view["table"]["up"] == "Cy")


def test_idle_connections_are_dropped_oldest_first_and_never_shut_a_page_out(table):
    _, page, _ = table
    with ExitStack() as stack:
        idle = [
            stack.enter_context(closing(page.connection()))
            for _ in range(server.MOST_FROM_ONE_ADDRESS)
        ]
        for connection in idle:
            connection.connect()
        assert page.request()[0] == 200
        assert idle[0].sock.recv(1) == b""


def test_a_phone_that_reads_nothing_holds_up_nobody(table):
    run, page, phone = table
    with closing(phone.connection()) as dead:
        dead.connect()
        dead.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        dead.request("GET", f"{phone.url.path}events")
        page.watch()
        for line in ["score", "repeat"] * 100:
            run.say(line)
        run.say("higher")
        assert page.until(lambda view: view["table"]["up"] == "Cy")


def test_a_message_that_the_host_is_too_busy_for_is_never_played_late(table, monkeypatch):
    monkeypatch.setattr(routes, "PATIENCE_SECONDS", 0.2)
    run, _, phone = table
    with run.busy:
        assert phone.request("seat", b'{"name": "Ana"}')[0] == 503
    run.wait(0)
    assert not run.night.phones.seats


def test_every_reply_forbids_anything_from_outside_and_no_file_names_any(table):
    for path in ("", "table.js", "/nothing"):
        assert table[1].request(path)[2]["content-security-policy"].startswith("default-src 'none'")
    files = "".join(path.read_text("utf-8") for path in routes._STATIC.iterdir())
    assert set(re.findall(r"https?://[\w.]+", files)) == {"http://www.w3.org"}  # SVG's name
    assert not re.search("innerHTML|insertAdjacentHTML|randomUUID|wakeLock|getUserMedia", files)


def spoken_code(run):
    run.say("what's the phone code")
    assert "1 2 7 dot, 0 dot, 0 dot, 1 colon," in run.transcript[-1]
    return "".join(re.search(r"code is ([\d ]+)", run.transcript[-1])[1].split())


def test_a_spoken_code_buys_the_key(table):
    run, page, phone = table
    form = f"code={spoken_code(run)}".encode()
    assert "Ana" not in page.request("/")[1]
    assert [page.request("/", form)[2]["location"] for _ in "12"] == [phone.url.path] * 2


def test_a_code_is_good_for_five_tries_and_two_minutes(table):
    run, page, _ = table
    form = f"code={spoken_code(run)}".encode()
    assert [page.request("/", b"code=x")[0] for _ in range(6)] == [200] * 5 + [404]
    assert page.request("/", form)[0] == 404
    form = f"code={spoken_code(run)}".encode()
    run.site.code.ends_at -= 120
    assert page.request("/", form)[0] == 404


def test_with_no_flag_nobody_is_offered_a_code():
    assert "how_to_join" not in dealt("stacks").grammar.expected.intents


def test_the_address_is_the_home_networks_and_not_a_vpns_or_dockers():
    adapters = {
        "127.0.0.1": "lo",
        "172.17.0.1": "docker0",
        "10.8.0.2": "tun0",
        "169.254.3.3": "eth0",
        "192.168.56.1": "VirtualBox Host-Only",
        "192.168.1.20": "wlan0",
        "10.0.0.7": "eth1",
    }
    assert ranked(adapters, "10.8.0.2")[:3] == ["192.168.1.20", "10.0.0.7", "10.8.0.2"]
    assert (ranked(adapters, "10.0.0.7")[0], len(ranked(adapters, None))) == ("10.0.0.7", 5)


@pytest.mark.parametrize("code", CATALOGUE.languages)
def test_each_language_has_all_of_the_pages_words_with_the_same_slots(code):
    def slots(words):
        return {key: sorted(re.findall(r"\{\w+\}", text)) for key, text in words.items()}

    own = load(load_language(code).folder / "pages.yaml", dict[str, str])
    assert slots(own) == slots(page_words("en"))
    assert {f"refused_{refusal}" for refusal in Refusal} <= own.keys()
