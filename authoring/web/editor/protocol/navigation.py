"""The messages that say where a page is."""

from dataclasses import dataclass

from authoring.web.editor.protocol.common import Index, RowId, Screen, ShortText
from authoring.web.parsing import Message


@dataclass(frozen=True)
class Hello(Message):
    """A page's first message. After a reload or a lost connection, it says where the page was."""

    # The browser's language tags, the most wanted first.
    languages: list[ShortText]
    file: ShortText | None = None
    screen: Screen | None = None
    first_row: Index = 0
    selected_row: RowId | None = None


@dataclass(frozen=True)
class Navigate(Message):
    """Goes to another screen, and to another set if one is named."""

    screen: Screen
    file: ShortText | None = None


@dataclass(frozen=True)
class SetUiLanguage(Message):
    """Changes the language of the menus."""

    language: str
