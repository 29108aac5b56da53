"""A set's settings as the values of a form, and a form's value as a change to the set."""

from collections.abc import Callable, Sequence
from typing import Any

from authoring.actions.editing.snapshot import Document, Snapshot
from authoring.game.rules import SPECIAL_WEDGES, RoundKind
from authoring.problems.problem import Problem
from authoring.puzzle.board import computed_frame
from authoring.puzzle.paper import PAPERS
from authoring.sets.edit.settings import remove_setting, set_setting
from authoring.sets.problem_list import ProblemList
from authoring.sets.templates.built_ins import DEFAULTS, built_in_names, is_path
from authoring.sets.templates.lookup import resolve
from authoring.yaml_text.nodes import Mapping, as_typed, plain, text_of

ROUND_KINDS = [kind.value for kind in RoundKind if kind is not RoundKind.TABLE]
WEDGE_KINDS = ["amount", *(wedge.value for wedge in SPECIAL_WEDGES)]
_UNSAID = {"title": "", "picture": "", "paper": "a4", "digits": "given", "case": "upper"}
_SWITCHES = "call_vowels", "one_letter", "token_saves_money", "tokens_carry_over"
_AMOUNTS = "vowel_price", "minimum_win", "tokens", "seconds.letter", "seconds.solve"
_MEASUREMENTS = computed_frame((1,)).measurements()
_LENGTHS = [f"board.frame.{part}.{size}" for part in _MEASUREMENTS for size in _MEASUREMENTS[part]]
_MOST_LISTED = 200


def choices() -> dict[str, Sequence[str]]:
    lists = {"paper": tuple(PAPERS), "digits": ("given", "called"), "case": ("upper", "typed")}
    return {**{kind: built_in_names(kind) for kind in DEFAULTS}, **lists}


def form_values(version: Snapshot) -> dict[str, object]:
    """By dotted key, and as typed, so that a wrong value can be seen and mended.

    A template is a built-in's name, a file's, or "" if it is spelled out in the set.
    """
    typed = version.checked.settings
    values: dict[str, object] = {key: typed.get(key, usual) for key, usual in _UNSAID.items()}
    values["first_number"] = typed.get("first_number", "1")
    for kind, usual in DEFAULTS.items():
        name = typed.get(kind, usual)
        values[kind] = (name if is_path(name) else name.lower()) if isinstance(name, str) else ""
    whole = {"board": whole_template(version, "board"), "rules": whole_template(version, "rules")}
    if "frame" not in whole["board"] and version.settings:
        whole["board"]["frame"] = _frame_in_use(version)
    for key in [*_LENGTHS, *(f"rules.{name}" for name in _AMOUNTS)]:
        values[key] = str(_at(whole, key) or "0" * (_at(whole, key) == 0))
    rules, rows = whole["rules"], _listed(whole["board"].get("rows"))
    for name in _SWITCHES:
        values[f"rules.{name}"] = str(rules.get(name)).lower() in ("true", "yes", "on")
    currency = version.settings.language.currency if version.settings else ""
    rounds = str(rules.get("rounds", ""))
    schedule = ["round"] * min(int(rounds), _MOST_LISTED) if rounds.isdecimal() else []
    wheels = _listed(rules.get("wheels")) or [rules.get("wheel")]
    return values | {
        "board.rows": " ".join(map(str, rows)),
        "rules.currency": str(rules.get("currency", currency)),
        "rules.schedule": [_round(each) for each in _listed(rules.get("schedule")) or schedule],
        "rules.wheels": [[_wedge(each) for each in _listed(wheel)] for wheel in wheels],
    }


def change_of(key: str, value: Any) -> Callable[[Snapshot], Document]:
    """Raises ValueError, TypeError or KeyError for what no form gives. A check judges the rest."""
    keys = key.split(".")
    if key in choices():
        return _setting(keys, _one_of(value, choices()[key]))
    if key in ("title", "rules.currency"):
        return _setting(keys, str.strip(value) or None)
    if key == "picture" and value == "":
        return _setting(keys, None)
    if key == "first_number" or (keys[0] == "rules" and key[len("rules.") :] in _AMOUNTS):
        return _setting(keys, int(value))
    if keys[0] == "rules" and key[len("rules.") :] in _SWITCHES:
        return _setting(keys, value is True)
    if key == "rules.schedule":
        rounds = [_round_typed(each) for each in value[:_MOST_LISTED]]
        if set(rounds) == {"round"}:
            return _one_of_rivals("rounds", len(rounds), instead_of="schedule")
        return _one_of_rivals("schedule", rounds, instead_of="rounds")
    if key == "rules.wheels":
        wheels = [list(map(_wedge_typed, each[:_MOST_LISTED])) for each in value[:_MOST_LISTED]]
        if len(wheels) == 1:
            return _one_of_rivals("wheel", wheels[0], instead_of="wheels")
        return _one_of_rivals("wheels", wheels, instead_of="wheel")
    if key == "board.rows":
        rows = [int(each) for each in str.replace(value, ",", " ").split()[:_MOST_LISTED]]
        return lambda version: _with_rows(version, rows)
    length = _short(round(float(value), 2))
    _one_of(key, _LENGTHS)
    return lambda version: _with_length(version, keys, length)


