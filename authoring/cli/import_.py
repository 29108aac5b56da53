import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.import_list import FIT, Imported, Request, import_list
from authoring.actions.read_list import Overrides, UndecidedError
from authoring.actions.template import template_names
from authoring.cli import common
from authoring.cli.common import print_object, reporting
from authoring.problems.problem import count
from authoring.problems.shell import command_line
from authoring.puzzle.puzzle import Draft
from authoring.terminal.output import Piece, say, say_wrapped
from authoring.terminal.problems import show_problems

_FIRST_FEW = 5
_MOST_NAMED = {"skipped-row": 50, "set-aside": 8, "hint-gives-away": 8}
_LONGEST_SHOWN = 60


def _guess(metavar: str, help: str) -> object:
    return typer.Option(metavar=metavar, help=help)


def run(
    source: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", readable=False, help="CSV, text, JSON, YAML, xlsx, xls, ods or docx."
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
    board: Annotated[
        str | None,
        typer.Option(
            metavar="B",
            autocompletion=lambda: [*template_names("board"), FIT],
            help="classic, tv, a template file, or fit for the smallest that holds the list.",
        ),
    ] = None,
    split_words: Annotated[
        bool, typer.Option("--split-words", help="Split words that are too wide for the board.")
    ] = False,
    category: Annotated[str | None, _guess("C", "The category for puzzles that have none.")] = None,
    text_column: Annotated[
        str | None,
        _guess("COLUMN", "A header name, a number from 1, 1+2 to join two, or all."),
    ] = None,
    category_column: Annotated[
        str | None, _guess("COLUMN", "A header name, a number from 1, or none.")
    ] = None,
    hint_column: Annotated[
        str | None, _guess("COLUMN", "A header name, a number from 1, or none.")
    ] = None,
    header: Annotated[
        bool | None, typer.Option("--header/--no-header", help="Whether a row names the columns.")
    ] = None,
    separator: Annotated[
        str | None, _guess("S", "A character, tab, comma, dash, pairs, or none for whole lines.")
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
        text_column, category_column, header, separator, encoding, worksheet, language, hint_column
    )
    request = Request(source, target, overrides, board, category, append, force, mix, split_words)
    try:
        with reporting(output_format, read=0, kept=0, set_aside=0, language=language):
            done = import_list(request)
    except UndecidedError as error:
        _offer(error)
        raise typer.Exit(1) from None
    if output_format == "json":
        print_object(done.as_json())
    else:
        _tell(done, target)


def _offer(error: UndecidedError) -> None:
    show_problems([replace(error.problems[0], help=error.advice)])
    for offer in error.offers:
        say((command_line(*offer.flags), "bold"), err=True)
        say((f"  {offer.description}", "dim"), err=True)
        for draft in offer.first:
            say("    ", *_shown(draft, draft.written), err=True)
        say(err=True)


def _shown(draft: Draft, text: str | tuple[str, ...]) -> list[Piece]:
    def short(text: str) -> str:
        return text if len(text) <= _LONGEST_SHOWN else f"{text[: _LONGEST_SHOWN - 3]}..."

    category = draft.category and f"{short(draft.category)}: "
    hint = draft.hint and f"  (hint: {short(draft.hint)})"
    return [category, short(text if isinstance(text, str) else " / ".join(text)), (hint, "dim")]


def _tell(done: Imported, target: Path) -> None:
    for what, taken, flags in done.guesses:
        say((f"{what + ':':<10}", "bold"), taken, (f"  [{flags}]", "dim"))
    say()
    for puzzle in done.kept[:_FIRST_FEW]:
        say("  ", *_shown(puzzle.draft, puzzle.solution))
    say()
    for code, most in _MOST_NAMED.items():
        named = [problem for problem in done.problems if problem.code == code]
        for problem in named[:most]:
            place = (
                f"Line {problem.line}"
                if problem.line
                else "Warning"
                if "hint" in code
                else "Left out"
            )
            say((f"{place}: ", "yellow"), problem.message)
        if len(named) > most:
            say(f"... and {len(named) - most:,} more.")
    # The guesses have named the unused columns already.
    told = {*_MOST_NAMED, "unused-column"}
    show_problems([each for each in done.problems if each.code not in told], err=False)
    read = count(len(done.kept) + done.set_aside, "puzzle")
    say(
        (f"Read {read}: kept {len(done.kept):,} in {target}, set aside {done.set_aside:,}.", "bold")
    )
    if done.split:
        say(f"Split a word in {count(done.split, 'puzzle')}, at `- /`.")
    if done.left_out:
        say_wrapped("What was left out is at the end of the set, as comments with their reasons.")
    _offer_room(done)
    say(f"Next: {command_line('spinsheet', 'build', target)}")


def _offer_room(done: Imported) -> None:
    def again(*flags: str) -> None:
        words = _without(sys.argv[1:], board="--board" in flags)
        say(f"  {command_line('spinsheet', *words, *flags, '--force')}")

    def keeps(more: int) -> str:
        return f"{more:,} more, {len(done.kept) + more:,} in all:"

    split, fitted, built_in = done.room
    if split:
        say(f"If you have a frame, keep its board. Splitting long words keeps up to {keeps(split)}")
        again("--split-words")
    if fitted:
        say(f"If you have no frame, a board made to fit the list would keep {keeps(fitted)}")
        again("--board", FIT)
    if built_in:
        say(f"The {built_in[0]} board would keep {keeps(built_in[1])}")
        again("--board", built_in[0])


def _without(words: list[str], *, board: bool) -> list[str]:
    """The command without what says how to write, and perhaps without its board."""
    return [
        word
        for before, word in zip(["", *words], words, strict=False)
        if word not in ("--force", "--append")
        and not (board and "--board" in (before, word.partition("=")[0]))
    ]
