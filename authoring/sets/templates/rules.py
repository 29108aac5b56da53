"""A rules template: numbers and switches under which a game can be played to its end."""

import re
from dataclasses import replace
from typing import Any

from authoring.game.rules import Bonus, Round, RoundKind, Rules
from authoring.languages.language import Language
from authoring.problems.problem import suggest
from authoring.sets.problem_list import ProblemList
from authoring.sets.templates.wheel import MOST_MONEY, WheelShape
from authoring.sets.validators import Fields, ListOf, Number, Schema, Switch, Text
from authoring.yaml_text.nodes import Node, Scalar, find, text_of

# Giving one of a pair drops the other, where that is inherited.
RIVAL_KEYS = (("wheel", "wheels"), ("rounds", "schedule"))
_LONGEST_CURRENCY = 12
_MOST_ROUNDS = 100
_KINDS = [kind.value for kind in RoundKind if kind is not RoundKind.TABLE]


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


class _Round:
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
        elif word == RoundKind.ROUND:
            if not amount:
                return Round()
            problem_list.add(node, "bad-value", "the wheel pays in a round", "write just: round")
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
        return {"type": "string", "pattern": "^(round|(toss-up|speed-up|bonus) +[0-9]+)$"}


_SECONDS = Number(1, 3600)
RULES = Fields(
    {
        "wheel": WheelShape(),
        "wheels": ListOf(WheelShape()),
        "rounds": Number(1, _MOST_ROUNDS),
        "schedule": ListOf(_Round()),
        "bonus": Fields({"open": Text(), "consonants": Number(0, 64), "vowels": Number(0, 64)}),
        "call_vowels": Switch(),
        "one_letter": Switch(),
        "vowel_price": Number(0, MOST_MONEY),
        "minimum_win": Number(0, MOST_MONEY),
        "tokens": Number(0, 100),
        "token_saves_money": Switch(),
        "tokens_carry_over": Switch(),
        "seconds": Fields({"letter": _SECONDS, "solve": _SECONDS}),
        "currency": Currency(),
    },
    notes={
        "wheel": "The wedges, clockwise: amounts, bankrupt, lose-turn and free-spin.",
        "wheels": "One for each wheel round. The first serves the opening spin; the last repeats.",
        "rounds": "The rounds in a game.",
        "schedule": "Instead of rounds: each as round, toss-up N, speed-up N or bonus N.",
        "bonus": "The letters that a bonus round opens, and how many more the player picks.",
        "call_vowels": "Whether vowels are called after a spin, and earn like consonants.",
        "one_letter": "Whether a turn has only one called letter.",
        "vowel_price": "What a vowel costs.",
        "minimum_win": "The least that a solver banks.",
        "tokens": "The Free Spin tokens in the box.",
        "token_saves_money": "Whether a token brings back what Bankrupt took.",
        "tokens_carry_over": "Whether tokens are kept from round to round.",
        "seconds": "The time to call a letter, and to solve.",
        "currency": "How 100 is written, such as $100 or 100 kr.",
    },
)


def read_rules(node: Node, problem_list: ProblemList, language: Language | None) -> Rules | None:
    """The node has been merged with a built-in, so only a mistake leaves a key out."""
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
            find(node, key), "unplayable-rules", "there is no wheel", "list at least one"
        )
    elif wheels and len(set(wheels[0].wedges)) == 1:
        message = "every opening spin on this wheel is a tie, so the game could never start"
        problem_list.add(find(node, key), "unplayable-rules", message, "add a different wedge")
    if "schedule" in values and not 0 < len(values["schedule"]) <= _MOST_ROUNDS:
        message, remedy = f"a game has 1 to {_MOST_ROUNDS} rounds", "list them: [round, bonus 5000]"
        problem_list.add(find(node, "schedule"), "unplayable-rules", message, remedy)
    bonus = _bonus(values.get("bonus", {}), find(node, "bonus", "open"), language, problem_list)
    if problem_list.errors > before:
        return None
    return Rules(
        wheels=tuple(wheel.wedges for wheel in wheels),
        labels=tuple(wheel.labels for wheel in wheels),
        schedule=values.get("schedule") or (Round(),) * values["rounds"],
        bonus=bonus,
        vowel_price=values["vowel_price"],
        minimum_win=values["minimum_win"],
        tokens=values["tokens"],
        token_saves_money=values["token_saves_money"],
        tokens_carry_over=values["tokens_carry_over"],
        call_vowels=values.get("call_vowels", False),
        one_letter=values.get("one_letter", False),
        letter_seconds=values["seconds"]["letter"],
        solve_seconds=values["seconds"]["solve"],
        currency=values.get("currency", language.currency if language else "100"),
    )


def _bonus(
    values: dict[str, Any], place: Node, language: Language | None, problem_list: ProblemList
) -> Bonus:
    bonus = Bonus(language.bonus_letters if language else "")._replace(**values)
    if language is None or "open" not in values:
        return bonus
    alphabet = language.alphabet
    typed = alphabet.fold(alphabet.capitals(values["open"])).replace(" ", "").replace(",", "")
    if odd := next((each for each in typed if each not in alphabet.letters), None):
        message = f"{odd} is not a letter in {language.name}"
        remedy = f"list only letters, such as {language.bonus_letters}"
        problem_list.add(place, "not-in-language", message, remedy, odd)
    elif set(typed) >= set(alphabet.own_letters):
        message = "these letters would open every bonus puzzle whole"
        remedy = f"keep a few, such as {language.bonus_letters}"
        problem_list.add(place, "unplayable-rules", message, remedy)
    return bonus._replace(open="".join(dict.fromkeys(typed)))
