"""The paper follows the game."""

import re

import pytest

from authoring.languages.folders import language_codes, language_data
from tests.support.command import ok, run
from tests.support.pdf import pages_of, text_of
from tests.support.sets import FOUR, made_up, shown, write_set


def booklet(*flags, puzzles=FOUR, **settings):
    ok("build", write_set(puzzles, **settings), "--part", "booklet", "--duplex", "none", *flags)
    return text_of("out/booklet.pdf")


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (
            "{wheel: [100, 200, bankrupt]}",
            ["land on “Bankrupt”"],
            ["Free Spin", "oken", "Lose a Turn"],
        ),
        ("{wheel: [100, free-spin]}", ["gives you a token"], ["Bankrupt", "Lose a Turn"]),
        ("{tokens: 0}", ["no tokens"], ["hand in"]),
        ("{call_vowels: true}", ["call any letter"], ["buy", "cost $"]),
        ("{one_letter: true}", ["may not spin again"], ["Continue until"]),
        ("{wheel: [{amount: 500, label: Kiss}, 100]}", ["Kiss ($500)"], []),
        (
            "classroom",
            ["most points", "one letter a turn", "at least 10", "15 seconds"],
            ["money", "banker", "$", "buy", "Bankrupt", "Free Spin", "Two or three"],
        ),
        ("{schedule: [round, bonus 900]}", ["$900", "R S T L N E"], ["oss-up", "Speed-up"]),
        ("{schedule: [toss-up 70]}", ["$70", "knocks"], ["buy", "Bankrupt", "Everyone spins"]),
        ("{schedule: [speed-up 70]}", ["+$70", "costs nothing"], ["buy", "also takes", "oken"]),
        ("classic", ["Two or three"], ["oss-up", "Speed-up", "Bonus", "Digits"]),
    ],
)
def test_the_booklet_explains_just_what_the_game_has(rules, said, unsaid):
    text = booklet(rules=rules)
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []


def test_a_set_too_small_for_the_show_has_the_rounds_that_are_played():
    text = booklet(rules="tv")
    assert ("$3,000" in text, "Toss-up · $1,000" in text, "after round 4" in text) == (
        True,
        False,
        True,
    )


@pytest.mark.parametrize(("players", "words"), [(1, "play alone"), (4, "4 players"), (12, "12 pl")])
def test_the_rules_and_the_pad_follow_the_players(players, words):
    text = booklet("--players", players, "--part", "pads")
    assert (words in text, "Two or three" in text) == (True, False)
    pad = pages_of("out/pads.pdf")[1]
    names = [each for each in pad.texts if each.text == "Player"]
    uprights = [b for b, _ in pad.shapes if b.right - b.left < 1 and b.bottom - b.top > 20]
    assert len(uprights) == players * len(names)


def test_there_are_one_to_forty_players():
    assert [run("build", write_set(), "--players", n).status for n in (0, 41)] == [2, 2]


def test_the_pad_and_the_wheels_follow_the_schedule():
    ok("build", write_set(made_up(8), rules="tv"), "--part", "pads", "--part", "wheel")
    rows = (
        "1 · Toss-up 2 · Toss-up 3 · Round 4 · Round 5 · Round 6 · Toss-up 7 · Speed-up 8 · Bonus"
    )
    assert rows in pages_of("out/pads.pdf")[1].text
    names = [page.texts[0].text for page in pages_of("out/wheel.pdf")]
    assert names == [f"Wheel · Round {number}" for number in (3, 4, 5, 7)]


def test_a_game_in_points_has_no_money_or_tokens_in_its_kit():
    wheel = "[{amount: 5, label: Sing}, 6, 9]"
    ok("build", write_set(rules=f"{{extends: classroom, wheel: {wheel}}}"), "--part", "kit")
    text = text_of("out/kit.pdf")
    assert ("Sing" in text, "Money" in text, "Tokens" in text) == (True, False, False)


def test_a_toss_up_has_each_hidden_window_once_in_an_order_that_tells_nothing():
    def orders(first):
        puzzles = [first, "{category: A, text: Don't look down, open: O}", *made_up(6)]
        listed = booklet(puzzles=puzzles, rules="tv").split("in this order.")[1]
        found = re.findall(r"(\d+): ((?:\d+ )+)", listed)
        return {int(number): list(map(int, its.split())) for number, its in found}

    before, after = orders("A: Grand canyon"), orders("A: Black beauty")
    assert before == after
    for puzzle in shown():
        hidden = [w for c, its in puzzle["letters"].items() if c not in puzzle["open"] for w in its]
        assert after[puzzle["number"]] != sorted(after[puzzle["number"]]) == sorted(hidden)


def test_a_users_own_wording_is_not_passed_over():
    labels = "{rule_aim: Vi spiller., rule_lose: Du taper., table_say_so: Si fra.}"
    language = f"{{extends: nb, labels: {labels}}}"
    text = booklet("--players", 5, language=language, rules="{wheel: [100, 200]}")
    assert all(words in text for words in ("Vi spiller.", "Du taper.", "Si fra."))


def test_hidden_digits_and_open_letters_are_explained():
    text = booklet(puzzles=["{category: A, text: June 2026, open: N}"], digits="called")
    assert all(words in text for words in ("Digits are hidden", "count as called"))
    assert "means a digit" not in text


def test_the_rules_teach_in_order_with_an_example_that_adds_up():
    text = booklet(rules="{wheel: [100, 400, 900], vowel_price: 150}")
    places = [
        text.index(words)
        for words in ("is hidden", "Setting up", "Your turn", "An example", "The game ends")
    ]
    assert places == sorted(places)
    assert re.search(r"spins \$400 .* twice.* has \$800.* for \$150, and has \$650 left", text)


@pytest.mark.parametrize(
    ("part", "frame", "boards"),
    [("booklet", True, True), ("sheets", True, False), ("boards", False, True)],
)
def test_the_rules_explain_a_frame_or_boards_as_the_parts_require(part, frame, boards):
    text = booklet("--part", part)
    assert ("With a frame" in text, "black mark" in text) == (frame, frame)
    assert ("Without a frame" in text) == boards


@pytest.mark.parametrize("code", language_codes())
def test_the_rules_have_no_shell_command(code):
    assert "spinsheet" not in str(language_data(code, "labels")).lower()


@pytest.mark.parametrize(
    ("language", "puzzle", "explained", "with_example"),
    [
        ("en", "Before and after: Fruit fly swatter", True, True),
        ("nb", "Før & etter: Tid er penger", True, True),
        ("en", "Before & After: Tennis ball boy", True, False),
        ("en", "After: Fruit fly swatter", False, False),
    ],
)
def test_before_and_after_is_explained_where_a_set_has_it(
    language, puzzle, explained, with_example
):
    text = booklet(puzzles=[puzzle], language=language)
    assert bool(re.search("In the category|I kategorien", text)) == explained
    assert bool(re.search("For example|For eksempel", text)) == with_example
