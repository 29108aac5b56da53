"""`spinsheet build`: writes a set's PDFs."""

import re
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Annotated, Literal

import typer

from authoring.actions.build import build
from authoring.actions.spoilers import answers_hidden, without_answers
from authoring.cli import common
from authoring.cli.common import DEFAULT_SET, errors_as_json, print_json
from authoring.cli.quick_reportlab import load_reportlab_quickly
from authoring.cli.second_process import in_two_processes
from authoring.cli.watching import watch_set
from authoring.cli.workers import Workers
from authoring.disk.limits import PUZZLES
from authoring.printing.catalogue import DEFAULT_PARTS, PARTS
from authoring.printing.options import PrintOptions
from authoring.sets.check.results import CheckResult
from authoring.terminal.printing import show_build
from authoring.terminal.problems import show_problems


def _part_names() -> list[str]:
    return [*PARTS, "all"]


def run(
    path: common.SetPath = None,
    out: Annotated[
        Path | None,
        typer.Option(
            "-o",
            "--out",
            metavar="DIR",
            readable=False,
            help="The folder for the PDFs. Default, beside the set: out/ for puzzles.yaml, "
            "and out/NAME/ for any other set.",
        ),
    ] = None,
    parts: Annotated[
        list[str] | None,
        typer.Option(
            "--part",
            metavar="P",
            autocompletion=_part_names,
            help=f'What to print: {", ".join(PARTS)} or all. "all" is everything except the '
            "report; the kit includes the wheel, money and pads. May be repeated. "
            f"Default: {', '.join(DEFAULT_PARTS)}.",
        ),
    ] = None,
    sheets: Annotated[
        list[str] | None,
        typer.Option(
            "--sheet",
            metavar="N",
            help="Print only this sheet's puzzles, or a range of sheets such as 3-6. May be "
            "repeated. Without --part, only the sheets themselves are made.",
        ),
    ] = None,
    paper: Annotated[
        Literal["a4", "letter", "legal", "a3", "tabloid"] | None,
        typer.Option(
            case_sensitive=False, help="The paper size. Default: the one that the set names."
        ),
    ] = None,
    duplex: Annotated[
        Literal["auto", "manual", "none"],
        typer.Option(
            help="auto: a two-sided printer. manual: you turn the paper. none: one-sided."
        ),
    ] = "auto",
    flip: Annotated[
        Literal["short", "long"],
        typer.Option(help="The edge that your printer flips the paper on."),
    ] = "short",
    back_offset: Annotated[
        str,
        typer.Option(metavar="X,Y", help="Move the sheets' backs right and down, in millimetres."),
    ] = "0,0",
    no_decoys: Annotated[
        bool,
        typer.Option(
            "--no-decoys",
            help="Leave unused windows empty, instead of filling them with random letters.",
        ),
    ] = False,
    theme: common.ThemeName = None,
    players: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="The number of players or teams, for the score pad and the rules."
        ),
    ] = None,
    word_bank: Annotated[
        bool,
        typer.Option("--word-bank", help="List each worksheet's answers on it, in a mixed order."),
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Replace a PDF that Spinsheet did not make.")
    ] = False,
    watching: Annotated[
        bool, typer.Option("--watch", help="Build again each time you save the set.")
    ] = False,
    output_format: common.FormatOption = "text",
) -> None:
    """Check a set of puzzles and make PDFs to print.

    Example: spinsheet build --part all --paper letter
    """
    set_path = path or DEFAULT_SET
    try:
        options = PrintOptions(
            parts=parts or (),
            sheets=[number for typed in sheets or () for number in _sheet_range(typed)],
            paper=paper,
            duplex=duplex,
            flip=flip,
            back_offset=_parse_offset(back_offset),
            decoys=not no_decoys,
            theme=theme,
            players=players,
            word_bank=word_bank,
            executor=Workers(),
            drawing_executor=partial(in_two_processes, meanwhile=_load_what_writing_needs),
        )
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    load_reportlab_quickly()
    advised = False

    def build_once(source: Path | CheckResult) -> None:
        nonlocal advised
        # Whoever builds a set may want to play it.
        with answers_hidden():
            built = build(source, options, out, force=force)
        warnings = without_answers(built.problems)
        if output_format == "json":
            print_json(warnings, **built.as_json())
        else:
            show_problems(warnings)
            show_build(built, advise=not advised)
            advised = True

    if watching:
        # The report needs a fuller check than the one that the watch has made.
        watch_set(
            set_path,
            lambda checked: build_once(set_path if options.needs_ratings else checked),
            output_format,
        )
    with errors_as_json(output_format, files=[], changed_sheets=None):
        build_once(set_path)


def _load_what_writing_needs() -> None:
    """Import the libraries for locking files, which are slow to load."""
    for library in ("filelock", "platformdirs", "socket"):
        import_module(library)


def _sheet_range(typed: str) -> range:
    """The sheet numbers that `--sheet 3` or `--sheet 3-6` stands for."""
    if numbers := re.fullmatch(r"\s*(-?\d{1,18})(?:\s*[-–]\s*(\d{1,18}))?\s*", typed):
        first, last = int(numbers[1]), int(numbers[2] or numbers[1])
        if first <= last:
            # No set is this long, so the cut-off range is still refused at its first missing sheet.
            return range(first, min(last, first + PUZZLES) + 1)
    remedy = "give a sheet's number, or a range from the first to the last, such as 3-6"
    raise typer.BadParameter(remedy, param_hint="--sheet")


def _parse_offset(typed: str) -> tuple[float, float]:
    try:
        right, down = map(float, typed.split(","))
    except ValueError:
        remedy = "give two lengths in millimetres, with a point for decimals, such as 1.5,-0.5"
        raise typer.BadParameter(remedy, param_hint="--back-offset") from None
    return right, down
