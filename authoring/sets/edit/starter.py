"""Writes the example set that `init` creates."""

from string import Template

from authoring.languages.folders import ENGLISH, language_data
from authoring.puzzle.puzzle import Draft
from authoring.sets.puzzle_lines import puzzle_lines
from authoring.yaml_text.writer import scalar

SCHEMA_FILE = "puzzles.schema.json"

_STARTER = Template("""\
# yaml-language-server: $$schema=$schema
format: 1
title: $title
language: $language
board: classic  # 3 rows of 11 windows; tv has 4 longer rows
rules: classic  # or deluxe, tv, classroom
paper: a4  # or letter

# Write one puzzle on each line: a dash, the category, a colon and the answer.
# Four puzzles make a sheet. A slash with spaces around it starts a new row. Put
# an answer in "quotes" if it contains a colon or a #, or starts with punctuation.
puzzles:
$puzzles
""")


def starter_text(language: str) -> str:
    """Return the example set for a built-in language."""
    starter = language_data(language, "starter") or language_data(ENGLISH, "starter")
    drafts = [Draft(*pair) for item in starter["puzzles"] for pair in item.items()]
    title, listed = starter["title"], "\n".join(f"  {line}" for line in puzzle_lines(drafts))
    return _STARTER.substitute(
        schema=SCHEMA_FILE, title=scalar(title), language=language, puzzles=listed
    )
