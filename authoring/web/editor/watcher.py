"""Notices when another program changes an open set's file, or a file that it names."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from authoring.actions.editing.files import SetFolder, document_of, stamps_of_set
from authoring.actions.editing.snapshot import Snapshot, snapshot_of

_POLL_EVERY = 0.5


class OnDisk(NamedTuple):
    """A set's file as it was found. Both fields are None if there is no file."""

    data: bytes | None
    snapshot: Snapshot | None


class Touched(Enum):
    """Which files have been saved since the last poll."""

    NOTHING = auto()
    SET = auto()
    TEMPLATE = auto()


class Watcher:
    """Polls the files of one set."""

    def __init__(self, path: Path, folder: SetFolder) -> None:
        self.due = 0.0
        self._path, self._folder = path, folder
        self._stamps: dict[Path, object] = {}

    def poll(self, snapshot: Snapshot | None, now: float) -> Touched:
        """Looks at the files' times and sizes, without reading them."""
        self.due = now + _POLL_EVERY
        before, self._stamps = self._stamps, stamps_of_set(self._path, snapshot)
        touched = {path for path, stamp in self._stamps.items() if before.get(path, 0) != stamp}
        # A template that is seen for the first time has just been read with the set.
        if (touched - {self._path}) & before.keys():
            return Touched.TEMPLATE
        return Touched.SET if touched else Touched.NOTHING

    def forget_set(self) -> None:
        """Makes the next poll report the set's file as touched."""
        self._stamps.pop(self._path, None)

    def read(self, old: Snapshot | None, unless: bytes | None) -> OnDisk | None:
        """Reads and checks the file, in a job. Gives None if it has the bytes `unless`.

        Raises SpinsheetError.
        """
        data = self._folder.read(self._path)
        if data is None:
            return OnDisk(None, None)
        if data == unless:
            return None
        document = document_of(data, self._path)
        # The first reading is quick, so that the rows show before any word list is loaded.
        return OnDisk(data, snapshot_of(document, old, with_spelling_and_ratings=old is not None))
