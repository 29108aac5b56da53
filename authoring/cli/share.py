"""`spinsheet share`, and what `spinsheet import` does with a shared set."""

from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.check import load_to_play
from authoring.actions.packs import is_from_packs
from authoring.actions.share import share, unpack
from authoring.cli import common
from authoring.cli.common import DEFAULT_SET, errors_as_json, print_json
from authoring.problems.problem import count
from authoring.problems.shell import command_line
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.sharing.extras import Extras
from authoring.terminal.output import say, say_wrapped
from authoring.terminal.problems import show_problems
from authoring.web.editor.remembered import Remembered, SetFacts
from authoring.web.shared_extras import remember_shared_show, show_to_share
from authoring.web.tokens import state_store_for


def run(
    path: common.SetPath = None,
    *,
    target: Annotated[
        Path,
        typer.Option("-o", "--out", metavar="FILE", readable=False, help="The ZIP file to write."),
    ],
    force: Annotated[bool, typer.Option("--force", help="Replace that file if it exists.")] = False,
    output_format: common.FormatOption = "text",
) -> None:
    """Put a set, with its pictures and templates, in one ZIP file to send to someone.

    Example: spinsheet share puzzles.yaml -o party.zip
    """
    path = path or DEFAULT_SET
    with errors_as_json(output_format, puzzles=0, pictures=0, templates=0):
        puzzle_set = load_to_play(path)
        shared = share(path, target, _remembered_extras(path, puzzle_set), force=force)
    puzzles = len(puzzle_set.puzzles)
    if output_format == "json":
        print_json([], puzzles=puzzles, pictures=shared.pictures, templates=shared.templates)
        return
    amounts = {"puzzle": puzzles, "picture": shared.pictures, "template": shared.templates}
    contents = ", ".join(count(number, noun) for noun, number in amounts.items() if number)
    say((f"Wrote {target}: {contents}.", "bold"))
    if any(puzzle.note for puzzle in puzzle_set.puzzles):
        say("Your notes on the puzzles are in it too.")
    say("To open it, drop it on the editor, or run:")
    say("  ", command_line("spinsheet", "import", target.name, "-o", DEFAULT_SET))


def import_shared_set(source: Path, target: Path, output_format: str, *, force: bool) -> None:
    """Unpack a shared set, and say what was in it without showing an answer."""
    with errors_as_json(output_format, read=0, kept=0, set_aside=0, language=None):
        result = unpack(source, target, force=force)
    _remember_extras(target, result.extras)
    if output_format == "json":
        puzzles = result.puzzles
        print_json(result.errors, read=puzzles, kept=puzzles, set_aside=0, language=result.language)
    else:
        show_problems(result.errors)
        say((f"Wrote {target}: {count(result.puzzles, 'puzzle')}.", "bold"))
        if result.paths[1:]:
            say(f"Its pictures and templates are in the folder {result.paths[1].parent}.")
        if result.extras.hidden:
            say_wrapped("It contains the answers, so do not open it if you want to play.")
        next_command = "check" if result.errors else "present"
        say("Next: ", (command_line("spinsheet", next_command, target), "bold"))
    if result.errors:
        raise typer.Exit(1)


def _remembered_extras(path: Path, puzzle_set: PuzzleSet) -> Extras:
    """Return what the editor and the show remember about a set on this computer."""
    editor = state_store_for("edit", path.absolute().parent)
    remembered = Remembered(editor)
    is_known = path.name in remembered.names()
    hidden = remembered.about(path.name).hidden if is_known else is_from_packs(puzzle_set)
    show = show_to_share(state_store_for("present", Path.cwd()), path)
    return Extras(hidden, show or show_to_share(editor, path))


def _remember_extras(path: Path, extras: Extras) -> None:
    """Let the editor and the show open a set as it was shared."""
    folder = path.absolute().parent
    editor = state_store_for("edit", folder)
    Remembered(editor).store(path.name, SetFacts(hidden=extras.hidden))
    remember_shared_show(editor, path, extras)
    # `present` remembers by the folder that it is run in.
    for started_in in {folder, Path.cwd()}:
        remember_shared_show(state_store_for("present", started_in), path, extras)
