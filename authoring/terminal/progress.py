"""Shows on standard error how far long work has come."""

import sys
import time
from collections.abc import Callable

from authoring.terminal.output import columns, harmless, is_terminal

_PATIENCE = 1.0
_QUICK_STEP = 0.5
_BETWEEN_LINES = 2.0
_BAR = 20


class ProgressLine:
    """Shows progress as a bar on a terminal, or as a line now and then in a log.

    It is silent for the first second of work, and for any quick step.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._begun: dict[str, float] = {}
        self._patience = _PATIENCE
        self._next_line = 0.0
        self._drawn = 0

    def __call__(self, task: str, share: float | None) -> None:
        """Report the share of a task that is done. None means that the task has ended."""
        now = self._clock()
        spent = now - self._begun.setdefault(task, now)
        if share is None:
            del self._begun[task]
            self._patience -= spent
            self._draw("")
        elif spent < max(self._patience, _QUICK_STEP) or share < 0.01:
            return
        elif is_terminal(sys.stderr):
            self._draw(f"{task} [{'#' * int(share * _BAR):-<{_BAR}}] {share:.0%}")
        elif now >= self._next_line:
            self._next_line = now + _BETWEEN_LINES
            print(f"{harmless(task)}: {share:.0%}", file=sys.stderr)

    def _draw(self, text: str) -> None:
        """Write over the current line."""
        if text or self._drawn:
            # A line that wraps could not be drawn over.
            text = harmless(text)[1 - columns() :]
            print(f"\r{text:<{self._drawn}}\r", end="", file=sys.stderr, flush=True)
        self._drawn = len(text)
