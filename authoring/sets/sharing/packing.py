"""Writes a set, with the pictures and templates that it names, as an ordinary ZIP file."""

import os
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from authoring.disk import limits
from authoring.disk.reading import read_bytes
from authoring.drawing.picture import LONGEST_SIDE, BadPictureError, unconverted
from authoring.problems.problem import SpinsheetError, errors_in, refusal
from authoring.problems.progress import tracked
from authoring.sets.check.whole_set import check_document
from authoring.sets.named_files import NamedFile, named_files, with_files_renamed
from authoring.sets.pictures import PictureError, read_picture
from authoring.sets.puzzle_problem import PuzzleProblem
from authoring.sets.sharing import extras as extras_file
from authoring.sets.sharing.extras import Extras
from authoring.sets.sharing.names import SET_FILE, FileNames, browser_copy_of, picture_ending
from authoring.yaml_text.document import Document

# The browser version cannot shrink a picture, and forty of these still make a PDF under 10 MB.
_PUZZLE_PICTURE_BYTES = 200_000
_COVER_PICTURE_BYTES = 1_000_000
_SIDES_TO_TRY = [1200, 900, 600]
# The signs of EXIF and XMP data, which can say where and when a photo was taken.
_CAMERA_NOTES = (b"Exif", b"eXIf", b"ns.adobe.com", b"Raw profile type")


def packed(document: Document, extras: Extras) -> bytes:
    """Return the ZIP file. Raises SpinsheetError if a picture or a template cannot be read.

    Puzzles with errors are no obstacle, so that unfinished work can be taken along.
    """
    first_number = _checked_first_number(document)
    names = FileNames(SET_FILE, extras_file.FILE_NAME)
    new_names: dict[tuple[str, Path], str] = {}
    contents: dict[str, bytes] = {}
    for file in tracked(named_files(document), "Packing"):
        if (file.kind, file.path) in new_names:
            continue
        # The name of a file elsewhere on this computer is nobody else's business.
        wanted = file.name if _is_inside(file.path, document.path.parent) else file.kind
        if file.kind == "picture":
            data, jpeg = _picture_and_jpeg(file, first_number)
            name = names.new(wanted, picture_ending(data))
            if not _works_in_a_browser(data):
                contents[browser_copy_of(name)] = jpeg
        else:
            data, name = read_bytes(file.path), names.new(wanted, ".yaml")
        contents[name], new_names[file.kind, file.path] = data, name
    renamed = with_files_renamed(document, lambda file: new_names[file.kind, file.path])
    contents = {SET_FILE: renamed.data, **contents}
    if extras != Extras():
        contents[extras_file.FILE_NAME] = extras.as_bytes()
    return _zipped(contents, document.path)


def _checked_first_number(document: Document) -> int:
    """Return the first puzzle's number, once it is certain which files the set names.

    Raises SpinsheetError for broken YAML, and for a named file that is no working template, since
    that could be any private file.
    """
    checked = check_document(document, advise=False)
    in_templates = [p for p in errors_in(checked.problems) if p.file != str(document.path)]
    if document.faults or in_templates:
        raise SpinsheetError(*document.faults, *in_templates)
    return checked.first_number


def _is_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.normpath(path.absolute())).is_relative_to(
        os.path.normpath(folder.absolute())
    )


def _picture_and_jpeg(file: NamedFile, first_number: int) -> tuple[bytes, bytes]:
    """Return what to pack for a picture, and its reduced JPEG.

    A small picture goes as it is. A large one, or one with a camera's notes, goes as that JPEG.
    """
    if file.position is None:
        most_bytes, sides, number = _COVER_PICTURE_BYTES, [LONGEST_SIDE], None
    else:
        most_bytes, sides = _PUZZLE_PICTURE_BYTES, _SIDES_TO_TRY
        number = first_number + file.position
    for side in sides:
        picture = read_picture(file.path, side)
        if isinstance(picture, PuzzleProblem):
            raise PictureError(picture, number)
        jpeg = picture.jpeg
        if len(jpeg) <= most_bytes:
            break
    original = read_bytes(file.path)
    if len(original) > most_bytes or any(sign in original for sign in _CAMERA_NOTES):
        return jpeg, jpeg
    return original, jpeg


def _works_in_a_browser(picture: bytes) -> bool:
    try:
        unconverted(picture)
    except BadPictureError:
        return False
    return True


def _zipped(contents: dict[str, bytes], set_path: Path) -> bytes:
    """Return a ZIP of these files, the same bytes each time. Refuses one too large to open."""
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, data in contents.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    too_large = sum(map(len, contents.values())) > limits.SHARED_BYTES
    if too_large or file.tell() > limits.FILE_BYTES or len(contents) > limits.SHARED_FILES:
        message = (
            f"the ZIP would be over the limit of {limits.FILE_BYTES >> 20} MB "
            f"or {limits.SHARED_FILES:,} files"
        )
        raise refusal("over-limit", message, "split the set, or use fewer pictures", set_path)
    return file.getvalue()
