"""Where a game is saved when nobody has named a file, and how long ago that was."""

import os
import time
from itertools import count
from pathlib import Path

# Longer than any break in an evening, and shorter than a night.
_SAME_EVENING = 4 * 3600


def new_game_file(folder: Path) -> Path:
    """Named for today, and not yet taken."""
    files = (folder / f"game-{time.strftime('%Y-%m-%d')}-{number}.yaml" for number in count(1))
    return next(file for file in files if not os.path.lexists(file))


def game_files(folder: Path) -> list[Path]:
    """Return the files in a folder that are named like `new_game_file`'s, the latest last."""
    try:
        return sorted(folder.glob("game-????-??-??-*.yaml"), key=lambda file: file.stat().st_mtime)
    except OSError:
        return []


def saved_this_evening(file: Path) -> bool:
    try:
        return time.time() - file.stat().st_mtime < _SAME_EVENING
    except OSError:
        return False
