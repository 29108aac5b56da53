"""The pages that are connected to the show, and what is known about each."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from authoring.play.transcript import Transcript
from authoring.web.page import Page

_ROLES_WITH_A_BOARD = ("board", "screen")


class Review(NamedTuple):
    """A finished game whose results are being looked at."""

    file: Path
    transcript: Transcript


@dataclass
class Connection:
    """What one page has said about itself, and what it has asked to see."""

    reduced_motion: bool = False
    # A player's phone has the token of its seat.
    token: str = ""
    # The `LiveGame.round_id` of the round whose answer a host has asked for.
    peeking_at: object = None
    shows_host_code: bool = False
    # Whether a host has asked to see the answers while picking puzzles.
    lists_answers: bool = False
    # Whether a host has Score and turn open, so that the game must wait.
    is_correcting: bool = False
    review: Review | None = None


class Connections(dict[Page, Connection]):
    """The connection of each open page."""

    @property
    def has_board(self) -> bool:
        """Whether a page shows the board to the room."""
        return any(page.role in _ROLES_WITH_A_BOARD for page in self)

    @property
    def has_board_window(self) -> bool:
        """Whether the board is open in a window of its own."""
        return any(page.role == "board" for page in self)

    @property
    def someone_is_correcting(self) -> bool:
        """Whether a host is correcting the scores."""
        return any(connection.is_correcting for connection in self.values())

    @property
    def board_has_reduced_motion(self) -> bool:
        """Whether a page that shows the board is set to reduce motion."""
        return any(self[page].reduced_motion for page in self if page.role in _ROLES_WITH_A_BOARD)
