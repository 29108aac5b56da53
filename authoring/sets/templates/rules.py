"""Reads and writes rules templates, and checks that a game under them can be played to its end."""

import re
from dataclasses import replace
from typing import Any

from authoring.game.rules import (
    LONGEST_PRIZE,
    MOST_MONEY,
    MOST_PRIZES,
    MOST_ROUNDS,
    RULE_DEFAULTS,
    RULE_KEYS,
    SCHEDULED_KINDS,
    Bonus,
    Round,
    RoundKind,
    Rules,
)
from authoring.languages.language import Language
from authoring.languages.numbers import digit_grouping
from authoring.problems.problem import suggest
from authoring.sets.problem_list import ProblemList
from authoring.sets.templates.wheel import WheelShape
from authoring.sets.validators import Fields, ListOf, Number, Schema, Shape, Switch, Text, tidy_name
from authoring.yaml_text.nodes import Node, Scalar, find, text_of

# A template that gives one key of a pair does not inherit the other.
RIVAL_KEYS = (("wheel", "wheels"), ("rounds", "schedule"))
LONGEST_CURRENCY = 12
_NO_CURRENCY = "100"
_KINDS = [kind.value for kind in SCHEDULED_KINDS]


class Currency:
    """The shape of a currency, which is given by showing how 100 is written."""

    def read(self, node: Node, problem_list: ProblemList) -> str | None:
        """Return the currency, or report a problem and return None."""
        pattern = Text(printed=True).read(node, problem_list)
        if pattern is None or (
            re.findall(r"\d+", pattern) == ["100"] and len(pattern) <= LONGEST_CURRENCY
        ):
            return pattern
        message = f"this must show how 100 is written, in at most {LONGEST_CURRENCY} characters"
        problem_list.add(node, "bad-value", message, "write it like $100 or 100 kr")
        return None

    def schema(self) -> Schema:
        """Return its JSON Schema."""
        return Text().schema()


class _Round:
    """The shape of one round in a schedule, such as `toss-up 1000`."""

    def read(self, node: Node, problem_list: ProblemList) -> Round | None:
        word, _, amount = " ".join((text_of(node) or "").lower().split()).partition(" ")
        if word not in _KINDS:
            message = f"{word or 'this'} is not a kind of round"
            remedy = (
                "write a word and an amount, as in: toss-up 1000"
                if not word
                else suggest(word, _KINDS)
            )
            if word.isdigit():
                remedy = "write amounts with no thousands separator, as in: bonus 25000"
            problem_list.add(node, "bad-value", message, remedy, word)
        elif not RoundKind(word).traits.takes_amount:
            if not amount:
                return Round(RoundKind(word))
            message, remedy = f"a {word} does not take an amount", f"write just: {word}"
            problem_list.add(node, "bad-value", message, remedy)
        elif not amount:
            message, remedy = f"a {word} needs its amount", f"write it like: {word} 1000"
            problem_list.add(node, "bad-value", message, remedy)
        else:
            assert isinstance(node, Scalar)
            typed = replace(node, value=amount)
            number = Number(0, MOST_MONEY).read(typed, problem_list)
            return None if number is None else Round(RoundKind(word), int(number))
        return None

    def schema(self) -> Schema:
        return {"type": "string", "pattern": f"^({'|'.join(_round_forms(' +[0-9]+'))})$"}


class _Prize:
    """The shape of a prize's name."""

    def read(self, node: Node, problem_list: ProblemList) -> str | None:
        typed = Text().read(node, problem_list)
        if typed is None:
            return None
        name = tidy_name(typed)
        if not name:
            problem_list.add(node, "bad-value", "this prize has no name", "name it, or remove it")
        elif len(name) > LONGEST_PRIZE:
            message = f"this prize has {len(name)} characters, but the limit is {LONGEST_PRIZE}"
            problem_list.add(node, "text-too-long", message, "shorten it")
        else:
            return name
        return None

    def schema(self) -> Schema:
        return Text().schema()


def _round_forms(amount: str) -> list[str]:
    """Return how each kind of round is written in a schedule, with this text for its amount."""
    return [kind + amount if kind.traits.takes_amount else kind.value for kind in SCHEDULED_KINDS]


def _with_rule_keys(shapes: dict[str, Shape], notes: dict[str, str]) -> Fields:
    """Return the shape of a rules template: these keys, and each number and switch of `Rules`."""
    template = Fields(shapes, notes=notes)
    for key in RULE_KEYS.values():
        group, _, name = key.name.rpartition(".")
        parent = template.shapes.setdefault(group, Fields({})) if group else template
        assert isinstance(parent, Fields)
        parent.shapes[name] = Switch() if key.limits is None else Number(*key.limits)
        parent.notes[name] = key.description
        if group and key.name not in RULE_DEFAULTS:
            # A group that is left blank inherits nothing.
            parent.required += (name,)
    return template


RULES = _with_rule_keys(
    {
        "wheel": WheelShape(),
        "wheels": ListOf(WheelShape()),
        "rounds": Number(1, MOST_ROUNDS),
        "schedule": ListOf(_Round()),
        "bonus": Fields({"open": Text(), "consonants": Number(0, 64), "vowels": Number(0, 64)}),
        "currency": Currency(),
        "prizes": ListOf(_Prize()),
    },
    notes={
        "wheel": "The wedges, clockwise: amounts, bankrupt, lose-turn, free-spin and prize.",
        "wheels": "A wheel for each wheel round. The last is used for any later rounds.",
        "rounds": "The number of rounds in a game.",
        "schedule": f"Instead of rounds, a list of: {', '.join(_round_forms(' N'))}.",
        "bonus": "The letters that a bonus round starts with, and how many more the player picks.",
        "currency": "How 100 is written, such as $100 or 100 kr.",
        "prizes": "Things to win, in order. Every wheel gets a prize wedge if there are any.",
    },
)


