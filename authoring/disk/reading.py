"""Reads a file's bytes within the size limit, and turns bytes into text."""

import codecs
import os
import re
import sys
from pathlib import Path
from typing import BinaryIO

from authoring.disk import limits
from authoring.disk.retry import retry_if_locked
from authoring.problems.problem import Problem, SpinsheetError, closest, refusal

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SIGNATURES = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a workbook, a Word document or a ZIP file",
    b"\xd0\xcf\x11\xe0": "a workbook or a Word document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "a rich-text document",
}
_CHECK_THE_NAME = "check the name and the folder, or start a new set with `spinsheet init`"
_SPLIT_IT = "split it into smaller files"


def read_bytes(
    path: Path, *, if_missing: str = _CHECK_THE_NAME, if_too_large: str = _SPLIT_IT
) -> bytes:
    """Return a file's content, or raise SpinsheetError. The keywords are remedies to suggest."""
    try:
        if path.is_dir():
            raise refusal(
                "cannot-read",
                "this is a folder, not a file",
                "give the name of a file inside it",
                path,
            )
        with _open(path) as file:
            size = os.fstat(file.fileno()).st_size
            too_large = size > limits.FILE_BYTES
            # Asking for the whole limit is slow on Windows, where nobody can save meanwhile.
            data = b"" if too_large else file.read(size + 1)
            # A pipe or a device reports no size, so the read itself is bounded too.
            if len(data) > size:
                data += file.read(limits.FILE_BYTES - size)
    except FileNotFoundError:
        remedy = _files_to_suggest(path) or if_missing
        raise refusal("cannot-read", "there is no such file", remedy, path) from None
    except (OSError, ValueError) as error:
        reason = f"the file cannot be read: {getattr(error, 'strerror', error)}"
        raise refusal("cannot-read", reason, "check its name and permissions", path) from None
    if too_large or len(data) > limits.FILE_BYTES:
        message = f"the file is larger than the limit of {limits.FILE_BYTES >> 20} MB"
        raise refusal("over-limit", message, if_too_large, path)
    return data


def _open(path: Path) -> BinaryIO:
    """Open a file, waiting on Windows while it is being replaced or scanned."""
    return retry_if_locked(lambda: path.open("rb")) if sys.platform == "win32" else path.open("rb")


def _files_to_suggest(path: Path) -> str:
    """Name the files that may have been meant by one that does not exist, if there are any."""
    try:
        names = {entry.name.lower(): entry.name for entry in path.parent.iterdir()}
    except OSError:
        return ""
    if likely := closest(path.name, names):
        return f"did you mean {path.with_name(names[likely])}?"
    # Commands look for this name, but the editor names a set's file after its title.
    others = sorted(name for name in names.values() if name.endswith(".yaml"))
    if path.name != "puzzles.yaml" or not others:
        return ""
    listed = ", ".join(str(path.with_name(name)) for name in others[:5])
    return f"add the name of your set to the command; this folder has {listed}"


def encoding_of(data: bytes, path: Path) -> str | None:
    """Return the Unicode encoding of a text file; None if it must be in some code page.

    Raises SpinsheetError for a file that is not text.
    """
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            remedy = "use a plain text file, or convert this one with `spinsheet import`"
            raise refusal("not-text", f"this is {kind}, not a text file", remedy, path)
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return encoding
    if b"\0" in (head := data[:4096]) and (wide := _utf16_without_bom(head, path)):
        return wide
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    # Code-page text is almost never valid UTF-8, so mostly valid text is UTF-8 with some damage.
    valid = len(text) - len(text.encode("ascii", "ignore")) - damaged
    return "utf-8" if valid >= damaged else None


def _utf16_without_bom(head: bytes, path: Path) -> str | None:
    """Recognise UTF-16 by its many small high bytes. Other data with NULs is refused."""
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if sum(byte <= 4 for byte in high_bytes) > 0.8 * len(high_bytes):
            return encoding
    if head.count(b"\0") > 3:
        raise refusal("not-text", "this is not a text file", "use a plain text file", path)
    return None


def decode(data: bytes, encoding: str, path: Path) -> str:
    """Turn a file's bytes into text, with plain line ends and no byte order mark.

    Raises SpinsheetError, with the line and column, at a byte that the encoding does not have.
    """
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        lines = data[: error.start].decode(encoding, "replace").split("\n")
        message = f"most of the file is {encoding_name(encoding)}, but this character is not"
        remedy = "in a text editor, type the character again and save the file as UTF-8"
        place = str(path), len(lines), len(lines[-1]) + 1
        raise SpinsheetError(Problem("bad-encoding", message, remedy, *place)) from None
    # Old DOS programs end a file with Ctrl-Z, and some exports pad it with NULs.
    return re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a\0"))


def encoding_name(encoding: str) -> str:
    """Return an encoding's name as text editors show it, such as Windows-1252."""
    return re.sub(r"^CP(?=125)", "Windows-", encoding.upper())
