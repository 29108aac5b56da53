"""The answer overview: the set in figures, then every board with its rating and warnings."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from authoring.drawing.colour import LIGHT
from authoring.drawing.face import BOLD
from authoring.drawing.fitting import SMALLEST, wrap
from authoring.drawing.pen import CENTRE, HAIR, RIGHT, Pen
from authoring.printing.artwork.tiles import draw_solved
from authoring.printing.book import HEADING, draw_heading
from authoring.printing.job import Page, PrintJob
from authoring.printing.prose import bulleted, draw_prose
from authoring.problems.problem import Problem
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import upright
from authoring.rating.ratings import Rating, by_sheet, mean_difficulty

_TILE, _LINE = 5.0, 3.5
_MOST_CATEGORIES = 16
_SHEET_LINE = 9.0


class _Entry(NamedTuple):
    """One puzzle's rating, and the lines of its warnings."""

    rating: Rating
    warnings: list[str]


class _Line(NamedTuple):
    """Puzzles that stand side by side on a page."""

    place: Rect
    entries: list[_Entry]
    # The heading of their sheet, on its first line and at the top of a page.
    heading: str


def pages(job: PrintJob) -> list[Page]:
    """The page of figures, then the boards sheet by sheet."""
    page, rows = upright(job.paper), job.puzzle_set.board.rows
    box, ratings = page.inset(14), list(job.ratings)
    warnings: dict[int | None, list[str]] = defaultdict(list)
    for warning in job.warnings:
        warnings[warning.puzzle].append(_in_sets_language(warning, job))
    columns = next((n for n in (4, 2) if box.width / n >= max(45, max(rows) * 3.7 + 4)), 1)
    board = 16 + _TILE * len(rows)
    most_lines = int((box.height - HEADING - _SHEET_LINE - board) / _LINE)

    def entry_for(rating: Rating) -> _Entry:
        room, messages = box.width / columns - 5, warnings[rating.puzzle.number]
        lines = [line for text in messages for line in wrap(f"• {text}", room, SMALLEST, BOLD)]
        return _Entry(rating, lines[:most_lines])

    placed: list[list[_Line]] = []
    top = box.bottom
    for sheet, sheet_ratings in zip(job.sheets, by_sheet(ratings).values(), strict=True):
        name = job.sheet_line(sheet)
        heading = f"{name} · {job.label('difficulty')} {mean_difficulty(sheet_ratings)}"
        lines = [
            list(map(entry_for, sheet_ratings[at : at + columns]))
            for at in range(0, len(sheet_ratings), columns)
        ]
        heights = [board + _LINE * max(len(entry.warnings) for entry in line) for line in lines]
        for index, (line, height) in enumerate(zip(lines, heights, strict=True)):
            # A sheet is split only if it is taller than a page.
            new_page = top + (height if index else _SHEET_LINE + sum(heights)) > box.bottom
            if new_page:
                placed.append([])
                top = box.top + HEADING
            has_heading = new_page or index == 0
            if has_heading:
                top += _SHEET_LINE
            place = Rect(box.left, top, box.width, height)
            placed[-1].append(_Line(place, line, heading if has_heading else ""))
            top += height
    figures = partial(_draw_figures, job, box, ratings, warnings[None])
    return [
        Page(page, figures, (job.label("report"),)),
        *(Page(page, partial(_draw_boards, job, box, columns, lines)) for lines in placed),
    ]


def _in_sets_language(warning: Problem, job: PrintJob) -> str:
    """A warning's message as the set's language says it, or in English where it has no words."""
    phrasebook, key = (
        job.puzzle_set.language.phrasebook,
        f"warning_{warning.code}".replace("-", "_"),
    )
    if cause := job.causes.get(warning):
        return cause.sentence.say(phrasebook)
    return job.label(key) if key in phrasebook.chapter("labels") else warning.message


