"""The files that an editor may touch: a folder's sets, what they name, and its output folder."""

import os
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from authoring.actions.output_folder import output_folder
from authoring.disk import limits
from authoring.disk.reading import read_bytes
from authoring.disk.watching import stamps as stamps
from authoring.disk.writing import write_files
from authoring.problems.problem import SpinsheetError, refusal
from authoring.sets.set_file import open_document as open_document
from authoring.sets.templates.built_ins import DEFAULTS, is_path
from authoring.sets.templates.lookup import source_in_code_page
from authoring.yaml_text.document import Document as Document
from authoring.yaml_text.document import parsed
from authoring.yaml_text.document import save as save
from authoring.yaml_text.nodes import Mapping, Sequence, name_of, text_of

USUAL_NAME = "puzzles.yaml"
_LONGEST_STEM = 60
_PUZZLES_KEY = re.compile(r"^\W*puzzles\b", re.MULTILINE)
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class SetFile(NamedTuple):
    name: str
    title: str
    # None if the file cannot be read as a set.
    puzzles: int | None


class SetFolder:
    def __init__(self, path: Path, named: Path | None = None) -> None:
        """The set that the user has `named` may be a link, and may have any ending."""
        self.path, self._named = path, named
        self._listed: dict[tuple[str, object], SetFile | None] = {}

    def sets(self) -> list[SetFile]:
        """Templates, records and other programs' YAML are left out."""
        try:
            paths = [path for path in sorted(self.path.iterdir()) if self._may_be_a_set(path)]
        except OSError:
            paths = []
        keys = {(path.name, stamp): path for path, stamp in stamps(paths).items()}
        self._listed = {
            key: self._listed[key] if key in self._listed else _set_at(path)
            for key, path in keys.items()
        }
        return [found for found in self._listed.values() if found]

    def path_of(self, name: str) -> Path | None:
        """None unless it is a set in this folder."""
        if self._named and name == self._named.name:
            return self._named if os.path.lexists(self._named) else None
        path = self.path / name
        is_here = path.name == name and ":" not in name and self._may_be_a_set(path)
        return path if is_here and _set_at(path) else None

    def expect_set_at(self, path: Path) -> None:
        """Raises SpinsheetError if a link out of the folder has taken the set's place."""
        if path != self._named:
            self.inside(path)

    def brought_in(self, data: bytes, path: Path) -> Document:
        """A set's file from somewhere else. Raises SpinsheetError."""
        if len(data) > limits.FILE_BYTES:
            message = f"the file is larger than the limit of {limits.FILE_BYTES >> 20} MB"
            raise refusal("over-limit", message, "split it into smaller files", path)
        document = document_of(data, path)
        if _described(document) is None:
            raise refusal("missing-key", "this is not a set", "give it as a list", path)
        self.keep_within(document, ())
        return document

    def new_path(self, title: str, taken: Collection[str] = ()) -> Path:
        """The named set if it is yet to be made, and otherwise a name that nothing has."""
        if self._named and not (os.path.lexists(self._named) or self._named.name in taken):
            return self._named
        return self._free(title, ".yaml", taken=taken)

    def add_picture(self, name: str, data: bytes) -> str:
        """Gives the name that it got. No file is replaced."""
        from authoring.drawing.picture import picture_from

        picture_from(data)
        path = self._free(Path(name).stem, ".png" if data.startswith(b"\x89PNG") else ".jpg", data)
        write_files({path: data})
        return path.name

    def output_for(self, path: Path) -> Path:
        """The folder for a set's PDFs. Raises SpinsheetError if a link leads it elsewhere."""
        return self.inside(self.path / output_folder(path))

    def inside(self, path: Path) -> Path:
        if not self._holds(path):
            message = "this leads out of the folder that the editor was started in"
            raise refusal("cannot-write", message, "remove the link", path)
        return path

    def keep_within(self, document: Document, allowed: Collection[str]) -> None:
        """Only the file on disk, and never a page, may name a template or a picture elsewhere."""
        for name in named_files(document):
            if name not in allowed and not self._holds(self.path / name.replace("\\", "/")):
                message = f"{name} is not in the folder that the editor was started in"
                raise refusal("cannot-read", message, "put it beside the set", document.path)

    def _holds(self, path: Path) -> bool:
        # Before any link is followed, since merely looking at a network path connects to it.
        folder = Path(os.path.abspath(self.path))  # noqa: PTH100
        try:
            return Path(os.path.abspath(path)).is_relative_to(folder) and Path(  # noqa: PTH100
                os.path.realpath(path)
            ).is_relative_to(os.path.realpath(folder))
        except (OSError, ValueError):
            return False

    def _may_be_a_set(self, path: Path) -> bool:
        if path == self._named:
            return os.path.isfile(path)  # noqa: PTH113
        visible = is_path(path.name) and not path.name.startswith(".")
        return visible and self._holds(path) and os.path.isfile(path)  # noqa: PTH113

    def _free(
        self, title: str, ending: str, same_as: bytes | None = None, taken: Collection[str] = ()
    ) -> Path:
        stem = "-".join(re.findall(r"[^\W_]+", title.lower()))[:_LONGEST_STEM].strip("-")
        stem = "puzzles" if not stem or _DEVICE.fullmatch(stem) else stem
        path, number = self.path / f"{stem}{ending}", 1
        while path.name in taken or os.path.lexists(path):
            with suppress(SpinsheetError):
                if same_as and self._holds(path) and read_bytes(path) == same_as:
                    break
            number += 1
            path = self.path / f"{stem}-{number}{ending}"
        return path


def named_files(document: Document) -> set[str]:
    root = document.root
    pairs = root.pairs if isinstance(root, Mapping) else []
    typed = ((name_of(key), text_of(value) or "") for key, value in pairs)
    return {name for key, name in typed if key == "picture" or (key in DEFAULTS and is_path(name))}


def document_of(data: bytes, path: Path) -> Document:
    return parsed(data, source_in_code_page(data, path))


def bytes_on_disk(path: Path) -> bytes | None:
    return read_bytes(path) if os.path.lexists(path) else None


def _set_at(path: Path) -> SetFile | None:
    try:
        return _described(open_document(path))
    except SpinsheetError:
        return None


def _described(document: Document) -> SetFile | None:
    root, path = document.root, document.path
    if root is None and _PUZZLES_KEY.search(document.text):
        return SetFile(path.name, "", None)
    if not isinstance(root, Mapping) or not root.key("puzzles") or root.key("players"):
        return None
    listed = root.get("puzzles")
    count = len(listed.children) if isinstance(listed, Sequence) else 0
    return SetFile(path.name, text_of(root.get("title")) or "", count)
