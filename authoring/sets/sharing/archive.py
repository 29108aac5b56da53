"""Reads the files in someone else's ZIP, which may be damaged or made to do harm."""

import re
import stat
import zlib
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from authoring.disk import limits
from authoring.problems.problem import SpinsheetError, refusal
from authoring.sets.sharing.names import comparable

SIGNATURE = b"PK\x03\x04"
_ENTRY_SIGNATURE = b"PK\x01\x02"
_ENCRYPTED, _NAME_IS_UTF8 = 0x1, 0x800
_LEADS_OUTSIDE = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
# What Finder adds when it makes a ZIP.
_CLUTTER = re.compile(r"(^|/)(__MACOSX/|\._|\.DS_Store$)")
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, RuntimeError)
_ASK_AGAIN = "ask for a new one, made with Share in the editor or with `spinsheet share`"


class Archive:
    """The files of a ZIP, by name. Nothing is ever written to a path that the ZIP gives."""

    def __init__(self, data: bytes, path: Path) -> None:
        """Read the list of files. Raises SpinsheetError if the ZIP is damaged or too large."""
        self.path = path
        # Counted before the list is parsed, which takes memory for each entry.
        if len(data) > limits.FILE_BYTES or data.count(_ENTRY_SIGNATURE) > 2 * limits.SHARED_FILES:
            raise self._too_large()
        try:
            self._zip = ZipFile(BytesIO(data))
        except _ZIP_ERRORS:
            raise self.refusal("the ZIP file is damaged") from None
        self._entries = [(_name_of(entry), entry) for entry in self._zip.infolist()]
        self._files = {
            name: entry
            for name, entry in self._entries
            if not name.endswith("/") and not _CLUTTER.search(name)
        }
        self._by_comparable_name = {comparable(name): name for name in self._files}
        # A set can name one large file many times.
        self._contents: dict[str, bytes] = {}

    @property
    def names(self) -> list[str]:
        """The names of the files, with forward slashes."""
        return list(self._files)

    def check(self) -> None:
        """Raise SpinsheetError unless this is a plain ZIP within the limits."""
        sizes = [entry.file_size for entry in self._files.values()]
        too_large = sum(sizes) > limits.SHARED_BYTES or max(sizes, default=0) > limits.FILE_BYTES
        if too_large or len(sizes) > limits.SHARED_FILES:
            raise self._too_large()
        if len(dict(self._entries)) < len(self._entries):
            raise self.refusal("the ZIP file has two files with the same name")
        for name, entry in self._entries:
            if _LEADS_OUTSIDE.search(name) or stat.S_ISLNK(entry.external_attr >> 16):
                raise self.refusal("the ZIP file has a link or a path that leads out of its folder")
            if entry.flag_bits & _ENCRYPTED:
                raise self.refusal("the ZIP file is locked with a password")
            # The other methods unpack without any bound on memory.
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise self.refusal("the ZIP file uses an unusual kind of compression")

    def read(self, name: str) -> bytes | None:
        """Return a file's content, or None if there is no such file. Raises SpinsheetError."""
        if name not in self._files:
            name = self._by_comparable_name.get(comparable(name), "")
        if (entry := self._files.get(name)) is None:
            return None
        if name not in self._contents:
            try:
                with self._zip.open(entry) as file:
                    # With a size, so that a file which is larger than it claims is not unpacked.
                    self._contents[name] = file.read(entry.file_size + 1)
            except _ZIP_ERRORS:
                raise self.refusal("the ZIP file is damaged") from None
        return self._contents[name]

    def refusal(self, message: str) -> SpinsheetError:
        """Make the error for a ZIP that cannot be used."""
        return refusal("bad-list", message, _ASK_AGAIN, self.path)

    def _too_large(self) -> SpinsheetError:
        message = (
            f"the ZIP file is over the limit of {limits.FILE_BYTES >> 20} MB, "
            f"{limits.SHARED_BYTES >> 20} MB when unpacked, or {limits.SHARED_FILES:,} files"
        )
        return refusal("over-limit", message, _ASK_AGAIN, self.path)


def _name_of(entry: ZipInfo) -> str:
    """Return an entry's name with forward slashes, as the person who made the ZIP saw it."""
    name = entry.filename
    # Finder writes UTF-8 without saying so.
    if not entry.flag_bits & _NAME_IS_UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/").removeprefix("./")
