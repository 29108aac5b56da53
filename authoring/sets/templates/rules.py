"""A rules template: numbers and switches under which a game can be played to its end."""

import re
from dataclasses import dataclass

from authoring.game.rules import SPECIAL_WEDGES, Rules, Wedge, Wheel, amounts
from authoring.sets.problem_list import ProblemList
from authoring.sets.shapes import Choice, Fields, ListOf, Number, Schema, Switch, Text
from authoring.yaml_text.nodes import Collection, Node, find, text_of

_MOST_MONEY = 1_000_000_000
_MOST_WEDGES = 72
_LONGEST_CURRENCY = 12
_AMOUNT = Number(1, _MOST_MONEY)
_SPECIAL = Choice("an amount or a wedge", SPECIAL_WEDGES)


@dataclass(frozen=True)
class Currency:
    def read(self, node: Node, problem_list: ProblemList) -> str | None:
        pattern = Text(printed=True).read(node, problem_list)
        if pattern is None or (
            re.findall(r"\d+", pattern) == ["100"] and len(pattern) <= _LONGEST_CURRENCY
        ):
            return pattern
        message = f"a currency shows how 100 is written, in at most {_LONGEST_CURRENCY} characters"
        problem_list.add(node, "bad-value", message, "write it like $100 or 100 kr")
        return None

    def schema(self) -> Schema:
        return Text().schema()


@dataclass(frozen=True)
class _Wedge:
    def read(self, node: Node, problem_list: ProblemList) -> Wedge | None:
        if not re.search(r"\d", text_of(node) or ""):
            return _SPECIAL.read(node, problem_list)
        amount = _AMOUNT.read(node, problem_list)
        return None if amount is None else int(amount)

    def schema(self) -> Schema:
        return {"anyOf": [_AMOUNT.schema(), _SPECIAL.schema()]}


@dataclass(frozen=True)
class _Wheel:
    def read(self, node: Node, problem_list: ProblemList) -> Wheel | None:
        if isinstance(node, Collection) and (split := _thousands_comma(node)):
            first, typed = split
            message = f"{typed} could be one wedge or two"
            remedy = (
                f"write {typed.replace(',', '')} for one, or {typed.replace(',', ', ')} for two"
            )
            problem_list.add(first, "bad-number", message, remedy, typed)
            return None
        wheel: Wheel | None = ListOf(_Wedge()).read(node, problem_list)
        if wheel is None or (amounts(wheel) and len(wheel) <= _MOST_WEDGES):
            return wheel
        if amounts(wheel):
            message = f"a wheel of more than {_MOST_WEDGES} wedges cannot be printed"
            problem_list.add(node, "unplayable-rules", message, "take some wedges out")
        else:
            message = "this wheel has no money on it, so no letter could ever be called"
            problem_list.add(node, "unplayable-rules", message, "add amounts: [100, 500, bankrupt]")
        return None

    def schema(self) -> Schema:
        return ListOf(_Wedge()).schema()


def _thousands_comma(wheel: Collection) -> tuple[Node, str] | None:
    """1,500 among wedges. A list that is all like 100,200,300 is plain enough."""
    joints = [
        (first, wheel.source.text[first.start : second.start] + (text_of(second) or ""))
        for first, second in zip(wheel.children, wheel.children[1:], strict=False)
    ]
    spaced = any(", " in typed for _, typed in joints)
    pattern = r"\d{1,3},\d{3}" if spaced else r"\d{1,2},\d{3}|\d{3},0\d\d"
    return next((joint for joint in joints if re.fullmatch(pattern, joint[1])), None)


_SECONDS = Number(1, 3600)
RULES = Fields(
    {
        "wheel": _Wheel(),
        "wheels": ListOf(_Wheel()),
        "rounds": Number(1, 100),
        "vowel_price": Number(0, _MOST_MONEY),
        "minimum_win": Number(0, _MOST_MONEY),
        "tokens": Number(0, 100),
        "token_saves_money": Switch(),
        "tokens_carry_over": Switch(),
        "seconds": Fields({"letter": _SECONDS, "solve": _SECONDS}),
        "currency": Currency(),
    },
    notes={
        "wheel": "The wedges, clockwise: amounts, bankrupt, lose-turn and free-spin.",
        "wheels": "A wheel for each round. The first serves the opening spin; the last repeats.",
        "rounds": "The rounds in a game.",
        "vowel_price": "What a vowel costs.",
        "minimum_win": "The least that a solver banks.",
        "tokens": "The Free Spin tokens in the box.",
        "token_saves_money": "Whether a token brings back what Bankrupt took.",
        "tokens_carry_over": "Whether tokens are kept from round to round.",
        "seconds": "The time to call a letter, and to solve.",
        "currency": "How 100 is written, such as $100 or 100 kr.",
    },
)


def read_rules(node: Node, problem_list: ProblemList, currency: str) -> Rules | None:
    """The node has been merged with a built-in, so only a mistake leaves a key out."""
    before, values = problem_list.errors, RULES.read(node, problem_list)
    if values is None:
        return None
    key = "wheels" if "wheels" in values else "wheel"
    wheels = values.get("wheels") or ((values["wheel"],) if "wheel" in values else ())
    if "wheel" in values and "wheels" in values:
        message = "both wheel and wheels are given"
        problem_list.add(find(node, key), "repeated-key", message, "keep one of the two")
    elif values.get("wheels") == ():
        problem_list.add(
            find(node, key), "unplayable-rules", "there is no wheel", "list at least one"
        )
    elif wheels and len(set(wheels[0])) == 1:
        message = "every opening spin on this wheel is a tie, so the game could never start"
        problem_list.add(find(node, key), "unplayable-rules", message, "add a different wedge")
    if problem_list.errors > before:
        return None
    return Rules(
        wheels=wheels,
        rounds=values["rounds"],
        vowel_price=values["vowel_price"],
        minimum_win=values["minimum_win"],
        tokens=values["tokens"],
        token_saves_money=values["token_saves_money"],
        tokens_carry_over=values["tokens_carry_over"],
        letter_seconds=values["seconds"]["letter"],
        solve_seconds=values["seconds"]["solve"],
        currency=values.get("currency", currency),
    )
