"""The screen that shows the file as plain text, with its faults."""

from authoring.web.editor.message import Message
from authoring.web.editor.steps import Retype
from authoring.web.editor.tab import Tab

_LONGEST_TEXT = 32 * 1024 * 1024
_MOST_FAULTS = 50


def retype(tab: Tab, message: Message, now: float) -> None:
    text, known = message.text("text", _LONGEST_TEXT), message.texts("known", _LONGEST_TEXT)
    tab.editing()[0].add(Retype(text, [*known, text]), now)


COMMANDS = {"retype": retype}


def view(tab: Tab) -> dict[str, object]:
    _, version = tab.editing()

    def make() -> dict[str, object]:
        source, checked = version.document.source, version.checked
        faults = [
            {
                "line": each.line if is_here else None,
                "message": each.message,
                "help": each.help,
            }
            for each in checked.problems
            if each.severity == "error" and each.code != "no-puzzles"
            for is_here in [each.file == str(source.path)]
        ]
        return {"text": source.text, "faults": faults[:_MOST_FAULTS]}

    return {"source": None if tab.hides_answers else tab.kept("source", version, make)}
