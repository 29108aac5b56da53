"""What a page keeps while it shows a list."""

from typing import NamedTuple

from authoring.actions.editing.lists import ListPreview, ListRequest
from authoring.actions.read_list import Offer

FIRST_ROWS = 50


class ListState(NamedTuple):
    """A list that has been read, and is not saved yet."""

    # The user's latest choices, which the preview lags behind while the list is read again.
    request: ListRequest
    preview: ListPreview
    # The readings that were last in doubt. They stay on offer after one has been chosen.
    offers: list[Offer]
    # Whether it is for the open set, and if so the row that it follows; with none, the last.
    adds: bool
    after: str | None
    rows_shown: int = FIRST_ROWS
