import pytest

from tests.support.command import ok
from tests.support.sets import FOUR, write_set


def test_letters_are_looked_up_once():
    said = ok("host", write_set(["Fruit: Banana"]), typed="a\nA\nz\n7\n")
    for answer in (
        "A: 3 times, in windows 15, 17, 19.",
        "A was already called.",
        "Z: none",
        "_ A _ A _ A",
    ):
        assert answer in said
    assert "Wrong" not in said


def test_a_wrong_guess_tells_nothing_more():
    write_set(["Fruit: Banana"])
    assert ok("host", typed="bananas\n") == ok("host", typed="xyz\n")
    assert "Wrong." in ok("host", typed="xyz\n")
    assert "BANANA" not in ok("host", typed="xyz\nnext\n")


def test_a_right_guess_goes_on_to_the_sheets_next_puzzle():
    write_set([*FOUR, "Word: Next", "Tree: Oak"])
    said = ok("host", "--sheet", 2, typed="next\ngive-up\n")
    assert all(
        x in said for x in ("Right! NEXT", "Puzzle 6: Tree", "The answer was OAK", "last puzzle")
    )


@pytest.mark.parametrize("typed", ["RSTLNE", "rstlne", "n, e t", "call net", "TDNE"])
def test_several_letters_at_once(typed):
    said = ok("host", write_set(["Animal: Kitten"]), typed=f"{typed}\n")
    assert "T: 2 times" in said
    assert "_ _ T T E N" in said


@pytest.mark.parametrize("guess", ["mitten", "MITTENS", "KNIGHT", "TENT", "NET", "knt"])
def test_a_wrong_guess_is_never_taken_for_letters(guess):
    write_set(["Animal: Kitten"])
    assert ok("host", typed=f"{guess}\n") == ok("host", typed="xyz\n")


def test_chosen_puzzles_a_spoken_answer_a_window_a_hint_and_an_undo():
    write_set([*FOUR, "{category: Tree, text: Maple, open: L, hint: Syrup}"])
    typed = "a\nundo\nwindow\nhint\nright\nsolve right\n"
    said = ok("host", "--puzzle", 5, "--puzzle", 2, typed=typed)
    expected = "Open from the start: 18.", "_ A _ L _", "Took back A.", "opens.", "Hint: Syrup"
    assert all(words in said for words in (*expected, "Right! MAPLE", "Puzzle 2: Place", "Wrong."))
    assert "CANYON" not in said


@pytest.mark.parametrize(
    ("answer", "guess"),
    [
        ("Call me later", "call me maybe"),
        ("Call home", "call Rome"),
        ("Pick me up", "pick it up"),
        ("Buy low and sell", "buy now"),
        ("Summer of 1969", "1968"),
    ],
)
def test_a_wrong_guess_that_looks_like_a_command_opens_nothing(answer, guess):
    write_set([f"Phrase: {answer}"], digits="called")
    assert ok("host", typed=f"{guess}\n") == ok("host", typed="xyz\n")


def test_an_accent_is_told_as_the_charts_tell_it():
    write_set(["{category: Frase, text: '¿Cómo estás?', open: A}"], language="es")
    said = ok("host", typed="o\n")
    assert all(windows in said for windows in ("3, 17(Á), 19", "5(Ó), 7"))
