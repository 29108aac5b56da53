"""The server from outside: who is let in, its limits, its ports, and its end."""

import http.client
import json
import os
import signal
import socket
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from authoring.web.connections import MAX_CONNECTIONS
from authoring.web.joining import WRONG_CODES_IN_ALL, WRONG_CODES_PER_DEVICE, CodeChecker
from tests.support.command import run, run_apart
from tests.support.server import Served, socket_of, state_in


def stand_in(home, *words):
    command = [sys.executable, Path(__file__).parent / "stand_in/main.py", home / "static"]
    words = ("edit", "--no-open", "--address", "127.0.0.1", *words)
    return Served(*words, state=home / "state", command=command, folder=home)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with stand_in(tmp_path_factory.mktemp("home"), "--port", 0) as served:
        yield served


def get(address, path=None, **headers):
    parts = urlsplit(address)
    with closing(http.client.HTTPConnection(parts.hostname, parts.port, timeout=60)) as client:
        client.request("GET", path or parts.path, headers=headers)
        response = client.getresponse()
        return response.status, response.headers, response.read()


class Line:
    def __init__(self, socket):
        self.socket = socket
        self.hello = self.next("welcome")

    def next(self, *kinds):
        while (envelope := json.loads(self.socket.recv(60)))["kind"] not in kinds:
            pass
        return envelope

    def ask(self, **message):
        self.socket.send(json.dumps({"message": message, "ask": 1}))
        return self.next("reply", "failure")


@contextmanager
def line_to(address, **options):
    with connect(socket_of(address), proxy=None, max_size=None, **options) as socket:
        yield Line(socket)


def refused(address, **options):
    try:
        with line_to(address, **options):
            return False
    except InvalidStatus as error:
        return error.response.status_code == 403


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def phones(server):
    with line_to(server.address) as line:
        line.ask(phones=True)
        return line.ask(invite=True)["value"]


def test_nothing_is_given_without_the_token(server):
    assert urlsplit(server.address).hostname == "127.0.0.1"
    assert get(server.address)[0] == get(server.address + "common/link.js")[0] == 200
    assert get(server.address[:-1])[1]["Location"] == urlsplit(server.address).path
    for path in ("/", "/common/link.js", f"/{'0' * 24}/", "/%C3%A6/", "//", "/socket"):
        assert get(server.address, path)[0] == 403, path
    assert refused(urljoin(server.address, f"/{'0' * 24}/"))


def test_other_sites_are_refused_even_with_the_token(server):
    own = f"127.0.0.1:{server.port}"
    assert get(server.address, Host=f"localhost:{server.port}")[0] == 200
    assert get(server.address, Host=f"other.example:{server.port}")[0] == 403
    assert not refused(server.address, origin=f"http://{own}")
    for origin in ("http://other.example", "null", "http://127.0.0.1:1", f"http://{own}.example"):
        assert get(server.address, Origin=origin)[0] == 403
        assert refused(server.address, origin=origin)


def test_only_the_pages_files_are_served_each_with_its_type(server):
    for name, kind in {
        "": "text/html",
        "editor/editor.js": "text/javascript",
        "common/fonts.css": "text/css",
        "common/icon.svg": "image/svg+xml",
        "fonts/NotoSans-Bold.ttf": "font/ttf",
    }.items():
        status, headers, _ = get(server.address + name)
        assert (status, headers.get_content_type()) == (200, kind)
        assert "default-src 'none'" in headers["Content-Security-Policy"]
        assert "unsafe" not in headers["Content-Security-Policy"]
    for name in (
        *("common/../editor/editor.js", "common/%2e%2e/editor/editor.js", "common/..%5Cx.js"),
        *("fonts/OFL.txt", "puzzles.yaml", "common/", "common/%00.js", f"common/{'a' * 999}.js"),
    ):
        assert get(server.address + name)[0] == 404, name


def test_nonsense_is_answered_and_the_line_stays_open(server):
    nonsense = ["", "[]", "{}", '{"message":1}', '{"message":{"echo":NaN}}', "[" * 100_000]
    nonsense += ['{"message":{"echo":1e999}}', '{"message":{"$bytes":7}}']
    with line_to(server.address) as line:
        for text in nonsense:
            line.socket.send(text)
            assert line.next("failure", "reply") == {"kind": "failure", "ask": None}
        assert line.ask(echo="half \ud83d, whole 🎡")["value"] == "half \ufffd, whole 🎡"


