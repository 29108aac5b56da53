"""Checks a board template: its rows, and that its frame can be printed and cut."""

from functools import lru_cache
from typing import Any

from authoring.disk import limits
from authoring.drawing.fitting import fit_in_window
from authoring.drawing.label import SMALLEST_LABEL
from authoring.problems.problem import Problem
from authoring.puzzle.board import Board, Frame, Rect, computed_frame
from authoring.puzzle.layout import WRAPS
from authoring.puzzle.paper import EDGE, holds_card, smallest_paper
from authoring.sets.problem_list import ProblemList
from authoring.sets.validators import Choice, Fields, ListOf, Number
from authoring.yaml_text.nodes import Node, find

_PLACE = Number(0, 2000, whole=False)
_SIZE = Number(0.5, 2000, whole=False)
_MEASUREMENTS = {
    "card": {"width": _SIZE, "height": _SIZE},
    "first_window": {"left": _PLACE, "top": _PLACE},
    "pitch": {"across": _SIZE, "down": _SIZE},
    "window": {"width": _SIZE, "height": _SIZE},
    "mark": {"gap": _PLACE, "height": _SIZE},
    "label": {"left": _PLACE, "top": _PLACE, "width": _SIZE, "height": _SIZE},
}
BOARD = Fields(
    {
        "rows": ListOf(Number(1, 10**6)),
        "wrap": Choice("a way to wrap text", tuple(WRAPS)),
        "frame": Fields(
            {part: Fields(dict(sizes), tuple(sizes)) for part, sizes in _MEASUREMENTS.items()},
            tuple(_MEASUREMENTS),
        ),
    },
    required=("rows",),
    notes={
        "rows": "The number of windows in each row, from the top.",
        "wrap": "How a text is broken into rows.",
        "frame": "Millimetres from the card's top left corner. Leave out for a standard frame.",
    },
)
_MEASURE_AGAIN = (
    "measure again (`spinsheet build --part calibration` shows how), or give only `rows`, "
    "with no `extends` or `frame`, to get a standard frame"
)


def read_board(node: Node, problem_list: ProblemList) -> Board | None:
    """Return the board, or None after reporting errors. A bad frame is reported and replaced."""
    before, values = problem_list.errors, BOARD.read(node, problem_list)
    if values is None or problem_list.errors > before:
        return None
    rows = values["rows"]
    if not rows or len(rows) > limits.BOARD_ROWS or max(rows) > limits.ROW_WINDOWS:
        message = f"a board has 1 to {limits.BOARD_ROWS} rows of up to {limits.ROW_WINDOWS} windows"
        code = "over-limit" if rows else "bad-value"
        problem_list.add(find(node, "rows"), code, message, "write rows such as [11, 11, 11]")
        return None
    frame = frame_of(values["frame"]) if "frame" in values else computed_frame(rows)
    board = Board(rows, values.get("wrap", "balanced"), frame)
    own_frame, faults = find(node, "frame"), _frame_problems(board)
    place = own_frame if own_frame.source is node.source else node
    for fault in faults:
        problem_list.add(place, "bad-frame", fault, _MEASURE_AGAIN)
    # The puzzles are still checked, but are not blamed for the frame.
    return Board(rows, board.wrap, computed_frame(rows)) if faults else board


def length_limits(part: str, length: str) -> tuple[float, float]:
    """Return the lowest and the highest value of one of a frame's measurements."""
    number = _MEASUREMENTS[part][length]
    return number.least, number.most


def frame_of(typed: dict[str, Any]) -> Frame:
    """Make a frame from a template's checked measurements."""
    return Frame(
        Rect(0, 0, **typed["card"]),
        Rect(**typed["first_window"], **typed["window"]),
        typed["pitch"]["across"],
        typed["pitch"]["down"],
        typed["mark"]["gap"],
        typed["mark"]["height"],
        Rect(**typed["label"]),
    )


# The editor checks the same board again at every change.
@lru_cache(maxsize=8)
def _frame_problems(board: Board) -> tuple[str, ...]:
    """Return a message for each way in which the frame's measurements are impossible."""
    frame, faults = board.frame, []
    parts = [(frame.label, "the label")]
    parts += [(window, f"window {n}") for n, window in enumerate(board.windows, 1)]
    parts += [(mark, f"mark {n}") for n, mark in enumerate(board.marks, 1)]
    if outside := next((name for rect, name in parts if not frame.card.holds(rect)), None):
        faults.append(
            f"{outside} is outside the {frame.card.width:g} x {frame.card.height:g} mm card"
        )
    parts += [(frame.turned(rect), f"{name} of the upside-down puzzle") for rect, name in parts]
    if overlap := _first_overlap(parts):
        faults.append(overlap)
    if not fit_in_window("W", frame.first_window.width, frame.first_window.height):
        faults.append("a window must be at least 6 mm wide and 6.5 mm high to fit a letter")
    if not frame.label._replace(left=0, top=0).holds(SMALLEST_LABEL):
        least = f"{SMALLEST_LABEL.width:g} mm wide and {SMALLEST_LABEL.height:g} mm high"
        faults.append(f"the label must be at least {least}")
    return tuple(faults)


def _first_overlap(parts: list[tuple[Rect, str]]) -> str | None:
    """Return a message that names two parts that overlap, if any do."""
    parts = sorted(parts, key=lambda part: part[0].top)
    for index, (rect, name) in enumerate(parts, 1):
        for other, other_name in parts[index:]:
            if other.top >= rect.bottom:
                break
            if rect.overlaps(other):
                return f"{name} overlaps {other_name}"
    return None


def paper_problem(board: Board, paper: str) -> Problem | None:
    """Return the error if the board's card does not fit on this paper."""
    card = board.frame.card
    if holds_card(paper, card):
        return None
    size = f"{card.width:g} x {card.height:g} mm"
    message = f"a card of {size} does not fit {paper} paper with {EDGE:g} mm margins"
    larger = smallest_paper(card)
    remedy = (
        f"use `paper: {larger}`, which is large enough"
        if larger
        else "no paper size is large enough: check the measurements"
    )
    return Problem("card-too-large", message, remedy)
