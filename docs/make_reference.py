"""Writes the pages that come from the code. A test fails when one of them is stale."""

from pathlib import Path

import typer

from authoring.cli.app import make_app
from authoring.cli.main import COMMANDS
from authoring.problems.codes import ERRORS, WARNINGS
from authoring.sets.schema import schema_text

DOCS = Path(__file__).resolve().parent

_COMMANDS_HEAD = """\
# Commands

`spinsheet COMMAND -h` prints the same help, and `spinsheet --version` the version.
`python -m authoring` is another name for `spinsheet`. For Tab completion, add what
`spinsheet --show-completion` prints to your shell's start-up file.
"""
_PROBLEMS_HEAD = """\
# Problem codes

Each problem has a code that never changes, while its message may improve. An error stops `build`
and `play`. A warning does not, unless you ask with `check --strict`; to hide a kind of warning,
list its code in the set, as in `ignore: [digits-show]`.
"""


def commands() -> str:
    group = typer.main.get_command(make_app(COMMANDS))
    root = group.context_class(
        group, info_name="spinsheet", terminal_width=96, help_option_names=[]
    )
    sections = []
    for name in COMMANDS:
        command = group.commands[name]
        text = command.get_help(command.context_class(command, info_name=name, parent=root))
        sections.append(f"\n## {name}\n\n```text\n{text}\n```\n")
    return _COMMANDS_HEAD + "".join(sections)


def problems() -> str:
    tables = (
        f"\n## {title}\n\n| Code | Meaning |\n|---|---|\n"
        + "".join(f"| `{code}` | {meaning} |\n" for code, meaning in codes.items())
        for title, codes in (("Errors", ERRORS), ("Warnings", WARNINGS))
    )
    return _PROBLEMS_HEAD + "".join(tables)


def pages() -> dict[str, str]:
    return {
        "commands.md": commands(),
        "problems.md": problems(),
        "puzzles.schema.json": schema_text("set"),
    }


if __name__ == "__main__":
    for file, content in pages().items():
        (DOCS / file).write_bytes(content.encode())
