"""As much of wordfreq as Spinsheet uses. The lists are its own, packed a third smaller."""

import bz2
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).with_name("words")


def packed(bands: list[list[str]]) -> bytes:
    """Compress a word list for the build, with a line for each band of equally common words."""
    return bz2.compress("\n".join("\t".join(band) for band in bands).encode())


def available_languages() -> dict[str, str]:
    """Return the path of each language's list."""
    paths = (*FOLDER.glob("small_*"), *FOLDER.glob("large_*"))
    return {path.stem.partition("_")[2]: str(path) for path in paths}


def read_cBpack(path: str) -> list[list[str]]:
    """Read a list as bands of equally common words, the commonest first."""
    lines = bz2.decompress(Path(path).read_bytes()).decode().split("\n")
    return [line.split("\t") if line else [] for line in lines]


@cache
def get_frequency_list(code: str, size: str) -> list[list[str]]:
    """Return the bands of a language's list."""
    return read_cBpack(str(FOLDER / f"{size}_{code}.bz2"))
