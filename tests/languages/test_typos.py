import pytest

from tests.support.sets import FOUR, only_problem, problems, write_set


@pytest.mark.parametrize(
    ("language", "typo", "meant"),
    [
        ("en", "Recieve", "RECEIVE"),
        ("en", "Seperate", "SEPARATE"),
        ("en", "Puntcuation", "PUNCTUATION"),
        ("en", "Teh", "THE"),
        ("nb", "Kjærlihet", "KJÆRLIGHET"),
    ],
)
def test_a_typo_comes_with_the_likely_word(language, typo, meant):
    write_set([f"Word: {typo}"], language=language, ignore="[short-sheet]")
    assert problems(status=0) == []
    problem = only_problem("--spell", status=0)
    assert problem["code"] == "spelling"
    assert problem["message"].endswith(meant)


def test_known_words_silence_it():
    write_set([*FOUR[:3], "Word: Recieve"], known_words="[recieve]")
    assert problems("--spell", status=0) == []


def test_names_and_words_with_no_likely_neighbour_pass():
    write_set(
        ["A: Xyzzyqux", "B: Ada Lovelace's", "C: Congratu- / lations", "D: Rockin' Reykjavík"]
    )
    assert problems("--spell", status=0) == []