def setting_at(version: Snapshot, problem: Problem) -> str:
    """The top key that a problem is under, or whose template file it is in."""
    root, found = version.document.root, ""
    for key, value in root.pairs if isinstance(root, Mapping) else []:
        if problem.file != str(version.document.path):
            name = (text_of(value) or "").replace("\\", "/")
            is_it = is_path(name) and problem.file == str(version.document.path.parent / name)
        else:
            is_it = key.line <= (problem.line or 0)
        found = as_typed(key) if is_it else found
    return found


def with_picture(version: Snapshot, name: str) -> Document:
    return set_setting(version.document, ["picture"], name)


def _setting(keys: Sequence[str], value: object) -> Callable[[Snapshot], Document]:
    if value is None:
        return lambda version: remove_setting(version.document, keys)
    return lambda version: set_setting(version.document, keys, value)


def _one_of_rivals(key: str, value: object, instead_of: str) -> Callable[[Snapshot], Document]:
    return lambda version: remove_setting(
        set_setting(version.document, ["rules", key], value), ["rules", instead_of]
    )


def _with_rows(version: Snapshot, rows: list[int]) -> Document:
    """A frame that was measured stays. Any other would not hold new rows, so one is computed."""
    board = version.checked.settings.get("board")
    if isinstance(board, dict) and ("frame" in board or "extends" not in board):
        return set_setting(version.document, ["board", "rows"], rows)
    wrap = whole_template(version, "board").get("wrap", "balanced")
    return set_setting(version.document, ["board"], {"rows": rows, "wrap": wrap})


def _with_length(version: Snapshot, keys: Sequence[str], length: float) -> Document:
    document = version.document
    if "frame" not in whole_template(version, "board") and version.settings:
        document = set_setting(document, ["board", "frame"], _frame_in_use(version))
    return set_setting(document, keys, length)


def _frame_in_use(version: Snapshot) -> dict[str, dict[str, float]]:
    assert version.settings
    measured = version.settings.board.frame.measurements().items()
    return {part: {key: _short(round(n, 2)) for key, n in its.items()} for part, its in measured}


def whole_template(version: Snapshot, kind: str) -> dict[str, Any]:
    root = version.document.root
    node = resolve(kind, root.get(kind) if isinstance(root, Mapping) else None, ProblemList())
    whole = plain(node) if node else None
    return whole if isinstance(whole, dict) else {}


def _at(values: Any, key: str) -> Any:
    for name in key.split("."):
        values = values.get(name) if isinstance(values, dict) else None
    return values


def _listed(value: object) -> list[Any]:
    return value[:_MOST_LISTED] if isinstance(value, list) else []


def _short(length: float) -> float:
    """Raises ValueError or OverflowError for what is no number."""
    return int(length) if length == int(length) else length


def _one_of(value: Any, names: Sequence[str]) -> str:
    return names[names.index(value)]


def _round(typed: object) -> dict[str, str]:
    kind, _, amount = str(typed).lower().partition(" ")
    return {"kind": kind, "amount": amount.strip()}


def _round_typed(form: dict[str, Any]) -> str:
    kind = _one_of(form["kind"], ROUND_KINDS)
    return kind if kind == RoundKind.ROUND else f"{kind} {int(form['amount'])}"


def _wedge(typed: object) -> dict[str, str]:
    named = typed if isinstance(typed, dict) else {"amount": typed}
    amount = str(named.get("amount", "")).lower()
    if amount in WEDGE_KINDS:
        return {"kind": amount, "amount": "", "label": ""}
    return {"kind": "amount", "amount": amount, "label": str(named.get("label", ""))}


def _wedge_typed(form: dict[str, Any]) -> object:
    if (kind := _one_of(form["kind"], WEDGE_KINDS)) != "amount":
        return kind
    amount, label = int(form["amount"]), str.strip(form["label"])
    return {"amount": amount, "label": label} if label else amount
