"""Opens a shared set's ZIP file, and saves the set with a new folder for its other files."""

import os
import posixpath
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from authoring.disk.locking import write_lock
from authoring.disk.writing import refuse_to_overwrite, write_files
from authoring.problems.problem import SpinsheetError
from authoring.sets.named_files import NamedFile, named_files, with_files_renamed
from authoring.sets.pictures import problem_with_bytes
from authoring.sets.sharing import extras as extras_file
from authoring.sets.sharing.archive import SIGNATURE, Archive
from authoring.sets.sharing.extras import Extras, read_extras
from authoring.sets.sharing.names import (
    SET_FILE,
    FileNames,
    browser_copy_of,
    picture_ending,
    safe_stem,
)
from authoring.sets.templates.built_ins import is_path
from authoring.sets.templates.lookup import source_in_code_page
from authoring.yaml_text.document import Document, parsed
from authoring.yaml_text.nodes import Mapping, Source, text_of

# Workbooks and documents are ZIP files too, and have one of these.
_OFFICE_FILES = {"[Content_Types].xml", "mimetype"}
_MOST_CANDIDATES = 10


@dataclass(frozen=True)
class SharedSet:
    """A set that has been read from a ZIP file, and not yet saved."""

    document: Document
    # The content of each file that it names, by the path as typed. A picture may be absent.
    files: dict[str, bytes]
    extras: Extras

    @property
    def title(self) -> str:
        """The set's title as it was typed; empty if it has none."""
        root = self.document.root
        return (text_of(root.get("title")) or "") if isinstance(root, Mapping) else ""

    def save_as(self, path: Path, *, replace: bool = False) -> list[Path]:
        """Write the set and its files, all or none, and return their paths.

        The pictures and templates go in a new folder beside the set, so no file is overwritten,
        except the set itself with `replace`. Raises SpinsheetError.
        """
        with write_lock(path):
            if not replace:
                refuse_to_overwrite(path, "choose another name, or add --force to replace it")
            folder = _unused_folder(path)
            contents = self._contents(path, folder)
            try:
                write_files(contents)
            except BaseException:
                with suppress(OSError):
                    folder.rmdir()
                raise
        return list(contents)

    def is_saved_as(self, saved: Document) -> bool:
        """Whether a set on disk, with its files, is just what `save_as` wrote for this one."""
        path, files = saved.path, list(named_files(saved))
        folder = path.parent / (posixpath.dirname(files[0].name) if files else "")
        try:
            return all(
                file.stat().st_size == len(data) and file.read_bytes() == data
                for file, data in self._contents(path, folder).items()
            )
        except OSError:
            return False

    def _contents(self, path: Path, folder: Path) -> dict[Path, bytes]:
        """Return the bytes to write at each path, with the set naming only files in the folder."""
        names, contents = FileNames(), {}
        new_names: dict[str, str] = {}
        # The same file can be named in many ways, and is still written only once.
        by_content: dict[tuple[str, bytes], str] = {}
        for file in named_files(self.document):
            data = self.files.get(file.name)
            ending = picture_ending(data or b"") if file.kind == "picture" else ".yaml"
            if data is None:
                new_names[file.name] = "missing-picture"
                continue
            if (ending, data) not in by_content:
                by_content[ending, data] = names.new(file.name, ending)
                contents[folder / by_content[ending, data]] = data
            new_names[file.name] = by_content[ending, data]
        source = self.document.source
        moved = parsed(self.document.data, Source(path, source.text, source.encoding))
        renamed = with_files_renamed(moved, lambda file: f"{folder.name}/{new_names[file.name]}")
        return {path: renamed.data, **contents}


def is_shared_set(data: bytes, path: Path) -> bool:
    """Whether a file should be opened as a shared set, and not read as a list of puzzles."""
    if not data.startswith(SIGNATURE):
        return False
    try:
        names = Archive(data, path).names
    except SpinsheetError:
        return path.suffix.lower() == ".zip"
    return _OFFICE_FILES.isdisjoint(names) and any(map(is_path, names))


def read_shared_set(data: bytes, path: Path) -> SharedSet:
    """Read a ZIP file's set and the files that it names. Raises SpinsheetError."""
    archive = Archive(data, path)
    archive.check()
    folder, document = _find_set(archive)
    # A line that cannot be read could name a file, and so escape being renamed.
    if document.faults:
        raise SpinsheetError(*document.faults)
    files = {}
    for file in named_files(document):
        if file.name not in files and (content := _read_file(archive, folder, file)) is not None:
            files[file.name] = content
    stored = archive.read(posixpath.join(folder, extras_file.FILE_NAME))
    return SharedSet(document, files, Extras() if stored is None else read_extras(stored))


def _find_set(archive: Archive) -> tuple[str, Document]:
    """Return the set and its folder in the ZIP, which Finder and Explorer may have added."""
    names = sorted(filter(is_path, archive.names), key=lambda name: name.count("/"))
    usual = [name for name in names if posixpath.basename(name).lower() == SET_FILE]
    sets = []
    for name in (usual or names)[:_MOST_CANDIDATES]:
        data, path = archive.read(name) or b"", archive.path / posixpath.basename(name)
        document = parsed(data, source_in_code_page(data, path))
        is_set = isinstance(document.root, Mapping) and document.root.key("puzzles")
        if is_set or (usual and document.faults):
            sets.append((posixpath.dirname(name), document))
        if len(sets) > 1:
            raise archive.refusal("the ZIP file has more than one set in it")
    if not sets:
        raise archive.refusal("the ZIP file has no set in it")
    return sets[0]


def _read_file(archive: Archive, folder: str, file: NamedFile) -> bytes | None:
    """Return a named file's content. Only a picture may be missing."""
    location = posixpath.normpath(file.name.replace("\\", "/"))
    data = archive.read(posixpath.normpath(posixpath.join(folder, location)))
    if data is None and file.kind != "picture":
        raise archive.refusal(f"the set's {file.kind} template is not in the ZIP file")
    copy = archive.read(posixpath.join(folder, browser_copy_of(location)))
    return copy if data and copy and problem_with_bytes(data) else data


def _unused_folder(set_path: Path) -> Path:
    """Return a folder beside the set, named after it, that does not exist yet."""
    name = f"{safe_stem(set_path.stem)}-files"
    folder, number = set_path.parent / name, 1
    while os.path.lexists(folder):
        number += 1
        folder = set_path.parent / f"{name}-{number}"
    return folder
