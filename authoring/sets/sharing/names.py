"""Chooses names for the files of a shared set that work on every system."""

import re
import unicodedata
from pathlib import PurePosixPath

SET_FILE = "puzzles.yaml"
# The folder in the ZIP with JPEG copies of the pictures that the browser version cannot convert.
BROWSER_COPIES = "for-browser"
_LONGEST_STEM = 50
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def browser_copy_of(name: str) -> str:
    """Return the name in the ZIP of a picture's copy for the browser version."""
    return f"{BROWSER_COPIES}/{name}.jpg"


def comparable(name: str) -> str:
    """Return a name as Windows and macOS compare it, without case and composed."""
    return unicodedata.normalize("NFC", name).casefold()


class FileNames:
    """Hands out names for the files in one folder: each is safe, and unlike all the others."""

    def __init__(self, *taken: str) -> None:
        self._taken = {comparable(name) for name in taken}

    def new(self, wanted: str, ending: str) -> str:
        """Return an unused name with this ending, as close to the wanted one as possible."""
        stem = safe_stem(PurePosixPath(wanted.replace("\\", "/")).stem)
        name, number = f"{stem}{ending}", 1
        while comparable(name) in self._taken:
            number += 1
            name = f"{stem}-{number}{ending}"
        self._taken.add(comparable(name))
        return name


def safe_stem(stem: str) -> str:
    """Return a name without an ending that has only letters, digits, hyphens and underscores."""
    composed = unicodedata.normalize("NFC", stem)[:_LONGEST_STEM]
    kept = "".join(c if c == "_" or unicodedata.category(c)[0] in "LMN" else " " for c in composed)
    stem = "-".join(kept.split()) or "file"
    return f"{stem}-file" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def picture_ending(data: bytes) -> str:
    """Return the ending that suits a picture's content."""
    return ".png" if data.startswith(b"\x89PNG") else ".jpg"
