"""What travels with a shared set without being part of it."""

import json
from dataclasses import asdict, dataclass, field

FILE_NAME = "spinsheet.json"
MOST_BYTES = 64 * 1024


@dataclass(frozen=True)
class Extras:
    """Whether a set's answers are hidden, and how its show is set up."""

    hidden: bool = False
    # The teams and the plan as plain JSON values, which the show checks before it uses them.
    show: dict[str, object] = field(default_factory=dict)
    # Whether no board has been chosen yet, so that the editor fits one to the puzzles.
    board_grows: bool = False

    def as_bytes(self) -> bytes:
        """Return the content of the file."""
        return json.dumps(asdict(self)).encode()


def read_extras(data: bytes) -> Extras:
    """Read the file. If it is damaged, the answers are hidden, which spoils nothing."""
    try:
        stored = json.loads(data) if len(data) <= MOST_BYTES else None
    except (ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict):
        return Extras(hidden=True)
    show = stored.get("show")
    is_usable = isinstance(show, dict) and _is_shallow(show, levels=8)
    hidden, board_grows = stored.get("hidden") is not False, stored.get("board_grows") is True
    return Extras(hidden, stored["show"] if is_usable else {}, board_grows)


def _is_shallow(value: object, levels: int) -> bool:
    """Whether a JSON value has at most so many levels of lists and objects."""
    if not isinstance(value, dict | list):
        return True
    children = value.values() if isinstance(value, dict) else value
    return levels > 0 and all(_is_shallow(child, levels - 1) for child in children)
