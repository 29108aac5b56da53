from pathlib import Path
from typing import Annotated, Literal

import typer

from authoring.actions.build import PARTS, PrintOptions, build
from authoring.actions.check import CheckResult
from authoring.cli import common
from authoring.cli.common import DEFAULT_SET, print_json, reporting
from authoring.cli.watching import watch_set
from authoring.cli.workers import Workers
from authoring.terminal.printing import show_built
from authoring.terminal.problems import show_problems


def _parts() -> list[str]:
    return [*PARTS, "all"]


def run(
    path: common.SetPath = None,
    out: Annotated[
        Path,
        typer.Option("-o", "--out", metavar="DIR", readable=False, help="The folder for the PDFs."),
    ] = Path("out"),
    parts: Annotated[
        list[str] | None,
        typer.Option(
            "--part",
            metavar="P",
            autocompletion=_parts,
            help=f"{', '.join(PARTS)}, or all (but the report; wheel, money and pads are in "
            "the kit). May be repeated. Default: the first four.",
        ),
    ] = None,
    sheets: common.SheetsOption = None,
    paper: Annotated[
        Literal["a4", "letter", "legal", "a3", "tabloid"] | None,
        typer.Option(case_sensitive=False, help="Default: the set's paper."),
    ] = None,
    duplex: Annotated[
        Literal["auto", "manual", "none"],
        typer.Option(help="Whether the printer prints both sides, you turn the paper, or neither."),
    ] = "auto",
    flip: Annotated[
        Literal["short", "long"], typer.Option(help="The edge that the printer flips on.")
    ] = "short",
    back_offset: Annotated[
        str,
        typer.Option(metavar="X,Y", help="Move the sheets' backs right and down, in millimetres."),
    ] = "0,0",
    no_decoys: Annotated[
        bool, typer.Option("--no-decoys", help="Leave unused windows empty.")
    ] = False,
    theme: common.ThemeName = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="How many play, for the pad and the rules.")
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace a PDF that Spinsheet did not make.")
    ] = False,
    watching: Annotated[
        bool, typer.Option("--watch", help="Build again whenever you save.")
    ] = False,
    output_format: common.FormatOption = "text",
) -> None:
    """Check a set, then write its PDFs.

    Example: spinsheet build --part all --paper letter
    """
    set_path = path or DEFAULT_SET
    try:
        options = PrintOptions(
            parts=parts or (),
            sheets=sheets or (),
            paper=paper,
            duplex=duplex,
            flip=flip,
            back_offset=_offset(back_offset),
            decoys=not no_decoys,
            theme=theme,
            players=players,
            executor=Workers(),
        )
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    advised = False

    def build_once(source: Path | CheckResult) -> None:
        nonlocal advised
        built = build(source, options, out, force=force)
        if output_format == "json":
            print_json(built.problems, files=built.as_json())
        else:
            show_problems(built.problems)
            show_built(built, advise=not advised)
            advised = True

    if watching:
        watch_set(set_path, build_once, output_format, spell=options.needs_ratings)
    with reporting(output_format, files=[]):
        build_once(set_path)


def _offset(typed: str) -> tuple[float, float]:
    try:
        right, down = map(float, typed.split(","))
    except ValueError:
        remedy = "give two lengths in millimetres, with a point for decimals, such as 1.5,-0.5"
        raise typer.BadParameter(remedy, param_hint="--back-offset") from None
    return right, down
