"""Compares a set and its new PDFs with earlier PDFs, to find what must be printed again."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from authoring.printing.files import Pdf
from authoring.printing.stamp import Stamp
from authoring.printing.version import answer_version, card_versions
from authoring.sets.puzzle_set import PuzzleSet


def changed_sheets(puzzle_set: PuzzleSet, printed_cards: Mapping[int, str]) -> list[int]:
    """The numbers of the set's sheets that differ from these card versions, or are not in them."""
    cards = card_versions(puzzle_set, puzzle_set.sheets)
    return [number for number, version in cards.items() if printed_cards.get(number) != version]


def moved_puzzles(puzzle_set: PuzzleSet, earlier: Stamp) -> dict[int, int]:
    """The new number of each puzzle that had another in the earlier PDF, by that old number."""
    answers = {puzzle.number: answer_version(puzzle) for puzzle in puzzle_set.puzzles}
    # A set may contain an answer twice, and a copy that stayed in its place has not moved.
    displaced = {
        answer: number
        for number, answer in earlier.answers.items()
        if answers.get(number) != answer
    }
    return {
        displaced[answer]: number
        for number, answer in answers.items()
        if answer in displaced and earlier.answers.get(number) != answer
    }


def pages_to_reprint(pdfs: Sequence[Pdf], earlier: Mapping[str, Stamp]) -> dict[str, list[int]]:
    """The numbers of the pages to print again, by file name, for the files that were there before.

    Where one side of a sheet of paper has changed, both of its sides are listed.
    """
    comparable = [pdf for pdf in pdfs if pdf.name in earlier and earlier[pdf.name].pages]
    changed_paper: dict[str, set[int]] = {}
    for pdf in comparable:
        # A part's file of fronts and its file of backs share their paper.
        paper = changed_paper.setdefault(pdf.plan.part.name, set())
        pairs = zip_longest(pdf.stamp.pages, earlier[pdf.name].pages)
        paper.update(_paper_index(pdf, page) for page, (new, old) in enumerate(pairs) if new != old)
    return {
        pdf.name: [
            page + 1
            for page in range(len(pdf.plan.pages))
            if _paper_index(pdf, page) in changed_paper[pdf.plan.part.name]
        ]
        for pdf in comparable
    }


def _paper_index(pdf: Pdf, page: int) -> int:
    """Which sheet of paper a page is printed on. Both count from 0."""
    return page // 2 if pdf.plan.flip else page
