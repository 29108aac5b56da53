"""The screen that shows the file as plain text, with its errors."""

from authoring.actions.editing.snapshot import Snapshot
from authoring.languages.phrasebook import Phrasebook
from authoring.problems.problem import Problem, errors_in
from authoring.web.editor.explaining import explain, explain_cause
from authoring.web.editor.protocol.header import HeaderView
from authoring.web.editor.protocol.source import ReplaceSource, Source, SourceError, SourceView
from authoring.web.editor.tab import Tab

_MOST_ERRORS = 50


def replace_source(tab: Tab, message: ReplaceSource, now: float) -> None:
    """Saves the text as it is. If it is broken or empty, the last good one is kept as a backup."""
    tab.require_set().add(message, now)


HANDLERS = (replace_source,)


def view(tab: Tab, header: HeaderView) -> SourceView:
    """Gives the view of the file's text."""
    snapshot, source = tab.require_snapshot(), None
    if not tab.hides_answers:
        source = tab.cached(
            "source", (snapshot, tab.phrasebook.code), lambda: _source(snapshot, tab.phrasebook)
        )
    return {**header, "screen": "source", "source": source}


def _source(snapshot: Snapshot, phrasebook: Phrasebook) -> Source:
    errors = [error for error in errors_in(snapshot.checked.problems) if error.code != "no-puzzles"]
    views = [_error_view(snapshot, error, phrasebook) for error in errors[:_MOST_ERRORS]]
    return {"text": snapshot.document.text, "errors": views}


def _error_view(snapshot: Snapshot, error: Problem, phrasebook: Phrasebook) -> SourceError:
    text, english = explain(error, phrasebook)
    if english and (cause := snapshot.checked.causes.get(error)):
        text, english = explain_cause(cause, phrasebook), ""
    is_here = error.file == str(snapshot.document.path)
    return {"line": error.line if is_here else None, "text": text, "english": english}
