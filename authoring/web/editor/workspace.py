"""What all the editor's pages share: the folder, its open sets, and what is remembered of them."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from authoring.actions.editing import shelf
from authoring.actions.editing.deleted_sets import DeletedSets
from authoring.actions.editing.files import SetFolder
from authoring.actions.editing.printed_sheets import cards_in_folder, sheet_status
from authoring.actions.editing.snapshot import Snapshot, quick_snapshot
from authoring.actions.output_folder import output_folder
from authoring.problems.problem import SpinsheetError
from authoring.web.contract import Runtime
from authoring.web.editor.hiding import facts_for, with_sample
from authoring.web.editor.host import Host
from authoring.web.editor.open_set import OpenSet
from authoring.web.editor.protocol.header import CopyView
from authoring.web.editor.remembered import Remembered
from authoring.web.editor.repeats import RepeatFinder

if TYPE_CHECKING:
    from authoring.web.editor.list_state import ListState

_MOST_PUT_ASIDE = 5


class Pages(Host, Protocol):
    """What a workspace needs from the editor around it."""

    def set_moved(self, old: OpenSet, new_name: str | None, now: float) -> None:
        """Is told that an open set has a new file name, or with None that it has been deleted."""


class Workspace:
    """One folder of sets."""

    def __init__(self, host: Pages, runtime: Runtime, named: Path | None) -> None:
        """`named` is the set that the command names, if it names one."""
        self.host, self.runtime, self.named = host, runtime, named
        self.remembered = Remembered(runtime)
        self.folder = SetFolder(runtime.folder, named)
        self.folder.known_names.update(self.remembered.names())
        self.deleted = DeletedSets(self.folder)
        # The new names of renamed sets, since the browser's Back still asks for the old ones.
        self._renamed: dict[str, str] = {}
        # The open sets for which it has been decided whether they are hidden.
        self._recognised: set[str] = set()
        self.repeats = RepeatFinder(host, self.folder, self.remembered)
        self.open_sets: dict[str, OpenSet] = {}
        # The last few sets that no page has open, kept for their undo history.
        self._put_aside: dict[str, OpenSet] = {}
        # The list that a page was showing when it went, in case it is only being reloaded.
        self.left_list: ListState | None = None
        # By file name, the id of the snapshot whose PDFs were last found.
        self._has_pdfs: dict[str, str] = {}

    def open(self, name: str, now: float) -> OpenSet | None:
        """Gives the set with this file name, and opens it if need be. None if there is none."""
        if name not in self.open_sets:
            if (path := self.folder.path_of(name)) is None:
                new_name = self._renamed.get(name, "")
                return self.open(new_name, now) if self.folder.path_of(new_name) else None
            self.folder.known_names.add(name)
            earlier = self._put_aside.pop(name, None)
            self.open_sets[name] = earlier or OpenSet(path, self.folder, self.host)
            self.open_sets[name].tick(now)
        self.remembered.store(name, self.remembered.about_or_unseen(name))
        self.compare_sets_again()
        return self.open_sets[name]

    def compare_sets_again(self) -> None:
        """Looks for repeats between the sets afresh, after one has been opened or hidden."""
        self.repeats.forget()
        for open_set in self.open_sets.values():
            if open_set.snapshot:
                self.repeats.compare(open_set.snapshot)

    def put_aside(self, name: str) -> None:
        """Stops watching a set that no page uses. It keeps its undo history for a while."""
        open_set = self.open_sets.pop(name)
        self._recognised.discard(name)
        if open_set.snapshot:
            self._put_aside[name] = open_set
        for oldest in list(self._put_aside)[:-_MOST_PUT_ASIDE]:
            self.close(oldest)

    def close(self, name: str) -> None:
        """Forgets a set that no page uses, with its undo history, if it has been open."""
        self.open_sets.pop(name, None)
        self._put_aside.pop(name, None)
        self._has_pdfs.pop(name, None)
        self._recognised.discard(name)

    def set_moved(self, name: str, new_name: str | None, now: float) -> None:
        """Follows a set that has been renamed, or with None one that has been deleted."""
        old, facts = self.open_sets.get(name), self.remembered.about_or_unseen(name)
        self.close(name)
        self.remembered.forget(name)
        if new_name:
            self.close(new_name)
            self.remembered.store(new_name, facts)
            self.folder.known_names.add(new_name)
            self._renamed[name] = new_name
            if old and (new := self.open(new_name, now)):
                new.history = old.history
        if old:
            self.host.set_moved(old, new_name, now)

    def note_answers(self, snapshot: Snapshot) -> None:
        """Hides a set that has just been read if it should be, and keeps a hidden one's sample."""
        name = snapshot.document.path.name
        facts = before = self.remembered.about_or_unseen(name)
        if name not in self._recognised:
            facts = facts_for(self.remembered, snapshot)
        elif facts.hidden:
            facts = with_sample(facts, snapshot)
        if facts != before:
            self.remembered.store(name, facts)
        if not snapshot.is_broken:
            self._recognised.add(name)

    def last_used_set(self) -> Snapshot | None:
        """Gives the set that was opened last, of those that are still there."""
        for name in reversed(self.remembered.names()):
            if (open_set := self.open_sets.get(name)) and open_set.snapshot:
                return open_set.snapshot
            with suppress(SpinsheetError):
                return quick_snapshot(shelf.read_set(self.folder, name))
        return None

    def version_of(self, name: str) -> str:
        """Gives a text that changes whenever a set's file does, or whether it is hidden."""
        return f"{shelf.changed_at(self.folder, name):.3f} {self.remembered.about(name).hidden}"

    def copy_view(self, name: str) -> CopyView | None:
        """Says whether a set in the browser has a copy outside it. None if sets are real files."""
        if self.runtime.installed:
            return None
        facts, version = self.remembered.about(name), self.version_of(name)
        is_up_to_date = facts.copied_version == version
        return {
            "version": version,
            "is_up_to_date": is_up_to_date,
            "is_ready_made": is_up_to_date and facts.copy_is_ready_made,
            "linked_file": facts.linked_file,
        }

    def note_copy(self, name: str, version: str, *, is_ready_made: bool = False) -> None:
        """Remembers that this version of a set exists outside the browser."""
        if not self.runtime.installed and self.folder.path_of(name):
            facts = self.remembered.about_or_unseen(name)
            facts = replace(facts, copied_version=version, copy_is_ready_made=is_ready_made)
            self.remembered.store(name, facts)

    def note_download(self, name: str, version: str) -> None:
        """Counts a download as a set's copy, unless it has a file that must be kept up to date."""
        if not self.remembered.about(name).linked_file:
            self.note_copy(name, version)

    def notice_printed_sheets(self, path: Path) -> None:
        """Stops a set's board from growing if a PDF of its sheets is in the output folder."""
        if not self.remembered.about(path.name).board_grows:
            return
        if any((self.folder.path / output_folder(path)).glob("sheets*.pdf")):
            self.remembered.set_board_grows(path.name, grows=False)

    def find_pdfs(self, snapshot: Snapshot) -> None:
        """Marks a set as printed if its PDFs are in the output folder, as after `build`."""
        path, puzzle_set = snapshot.document.path, snapshot.checked.puzzle_set
        if puzzle_set is None or self._has_pdfs.get(path.name) == snapshot.id:
            return
        cards = cards_in_folder(self.folder, path)
        if not cards:
            return
        self.remembered.add_cards(path.name, cards)
        self.notice_printed_sheets(path)
        if len(sheet_status(puzzle_set, cards).printed) == len(puzzle_set.sheets):
            self._has_pdfs[path.name] = snapshot.id
            self.remembered.set_printed(path.name, len(snapshot.rows))
