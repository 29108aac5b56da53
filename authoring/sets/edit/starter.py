"""The set that `init` writes."""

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
rules: classic  # or deluxe
paper: a4  # or letter

# A puzzle a line: a dash, the category, a colon and the text. Four make a sheet.
# A slash with spaces round it breaks the row. Put a text in "quotes" if it has
# a colon or a # in it, or starts with punctuation.
puzzles:
$puzzles
""")


def starter_text(language: str) -> str:
    starter = language_data(language, "starter") or language_data(ENGLISH, "starter")
    drafts = [Draft(*pair) for item in starter["puzzles"] for pair in item.items()]
    title, listed = starter["title"], "\n".join(f"  {line}" for line in puzzle_lines(drafts))
    return _STARTER.substitute(
        schema=SCHEMA_FILE, title=scalar(title), language=language, puzzles=listed
    )
