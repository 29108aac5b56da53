"""The folder that a set's PDFs and saved games go in, and what may be replaced there."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from authoring.disk.writing import write_files
from authoring.printing.stamp import Stamp, read_stamp
from authoring.problems.problem import Problem, SpinsheetError


def output_folder(set_path: Path | None) -> Path:
    """Return a set's output folder: `out` for puzzles.yaml, and `out/NAME` for any other set.

    The path is relative to the set's own folder.
    """
    if set_path is None or set_path.name == "puzzles.yaml":
        return Path("out")
    return Path("out", set_path.stem.strip(". ") or "set")


def write_pdfs(contents: Mapping[Path, bytes], *, force: bool = False) -> None:
    """Write all of these PDFs or none. Raises SpinsheetError.

    Without `force`, a file that Spinsheet did not make is never replaced.
    """
    foreign = [] if force else [path for path in contents if _is_foreign(path)]
    if foreign:
        message = "this file already exists, and Spinsheet did not make it. Nothing was written"
        remedy = "move it, choose another folder with -o, or add --force to replace it"
        raise SpinsheetError(*(Problem("file-exists", message, remedy, str(p)) for p in foreign))
    write_files(contents)


def read_stamps(paths: Iterable[Path]) -> dict[Path, Stamp]:
    """The stamps of those files that are Spinsheet's PDFs and can be read, oldest file first."""
    dated = []
    for path in paths:
        with suppress(OSError):
            if path.is_file() and (stamp := read_stamp(path)):
                dated.append((path.stat().st_mtime_ns, path, stamp))
    return {path: stamp for _, path, stamp in sorted(dated, key=lambda entry: entry[:2])}


def _is_foreign(path: Path) -> bool:
    """Whether a file has content that Spinsheet did not write."""
    try:
        return path.is_file() and path.stat().st_size > 0 and read_stamp(path) is None
    except OSError:
        # A file that cannot be read cannot be backed up either, and writing reports that.
        return False
