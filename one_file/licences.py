"""The licences of all that the file carries, as one text."""

import json
import re
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from one_file.node import ROOT, node_package
from one_file.packages import PURE, dictionaries

_PYODIDE = """\
Copyright the Pyodide contributors and Mozilla. MPL-2.0. Source: https://github.com/pyodide/pyodide

It contains:
CPython {python}: Copyright (c) 2001 Python Software Foundation; All Rights Reserved. Python-2.0.1.
  Changed here: some modules of the standard library are compiled, and some are left out.
Emscripten: Copyright (c) the Emscripten authors. MIT.
musl: Copyright (c) Rich Felker, et al. MIT.
LLVM's runtime libraries: Apache-2.0, with LLVM-exception.
libffi: Copyright (c) Anthony Green, Red Hat, Inc and others. MIT.
Expat: Copyright (c) Thai Open Source Software Center Ltd, Clark Cooper and the maintainers. MIT.
HACL*: Copyright (c) INRIA, CMU and Microsoft Corporation. MIT.
zlib: Copyright (c) Jean-loup Gailly and Mark Adler. Zlib.
bzip2: Copyright (c) Julian R Seward. bzip2-1.0.6.
mpdecimal: Copyright (c) Stefan Krah. BSD-2-Clause.
Zstandard: Copyright (c) Meta Platforms, Inc. and affiliates. BSD-3-Clause.
SQLite and liblzma, which are free of conditions.
"""
# The licences that Pyphen leaves out, as LibreOffice gives them for the same files.
_NOTICES = Path(__file__).with_name("notices")
_CHARDET = """\
Included unmodified. Version 7 is a rewrite of code that was under the LGPL, and the first author of
that code disputes the new licence: see https://github.com/chardet/chardet/issues/327
"""
# Those that the parts name without giving their text.
_TEXTS = (
    *("Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "bzip2-1.0.6", "CC-BY-SA-4.0", "GPL-2.0-only"),
    *("GPL-3.0-only", "LGPL-2.1-only", "LGPL-3.0-only", "LPPL-1.3c", "MIT"),
    *("MPL-1.1", "MPL-2.0", "Python-2.0.1", "Unicode-3.0", "Zlib"),
)


def licences(packages: Path, pyodide: str, python: str) -> str:
    """Return the text of every licence, each under the name of the part that it covers."""
    wheels = sorted(distributions(path=[str(packages)]), key=lambda wheel: wheel.name)
    sections = [
        ("Spinsheet", _text(ROOT / "LICENSE")),
        ("The Noto fonts", _text(ROOT / "templates/fonts/OFL.txt")),
        (f"Pyodide {pyodide}", _PYODIDE.format(python=python)),
        *(_library(library) for library in (*map(distribution, PURE), *wheels)),
        ("The word lists of wordfreq, by Robyn Speer", _credits_of_word_lists()),
        *_hyphenation(),
        *((name, _standard_text(name)) for name in _TEXTS),
    ]
    return "\n\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n{text.strip()}" for title, text in sections
    )


def _library(library: Distribution) -> tuple[str, str]:
    """Return a library's name and its licence."""
    files = [
        Path(file.locate()) for file in library.files or () if ".dist-info/" in file.as_posix()
    ]
    texts = [_text(file) for file in files if re.match("LICEN[CS]E|COPYING|NOTICE", file.name)]
    if not texts:
        raise SystemExit(f"{library.name} comes with no licence")
    for listing in (file for file in files if file.name.endswith(".cyclonedx.json")):
        texts.append("It contains:\n" + "\n".join(_crates(listing)))
    if library.name == "chardet":
        texts.append(_CHARDET)
    return f"{library.name} {library.version}", "\n\n".join(texts)


def _crates(listing: Path) -> Iterator[str]:
    """Yield a line for each Rust crate that a wheel contains, with its licence."""
    for crate in json.loads(listing.read_bytes())["components"]:
        terms = " ".join(each.get("expression", "") for each in crate.get("licenses", ()))
        yield f"{crate['name']} {crate['version']}, {crate.get('author', 'its authors')}: {terms}"


def _credits_of_word_lists() -> str:
    """Return wordfreq's licence, with the citations of its sources that it asks for."""
    about = distribution("wordfreq").read_text("METADATA") or ""
    terms = about[about.index("## License") :]
    return f"Changed here: the same words and frequencies are packed in another way.\n\n{terms}"


def _hyphenation() -> Iterator[tuple[str, str]]:
    """Yield a heading and the licence for each file of hyphenation patterns."""
    for _, path in dictionaries():
        code = path.stem.split("_")[1].replace("nb", "NO")
        notes = sorted(path.parent.glob(f"README_hyph_{code}*"))
        own = [note for note in notes if path.stem in note.name] or notes
        own += _NOTICES.glob(f"{path.stem}.txt")
        if not own:
            raise SystemExit(f"{path.name} comes with no licence: put it in {_NOTICES}")
        yield f"The hyphenation patterns {path.name}", "\n".join(map(_text, own))


def _standard_text(name: str) -> str:
    """Return the text of a licence, by its SPDX name."""
    path = node_package("spdx-license-list") / f"licenses/{name}.json"
    return str(json.loads(path.read_bytes())["licenseText"])


def _text(path: Path) -> str:
    """Read a licence file. Some of the older ones are in Latin-1."""
    try:
        return path.read_text(encoding="utf-8")
    except UnicodeDecodeError:
        return path.read_text(encoding="latin-1")
