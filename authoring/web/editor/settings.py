"""The screen of settings, with their live pictures."""

from collections.abc import Callable, Sequence
from functools import partial

from authoring.actions.editing import previews, settings
from authoring.actions.editing.snapshot import Document, Snapshot
from authoring.actions.pictures import cover_svg
from authoring.problems.problem import Problem, SpinsheetError
from authoring.web.editor.message import BadMessageError, Message
from authoring.web.editor.printed import warning
from authoring.web.editor.steps import Change
from authoring.web.editor.tab import NotNowError, Tab

# These change the puzzles' numbers, windows or charts.
_SPOIL_SHEETS = "first_number", "board", "board.rows", "language", "digits"


def set_(tab: Tab, message: Message, now: float) -> object:
    if tab.editing()[1].is_broken:
        raise NotNowError
    key = message.text("key")
    try:
        make = settings.change_of(key, message.anything("value"))
    except (KeyError, OverflowError, TypeError, ValueError):
        raise BadMessageError(key) from None
    question = warning(tab, message, 0) if key in _SPOIL_SHEETS else None
    if not question:
        _change(tab, make, key, now)
    return question


def picture(tab: Tab, message: Message, now: float) -> None:
    tab.editing()
    try:
        name = tab.workspace.folder.add_picture(
            message.text("name"), message.of_type("bytes", bytes)
        )
    except SpinsheetError as error:
        return tab.notify("no_picture", error.problems)
    return _change(tab, partial(settings.with_picture, name=name), "picture", now)


COMMANDS = {"set": set_, "picture": picture}


def view(tab: Tab) -> dict[str, object]:
    _, version = tab.editing()
    its = version.settings
    form = tab.kept("form", (version, tab.phrasebook.code), lambda: _form(tab, version))
    if its is None:
        return {"form": form}
    looks = its.theme, its.rules, its.language.phrasebook
    return {
        "form": form,
        "cover": tab.kept("cover", version, lambda: cover_svg(its)),
        "themes": tab.kept("themes", None, lambda: previews.themes(its)),
        "wheels": tab.kept("wheels", looks, lambda: previews.wheels(its)),
        "card": tab.kept("card", version, lambda: previews.card(version)),
    }


def _form(tab: Tab, version: Snapshot) -> dict[str, object]:
    label, others = tab.phrasebook.label, version.checked.other_problems
    wedges = {kind: label(kind.replace("-", "_")) for kind in settings.WEDGE_KINDS[1:]}
    rounds = {
        kind: tab.phrasebook.say("game", f"kind_{kind.replace('-', '_')}")
        for kind in settings.ROUND_KINDS[1:]
    }
    return {
        "values": settings.form_values(version),
        "choices": settings.choices(),
        "boards": previews.board_shapes(),
        "board": version.settings.board.rows if version.settings else (),
        "wedges": {"amount": tab.say("amount")} | wedges,
        "rounds": {"round": label("round")} | rounds,
        "problems": [
            {
                "about": settings.setting_at(version, each),
                "code": each.code,
                "error": each.severity == "error",
                "message": each.message,
            }
            for each in others
            if each.code not in ("no-puzzles", "short-sheet")
        ][:20],
    }


def _change(tab: Tab, make: Callable[[Snapshot], Document], key: str, now: float) -> None:
    def in_vain(problems: Sequence[Problem]) -> None:
        if problems:
            tab.notify("not_done", problems)

    is_typed = key == "title"
    tab.editing()[0].add(Change(make, in_vain, key if is_typed else None), now)
