"""Which plural form a whole number takes, by rules in CLDR's own notation."""

import re

from authoring.languages.folders import ENGLISH, language_data

FORMS = ("zero", "one", "two", "few", "many", "other")
_RELATION = re.compile(r"n(?: % (\d+))? (!?=) (\d+)(?:\.\.(\d+))?")


def plural_form(code: str, number: int) -> str:
    """A language that is not built in counts as English does."""
    rules = language_data(code, "plurals") or language_data(ENGLISH, "plurals")
    return next((form for form, rule in rules.items() if _holds(rule, abs(number))), "other")


def _holds(rule: str, number: int) -> bool:
    return any(
        all(
            (int(low) <= (number % int(modulus) if modulus else number) <= int(high or low))
            == (sign == "=")
            for modulus, sign, low, high in _RELATION.findall(alternative)
        )
        for alternative in rule.split(" or ")
    )
