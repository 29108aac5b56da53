"""Where the data that ships with Spinsheet lies."""

from functools import cache
from pathlib import Path


@cache
def templates_folder() -> Path:
    """Inside the package when installed from a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    inside = package / "templates"
    return inside if inside.is_dir() else package.parent / "templates"
