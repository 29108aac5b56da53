"""The options and the reporting that the commands share."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer

from authoring.actions.problems import problems_json
from authoring.actions.template import template_names
from authoring.problems.problem import Problem, SpinsheetError
from authoring.terminal.output import say_bytes

DEFAULT_SET = Path("puzzles.yaml")


def _languages() -> list[str]:
    return template_names("language")


def _themes() -> list[str]:
    return template_names("theme")


def _boards() -> list[str]:
    return template_names("board")


# Whether a file can be read is ours to report, with exit status 1, so Typer must not look.
SetPath = Annotated[
    Path | None,
    typer.Argument(metavar="SET", readable=False, help=f"The puzzle set. Default: {DEFAULT_SET}"),
]
FormatOption = Annotated[
    Literal["text", "json"], typer.Option("--format", help="JSON is for scripts.")
]
SheetsOption = Annotated[
    list[int] | None, typer.Option("--sheet", metavar="N", help="Only this sheet. May be repeated.")
]
PuzzlesOption = Annotated[
    list[int] | None,
    typer.Option("--puzzle", metavar="N", help="Only this puzzle. May be repeated."),
]
SheetOption = Annotated[
    int | None, typer.Option("--sheet", metavar="N", help="The sheet. Default: the first.")
]
PhraseOption = Annotated[
    str | None, typer.Option("--text", metavar="PHRASE", help="Try a phrase, with no file.")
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
        "--theme", metavar="T", autocompletion=_themes, help="A built-in theme, or a template file."
    ),
]
BoardName = Annotated[
    str | None,
    typer.Option(
        "--board", metavar="B", autocompletion=_boards, help="classic, tv, or a template file."
    ),
]


def expect_phrase_or_set(text: str | None, *, of_a_set: object, of_a_phrase: object) -> None:
    """Each kind has options of its own, which are true here if any was given."""
    if text is not None and of_a_set:
        raise typer.BadParameter("--text takes no set, --sheet or --puzzle")
    if text is None and of_a_phrase:
        raise typer.BadParameter("--board and --language go with --text; a set names its own")


def print_json(problems: Sequence[Problem], **results: object) -> None:
    print_object({"problems": problems_json(problems), **results})


def print_object(result: Mapping[str, object]) -> None:
    say_bytes(json.dumps(result).encode() + b"\n")


@contextmanager
def reporting(output_format: str, **nothing: object) -> Iterator[None]:
    """Under `--format json`, a failure still prints the one object, with these empty results."""
    try:
        yield
    except SpinsheetError as error:
        if output_format != "json":
            raise
        print_json(error.problems, **nothing)
        raise typer.Exit(1) from None
    except (typer.Exit, typer.TyperException, OSError):
        raise
    except Exception as error:
        if output_format == "json":
            bug = Problem("internal-error", f"a bug in Spinsheet: {error!r}", "please report it")
            print_json([bug], **nothing)
        raise
