"""Finds the sheets that have been printed, and those that have been changed since."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from authoring.actions.editing.files import SetFolder
from authoring.actions.editing.snapshot import Snapshot
from authoring.actions.output_folder import read_stamps
from authoring.printing.stamp import Stamp
from authoring.printing.version import card_versions
from authoring.problems.problem import SpinsheetError
from authoring.sets.puzzle_set import PuzzleSet

# The version of each sheet's card when it was last printed, by the sheet's number.
PrintedCards = Mapping[int, str]


class SheetStatus(NamedTuple):
    """The numbers of a set's sheets, by how each compares with what is on paper."""

    printed: list[int]
    changed: list[int]
    not_printed: list[int]


def sheet_status(puzzle_set: PuzzleSet, printed: PrintedCards) -> SheetStatus:
    """Sort the sheets into those that are printed, changed since, and never printed."""
    status = SheetStatus([], [], [])
    for number, version in card_versions(puzzle_set, puzzle_set.sheets).items():
        if number not in printed:
            status.not_printed.append(number)
        elif printed[number] == version:
            status.printed.append(number)
        else:
            status.changed.append(number)
    return status


def cards_in_folder(folder: SetFolder, set_path: Path) -> PrintedCards:
    """The cards that the PDFs in the set's output folder cover. The newest file counts."""
    stamps = stamps_in_folder(folder, set_path).values()
    return {number: card for stamp in stamps for number, card in stamp.cards.items()}


def stamps_in_folder(folder: SetFolder, set_path: Path) -> dict[Path, Stamp]:
    """Read the stamps of the PDFs in a set's output folder, or none if a link leads elsewhere."""
    try:
        return read_stamps(map(folder.inside, folder.output_for(set_path).glob("*.pdf")))
    except (OSError, SpinsheetError):
        return {}


def changed_sheets(snapshot: Snapshot, printed: Mapping[str, str], numbers: range) -> list[int]:
    """Gives those of these sheets whose card is no longer as printed. A set with errors has none.

    `printed` has each printed card's version, by its sheet's number as text.
    """
    puzzle_set = snapshot.checked.puzzle_set
    if puzzle_set is None or not printed:
        return []
    sheets = [
        sheet
        for sheet in puzzle_set.sheets
        if sheet.number in numbers and str(sheet.number) in printed
    ]
    versions = card_versions(puzzle_set, sheets)
    return [number for number, version in versions.items() if version != printed[str(number)]]
