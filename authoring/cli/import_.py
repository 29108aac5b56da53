"""The `import` command."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.import_list import FIT, ImportRequest, ImportResult, import_list
from authoring.actions.read_list import Offer, UndecidedError
from authoring.actions.share import is_shared_file
from authoring.actions.template import template_names
from authoring.actions.update_set import UpdateResult, update_set
from authoring.cli import common
from authoring.cli.common import errors_as_json, print_json, print_object
from authoring.cli.update_report import report_update
from authoring.importing.recipe import Recipe
from authoring.problems.problem import count
from authoring.problems.shell import command_line
from authoring.puzzle.puzzle import Draft, Written
from authoring.terminal.output import Piece, is_terminal, say, say_wrapped
from authoring.terminal.problems import show_problems

_FIRST_FEW = 5
# The warnings that are about single lines, and how many of each kind are shown.
_MOST_SHOWN = {
    "skipped-row": 50,
    **dict.fromkeys(("set-aside", "hint-gives-away", "first-variant"), 8),
    **dict.fromkeys(("formatted-cell", "puzzles-moved"), 8),
}
_LONGEST_SHOWN = 60


def _option(metavar: str, help: str) -> object:
    return typer.Option(metavar=metavar, help=help)


def run(
    context: typer.Context,
    source: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            readable=False,
            help="Your list: a text file, spreadsheet, Word document, PDF, JSON or YAML. "
            "Or a ZIP file from `share`.",
        ),
    ],
    target: Annotated[
        Path, typer.Option("-o", "--out", metavar="SET", readable=False, help="The set to write.")
    ],
    append: Annotated[bool, typer.Option("--append", help="Add to the set.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace the set.")] = False,
    update: Annotated[
        bool,
        typer.Option(
            "--update", help="Change the set's puzzles to match a spreadsheet made by `show`."
        ),
    ] = False,
    mix: Annotated[
        bool, typer.Option("--mix", help="Give each sheet different categories.")
    ] = False,
    language: common.LanguageName = None,
    board: Annotated[
        str | None,
        typer.Option(
            metavar="B",
            autocompletion=lambda: [*template_names("board"), FIT],
            help="classic, tv, a template file, or fit for the smallest that the list fits on.",
        ),
    ] = None,
    split_words: Annotated[
        bool, typer.Option("--split-words", help="Split words that are too wide for the board.")
    ] = False,
    category: Annotated[
        str | None, _option("C", "The category for puzzles that have none.")
    ] = None,
    text_column: Annotated[
        str | None,
        _option("COLUMN", "The answers' column, by name or number. 1+2 joins two; all takes all."),
    ] = None,
    category_column: Annotated[
        str | None, _option("COLUMN", "The categories' column, by name or number, or none.")
    ] = None,
    hint_column: Annotated[
        str | None, _option("COLUMN", "The hints' column, by name or number, or none.")
    ] = None,
    header: Annotated[
        bool | None,
        typer.Option("--header/--no-header", help="Whether the first row names the columns."),
    ] = None,
    separator: Annotated[
        str | None,
        _option("S", "What separates the columns, such as tab, comma or >>. none: whole lines."),
    ] = None,
    side_by_side: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            parser=common.whole_number(1, 1000),
            help="The number of lists that stand next to each other.",
        ),
    ] = None,
    encoding: Annotated[
        str | None, _option("E", "How the file was saved, such as utf-8, cp1252 or mac-roman.")
    ] = None,
    worksheet: Annotated[
        str | None, _option("NAME", "The worksheet, by name or number, or all.")
    ] = None,
    output_format: common.FormatOption = "text",
) -> None:
    """Turn a list that you already have into a set.

    Example: spinsheet import phrases.xlsx -o puzzles.yaml --mix
    """
    if append and force:
        raise typer.BadParameter("--append adds to a set and --force replaces it: choose one")
    if update and (append or force or mix or board or language):
        raise typer.BadParameter(
            "--update keeps the set's order and settings: "
            "leave out --append, --force, --mix, --board and --language"
        )
    if is_shared_file(source):
        _refuse_list_options(context)
        # Not at the top, since it loads what the editor and the show remember.
        from authoring.cli.share import import_shared_set

        import_shared_set(source, target, output_format, force=force)
        return
    try:
        b"a\0\0\0".decode(encoding or "utf-8", "ignore")
    except (LookupError, ValueError):
        raise typer.BadParameter(
            f"{encoding} is unknown; try utf-8 or cp1252", param_hint="--encoding"
        ) from None
    recipe = Recipe(
        encoding=encoding,
        worksheet=worksheet,
        separator=separator,
        side_by_side=side_by_side,
        text_column=text_column,
        category_column=category_column,
        hint_column=hint_column,
        header=header,
        language=language,
    )
    request = ImportRequest(
        source, target, recipe, board, category, append, force, mix, split_words
    )
    nothing: dict[str, object] = {"read": 0, "kept": 0, "set_aside": 0, "language": language}
    if update:
        nothing |= {"changed": [], "added": [], "missing": []}
    chosen: list[str] = []
    with errors_as_json(output_format, readings=[], **nothing):
        while True:
            try:
                result = update_set(request) if update else import_list(request)
                break
            except UndecidedError as error:
                if output_format == "json":
                    readings = [{"name": o.name(), "flags": o.flags} for o in error.offers]
                    print_json(error.problems, readings=readings, **nothing)
                    raise typer.Exit(1) from None
                offer = _ask(error)
                request, chosen = replace(request, recipe=offer.recipe), chosen + offer.flags
    if output_format == "json":
        print_object(result.as_json())
    elif isinstance(result, UpdateResult):
        report_update(result, source, target)
    else:
        _report(result, target, chosen)


def _refuse_list_options(context: typer.Context) -> None:
    """Refuse the options that only make sense for a list, since a shared set is taken whole."""
    for option in context.command.params:
        is_for_lists = option.name not in ("source", "target", "force", "output_format")
        if is_for_lists and context.params.get(option.name or "") not in (None, option.default):
            raise typer.BadParameter(
                f"{option.opts[0]} is for lists, and this is a shared set; "
                "unpack it first with only -o, and then import the set that you get"
            )


def _ask(error: UndecidedError) -> Offer:
    """Let the user choose a reading. In a pipe, name the flags of each and stop."""
    if not (is_terminal(sys.stdin) and is_terminal(sys.stderr)):
        show_problems([replace(error.problems[0], help=error.advice)])
        for offer in error.offers:
            say((command_line(*offer.flags), "bold"), err=True)
            _show_offer(offer, (f"  {offer.name()}", "dim"))
        raise typer.Exit(1)
    doubt = error.problems[0].message
    say_wrapped(f"{doubt[:1].upper()}{doubt[1:]}. Which of these is right?", err=True)
    say(err=True)
    offers = {str(number): offer for number, offer in enumerate(error.offers, 1)}
    for number, offer in offers.items():
        _show_offer(offer, (f"{number}. {offer.name()}", "bold"))
    typed = "?"
    while typed not in offers:
        sys.stderr.write(f"Type a number ({', '.join(offers)}), or just Enter to stop: ")
        sys.stderr.flush()
        if not (typed := sys.stdin.readline().strip().rstrip(".")):
            say("Nothing was imported.", err=True)
            raise typer.Exit(1)
    say(err=True)
    return offers[typed]


def _show_offer(offer: Offer, heading: Piece) -> None:
    say(heading, err=True)
    for draft in offer.first:
        say("    ", *_pieces(draft, draft.written), err=True)
    say(err=True)


def _pieces(draft: Draft, text: Written) -> list[Piece]:
    """Return a puzzle as one short line."""

    def short(text: str) -> str:
        return text if len(text) <= _LONGEST_SHOWN else f"{text[: _LONGEST_SHOWN - 3]}..."

    category = draft.category and f"{short(draft.category)}: "
    hint = draft.hint and f"  (hint: {short(draft.hint)})"
    return [category, short(text if isinstance(text, str) else " / ".join(text)), (hint, "dim")]


def _report(result: ImportResult, target: Path, chosen: list[str]) -> None:
    """Print how the list was read, its first puzzles, what was skipped, and what to do next."""
    for subject, taken, reason, flags in result.decisions:
        why, how = reason and f" ({reason})", flags and f"  [{flags}]"
        say((f"{subject + ':':<9} ", "bold"), taken, why, (how, "dim"))
    say()
    for puzzle in result.kept[:_FIRST_FEW]:
        say("  ", *_pieces(puzzle.draft, puzzle.solution))
    say()
    for code, most in _MOST_SHOWN.items():
        problems = [problem for problem in result.problems if problem.code == code]
        for problem in problems[:most]:
            say((f"Line {problem.line}: " if problem.line else "- ", "yellow"), problem.message)
        if len(problems) > most:
            say(f"... and {len(problems) - most:,} more.")
    # The decisions have named the unused columns already.
    told = {*_MOST_SHOWN, "unused-column"}
    show_problems([problem for problem in result.problems if problem.code not in told], err=False)
    kept, skipped = len(result.kept), result.set_aside
    read = count(kept + skipped, "puzzle")
    say((f"Read {read}: kept {kept:,} in {target}, skipped {skipped:,}.", "bold"))
    if result.split:
        say(f"Split a word in {count(result.split, 'puzzle')}, at `~ /`.")
    if result.has_comments:
        say_wrapped("The unused lines are at the end of the set, as comments with the reasons.")
    if chosen:
        say(f"To skip the question next time, add: {command_line(*chosen)}")
    _report_fit_options(result, chosen)
    say(f"Next: {command_line('spinsheet', 'build', target)}")


def _report_fit_options(result: ImportResult, chosen: list[str]) -> None:
    """Give the command for each way to keep puzzles that did not fit."""

    def again(*flags: str) -> None:
        words = _without(sys.argv[1:], board="--board" in flags)
        say(f"  {command_line('spinsheet', *words, *chosen, *flags, '--force')}")

    def keeps(more: int) -> str:
        return f"{more:,} more, {len(result.kept) + more:,} in all:"

    split, fitted, built_in = result.fit_options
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
    """Return a command's words without --force and --append, and with `board` without --board."""
    return [
        word
        for before, word in zip(["", *words], words, strict=False)
        if word not in ("--force", "--append")
        and not (board and "--board" in (before, word.partition("=")[0]))
    ]
