"""The file that a game is saved to after every move. Changes made by others are never lost."""

from os.path import commonprefix, isfile
from pathlib import Path

from authoring.disk.locking import FileClaim, write_lock
from authoring.disk.reading import read_bytes
from authoring.disk.retry import retry_if_locked
from authoring.disk.writing import write_files
from authoring.problems.problem import Problem, refusal
from authoring.sets.puzzle_set import GameRecord
from authoring.sets.records.writer import record_text
from authoring.sets.set_file import open_document
from authoring.yaml_text.document import change_of_encoding, changed_since_read
from authoring.yaml_text.edit import with_new_ending
from authoring.yaml_text.nodes import Mapping


class RecordFile:
    """The file of a new game. With `replace`, the first save may overwrite what is there."""

    def __init__(self, path: Path, *, replace: bool = False) -> None:
        self.path = path
        self._claim = FileClaim(path)
        self._may_replace = replace
        # What the file should contain. None stands for no file.
        self._saved: bytes | None = None

    @property
    def warnings(self) -> list[Problem]:
        """What saving has done to the file, to show when the game ends."""
        return []

    def claim(self) -> None:
        """Mark the file as in use until `release`. Raises SpinsheetError if it is already."""
        if not self._claim.acquire():
            message = "this game is being played in another window"
            remedy = "continue it there, or quit it there first"
            raise refusal("cannot-write", message, remedy, self.path)

    def release(self) -> None:
        """Let another program continue this game."""
        self._claim.release()

    def save(self, record: GameRecord) -> None:
        """Save the game. Raises `file-changed`, and writes nothing, if the file has been edited."""
        self._write(record_text(record, self.path.parent).encode())

    def remove(self) -> None:
        """Delete the file, unless something else has changed it. May raise OSError."""
        with write_lock(self.path):
            if self._is_as_saved():
                retry_if_locked(lambda: self.path.unlink(missing_ok=True))
                self._saved = None

    def _write(self, data: bytes) -> None:
        with write_lock(self.path):
            if not (self._may_replace or self._is_as_saved()):
                raise changed_since_read(self.path)
            write_files({self.path: data})
        self._saved, self._may_replace = data, False

    def _is_as_saved(self) -> bool:
        """Tell whether the file contains nothing but our last save. One that is gone does too."""
        return not isfile(self.path) or read_bytes(self.path) == self._saved  # noqa: PTH113 (Path.is_file can raise)


class ResumedFile(RecordFile):
    """The file of a saved game. Someone may have typed in it, so only its moves are changed."""

    def __init__(self, root: Mapping, moves: tuple[str, ...]) -> None:
        super().__init__(root.source.path)
        self._original = self._latest = open_document(self.path)
        self._original_moves, self._saved = moves, self._original.data
        if self._original.text != root.source.text:
            raise changed_since_read(self.path)

    @property
    def warnings(self) -> list[Problem]:
        """A warning if a move has made the file change from its code page to UTF-8."""
        return change_of_encoding(self._original, self._latest)

    def save(self, record: GameRecord) -> None:
        """Bring the file's list of moves up to date."""
        kept = len(commonprefix([self._original_moves, record.moves]))  # noqa: RUF071 (not paths)
        undone = len(self._original_moves) - kept
        document = with_new_ending(self._original, "moves", undone, record.moves[kept:])
        self._write(document.data)
        self._latest = document
