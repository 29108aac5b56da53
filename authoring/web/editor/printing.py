"""Handles the Print screen's messages: lays out the pages, and makes and sends the PDFs."""

from authoring.actions.editing.proofs import (
    Proof,
    cards_in_pdfs,
    download_name,
    parts_for_changes,
    save_pdfs,
    sheets_by_game,
    stale_in_folder,
)
from authoring.printing.catalogue import PARTS
from authoring.printing.files import Pdf
from authoring.printing.options import PrintOptions
from authoring.problems.problem import SpinsheetError
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET
from authoring.sets.puzzle_set import PuzzleSet
from authoring.web.editor.print_state import PrintState
from authoring.web.editor.printed import status_of_sheets
from authoring.web.editor.protocol.printing import (
    DownloadPdf,
    DrawPage,
    MakePdfs,
    PagePicture,
    PreviewPrint,
    PuzzleChoice,
)
from authoring.web.editor.tab import NotReadyError, Tab
from authoring.web.parsing import InvalidDataError


def preview_print(tab: Tab, message: PreviewPrint, now: float) -> None:
    """Lays out the chosen parts, unless the page already has them."""
    snapshot, old = tab.require_snapshot(), tab.print_state
    puzzle_set, is_reprint = snapshot.checked.puzzle_set, message.puzzles.kind == "changed"
    parts = parts_for_changes(message.parts) if is_reprint else message.parts
    if not (puzzle_set and parts):
        tab.cancel_job()
        tab.print_state = None
        return
    has_puzzles = any(name in PARTS and PARTS[name].depends_on_puzzles for name in parts)
    choices = message.choices
    try:
        options = PrintOptions(
            parts=parts,
            sheets=_chosen_sheets(tab, puzzle_set, message.puzzles) if has_puzzles else [],
            duplex=choices.duplex,
            flip=choices.flip,
            players=choices.players,
            back_offset=(choices.back_right, choices.back_down),
            money=message.money,
            word_bank=message.word_bank,
        )
    except ValueError as error:
        raise InvalidDataError(error) from None
    if old and old.options == options and _is_laid_out(tab, old):
        old.is_reprint = is_reprint
        return
    # PDFs that were asked for are still made if only the set has changed, as by its paper size.
    wants_pdfs = bool(old and old.wants_pdfs and tab.job and old.options == options)
    tab.print_state = PrintState(options, old.proof if old else None, is_reprint, wants_pdfs)
    _start_next_job(tab, tab.print_state)


def draw_page(tab: Tab, message: DrawPage, now: float) -> PagePicture:
    """Draws one page of the preview, unless it would show hidden answers."""
    proof = _require_state(tab).proof
    if proof is None:
        raise NotReadyError
    if message.file >= len(proof.files) or message.page >= len(proof.files[message.file].pages):
        raise InvalidDataError("there is no such page")
    file, page, is_hidden = message.file, message.page, tab.hides_answers
    return {
        "svg": proof.picture(file, page, hide_answers=is_hidden),
        "covered_half": proof.covered_half(file, page) if is_hidden else None,
    }


def make_pdfs(tab: Tab, message: MakePdfs, now: float) -> None:
    """Makes the PDFs, after the layout if that is still going on. A second click does nothing."""
    state = _require_state(tab)
    if state.pdfs and _is_laid_out(tab, state):
        return
    state.wants_pdfs = True
    if tab.job is None:
        _start_next_job(tab, state)


def download_pdf(tab: Tab, message: DownloadPdf, now: float) -> None:
    """Sends one of the PDFs that were made, under a name that says which set it is from."""
    state = _require_state(tab)
    pdfs = {pdf.name: pdf.data for pdf in state.pdfs}
    if state.proof is None or message.name not in pdfs:
        raise InvalidDataError("there is no such PDF")
    snapshot = state.proof.version
    name = download_name(snapshot.checked.set_or_raise(), snapshot.document.path, message.name)
    tab.push({"kind": "download", "name": name, "data": pdfs[message.name]})


HANDLERS = preview_print, draw_page, make_pdfs, download_pdf


def _chosen_sheets(tab: Tab, puzzle_set: PuzzleSet, choice: PuzzleChoice) -> list[int]:
    """Gives the numbers of the sheets to print, or none if the choice is the whole set."""
    numbers = [sheet.number for sheet in puzzle_set.sheets]
    if choice.kind == "game":
        games = sheets_by_game(puzzle_set)
        chosen = games[min(max(choice.game, 1), len(games)) - 1]
    elif choice.kind == "range":
        first, last = sorted(-(-n // PUZZLES_PER_SHEET) for n in (choice.first, choice.last))
        chosen = [number for number in numbers if first <= number <= last]
    elif choice.kind == "changed":
        # Once they are printed again they no longer count as changed, but they stay chosen.
        earlier = tab.print_state.options.sheets if tab.print_state else ()
        chosen = status_of_sheets(tab, puzzle_set).changed or sorted(set(earlier) & set(numbers))
    else:
        chosen = numbers
    return [] if chosen == numbers else chosen


def _is_laid_out(tab: Tab, state: PrintState) -> bool:
    """Whether the proof is of the latest choices, and of the set as it is now."""
    proof = state.proof
    return bool(proof and proof.is_of(tab.require_snapshot()) and proof.options == state.options)


def _start_next_job(tab: Tab, state: PrintState) -> None:
    """Starts the layout if it is out of date, and then the PDFs if they are wanted."""
    snapshot = tab.require_snapshot()

    def use_proof(proof: Proof, now: float) -> None:
        state.proof, state.pdfs = proof, []
        if state.wants_pdfs and tab.print_state is state:
            start_pdfs(proof)

    def start_pdfs(proof: Proof) -> None:
        tab.start_job(proof.pdfs, lambda pdfs, now: _keep_pdfs(tab, state, proof, pdfs), "not_done")

    if state.proof and _is_laid_out(tab, state):
        start_pdfs(state.proof)
    else:
        tab.start_job(lambda: Proof(snapshot, state.options), use_proof, "not_done")


def _keep_pdfs(tab: Tab, state: PrintState, proof: Proof, pdfs: list[Pdf]) -> None:
    """Offers the PDFs, saves them if there is a folder, and remembers what is now printed."""
    workspace, set_path = tab.workspace, proof.version.document.path
    puzzle_set = proof.version.checked.set_or_raise()
    state.pdfs, state.wants_pdfs = pdfs, False
    # The report is only for the author, so no game depends on it.
    if cards := cards_in_pdfs([pdf for pdf in pdfs if pdf.plan.part.name != "report"]):
        last_sheet = max(cards)
        up_to_last = sum(puzzle.sheet <= last_sheet for puzzle in puzzle_set.puzzles)
        earlier = workspace.remembered.about(set_path.name).printed or 0
        workspace.remembered.set_printed(set_path.name, max(up_to_last, earlier))
        workspace.remembered.add_cards(set_path.name, cards)
    if any(pdf.plan.card for pdf in pdfs):
        # Cards and a frame only fit the board as it is now.
        workspace.remembered.set_board_grows(set_path.name, grows=False)
    if workspace.runtime.installed:
        try:
            state.saved_in = str(save_pdfs(pdfs, workspace.folder, set_path))
            state.stale_files = stale_in_folder(puzzle_set, workspace.folder, set_path)
        except SpinsheetError as error:
            tab.notify("pdfs_not_saved", error.problems)


def _require_state(tab: Tab) -> PrintState:
    if tab.print_state is None:
        raise NotReadyError
    return tab.print_state
