"""The real command in a real pseudo-terminal, read through a terminal emulator."""

import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import pexpect
import pyte
import pytest

from tests.support.command import SPINSHEET, as_json
from tests.support.sets import read, write_set

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminal")
# Its second spin stops at the first of two wedges, and the next two at the second.
SEED = "7"


class Terminal:
    def __init__(self, *words, size=(24, 80), **more):
        environment = {
            k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")
        }
        environment |= {"TERM": "xterm-256color", "PYTHONUTF8": "1", **more}
        self.child = pexpect.spawn(
            SPINSHEET[0], [*SPINSHEET[1:], *words], env=environment, dimensions=size, timeout=120
        )
        self._screen, self.sent = pyte.Screen(*size[::-1]), b""
        self._stream = pyte.ByteStream(self._screen)

    @property
    def screen(self):
        return "\n".join(self._screen.display)

    def _read(self):
        with suppress(pexpect.TIMEOUT):
            data = self.child.read_nonblocking(65536, timeout=0.05)
            self.sent += data
            self._stream.feed(data)

    def type(self, keys, until):
        self.child.send(keys)
        deadline = time.monotonic() + 120
        while until not in self.screen:
            assert time.monotonic() < deadline, self.screen
            self._read()

    def status(self):
        self.child.expect(pexpect.EOF)
        self.sent += self.child.before
        self.child.close()
        return self.child.exitstatus


def test_a_game_with_a_time_out_a_token_an_undo_a_kill_and_a_resume():
    rules = "{wheels: [[100, 200], [free-spin, 300]], seconds: {letter: 2, solve: 600}}"
    write_set(["Tree: Oak", "Fruit: Banana"], rules=rules)
    first = Terminal("play", "--player", "Ann", "--seed", SEED, "--save", "game.yaml")
    first.type("", until="spin to see who starts")
    first.type(" ", until="Ann to play")
    first.type("\roak\r", until="The round is over")
    first.type(" ", until="Round 2 of 2")
    first.type(" ", until="gets a token")
    first.type("", until="Ann to play")
    first.type(" ", until="out of time")
    first.type("", until="hand in a Free Spin token")
    first.child.kill(signal.SIGKILL)
    first.status()
    assert as_json("replay", "game.yaml")["games"][0]["awaiting"] == "token"

    second = Terminal("play", "--resume", "game.yaml", "--no-clock")
    second.type("", until="hand in a Free Spin token")
    second.type("p", until="keeps the token")
    second.type("u", until="Took back: pass")
    second.type("", until="hand in a Free Spin token")
    second.type("t", until="spin again")
    second.type(" ", until="call a consonant")
    second.type("n", until="Ann to play")
    assert b"BANANA" not in first.sent + second.sent
    assert "│ B │" not in second.screen
    second.type("\rbanana\r", until="The round is over")
    second.type(" ", until="The winner is Ann")
    second.child.send("q")
    assert second.status() == 0
    assert "- timeout\n  - token\n" in read("game.yaml")
    assert as_json("replay", "game.yaml")["games"][0]["players"][0]["bank"] == 1100


@pytest.mark.parametrize("how", ["ctrl-c", "kill"])
def test_the_terminal_is_left_clean(how):
    terminal = Terminal("play", str(write_set()))
    terminal.type("", until="spin to see who starts")
    terminal.child.send("\x03") if how == "ctrl-c" else terminal.child.kill(signal.SIGTERM)
    assert terminal.status() == 130
    for on, off in ((b"\x1b[?1049h", b"\x1b[?1049l"), (b"\x1b[?25l", b"\x1b[?25h")):
        assert terminal.sent.rindex(off) > terminal.sent.rindex(on)
    assert b"Traceback" not in terminal.sent


def test_the_plain_game_has_a_clock_when_asked():
    write_set(rules="{wheel: [100, 200], seconds: {letter: 1, solve: 600}}")
    terminal = Terminal("play", "--plain", "--clock", "--player", "Ann")
    terminal.type("spin\nspin\n", until="Ann is out of time")
    terminal.child.send("quit\n")
    assert terminal.status() == 0


def test_the_hosts_tiles_grow_with_the_terminal():
    write_set(["Fruit: Banana"])
    hidden = []
    for size in ((24, 80), (50, 200)):
        terminal = Terminal("host", size=size)
        terminal.type("n\n", until="in windows 16, 18")
        hidden.append(terminal.screen.count("▒"))
        terminal.child.send("quit\n")
        assert terminal.status() == 0
    assert hidden[1] > 4 * hidden[0] > 0


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_colour_on_a_narrow_terminal(no_colour):
    terminal = Terminal(
        "show", "--text", "Extraordinary", "--board", "tv", size=(24, 60), NO_COLOR=no_colour
    )
    assert terminal.status() == 0
    assert (b"\x1b[" in terminal.sent) == (not no_colour)
    assert not no_colour or max(map(len, terminal.sent.decode().splitlines())) <= 60


def test_the_host_can_edit_a_line_and_the_last_answer_leaves_the_screen():
    write_set(["Fruit: Banana", "Tree: Oak"])
    terminal = Terminal("host")
    terminal.type("", until="Puzzle 1")
    terminal.type("bananx\n", until="Wrong.")
    terminal.type("\x1b[A\x7fa\n", until="Right! BANANA")
    terminal.type("\n", until="Puzzle 2")
    assert "BANANA" not in terminal.screen
    terminal.child.send("quit\n")
    assert terminal.status() == 0


def test_with_no_set_a_ready_made_one_is_offered():
    terminal = Terminal("play", "--plain")
    terminal.type("", until="Play the ready-made family set instead?")
    terminal.type("\r", until="spin to see who starts")
    terminal.type("quit\r", until="--seed")
    assert terminal.status() == 0


def test_the_full_screen_refuses_thirteen_players_and_says_what_to_use():
    write_set()
    terminal = Terminal("play", *["--bot", "easy"] * 13, "--save", "game.yaml")
    assert terminal.status() == 1
    assert b"--plain" in terminal.sent
    assert not Path("game.yaml").exists()
