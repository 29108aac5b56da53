import re

import pytest

from tests.support.command import ok
from tests.support.pdf import pages_of, text_of
from tests.support.sets import made_up, shown, write_set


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
    assert all(x in figures.text for x in ("shows every answer", "Letter frequencies", "Thing 1"))
    assert all(x in boards.text for x in ("T E A P O T", "Difficulty", "typo for RECEIVE"))


def test_a_board_breaks_its_lines_to_use_the_page():
    ok("build", write_set(["Place: Grand Canyon"], board="tv"), "--part", "boards")
    (page,) = pages_of("out/boards.pdf")
    boxes = [box for box, grey in page.shapes if grey == 255]
    assert (len(boxes), min(box.right - box.left for box in boxes) > 40) == (11, True)


def test_the_charts_say_which_windows_have_an_accent():
    write_set(
        ["Frase: ¿Cómo estás?"], language="{extends: es, labels: {look_up_accent: '5({letter})!'}}"
    )
    ok("build", "--part", "charts", "--part", "host-cards")
    accented, plain = shown()[0]["letters"]["O"]
    for part in ("charts", "host-cards"):
        assert f"2× {accented}(Ó) {plain} " in text_of(f"out/{part}.pdf")
    assert "5(Á)!" in text_of("out/charts.pdf")


@pytest.mark.parametrize("theme", ["bright", "large-print"])
def test_worksheets_have_four_or_more_to_a_page_and_the_key_apart(theme):
    hinted = "{category: Animal, text: Hedgehog, hint: It rolls into a ball, note: Secret}"
    write_set([hinted, "Place: Birke- / beiner- / rennet", *made_up(10)], theme=theme)
    ok("build", "--part", "worksheets")
    sheets, (key,) = pages_of("out/worksheets.pdf"), pages_of("out/worksheets-key.pdf")
    assert all(len(re.findall("Animal|Place|Riddle", page.text)) >= 4 for page in sheets[:-1])
    assert "1 Animal It rolls into a ball 2 Place" in sheets[0].text
    assert not any(re.search("[A-Z]{2}|Secret", page.text) for page in sheets)
    assert key.text.startswith("Answer key 1: HEDGEHOG 2: BIRKEBEINERRENNET 3:")


def test_the_host_has_the_hints_on_paper_and_the_players_do_not():
    hinted = "{category: Animal, text: Hedgehog, hint: It rolls into a ball, note: Secret}"
    ok("build", write_set([*made_up(2), hinted]), "--part", "all")
    for part in ("booklet", "charts"):
        assert "Hints 3: It rolls into a ball" in text_of(f"out/{part}.pdf")
    assert "Hint: It rolls into a ball" in text_of("out/host-cards.pdf")
    for part in ("sheets", "boards", "solutions"):
        assert "It rolls" not in text_of(f"out/{part}.pdf")


def test_case_typed_reaches_the_paper():
    write_set(["Place: Birke- / beiner- / rennet"], case="typed")
    ok("build", "--part", "all", "--no-decoys")
    for part in ("solutions", "booklet", "worksheets-key"):
        assert "Birkebeinerrennet" in text_of(f"out/{part}.pdf")
    for part in ("sheets", "host-cards"):
        assert "Birke-beiner-rennet" in re.sub(r"[\d ]", "", pages_of(f"out/{part}.pdf")[0].text)


def test_the_report_is_grouped_by_sheet():
    ok("build", write_set(made_up(6)), "--part", "report")
    text = pages_of("out/report.pdf")[1].text
    order = re.findall(r"(Sheet \d) · \w{6} · Difficulty \d+|(\d) · Riddle", text)
    assert ["".join(each) for each in order] == ["Sheet 1", *"1234", "Sheet 2", *"56"]


def test_the_reports_warnings_are_in_the_sets_language():
    write_set(["Kaffe: Kaffe", "Ting: Kaffe", "Sted: Xyq zwc"], language="nb")
    ok("build", "--part", "report")
    text = text_of("out/report.pdf")
    assert all(words in text for words in ("kategorien", "samme som", "det siste arket"))
    assert re.findall(r"\b(?:the|this|puzzle|sheet|is)\b", text) == []