def test_an_alarm_rings_with_no_message(server):
    with line_to(server.address) as line:
        line.ask(alarm=0.05)
        assert line.next("view")["changed"] == {"rung": 1}


def test_phones_get_the_game_alone(server, phones):
    assert phones["editor"] is None
    assert urlsplit(phones["player"]).port != server.port
    assert urlsplit(phones["player"]).path != urlsplit(phones["host"]).path
    editor = urljoin(phones["host"], urlsplit(server.address).path)
    assert get(editor)[0] == 403 and refused(editor)
    assert get(phones["player"] + "show/player.js")[0] == 200
    assert get(phones["host"] + "editor/editor.js")[0] == 404
    for role in ("host", "player"):
        with line_to(phones[role]) as line:
            assert (line.hello["guest"], line.hello["paths"]) == (True, {})
            assert line.next("view")["changed"]["who"]["role"] == role


def test_this_computers_tokens_open_nothing_on_the_phones_port(server, phones):
    with line_to(server.address) as editor:
        paths = editor.hello["paths"]
    assert set(paths) == {"editor", "host", "board", "screen"}
    for path in paths.values():
        assert get(phones["player"], path)[0] == 403
        assert refused(urljoin(phones["player"], path))
    assert refused(urljoin(server.address, urlsplit(phones["host"]).path))


def test_the_hosts_phone_has_an_address_only_on_request_and_a_new_one_ends_the_old(tmp_path):
    with stand_in(tmp_path, "--port", 0) as server, line_to(server.address) as editor:
        addresses = editor.ask(phones=True)["value"]
        assert [role for role in addresses if addresses[role]] == ["player"]
        first = editor.ask(invite=True)["value"]["host"]
        with line_to(first) as phone:
            second = editor.ask(invite=True)["value"]["host"]
            with pytest.raises(ConnectionClosed):
                phone.ask(echo=1)
        assert refused(first) and not refused(second)
    with stand_in(tmp_path, "--port", 0) as server, line_to(server.address) as editor:
        after_a_restart = editor.ask(phones=True)["value"]["host"]
        assert urlsplit(after_a_restart).path == urlsplit(second).path
        editor.ask(phones=False)
        assert editor.ask(phones=True)["value"]["host"] is None


def test_requests_that_never_end_do_not_keep_the_phones_out(tmp_path):
    with stand_in(tmp_path, "--port", 0) as server, line_to(server.address) as editor:
        address = editor.ask(phones=True)["value"]["player"]
        with ExitStack() as stack:
            place = "127.0.0.1", urlsplit(address).port
            stuck = [
                stack.enter_context(socket.create_connection(place, 60))
                for _ in range(MAX_CONNECTIONS)
            ]
            for number, connection in enumerate(stuck):
                # Every other one has had an answer to its first request.
                connection.sendall(b"GET / HTTP/1.1\r\nHost: x\r\n\r\nG" if number % 2 else b"G")
            for connection in stuck:
                while connection.recv(4096):
                    pass
            assert get(address)[0] == 200
        assert editor.ask(echo=1)["value"] == 1


def test_a_typed_code_opens_the_players_page_and_wrong_ones_are_limited(tmp_path):
    with stand_in(tmp_path, "--port", 0) as server, line_to(server.address) as editor:
        player = editor.ask(phones=True)["value"]["player"]
        address, code = editor.ask(join_code=True)["value"]
        token = urlsplit(player).path
        assert player == f"http://{address}{token}"
        status, _, form = get(player, "/", **{"Accept-Language": "nb-NO"})
        assert status == 200 and "koden" in form.decode() and code not in form.decode()
        assert get(player, "/common/join.css")[0] == 200
        assert get(player, "/common/link.js")[0] == 403
        assert get(player, f"/?code={code[:3]}+{code[3:]}")[1]["Location"] == token
        assert get(player, f"/?code={code}", Host="other.example")[0] == 403
        assert get(server.address, f"/?code={code}")[0] == 403

        wrong = [get(player, f"/?code={code}{n}") for n in range(WRONG_CODES_PER_DEVICE)]
        assert {status for status, _, _ in wrong} == {403}
        assert not any(token.strip("/").encode() in body for _, _, body in wrong)
        assert get(player, f"/?code={code}")[0] == 429
        assert get(player)[0] == 200


