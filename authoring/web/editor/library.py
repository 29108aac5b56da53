"""Renames, copies, combines, deletes and restores the folder's sets."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from authoring.actions.editing import shelf, starting
from authoring.actions.editing.combining import combined, is_one_language
from authoring.actions.editing.moving import move_set
from authoring.actions.editing.snapshot import Snapshot, quick_snapshot
from authoring.problems.problem import SpinsheetError
from authoring.web.editor.hiding import facts_for
from authoring.web.editor.home import create_set, say, tell
from authoring.web.editor.protocol.library import (
    CombineSets,
    CopySet,
    DeleteSet,
    EraseSet,
    RenameSet,
    RestoreSet,
)
from authoring.web.editor.remembered import SetFacts, checked_facts
from authoring.web.editor.tab import Tab
from authoring.web.parsing import InvalidDataError
from authoring.web.shared_extras import is_on_the_board, put_show, take_show


def copy_set(tab: Tab, message: CopySet, now: float) -> None:
    """Copies a set under a new title. If its answers are hidden, so are the copy's."""

    def copy(sets: list[Snapshot], now: float) -> None:
        original, facts = sets[0], facts_for(tab.workspace.remembered, sets[0])
        title = tab.say("copy_of", title=_title_of(original) or original.document.path.stem)
        title = shelf.unused_title(tab.workspace.folder, title)
        make = partial(starting.titled, original.document, title=title)
        kept = SetFacts(hidden=facts.hidden, board_grows=facts.board_grows, stand_in_title=title)
        create_set(tab, title, make, now, kept)

    with_sets(tab, [message.file], now, copy)


def combine_sets(tab: Tab, message: CombineSets, now: float) -> None:
    """Makes one set of several, which stay as they are. It is hidden if any of them is."""
    names, title = list(dict.fromkeys(message.files)), message.title.strip()
    if len(names) < 2 or not title:
        raise InvalidDataError("it takes two sets and a title")

    def combine(sets: list[Snapshot], now: float) -> None:
        if broken := next((one for one in sets if one.is_broken or not one.settings), None):
            tell(tab, "fix_first", title=_title_of(broken) or broken.document.path.name)
        elif not is_one_language(sets):
            tell(tab, "different_languages")
        else:
            all_facts = [facts_for(tab.workspace.remembered, one) for one in sets]
            hidden = any(facts.hidden for facts in all_facts)
            kept = SetFacts(hidden=hidden, board_grows=all_facts[0].board_grows)
            create_set(tab, title, partial(combined, sets, title), now, kept)

    with_sets(tab, names, now, combine)


def rename_set(tab: Tab, message: RenameSet, now: float) -> None:
    """Changes a set's title, and its file's name with it."""
    if not (title := message.title.strip()):
        raise InvalidDataError("the title is empty")

    def rename(sets: list[Snapshot], now: float) -> None:
        if _refuse_if_unsaved(tab, message.file):
            return
        workspace, document = tab.workspace, sets[0].document
        facts = replace(facts_for(workspace.remembered, sets[0]), stand_in_title=None)
        workspace.folder.save(starting.titled(document, document.path, title), document.data)
        workspace.remembered.store(message.file, facts)
        _name_file_after(tab, document.path, title, now)

    with_sets(tab, [message.file], now, rename)


def delete_set(tab: Tab, message: DeleteSet, now: float) -> None:
    """Moves a set to the deleted sets, with all that is remembered about it, and offers Undo."""
    workspace, name = tab.workspace, message.file

    def delete() -> None:
        if (path := workspace.folder.path_of(name)) is None or _refuse_if_unsaved(tab, name):
            return
        title = next((one.title for one in workspace.folder.sets() if one.name == name), "")
        facts = workspace.remembered.about_or_unseen(name)
        show = take_show(workspace.runtime, path)
        try:
            number = workspace.deleted.add(path, {"facts": asdict(facts), "show": show})
        except SpinsheetError as error:
            put_show(workspace.runtime, path, show)
            tab.notify("not_done", error.problems)
            return
        workspace.set_moved(name, None, now)
        text = say(tab, "set_deleted", title=title or name)
        tab.push({"kind": "deleted", "text": text, "number": number})

    _when_settled(tab, [name], now, delete)


