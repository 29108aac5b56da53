"""A set's settings as the fields of a form, and a field's new value as a change to the set."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from authoring.actions.editing.snapshot import SetChange, Snapshot
from authoring.actions.editing.templates import (
    MOST_ITEMS,
    items_of,
    text_at,
    to_write,
    whole_template,
)
from authoring.game.rules import RULE_DEFAULTS, RULE_KEYS
from authoring.problems.problem import Problem
from authoring.puzzle.board import Frame, computed_frame
from authoring.sets.edit.settings import remove_setting, set_setting
from authoring.sets.settings import SETTINGS, Setting
from authoring.sets.templates.board import length_limits
from authoring.sets.templates.built_ins import is_path
from authoring.sets.templates.rules import LONGEST_CURRENCY
from authoring.yaml_text.document import Document
from authoring.yaml_text.nodes import Mapping, Plain, as_typed, text_of

BOARD_ROWS = "board.rows"
_CURRENCY = "rules.currency"
_PRIZES = "rules.prizes"
_OFF, _ON = _SWITCH = "false", "true"
_FORM_SETTINGS = {key: setting for key, setting in SETTINGS.items() if setting.label}
_RULES = {f"rules.{rule.name}": rule for rule in RULE_KEYS.values()}
LENGTHS = [
    f"board.frame.{part}.{length}"
    for part, lengths in computed_frame((1,)).measurements().items()
    for length in lengths
]


@dataclass(frozen=True)
class Field:
    """One value in the form, and what it may be."""

    # With dots for the keys within a template, as in `rules.seconds.letter`.
    key: str
    # The key of its name in the phrasebooks' `editor` chapter.
    label: str
    # As typed, so that a wrong value can be seen and fixed. For a template it is a built-in's name
    # or a file's, and empty if the template is spelled out in the set.
    value: str
    # Empty if any value will do. A checkbox has two: off, and then on.
    choices: tuple[str, ...]
    # The lowest and the highest value of a number.
    limits: tuple[float, float] | None
    max_length: int | None


def form_fields(snapshot: Snapshot) -> dict[str, Field]:
    """Gives every field of the form, by its key."""
    fields = [
        *(_setting_field(snapshot, setting) for setting in _FORM_SETTINGS.values()),
        *_board_fields(snapshot),
        *_rules_fields(snapshot),
    ]
    return {field.key: field for field in fields}


def change_of(key: str, value: str) -> SetChange:
    """Gives the change that sets one field. Raises ValueError for what no form would send.

    Whether the value suits the set is left to its check, so that the form can say what is wrong.
    """
    if key == BOARD_ROWS:
        widths = [int(width) for width in value.replace(",", " ").split()[:MOST_ITEMS]]
        return partial(_with_board_rows, widths=widths)
    if key in LENGTHS:
        return partial(_with_length, keys=key.split("."), length=_rounded(float(value)))
    return partial(_with_value, keys=key.split("."), value=_value_to_save(key, value))


def changes_sheets(key: str) -> bool:
    """Whether a new value for this field changes the puzzles' numbers, windows or charts."""
    return key == BOARD_ROWS or (key in SETTINGS and SETTINGS[key].changes_sheets)


def is_typed_text(key: str) -> bool:
    """Whether this field is a free text, which is saved again and again as it is typed."""
    return key == _PRIZES or (key in SETTINGS and SETTINGS[key].kind == "text")


def template_file(snapshot: Snapshot, kind: str) -> str | None:
    """Gives the name of the file that has the set's template of this kind, if a file has it."""
    name = snapshot.checked.settings.get(kind)
    return name if isinstance(name, str) and is_path(name) else None


def setting_of(snapshot: Snapshot, problem: Problem) -> str:
    """Gives the top-level key that a problem is under, or whose template file it is in."""
    document, setting = snapshot.document, ""
    for key, value in document.root.pairs if isinstance(document.root, Mapping) else []:
        if problem.file == str(document.path):
            is_under_key = key.line <= (problem.line or 0)
        else:
            name = (text_of(value) or "").replace("\\", "/")
            is_under_key = is_path(name) and problem.file == str(document.path.parent / name)
        if is_under_key:
            setting = as_typed(key)
    return setting


def keys_at(snapshot: Snapshot, problem: Problem) -> list[str]:
    """Gives the keys, from the top, of the value in the set's own file that a problem points at."""
    document, keys = snapshot.document, []
    if problem.file != str(document.path) or not (problem.line and problem.column):
        return []
    position = document.source.line_span(problem.line)[0] + problem.column - 1
    node = document.root
    while isinstance(node, Mapping):
        started = [(key, value) for key, value in node.pairs if key.start <= position]
        if not started:
            break
        keys.append(as_typed(started[-1][0]))
        node = started[-1][1]
    return keys


def with_template(snapshot: Snapshot, kind: str, typed: Plain) -> Document:
    """Puts a template back as it was typed."""
    return set_setting(snapshot.document, [kind], to_write(typed))


def with_picture(snapshot: Snapshot, name: str) -> Document:
    """Puts the picture with this file name on the cover."""
    return set_setting(snapshot.document, ["picture"], name)