def test_the_limit_on_wrong_codes_is_for_a_device_and_for_all_and_wears_off():
    checker = CodeChecker()
    for _ in range(WRONG_CODES_PER_DEVICE):
        checker.check("1", "123456", "joker", 0)
    assert checker.check("123456", "123456", "pupil", 1) == "right"
    for device in range(WRONG_CODES_IN_ALL):
        checker.check("1", "123456", str(device), 2)
    assert checker.check("123456", "123456", "pupil", 3) == "too_many_codes"
    assert checker.check("123456", "123456", "joker", 62) == "right"


def test_small_messages_are_sent_without_delay(server):
    with line_to(server.address) as line:
        delays_off = line.ask(no_delay=True)["value"]
    assert delays_off and all(delays_off)


def test_only_the_editor_may_send_much(server, phones):
    with line_to(server.address) as line:
        assert len(line.ask(echo="x" * 2_000_000)["value"]) == 2_000_000
        own_host = urljoin(server.address, line.hello["paths"]["host"])
    for address, size in ((phones["player"], 20_000), (own_host, 20_000), (server.address, 51e6)):
        with line_to(address) as line, pytest.raises(ConnectionClosed):
            line.ask(echo="x" * int(size))


def test_a_phone_that_floods_is_made_to_wait(phones):
    with line_to(phones["player"]) as line:
        start = time.monotonic()
        assert [line.ask(echo=n)["value"] for n in range(42)] == list(range(42))
        assert time.monotonic() - start > 0.9


def test_too_many_connections_are_turned_away_and_the_game_goes_on(phones):
    place = "127.0.0.1", urlsplit(phones["player"]).port
    with line_to(phones["player"]) as line, ExitStack() as silent:
        for _ in range(MAX_CONNECTIONS - 1):
            silent.enter_context(socket.create_connection(place, 60))
        with pytest.raises(ConnectionError):
            get(phones["player"])
        assert line.ask(echo=1)["value"] == 1


def test_phones_are_let_in_only_while_they_are_wanted(tmp_path):
    with stand_in(tmp_path, "--port", 0) as server, line_to(server.address) as editor:
        assert set(editor.ask(phones=False)["value"].values()) == {None}
        address = editor.ask(phones=True)["value"]["player"]
        with line_to(address) as phone:
            editor.ask(phones=False)
            with pytest.raises(ConnectionClosed):
                phone.next("never")
        assert not listens(urlsplit(address).port)


def test_a_bug_is_logged_and_tells_the_page_nothing(tmp_path):
    server = stand_in(tmp_path, "--port", 0)
    try:
        with line_to(server.address) as line:
            assert line.ask(unknown=1) == {"kind": "failure", "ask": 1}
            assert line.ask(echo=2)["value"] == 2
    finally:
        assert "LookupError: THE ANSWER" in server.stop()


def test_a_restart_has_the_same_address_and_a_second_server_another(tmp_path):
    with stand_in(tmp_path) as first:
        with stand_in(tmp_path) as second:
            assert second.port != first.port
        words = ("edit", "--no-open", "--port", first.port)
        busy = run_apart(*words, **state_in(tmp_path / "state"))
        assert busy.status == 1
        assert "cannot-listen" in busy.err and "in use" in busy.err and "--port" in busy.err
    with stand_in(tmp_path) as again:
        assert again.address == first.address
    if os.name == "posix":
        assert (tmp_path / "state/spinsheet").stat().st_mode & 0o077 == 0


def test_ctrl_c_stops_it_in_the_middle_of_work_and_quietly(tmp_path):
    with stand_in(tmp_path, "--port", 0) as server, line_to(server.address) as line:
        player = line.ask(phones=True)["value"]["player"]
        line.ask(work=True)
        with line_to(player):
            # Windows cannot signal one child, and a test run may be ignoring SIGINT.
            line.socket.send(json.dumps({"message": {"signal": signal.SIGTERM}}))
            assert server.process.wait(30) == 130
        assert server.errors.splitlines()[1:] == []


@pytest.mark.parametrize("address", ["0.0.0.0", "my-laptop", "::", "::1", "fe80::1", ""])
def test_an_address_must_be_one_address(address):
    result = run("edit", "--no-open", "--address", address)
    assert result.status == 2 and "192.168" in result.err
