"""Saves what `show` has made in a file, without losing one that someone has worked on."""

import os
from pathlib import Path

from authoring.disk.reading import read_bytes
from authoring.disk.writing import refuse_to_overwrite, write_files
from authoring.importing.export import is_untouched_workbook
from authoring.problems.problem import SpinsheetError, refusal


def write_export(path: Path, data: bytes, set_path: Path | None, *, force: bool) -> None:
    """Write the file. Raises SpinsheetError.

    Without `force`, it replaces only the same bytes, or a workbook of ours that nobody has saved
    since. It never replaces the set.
    """
    if set_path and os.path.exists(path) and path.samefile(set_path):  # noqa: PTH110 (it can raise)
        message = "this file is the puzzle set itself"
        raise refusal("file-exists", message, "give -o another name", path)
    if not (force or _is_replaceable(path, data)):
        remedy = (
            "it may contain someone's changes: give -o another name, or add --force to replace it"
        )
        refuse_to_overwrite(path, remedy)
    write_files({path: data})


def _is_replaceable(path: Path, data: bytes) -> bool:
    """Whether nothing is lost by replacing a file: it is empty, the same, or an unedited export."""
    try:
        old = read_bytes(path)
    except SpinsheetError:
        return False
    return old in (b"", data) or is_untouched_workbook(old)