def _draw_figures(
    job: PrintJob, box: Rect, ratings: list[Rating], remarks: list[str], pen: Pen
) -> None:
    """Draw the first page: general warnings, and charts of letters, categories and difficulty."""
    box = draw_heading(pen, box, job.label("report"), job.title)
    notice = box.inset(0.3, 1)._replace(height=14)
    colour = pen.panel(notice, pen.theme.main, radius=2)
    pen.text_in(
        notice.inset(4, 1), job.label("report_spoils"), 11, font=BOLD, align=CENTRE, colour=colour
    )
    rest = draw_prose(pen, box.below(notice.bottom + 3)._replace(height=35), bulleted(remarks), 9)
    letters, categories, spreads = box.below(rest.top).grid(1, 3)
    _draw_frequencies(pen, letters, job)
    _draw_categories(pen, categories, job)
    lengths, difficulties = (half.inset(3, 0) for half in spreads.inset(-3, 0).grid(2, 1))
    sizes = [sum(map(len, rating.puzzle.letters.values())) for rating in ratings]
    step = next(step for step in (2, 5, 10, 20, 50) if max(sizes) // step < 10)
    _draw_histogram(
        pen, draw_heading(pen, lengths, job.label("lengths"), size=12), sizes, step, max(sizes)
    )
    rated = [min(rating.difficulty, 99) for rating in ratings]
    _draw_histogram(
        pen, draw_heading(pen, difficulties, job.label("difficulty"), size=12), rated, 10, 99
    )


def _draw_frequencies(pen: Pen, box: Rect, job: PrintJob) -> None:
    language = job.puzzle_set.language
    box = draw_heading(pen, box, job.label("letter_frequencies"), size=12)
    colours = pen.theme.heading, pen.theme.faint
    for index, (name, colour) in enumerate(zip(("this_set", "the_language"), colours, strict=True)):
        left = box.right - 90 + 45 * index
        pen.box(Rect(left, box.top + 0.5, 3, 3), fill=colour)
        pen.text_in(Rect(left + 4.5, box.top, 40, 4), job.label(name), SMALLEST)
    counts = Counter(language.alphabet.fold("".join(puzzle.text for puzzle in job.puzzles)))
    series = [
        [100 * shares[letter] / total for letter in language.alphabet.letters]
        for shares in (counts, language.lexicon.frequencies)
        for total in [sum(shares[letter] for letter in language.alphabet.letters)]
    ]
    plot = Rect(box.left + 6, box.top + 7, box.width - 6, box.height - 16)
    highest = max(map(max, series))
    for level in range(0, int(highest) + 1, 2 if highest < 20 else 10):
        y = plot.bottom - plot.height * level / highest
        pen.line((plot.left, y), (plot.right, y), weight=HAIR, colour=LIGHT)
        pen.text(plot.left - 1, y + 1, str(level), SMALLEST, align=RIGHT, colour=pen.theme.muted)
    places = plot.grid(len(language.alphabet.letters), 1)
    for letter, place, *shares in zip(language.alphabet.letters, places, *series, strict=True):
        for bar, share, colour in zip(
            place.inset(place.width / 8, 0).grid(2, 1), shares, colours, strict=True
        ):
            pen.box(bar.below(bar.bottom - bar.height * share / highest), fill=colour)
        pen.text(place.centre[0], place.bottom + 4, letter, SMALLEST, font=BOLD, align=CENTRE)


def _draw_categories(pen: Pen, box: Rect, job: PrintJob) -> None:
    box = draw_heading(pen, box, job.label("categories"), size=12)
    ranked = Counter(puzzle.category for puzzle in job.puzzles).most_common()
    if len(ranked) > _MOST_CATEGORIES:
        others = sum(total for _, total in ranked[_MOST_CATEGORIES - 1 :])
        ranked[_MOST_CATEGORIES - 1 :] = [(job.label("other_categories"), others)]
    most = max(total for _, total in ranked)
    rows = [row for half in box.grid(2, 1) for row in half.grid(1, _MOST_CATEGORIES // 2)]
    for (category, total), row in zip(ranked, rows, strict=False):
        name, bar = row.grid(2, 1)
        pen.text_in(name.inset(1, 0), category, 9)
        bar = bar.inset(0, row.height / 4)._replace(width=(bar.width - 12) * total / most)
        pen.box(bar, fill=pen.theme.heading)
        pen.text(bar.right + 1.5, bar.centre[1] + 1, str(total), SMALLEST)


def _draw_histogram(pen: Pen, box: Rect, values: Sequence[int], step: int, highest: int) -> None:
    """Draw a histogram of the values, in bars that are `step` wide."""
    counts = Counter(value // step for value in values)
    plot = Rect(box.left + 2, box.top + 5, box.width - 2, box.height - 11)
    for index, place in enumerate(plot.grid(highest // step + 1, 1)):
        bar = place.inset(0.4, 0).below(
            place.bottom - place.height * counts[index] / max(counts.values())
        )
        pen.text(
            place.left,
            place.bottom + 4,
            str(index * step),
            SMALLEST,
            align=CENTRE,
            colour=pen.theme.muted,
        )
        if counts[index]:
            pen.box(bar, fill=pen.theme.heading)
            pen.text(bar.centre[0], bar.top - 1, str(counts[index]), SMALLEST, align=CENTRE)
    pen.line((plot.left, plot.bottom), (plot.right, plot.bottom))


def _draw_boards(job: PrintJob, box: Rect, columns: int, lines: list[_Line], pen: Pen) -> None:
    first, last = (
        lines[0].entries[0].rating.puzzle.number,
        lines[-1].entries[-1].rating.puzzle.number,
    )
    draw_heading(pen, box, f"{job.label('puzzles')} {first}–{last}", job.label("report"))
    for line, entries, heading in lines:
        if heading:
            band = line._replace(top=line.top - _SHEET_LINE + 1.5, height=_SHEET_LINE - 2.5)
            colour = pen.panel(band, pen.theme.main)
            pen.text_in(band.inset(2.5, 0), heading, 10, font=BOLD, colour=colour)
        for (rating, warnings), place in zip(
            entries, line.inset(-2, 0).grid(columns, 1), strict=False
        ):
            place, puzzle = place.inset(2, 0), rating.puzzle
            pen.text_in(
                place._replace(height=7), f"{puzzle.number} · {puzzle.category}", 9, font=BOLD
            )
            board = place.below(place.top + 7)._replace(height=_TILE * len(puzzle.rows))
            draw_solved(pen, puzzle, board, numbers=False)
            figures = job.label("rating", difficulty=rating.difficulty, turns=f"{rating.turns:.1f}")
            pen.text_in(
                place.below(board.bottom)._replace(height=4.5),
                figures,
                SMALLEST,
                colour=pen.theme.muted,
            )
            for index, text in enumerate(warnings, 1):
                pen.text(place.left, board.bottom + 4 + index * _LINE, text, SMALLEST, font=BOLD)
