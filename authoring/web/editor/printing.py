"""The screen for printing: the real pages, the paper that they take, and then the PDFs."""

from authoring.actions.editing.proofs import Proof, cards_in_pdfs, save_pdfs, stale_in_folder
from authoring.actions.editing.snapshot import Snapshot
from authoring.game.rules import MOST_PLAYERS
from authoring.printing.catalogue import PARTS, WAYS_TO_PLAY
from authoring.printing.files import Pdf, PlannedFile
from authoring.printing.instructions import Instruction
from authoring.printing.options import DUPLEX_MODES, FLIPS, MOST_BACK_OFFSET, PrintOptions
from authoring.problems.problem import SpinsheetError
from authoring.sets.settings import SETTINGS
from authoring.web.editor.print_state import PrintState
from authoring.web.editor.protocol.header import HeaderView
from authoring.web.editor.protocol.printing import (
    DownloadPdf,
    DrawPage,
    MakePdfs,
    Obstacle,
    PagePicture,
    Preview,
    PreviewFile,
    PreviewPrint,
    PrinterChoices,
    PrintForm,
    PrintView,
)
from authoring.web.editor.tab import NotReadyError, Tab
from authoring.web.parsing import InvalidDataError


def preview_print(tab: Tab, message: PreviewPrint, now: float) -> None:
    """Lays out the chosen parts, unless the page already has them."""
    snapshot, choices = tab.require_snapshot(), message.choices
    try:
        options = PrintOptions(
            parts=message.parts,
            duplex=choices.duplex,
            flip=choices.flip,
            players=choices.players,
            back_offset=(choices.back_right, choices.back_down),
        )
    except ValueError as error:
        raise InvalidDataError(error) from None

    def use(proof: Proof, now: float) -> None:
        tab.print_state = PrintState(proof)

    tab.cancel_job()
    old = tab.print_state.proof if tab.print_state else None
    if not (snapshot.checked.puzzle_set and options.parts):
        tab.print_state = None
    elif old is None or (old.version, old.options) != (snapshot, options):
        tab.start_job(lambda: Proof(snapshot, options), use, "not_done")


def draw_page(tab: Tab, message: DrawPage, now: float) -> PagePicture:
    """Draws one page of the preview, unless it would show hidden answers."""
    proof = _require_state(tab).proof
    if message.file >= len(proof.files) or message.page >= len(proof.files[message.file].pages):
        raise InvalidDataError("there is no such page")
    return {"svg": proof.picture(message.file, message.page, hide_answers=tab.hides_answers)}


def make_pdfs(tab: Tab, message: MakePdfs, now: float) -> None:
    """Makes the previewed PDFs, saves them, and remembers that the puzzles are printed."""
    state, snapshot, workspace = _require_state(tab), tab.require_snapshot(), tab.workspace
    if state.proof.version is not snapshot or tab.job:
        raise NotReadyError

    def use(pdfs: list[Pdf], now: float) -> None:
        state.pdfs, set_path = pdfs, snapshot.document.path
        parts = [pdf.plan.part for pdf in pdfs]
        # The report is only for the author, so no game depends on it.
        if any(part.depends_on_puzzles and part.name != "report" for part in parts):
            workspace.remembered.set_printed(set_path.name, len(snapshot.rows))
            workspace.remembered.add_cards(set_path.name, cards_in_pdfs(pdfs))
        if workspace.runtime.installed:
            try:
                state.saved_in = str(save_pdfs(pdfs, workspace.folder, set_path))
                puzzle_set = snapshot.checked.set_or_raise()
                state.stale_files = stale_in_folder(puzzle_set, workspace.folder, set_path)
            except SpinsheetError as error:
                tab.notify("pdfs_not_saved", error.problems)

    tab.start_job(state.proof.pdfs, use, "not_done")


def download_pdf(tab: Tab, message: DownloadPdf, now: float) -> None:
    """Sends one of the PDFs that were made."""
    pdfs = {pdf.name: pdf.data for pdf in _require_state(tab).pdfs}
    if message.name not in pdfs:
        raise InvalidDataError("there is no such PDF")
    tab.push({"kind": "download", "name": message.name, "data": pdfs[message.name]})


HANDLERS = preview_print, draw_page, make_pdfs, download_pdf


def view(tab: Tab, header: HeaderView) -> PrintView:
    """Gives the view of the screen for printing."""
    snapshot, state = tab.require_snapshot(), tab.print_state
    obstacle = _obstacle(tab, snapshot)
    return {
        **header,
        "screen": "print",
        "print_form": _form(tab, snapshot),
        "obstacle": obstacle,
        "preview": _preview(tab, state) if state and not obstacle else None,
    }


def _form(tab: Tab, snapshot: Snapshot) -> PrintForm:
    board, usual = snapshot.checked.settings.get("board"), PrintOptions()
    return {
        "ways_to_play": WAYS_TO_PLAY,
        "parts": {name: tab.phrasebook.label(part.label) for name, part in PARTS.items()},
        "defaults": PrinterChoices(usual.duplex, usual.flip, *usual.back_offset, usual.players),
        "duplex_modes": DUPLEX_MODES,
        "flips": FLIPS,
        "most_players": MOST_PLAYERS,
        "most_back_offset": MOST_BACK_OFFSET,
        "papers": SETTINGS["paper"].choices,
        "paper": snapshot.settings.paper if snapshot.settings else "",
        "is_frame_measured": isinstance(board, dict) and "frame" in board,
    }


def _obstacle(tab: Tab, snapshot: Snapshot) -> Obstacle | None:
    if snapshot.checked.puzzle_set:
        return None
    if not snapshot.rows:
        return {"message": tab.say("no_puzzles"), "screen": "write"}
    if count := len(snapshot.rows_with_errors):
        return {"message": tab.say("faulty_count", count=count), "screen": "write"}
    return {"message": tab.say("settings_faulty"), "screen": "settings"}


def _preview(tab: Tab, state: PrintState) -> Preview:
    files = state.proof.files
    counts = {
        "card_count": sum(file.card for file in files),
        "paper_count": sum(file.paper for file in files),
    }
    return {
        "id": state.proof.id,
        "is_current": state.proof.version is tab.require_snapshot(),
        "paper_needed": [tab.say(key, count=count) for key, count in counts.items() if count],
        "files": [_preview_file(tab, file) for file in files],
        "has_pdfs": bool(state.pdfs),
        "saved_in": state.saved_in,
        "stale_files": state.stale_files,
    }


def _preview_file(tab: Tab, file: PlannedFile) -> PreviewFile:
    has_decoys = file.part.name == "sheets" and file.card > 0
    return {
        "name": file.name,
        "title": tab.phrasebook.label(file.part.label),
        "page_count": len(file.pages),
        "size": tab.say("page_count", count=len(file.pages)),
        "note": tab.say("decoys_help") if has_decoys else None,
        "steps": [_sentence_for(tab, step) for step in file.steps],
    }


def _sentence_for(tab: Tab, step: Instruction) -> str:
    key = f"step_{step.code.replace('-', '_')}"
    if "edge" in step.values:
        key += f"_{step.values['edge']}"
    return tab.say(key, **step.values)


def _require_state(tab: Tab) -> PrintState:
    if tab.print_state is None:
        raise NotReadyError
    return tab.print_state
