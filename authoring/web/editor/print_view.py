"""The view of the Print screen: what can be chosen, and the files that the choices give."""

from collections.abc import Collection

from authoring.actions.editing.proofs import Proof, sheets_by_game
from authoring.actions.editing.snapshot import Snapshot
from authoring.game.rules import MOST_PLAYERS
from authoring.printing.catalogue import PARTS, WAYS_TO_PLAY
from authoring.printing.files import PlannedFile
from authoring.printing.frame_work import frame_work
from authoring.printing.instructions import Instruction
from authoring.printing.number_ranges import number_ranges
from authoring.printing.options import DUPLEX_MODES, FLIPS, MOST_BACK_OFFSET, PrintOptions
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.settings import SETTINGS
from authoring.web.editor.print_state import PrintState
from authoring.web.editor.printed import status_of_sheets
from authoring.web.editor.protocol.header import HeaderView
from authoring.web.editor.protocol.printing import (
    Obstacle,
    Preview,
    PreviewFile,
    PrinterChoices,
    PrintForm,
    PrintView,
    PuzzleFacts,
)
from authoring.web.editor.tab import Tab

# A longer list of puzzle numbers is given as a count.
_LONGEST_LIST = 60


def view(tab: Tab, header: HeaderView) -> PrintView:
    """Gives the view of the screen for printing."""
    snapshot, state = tab.require_snapshot(), tab.print_state
    obstacle = _obstacle(tab, snapshot)
    return {
        **header,
        "screen": "print",
        "print_form": _form(tab, snapshot),
        "obstacle": obstacle,
        "preview": _preview(tab, state, state.proof)
        if state and state.proof and not obstacle
        else None,
    }


def _say(tab: Tab, key: str, /, **values: object) -> str:
    return tab.phrasebook.say("printing", key, **values)


def _form(tab: Tab, snapshot: Snapshot) -> PrintForm:
    board, usual = snapshot.checked.settings.get("board"), PrintOptions()
    settings, puzzle_set = snapshot.settings, snapshot.checked.puzzle_set
    return {
        "ways_to_play": WAYS_TO_PLAY,
        "parts": {
            name: {
                "label": tab.phrasebook.label(part.label),
                "is_two_sided": part.two_sided is not None,
                "depends_on_puzzles": part.depends_on_puzzles,
            }
            for name, part in PARTS.items()
        },
        "puzzles": _puzzle_facts(tab, puzzle_set) if puzzle_set else None,
        "frame_work": _say(tab, "frame_work", **frame_work(settings.board)._asdict())
        if settings
        else "",
        "has_money": settings is not None and not settings.rules.in_points,
        "defaults": PrinterChoices(usual.duplex, usual.flip, *usual.back_offset, usual.players),
        "duplex_modes": DUPLEX_MODES,
        "flips": FLIPS,
        "most_players": MOST_PLAYERS,
        "most_back_offset": MOST_BACK_OFFSET,
        "papers": SETTINGS["paper"].choices,
        "paper": settings.paper if settings else "",
        "is_frame_measured": isinstance(board, dict) and "frame" in board,
    }


def _puzzle_facts(tab: Tab, puzzle_set: PuzzleSet) -> PuzzleFacts:
    status, games = status_of_sheets(tab, puzzle_set), sheets_by_game(puzzle_set)
    not_printed = set(status.not_printed)
    return {
        "first": puzzle_set.puzzles[0].number,
        "last": puzzle_set.puzzles[-1].number,
        "games": len(games),
        "next_game": next((n for n, game in enumerate(games, 1) if game[0] in not_printed), 1),
        "changed": _puzzles_on(tab, puzzle_set, set(status.changed)) if status.changed else None,
    }


def _puzzles_on(tab: Tab, puzzle_set: PuzzleSet, sheets: Collection[int]) -> str:
    """Names the puzzles of these sheets, or of the whole set if there are none: "Puzzles 5–8"."""
    numbers = [p.number for p in puzzle_set.puzzles if not sheets or p.sheet in sheets]
    listed = number_ranges(numbers)
    if len(listed) > _LONGEST_LIST:
        return _say(tab, "puzzle_count", count=len(numbers))
    return f"{tab.phrasebook.label('puzzle' if len(numbers) == 1 else 'puzzles')} {listed}"


def _obstacle(tab: Tab, snapshot: Snapshot) -> Obstacle | None:
    """Says why the set cannot be printed, or gives None if it can."""
    if snapshot.checked.puzzle_set:
        return None
    if not snapshot.rows:
        return {"message": tab.say("no_puzzles"), "screen": "write"}
    if count := len(snapshot.rows_with_errors):
        return {"message": tab.say("faulty_count", count=count), "screen": "write"}
    return {"message": tab.say("settings_faulty"), "screen": "settings"}


def _preview(tab: Tab, state: PrintState, proof: Proof) -> Preview:
    files, puzzles = proof.files, None
    counts = {
        "card_count": sum(file.card for file in files),
        "paper_count": sum(file.paper for file in files),
    }
    if any(file.part.depends_on_puzzles for file in files):
        puzzles = _puzzles_on(tab, proof.version.checked.set_or_raise(), set(proof.options.sheets))
    replaces_booklet = state.is_reprint and "lookup" in proof.options.names
    return {
        "id": proof.id,
        "puzzles": puzzles,
        "note": _say(tab, "lookup_replaces_booklet") if replaces_booklet else None,
        "is_making": state.wants_pdfs and tab.job is not None,
        "paper_needed": [_say(tab, key, count=count) for key, count in counts.items() if count],
        "files": [_preview_file(tab, file) for file in files],
        "has_pdfs": bool(state.pdfs) and proof.is_of(tab.require_snapshot()),
        "saved_in": state.saved_in,
        "stale_files": state.stale_files,
    }


def _preview_file(tab: Tab, file: PlannedFile) -> PreviewFile:
    has_decoys = file.part.name == "sheets" and file.card > 0
    return {
        "name": file.name,
        "title": tab.phrasebook.label(file.part.label),
        "is_answer_key": any(file.part is part.key for part in PARTS.values()),
        "page_count": len(file.pages),
        "size": _say(tab, "page_count", count=len(file.pages)),
        "note": _say(tab, "decoys_help") if has_decoys else None,
        "steps": [_sentence_for(tab, step) for step in file.steps],
    }


def _sentence_for(tab: Tab, step: Instruction) -> str:
    key = f"step_{step.code.replace('-', '_')}"
    if "edge" in step.values:
        key += f"_{step.values['edge']}"
    return _say(tab, key, **step.values)
