"""What each release promised, and the few documented names that have been withdrawn since.

A release's folder holds `files`, which that release wrote or accepted, and JSON files with what it
made of them and the names that its manual showed. All of it came from running the released program.
Never change a release's folder: if a test here fails, the product has broken a promise.
"""

import base64
import json
from functools import cache
from pathlib import Path

import pytest

HERE = Path(__file__).parent
RELEASES = ("1.0.0", "1.1.0")

# Each withdrawn name, with words of its upgrade step that CHANGELOG.md must have.
WITHDRAWN = {
    "spinsheet --install-completion": "--install-completion",
    # A set that is not called puzzles.yaml now gets a folder of its own inside out.
    "the default of build(out)": "out/",
}


@cache
def recorded(release, name):
    """Return the contents of one of a release's JSON files."""
    return json.loads((HERE / release / f"{name}.json").read_bytes())


def stored(release, name):
    """Return the path of a file that a release wrote or accepted."""
    return HERE / release / "files" / name


def for_each(name, section):
    """Run a test on every entry of a section, in each release that recorded that section."""
    cases = [
        pytest.param(release, case, expected, id=f"{release} {case}")
        for release in RELEASES
        for case, expected in recorded(release, name).get(section, {}).items()
    ]
    assert cases, f"no release has {section} in {name}.json"
    return pytest.mark.parametrize(("release", "case", "expected"), cases)


for_each_release = pytest.mark.parametrize("release", RELEASES)


def browser_files(release):
    """Return the bytes of each file that a release's HTML file kept in IndexedDB, by name."""
    storage = recorded(release, "browser")
    texts = {name: text.encode() for name, text in storage["texts"].items()}
    return texts | {name: base64.b64decode(data) for name, data in storage["pictures"].items()}