def _plain_field(key: str, label: str, value: str) -> Field:
    """Gives a field that has no choices and no limits."""
    return Field(key, label, value, choices=(), limits=None, max_length=None)


def _setting_field(snapshot: Snapshot, setting: Setting) -> Field:
    typed = snapshot.checked.settings.get(setting.key, str(setting.default))
    value = typed if isinstance(typed, str) else ""
    if setting.choices and not is_path(value):
        value = value.lower()
    return Field(
        setting.key,
        setting.label or "",
        value,
        setting.choices,
        limits=(1, setting.largest) if setting.kind == "number" else None,
        max_length=setting.largest if setting.kind == "text" else None,
    )


def _board_fields(snapshot: Snapshot) -> list[Field]:
    board = whole_template(snapshot, "board")
    if "frame" not in board and snapshot.settings:
        board["frame"] = _measurements(snapshot.settings.board.frame)
    widths = " ".join(map(str, items_of(board.get("rows"))))
    lengths = [
        replace(
            _plain_field(key, key.split(".")[-1], text_at({"board": board}, key)),
            limits=length_limits(*key.split(".")[-2:]),
        )
        for key in LENGTHS
    ]
    return [_plain_field(BOARD_ROWS, "board_rows", widths), *lengths]


def _rules_fields(snapshot: Snapshot) -> list[Field]:
    rules = whole_template(snapshot, "rules")
    usual_currency = snapshot.settings.language.currency if snapshot.settings else ""
    currency = str(rules.get("currency", usual_currency))
    fields = [replace(_plain_field(_CURRENCY, "currency", currency), max_length=LONGEST_CURRENCY)]
    fields.append(
        _plain_field(_PRIZES, "prizes", "\n".join(map(str, items_of(rules.get("prizes")))))
    )
    for key, rule in _RULES.items():
        field = _plain_field(key, rule.name.replace(".", "_"), text_at(rules, rule.name))
        if rule.is_switch:
            is_on = (field.value or str(RULE_DEFAULTS.get(rule.name))).lower() in (
                "true",
                "yes",
                "on",
            )
            fields.append(replace(field, value=_ON if is_on else _OFF, choices=_SWITCH))
        else:
            fields.append(replace(field, limits=rule.limits))
    return fields


def _value_to_save(key: str, value: str) -> str | int | list[str] | None:
    """Gives a field's text as the value for the file; None removes the key. Raises ValueError."""
    if rule := _RULES.get(key):
        return _chosen(value, _SWITCH) == _ON if rule.is_switch else int(value)
    if key == _PRIZES:
        return [line.strip() for line in value.splitlines() if line.strip()] or None
    setting = _FORM_SETTINGS.get(key)
    if key == _CURRENCY or (setting and setting.kind == "text"):
        return value.strip() or None
    if setting and setting.kind == "number":
        return int(value)
    if setting and setting.choices:
        return _chosen(value, setting.choices)
    # A page can take a file away, but can name one only by uploading it.
    if setting and setting.kind == "file" and not value:
        return None
    raise ValueError(f"{key} cannot be set to that")


def _chosen(value: str, choices: Sequence[str]) -> str:
    """Gives the value back. Raises ValueError if it is not among the choices."""
    if value not in choices:
        raise ValueError(f"{value} is not among the choices")
    return value


def _with_value(snapshot: Snapshot, keys: Sequence[str], value: object) -> Document:
    if value is None:
        return remove_setting(snapshot.document, keys)
    return set_setting(snapshot.document, keys, value)


def _with_board_rows(snapshot: Snapshot, widths: list[int]) -> Document:
    """Changes the rows. A frame that was measured stays; any other is computed to suit them."""
    board = snapshot.checked.settings.get("board")
    if isinstance(board, dict) and "frame" in board:
        return set_setting(snapshot.document, ["board", "rows"], widths)
    # With its wrap spelled out, it is told apart from a board that has only grown.
    wrap = whole_template(snapshot, "board").get("wrap", "balanced")
    return set_setting(snapshot.document, ["board"], {"rows": widths, "wrap": wrap})


def _with_length(snapshot: Snapshot, keys: Sequence[str], length: float) -> Document:
    """Changes one length of the frame. A computed frame is first written out in full."""
    document = snapshot.document
    if "frame" not in whole_template(snapshot, "board") and snapshot.settings:
        frame = _measurements(snapshot.settings.board.frame)
        document = set_setting(document, ["board", "frame"], frame)
    return set_setting(document, keys, length)


def _measurements(frame: Frame) -> dict[str, dict[str, float]]:
    return {
        part: {name: _rounded(length) for name, length in lengths.items()}
        for part, lengths in frame.measurements().items()
    }


def _rounded(length: float) -> float:
    """Rounds to two decimals, and to an int if there are none. Raises ValueError for infinity."""
    if not math.isfinite(length):
        raise ValueError("a length must be a number")
    rounded = round(length, 2)
    return int(rounded) if rounded == int(rounded) else rounded
