"""The files that an editor may touch: a folder's sets, what they name, and its output folder."""

import os
import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from authoring.actions.editing.backup import backup_path, has_backup, remove_backup
from authoring.actions.editing.recognising import SetSummary, summary_of, summary_of_file
from authoring.actions.editing.snapshot import SetChange, Snapshot, snapshot_of
from authoring.actions.output_folder import output_folder
from authoring.disk import limits
from authoring.disk.reading import read_bytes
from authoring.disk.watching import stamps
from authoring.disk.writing import write_files
from authoring.problems.problem import SpinsheetError, refusal
from authoring.sets import named_files as naming
from authoring.sets.pictures import problem_with_bytes
from authoring.sets.puzzle_problem import PuzzleProblem
from authoring.sets.templates.built_ins import is_path
from authoring.sets.templates.lookup import source_in_code_page
from authoring.yaml_text.document import Document, parsed, save

USUAL_NAME = "puzzles.yaml"
_LONGEST_STEM = 60
# Windows keeps these file names for its devices.
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class SetFolder:
    """The folder that an editor was started in. Nothing that a page asks for leads out of it."""

    def __init__(self, path: Path, named: Path | None = None) -> None:
        """`named` is the set that the command names, which may be a link or have any ending."""
        self.path, self._named = path, named
        # These have been opened as sets, so they count as sets whatever they now contain.
        self.known_names = {USUAL_NAME, named.name} if named else {USUAL_NAME}
        self._summaries: dict[tuple[Path, object], SetSummary | None] = {}

    def sets(self) -> list[SetSummary]:
        """Lists the folder's sets. Templates, saved games and other YAML are left out."""
        try:
            paths = [path for path in sorted(self.path.iterdir()) if self._may_be_a_set(path)]
        except OSError:
            paths = []
        cached, self._summaries = self._summaries, {}
        sets = []
        for path, stamp in stamps(paths).items():
            summary = cached[path, stamp] if (path, stamp) in cached else summary_of_file(path)
            self._summaries[path, stamp] = summary
            if summary or self._was_a_set(path):
                sets.append(summary or SetSummary(path.name, "", None))
        return sets

    def path_of(self, name: str) -> Path | None:
        """Gives the path of the set with this file name. None if the folder has no such set."""
        if self._named and name == self._named.name:
            return self._named if os.path.lexists(self._named) else None
        path = self.path / name
        is_here = path.name == name and ":" not in name and self._may_be_a_set(path)
        return path if is_here and (self._was_a_set(path) or summary_of_file(path)) else None

    def new_path(self, title: str, taken: Collection[str] = ()) -> Path:
        """Gives the path for a new set: the named one if it is yet to be made, or an unused one."""
        if self._named and not (os.path.lexists(self._named) or self._named.name in taken):
            return self._named
        return self._unused_path(title, ".yaml", taken=taken)

    def read(self, path: Path) -> bytes | None:
        """Gives a set's bytes, or None if its file is gone. Raises SpinsheetError."""
        self._check_set_path(path)
        return read_bytes(path) if os.path.lexists(path) else None

    def read_backup(self, path: Path) -> Document:
        """Gives a set's last good text. Raises SpinsheetError."""
        return document_of(read_bytes(self.inside(backup_path(path))), path)

    def save(self, document: Document, over: bytes | None) -> None:
        """Saves a set, if its file still has the bytes `over`. Raises SpinsheetError."""
        self._check_set_path(document.path)
        save(document, over=over)

    def create(self, document: Document) -> None:
        """Saves a new set. Raises SpinsheetError if its name has been taken."""
        self.save(document, over=None)
        # It would be that of a deleted set with the same name.
        remove_backup(document.path)

    def uploaded_set(self, data: bytes, path: Path) -> Document:
        """Checks that a file from elsewhere is a set that may be kept. Raises SpinsheetError."""
        if len(data) > limits.FILE_BYTES:
            message = f"the file is larger than the limit of {limits.FILE_BYTES >> 20} MB"
            raise refusal("over-limit", message, "split it into smaller files", path)
        document = document_of(data, path)
        if summary_of(document) is None:
            message = "this file is not a set of puzzles"
            raise refusal("missing-key", message, "open it as a list instead", path)
        self._check_named_files(document, allowed=())
        return document

    def changed(self, snapshot: Snapshot, change: SetChange, allowed: Collection[str]) -> Snapshot:
        """Makes a change, and gives the same snapshot if the text is as it was.

        Raises SpinsheetError if the set would name a file elsewhere that is not `allowed`.
        """
        document = change(snapshot)
        self._check_named_files(document, allowed)
        if document.data == snapshot.document.data:
            return snapshot
        return snapshot_of(document, snapshot)

    def add_picture(self, name: str, data: bytes, subfolder: str = "") -> str | PuzzleProblem:
        """Saves a picture without replacing any file, and gives its path as a set names it.

        For bytes that are no picture, it gives what is wrong instead. Raises SpinsheetError.
        """
        if problem := problem_with_bytes(data):
            return problem
        ending = ".png" if data.startswith(b"\x89PNG") else ".jpg"
        path = self._unused_path(Path(name).stem, ending, same_as=data, subfolder=subfolder)
        write_files({self.inside(path): data})
        return path.relative_to(self.path).as_posix()

    def output_for(self, path: Path) -> Path:
        """Gives the folder for a set's PDFs. Raises SpinsheetError if a link leads elsewhere."""
        return self.inside(self.path / output_folder(path))

    def inside(self, path: Path) -> Path:
        """Gives the path back. Raises SpinsheetError if it leads out of the folder."""
        if not self._contains(path):
            message = "this leads out of the folder that the editor was started in"
            raise refusal("cannot-write", message, "remove the link", path)
        return path

    def _check_set_path(self, path: Path) -> None:
        """Raises SpinsheetError if a link out of the folder has taken the set's place."""
        if path != self._named:
            self.inside(path)

    def _check_named_files(self, document: Document, allowed: Collection[str]) -> None:
        """Refuses a template or a picture elsewhere. Only the file on disk may name one."""
        for name in named_files(document):
            if name not in allowed and not self._contains(self.path / name.replace("\\", "/")):
                message = f"{name} is not in the folder that the editor was started in"
                raise refusal("cannot-read", message, "put it beside the set", document.path)

    def _contains(self, path: Path) -> bool:
        """Whether a path is in the folder, both as it is written and with its links followed."""
        # As written first, since merely looking at a network path connects to it.
        try:
            return all(
                Path(resolve(path)).is_relative_to(resolve(self.path))
                for resolve in (os.path.abspath, os.path.realpath)
            )
        except (OSError, ValueError):
            return False

    def _may_be_a_set(self, path: Path) -> bool:
        """Whether this is a visible YAML file in the folder, or the named set."""
        is_visible_yaml = is_path(path.name) and not path.name.startswith(".")
        is_allowed = path == self._named or (is_visible_yaml and self._contains(path))
        return is_allowed and os.path.isfile(path)  # noqa: PTH113

    def _was_a_set(self, path: Path) -> bool:
        """Whether a file has been a set before, whatever it contains now."""
        return path.name in self.known_names or has_backup(path)

    def _unused_path(
        self,
        title: str,
        ending: str,
        same_as: bytes | None = None,
        taken: Collection[str] = (),
        subfolder: str = "",
    ) -> Path:
        """Names a file after a title. A file with the bytes `same_as` may be used again."""
        # Hindi and Thai write their vowels as marks, which do not count as letters.
        kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in title.lower())
        stem = "-".join(kept.split())[:_LONGEST_STEM].strip("-")
        if not stem or _DEVICE.fullmatch(stem):
            stem = "puzzles"
        path, number = self.path / subfolder / f"{stem}{ending}", 1
        while path.name in taken or os.path.lexists(path):
            with suppress(SpinsheetError):
                if same_as and self._contains(path) and read_bytes(path) == same_as:
                    break
            number += 1
            path = path.with_name(f"{stem}-{number}{ending}")
        return path


def named_files(document: Document) -> set[str]:
    """Gives the paths of the pictures and the template files that a set names, as typed."""
    return {file.name for file in naming.named_files(document)}


def document_of(data: bytes, path: Path) -> Document:
    """Reads a set's bytes as the document at this path. Raises SpinsheetError."""
    return parsed(data, source_in_code_page(data, path))


def stamps_of_set(path: Path, snapshot: Snapshot | None) -> dict[Path, object]:
    """Gives, for a set's file and each file that it names, a value that each save changes."""
    return dict(stamps(snapshot.checked.files if snapshot else [path]))
