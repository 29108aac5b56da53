"""Amounts are written as the language writes them, and in one piece."""

import pytest
from babel.numbers import format_decimal

import authoring
from authoring.languages.folders import language_codes
from authoring.sets.templates.lookup import language_named, rules_named
from tests.support.command import as_json, ok
from tests.support.pdf import pages_of
from tests.support.sets import write_set


def money(code, amount):
    return rules_named("classic", language_named(code)).money(amount)


@pytest.mark.parametrize("code", language_codes())
def test_digits_are_grouped_as_cldr_has_it(code):
    for amount in (0, 999, 25_000, 1_000_000_000):
        assert format_decimal(amount, locale=code.partition("-")[0]) in money(code, amount)
        assert " " not in money(code, amount)


@pytest.mark.parametrize(
    ("code", "written"),
    # Babel ignores CLDR's `minimumGroupingDigits`, which leaves four digits whole in some.
    [("en", "$2,500"), ("nb", "2\xa0500\xa0kr"), ("es", "2500\xa0€"), ("pl", "2500\xa0zł")],
)
def test_four_digits(code, written):
    assert money(code, 2500) == written


def test_an_amount_is_one_line_even_on_a_narrow_wedge():
    rules = f"{{wheel: {[999_000_000] * 47 + [100]}, currency: 100 gullmynt}}"
    (path,) = authoring.build(write_set(language="nb", rules=rules), parts=["wheel"])
    texts = [text.text for text in pages_of(path)[0].texts]
    pieces = {text for text in texts if "000" in text or "gull" in text}
    assert pieces == {"999 000 000 gullmynt", "100 gullmynt"}


def test_players_read_grouped_amounts_and_scripts_get_plain_numbers():
    write_set(rules="{minimum_win: 25000, rounds: 1}")
    said = ok(
        "play", "--player", "Ann", "--save", "game.yaml", typed="spin\nsolve dont look down\n"
    )
    assert "$25,000" in said
    assert as_json("replay", "game.yaml")["games"][0]["players"][0]["bank"] == 25000
