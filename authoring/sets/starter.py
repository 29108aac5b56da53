"""The set that `init` writes."""

from string import Template

from authoring.disk.templates import templates_folder
from authoring.yaml_text.nodes import Mapping, Sequence, text_of
from authoring.yaml_text.reader import parse, read_source
from authoring.yaml_text.writer import scalar

SCHEMA_FILE = "puzzles.schema.json"

_STARTER = Template("""\
# yaml-language-server: $$schema=$schema
format: 1
title: $title
language: $language
board: classic  # 3 rows of 11 windows; tv has 4 longer rows
rules: classic  # or deluxe
paper: a4  # or letter

# A puzzle a line: a dash, the category, a colon and the text. Four make a sheet.
# A slash with spaces round it breaks the row. Put a text in "quotes" if it has
# a colon or a # in it, or starts with punctuation.
puzzles:
$puzzles
""")


def starter_text(language: str) -> str:
    root, _ = parse(read_source(templates_folder() / "starters.yaml"))
    assert isinstance(root, Mapping)
    lines = root.get(language) or root.get("en")
    assert isinstance(lines, Sequence)
    title, *puzzles = (text_of(line) or "" for line in lines.children)
    listed = "\n".join(f"  - {puzzle}" for puzzle in puzzles)
    return _STARTER.substitute(
        schema=SCHEMA_FILE, title=scalar(title), language=language, puzzles=listed
    )
