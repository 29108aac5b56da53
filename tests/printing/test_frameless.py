from tests.support.command import ok
from tests.support.pdf import pages_of
from tests.support.sets import shown, write_set


def test_a_board_has_a_numbered_box_for_each_letter_and_no_answer():
    ok("build", write_set(), "--part", "boards")
    for page, puzzle in zip(pages_of("out/boards.pdf"), shown(), strict=True):
        middle = [text.text for text in page.texts if 43 < text.ink.top < 178]
        windows = sorted(window for its in puzzle["letters"].values() for window in its)
        assert [int(text) for text in middle if text.isdigit()] == windows
        assert [text for text in middle if not text.isdigit()] == ["'"] * len(puzzle["given"])
        assert page.text.startswith(f"{puzzle['category']} Puzzle {puzzle['number']}")


def test_a_host_card_has_the_solved_board_and_each_letters_windows():
    ok("build", write_set(["Fruit: Banana"]), "--part", "host-cards")
    (page,) = pages_of("out/host-cards.pdf")
    assert page.text.endswith("14 B 15 A 16 N 17 A 18 N 19 A A 3× 15 17 19 B 1× 14 N 2× 16 18")


def test_the_report_warns_that_it_spoils_and_shows_ratings_and_warnings():
    ok("build", write_set(["Word: Recieve", "Thing: Teapot"]), "--part", "report")
    figures, boards = pages_of("out/report.pdf")
    assert all(x in figures.text for x in ("spoils everything", "Letter frequencies", "Thing 1"))
    assert all(x in boards.text for x in ("T E A P O T", "Difficulty", "typo for RECEIVE"))
