"""Moves what is remembered about a set into the extras of its ZIP file, and back."""

from pathlib import Path
from typing import Any, Protocol

from authoring.sets.sharing.extras import Extras

# The rest of what a show remembers, such as its phones and its saved game, stays on this computer.
_SHARED_SHOW_KEYS = ("teams", "bots", "plan")


class Memory(Protocol):
    """A runtime, or the store behind it."""

    def recall(self, key: str) -> Any:
        """Return the value stored under a key, or None."""

    def remember(self, key: str, value: object) -> None:
        """Store a value."""


def show_to_share(memory: Memory, set_path: Path) -> dict[str, object]:
    """Return the teams and the plan of a set's show, as plain values for `Extras.show`."""
    return _shared_part(memory.recall(f"show {set_path.absolute()}"))


def remember_shared_show(memory: Memory, set_path: Path, extras: Extras) -> None:
    """Make a set's show start with the teams and the plan that came with it."""
    memory.remember(f"show {set_path.absolute()}", _shared_part(extras.show) or None)


def _shared_part(show: object) -> dict[str, object]:
    if not isinstance(show, dict):
        return {}
    return {key: show[key] for key in _SHARED_SHOW_KEYS if show.get(key)}
