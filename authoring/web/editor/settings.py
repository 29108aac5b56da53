"""The screen of settings, with their live pictures."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from statistics import median_low

from authoring.actions.editing import previews, rules_lists, settings
from authoring.actions.editing.growing import on_a_grown_board
from authoring.actions.editing.snapshot import SetChange, Snapshot
from authoring.actions.pictures import cover_svg
from authoring.disk import limits
from authoring.game.rules import MOST_MONEY, SCHEDULED_KINDS, SPECIAL_WEDGES, amounts
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET
from authoring.sets.settings import SETTINGS
from authoring.web.editor.own_templates import (
    id_of,
    keep_replaced,
    measured_elsewhere,
    own_template,
    own_templates,
)
from authoring.web.editor.printed import question_before
from authoring.web.editor.protocol.common import Question
from authoring.web.editor.protocol.header import HeaderView
from authoring.web.editor.protocol.settings import (
    EntryKind,
    Form,
    OwnTemplate,
    SetField,
    SetSchedule,
    SettingsView,
    SetWheels,
)
from authoring.web.editor.setting_problems import setting_problems
from authoring.web.editor.steps import Change
from authoring.web.editor.tab import NotReadyError, Tab
from authoring.web.parsing import InvalidDataError

# The choice of a board that grows to fit the puzzles.
_GROWING = "growing"
_TEMPLATES = [key for key, setting in SETTINGS.items() if setting.kind == "template"]
# For a new wedge or round, if the set has no valid wheel to go by.
_FALLBACK_AMOUNT = 500


def set_field(tab: Tab, message: SetField, now: float) -> Question | None:
    """Changes one setting, after asking if that would spoil printed sheets."""
    key, snapshot = message.key, tab.require_snapshot()
    is_template, grows = key in _TEMPLATES, (key, message.value) == ("board", _GROWING)
    own = own_templates(tab, snapshot, key) if is_template else {}
    if key == "board":
        others = measured_elsewhere(tab, snapshot)
        own |= {board_id: other.measured_board for board_id, other in others.items()}
    change: SetChange
    if grows:
        change = on_a_grown_board
    elif message.value in own:
        change = partial(settings.with_template, kind=key, typed=own[message.value])
    else:
        with _refusing_bad_values():
            change = settings.change_of(key, message.value)
    if settings.changes_sheets(key) and (question := question_before(tab, message, 0)):
        return question

    def remember(old: Snapshot, new: Snapshot) -> None:
        if is_template:
            keep_replaced(tab, old, new, key)
        if grows:
            tab.workspace.remembered.set_board_grows(new.document.path.name, grows=True)

    # All the letters of a text are one step to undo.
    _queue(tab, change, now, key if settings.is_typed_text(key) else None, remember)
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


HANDLERS = set_field, set_schedule, set_wheels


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
        "form": tab.cached(
            "form", (snapshot, tab.phrasebook.code, tab.board_grows), lambda: _form(tab, snapshot)
        ),
        "cover_picture": cover,
        "theme_pictures": themes,
        "wheel_pictures": wheels,
        "card_drawing": tab.cached("card", snapshot, lambda: previews.card_drawing(snapshot)),
    }


def _form(tab: Tab, snapshot: Snapshot) -> Form:
    valid = snapshot.settings
    wheel = amounts(valid.rules.wheels[0]) if valid else []
    fields = settings.form_fields(snapshot)
    for kind in _TEMPLATES:
        if (own := own_template(tab, snapshot, kind)) is not None:
            fields[kind] = replace(fields[kind], value=id_of(own))
    board = fields["board"]
    fields["board"] = replace(
        board,
        value=_GROWING if tab.board_grows else board.value,
        choices=(_GROWING, *board.choices),
    )
    return {
        "fields": fields,
        "schedule": rules_lists.schedule_entries(snapshot),
        "wheels": rules_lists.wheel_entries(snapshot),
        "round_kinds": _round_kinds(tab, best_wedge=max(wheel, default=_FALLBACK_AMOUNT)),
        "wedge_kinds": _wedge_kinds(tab, usual_amount=median_low(wheel or [_FALLBACK_AMOUNT])),
        "built_in_boards": previews.board_shapes(),
        "board_rows": valid.board.rows if valid else (),
        "board_file": settings.template_file(snapshot, "board"),
        "rules_file": settings.template_file(snapshot, "rules"),
        "own_templates": {kind: _own_templates(tab, snapshot, kind) for kind in _TEMPLATES},
        "largest_board": (limits.BOARD_ROWS, limits.ROW_WINDOWS),
        "puzzles_per_sheet": PUZZLES_PER_SHEET,
        "problems": setting_problems(tab, snapshot, fields),
    }


def _own_templates(tab: Tab, snapshot: Snapshot, kind: str) -> list[OwnTemplate]:
    templates, views = own_templates(tab, snapshot, kind), []
    for number, (template_id, typed) in enumerate(templates.items(), 1):
        if isinstance(typed, str):
            name = typed
        else:
            name = tab.say("own_number", number=number) if len(templates) > 1 else tab.say("own")
        rows = previews.rows_of(typed) if kind == "board" else ()
        views.append(OwnTemplate(id=template_id, name=name, rows=rows))
    others = measured_elsewhere(tab, snapshot) if kind == "board" else {}
    for board_id, other in others.items():
        if other.measured_board and board_id not in templates:
            name = tab.say("measured_for", title=other.title or other.name)
            rows = previews.rows_of(other.measured_board)
            views.append(OwnTemplate(id=board_id, name=name, rows=rows))
    return views


def _round_kinds(tab: Tab, best_wedge: int) -> list[EntryKind]:
    kinds = []
    for kind in SCHEDULED_KINDS:
        traits = kind.traits
        if traits.name_phrase:
            name = tab.phrasebook.say("game", traits.name_phrase)
        else:
            name = tab.phrasebook.label("round")
        amount = kind.usual_amount(best_wedge) if traits.takes_amount else None
        kinds.append(
            EntryKind(
                kind=kind.value,
                name=name,
                usual_amount=amount,
                amount_limits=(0, MOST_MONEY),
                is_per_hidden_letter=traits.pays_per_window,
                longest_label=None,
            )
        )
    return kinds


def _wedge_kinds(tab: Tab, usual_amount: int) -> list[EntryKind]:
    ordinary = EntryKind(
        kind=rules_lists.AMOUNT_WEDGE,
        name=tab.say("amount"),
        usual_amount=usual_amount,
        amount_limits=(1, MOST_MONEY),
        is_per_hidden_letter=False,
        longest_label=rules_lists.longest_label(),
    )
    special = [
        EntryKind(
            kind=wedge.value,
            name=tab.phrasebook.label(wedge.replace("-", "_")),
            usual_amount=None,
            amount_limits=(0, 0),
            is_per_hidden_letter=False,
            longest_label=None,
        )
        for wedge in SPECIAL_WEDGES
    ]
    return [ordinary, *special]


def _queue(
    tab: Tab,
    change: SetChange,
    now: float,
    subject: str | None = None,
    on_done: Callable[[Snapshot, Snapshot], None] | None = None,
) -> None:
    """Queues a change. While the text is broken, the page keeps it until that is fixed."""
    if tab.require_snapshot().is_broken:
        raise NotReadyError
    tab.require_set().add(Change(change, partial(tab.notify, "not_done"), on_done, subject), now)


@contextmanager
def _refusing_bad_values() -> Iterator[None]:
    """Turns a ValueError in this block into the refusal of the page's message."""
    try:
        yield
    except ValueError as error:
        raise InvalidDataError(error) from None
