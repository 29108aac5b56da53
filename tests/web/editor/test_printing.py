"""The Print screen: by messages, and in a browser."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.carrier import Bench
from tests.support.pdf import text_of
from tests.support.sets import made_up, read, write, write_set
from tests.web.editor.author import Author


def at_print(total=12, **settings):
    write_set(made_up(total), **settings)
    author = Author(Bench(Path("puzzles.yaml")))
    author.do("navigate", screen="print")
    return author


def choose(author, *parts, **fields):
    author.do(
        "preview_print", parts=list(parts), choices=author["print_form"]["defaults"], **fields
    )
    return [file["name"] for file in author["preview"]["files"]] if author["preview"] else []


def made():
    return sorted(path.name for path in Path("out").glob("*.pdf"))


@pytest.mark.parametrize(
    ("rules", "puzzles", "name", "words"),
    [
        ("classic", {"kind": "game", "game": 2}, "quick-2.pdf", "Puzzles 5–8"),
        ("tv", {"kind": "game", "game": 1}, "quick-1+2.pdf", "Puzzles 1–8"),
        ("classic", {"kind": "game", "game": 99}, "quick-3.pdf", "Puzzles 9–12"),
        ("classic", {"kind": "range", "first": 10, "last": 6}, "quick-2+3.pdf", "Puzzles 5–12"),
        ("classic", {"kind": "range", "first": 1, "last": 12}, "quick.pdf", "Puzzles 1–12"),
    ],
)
def test_the_chosen_puzzles_are_whole_sheets(rules, puzzles, name, words):
    author = at_print(rules=rules)
    assert (choose(author, "quick", puzzles=puzzles), author["preview"]["puzzles"]) == (
        [name],
        words,
    )


def test_the_next_game_is_the_first_that_is_not_printed():
    author = at_print()
    choose(author, "quick", puzzles={"kind": "game"})
    author.do("make_pdfs")
    assert (made(), author["print_form"]["puzzles"]["next_game"]) == (["quick-1.pdf"], 2)
    author.do("navigate", screen="write")
    assert (author["printed_count"], author["skipped_sheets"]) == (4, [])
    author.do("navigate", screen="print")
    choose(author, "quick", puzzles={"kind": "game", "game": 3})
    author.do("make_pdfs")
    author.do("navigate", screen="write")
    assert (author["printed_count"], author["skipped_sheets"]) == (12, [2])


def test_a_board_stops_growing_once_cards_are_printed_for_it():
    author = Author(Bench())
    author.do("start_set", ready=None)
    author.bench.wait(1)
    author.do(
        "write_row",
        row="new",
        index=0,
        fields={"category": "A", "text": "Oak", "hint": ""},
        seen=[],
        is_new=True,
    )
    author.bench.wait(1)
    author.print("quick")
    assert author["file"]["board_grows"]
    author.print("sheets")
    assert not author["file"]["board_grows"]


def test_what_changed_is_one_card_and_one_page_and_stays_chosen_once_printed():
    author = at_print()
    author.print("sheets", "booklet")
    author.type(5, text="Something else")
    author.do("navigate", screen="print")
    assert author["print_form"]["puzzles"]["changed"] == "Puzzles 5–8"
    whole, changed = ("sheets", "booklet", "kit"), {"kind": "changed"}
    assert choose(author, *whole, puzzles=changed) == ["sheets-2.pdf", "lookup-2.pdf"]
    assert author["preview"]["paper_needed"] == ["1 sheet of card", "1 sheet of paper"]
    author.do("make_pdfs")
    assert author["print_form"]["puzzles"]["changed"] is None
    assert choose(author, *whole, puzzles=changed) == ["sheets-2.pdf", "lookup-2.pdf"]


def test_pdfs_that_are_asked_for_before_the_preview_is_ready_are_made_once():
    author = at_print()
    choose(author, "pads")
    author.bench.hold_jobs = True
    choose(author, "boards")
    for _ in range(2):
        author.do("make_pdfs")
    assert author["preview"]["is_making"]
    for _ in ("layout", "PDFs"):
        author.bench.run_jobs()
    assert (made(), author["preview"]["has_pdfs"]) == (["boards.pdf"], True)
    author.do("make_pdfs")
    assert author["job"] is None


def test_the_pdfs_stay_when_the_set_is_checked_again_but_not_when_it_changes():
    author = at_print()
    choose(author, "boards")
    author.do("make_pdfs")
    for addition, has_pdfs in (("# A comment\n", True), ("  - Tree: Oak\n", False)):
        revision = author["file"]["revision"]
        write("puzzles.yaml", read("puzzles.yaml") + addition)
        author.bench.wait(3)
        assert author["file"]["revision"] != revision
        choose(author, "boards")
        assert author["preview"]["has_pdfs"] == has_pdfs


def test_pdfs_that_were_cancelled_are_not_made_by_the_next_choice():
    author = at_print()
    choose(author, "pads")
    author.bench.hold_jobs = True
    author.do("make_pdfs")
    author.window.cancel(author["job"]["id"])
    author.bench.run_jobs()
    author.bench.hold_jobs = False
    choose(author, "boards")
    assert (made(), author["preview"]["is_making"]) == ([], False)


def test_with_hidden_answers_the_rules_are_previewed_without_the_solutions_beside_them():
    author = at_print(4)
    choose(author, "booklet")
    sides = range(author["preview"]["files"][0]["page_count"])

    def previewed():
        return " ".join(author.do("draw_page", file=0, page=side)["svg"] or "" for side in sides)

    answers = [text.upper() for text in re.findall("Riddle: (.*)", read("puzzles.yaml"))]
    assert all(answer in previewed() for answer in answers)
    author.do("hide_answers", hidden=True)
    seen = previewed()
    assert ("How to play" in seen, "how often" in seen) == (True, False)
    assert not any(answer in seen for answer in answers)


@pytest.mark.parametrize(("flip", "half"), [("short", 0), ("long", 1)])
def test_the_page_is_told_which_half_of_a_booklets_side_is_left_out(flip, half):
    author = at_print(4)
    choices = author["print_form"]["defaults"] | {"flip": flip}
    author.do("preview_print", parts=["booklet"], choices=choices)

    def halves():
        return [
            author.do("draw_page", file=index, page=side)["covered_half"]
            for index, file in enumerate(author["preview"]["files"])
            for side in range(file["page_count"])
        ]

    assert set(halves()) == {None}
    author.do("hide_answers", hidden=True)
    assert set(halves()) == {None, half}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def printing(site, **options):
    puzzles = "".join(f"  - {puzzle}\n" for puzzle in made_up(12))
    site.write("puzzles.yaml", f"title: Anna & Ben\npuzzles:\n{puzzles}")
    site.start()
    page = site.open("editor", **options)
    press(page, "Print")
    return page


def test_on_a_phone_print_starts_from_one_game_tonight(site):
    page = printing(site, width=390)
    expect(page.get_by_label("Play tonight")).to_be_checked()
    expect(page.get_by_role("group", name="quick-1.pdf").get_by_role("img")).to_have_count(3)
    expect(page.get_by_label("Make the whole game")).to_be_hidden()
    assert not re.search(r"(?i)\bsheets?\b(?! of)", page.locator("print-choices").inner_text())
    press(page, "Next game")
    page.get_by_role("button", name="Make the PDFs").dblclick()
    name, data = site.download(page, lambda: press(page, "Download quick-2.pdf"))
    assert (name, "Anna & Ben" in text_of(write("got.pdf", data))) == ("anna-ben-quick-2.pdf", True)
    assert page.locator("main").evaluate("main => main.scrollWidth <= innerWidth")


def test_the_frame_money_and_homework_are_there_on_request(site):
    page = printing(site)
    page.get_by_text("Play with a frame").click()
    expect(page.get_by_text("About 90 minutes with a craft knife")).to_be_visible()
    page.get_by_label("Make the whole game").check()
    expect(page.get_by_role("group", name="kit.pdf")).to_contain_text("8 pages")
    page.get_by_label("Include play money").check()
    expect(page.get_by_role("group", name="kit.pdf")).to_contain_text("13 pages")
    page.get_by_label("Players").fill("99")
    page.get_by_label("Players").press("Enter")
    expect(page.get_by_label("Players")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Players").press("Escape")
    assert_accessible(page)
    page.get_by_label("Hand out worksheets").check()
    page.get_by_label("Codebreakers: each").check()
    page.get_by_label("Some of them").check()
    page.get_by_label("From puzzle").fill("9")
    press(page, "Make the PDFs")
    expect(page.get_by_text("Keep the answer key for yourself")).to_be_visible()
    _, key = site.download(page, lambda: press(page, "Download codebreakers-key-3.pdf"))
    assert made_up(12)[-1].removeprefix("Riddle: ").upper() in text_of(write("key.pdf", key))
