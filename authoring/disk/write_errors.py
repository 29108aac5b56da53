"""Explains why a file cannot be written, and what to do about it."""

import errno
import os
import re
import stat
import sys
from pathlib import Path

from authoring.problems.problem import SpinsheetError, refusal

_WINDOWS = sys.platform == "win32"
_DEVICE = r"(?:^|/)(con|prn|aux|nul|com\d|lpt\d)(?:[./]|$)"
_OTHER_NAME = "choose another name"
_OTHER_FOLDER = "choose another folder"
_UNPROTECT = (
    "untick Read-only in the file's Properties"
    if _WINDOWS
    else "allow writing in the file's permissions"
)
_FULL = None, "free some space, or choose another disk"
_LOOP = "its path has a link that points to itself", f"remove the link, or {_OTHER_NAME}"
_TOO_LONG = "its name or its path is too long", "choose a shorter one"
_NO_FOLDER = "a file has the same name as its folder", _OTHER_FOLDER
_BAD_NAME = "this disk does not allow its name", "use only letters and digits in the name"
_HELD = None, "close the program that has it open"
_DENIED = (
    None,
    f"close any program that has it open, or {_OTHER_FOLDER} that you are allowed to write in",
)
# Each with its cause, where the system's own words do not say it, and its remedy.
_BY_ERRNO: dict[int | None, tuple[str | None, str]] = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: _FULL,
    errno.ELOOP: _LOOP,
    errno.ENAMETOOLONG: _TOO_LONG,
    errno.ENOTDIR: _NO_FOLDER,
    errno.EEXIST: _NO_FOLDER,
    errno.EINVAL: _BAD_NAME,
    errno.EILSEQ: _BAD_NAME,
    errno.EBUSY: _HELD,
    errno.EACCES: _DENIED,
    errno.EPERM: _DENIED,
    errno.EROFS: ("its disk is read-only", "choose another disk"),
}
_BY_WINDOWS_CODE: dict[int | None, tuple[str | None, str]] = {
    32: _HELD,
    33: _HELD,
    206: _TOO_LONG,
    1921: _LOOP,
}


def file_behind(path: Path) -> Path:
    """Return the file that writing to a path would change, or raise SpinsheetError.

    Links are followed, since replacing a link would make it a separate file.
    """
    # Windows would take the part after a colon for a hidden stream in another file.
    if _WINDOWS and (mark := re.search(r'[<>:"|?*]', os.path.splitdrive(path)[1])):
        raise _cannot_write(path, f"Windows does not allow {mark[0]} in a name", _OTHER_NAME)
    try:
        target = Path(os.path.realpath(path))
        try:
            mode = path.stat().st_mode
        except FileNotFoundError:
            return target
    except OSError as error:
        raise write_error(error, path) from None
    except ValueError:
        raise _cannot_write(path, *_BAD_NAME) from None
    if not stat.S_ISREG(mode):
        raise _cannot_write(path, "a folder or a device has the same name", _OTHER_NAME)
    # A rename would replace a protected file, and root may write to any, so look at the mode too.
    if not mode & stat.S_IWUSR or not os.access(path, os.W_OK):
        raise _cannot_write(path, "it is read-only", f"{_UNPROTECT}, or {_OTHER_FOLDER}")
    return target


def write_error(error: OSError, path: Path) -> SpinsheetError:
    """Turn an error from the system into a problem with a cause and a remedy."""
    if _WINDOWS and (device := re.search(_DEVICE, path.as_posix(), re.IGNORECASE)):
        return _cannot_write(
            path, f"Windows reserves the name {device[1]} for a device", _OTHER_NAME
        )
    known = _BY_WINDOWS_CODE.get(getattr(error, "winerror", None)) or _BY_ERRNO.get(error.errno)
    cause, remedy = known or (None, f"check the path and the disk, or {_OTHER_FOLDER}")
    return _cannot_write(path, cause or str(error.strerror or error).rstrip("."), remedy)


def _cannot_write(path: Path, cause: str, remedy: str) -> SpinsheetError:
    message = f"cannot write this file: {cause}. Nothing was changed"
    return refusal("cannot-write", message, remedy, path)
