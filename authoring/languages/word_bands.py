"""Reads wordfreq's lists. A band holds equally common words, and each is a centibel rarer.

Importing wordfreq would take longer than a whole `check`, and it reads a list only as a whole.
The browser version has its own `list_files` and `read_bands`.
"""

from collections.abc import Iterator
from importlib.util import find_spec
from itertools import islice
from pathlib import Path


def word_bands(code: str, *, small: bool = False) -> Iterator[list[str]]:
    """Yield a language's bands, commonest first, from its longest list or else its small one."""
    files = list_files()
    for name in [f"small_{code}"] if small else [f"large_{code}", f"small_{code}"]:
        if name in files:
            return read_bands(files[name])
    return iter(())


def list_files() -> dict[str, Path]:
    """Return each list's file by its name, such as small_nb."""
    package = find_spec("wordfreq")
    assert package and package.origin
    paths = Path(package.origin).parent.glob("data/*.msgpack.gz")
    return {path.name.partition(".")[0]: path for path in paths}


def read_bands(path: Path) -> Iterator[list[str]]:
    """Yield the bands in a file, which is read only as far as they are asked for."""
    import gzip

    import msgpack

    with gzip.open(path) as file:
        unpacker = msgpack.Unpacker(file)
        bands = unpacker.read_array_header() - 1
        # The first item describes the format.
        unpacker.skip()
        yield from islice(unpacker, bands)
