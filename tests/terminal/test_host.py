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
    assert all(x in said for x in ("Right! NEXT", "Puzzle 6: Tree", "It was OAK", "last puzzle"))
