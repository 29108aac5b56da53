"""The messages and the view of the bar and the banner above every screen."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from authoring.web.parsing import Message


@dataclass(frozen=True)
class Undo(Message):
    """Takes back the last change to the set, whichever page made it."""


@dataclass(frozen=True)
class Redo(Message):
    """Makes the change again that was last taken back."""


@dataclass(frozen=True)
class ResolveConflict(Message):
    """Chooses between the editor's version and the file's."""

    keep_mine: bool


@dataclass(frozen=True)
class PutBack(Message):
    """Answers whether to bring back the changes that an old copy of the set was saved over."""

    wanted: bool


@dataclass(frozen=True)
class RestoreLastGood(Message):
    """Brings back the text from before the set was broken or emptied."""


@dataclass(frozen=True)
class HideAnswers(Message):
    """Hides or shows the set's answers, in every page and from now on."""

    hidden: bool


@dataclass(frozen=True)
class Play(Message):
    """Saves the set without delay, so that the browser can open the show for it."""


class CopyView(TypedDict):
    """Whether a set that the HTML file keeps in the browser also exists outside it."""

    # It changes whenever the set does.
    version: str
    is_up_to_date: bool
    # Whether it is a ready-made set as it came, which has no copy and needs none.
    is_ready_made: bool
    # The browser's key to the user's own file that the set is saved to. Empty if there is none.
    linked_file: str


class DifferingLines(TypedDict):
    """The first few lines that only one side of a conflict has."""

    mine: list[str]
    theirs: list[str]


class ConflictView(TypedDict):
    """The file has changed or gone, while the editor has changes that are not saved."""

    is_file_gone: bool
    # If not, the choice is only about the puzzles and settings that both sides changed.
    is_whole_file: bool
    # None if there is no file, or if the answers are hidden.
    lines: DifferingLines | None


class FileView(TypedDict):
    """The state of the set that the page has open."""

    name: str
    title: str
    # It changes with the set's text. None until the file has been read.
    revision: str | None
    # Whether the view includes every change that has been sent.
    is_settled: bool
    is_saved: bool
    # Why the file cannot be read or written.
    io_problems: list[str]
    conflict: ConflictView | None
    # Whether another program has saved an old copy over changes that were made here.
    can_put_back: bool
    # Whether the set has no frame yet, so that nothing is to be said of sheets or windows.
    board_grows: bool
    is_broken: bool
    is_playable: bool
    hides_answers: bool
    can_undo: bool
    can_redo: bool
    can_restore: bool
    # None in the installed program.
    copy: CopyView | None


class JobView(TypedDict):
    """Long work that can be cancelled."""

    id: str
    # From 0 to 1, if it is known.
    share: float | None


class HeaderView(TypedDict):
    """The keys that every screen's view has."""

    # The editor's chapters of the phrasebook, without the sentences that have plural forms.
    words: dict[str, str]
    menu_language: str
    menu_languages: tuple[str, ...]
    file: FileView | None
    job: JobView | None


class OpeningView(HeaderView):
    """The view while a set's file is being read, or if it cannot be."""

    screen: Literal["opening"]


class ConnectingView(TypedDict):
    """The view until the page has said `Hello`."""

    screen: Literal["connecting"]
