"""What a page keeps while it shows a list."""

from typing import NamedTuple

from authoring.actions.editing.lists import Trial, Wish
from authoring.actions.read_list import Offer


class ListState(NamedTuple):
    """A list that has been read, and is not saved yet."""

    wish: Wish
    trial: Trial
    # The layouts that were in doubt at first, and which of them is shown.
    offers: list[Offer]
    chosen: int | None
    # Whether it is for the open set, and if so the row that it follows; with none, the last.
    adds: bool
    after: str | None
