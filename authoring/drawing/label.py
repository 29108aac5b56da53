"""Lays out the label on a puzzle card, so that `check` and the sheet agree on what fits."""

from typing import NamedTuple

from authoring.drawing.face import BOLD
from authoring.drawing.fitting import CLEARANCE, SMALLEST, Fitted, fit, width
from authoring.puzzle.board import Rect

NUMBER_SIZE = 13.0
CATEGORY_SIZE = 14.0
SMALLEST_LABEL = Rect(0, 0, 50, 5.6)
_GAP = 3.2
_WIDEST_CODE = "W0W0W0"
# However long a language's word for it is, a category has the room that it has in English.
_WIDEST_WORD = "Sheet"


class LabelParts(NamedTuple):
    """The places in a label, from left to right."""

    number: Rect
    divider: float
    category: Rect
    sheet: Rect


def sheet_line(name: str, code: str) -> str:
    """The line that identifies a sheet, such as "Sheet 3 · B2C4D6"."""
    return f"{name} · {code}"


def label_parts(label: Rect, number: int, sheet_word: str) -> LabelParts:
    """Divide a label between the puzzle's number, its category and the sheet's line."""
    room = label.inset(CLEARANCE + 0.1, 0)
    left = width(str(number), NUMBER_SIZE, font=BOLD) + 0.01
    right = min(
        width(sheet_line(f"{word} {number}", _WIDEST_CODE), SMALLEST)
        for word in (sheet_word, _WIDEST_WORD)
    )
    return LabelParts(
        room._replace(width=left),
        room.left + left + _GAP / 2,
        room._replace(left=room.left + left + _GAP, width=room.width - left - right - 2 * _GAP),
        room._replace(left=room.right - right, width=right),
    )


def fit_category(category: str, label: Rect, number: int, sheet_word: str) -> Fitted | None:
    """Fit a category in its label, or return None if it is too long, alike on any computer."""
    box = label_parts(label, number, sheet_word).category
    return fit(category, box.width, box.height, CATEGORY_SIZE, BOLD, estimated=True)
