from typing import Annotated, Literal

import typer

from authoring.bots.chance import chance
from authoring.cli import common
from authoring.cli.common import DEFAULT_SET, print_json, reporting
from authoring.disk import limits
from authoring.importing.export import as_csv
from authoring.languages.language import Language
from authoring.problems.problem import Problem, SpinsheetError, refusal
from authoring.puzzle.puzzle import Draft, Puzzle
from authoring.sets.check import check_set
from authoring.sets.maker import PuzzleMaker
from authoring.sets.selection import chosen_puzzles
from authoring.sets.templates.built_ins import DEFAULTS
from authoring.sets.templates.lookup import board_named, language_named
from authoring.terminal.board import board_lines
from authoring.terminal.output import columns, say, say_bytes


def run(
    path: common.SetPath = None,
    sheets: common.SheetsOption = None,
    numbers: common.PuzzlesOption = None,
    called: Annotated[
        str | None,
        typer.Option(
            metavar="LETTERS", help="Open only these letters, and give the chance of a solve."
        ),
    ] = None,
    text: Annotated[
        str | None, typer.Option(metavar="PHRASE", help="Try a phrase, with no file.")
    ] = None,
    board: common.BoardName = None,
    language: common.LanguageName = None,
    output_format: Annotated[
        Literal["text", "json", "csv"], typer.Option("--format", help="CSV is for a spreadsheet.")
    ] = "text",
) -> None:
    """Draw puzzles on their board.

    Example: spinsheet show --text "A stitch in time" --called RSTLNE
    """
    if text is not None and (path or sheets or numbers):
        raise typer.BadParameter("--text takes no set, --sheet or --puzzle")
    if text is None and (board or language):
        raise typer.BadParameter("--board and --language go with --text; a set names its own")
    with reporting(output_format, puzzles=[]):
        if text is None:
            checked = check_set(path or DEFAULT_SET, advise=output_format == "json")
            puzzles = chosen_puzzles(checked.set_or_raise(), sheets or (), numbers or ())
            problems, spoken = checked.problems, checked.set_or_raise().language
        else:
            spoken = language_named(language or DEFAULTS["language"])
            puzzles, problems = [_try_out(text, board, spoken)], []
        letters = None if called is None else _letters(called, spoken)
        if output_format == "json":
            print_json(problems, puzzles=[_as_json(puzzle, letters, spoken) for puzzle in puzzles])
        elif output_format == "csv":
            say_bytes(as_csv(puzzles))
        else:
            for puzzle in puzzles:
                _draw(puzzle, letters, spoken)


def _try_out(text: str, board: str | None, language: Language) -> Puzzle:
    if len(text) > limits.VALUE_LENGTH:
        raise refusal(
            "over-limit",
            f"the text is past the limit of {limits.VALUE_LENGTH} characters",
            "shorten it",
        )
    maker = PuzzleMaker(board_named(board or DEFAULTS["board"]), language)
    made = maker.make(1, Draft(language.phrasebook.label("phrase"), text))
    if isinstance(made, Puzzle):
        return made
    raise SpinsheetError(
        *(Problem(problem.code, problem.message, problem.help, puzzle=1) for problem in made)
    )


def _letters(called: str, language: Language) -> frozenset[str]:
    if odd := [
        c
        for c in language.alphabet.capitals(called)
        if c not in " ," and not language.alphabet.opener(c)
    ]:
        raise refusal(
            "not-in-language",
            f"--called has {odd[0]}, which is no letter in {language.name}",
            f"use these: {language.alphabet.letters}",
        )
    return language.alphabet.letters_in(called)


def _as_json(
    puzzle: Puzzle, called: frozenset[str] | None, language: Language
) -> dict[str, object]:
    keys = ("number", "sheet", "category", "text", "rows", "letters", "given", "hint", "open")
    result = {key: getattr(puzzle, key) for key in keys}
    if called is not None:
        result["solve_chance"] = round(
            chance(puzzle.text, called.union(puzzle.open), language.lexicon), 4
        )
    return result


def _draw(puzzle: Puzzle, called: frozenset[str] | None, language: Language) -> None:
    say((f"Puzzle {puzzle.number}, sheet {puzzle.sheet}: {puzzle.category}", "bold"))
    rows = puzzle.rows if called is None else puzzle.showing(called.union(puzzle.open))
    for line in board_lines(rows, columns(), 3 * len(rows), numbers=True):
        say(*line)
    if called is None:
        say(puzzle.text)
    else:
        now = chance(puzzle.text, called.union(puzzle.open), language.lexicon)
        say(f"Chance that a person solves it now: {now:.0%}")
    say()
