"""Printing from the editor: previews of the pages, and the PDFs."""

import re
from collections.abc import Sequence
from pathlib import Path

from authoring.actions.build import job_for, make_pdfs, stale_pdfs
from authoring.actions.editing.files import SetFolder
from authoring.actions.editing.printed_sheets import PrintedCards, stamps_in_folder
from authoring.actions.editing.snapshot import Snapshot, new_id
from authoring.actions.output_folder import write_pdfs
from authoring.drawing.svg import SvgPen
from authoring.printing.catalogue import PARTS
from authoring.printing.files import Pdf
from authoring.printing.options import PrintOptions
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET
from authoring.sets.puzzle_set import PuzzleSet

_LONGEST_PREFIX = 40


class Proof:
    """The files that a choice of options would make, laid out but not yet drawn."""

    def __init__(self, version: Snapshot, options: PrintOptions) -> None:
        """Lay out the pages. Raises SpinsheetError."""
        from authoring.printing.plan import plan_files

        self.id, self.version, self.options = new_id(), version, options
        self._job = job_for(version.checked.set_or_raise(), options, version.checked)
        self.files = list(plan_files(self._job))
        self._last_match = version

    def is_of(self, snapshot: Snapshot) -> bool:
        """Whether a snapshot prints the same pages, as when it only adds the spelling check."""
        if snapshot is not self._last_match:
            # The report prints the warnings too.
            is_same = snapshot.checked.puzzle_set == self.version.checked.puzzle_set
            if self.options.needs_ratings or not is_same:
                return False
            # Comparing a large set takes too long to do for every view.
            self._last_match = snapshot
        return True

    def picture(self, file: int, page: int, *, hide_answers: bool) -> str | None:
        """Draw one page as SVG, with the same code as the PDF. Both indexes count from 0.

        With `hide_answers`, only what shows no answer is drawn. None means that nothing is left.
        """
        chosen = self.files[file].pages[page]
        if hide_answers and self.files[file].shows_answers(page):
            if chosen.without_answers is None:
                return None
            chosen = chosen.without_answers
        pen = SvgPen(self._job.theme, chosen.size)
        chosen.draw(pen)
        return pen.finish()

    def covered_half(self, file: int, page: int) -> int | None:
        """The half of a page, 0 or 1, that is left out when the answers are hidden, if one is."""
        preview = self.files[file].pages[page].without_answers
        return preview.covered_half if preview else None

    def pdfs(self) -> list[Pdf]:
        """Draw the PDFs in memory. Raises SpinsheetError."""
        return make_pdfs(self._job)


def sheets_by_game(puzzle_set: PuzzleSet) -> list[list[int]]:
    """The set's sheet numbers, in groups that each have enough puzzles for one game."""
    per_game = -(-puzzle_set.rules.rounds // PUZZLES_PER_SHEET)
    numbers = [sheet.number for sheet in puzzle_set.sheets]
    return [numbers[start : start + per_game] for start in range(0, len(numbers), per_game)]


def parts_for_changes(parts: Sequence[str]) -> list[str]:
    """Which of these parts to print again for a few changed sheets.

    The look-up page replaces the booklet, because it takes one page for a sheet.
    """
    changing = (name for name in parts if name not in PARTS or PARTS[name].depends_on_puzzles)
    return list(dict.fromkeys("lookup" if name == "booklet" else name for name in changing))


def download_name(puzzle_set: PuzzleSet, set_path: Path, pdf_name: str) -> str:
    """A PDF's name with its set's title in front, since all downloads land in one folder."""
    for title in (puzzle_set.title, set_path.stem):
        if words := re.findall(r"[^\W_]+", title.lower()):
            return f"{'-'.join(words)[:_LONGEST_PREFIX].strip('-')}-{pdf_name}"
    return pdf_name


def cards_in_pdfs(pdfs: Sequence[Pdf]) -> PrintedCards:
    """The cards that these new PDFs cover, for the editor to remember."""
    return {number: card for pdf in pdfs for number, card in pdf.stamp.cards.items()}


def stale_in_folder(puzzle_set: PuzzleSet, folder: SetFolder, set_path: Path) -> list[str]:
    """The names of the PDFs in the set's output folder that no longer agree with it."""
    return [path.name for path in stale_pdfs(puzzle_set, stamps_in_folder(folder, set_path))]


def save_pdfs(pdfs: Sequence[Pdf], folder: SetFolder, set_path: Path) -> Path:
    """Write the PDFs into the set's output folder, and return that. Raises SpinsheetError."""
    out = folder.output_for(set_path)
    write_pdfs({folder.inside(out / pdf.name): pdf.data for pdf in pdfs})
    return out
