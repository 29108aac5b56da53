"""The headings of the look-up page and the quick game, and the hints for a lone player."""

from authoring.drawing.face import BOLD
from authoring.drawing.fitting import LEADING, POINT, SMALLEST, width, wrap
from authoring.drawing.pen import CENTRE, RIGHT, THICK, Pen
from authoring.drawing.scripts.direction import isolated
from authoring.printing.job import PrintJob
from authoring.puzzle.board import Rect
from authoring.puzzle.puzzle import Puzzle
from authoring.puzzle.sheet import Sheet

_MOST_HINT_HEIGHT = 36.0


def draw_sheet_heading(pen: Pen, box: Rect, job: PrintJob, sheet: Sheet, name: str) -> Rect:
    """Draw a page's name, the set's title and the sheet's code; return the rest of the box."""
    theme, text = pen.theme, f"{name} · {job.title}"
    code = job.sheet_line(sheet)
    code_width = min(box.width / 3, width(code, job.smallest) + 0.1)
    across = box.width - code_width - 4
    lines = len(wrap(text, across, SMALLEST, theme.font_for(text)))
    line = box._replace(height=max(9, lines * SMALLEST * LEADING * POINT + 0.5))
    pen.heading_in(line._replace(width=across), text, 16)
    corner = line._replace(left=line.right - code_width, width=code_width)
    pen.text_in(corner, code, job.smallest, align=RIGHT, colour=theme.muted)
    colour = theme.heading if theme.outlines else theme.accent
    pen.line((line.left, line.bottom), (line.right, line.bottom), weight=THICK, colour=colour)
    return box.below(line.bottom + 2.5)


def draw_puzzle_heading(pen: Pen, line: Rect, job: PrintJob, puzzle: Puzzle, size: float) -> None:
    """Draw a puzzle's number on a coloured tab, and its category beside it."""
    name = job.phrasebook.numbered("puzzle", puzzle.number)
    tab = line._replace(width=min(line.width / 3, width(name, size, BOLD) + 6))
    colour = pen.panel(tab, pen.theme.nth(puzzle.number - 1), radius=line.height)
    pen.text_in(tab.inset(2, 0), name, size, font=BOLD, align=CENTRE, colour=colour)
    rest = line._replace(left=tab.right + 3, width=line.width - tab.width - 3)
    # A very long category takes two lines, which reach a little above the tab.
    if width(puzzle.category, SMALLEST, BOLD) > rest.width:
        rest = rest.below(min(rest.top, rest.bottom - 2.05 * SMALLEST * LEADING * POINT))
    pen.heading_in(rest, puzzle.category, size * 1.15)


def draw_hints(pen: Pen, box: Rect, job: PrintJob, sheet: Sheet) -> Rect:
    """Draw a sheet's hints at the foot of a box, and return the rest of the box.

    They are upside down, so that nobody reads one by accident. Around a table someone would, so
    only a lone player gets them.
    """
    hints = [
        f"{puzzle.number}:\N{NO-BREAK SPACE}{isolated(puzzle.hint)}"
        for puzzle in sheet.puzzles
        if puzzle.hint
    ]
    if not hints or job.options.players != 1:
        return box
    size, text = job.smallest, " · ".join(hints)
    needed = len(wrap(text, box.width, size)) * size * LEADING * POINT + 0.1
    height = min(needed, _MOST_HINT_HEIGHT)
    caption = Rect(box.left, box.bottom - height - size * 0.55, box.width, size * 0.55)
    pen.text_in(caption, job.label("hints_upside_down"), size, font=BOLD, colour=pen.theme.muted)
    with pen.placed(box.right, box.bottom, turn=180):
        pen.text_in(Rect(0, 0, box.width, height), text, size, colour=pen.theme.muted)
    return box._replace(height=caption.top - box.top - 1.5)
