from pathlib import Path
from typing import Annotated

import typer

from authoring.cli.common import FormatOption, print_json, reporting
from authoring.game.view import standing
from authoring.play.table import RecordRefused, Table
from authoring.problems.problem import Problem, SpinsheetError
from authoring.sets.record import check_record
from authoring.terminal import narration
from authoring.terminal.output import say, say_wrapped
from authoring.terminal.problems import show_problems

_UNREAD: dict[str, object] = {
    "round": None,
    "over": False,
    "awaiting": None,
    "to_move": None,
    "called": [],
    "players": [],
    "winners": [],
}


def run(
    records: Annotated[
        list[Path], typer.Argument(metavar="RECORD...", readable=False, help="Saved games.")
    ],
    output_format: FormatOption = "text",
) -> None:
    """Run game records through the engine, and tell each move by move.

    Example: spinsheet replay game.yaml
    """
    games, problems = [], []
    with reporting(output_format, games=[]):
        for path in records:
            table, error, its_problems = _replay(path)
            games.append(
                {"file": str(path), **(standing(table.state) if table else _UNREAD), **error}
            )
            problems += its_problems
            if output_format == "text":
                if table:
                    _tell(path, table)
                show_problems(its_problems)
    if output_format == "json":
        print_json(problems, games=games)
    if problems:
        raise typer.Exit(1)


def _replay(path: Path) -> tuple[Table | None, dict[str, object], list[Problem]]:
    try:
        checked = check_record(path)
    except SpinsheetError as unread:
        first = next(problem for problem in unread.problems if problem.severity == "error")
        return None, {"error": {"move": None, "message": first.message}}, unread.problems
    table = Table(checked.record)
    try:
        table.catch_up()
    except RecordRefused as refused:
        error = {"move": refused.number, "message": refused.reason}
        return table, {"error": error}, [checked.illegal_move(refused.number, refused.reason)]
    return table, {}, []


def _tell(path: Path, table: Table) -> None:
    view = table.view
    say((str(path), "bold"))
    for number, played in enumerate(table.history, 1):
        say(f"{number:>4}. ", " ".join(narration.tell(played.events, view.rules)))
    for player in view.players:
        say_wrapped(narration.holdings(player, view.rules))
    for line in narration.summary(table.outcomes):
        say_wrapped(line)
    if table.over:
        say(narration.result(view, table.winners))
    else:
        say(f"Round {view.round} is not over. {narration.question(view)}")
    say()
