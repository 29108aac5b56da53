"""Looks at a folder's sets without opening them for editing."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from authoring.actions.editing.files import USUAL_NAME, SetFolder, document_of
from authoring.actions.editing.recognising import summary_of
from authoring.disk.reading import read_bytes
from authoring.problems.problem import refusal
from authoring.sets.edit.settings import set_setting
from authoring.sets.settings import LONGEST_TITLE
from authoring.yaml_text.document import Document


def read_set(folder: SetFolder, name: str) -> Document:
    """Reads the set with this file name. Raises SpinsheetError."""
    if (path := folder.path_of(name)) is None:
        raise refusal("cannot-read", "there is no such set", "choose another", folder.path / name)
    return document_of(read_bytes(path), path)


def changed_at(folder: SetFolder, name: str) -> float:
    """Gives the time at which a set was last saved, in seconds since 1970; 0 if not known."""
    try:
        return (folder.path / name).stat().st_mtime
    except OSError:
        return 0


def name_of_set_with(folder: SetFolder, data: bytes) -> str | None:
    """Gives the name of a set whose file has exactly these bytes, if there is one."""
    for summary in folder.sets():
        path = folder.path / summary.name
        with suppress(OSError):
            if path.stat().st_size == len(data) and path.read_bytes() == data:
                return summary.name
    return None


def unused_title(folder: SetFolder, title: str) -> str:
    """Gives a title, with a number such as (2) after it if a set already has it."""
    taken = {summary.title for summary in folder.sets()}
    return next(one for one in _titles_to_try(title) if one not in taken)


def told_apart(
    folder: SetFolder, document: Document, is_same: Callable[[Document, Document], bool]
) -> tuple[Document, str | None]:
    """Gives a set from elsewhere with a title that no other has, or finds that it is here already.

    The second value is the file name of a set for which `is_same(new, saved)` is true, if any.
    Raises SpinsheetError.
    """
    summary, sets = summary_of(document), folder.sets()
    if not summary or not summary.title or document.faults:
        return document, None
    new, titles = document, _titles_to_try(summary.title)
    title = next(titles)
    while namesakes := [one.name for one in sets if one.title == title]:
        for name in namesakes:
            if is_same(new, read_set(folder, name)):
                return new, name
        title = next(titles)
        new = set_setting(document, ["title"], title)
    return new, None


def path_for_title(folder: SetFolder, path: Path, title: str, taken: Collection[str]) -> Path:
    """Gives the path for a set with a new title. The file that commands look for keeps its name."""
    new = SetFolder(folder.path).new_path(title, taken)
    # The number is what `new_path` adds when a name is in use, perhaps by this very set.
    is_named_so = re.sub(r"-\d+$", "", new.stem) == path.stem
    return path if is_named_so or path.name == USUAL_NAME else new


def _titles_to_try(title: str) -> Iterator[str]:
    """Yields a title as it is, and then with (2), (3) and so on after it."""
    yield title
    for number in count(2):
        ending = f" ({number})"
        yield title[: LONGEST_TITLE - len(ending)] + ending
