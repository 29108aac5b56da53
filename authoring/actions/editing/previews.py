"""The live pictures beside a set's settings. None of them shows an answer."""

from dataclasses import replace

from authoring.actions.editing.settings import whole_template
from authoring.actions.editing.snapshot import Snapshot
from authoring.actions.pictures import board_svg, wheel_svg
from authoring.actions.themes import in_theme
from authoring.puzzle.board import Board
from authoring.puzzle.puzzle import HIDDEN
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.templates.board import frame_of
from authoring.sets.templates.built_ins import built_in_names
from authoring.sets.templates.lookup import board_named

_SAMPLE = tuple(row.replace("#", HIDDEN) for row in (" ###  #### ", "  ####### ".ljust(11)))


def themes(settings: PuzzleSet) -> dict[str, str]:
    plain = replace(settings, title="")
    return {
        name: board_svg(in_theme(plain, name, []), "?", _SAMPLE) for name in built_in_names("theme")
    }


def wheels(settings: PuzzleSet) -> list[str]:
    return [wheel_svg(settings, number + 1) for number in range(len(settings.rules.wheels[:20]))]


def board_shapes() -> dict[str, tuple[int, ...]]:
    return {name: board_named(name).rows for name in built_in_names("board")}


def card(version: Snapshot) -> dict[str, object] | None:
    """To scale, in millimetres, and as measured even if parts overlap: that shows the mistake."""
    if version.settings is None:
        return None
    board = version.settings.board
    try:
        parts = whole_template(version, "board")["frame"].items()
        typed = {part: {key: float(n) for key, n in its.items()} for part, its in parts}
        if all(0 <= length <= 2000 for its in typed.values() for length in its.values()):
            board = Board(board.rows, board.wrap, frame_of(typed))
    except (AttributeError, KeyError, TypeError, ValueError):
        pass
    frame = board.frame
    upright = {"window": board.windows, "mark": board.marks, "label": (frame.label,)}
    turned = [frame.turned(rect) for rects in upright.values() for rect in rects]
    shapes = {"card": [frame.card], "turned": turned, **upright}
    return {kind: [list(rect) for rect in rects] for kind, rects in shapes.items()}
