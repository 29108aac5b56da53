"""The screen for printing: the real pages, the paper that they take, and then the PDFs."""

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from authoring.actions.build import PARTS, Instruction, PrintOptions
from authoring.actions.editing.proofs import GOALS, WITHOUT_ANSWERS, Proof, write_pdfs
from authoring.actions.editing.settings import choices
from authoring.problems.problem import SpinsheetError
from authoring.web.editor.message import BadMessageError, Message
from authoring.web.editor.tab import NotNowError, Tab

if TYPE_CHECKING:
    from authoring.actions.editing.proofs import Pdf


@dataclass
class Printing:
    proof: Proof
    pdfs: list["Pdf"] = field(default_factory=list)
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
    if tab.hides_answers and made.files[file].part not in WITHOUT_ANSWERS:
        return None
    return made.picture(file, message.number("page", len(made.files[file].pages)))


def make(tab: Tab, message: Message, now: float) -> None:
    printing, (open_set, version) = _printing(tab), tab.editing()
    if printing.proof.version is not version or tab.job:
        raise NotNowError

    def use(pdfs: list["Pdf"], now: float) -> None:
        printing.pdfs = pdfs
        if any(pdf.part not in WITHOUT_ANSWERS and pdf.part != "report" for pdf in pdfs):
            tab.note(printed=len(version.rows))
        if tab.workspace.runtime.installed:
            try:
                printing.folder = str(write_pdfs(pdfs, tab.workspace.folder, open_set.path))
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
            "goals": GOALS,
            "parts": {name: _name_of(tab, name) for name in PARTS},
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
        is_card = any(step.code == "card" for step in file.steps)
        paper["card_count" if is_card else "paper_count"] += file.paper
    return {
        "id": printing.proof.id,
        "current": printing.proof.version is tab.editing()[1],
        "paper": [tab.say(key, count=count) for key, count in sorted(paper.items()) if count],
        "made": bool(printing.pdfs),
        "folder": printing.folder,
        "files": [
            {
                "name": file.name,
                "title": _name_of(tab, file.part),
                "pages": len(file.pages),
                "size": tab.say("page_count", count=len(file.pages)),
                "note": tab.say("decoys_help") if file.part == "sheets" and file.paper else None,
                "steps": [_sentence(tab, step) for step in file.steps],
            }
            for file in files
        ],
    }


def _name_of(tab: Tab, part: str) -> str:
    return tab.phrasebook.label(PARTS[part].label if part in PARTS else "refeed")


def _sentence(tab: Tab, step: Instruction) -> str:
    key = "_".join(filter(None, ("step", step.code.replace("-", "_"), step.values.get("edge"))))
    return tab.say(key, bundles=", ".join(map(str, step.values.get("bundles", ()))))


def _printing(tab: Tab) -> Printing:
    if tab.printing is None:
        raise NotNowError
    return tab.printing
