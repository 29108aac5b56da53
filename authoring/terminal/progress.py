"""Shows on standard error how far long work has come."""

import sys
import time

_PATIENCE = 1.0
_BETWEEN_LINES = 2.0
_BAR = 20


class ProgressLine:
    """Silent for the first second. Then a bar on a terminal, or a line now and then in a log."""

    def __init__(self) -> None:
        self._due = time.monotonic() + _PATIENCE
        self._drawn = 0

    def __call__(self, task: str, share: float | None) -> None:
        if share is None:
            self._draw("")
        elif time.monotonic() >= self._due:
            if sys.stderr.isatty():
                self._draw(f"{task} [{'#' * int(share * _BAR):-<{_BAR}}] {share:.0%}")
            else:
                self._due = time.monotonic() + _BETWEEN_LINES
                print(f"{task}: {share:.0%}", file=sys.stderr)

    def _draw(self, text: str) -> None:
        if text or self._drawn:
            print(f"\r{text:<{self._drawn}}\r", end="", file=sys.stderr, flush=True)
        self._drawn = len(text)
