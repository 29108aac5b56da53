"""As much of wordfreq as Spinsheet uses. The lists are its own, packed a third smaller."""

import bz2
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).with_name("words")


def packed(bands: list[list[str]]) -> bytes:
    """For the build: a line for each band of equally common words."""
    return bz2.compress("\n".join("\t".join(band) for band in bands).encode())


def available_languages() -> dict[str, str]:
    paths = (*FOLDER.glob("small_*"), *FOLDER.glob("large_*"))
    return {path.stem.partition("_")[2]: str(path) for path in paths}


def read_cBpack(path: str) -> list[list[str]]:
    lines = bz2.decompress(Path(path).read_bytes()).decode().split("\n")
    return [line.split("\t") if line else [] for line in lines]


@cache
def get_frequency_list(code: str, size: str) -> list[list[str]]:
    return read_cBpack(str(FOLDER / f"{size}_{code}.bz2"))
