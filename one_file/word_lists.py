"""wordfreq's lists as the HTML file has them, packed a third smaller."""

import bz2
from collections.abc import Iterable, Iterator
from pathlib import Path

FOLDER = Path(__file__).with_name("words")


def packed(bands: Iterable[list[str]]) -> bytes:
    """Compress a word list for the build, with a line for each band of equally common words."""
    return bz2.compress("\n".join("\t".join(band) for band in bands).encode())


def list_files() -> dict[str, Path]:
    """Return each list's file by its name, such as small_nb."""
    return {path.stem: path for path in FOLDER.glob("*.bz2")}


def read_bands(path: Path) -> Iterator[list[str]]:
    """Yield a list's bands of equally common words, the commonest first."""
    for line in bz2.decompress(path.read_bytes()).decode().split("\n"):
        yield line.split("\t") if line else []
