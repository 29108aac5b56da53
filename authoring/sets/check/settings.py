"""Checks a set's settings: everything in it except the puzzles."""

from typing import Any

from authoring.drawing.picture import Picture
from authoring.drawing.theme import Theme
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET
from authoring.sets.check.items import item_schema
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.paths import file_named
from authoring.sets.pictures import read_picture
from authoring.sets.problem_list import ProblemList
from authoring.sets.puzzle_set import Settings
from authoring.sets.settings import SETTINGS, Setting
from authoring.sets.templates.board import paper_problem, read_board
from authoring.sets.templates.language import read_language
from authoring.sets.templates.lookup import classic_rules, resolve
from authoring.sets.templates.rules import read_rules
from authoring.sets.templates.theme import default_theme, read_theme
from authoring.sets.validators import (
    Choice,
    Deferred,
    Fields,
    ListOf,
    Number,
    Shape,
    Text,
    TextInAnyScript,
)
from authoring.yaml_text.nodes import Mapping, find


def _validator(setting: Setting) -> Shape:
    """Return what reads a setting's value and describes it in the schema."""
    match setting.kind:
        case "text":
            return TextInAnyScript()
        case "file":
            return Text()
        case "number":
            return Number(1, setting.largest)
        case "choice":
            return Choice(setting.noun, setting.values)
        case "template":
            return Deferred({"$ref": f"#/$defs/{setting.key}"})
        case "list":
            return ListOf(Choice(setting.noun, setting.values) if setting.values else Text())


SET = Fields(
    {key: _validator(setting) for key, setting in SETTINGS.items()}
    | {"puzzles": Deferred({"type": "array", "minItems": 1, "items": item_schema()})},
    required=("puzzles",),
    notes={key: setting.description for key, setting in SETTINGS.items()}
    | {"puzzles": "One puzzle on each line, as `- Category: text`. Four puzzles make a sheet."},
)


def _value_of(key: str, values: dict[str, Any]) -> Any:
    """Return a setting's checked value, or its default if it is missing or has an error."""
    return values.get(key, SETTINGS[key].default)


def build_settings(
    root: Mapping, values: dict[str, Any], problem_list: ProblemList
) -> Settings | None:
    """Read the templates and the picture that the values name, and return the settings.

    Returns None if the board or the language has an error. Other bad settings get their defaults.
    """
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
        problem_list.files.append(file)
        picture = read_picture(file)
    title, paper = _value_of("title", values), _value_of("paper", values)
    for key in ("title", "credit", "edition"):
        length, longest = len(_value_of(key, values)), SETTINGS[key].largest
        if length > longest:
            message = f"the {key} has {length} characters, but only {longest} will fit"
            problem_list.add(find(root, key), "text-too-long", message, "shorten it")
    if board and (fault := paper_problem(board, paper)):
        problem_list.add(find(root, "board"), fault.code, fault.message, fault.help)
    if not (language and board):
        return None
    rules, theme = rules or classic_rules(), theme or default_theme()
    picture_file = file.absolute() if file else None
    return Settings(
        title,
        language,
        board,
        rules,
        paper,
        theme=theme,
        credit=_value_of("credit", values),
        edition=_value_of("edition", values),
        picture=picture if isinstance(picture, Picture) else None,
        picture_file=picture_file,
        path=root.source.path,
    )


def builder_for(settings: Settings) -> PuzzleBuilder:
    """Return a builder of puzzles for these settings."""
    return PuzzleBuilder(settings.board, settings.language)


def read_first_number(root: Mapping, values: dict[str, Any], problem_list: ProblemList) -> int:
    """Return the first puzzle's number, and report it if no sheet can start there."""
    first: int = _value_of("first_number", values)
    if beyond := (first - 1) % PUZZLES_PER_SHEET:
        lower, higher = first - beyond, first - beyond + PUZZLES_PER_SHEET
        remedy = (
            f"a sheet has 4 puzzles, so use 1, 5, 9 and so on: the nearest are {lower} and {higher}"
        )
        problem_list.add(
            find(root, "first_number"), "bad-value", f"no sheet starts at {first}", remedy
        )
    return first
