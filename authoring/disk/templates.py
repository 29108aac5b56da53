"""Finds the templates, fonts and packs that come with Spinsheet."""

from functools import cache
from pathlib import Path


@cache
def templates_folder() -> Path:
    """Return their folder: inside the package when installed, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    inside = package / "templates"
    return inside if inside.is_dir() else package.parent / "templates"
