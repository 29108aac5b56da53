"""What an open set needs from the editor around it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol, TypeVar

from authoring.actions.editing.snapshot import Snapshot
from authoring.problems.problem import Problem
from authoring.web.jobs import Job

T = TypeVar("T")


class Host(Protocol):
    """Runs an open set's jobs, knows what has been printed, and is told of its changes."""

    def start_job(self, work: Callable[[], T], done: Callable[[Job[T], float], None]) -> Job[T]:
        """Runs long work, as `Runtime.start` does."""

    def board_may_grow(self, path: Path) -> bool:
        """Tells whether a set is one whose board follows its puzzles until one is chosen."""

    def notice_printed_sheets(self, path: Path) -> None:
        """Stops a set's board from growing if its sheets have been printed, as by `build`."""

    def swap_printed_count(self, path: Path, count: int) -> int:
        """Changes how many of a set's puzzles count as printed, and gives how many did."""

    def set_read(self, snapshot: Snapshot) -> None:
        """Is told that the set's file has been read for the first time."""

    def set_changed(self, snapshot: Snapshot) -> None:
        """Is told that the set has a new snapshot."""

    def edit_refused(self, path: Path, problems: Sequence[Problem]) -> None:
        """Is told why an edit could not be made."""
