"""The file that a game is saved to after every move."""

from os.path import commonprefix
from pathlib import Path

from authoring.disk.writing import write_files
from authoring.problems.problem import Problem
from authoring.sets.puzzle_set import GameRecord
from authoring.sets.records.writer import record_text
from authoring.sets.set_file import open_document
from authoring.yaml_text.document import change_of_encoding, changed_since_read, save
from authoring.yaml_text.edit import with_new_ending
from authoring.yaml_text.nodes import Mapping


def save_record(path: Path, record: GameRecord) -> None:
    write_files({path: record_text(record, path.parent).encode()})


class ResumedFile:
    """Someone may have typed in it, so only its moves are changed."""

    def __init__(self, root: Mapping, moves: tuple[str, ...]) -> None:
        self._read = self._saved = open_document(root.source.path)
        self._moves = moves
        if self._read.text != root.source.text:
            raise changed_since_read(root.source.path)

    @property
    def warnings(self) -> list[Problem]:
        """To show when the game ends: a move may have taken the file out of its code page."""
        return change_of_encoding(self._read, self._saved)

    def save(self, record: GameRecord) -> None:
        """Raises SpinsheetError, and writes nothing, if something else has changed the file."""
        same = len(commonprefix([self._moves, record.moves]))  # noqa: RUF071 (these are not paths)
        new = with_new_ending(self._read, "moves", len(self._moves) - same, record.moves[same:])
        save(new, over=self._saved.data)
        self._saved = new