def read_rules(node: Node, problem_list: ProblemList, language: Language | None) -> Rules | None:
    """Return the rules in a template, or report its problems and return None.

    The node has been merged with a built-in template, so it has every key that is needed.
    """
    before, values = problem_list.errors, RULES.read(node, problem_list)
    if values is None:
        return None
    for one, other in RIVAL_KEYS:
        if one in values and other in values:
            message = f"both {one} and {other} are given"
            problem_list.add(find(node, other), "repeated-key", message, "keep one of the two")
    key = "wheels" if "wheels" in values else "wheel"
    wheels = values.get("wheels") or ((values["wheel"],) if "wheel" in values else ())
    if values.get("wheels") == ():
        problem_list.add(
            find(node, key), "unplayable-rules", "there is no wheel", "add at least one wheel"
        )
    elif wheels and len(set(wheels[0].wedges)) == 1 and values.get("opening_spin", True):
        message = "every opening spin on this wheel is a tie, so the game could never start"
        problem_list.add(find(node, key), "unplayable-rules", message, "add a different wedge")
    if "schedule" in values and not 0 < len(values["schedule"]) <= MOST_ROUNDS:
        message, remedy = f"a game has 1 to {MOST_ROUNDS} rounds", "list them: [round, bonus 5000]"
        problem_list.add(find(node, "schedule"), "unplayable-rules", message, remedy)
    if len(prizes := values.get("prizes", ())) > MOST_PRIZES:
        message = f"there are {len(prizes)} prizes, but the limit is {MOST_PRIZES}"
        problem_list.add(find(node, "prizes"), "bad-value", message, "take some out")
    bonus = _bonus(values.get("bonus", {}), find(node, "bonus", "open"), language, problem_list)
    if problem_list.errors > before:
        return None
    numbers_and_switches = _numbers_and_switches(values)
    language_currency = language.currency if language else _NO_CURRENCY
    currency = values.get("currency", language_currency)
    # A language that names no currency still plays for money, if there are vowels to buy.
    in_points = currency == _NO_CURRENCY and (
        language_currency != _NO_CURRENCY or numbers_and_switches.get("call_vowels", False)
    )
    return Rules(
        wheels=tuple(wheel.wedges for wheel in wheels),
        labels=tuple(wheel.labels for wheel in wheels),
        schedule=values.get("schedule") or (Round(),) * values["rounds"],
        bonus=bonus,
        currency=currency,
        in_points=in_points,
        digit_grouping=digit_grouping(language.code if language else ""),
        prizes=prizes,
        **numbers_and_switches,
    )


def rules_template(rules: Rules) -> dict[str, object]:
    """Return the rules as a template that needs no other, for a saved game."""
    template: dict[str, Any] = {
        "wheels": [
            [
                {"amount": wedge, "label": label} if label else wedge
                for wedge, label in zip(wheel, labels, strict=True)
            ]
            for wheel, labels in zip(rules.wheels, rules.labels, strict=True)
        ]
    }
    kinds = {round_.kind for round_ in rules.schedule}
    if kinds == {RoundKind.ROUND}:
        template["rounds"] = rules.rounds
    else:
        template["schedule"] = [str(round_) for round_ in rules.schedule]
    if any("bonus" in kind.traits.rule_keys for kind in kinds):
        template["bonus"] = rules.bonus._asdict()
    if rules.prizes:
        template["prizes"] = list(rules.prizes)
    for field, key in RULE_KEYS.items():
        if getattr(rules, field) == RULE_DEFAULTS.get(key.name):
            continue
        group, _, name = key.name.rpartition(".")
        parent = template.setdefault(group, {}) if group else template
        parent[name] = getattr(rules, field)
    return template | {"currency": rules.currency}


def _numbers_and_switches(values: dict[str, Any]) -> dict[str, Any]:
    """Return the values that a template gives for `RULE_KEYS`, by their fields in `Rules`."""
    given = {}
    for field, key in RULE_KEYS.items():
        group, _, name = key.name.rpartition(".")
        parent = values.get(group, {}) if group else values
        if name in parent:
            given[field] = parent[name]
    return given


def _bonus(
    values: dict[str, Any], place: Node, language: Language | None, problem_list: ProblemList
) -> Bonus:
    """Return a bonus round's settings, and report a problem with its open letters."""
    bonus = Bonus(language.bonus_letters if language else "")._replace(**values)
    if language is None or "open" not in values:
        return bonus
    alphabet = language.alphabet
    typed = alphabet.fold(alphabet.capitals(values["open"])).replace(" ", "").replace(",", "")
    if odd := next((letter for letter in typed if letter not in alphabet.letters), None):
        message = f"{odd} is not a letter in {language.name}"
        remedy = f"list only letters, such as {language.bonus_letters}"
        problem_list.add(place, "not-in-language", message, remedy, odd)
    elif set(typed) >= set(alphabet.own_letters):
        message = "these letters would reveal every bonus puzzle completely"
        remedy = f"keep a few, such as {language.bonus_letters}"
        problem_list.add(place, "unplayable-rules", message, remedy)
    return bonus._replace(open="".join(dict.fromkeys(typed)))
