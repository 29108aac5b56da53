"""The bar and the banner above every screen: the file's state, Play and the words."""

from functools import cache

from authoring.actions.editing.starting import menu_languages
from authoring.languages.phrasebook import Phrasebook
from authoring.web.editor.conflict_view import conflict_view
from authoring.web.editor.open_set import OpenSet
from authoring.web.editor.protocol.header import (
    FileView,
    HeaderView,
    HideAnswers,
    OpeningView,
    Play,
    PutBack,
    ResolveConflict,
    RestoreLastGood,
)
from authoring.web.editor.tab import Tab


def resolve_conflict(tab: Tab, message: ResolveConflict, now: float) -> None:
    """Goes on with the editor's version or the file's."""
    tab.require_set().add(message, now)


def put_back(tab: Tab, message: PutBack, now: float) -> None:
    """Makes the changes again that an old copy was saved over, or lets them go."""
    tab.require_set().add(message, now)


def restore_last_good(tab: Tab, message: RestoreLastGood, now: float) -> None:
    """Replaces a broken or emptied set with its backup."""
    tab.require_set().add(message, now)


def hide_answers(tab: Tab, message: HideAnswers, now: float) -> None:
    """Hides or shows the set's answers."""
    tab.workspace.remembered.set_hidden(tab.require_set().path.name, hidden=message.hidden)
    tab.workspace.note_answers(tab.require_snapshot())
    tab.typed_while_hidden.clear()
    tab.workspace.compare_sets_again()


def play(tab: Tab, message: Play, now: float) -> None:
    """Saves all that has been typed at once, since the show reads the set from its file."""
    tab.require_set().hurry(now)


HANDLERS = resolve_conflict, put_back, restore_last_good, hide_answers, play


def view(tab: Tab) -> HeaderView:
    """Gives the part of the view that every screen has."""
    job = tab.job or (tab.open_set.long_job if tab.open_set else None)
    return {
        "words": _words(tab.phrasebook.code),
        "menu_language": tab.phrasebook.code,
        "menu_languages": menu_languages(),
        "file": _file_view(tab, tab.open_set) if tab.open_set else None,
        "job": {"id": job.id, "share": job.share} if job else None,
    }


def opening_view(tab: Tab, header: HeaderView) -> OpeningView:
    """Gives the view of a page whose set has not been read."""
    return {**header, "screen": "opening"}


@cache
def _words(language: str) -> dict[str, str]:
    """Gives the page's phrases. Those with plural forms come filled in, in a screen's view."""
    phrasebook = Phrasebook(language)
    chapter = (
        phrasebook.chapter("editor")
        | phrasebook.chapter("library")
        | phrasebook.chapter("printing")
    )
    words = {key: phrase for key, phrase in chapter.items() if isinstance(phrase, str)}
    return words | {"enter": phrasebook.say("game", "key_enter")}


def _file_view(tab: Tab, open_set: OpenSet) -> FileView:
    snapshot, conflict = open_set.snapshot, open_set.conflict
    title = snapshot.checked.settings.get("title") if snapshot else ""
    return {
        "name": open_set.path.name,
        "title": title if isinstance(title, str) else "",
        "revision": snapshot.id if snapshot else None,
        "is_settled": open_set.is_settled,
        "is_saved": open_set.is_saved and not open_set.conflict,
        "io_problems": tab.details_of(open_set.file.io_problems),
        "conflict": conflict_view(tab, conflict, snapshot) if conflict else None,
        "can_put_back": open_set.overwritten is not None,
        "board_grows": open_set.board_grows,
        "is_broken": bool(snapshot and snapshot.is_broken),
        "is_playable": bool(snapshot and snapshot.checked.puzzle_set),
        "hides_answers": tab.hides_answers,
        "can_undo": bool(open_set.history.past) or not open_set.is_settled,
        "can_redo": bool(open_set.history.future),
        "can_restore": open_set.can_restore,
        "copy": tab.workspace.copy_view(open_set.path.name),
    }
