"""The screen of settings, with their live pictures."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from statistics import median_low

from authoring.actions.editing import previews, rules_lists, settings
from authoring.actions.editing.snapshot import SetChange, Snapshot
from authoring.actions.pictures import cover_svg
from authoring.game.rules import SCHEDULED_KINDS, SPECIAL_WEDGES, amounts
from authoring.problems.problem import SpinsheetError
from authoring.web.editor.printed import question_before
from authoring.web.editor.protocol.common import Question
from authoring.web.editor.protocol.header import HeaderView
from authoring.web.editor.protocol.settings import (
    EntryKind,
    Form,
    SetField,
    SetSchedule,
    SettingProblem,
    SettingsView,
    SetWheels,
    UploadPicture,
)
from authoring.web.editor.steps import Change
from authoring.web.editor.tab import NotReadyError, Tab
from authoring.web.parsing import InvalidDataError

_MOST_PROBLEMS = 20
# For a new wedge or round, if the set has no valid wheel to go by.
_FALLBACK_AMOUNT = 500


def set_field(tab: Tab, message: SetField, now: float) -> Question | None:
    """Changes one setting, after asking if that would spoil printed sheets."""
    with _refusing_bad_values():
        change = settings.change_of(message.key, message.value)
    if settings.changes_sheets(message.key) and (question := question_before(tab, message, 0)):
        return question
    # All the letters of a title are one step to undo.
    _queue(tab, change, now, subject="title" if message.key == "title" else None)
    return None


def set_schedule(tab: Tab, message: SetSchedule, now: float) -> None:
    """Changes the game's rounds."""
    with _refusing_bad_values():
        change = rules_lists.schedule_change(message.rounds)
    _queue(tab, change, now)


def set_wheels(tab: Tab, message: SetWheels, now: float) -> None:
    """Changes the wheels' wedges."""
    with _refusing_bad_values():
        change = rules_lists.wheels_change(message.wheels)
    _queue(tab, change, now)


def upload_picture(tab: Tab, message: UploadPicture, now: float) -> None:
    """Saves a picture in the folder, and puts it on the cover."""
    tab.require_set()
    try:
        name = tab.workspace.folder.add_picture(message.name, message.data)
    except SpinsheetError as error:
        tab.notify("no_picture", error.problems)
        return
    _queue(tab, partial(settings.with_picture, name=name), now)


HANDLERS = set_field, set_schedule, set_wheels, upload_picture


def view(tab: Tab, header: HeaderView) -> SettingsView:
    """Gives the view of the settings."""
    snapshot = tab.require_snapshot()
    cover = themes = wheels = None
    if valid := snapshot.settings:
        cover = tab.cached("cover", snapshot, lambda: cover_svg(valid))
        themes = tab.cached("themes", None, lambda: previews.theme_pictures(valid))
        wheel_inputs = valid.theme, valid.rules, valid.language.phrasebook
        wheels = tab.cached("wheels", wheel_inputs, lambda: previews.wheel_pictures(valid))
    return {
        **header,
        "screen": "settings",
        "form": tab.cached("form", (snapshot, tab.phrasebook.code), lambda: _form(tab, snapshot)),
        "cover_picture": cover,
        "theme_pictures": themes,
        "wheel_pictures": wheels,
        "card_drawing": tab.cached("card", snapshot, lambda: previews.card_drawing(snapshot)),
    }


def _form(tab: Tab, snapshot: Snapshot) -> Form:
    valid = snapshot.settings
    wheel = amounts(valid.rules.wheels[0]) if valid else []
    problems = [
        SettingProblem(
            setting=settings.setting_of(snapshot, problem),
            code=problem.code,
            is_error=problem.severity == "error",
            message=problem.message,
        )
        for problem in snapshot.checked.other_problems
        if problem.code not in ("no-puzzles", "short-sheet")
    ]
    return {
        "fields": settings.form_fields(snapshot),
        "schedule": rules_lists.schedule_entries(snapshot),
        "wheels": rules_lists.wheel_entries(snapshot),
        "round_kinds": _round_kinds(tab, best_wedge=max(wheel, default=_FALLBACK_AMOUNT)),
        "wedge_kinds": _wedge_kinds(tab, usual_amount=median_low(wheel or [_FALLBACK_AMOUNT])),
        "built_in_boards": previews.board_shapes(),
        "board_rows": valid.board.rows if valid else (),
        "board_file": settings.template_file(snapshot, "board"),
        "rules_file": settings.template_file(snapshot, "rules"),
        "problems": problems[:_MOST_PROBLEMS],
    }


def _round_kinds(tab: Tab, best_wedge: int) -> list[EntryKind]:
    kinds = []
    for kind in SCHEDULED_KINDS:
        traits = kind.traits
        if traits.name_phrase:
            name = tab.phrasebook.say("game", traits.name_phrase)
        else:
            name = tab.phrasebook.label("round")
        amount = kind.usual_amount(best_wedge) if traits.takes_amount else None
        kinds.append(EntryKind(kind=kind.value, name=name, usual_amount=amount, longest_label=None))
    return kinds


def _wedge_kinds(tab: Tab, usual_amount: int) -> list[EntryKind]:
    ordinary = EntryKind(
        kind=rules_lists.AMOUNT_WEDGE,
        name=tab.say("amount"),
        usual_amount=usual_amount,
        longest_label=rules_lists.longest_label(),
    )
    special = [
        EntryKind(
            kind=wedge.value,
            name=tab.phrasebook.label(wedge.replace("-", "_")),
            usual_amount=None,
            longest_label=None,
        )
        for wedge in SPECIAL_WEDGES
    ]
    return [ordinary, *special]


def _queue(tab: Tab, change: SetChange, now: float, subject: str | None = None) -> None:
    """Queues a change. While the text is broken, the page keeps it until that is fixed."""
    if tab.require_snapshot().is_broken:
        raise NotReadyError
    tab.require_set().add(Change(change, partial(tab.notify, "not_done"), subject=subject), now)


@contextmanager
def _refusing_bad_values() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise InvalidDataError(error) from None
