"""Moves what is remembered about a set into the extras of its ZIP file, and back."""

from pathlib import Path
from typing import Any, Protocol

from authoring.sets.sharing.extras import Extras
from authoring.web.show_keys import ALONE_KEY, LAST_SET_KEY, key_of_show

# The rest of what a show remembers, such as its phones and its saved game, stays on this computer.
_SHARED_SHOW_KEYS = ("teams", "bots", "plan", "own_names")
# In the place of the teams and the plan, for a game that one person plays against the computer.
SHOW_FOR_ONE: dict[str, object] = {"alone": True}


class Memory(Protocol):
    """A runtime, or the store behind it."""

    def recall(self, key: str) -> Any:
        """Return the value stored under a key, or None."""

    def remember(self, key: str, value: object) -> None:
        """Store a value."""


def show_to_share(memory: Memory, set_path: Path) -> dict[str, object]:
    """Return the teams and the plan of a set's show, as plain values for `Extras.show`."""
    return _shared_part(memory.recall(_show_key(set_path)))


def remember_shared_show(memory: Memory, set_path: Path, extras: Extras) -> None:
    """Make a set's show start with the teams and the plan that came with it."""
    memory.remember(_show_key(set_path), _shared_part(extras.show) or None)


def has_shared_show(memory: Memory, set_path: Path, extras: Extras) -> bool:
    """Tell whether a set's show already has any teams and plan that come with these extras."""
    own = show_to_share(memory, set_path)
    return all(own.get(key) == value for key, value in _shared_part(extras.show).items())


def remember_shared_game(memory: Memory, set_path: Path, extras: Extras) -> None:
    """Make a show that has only this set start as it was shared: for teams, or for one player."""
    remember_shared_show(memory, set_path, extras)
    memory.remember(ALONE_KEY, extras.show == SHOW_FOR_ONE or None)


def take_show(memory: Memory, set_path: Path) -> object:
    """Return all that is remembered of a set's show, and forget it, since the set is moving."""
    show = memory.recall(_show_key(set_path))
    put_show(memory, set_path, None)
    return show


def put_show(memory: Memory, set_path: Path, show: object) -> None:
    """Give a set what `take_show` returned, or with None no show at all."""
    memory.remember(_show_key(set_path), show)


def is_on_the_board(memory: Memory, set_path: Path) -> bool:
    """Tell whether the show is in the middle of a game with this set."""
    show = memory.recall(_show_key(set_path))
    is_playing = isinstance(show, dict) and bool(show.get("on") or show.get("together"))
    return is_playing and memory.recall(LAST_SET_KEY) == str(set_path.absolute())


def _show_key(set_path: Path) -> str:
    """Return the key under which a set's show is remembered."""
    return key_of_show(str(set_path.absolute()))


def _shared_part(show: object) -> dict[str, object]:
    """Return what may be shared of a remembered show, without the last players' own names."""
    if not isinstance(show, dict):
        return {}
    if show.get("own_names"):
        # These would be the names of the people who played last, such as a class.
        show = show | {"teams": []}
    return {key: show[key] for key in _SHARED_SHOW_KEYS if show.get(key)}
