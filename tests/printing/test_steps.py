"""From the PDFs to the table: the steps, the paper, the margins, and what may be previewed."""

import re

import pytest

import authoring
from authoring.actions.build import job_for, make_pdfs
from authoring.printing.catalogue import WAYS_TO_PLAY
from authoring.printing.options import PrintOptions
from tests.support.command import as_json, ok
from tests.support.pdf import pages_of, text_of
from tests.support.sets import FOUR, write, write_set


def said(*flags):
    return " ".join(ok("build", write_set(), *flags).split())


def drawn(**options):
    """Each file's plan, and its pages as read back."""
    job = job_for(authoring.load("puzzles.yaml"), PrintOptions(**options))
    return [(pdf.plan, pages_of(write(pdf.name, pdf.data))) for pdf in make_pdfs(job)]


def test_when_the_user_turns_the_paper_the_backs_are_printed_before_anything_is_cut_or_folded():
    text = said("--part", "sheets", "--part", "booklet", "--duplex", "manual")
    order = [
        *("duplex-test-backs", "sheets-fronts", "sheets-backs", "Cut at"),
        *("booklet-fronts", "booklet-backs", "Fold the"),
    ]
    assert sorted(order, key=text.index) == order


def test_one_sided_sheets_say_what_to_do_with_their_two_cards():
    assert "two cards" in said("--part", "sheets", "--part", "booklet", "--duplex", "none")
    assert re.findall(r"card \d of 2|front|back", text_of("out/sheets.pdf")) == [
        "card 1 of 2",
        "card 2 of 2",
    ]
    assert "take the next card" in text_of("out/booklet.pdf")


def test_the_screen_and_the_kit_name_the_same_pages_for_card():
    text = said("--part", "kit")
    assert ("pages 2-6" in text, "on 5 sheets of card and 8 sheets of paper" in text) == (
        True,
        True,
    )
    steps, *pages = (page.text_in(page.box) for page in pages_of("out/kit.pdf"))
    assert all(words in steps for words in ("pages 2–6", "33 flaps", "about 90 minutes"))
    assert "Frame" in pages[0]
    assert pages[4].startswith("Wheel")
    assert all(page.startswith(("Called letters", "Score pad", "Money")) for page in pages[5:])


def test_money_can_be_left_out_of_the_kit():
    write_set()
    ((plan, pages),) = drawn(parts=["kit"], money=False)
    assert (plan.card, plan.paper) == (5, 3)
    assert "money" not in " ".join(page.text_in(page.box) for page in pages).lower()


@pytest.mark.parametrize("way", ["frameless", "whole"])
def test_a_whole_game_has_its_rules_a_wheel_and_a_score_pad(way):
    text = " ".join(map(text_of, authoring.build(write_set(), parts=WAYS_TO_PLAY[way])))
    assert all(words in text for words in ("How to play", "$750", "Score pad", "Letter charts"))


def test_a_page_that_may_be_previewed_has_no_answer_hint_or_chart():
    write_set(["{category: Animal, text: Quokka, hint: It smiles}", *FOUR])
    safe = {}
    for plan, pages in drawn(parts=["sheets", "booklet", "boards", "host-cards"], duplex="none"):
        safe[plan.name] = [page for n, page in enumerate(pages) if not plan.shows_answers(n)]
    assert (safe["sheets.pdf"], safe["host-cards.pdf"], len(safe["boards.pdf"])) == ([], [], 5)
    text = " ".join(page.text for page in safe["booklet.pdf"])
    assert "How to play" in text
    assert not re.search("QUOKKA|It smiles|how often", text)


@pytest.mark.parametrize(
    ("paper", "theme", "duplex"),
    [("a4", "bright", "auto"), ("letter", "party", "manual"), ("a4", "large-print", "none")],
)
def test_nothing_is_within_13_mm_of_the_edge_but_what_the_frame_puts_there(paper, theme, duplex):
    write_set(paper=paper, theme=theme)
    for file in as_json("build", "--part", "all", "--part", "report", "--duplex", duplex)["files"]:
        for number, page in enumerate(pages_of(file["path"]), 1):
            ink = page.picture(4).point(lambda grey: grey < 250).getbbox()
            if not ink:
                continue
            left, top, right, bottom = (dots / 4 for dots in ink)
            across, down = min(left, page.box.right - right), min(top, page.box.bottom - bottom)
            has_card = file["part"] == "sheets" or re.search("at actual size$|mm at act", page.text)
            if not has_card:
                assert min(across, down) >= 12.75, (file, number)
            elif paper == "a4":
                assert across >= 12.75, (file, number)


def test_on_letter_only_the_marks_for_the_cards_short_edges_are_within_13_mm_of_them():
    ok("build", write_set(), "--part", "sheets", "--paper", "letter")
    side = pages_of("out/sheets.pdf")[0]
    boxes = [box for box, _ in side.shapes] + [text.ink for text in side.texts]
    near = [box for box in boxes if box.left < 13 or box.right > side.box.right - 13]
    assert sorted(round(box.centre[0], 1) for box in near) == [9.7, 9.7, 269.7, 269.7]
