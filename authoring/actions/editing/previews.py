"""The live pictures beside a set's settings. None of them shows an answer."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from authoring.actions.editing.snapshot import Snapshot
from authoring.actions.editing.templates import items_of, whole_template
from authoring.actions.pictures import board_svg, wheel_svg
from authoring.actions.themes import in_theme
from authoring.disk import limits
from authoring.puzzle.board import Board, Rect
from authoring.puzzle.puzzle import HIDDEN
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.templates.board import frame_of
from authoring.sets.templates.built_ins import built_in_names
from authoring.sets.templates.lookup import board_named
from authoring.yaml_text.nodes import Plain

_SAMPLE_PUZZLE = tuple(row.replace("#", HIDDEN) for row in (" ###  #### ", "  #######  "))
_MOST_WHEELS = 20
_LONGEST_LENGTH = 2000

# Left, top, width and height, in millimetres.
Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class CardDrawing:
    """One side of a sheet, to scale."""

    card: Box
    label: Box
    windows: list[Box]
    marks: list[Box]
    # The label, windows and marks of the second puzzle, which is upside down.
    turned: list[Box]


def theme_pictures(settings: PuzzleSet) -> dict[str, str]:
    """Draws a small board in each built-in theme, as SVG."""
    untitled = replace(settings, title="")
    return {
        name: board_svg(in_theme(untitled, name, []), "?", _SAMPLE_PUZZLE)
        for name in built_in_names("theme")
    }


def wheel_pictures(settings: PuzzleSet) -> list[str]:
    """Draws each of the set's wheels, as SVG."""
    count = min(len(settings.rules.wheels), _MOST_WHEELS)
    return [wheel_svg(settings, number) for number in range(1, count + 1)]


def board_shapes() -> dict[str, tuple[int, ...]]:
    """Gives the widths of each built-in board's rows."""
    return {name: board_named(name).rows for name in built_in_names("board")}


def rows_of(typed: Plain) -> tuple[int, ...]:
    """Gives the widths of the rows of a board as it was typed, or none if they cannot be told."""
    if not isinstance(typed, dict):
        return ()
    if "rows" not in typed:
        return board_shapes().get(str(typed.get("extends")), ())
    widths = [int(width) for width in items_of(typed["rows"]) if str(width).isdecimal()]
    return tuple(min(width, limits.ROW_WINDOWS) for width in widths[: limits.BOARD_ROWS])


def measured_board(snapshot: Snapshot) -> Board | None:
    """Gives the set's board with its frame as it was measured, even if that is impossible."""
    if snapshot.settings is None:
        return None
    board = snapshot.settings.board
    # With lengths that are missing or are no numbers, the set's own board is given.
    with suppress(AttributeError, KeyError, TypeError, ValueError):
        typed = {
            part: {name: float(length) for name, length in lengths.items()}
            for part, lengths in whole_template(snapshot, "board")["frame"].items()
        }
        if all(
            0 <= length <= _LONGEST_LENGTH for part in typed.values() for length in part.values()
        ):
            board = Board(board.rows, board.wrap, frame_of(typed))
    return board


def card_drawing(snapshot: Snapshot) -> CardDrawing | None:
    """Lays out the card as it was measured, even if its parts overlap: that shows the mistake."""
    if (board := measured_board(snapshot)) is None:
        return None
    frame = board.frame
    card, label = _boxes([frame.card, frame.label])
    turned = map(frame.turned, [*board.windows, *board.marks, frame.label])
    return CardDrawing(card, label, _boxes(board.windows), _boxes(board.marks), _boxes(turned))


def _boxes(rects: Iterable[Rect]) -> list[Box]:
    return [(rect.left, rect.top, rect.width, rect.height) for rect in rects]