def restore_set(tab: Tab, message: RestoreSet, now: float) -> None:
    """Brings back a deleted set as it was."""
    workspace = tab.workspace
    try:
        restored = workspace.deleted.restore(message.number, taken=workspace.open_sets)
    except SpinsheetError as error:
        tab.notify("not_done", error.problems)
        return
    if restored:
        path, memories = restored
        memories = memories if isinstance(memories, dict) else {}
        workspace.close(path.name)
        workspace.folder.known_names.add(path.name)
        workspace.remembered.store(path.name, checked_facts(memories.get("facts")))
        put_show(workspace.runtime, path, memories.get("show"))


def erase_set(tab: Tab, message: EraseSet, now: float) -> None:
    """Removes a deleted set for good."""
    try:
        tab.workspace.deleted.erase(message.number)
    except SpinsheetError as error:
        tab.notify("not_done", error.problems)


HANDLERS = copy_set, combine_sets, rename_set, delete_set, restore_set, erase_set


def follow_title(tab: Tab, now: float, then: Callable[[], None]) -> None:
    """Names the open set's file after its first real title, if it has just got one.

    It calls `then` afterwards, so that nothing is typed into a set while its name changes.
    """
    open_set, remembered = tab.open_set, tab.workspace.remembered
    stand_in = remembered.about(open_set.path.name).stand_in_title if open_set else None
    if open_set is None or open_set.snapshot is None or stand_in is None:
        then()
        return
    if _title_of(open_set.snapshot) == stand_in and tab.screen not in ("settings", "source"):
        then()
        return

    def rename() -> None:
        name, facts = open_set.path.name, remembered.about(open_set.path.name)
        title = _title_of(open_set.snapshot) if open_set.snapshot else ""
        is_safe = open_set.is_saved and not open_set.conflict
        if is_safe and title and facts.stand_in_title not in (None, title):
            remembered.store(name, replace(facts, stand_in_title=None))
            with suppress(SpinsheetError):
                _name_file_after(tab, open_set.path, title, now)
        then()

    open_set.hurry(now, then=rename)


def with_sets(
    tab: Tab, names: Sequence[str], now: float, use: Callable[[list[Snapshot], float], None]
) -> None:
    """Calls `use` with these sets, once all that has been typed is in them.

    If one cannot be read, or `use` raises SpinsheetError, the page is told.
    """
    workspace = tab.workspace
    if not all(name in workspace.open_sets or workspace.folder.path_of(name) for name in names):
        raise InvalidDataError("there is no such set")

    def latest(name: str) -> Snapshot:
        open_set = workspace.open_sets.get(name)
        if open_set and open_set.snapshot and not open_set.is_saved:
            return open_set.snapshot
        document = shelf.read_set(workspace.folder, name)
        if open_set and open_set.snapshot and open_set.snapshot.document.data == document.data:
            return open_set.snapshot
        return quick_snapshot(document)

    def read_and_use() -> None:
        try:
            use([latest(name) for name in names], now)
        except SpinsheetError as error:
            tab.notify("not_done", error.problems)

    _when_settled(tab, names, now, read_and_use)


def _when_settled(tab: Tab, names: Sequence[str], now: float, then: Callable[[], None]) -> None:
    """Calls `then` when no change waits in any of these sets."""
    for name in names:
        if (open_set := tab.workspace.open_sets.get(name)) and not open_set.is_settled:
            open_set.hurry(now, then=lambda: _when_settled(tab, names, now, then))
            return
    then()


def _name_file_after(tab: Tab, path: Path, title: str, now: float) -> None:
    """Renames a set's file, unless a command or a game counts on its name."""
    workspace = tab.workspace
    new = shelf.path_for_title(workspace.folder, path, title, taken=workspace.open_sets)
    if path not in (new, workspace.named) and not is_on_the_board(workspace.runtime, path):
        move_set(path, new)
        put_show(workspace.runtime, new, take_show(workspace.runtime, path))
        workspace.set_moved(path.name, new.name, now)


def _refuse_if_unsaved(tab: Tab, name: str) -> bool:
    """Tells the page, and gives True, if a set has changes that could not be saved."""
    open_set = tab.workspace.open_sets.get(name)
    if open_set and (open_set.conflict or not open_set.is_saved):
        tell(tab, "save_first")
        return True
    return False


def _title_of(snapshot: Snapshot) -> str:
    title = snapshot.checked.settings.get("title")
    return title if isinstance(title, str) else ""
