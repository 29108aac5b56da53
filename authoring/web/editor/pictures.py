"""Adding, removing and showing the pictures of a set's puzzles and of its cover."""

from functools import partial

from authoring.actions.editing.picture_matching import rows_named_after
from authoring.actions.editing.rows import SetPicture
from authoring.actions.editing.settings import with_picture
from authoring.actions.set_pictures import picture_jpeg
from authoring.problems.problem import SpinsheetError
from authoring.web.editor.explaining import explain_cause
from authoring.web.editor.protocol.pictures import (
    AddPicture,
    MatchPictures,
    PictureMatches,
    PictureOutcome,
    RemovePicture,
    SendThumbnail,
)
from authoring.web.editor.row_view import is_hidden
from authoring.web.editor.steps import Change
from authoring.web.editor.tab import NotReadyError, Tab
from authoring.web.jobs import Job

_PUZZLE_PICTURES = "pictures"
_THUMBNAIL_PIXELS = 360


def match_pictures(tab: Tab, message: MatchPictures, now: float) -> PictureMatches:
    """Finds the puzzle that each file is named after, among those that are not hidden."""
    first_number = tab.require_snapshot().checked.first_number
    rows = rows_named_after(message.names, tab.require_set().rows, first_number)
    return {"rows": [row.id if row and not is_hidden(tab, row) else None for row in rows]}


def add_picture(tab: Tab, message: AddPicture, now: float) -> PictureOutcome:
    """Saves a picture, and gives it to a puzzle or to the cover."""
    if tab.require_snapshot().is_broken:
        raise NotReadyError
    subfolder = _PUZZLE_PICTURES if message.row else ""
    try:
        path = tab.workspace.folder.add_picture(message.name, message.data, subfolder)
    except SpinsheetError as error:
        return {"problem": " ".join(tab.details_of(error.problems))}
    if not isinstance(path, str):
        return {"problem": explain_cause(path, tab.phrasebook)}
    if message.row:
        tab.require_set().add(SetPicture(message.row, path, message.batch), now)
    else:
        on_cover = Change(partial(with_picture, name=path), partial(tab.notify, "not_done"))
        tab.require_set().add(on_cover, now)
    return {"problem": None}


def remove_picture(tab: Tab, message: RemovePicture, now: float) -> None:
    """Takes a puzzle's picture away."""
    tab.require_set().add(SetPicture(message.row, ""), now)


def send_thumbnail(tab: Tab, message: SendThumbnail, now: float) -> None:
    """Reduces a picture in a job, so that typing does not wait for a large photo, and sends it."""
    open_set, path = tab.require_set(), message.path
    may_show = any(row.draft.picture == path and not is_hidden(tab, row) for row in open_set.rows)

    def reduce() -> bytes | None:
        return picture_jpeg(open_set.path, path, _THUMBNAIL_PIXELS) if may_show else None

    def send(job: Job[bytes | None], now: float) -> None:
        tab.push({"kind": "thumbnail", "path": path, "data": job.result()})

    tab.workspace.host.start_job(reduce, send)


HANDLERS = match_pictures, add_picture, remove_picture, send_thumbnail
