"""The set that an import writes: a new file, or more lines in one that someone has typed in."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from authoring.disk.reading import read_bytes
from authoring.disk.writing import encode_like
from authoring.importing.sorting import Aside
from authoring.problems.problem import refusal
from authoring.puzzle.paper import smallest_paper
from authoring.sets.problem_list import ProblemList
from authoring.sets.puzzle_set import FORMAT
from authoring.sets.templates.built_ins import is_path
from authoring.sets.templates.lookup import board_named, read_in_code_page
from authoring.yaml_text.nodes import Mapping
from authoring.yaml_text.splice import extend_list
from authoring.yaml_text.writer import block, comment


def set_aside_lines(left_out: Sequence[Aside], source: Path) -> list[str]:
    lines = ["", comment(f"Set aside from {source.name}:")] if left_out else []
    for entry, reason, _ in left_out:
        place = f"line {entry.line}: " if entry.line else ""
        lines.append(comment(f"{'' if entry.skipped else '- '}{entry.as_typed}  # {place}{reason}"))
    return lines


def new_set(
    target: Path, language: str, board: str, first: int, items: Iterable[str], notes: list[str]
) -> bytes:
    head: dict[str, object] = {"format": FORMAT}
    for kind, reference in (("language", language), ("board", board)):
        head[kind] = _from_the_set(reference, target) if is_path(reference) else reference.lower()
    if (paper := smallest_paper(board_named(board).frame.card)) not in ("a4", None):
        head["paper"] = paper
    if first != 1:
        head["first_number"] = first
    lines = [*block(head), "puzzles:", *(f"  {line}" for line in items), *notes]
    return ("\n".join(lines) + "\n").encode()


def _from_the_set(template: str, target: Path) -> str:
    try:
        return Path(os.path.relpath(template, target.absolute().parent)).as_posix()
    except ValueError:  # On another drive, on Windows.
        return Path(template).absolute().as_posix()


def extended_set(target: Path, items: Iterable[str], notes: list[str]) -> bytes:
    root, _ = read_in_code_page(target, ProblemList())
    text = extend_list(root, "puzzles", items) if isinstance(root, Mapping) else None
    if text is None:
        message = (
            "the set's puzzles are in brackets, where none can be added without changing a line"
        )
        raise refusal(
            "bad-list", message, "write each puzzle on a line that starts with a dash", target
        )
    return encode_like(
        text + "".join(f"{line}\n" for line in notes), read_bytes(target), root.source.encoding
    )
