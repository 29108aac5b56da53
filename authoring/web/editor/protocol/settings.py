"""The messages and the view of the screen of settings."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from authoring.actions.editing.previews import CardDrawing
from authoring.actions.editing.rules_lists import Entry
from authoring.actions.editing.settings import Field
from authoring.web.editor.protocol.common import MaySpoilSheets, ShortText
from authoring.web.editor.protocol.header import HeaderView
from authoring.web.parsing import MaxLength, Message


@dataclass(frozen=True)
class SetField(MaySpoilSheets):
    """Gives the field with this key a new value."""

    key: ShortText
    value: Annotated[str, MaxLength(20_000)]


@dataclass(frozen=True)
class SetSchedule(Message):
    """Changes the game's rounds."""

    rounds: list[Entry]


@dataclass(frozen=True)
class SetWheels(Message):
    """Changes the wedges of every wheel."""

    wheels: list[list[Entry]]


class EntryKind(TypedDict):
    """A kind of round or of wedge."""

    kind: str
    name: str
    # What an entry starts with when it becomes this kind. None if the kind has no amount.
    usual_amount: int | None
    amount_limits: tuple[int, int]
    is_per_hidden_letter: bool
    # None if the kind has no label.
    longest_label: int | None


class SettingProblem(TypedDict):
    """An error or a warning about a setting."""

    # The top-level key that it is about.
    setting: str
    # The keys of the fields to mark.
    fields: list[str]
    is_error: bool
    # What is wrong and what to do, in the page's language.
    text: str


class OwnTemplate(TypedDict):
    """A template of the user's own, which is in use or can be gone back to."""

    # The field's value that stands for it.
    id: str
    name: str
    # The widths of a board's rows, if they are known.
    rows: tuple[int, ...]


class Form(TypedDict):
    """The values of the settings, and what each may be."""

    fields: dict[str, Field]
    schedule: list[Entry]
    wheels: list[list[Entry]]
    round_kinds: list[EntryKind]
    wedge_kinds: list[EntryKind]
    # The widths of the rows: of each built-in board, and of the set's own.
    built_in_boards: dict[str, tuple[int, ...]]
    board_rows: tuple[int, ...]
    # The files that the board and the rules are in, if any. They are not changed from here.
    board_file: str | None
    rules_file: str | None
    # By the key of their field.
    own_templates: dict[str, list[OwnTemplate]]
    # The most rows that a board can have, and the most squares in a row.
    largest_board: tuple[int, int]
    puzzles_per_sheet: int
    problems: list[SettingProblem]


class SettingsView(HeaderView):
    """The form and its pictures, as SVG. A set with no valid board or language has no pictures."""

    screen: Literal["settings"]
    form: Form
    cover_picture: str | None
    theme_pictures: dict[str, str] | None
    wheel_pictures: list[str] | None
    card_drawing: CardDrawing | None
