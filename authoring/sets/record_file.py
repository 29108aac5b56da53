"""The file that a game is saved to after every move."""

from os.path import commonprefix
from pathlib import Path

from authoring.disk.reading import read_bytes
from authoring.disk.writing import encode_like, write_files
from authoring.sets.puzzle_set import Record
from authoring.sets.record_writer import move_lines, record_text
from authoring.yaml_text.nodes import Mapping
from authoring.yaml_text.splice import extend_list, replace_list


def save_record(path: Path, record: Record) -> None:
    write_files({path: record_text(record).encode()})


class ResumedFile:
    """Someone may have typed in it, so only its moves are changed."""

    def __init__(self, root: Mapping, moves: tuple[str, ...]) -> None:
        self._root, self._moves = root, moves
        self._original = read_bytes(root.source.path)

    def save(self, record: Record) -> None:
        source = self._root.source
        same = len(commonprefix([self._moves, record.moves]))  # noqa: RUF071 (these are not paths)
        text = extend_list(
            self._root, "moves", move_lines(record.moves[same:]), len(self._moves) - same
        )
        text = text or replace_list(self._root, "moves", record.moves)
        write_files({source.path: encode_like(text, self._original, source.encoding)})
