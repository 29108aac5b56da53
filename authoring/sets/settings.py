"""Describes each setting of a set, once. The check, the schema and the editor all use this."""

from typing import Literal, NamedTuple

from authoring.problems.codes import WARNINGS
from authoring.puzzle.paper import PAPERS
from authoring.sets.puzzle_set import FORMAT
from authoring.sets.templates.built_ins import DEFAULTS, built_in_names

LONGEST_TITLE = 120
LAST_FIRST_NUMBER = 999_997

# A `template` is a built-in's name, a path or a mapping. A `list` holds texts, or its choices.
SettingKind = Literal["text", "file", "number", "choice", "template", "list"]


class Setting(NamedTuple):
    """One key at the top of a set."""

    key: str
    kind: SettingKind
    # What applies if the key is left out.
    default: str | int | tuple[str, ...]
    # For the JSON Schema, which text editors show as help.
    description: str
    # Its name in the phrasebooks' `editor` chapter; None if the editor has no field for it.
    label: str | None = None
    # Whether a change makes sheets that are already printed disagree with the charts.
    changes_sheets: bool = False
    # The allowed values, and what a message calls one of them.
    values: tuple[str, ...] = ()
    noun: str = ""
    # A number runs from 1 to this, and a text has at most this many characters.
    largest: int = 0

    @property
    def choices(self) -> tuple[str, ...]:
        """The values to choose among; for a template, the built-in names. Empty if any will do."""
        return built_in_names(self.key) if self.kind == "template" else self.values


def _template(key: str, what: str, label: str, *, changes_sheets: bool = False) -> Setting:
    description = f"{what}: a built-in name, the path of a template file, or the template itself."
    return Setting(key, "template", DEFAULTS[key], description, label, changes_sheets)


_ALL = (
    Setting("format", "number", FORMAT, "The version of the file format.", largest=FORMAT),
    Setting(
        "title",
        "text",
        "",
        "The name of your game, for the cover and the screen.",
        "title",
        largest=LONGEST_TITLE,
    ),
    Setting(
        "credit",
        "text",
        "",
        "Who made the set, for the cover and the title screen.",
        "credit",
        largest=120,
    ),
    Setting(
        "edition",
        "text",
        "",
        "A short text, such as 2 or Spring, for the cover and the cards.",
        "edition",
        largest=30,
    ),
    _template("language", "The language of the puzzles", "puzzle_language", changes_sheets=True),
    _template("board", "The size of the board", "board", changes_sheets=True),
    _template("rules", "The rules of the game", "rules"),
    _template("theme", "The colours and decorations", "theme"),
    Setting(
        "picture",
        "file",
        "",
        "A JPEG or PNG file for the cover. The path starts from this file's folder.",
        "picture",
    ),
    Setting(
        "paper",
        "choice",
        "a4",
        "The size of the paper in your printer.",
        "paper",
        values=tuple(PAPERS),
        noun="a paper size",
    ),
    Setting(
        "digits",
        "choice",
        "given",
        "given: 0 to 9 are shown from the start. called: they are hidden, like consonants.",
        "call_digits",
        changes_sheets=True,
        values=("given", "called"),
        noun="a choice for `digits`",
    ),
    Setting(
        "case",
        "choice",
        "upper",
        "upper: all letters are shown as capitals. typed: they are shown as you typed them.",
        "keep_case",
        values=("upper", "typed"),
        noun="a choice for `case`",
    ),
    Setting(
        "first_number",
        "number",
        1,
        "The number of the first puzzle: 1, 5, 9 and so on. Use 97 if your board game ends at 96.",
        "first_number",
        changes_sheets=True,
        largest=LAST_FIRST_NUMBER,
    ),
    Setting("known_words", "list", (), "Words that the spelling check should accept."),
    Setting(
        "ignore",
        "list",
        (),
        "The codes of the warnings that you do not want to see.",
        values=tuple(WARNINGS),
        noun="the code of a warning",
    ),
)
SETTINGS = {setting.key: setting for setting in _ALL}
