"""Lines from standard input, with a time limit where there is a clock."""

import codecs
import queue
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module

from authoring.terminal.output import is_terminal, moves_cursor


class OutOfTime(Exception):
    pass


def read_line(prompt: str) -> str | None:
    """None at the end of the input."""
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


def typed_so_far() -> str:
    """The unfinished line, to show again after the screen has been redrawn."""
    readline = sys.modules.get("readline")
    line: str = readline.get_line_buffer() if readline else ""
    return "" if line.endswith("\n") else line


def show_prompt(prompt: str) -> None:
    sys.stdout.write(prompt if is_terminal(sys.stdin) else "")
    sys.stdout.flush()


class TimedKeyboard:
    """Reads on a thread, since Windows has no other way to wait for a line with a time-out."""

    def __init__(self) -> None:
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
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
        """Raises OutOfTime at the deadline, which is on the monotonic clock."""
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
