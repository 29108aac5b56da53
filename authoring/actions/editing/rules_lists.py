"""A game's rounds and its wheels' wedges as lists in a form, and such lists as changes to a set."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from authoring.actions.editing.snapshot import SetChange, Snapshot
from authoring.actions.editing.templates import MOST_ITEMS, items_of, whole_template
from authoring.game.rules import SCHEDULED_KINDS, Round, RoundKind, Special
from authoring.sets.edit.settings import remove_setting, set_setting
from authoring.sets.templates.wheel import LONGEST_LABEL
from authoring.yaml_text.document import Document

# The kind of a wedge that is not one of the special ones.
AMOUNT_WEDGE = "amount"


@dataclass(frozen=True)
class Entry:
    """A round or a wedge, as typed. Only some kinds use the amount, and only a wedge the label."""

    kind: str
    amount: str
    label: str


def schedule_entries(snapshot: Snapshot) -> list[Entry]:
    """Gives the game's rounds, whether the rules list them or only count them."""
    rules = whole_template(snapshot, "rules")
    if schedule := items_of(rules.get("schedule")):
        return [_round_entry(typed) for typed in schedule]
    count = str(rules.get("rounds", ""))
    if not count.isdecimal():
        return []
    return [Entry(RoundKind.ROUND.value, "", "")] * min(int(count), MOST_ITEMS)


def wheel_entries(snapshot: Snapshot) -> list[list[Entry]]:
    """Gives the wedges of each wheel. There is always at least one wheel."""
    rules = whole_template(snapshot, "rules")
    wheels = items_of(rules.get("wheels")) or [rules.get("wheel")]
    return [[_wedge_entry(typed) for typed in items_of(wheel)] for wheel in wheels]


def longest_label() -> int:
    """Gives the most characters that a wedge's label may have."""
    return LONGEST_LABEL


def schedule_change(entries: Sequence[Entry]) -> SetChange:
    """Gives the change to these rounds. Raises ValueError for what no form would send."""
    rounds = [_round_of(entry) for entry in entries[:MOST_ITEMS]]
    if set(rounds) == {Round()}:
        return partial(_set_exclusive, key="rounds", value=len(rounds), instead_of="schedule")
    schedule = [str(round_) for round_ in rounds]
    return partial(_set_exclusive, key="schedule", value=schedule, instead_of="rounds")


def wheels_change(entries: Sequence[Sequence[Entry]]) -> SetChange:
    """Gives the change to these wheels. Raises ValueError for what no form would send."""
    wheels = [[_wedge_of(entry) for entry in wheel[:MOST_ITEMS]] for wheel in entries[:MOST_ITEMS]]
    if len(wheels) == 1:
        return partial(_set_exclusive, key="wheel", value=wheels[0], instead_of="wheels")
    return partial(_set_exclusive, key="wheels", value=wheels, instead_of="wheel")


def _set_exclusive(snapshot: Snapshot, key: str, value: object, instead_of: str) -> Document:
    """Sets one of two keys of the rules that cannot be used together, and removes the other."""
    document = set_setting(snapshot.document, ["rules", key], value)
    return remove_setting(document, ["rules", instead_of])


def _round_entry(typed: object) -> Entry:
    kind, _, amount = str(typed).lower().partition(" ")
    return Entry(kind, amount.strip(), "")


def _round_of(entry: Entry) -> Round:
    kind = RoundKind(entry.kind)
    if kind not in SCHEDULED_KINDS:
        raise ValueError(f"{kind} cannot be in a schedule")
    return Round(kind, int(entry.amount)) if kind.traits.takes_amount else Round(kind)


def _wedge_entry(typed: object) -> Entry:
    wedge = typed if isinstance(typed, dict) else {"amount": typed}
    amount = str(wedge.get("amount", "")).lower()
    if amount in list(Special):
        return Entry(amount, "", "")
    return Entry(AMOUNT_WEDGE, amount, str(wedge.get("label", "")))


def _wedge_of(entry: Entry) -> object:
    if entry.kind != AMOUNT_WEDGE:
        return Special(entry.kind).value
    amount, label = int(entry.amount), entry.label.strip()
    return {"amount": amount, "label": label} if label else amount
