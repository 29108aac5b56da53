"""The kinds of page. Each is static/<app>/<role>.js and .css, and has a token of its own."""

from typing import NamedTuple

# The largest file that we read, as base64, with room to spare.
UPLOAD_BYTES = 48 * 1024 * 1024
MOVE_BYTES = 16 * 1024


class Role(NamedTuple):
    """What a kind of page belongs to, and what it may do."""

    app: str
    # Whose addresses it is told, on this computer. The room sees the board, which is told none.
    opens: tuple[str, ...] = ()
    largest_message: int = MOVE_BYTES


ROLES = {
    "editor": Role("editor", ("editor", "host", "board", "screen"), UPLOAD_BYTES),
    "host": Role("show", ("host", "board", "screen")),
    "screen": Role("show", ("host", "board", "screen")),
    "board": Role("show"),
    "player": Role("show"),
}
