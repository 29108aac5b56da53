"""Finds the sheets that have been changed since they were printed."""

from collections.abc import Mapping

from authoring.actions.editing.snapshot import Snapshot
from authoring.printing.version import card_versions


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
