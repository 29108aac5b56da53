"""Hands a set over as one file, and notes which version of it the user has a copy of."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from authoring.actions.editing.files import named_files
from authoring.actions.editing.handover import as_zip, download_stem
from authoring.actions.editing.snapshot import Snapshot
from authoring.problems.problem import SpinsheetError
from authoring.sets.sharing.extras import Extras
from authoring.web.editor.hiding import facts_for
from authoring.web.editor.home import tell
from authoring.web.editor.library import with_sets
from authoring.web.editor.protocol.sharing import CopySaved, DownloadSet, LinkFile, PackSet
from authoring.web.editor.tab import Tab
from authoring.web.jobs import Job
from authoring.web.shared_extras import SHOW_FOR_ONE, show_to_share

_GAMES = ("game", "game_for_one")


def download_set(tab: Tab, message: DownloadSet, now: float) -> None:
    """Sends the open set with all that has been typed, even if it cannot be saved or packed."""

    def send(sets: list[Snapshot], now: float) -> None:
        document, extras = sets[0].document, _extras(tab, sets[0])
        name, version = document.path.name, tab.workspace.version_of(document.path.name)
        is_whole_alone = not (extras.hidden or named_files(document))
        if not is_whole_alone:
            with suppress(SpinsheetError):
                _download(tab, f"{download_stem(document)}.zip", as_zip(document, extras))
                tab.workspace.note_download(name, version)
                return
        _download(tab, name, document.data)
        if is_whole_alone:
            tab.workspace.note_download(name, version)
        else:
            tell(tab, "downloaded_alone")

    with_sets(tab, [tab.require_set().path.name], now, send)


def pack_set(tab: Tab, message: PackSet, now: float) -> None:
    """Packs a set as a ZIP in a job, and sends it to the page."""

    def pack(sets: list[Snapshot], now: float) -> None:
        if message.purpose in _GAMES and sets[0].checked.puzzle_set is None:
            tab.notify("not_playable")
            return
        document, extras = sets[0].document, _extras(tab, sets[0])
        if message.purpose == "game_for_one":
            extras = replace(extras, show=SHOW_FOR_ONE)
        done = _sender(tab, message, download_stem(document))
        tab.workspace.host.start_job(lambda: as_zip(document, extras), done)

    with_sets(tab, [message.file], now, pack)


def link_file(tab: Tab, message: LinkFile, now: float) -> None:
    """Remembers which file a set is saved to from now on. Nothing has been written there yet."""
    remembered = tab.workspace.remembered
    if message.file in remembered.names():
        facts = replace(remembered.about(message.file), linked_file=message.key, copied_version="")
        remembered.store(message.file, facts)


def copy_saved(tab: Tab, message: CopySaved, now: float) -> None:
    """Remembers which version of a set is in the user's own file."""
    tab.workspace.note_copy(message.file, message.version)


HANDLERS = download_set, pack_set, link_file, copy_saved


def _sender(tab: Tab, message: PackSet, stem: str) -> Callable[[Job[bytes], float], None]:
    """Gives the function that sends the ZIP of the set as it is now, or says why there is none."""
    version = tab.workspace.version_of(message.file)
    linked_file = tab.workspace.remembered.about(message.file).linked_file

    def send(job: Job[bytes], now: float) -> None:
        try:
            data = job.result()
        except SpinsheetError as error:
            if message.purpose != "save":
                tell(tab, "cannot_share", error.problems)
                return
            # Nobody has asked for this one, so the page says it in passing, and writes nothing.
            data = b""
        if message.purpose in _GAMES:
            tab.push({"kind": "game", "name": f"{stem}.html", "data": data})
        elif message.purpose == "save":
            tab.push(
                {
                    "kind": "copy",
                    "file": message.file,
                    "version": version,
                    "linked_file": linked_file,
                    "data": data,
                }
            )
        else:
            _download(tab, f"{stem}.zip", data)
            tab.workspace.note_download(message.file, version)

    return send


def _download(tab: Tab, name: str, data: bytes) -> None:
    tab.push({"kind": "download", "name": name, "data": data})


def _extras(tab: Tab, snapshot: Snapshot) -> Extras:
    """Gives what travels with a set."""
    facts = facts_for(tab.workspace.remembered, snapshot)
    show = show_to_share(tab.workspace.runtime, snapshot.document.path)
    return Extras(facts.hidden, show, facts.board_grows)
