"""Lines from standard input, with a time limit where there is a clock."""

import os
import queue
import sys
import threading
import time


class OutOfTime(Exception):
    pass


def read_line(prompt: str) -> str | None:
    """None at the end of the input."""
    show_prompt(prompt)
    return sys.stdin.readline() or None


def show_prompt(prompt: str) -> None:
    sys.stdout.write(prompt if sys.stdin.isatty() else "")
    sys.stdout.flush()


class TimedKeyboard:
    """Reads on a thread, since Windows has no other way to wait for a line with a time-out."""

    def __init__(self) -> None:
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        # Past the buffered reader, whose lock a waiting thread would still hold at exit.
        raw, pending = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer), b""
        while chunk := raw.read(4096):
            *lines, pending = (pending + chunk).split(b"\n")
            for line in lines:
                self._lines.put(line.decode(sys.stdin.encoding, "replace"))
        if pending:
            self._lines.put(pending.decode(sys.stdin.encoding, "replace"))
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
            elif now != shown and _moves_the_cursor():
                # Rewrite the countdown, and put the cursor back behind what has been typed.
                show_prompt(f"\x1b7\r{now}\x1b8")
            shown = now
            try:
                return self._lines.get(timeout=0.1)
            except queue.Empty:
                continue


def _moves_the_cursor() -> bool:
    old_console = sys.platform == "win32" and "WT_SESSION" not in os.environ
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb" and not old_console
