"""Names and finds the files in which games are saved when nobody has chosen a name."""

import os
import time
from itertools import count
from pathlib import Path

# Longer than any break in an evening, and shorter than a night.
_SAME_EVENING = 4 * 3600


def new_game_file(folder: Path) -> Path:
    """Return a path in the folder that has today's date in it, and is not taken."""
    files = (folder / f"game-{time.strftime('%Y-%m-%d')}-{number}.yaml" for number in count(1))
    return next(file for file in files if not os.path.lexists(file))


def game_files(folder: Path) -> list[Path]:
    """Return the files in a folder that are named like `new_game_file`'s, the latest last."""
    try:
        return sorted(folder.glob("game-????-??-??-*.yaml"), key=lambda file: file.stat().st_mtime)
    except OSError:
        return []


def saved_this_evening(file: Path) -> bool:
    """Tell whether a file was saved in the last few hours."""
    try:
        return time.time() - file.stat().st_mtime < _SAME_EVENING
    except OSError:
        return False
