"""Picks the plural form for a whole number, by rules in CLDR's own notation."""

import re

from authoring.languages.folders import ENGLISH, language_data

FORMS = ("zero", "one", "two", "few", "many", "other")
_RELATION = re.compile(r"n(?: % (\d+))? (!?=) (\d+)(?:\.\.(\d+))?")


def plural_form(code: str, number: int) -> str:
    """Return the form, such as "one" or "few". A language not built in counts like English."""
    rules = language_data(code, "plurals") or language_data(ENGLISH, "plurals")
    return next((form for form, rule in rules.items() if _holds(rule, abs(number))), "other")


def _holds(rule: str, number: int) -> bool:
    """Whether a rule such as `n % 10 = 1 and n % 100 != 11` is true of a number."""
    return any(
        all(
            (int(low) <= (number % int(modulus) if modulus else number) <= int(high or low))
            == (sign == "=")
            for modulus, sign, low, high in _RELATION.findall(alternative)
        )
        for alternative in rule.split(" or ")
    )
