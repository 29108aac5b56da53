"""How each language groups the digits of a large number, as CLDR has it."""

_NO_BREAK_SPACE = "\u00a0"
# Every other language uses a no-break space, which nobody can mistake for a decimal mark.
_SEPARATORS = {
    "en": ",",
    "fr": "\u202f",
    **dict.fromkeys(("ca", "da", "de", "el", "es", "hr", "it", "nl", "pt", "ro", "tr"), "."),
}
_LEAVE_FOUR_DIGITS_WHOLE = ("es", "hu", "it", "pl")


def digit_grouping(code: str) -> tuple[str, int]:
    """Return a language's separator between thousands, and the smallest number that gets one."""
    base = code.partition("-")[0]
    smallest = 10_000 if base in _LEAVE_FOUR_DIGITS_WHOLE else 1000
    return _SEPARATORS.get(base, _NO_BREAK_SPACE), smallest
