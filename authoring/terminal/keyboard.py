"""Reads lines from standard input, with a time limit if the game has a clock."""

import codecs
import queue
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

from authoring.terminal.output import is_terminal, moves_cursor

_CONCEAL, _REVEAL, _ERASE_LAST_LINE = "\x1b[8m", "\x1b[28m", "\x1b[A\x1b[2K"


class OutOfTime(Exception):
    """Raised when the deadline comes before the line."""


def read_line(prompt: str) -> str | None:
    """Read a line, or return None at the end of the input."""
    if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
        show_prompt(prompt)
        return sys.stdin.readline() or None
    # Loading it gives `input` its arrow keys. Windows' console has its own.
    with suppress(ImportError):
        import_module("readline")
    try:
        return input(prompt)
    except EOFError:
        return None


@contextmanager
def typing_hidden() -> Iterator[None]:
    """Make the line that is typed in this block invisible, and erase it afterwards."""
    if not (is_terminal(sys.stdin) and moves_cursor()):
        yield
        return
    sys.stdout.write(_CONCEAL)
    try:
        yield
    finally:
        sys.stdout.write(_REVEAL + _ERASE_LAST_LINE)


def typed_so_far() -> str:
    """Return the unfinished line, to show again after the screen has been redrawn."""
    readline = sys.modules.get("readline")
    line: str = readline.get_line_buffer() if readline else ""
    return "" if line.endswith("\n") else line


def show_prompt(prompt: str) -> None:
    """Print a prompt if a person is typing, and flush the output."""
    sys.stdout.write(prompt if is_terminal(sys.stdin) else "")
    sys.stdout.flush()


class TimedKeyboard:
    """Reads lines with a deadline. It uses a thread, since Windows has no other way."""

    def __init__(self) -> None:
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        """Put each line of input in the queue, and then None."""
        # Past the buffered reader, whose lock a waiting thread would still hold at exit.
        raw, pending = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer), ""
        decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("replace")
        while chunk := raw.read(4096):
            *lines, pending = (pending + decoder.decode(chunk)).split("\n")
            for line in lines:
                self._lines.put(line)
        if pending:
            self._lines.put(pending)
        self._lines.put(None)

    def read_line(self, prompt: str, deadline: float | None) -> str | None:
        """Read a line, with a countdown. Raises OutOfTime at the monotonic `deadline`."""
        shown = None
        while True:
            left = None if deadline is None else deadline - time.monotonic()
            if left is not None and left <= 0:
                raise OutOfTime
            now = prompt if left is None else f"[{int(left) + 1:>2} s] {prompt}"
            if shown is None:
                show_prompt(now)
            elif now != shown and sys.platform != "win32" and moves_cursor():
                # Rewrite the countdown, and put the cursor back behind what has been typed.
                # Not on Windows, whose console loses its place if written to while it reads a line.
                show_prompt(f"\x1b7\r{now}\x1b8")
            shown = now
            try:
                return self._lines.get(timeout=0.1)
            except queue.Empty:
                continue
