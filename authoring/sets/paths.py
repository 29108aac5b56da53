"""Handles the paths in a set or a saved game, which are relative so that files can be moved."""

import os
from pathlib import Path

from authoring.yaml_text.nodes import Node


def file_named(name: str, node: Node) -> Path:
    """Return the file that a name refers to. The node is where the name was typed."""
    return path_from(node.source.path, name)


def path_from(set_path: Path, name: str) -> Path:
    """Return the file that a name in a set or a saved game refers to."""
    # Backslashes too, so that a set written on Windows opens anywhere.
    return set_path.parent / name.replace("\\", "/")


def seen_from(folder: Path, file: Path) -> str:
    """Return a file's path relative to a folder, with forward slashes.

    Links are followed first, since `..` leads out of the folder that a link points to.
    """
    real = Path(os.path.realpath(file.parent), file.name)
    try:
        return Path(os.path.relpath(real, os.path.realpath(folder))).as_posix()
    except ValueError:  # On another drive, on Windows.
        return real.as_posix()
