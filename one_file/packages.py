"""The Python that goes into the file: Spinsheet, and the libraries as they are installed."""

import json
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from fnmatch import fnmatch
from importlib.metadata import distribution, version
from pathlib import Path

from authoring.importing.language import OTHER_LANGUAGES
from authoring.languages.folders import language_codes, language_data, read_data
from authoring.languages.syllables import dictionary_of
from authoring.languages.word_bands import word_bands
from one_file import word_lists

ROOT = Path(__file__).parents[1]

# The same versions as beside the installed program, so that the PDFs are the same.
PURE = {
    "pyyaml": ["yaml/*.py"],
    "reportlab": [
        f"reportlab/{name}.py" for name in ("__init__", "rl_*", "lib/*", "pdfbase/*", "pdfgen/*")
    ],
    "pyphen": ["pyphen/*.py"],
    # The same files as in its pure wheel. The compiled modules beside them only add speed.
    "chardet": ["chardet/*.py", "chardet/models/*.bin"],
    "xlrd": ["xlrd/*.py"],
    "segno": ["segno/*.py"],
}
WHEELS = ("python-calamine",)
# What needs a terminal or a socket, and what is bundled apart.
_LEFT_OUT = (
    *("*/__pycache__/*", "authoring/__main__.py", "authoring/cli/*", "authoring/terminal/*"),
    *(
        f"authoring/web/{name}.py"
        for name in ("server", "listener", "connections", "network", "tokens")
    ),
    # They need uharfbuzz, and the computer's font files.
    *(f"authoring/drawing/scripts/{name}.py" for name in ("shaping", "system_fonts")),
    *("authoring/web/static*", "templates/fonts/*"),
)


def gather(folder: Path, platform: str, python: str, wheels: Path) -> None:
    """`wheels` keeps the downloads for the next build."""
    for name, source in (*_ours(), *_libraries(), *dictionaries()):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)
    for path in folder.glob("templates/languages/*/*.yaml"):
        text = json.dumps(read_data(path), ensure_ascii=False)
        path.with_suffix(".json").write_bytes(text.encode())
        if path.name != "language.yaml":
            # Its name still says that the language has this chapter.
            path.write_bytes(b"")
    _pack_word_lists(folder / "one_file" / word_lists.FOLDER.name)
    for name in WHEELS:
        with zipfile.ZipFile(_wheel(name, platform, python, wheels)) as wheel:
            wheel.extractall(folder)


def _ours() -> Iterator[tuple[str, Path]]:
    inside = ("__init__", "start", "stand_ins", "pure_yaml", "word_lists", "compile")
    paths = [*ROOT.glob("authoring/**/*"), *ROOT.glob("templates/**/*")]
    for path in (*paths, *(ROOT / f"one_file/{name}.py" for name in inside)):
        name = path.relative_to(ROOT).as_posix()
        if path.is_file() and not any(fnmatch(name, pattern) for pattern in _LEFT_OUT):
            yield name, path


def _libraries() -> Iterator[tuple[str, Path]]:
    for library, patterns in PURE.items():
        for file in distribution(library).files or ():
            if any(fnmatch(file.as_posix(), pattern) for pattern in patterns):
                yield file.as_posix(), Path(file.locate())


def _own_word_lists() -> set[str]:
    return {language_data(code, "language").get("word_list", "") for code in language_codes()} - {
        ""
    }


def _pack_word_lists(folder: Path) -> None:
    """The small lists, and the large one for English. All the large ones would not fit."""
    folder.mkdir()
    # The others are those by which an import names a language that we lack.
    codes = _own_word_lists().union(*OTHER_LANGUAGES.values())
    for size, code in (("large", "en"), *(("small", code) for code in codes)):
        bands = word_bands(code, small=size == "small")
        (folder / f"{size}_{code}.bz2").write_bytes(word_lists.packed(bands))


def dictionaries() -> Iterator[tuple[str, Path]]:
    for code in sorted(_own_word_lists()):
        if path := dictionary_of(code):
            yield f"pyphen/dictionaries/{path.name}", path


def _wheel(name: str, platform: str, python: str, wheels: Path) -> Path:
    """The installed version, or else the newest before it that has a build for Pyodide."""
    folder = wheels / f"{name}-{version(name)}-{platform}"
    if not any(folder.glob("*.whl")):
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        options = ["--no-deps", "--only-binary=:all:", f"--dest={folder}"]
        target = [f"--platform={platform}", f"--python-version={python}"]
        subprocess.run([*pip, *options, *target, f"{name}<={version(name)}"], check=True)
    return next(folder.glob("*.whl"))
