"""Packs a set into one ZIP file to hand over, and unpacks one that someone has sent."""

from dataclasses import dataclass
from pathlib import Path

from authoring.actions.spoilers import answers_hidden, without_answers
from authoring.disk.locking import write_lock
from authoring.disk.reading import read_bytes
from authoring.disk.writing import refuse_to_overwrite, write_files
from authoring.problems.problem import Problem, SpinsheetError, errors_in, refusal
from authoring.sets.check.whole_set import check_set
from authoring.sets.named_files import named_files
from authoring.sets.set_file import open_document
from authoring.sets.sharing.archive import SIGNATURE
from authoring.sets.sharing.extras import Extras
from authoring.sets.sharing.packing import packed
from authoring.sets.sharing.unpacking import is_shared_set, read_shared_set


@dataclass(frozen=True)
class ShareResult:
    """What went into a ZIP file."""

    pictures: int
    templates: int


@dataclass(frozen=True)
class UnpackResult:
    """What came out of a ZIP file."""

    puzzles: int
    language: str | None
    # The set first, and then its pictures and templates.
    paths: list[Path]
    extras: Extras
    # The set's errors, such as a missing picture, in words that quote no answer.
    errors: list[Problem]


def share(path: Path, target: Path, extras: Extras, *, force: bool = False) -> ShareResult:
    """Write a set as a ZIP file. Raises SpinsheetError, which quotes no answer."""
    with answers_hidden():
        document = open_document(path)
        data = packed(document, extras)
    files = {file.path: file.kind for file in named_files(document)}
    if target.resolve() in {file.resolve() for file in (path, *files)}:
        message = "this is the set itself, or one of its files"
        raise refusal("file-exists", message, "choose a name that ends in .zip", target)
    with write_lock(target):
        if not force:
            refuse_to_overwrite(target, "choose another name, or add --force to replace it")
        write_files({target: data})
    pictures = list(files.values()).count("picture")
    return ShareResult(pictures, len(files) - pictures)


def is_shared_file(path: Path) -> bool:
    """Whether a file is a shared set's ZIP, and not a list or a file that cannot be read."""
    # A pipe can be read only once, and that is left to whatever reads it as a list.
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            is_zip = file.read(len(SIGNATURE)) == SIGNATURE
        return is_zip and is_shared_set(read_bytes(path), path)
    except (OSError, ValueError, SpinsheetError):
        return False


def unpack(source: Path, target: Path, *, force: bool = False) -> UnpackResult:
    """Save the set in a ZIP file as `target`. Raises SpinsheetError, which quotes no answer."""
    if target.resolve() == source.resolve():
        message = "the output file is the same as the input file"
        raise refusal("file-exists", message, "choose a name that ends in .yaml", target)
    with answers_hidden():
        shared = read_shared_set(read_bytes(source), source)
        paths = shared.save_as(target, replace=force)
    checked = check_set(target, advise=False, pictures=True)
    language = checked.puzzle_set.language.code if checked.puzzle_set else None
    errors = without_answers(errors_in(checked.problems))
    return UnpackResult(checked.listed, language, paths, shared.extras, errors)
