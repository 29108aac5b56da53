"""`spinsheet find`."""

from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.find import Match, Search, SearchResult
from authoring.cli import common
from authoring.cli.common import errors_as_json, print_json
from authoring.terminal.output import say, say_wrapped
from authoring.terminal.problems import show_problems

_NO_MATCH = (
    "Nothing matches. The pattern must fit the whole word or puzzle: "
    "? stands for one letter, and * for any number of them."
)
_NO_JOIN = (
    "No two phrases make a join that fits the board. "
    "Add more sets with --in, or try a larger board with --board tv."
)


def run(
    pattern: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PATTERN",
            help="What to look for, in quotes. ? is one letter, and * is any number of them.",
        ),
    ] = None,
    join: Annotated[
        bool,
        typer.Option(
            "--join",
            help="Instead of a pattern: make Before & After puzzles from the sets' phrases.",
        ),
    ] = False,
    sets: Annotated[
        list[Path] | None,
        typer.Option(
            "--in",
            metavar="SET",
            readable=False,
            help="Search this set's puzzles too, and use its language and board. Repeat for more.",
        ),
    ] = None,
    language: common.LanguageName = None,
    board: common.BoardName = None,
    limit: Annotated[
        int,
        typer.Option(
            metavar="N", parser=common.whole_number(1, 1_000_000), help="Show at most this many."
        ),
    ] = 30,
    output_format: common.FormatOption = "text",
) -> None:
    """Find words that match a pattern, or join your phrases into new puzzles.

    Example: spinsheet find "s??w*"
    """
    wanted, paths = _pattern_and_sets(pattern or [], sets or [], join=join)
    with errors_as_json(output_format, matches=[]):
        search = Search(paths, language=language, board=board)
        result = search.joins(limit) if wanted is None else search.matching(wanted, limit)
    if output_format == "json":
        print_json(result.problems, matches=result.as_json())
    else:
        _show(result, _NO_JOIN if join else _NO_MATCH)


def _pattern_and_sets(
    arguments: list[str], sets: list[Path], *, join: bool
) -> tuple[str | None, list[Path]]:
    """Sort out the arguments. In `--in a.yaml b.yaml`, the second set arrives as one of them."""
    more_sets = [word for word in arguments if sets and word.lower().endswith((".yaml", ".yml"))]
    patterns = [word for word in arguments if word not in more_sets]
    if join and not sets:
        raise typer.BadParameter("--join needs phrases to join: add --in puzzles.yaml")
    if join and patterns:
        raise typer.BadParameter("use either a pattern or --join, not both")
    if not join and len(patterns) != 1:
        raise typer.BadParameter('give one pattern, in quotes, as in: spinsheet find "s??w*"')
    return None if join else patterns[0], [*sets, *map(Path, more_sets)]


def _show(result: SearchResult, if_none: str) -> None:
    """Print one match on each line. Remarks go to standard error, so that a pipe gets a list."""
    show_problems(result.problems)
    width = max((len(match.text) for match in result.matches), default=0)
    for match in result.matches:
        say(match.text.ljust(width + 3) if match.origins else match.text, (_origin(match), "dim"))
    if not result.matches:
        say_wrapped(if_none, err=True)
    elif result.has_more:
        say(f"There are more. To see them, add --limit {10 * len(result.matches)}", err=True)


def _origin(match: Match) -> str:
    """Say which set a puzzle is in, or which two phrases a join is made of."""
    if len(match.origins) == 1:
        return f"puzzle {match.origins[0].number} in {match.origins[0].file}"
    return " + ".join(origin.text for origin in match.origins)
