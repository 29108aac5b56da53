"""Takes a set out of the editor as one file, and takes in a set from elsewhere.

The code for ZIP files is imported where it is used, so that the editor starts without it.
"""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from authoring.actions.editing.files import SetFolder, named_files
from authoring.actions.editing.recognising import summary_of
from authoring.actions.editing.shelf import told_apart
from authoring.actions.spoilers import answers_hidden
from authoring.sets import named_files as naming
from authoring.sets.set_file import open_document
from authoring.sets.sharing.extras import Extras
from authoring.sets.sharing.names import safe_stem
from authoring.yaml_text.document import Document

if TYPE_CHECKING:
    from authoring.sets.sharing.unpacking import SharedSet

# No file is ever saved here.
_MISSING_PICTURES = "missing-pictures"


def as_zip(document: Document, extras: Extras) -> bytes:
    """Pack a set and its files as a ZIP. Raises SpinsheetError, which quotes no answer."""
    from authoring.sets.sharing.packing import packed

    with answers_hidden():
        return packed(document, extras)


def download_stem(document: Document) -> str:
    """Return the name, without an ending, under which a set is downloaded."""
    summary = summary_of(document)
    return safe_stem(summary.title.lower() if summary and summary.title else document.path.stem)


def is_zipped_set(data: bytes, name: str) -> bool:
    """Whether a file is a set's ZIP, and not a workbook or a document."""
    from authoring.sets.sharing.unpacking import is_shared_set

    return is_shared_set(data, Path(name))


def read_zip(data: bytes, name: str) -> "SharedSet":
    """Read a set's ZIP. Raises SpinsheetError, which quotes no answer."""
    from authoring.sets.sharing.unpacking import read_shared_set

    with answers_hidden():
        return read_shared_set(data, Path(name))


def zip_told_apart(
    folder: SetFolder, shared: "SharedSet", has_extras: Callable[[Path], bool]
) -> tuple["SharedSet", str | None]:
    """Do `told_apart` for a ZIP's set, which is the same as another only with the same files.

    `has_extras` says whether the set at a path is also hidden and set up as this one asks.
    """

    def is_same(new: Document, saved: Document) -> bool:
        return has_extras(saved.path) and replace(shared, document=new).is_saved_as(saved)

    document, same = told_apart(folder, shared.document, is_same)
    return replace(shared, document=document), same


def without_others_pictures(document: Document, folder: SetFolder) -> Document:
    """Point an uploaded set's pictures at paths where no file is, so that they show as missing.

    The set came without its pictures, and would otherwise get another set's of the same name.

    A picture stays if an earlier version of the set, with the same title, uses it.
    """
    summary = summary_of(document)
    title = summary.title if summary else ""
    own: set[str] = set()
    for other in folder.sets():
        if title and other.title == title:
            own |= named_files(open_document(folder.path / other.name))

    def new_name(file: naming.NamedFile) -> str:
        """Return a file's path unchanged, unless it is a picture that is not the set's own."""
        if file.kind != "picture" or file.name in own:
            return file.name
        return f"{_MISSING_PICTURES}/{PurePosixPath(file.name).name}"

    return naming.with_files_renamed(document, new_name)
