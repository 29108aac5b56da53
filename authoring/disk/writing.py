"""Files are written whole or not at all, and several of them together or not at all."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from authoring.problems.problem import refusal


def write_files(contents: Mapping[Path, bytes]) -> None:
    path = Path()
    scratch: list[Path] = []
    replaced: list[tuple[Path, Path | None]] = []
    try:
        staged = []
        for path, data in contents.items():
            # Through a link to the file itself, or the link would become a separate file.
            target = path.resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            new, old = (
                target.with_name(f".{target.name}.{os.getpid()}.{x}") for x in ("new", "old")
            )
            scratch += [new, old]
            staged.append((path, target, new, old if _stage(target, data, new, old) else None))
        for path, target, new, backup in staged:  # noqa: B007 (the handler below names the path)
            replaced.append((target, backup))
            new.replace(target)
    except BaseException as error:
        for target, backup in replaced:
            with suppress(OSError):
                backup.replace(target) if backup else target.unlink()
        if not isinstance(error, OSError):
            raise
        message = f"cannot write this file: {error.strerror or error}. Nothing was changed"
        remedy = "close any program that has it open, free some space, or choose another folder"
        raise refusal("cannot-write", message, remedy, path) from None
    finally:
        for file in scratch:
            with suppress(OSError):
                file.unlink()


def _stage(target: Path, data: bytes, new: Path, old: Path) -> bool:
    """Write the new content beside its target, and keep the old within reach if there is any."""
    if target.exists() and not target.is_file():
        raise OSError(0, "a folder or a device has its name")
    with new.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if not target.exists():
        return False
    shutil.copymode(target, new)
    shutil.copy2(target, old)
    return True


def refuse_to_overwrite(path: Path, remedy: str) -> None:
    if os.path.lexists(path):
        raise refusal("file-exists", "this file exists already", remedy, path)


def encode_like(text: str, original: bytes, encoding: str) -> bytes:
    """A changed text, with the encoding, BOM and line ends of the file that it came from."""
    if encoding in ("utf-16", "utf-32"):
        encoding += "-be" if original[0] in (0, 0xFE) else "-le"
    before = original.decode(encoding)
    text = text.replace("\n", "\r\n") if "\r\n" in before else text
    text = "\ufeff" + text if before.startswith("\ufeff") else text
    try:
        return text.encode(encoding)
    except UnicodeEncodeError:
        return text.encode("utf-8")
