"""Reads a wheel in a rules template: amounts, with or without a label, and special wedges."""

import re
from typing import NamedTuple

from authoring.game.rules import MOST_MONEY, SPECIAL_WEDGES, Special, Wedge, Wheel, amounts
from authoring.sets.problem_list import ProblemList
from authoring.sets.validators import Choice, Fields, ListOf, Number, Schema, Text
from authoring.yaml_text.nodes import Collection, Mapping, Node, find, text_of

_MOST_WEDGES = 72
LONGEST_LABEL = 24
_AMOUNT = Number(1, MOST_MONEY)
_SPECIAL = Choice("an amount or a wedge", tuple(wedge.value for wedge in SPECIAL_WEDGES))
_LABELLED = Fields({"amount": _AMOUNT, "label": Text(printed=True)}, required=("amount",))


class LabelledWheel(NamedTuple):
    """A wheel's wedges, and a label for each. Most labels are empty."""

    wedges: Wheel
    labels: tuple[str, ...]


class _Wedge:
    """The shape of one wedge."""

    def read(self, node: Node, problem_list: ProblemList) -> tuple[Wedge, str] | None:
        if isinstance(node, Mapping):
            return self._labelled(node, problem_list)
        if not re.search(r"\d", text_of(node) or ""):
            special = _SPECIAL.read(node, problem_list)
            return None if special is None else (Special(special), "")
        amount = _AMOUNT.read(node, problem_list)
        return None if amount is None else (int(amount), "")

    def _labelled(self, node: Mapping, problem_list: ProblemList) -> tuple[Wedge, str] | None:
        before, values = problem_list.errors, _LABELLED.read(node, problem_list) or {}
        if len(label := values.get("label", "")) > LONGEST_LABEL:
            message = f"this label has {len(label)} characters, but the limit is {LONGEST_LABEL}"
            problem_list.add(find(node, "label"), "text-too-long", message, "shorten it")
        return None if problem_list.errors > before else (values["amount"], label)

    def schema(self) -> Schema:
        labelled = _LABELLED.schema() | {"required": ["amount"]}
        return {"anyOf": [_AMOUNT.schema(), _SPECIAL.schema(), labelled]}


class WheelShape:
    """The shape of a wheel: a list of wedges, of which at least one is an amount."""

    def read(self, node: Node, problem_list: ProblemList) -> LabelledWheel | None:
        """Return the wheel, or report its problems and return None."""
        if isinstance(node, Collection) and (split := _thousands_comma(node)):
            first, typed = split
            message = f"{typed} could be one wedge or two"
            remedy = (
                f"write {typed.replace(',', '')} for one, or {typed.replace(',', ', ')} for two"
            )
            problem_list.add(first, "bad-number", message, remedy, typed)
            return None
        if (listed := ListOf(_Wedge()).read(node, problem_list)) is None:
            return None
        wheel = LabelledWheel(tuple(w for w, _ in listed), tuple(label for _, label in listed))
        if not amounts(wheel.wedges):
            message = "this wheel has no money on it, so no letter could ever be called"
            problem_list.add(node, "unplayable-rules", message, "add amounts: [100, 500, bankrupt]")
        elif len(listed) > _MOST_WEDGES:
            message = f"a wheel of more than {_MOST_WEDGES} wedges cannot be printed"
            problem_list.add(node, "unplayable-rules", message, "take some wedges out")
        else:
            return wheel
        return None

    def schema(self) -> Schema:
        """Return its JSON Schema."""
        return ListOf(_Wedge()).schema()


def _thousands_comma(wheel: Collection) -> tuple[Node, str] | None:
    """Find two wedges that may be one amount, such as 1,500, but not 100,200,300."""
    pairs = [
        (first, wheel.source.text[first.start : second.start] + (text_of(second) or ""))
        for first, second in zip(wheel.children, wheel.children[1:], strict=False)
    ]
    spaced = any(", " in typed for _, typed in pairs)
    pattern = r"\d{1,3},\d{3}" if spaced else r"\d{1,2},\d{3}|\d{3},0\d\d"
    return next((pair for pair in pairs if re.fullmatch(pattern, pair[1])), None)
