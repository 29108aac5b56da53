"""Keeps deleted sets in a hidden folder, from which each can be brought back whole."""

import json
import os
import shutil
from collections.abc import Collection, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from authoring.actions.editing.backup import remove_backup
from authoring.actions.editing.files import SetFolder
from authoring.actions.editing.moving import move_set
from authoring.actions.editing.recognising import SetSummary, summary_of_file
from authoring.actions.output_folder import output_folder
from authoring.disk.retry import retry_if_locked
from authoring.disk.writing import write_files
from authoring.problems.problem import refusal

FOLDER = ".deleted-sets"
_MEMORIES = "remembered.json"


class DeletedSet(NamedTuple):
    """A deleted set, in a numbered folder of its own."""

    number: int
    path: Path


class DeletedSets:
    """The sets that have been deleted from one folder."""

    def __init__(self, sets: SetFolder) -> None:
        self._sets, self._root = sets, sets.path / FOLDER
        self._summaries: dict[DeletedSet, SetSummary] = {}

    def add(self, path: Path, memories: Mapping[str, object]) -> int:
        """Deletes a set, and gives the number that brings it back. Raises SpinsheetError.

        `memories` is any JSON that is to come back with it.
        """
        self._sets.inside(self._root)
        number = next(n for n in count(1) if not os.path.lexists(self._root / str(n)))
        place = self._root / str(number)
        stored = json.dumps({"name": path.name, "memories": memories})
        write_files({place / _MEMORIES: stored.encode()})
        move_set(path, place / path.name)
        return number

    def summaries(self) -> dict[int, SetSummary]:
        """Describes each deleted set by its number, with the last one to be deleted first."""
        known, self._summaries = self._summaries, {}
        for deleted in self._all():
            summary = known.get(deleted) or summary_of_file(deleted.path)
            self._summaries[deleted] = summary or SetSummary(deleted.path.name, "", None)
        return {deleted.number: summary for deleted, summary in self._summaries.items()}

    def restore(self, number: int, taken: Collection[str]) -> tuple[Path, object] | None:
        """Brings a set back, with another name if its own is in use. Raises SpinsheetError.

        Gives its path and its memories, or None if there is no such deleted set.
        """
        deleted = self._numbered(number)
        if deleted is None:
            return None
        memories = _read_stored(deleted.path.parent).get("memories")
        path = self._sets.path / deleted.path.name
        if path.name in taken or os.path.lexists(path):
            path = self._sets.new_path(path.stem, taken)
        # The folder stays, so that its number is never given to another set.
        move_set(deleted.path, path)
        return path, memories

    def erase(self, number: int) -> None:
        """Removes a deleted set, with its PDFs, saved games and memories. Raises SpinsheetError."""
        if (deleted := self._numbered(number)) is None:
            return
        place = self._sets.inside(deleted.path.parent)
        try:
            if (output := self._sets.inside(place / output_folder(None))).exists():
                retry_if_locked(shutil.rmtree, output)
            remove_backup(deleted.path)
            retry_if_locked(deleted.path.unlink)
        except OSError as error:
            message = f"the set cannot be removed: {error.strerror}"
            raise refusal("cannot-write", message, "close it in other programs", place) from None
        # The file stays, so that the folder's number is never given to another set.
        write_files({place / _MEMORIES: b"{}"})

    def _all(self) -> list[DeletedSet]:
        try:
            numbers = [int(place.name) for place in self._root.iterdir() if place.name.isdecimal()]
        except OSError:
            return []
        return list(filter(None, map(self._numbered, sorted(numbers, reverse=True))))

    def _numbered(self, number: int) -> DeletedSet | None:
        place = self._root / str(number)
        name = _read_stored(place).get("name")
        if not isinstance(name, str) or not name or Path(name).name != name:
            return None
        is_there = os.path.lexists(place / name) and not (place / name).is_dir()
        return DeletedSet(number, place / name) if is_there else None


def _read_stored(place: Path) -> dict[str, object]:
    """Gives what was noted when a set was deleted, or nothing if that cannot be read."""
    with suppress(OSError, ValueError):
        if isinstance(stored := json.loads((place / _MEMORIES).read_bytes()), dict):
            return stored
    return {}
