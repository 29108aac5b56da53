"""A set's settings: everything in it but the puzzles."""

from typing import Any

from authoring.drawing.theme import Theme
from authoring.problems.codes import WARNINGS
from authoring.puzzle.paper import PAPERS
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET
from authoring.sets.check.items import item_schema
from authoring.sets.check.picture import read_picture
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.paths import file_named
from authoring.sets.problem_list import ProblemList
from authoring.sets.puzzle_set import FORMAT, PuzzleSet
from authoring.sets.templates.board import paper_problem, read_board
from authoring.sets.templates.language import read_language
from authoring.sets.templates.lookup import classic_rules, resolve
from authoring.sets.templates.rules import read_rules
from authoring.sets.templates.theme import default_theme, read_theme
from authoring.sets.validators import Choice, Deferred, Fields, ListOf, Number, Text
from authoring.yaml_text.nodes import Mapping, find

LONGEST_TITLE = 120
LAST_FIRST_NUMBER = 999_997

SET = Fields(
    {
        "format": Number(1, FORMAT),
        "title": Text(printed=True),
        "language": Deferred({"$ref": "#/$defs/language"}),
        "board": Deferred({"$ref": "#/$defs/board"}),
        "rules": Deferred({"$ref": "#/$defs/rules"}),
        "theme": Deferred({"$ref": "#/$defs/theme"}),
        "picture": Text(),
        "paper": Choice("a paper size", tuple(PAPERS)),
        "digits": Choice("a way to treat digits", ("given", "called")),
        "case": Choice("a way to show letters", ("upper", "typed")),
        "first_number": Number(1, LAST_FIRST_NUMBER),
        "known_words": ListOf(Text()),
        "ignore": ListOf(Choice("the code of a warning", tuple(WARNINGS))),
        "puzzles": Deferred({"type": "array", "minItems": 1, "items": item_schema()}),
    },
    required=("puzzles",),
    notes={
        "format": "The version of the file format.",
        "title": "Printed on the booklet's cover.",
        "language": "A built-in language, a path to a template, or a mapping.",
        "board": "A built-in board, a path to a template, or a mapping.",
        "rules": "Built-in rules, a path to a template, or a mapping.",
        "theme": "A built-in theme, a path to a template, or a mapping.",
        "picture": "A JPEG or PNG for the cover, relative to the set.",
        "paper": "The paper in your printer.",
        "digits": "Whether 0 to 9 show from the start, or are called like consonants.",
        "case": "Whether letters show as capitals, or as they were typed.",
        "first_number": "The first puzzle's number: one more than a multiple of 4.",
        "known_words": "Words that the spelling check should accept.",
        "ignore": "The codes of warnings not to show.",
        "puzzles": "Four to a sheet, each as `- Category: text`.",
    },
)


def read_empty_set(
    root: Mapping, values: dict[str, Any], problem_list: ProblemList
) -> PuzzleSet | None:
    """The set that the settings describe, with no puzzles yet. None without a board or language."""
    node = resolve("language", values.get("language"), problem_list)
    language = read_language(node, problem_list) if node else None
    if language:
        language = language.as_played(
            calls_digits=values.get("digits") == "called", keeps_case=values.get("case") == "typed"
        )
    node = resolve("board", values.get("board"), problem_list)
    board = node and read_board(node, problem_list)
    node = resolve("rules", values.get("rules"), problem_list)
    rules = node and read_rules(node, problem_list, language)
    theme: Theme | None = default_theme()
    if "theme" in values:
        node = resolve("theme", values["theme"], problem_list)
        theme = read_theme(node, problem_list) if node else None
    picture = file = None
    if name := values.get("picture"):
        file = file_named(name, find(root, "picture"))
        picture = read_picture(file, find(root, "picture"), problem_list)
    title, paper = values.get("title", ""), values.get("paper", "a4")
    if len(title) > LONGEST_TITLE:
        message = f"the title has {len(title)} characters; the cover has room for {LONGEST_TITLE}"
        problem_list.add(find(root, "title"), "text-too-long", message, "shorten it")
    if board and (fault := paper_problem(board, paper)):
        problem_list.add(find(root, "board"), fault.code, fault.message, fault.help)
    if not (language and board):
        return None
    rules, theme = rules or classic_rules(), theme or default_theme()
    return PuzzleSet(
        title, language, board, rules, paper, (), theme, picture, file and file.absolute()
    )


def builder_for(puzzle_set: PuzzleSet) -> PuzzleBuilder:
    return PuzzleBuilder(puzzle_set.board, puzzle_set.language)


def read_first_number(root: Mapping, values: dict[str, Any], problem_list: ProblemList) -> int:
    first: int = values.get("first_number", 1)
    if beyond := (first - 1) % PUZZLES_PER_SHEET:
        lower, higher = first - beyond, first - beyond + PUZZLES_PER_SHEET
        remedy = f"use one more than a multiple of 4, such as {lower} or {higher}"
        problem_list.add(
            find(root, "first_number"), "bad-value", f"no sheet starts at {first}", remedy
        )
    return first
