"""The options and the reporting that the commands share."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Literal

import typer

from authoring.actions.problems import problems_json
from authoring.actions.template import template_names
from authoring.problems.problem import Problem, SpinsheetError
from authoring.terminal.output import say_bytes

DEFAULT_SET = Path("puzzles.yaml")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """Make a parser for an option. Typer's `min` and `max` would put 1<=x<=9 in the help."""

    def parse(typed: str) -> int:
        with suppress(ValueError):
            if least <= int(typed) <= most:
                return int(typed)
        raise typer.BadParameter(f"give a whole number from {least} to {most}")

    return parse


def _languages() -> list[str]:
    return template_names("language")


def _themes() -> list[str]:
    return template_names("theme")


def _boards() -> list[str]:
    return template_names("board")


# Typer must not check the file, since we report an unreadable one ourselves, with exit status 1.
SetPath = Annotated[
    Path | None,
    typer.Argument(
        metavar="SET", readable=False, help=f"The file with your puzzles. Default: {DEFAULT_SET}"
    ),
]
FormatOption = Annotated[
    Literal["text", "json"],
    typer.Option("--format", help="Use json for output that a script can read."),
]
SheetsOption = Annotated[
    list[int] | None, typer.Option("--sheet", metavar="N", help="Only this sheet. Repeat for more.")
]
PuzzlesOption = Annotated[
    list[int] | None,
    typer.Option("--puzzle", metavar="N", help="Only this puzzle. Repeat for more."),
]
SheetOption = Annotated[
    int | None, typer.Option("--sheet", metavar="N", help="The sheet to play. Default: the first.")
]
PhraseOption = Annotated[
    str | None, typer.Option("--text", metavar="PHRASE", help="Try out a phrase instead of a file.")
]
LanguageName = Annotated[
    str | None,
    typer.Option(
        "--language",
        metavar="L",
        autocompletion=_languages,
        help="A language code, such as en or nb.",
    ),
]
ThemeName = Annotated[
    str | None,
    typer.Option(
        "--theme",
        metavar="T",
        autocompletion=_themes,
        help="The look: a built-in theme, or your own template file.",
    ),
]
BoardName = Annotated[
    str | None,
    typer.Option(
        "--board",
        metavar="B",
        autocompletion=_boards,
        help="The board: classic, tv, or your own template file.",
    ),
]


def expect_phrase_or_set(text: str | None, *, of_a_set: object, of_a_phrase: object) -> None:
    """Refuse a set's options together with --text, and a phrase's options without it.

    `of_a_set` and `of_a_phrase` are true if any option of that kind was given.
    """
    if text is not None and of_a_set:
        raise typer.BadParameter("--text cannot be combined with a file, --sheet or --puzzle")
    if text is None and of_a_phrase:
        raise typer.BadParameter(
            "--board and --language only work with --text; a file has its own settings"
        )


def print_json(problems: Sequence[Problem], **results: object) -> None:
    """Print a command's JSON result: the problems, and these other keys."""
    print_object({"problems": problems_json(problems), **results})


def print_object(result: Mapping[str, object]) -> None:
    """Print an object as one line of JSON."""
    say_bytes(json.dumps(result).encode() + b"\n")


@contextmanager
def errors_as_json(output_format: str, **empty_results: object) -> Iterator[None]:
    """With `--format json`, print a failure in this block as JSON, with these empty results."""
    try:
        yield
    except SpinsheetError as error:
        if output_format != "json":
            raise
        print_json(error.problems, **empty_results)
        raise typer.Exit(1) from None
    except (typer.Exit, typer.TyperException, OSError):
        raise
    except Exception as error:
        if output_format == "json":
            bug = Problem("internal-error", f"a bug in Spinsheet: {error!r}", "please report it")
            print_json([bug], **empty_results)
        raise
