"""What all the editor's pages share: the folder, its open sets, and what is remembered of them."""

from pathlib import Path

from authoring.actions.editing.files import SetFolder
from authoring.actions.editing.proofs import cards_in_folder, sheet_status
from authoring.actions.editing.snapshot import Snapshot
from authoring.web.contract import Runtime
from authoring.web.editor.list_state import ListState
from authoring.web.editor.open_set import Host, OpenSet
from authoring.web.editor.remembered import Remembered

_MOST_PUT_ASIDE = 5


class Workspace:
    """One folder of sets."""

    def __init__(self, host: Host, runtime: Runtime, named: Path | None) -> None:
        """`named` is the set that the command names, if it names one."""
        self.host, self.runtime, self.named = host, runtime, named
        self.remembered = Remembered(runtime)
        self.folder = SetFolder(runtime.folder, named)
        self.folder.known_names.update(self.remembered.names())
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
                return None
            self.folder.known_names.add(name)
            earlier = self._put_aside.pop(name, None)
            self.open_sets[name] = earlier or OpenSet(path, self.folder, self.host)
            self.open_sets[name].tick(now)
        self.remembered.store(name, self.remembered.about(name))
        return self.open_sets[name]

    def put_aside(self, name: str) -> None:
        """Stops watching a set that no page uses. It keeps its undo history for a while."""
        open_set = self.open_sets.pop(name)
        if open_set.snapshot:
            self._put_aside[name] = open_set
        for oldest in list(self._put_aside)[:-_MOST_PUT_ASIDE]:
            self.close(oldest)

    def close(self, name: str) -> None:
        """Forgets a set that no page uses, with its undo history, if it has been open."""
        self.open_sets.pop(name, None)
        self._put_aside.pop(name, None)
        self._has_pdfs.pop(name, None)

    def find_pdfs(self, snapshot: Snapshot) -> None:
        """Marks a set as printed if its PDFs are in the output folder, as after `build`."""
        path, puzzle_set = snapshot.document.path, snapshot.checked.puzzle_set
        if puzzle_set is None or self._has_pdfs.get(path.name) == snapshot.id:
            return
        cards = cards_in_folder(self.folder, path)
        if not cards:
            return
        self.remembered.add_cards(path.name, cards)
        if any(self.folder.output_for(path).glob("sheets*.pdf")):
            self.remembered.set_board_grows(path.name, grows=False)
        if len(sheet_status(puzzle_set, cards).printed) == len(puzzle_set.sheets):
            self._has_pdfs[path.name] = snapshot.id
            self.remembered.set_printed(path.name, len(snapshot.rows))
