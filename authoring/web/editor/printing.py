"""The screen for printing: the real pages, the paper that they take, and then the PDFs."""

from collections import Counter
from dataclasses import dataclass, field

from authoring.actions.editing.proofs import Proof, save_pdfs
from authoring.actions.editing.settings import choices
from authoring.printing.catalogue import PARTS, WAYS_TO_PLAY
from authoring.printing.files import Pdf
from authoring.printing.instructions import Instruction
from authoring.printing.options import PrintOptions
from authoring.problems.problem import SpinsheetError
from authoring.web.editor.message import BadMessageError, Message
from authoring.web.editor.tab import NotNowError, Tab


@dataclass
class Printing:
    proof: Proof
    pdfs: list[Pdf] = field(default_factory=list)
    # Where they were written, from the sets' folder.
    folder: str | None = None


def proof(tab: Tab, message: Message, now: float) -> None:
    _, version = tab.editing()
    try:
        options = PrintOptions(
            parts=message.texts("parts"),
            duplex=message.text("duplex"),
            flip=message.text("flip"),
            players=message.number("players") if message.has("players") else None,
            back_offset=(float(message.text("right")), float(message.text("down"))),
        )
    except ValueError:
        raise BadMessageError from None

    def use(made: Proof, now: float) -> None:
        tab.printing = Printing(made)

    old = tab.printing and tab.printing.proof
    if not (version.checked.puzzle_set and options.parts):
        tab.stop()
        tab.printing = None
    elif old and (old.version, old.options) == (version, options):
        tab.stop()
    else:
        tab.run(lambda: Proof(version, options), use, "not_done")


def page(tab: Tab, message: Message, now: float) -> str | None:
    made = _printing(tab).proof
    file = message.number("file", len(made.files))
    index = message.number("page", len(made.files[file].pages))
    if tab.hides_answers and made.files[file].shows_answers(index):
        return None
    return made.picture(file, index)


def make(tab: Tab, message: Message, now: float) -> None:
    printing, (open_set, version) = _printing(tab), tab.editing()
    if printing.proof.version is not version or tab.job:
        raise NotNowError

    def use(pdfs: list[Pdf], now: float) -> None:
        printing.pdfs = pdfs
        if any(pdf.plan.part.depends_on_puzzles and pdf.plan.part.name != "report" for pdf in pdfs):
            tab.note(printed=len(version.rows))
        if tab.workspace.runtime.installed:
            try:
                printing.folder = str(save_pdfs(pdfs, tab.workspace.folder, open_set.path))
            except SpinsheetError as error:
                tab.notify("pdfs_not_saved", error.problems)

    tab.run(printing.proof.pdfs, use, "not_done")


def pdf(tab: Tab, message: Message, now: float) -> None:
    made = {each.name: each.data for each in _printing(tab).pdfs}
    name = message.choice("name", made)
    tab.page.send({"download": name, "bytes": made[name]})


COMMANDS = {f.__name__: f for f in (proof, page, make, pdf)}


def view(tab: Tab) -> dict[str, object]:
    _, version = tab.editing()
    printing, faulty = tab.printing, len(version.faulty)
    board, obstacle = version.checked.settings.get("board"), None
    if not version.checked.puzzle_set:
        other = tab.say("settings_faulty" if version.rows else "no_puzzles")
        obstacle = tab.say("faulty_count", count=faulty) if faulty else other
    return {
        "printer": {
            "goals": WAYS_TO_PLAY,
            "parts": {name: tab.phrasebook.label(part.label) for name, part in PARTS.items()},
            "papers": choices()["paper"],
            "paper": version.settings.paper if version.settings else "",
            "measured": isinstance(board, dict) and "frame" in board,
            "obstacle": obstacle,
            "inSettings": bool(version.rows) and not faulty,
        },
        "proof": _proof(tab, printing) if printing and not obstacle else None,
    }


def _proof(tab: Tab, printing: Printing) -> dict[str, object]:
    files, paper = printing.proof.files, Counter[str]()
    for file in files:
        paper.update(card_count=file.card, paper_count=file.paper)
    return {
        "id": printing.proof.id,
        "current": printing.proof.version is tab.editing()[1],
        "paper": [tab.say(key, count=count) for key, count in sorted(paper.items()) if count],
        "made": bool(printing.pdfs),
        "folder": printing.folder,
        "files": [
            {
                "name": file.name,
                "title": tab.phrasebook.label(file.part.label),
                "pages": len(file.pages),
                "size": tab.say("page_count", count=len(file.pages)),
                "note": tab.say("decoys_help")
                if file.part.name == "sheets" and file.card
                else None,
                "steps": [_sentence(tab, step) for step in file.steps],
            }
            for file in files
        ],
    }


def _sentence(tab: Tab, step: Instruction) -> str:
    key = f"step_{step.code.replace('-', '_')}"
    if "edge" in step.values:
        key += f"_{step.values['edge']}"
    return tab.say(key, **step.values)


def _printing(tab: Tab) -> Printing:
    if tab.printing is None:
        raise NotNowError
    return tab.printing
