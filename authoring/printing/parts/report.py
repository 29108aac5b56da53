"""The author's proof: the set in figures, then every board with its rating and warnings."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from authoring.bots.rating import Rating
from authoring.drawing.fitting import SMALLEST, wrap
from authoring.drawing.pen import BLACK, CENTRE, DARK, HAIR, LIGHT, MID, RIGHT, THICK, Pen
from authoring.printing.artwork.tiles import draw_solved
from authoring.printing.book import HEADING, draw_heading
from authoring.printing.job import Job, Page
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import upright

_TILE, _LINE = 5.0, 3.5
_MOST_CATEGORIES = 16
_MOST_WARNING_LINES = 12


class _Proof(NamedTuple):
    rating: Rating
    warnings: list[str]


def pages(job: Job) -> list[Page]:
    page, rows = upright(job.paper), job.puzzle_set.board.rows
    box = page.inset(14)
    ratings = list(job.ratings)
    warnings: dict[int | None, list[str]] = defaultdict(list)
    for warning in job.warnings:
        warnings[warning.puzzle].append(warning.message)
    columns = max(1, min(4, int(box.width // max(50, max(rows) * 4 + 4))))
    room = box.width / columns - 7
    proofs = [
        _Proof(
            r,
            [
                line
                for text in warnings[r.puzzle.number]
                for line in wrap(f"• {text}", room, SMALLEST, True)
            ][:_MOST_WARNING_LINES],
        )
        for r in ratings
    ]
    placed: list[list[tuple[Rect, list[_Proof]]]] = []
    top = box.bottom
    for at in range(0, len(proofs), columns):
        line = proofs[at : at + columns]
        height = 16 + _TILE * len(rows) + _LINE * max(len(proof.warnings) for proof in line)
        if top + height > box.bottom:
            placed.append([])
            top = box.top + HEADING
        placed[-1].append((Rect(box.left, top, box.width, height), line))
        top += height
    return [
        Page(page, partial(_draw_figures, job, box, ratings), (job.label("report"),)),
        *(Page(page, partial(_draw_proofs, job, box, columns, lines)) for lines in placed),
    ]


def _draw_figures(job: Job, box: Rect, ratings: list[Rating], pen: Pen) -> None:
    box = draw_heading(pen, box, job.label("report"), job.title)
    notice = box.inset(0.3, 1)._replace(height=14)
    pen.box(notice, stroke=BLACK, weight=THICK)
    pen.text_in(notice.inset(4, 1), job.label("report_spoils"), 11, bold=True, align=CENTRE)
    letters, categories, spreads = box.below(notice.bottom + 3).grid(1, 3)
    _draw_frequencies(pen, letters, job)
    _draw_categories(pen, categories, job)
    lengths, difficulties = (half.inset(3, 0) for half in spreads.inset(-3, 0).grid(2, 1))
    sizes = [sum(map(len, rating.puzzle.letters.values())) for rating in ratings]
    step = next(step for step in (2, 5, 10, 20, 50) if max(sizes) // step < 10)
    _draw_spread(
        pen, draw_heading(pen, lengths, job.label("lengths"), size=12), sizes, step, max(sizes)
    )
    rated = [min(rating.difficulty, 99) for rating in ratings]
    _draw_spread(
        pen, draw_heading(pen, difficulties, job.label("difficulty"), size=12), rated, 10, 99
    )


def _draw_frequencies(pen: Pen, box: Rect, job: Job) -> None:
    language = job.puzzle_set.language
    box = draw_heading(pen, box, job.label("letter_frequencies"), size=12)
    for index, (name, grey) in enumerate((("this_set", DARK), ("the_language", LIGHT))):
        left = box.right - 90 + 45 * index
        pen.box(Rect(left, box.top + 0.5, 3, 3), fill=grey)
        pen.text_in(Rect(left + 4.5, box.top, 40, 4), job.label(name), SMALLEST)
    counts = Counter(
        language.alphabet.fold("".join(puzzle.text for puzzle in job.puzzle_set.puzzles))
    )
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
        pen.text(plot.left - 1, y + 1, str(level), SMALLEST, align=RIGHT, colour=DARK)
    places = plot.grid(len(language.alphabet.letters), 1)
    for letter, place, *shares in zip(language.alphabet.letters, places, *series, strict=True):
        for bar, share, grey in zip(
            place.inset(place.width / 8, 0).grid(2, 1), shares, (DARK, LIGHT), strict=True
        ):
            pen.box(bar.below(bar.bottom - bar.height * share / highest), fill=grey)
        pen.text(place.centre[0], place.bottom + 4, letter, SMALLEST, bold=True, align=CENTRE)


def _draw_categories(pen: Pen, box: Rect, job: Job) -> None:
    box = draw_heading(pen, box, job.label("categories"), size=12)
    ranked = Counter(puzzle.category for puzzle in job.puzzle_set.puzzles).most_common()
    if len(ranked) > _MOST_CATEGORIES:
        others = sum(total for _, total in ranked[_MOST_CATEGORIES - 1 :])
        ranked[_MOST_CATEGORIES - 1 :] = [(job.label("other_categories"), others)]
    most = max(total for _, total in ranked)
    rows = [row for half in box.grid(2, 1) for row in half.grid(1, _MOST_CATEGORIES // 2)]
    for (category, total), row in zip(ranked, rows, strict=False):
        name, bar = row.grid(2, 1)
        pen.text_in(name.inset(1, 0), category, 9)
        bar = bar.inset(0, row.height / 4)._replace(width=(bar.width - 12) * total / most)
        pen.box(bar, fill=MID)
        pen.text(bar.right + 1.5, bar.centre[1] + 1, str(total), SMALLEST)


def _draw_spread(pen: Pen, box: Rect, values: Sequence[int], step: int, highest: int) -> None:
    counts = Counter(value // step for value in values)
    plot = Rect(box.left + 2, box.top + 5, box.width - 2, box.height - 11)
    for index, place in enumerate(plot.grid(highest // step + 1, 1)):
        bar = place.inset(0.4, 0).below(
            place.bottom - place.height * counts[index] / max(counts.values())
        )
        pen.text(
            place.left, place.bottom + 4, str(index * step), SMALLEST, align=CENTRE, colour=DARK
        )
        if counts[index]:
            pen.box(bar, fill=MID)
            pen.text(bar.centre[0], bar.top - 1, str(counts[index]), SMALLEST, align=CENTRE)
    pen.line((plot.left, plot.bottom), (plot.right, plot.bottom))


def _draw_proofs(
    job: Job, box: Rect, columns: int, lines: list[tuple[Rect, list[_Proof]]], pen: Pen
) -> None:
    first, last = lines[0][1][0].rating.puzzle.number, lines[-1][1][-1].rating.puzzle.number
    draw_heading(pen, box, f"{job.label('puzzles')} {first}–{last}", job.label("report"))
    for line, proofs in lines:
        for (rating, warnings), place in zip(
            proofs, line.inset(-2, 0).grid(columns, 1), strict=False
        ):
            place, puzzle = place.inset(2, 0), rating.puzzle
            pen.text_in(
                place._replace(height=7), f"{puzzle.number} · {puzzle.category}", 9, bold=True
            )
            board = place.below(place.top + 7)._replace(height=_TILE * len(puzzle.rows))
            draw_solved(pen, puzzle, board, numbers=False)
            figures = job.label("rating", difficulty=rating.difficulty, turns=f"{rating.turns:.1f}")
            pen.text_in(
                place.below(board.bottom)._replace(height=4.5), figures, SMALLEST, colour=DARK
            )
            for index, text in enumerate(warnings, 1):
                pen.text(place.left, board.bottom + 4 + index * _LINE, text, SMALLEST, bold=True)
