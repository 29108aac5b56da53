"""The screen that shows the file as plain text, with its errors."""

from authoring.actions.editing.snapshot import Snapshot
from authoring.problems.problem import errors_in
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
        source = tab.cached("source", snapshot, lambda: _source(snapshot))
    return {**header, "screen": "source", "source": source}


def _source(snapshot: Snapshot) -> Source:
    document = snapshot.document
    errors = [
        SourceError(
            line=error.line if error.file == str(document.path) else None,
            message=error.message,
            help=error.help,
        )
        for error in errors_in(snapshot.checked.problems)
        if error.code != "no-puzzles"
    ]
    return {"text": document.text, "errors": errors[:_MOST_ERRORS]}
