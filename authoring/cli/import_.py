import sys
from pathlib import Path
from typing import Annotated

import typer

from authoring.cli import common
from authoring.cli.common import command_line, print_json, reporting
from authoring.importing.run import Imported, Request, import_list
from authoring.importing.table import Overrides
from authoring.problems.problem import count
from authoring.terminal.output import say, say_wrapped

_FIRST_FEW = 5
_MOST_NAMED = {"skipped-row": 50, "set-aside": 8}


def _guess(metavar: str, help: str) -> object:
    return typer.Option(metavar=metavar, help=help)


def run(
    source: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", readable=False, help="CSV, TSV, text, JSON, YAML, xlsx, xls or ods."
        ),
    ],
    target: Annotated[
        Path, typer.Option("-o", "--out", metavar="SET", readable=False, help="The set to write.")
    ],
    append: Annotated[bool, typer.Option("--append", help="Add to the set.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace the set.")] = False,
    mix: Annotated[
        bool, typer.Option("--mix", help="Give each sheet different categories.")
    ] = False,
    language: common.LanguageName = None,
    board: common.BoardName = None,
    category: Annotated[str | None, _guess("C", "The category for puzzles that have none.")] = None,
    text_column: Annotated[
        str | None,
        _guess("COLUMN", "A header name, a number from 1, or all for a column a category."),
    ] = None,
    category_column: Annotated[
        str | None, _guess("COLUMN", "A header name, a number from 1, or none.")
    ] = None,
    header: Annotated[
        bool | None, typer.Option("--header/--no-header", help="Whether a row names the columns.")
    ] = None,
    separator: Annotated[
        str | None, _guess("S", "A character, tab, comma, semicolon, or none for whole lines.")
    ] = None,
    encoding: Annotated[str | None, _guess("E", "Such as utf-8, cp1252 or mac-roman.")] = None,
    worksheet: Annotated[str | None, _guess("NAME", "A name, or a number from 1.")] = None,
    output_format: common.FormatOption = "text",
) -> None:
    """Turn a list that you already have into a set.

    Example: spinsheet import phrases.xlsx -o puzzles.yaml --mix
    """
    if append and force:
        raise typer.BadParameter("--append adds to a set and --force replaces it: choose one")
    try:
        b"a\0\0\0".decode(encoding or "utf-8", "ignore")
    except (LookupError, ValueError):
        raise typer.BadParameter(
            f"{encoding} is unknown; try utf-8 or cp1252", param_hint="--encoding"
        ) from None
    overrides = Overrides(
        text_column, category_column, header, separator, encoding, worksheet, language
    )
    with reporting(output_format, read=0, kept=0, set_aside=0, language=language):
        done = import_list(Request(source, target, overrides, board, category, append, force, mix))
    kept, aside = len(done.kept), done.set_aside
    if output_format == "json":
        print_json(
            done.problems, read=kept + aside, kept=kept, set_aside=aside, language=done.language
        )
    else:
        _tell(done, target)


def _tell(done: Imported, target: Path) -> None:
    for what, taken, flags in done.guesses:
        say((f"{what + ':':<10}", "bold"), taken, (f"  [{flags}]", "dim"))
    say()
    for puzzle in done.kept[:_FIRST_FEW]:
        say(f"  {puzzle.category}: {puzzle.text}")
    say()
    for code, most in _MOST_NAMED.items():
        named = [problem for problem in done.problems if problem.code == code]
        for problem in named[:most]:
            say(
                (f"Line {problem.line}: " if problem.line else "Left out: ", "yellow"),
                problem.message,
            )
        if len(named) > most:
            say(f"... and {len(named) - most:,} more.")
    read = count(len(done.kept) + done.set_aside, "puzzle")
    say(
        (f"Read {read}: kept {len(done.kept):,} in {target}, set aside {done.set_aside:,}.", "bold")
    )
    if done.problems:
        say_wrapped("What was left out is at the end of the set, as comments with their reasons.")
    if done.better_board:
        board, more = done.better_board
        say(f"The {board} board would keep {more:,} more, {len(done.kept) + more:,} in all:")
        again = *_without_board(sys.argv[1:]), "--board", board, "--force"
        say(f"  {command_line('spinsheet', *again)}")
    say(f"Next: {command_line('spinsheet', 'build', target)}")


def _without_board(words: list[str]) -> list[str]:
    return [
        word
        for before, word in zip(["", *words], words, strict=False)
        if before != "--board"
        and word not in ("--force", "--append")
        and word.partition("=")[0] != "--board"
    ]
