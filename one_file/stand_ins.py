"""What stands in for the libraries that have no build for WebAssembly. It runs inside Pyodide."""

import json
import sys
from types import ModuleType

import yaml

from authoring.languages import folders
from one_file import pure_yaml, word_lists


def install() -> None:
    """Puts the stand-ins in place of the libraries. Call it before anything imports them."""
    # PyYAML's parser in C.
    vars(yaml)["CBaseLoader"] = pure_yaml.Loader
    # That one is slow, so the build has parsed the built-in languages' files ahead.
    folders.read_data = lambda path: json.loads(path.with_suffix(".json").read_bytes())

    # wordfreq needs `regex`, but only to split texts into words. Spinsheet just reads its lists.
    sys.modules["wordfreq"] = word_lists

    # ReportLab imports Pillow's Image, and never uses it for us: the browser makes each picture a
    # JPEG that goes into the PDF as it is. drawing/picture.py asks for more, and gets ImportError.
    sys.modules["PIL"] = ModuleType("PIL")
    vars(sys.modules["PIL"])["Image"] = None
