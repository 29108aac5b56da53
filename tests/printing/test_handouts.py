"""Worksheets and codebreakers, read back as a pupil sees them."""

import re

import pytest

import authoring
from tests.support.command import ok
from tests.support.pdf import pages_of, text_of
from tests.support.sets import made_up, write_set
from tests.support.tidy import assert_tidy

WORDS = [
    "VOLCANO",
    "GLACIER",
    "RIVER",
    "MOUNTAIN",
    "DESERT",
    "ISLAND",
    "WATERFALL",
    "EARTHQUAKE",
    "PENINSULA",
    "VALLEY",
    "OCEAN",
    "LAKE",
    "FOREST",
    "CANYON",
    "ARCHIPELAGO",
    "CAVE",
]
HINTED = [f"{{category: Phrase, text: {word}, hint: Hint for this one}}" for word in WORDS]
PLAIN = [f"Phrase: {word}" for word in WORDS]


def boxes_of(page):
    """For each puzzle, the number and the letter in each of its boxes; either may be empty."""
    drawn = page.texts
    puzzles = []
    for box, grey in page.shapes:
        width, height = box.right - box.left, box.bottom - box.top
        if grey is None or not 4 < height < 16 or width > 14 or box.top < 30:
            continue
        inside = [text.text for text in drawn if box.holds(text.ink)]
        if width > height and inside == [str(len(puzzles) + 1)] and width < 8 and grey < 230:
            puzzles.append([])
        elif puzzles:
            number = next((text for text in inside if text.isdigit()), "")
            puzzles[-1].append((number, next((text for text in inside if text.isalpha()), "")))
    return puzzles


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_sixteen_words_with_hints_and_a_word_bank_fit_one_page(paper):
    authoring.build(write_set(HINTED), parts=["worksheets"], word_bank=True, paper=paper)
    (page,) = assert_tidy("out/worksheets.pdf")
    bank = re.findall("[A-Z]{4,}", page.text)
    assert sorted(bank) == sorted(WORDS)
    assert all(listed != word for listed, word in zip(bank, WORDS, strict=True))
    assert boxes_of(page) == [[("", "")] * len(word) for word in WORDS]
    assert "Phrase" not in page.text


def test_a_word_bank_lists_only_its_own_pages_answers():
    ok("build", write_set([*HINTED, "Thing: Teapot"]), "--part", "worksheets", "--word-bank")
    first, second = pages_of("out/worksheets.pdf")
    assert ("TEAPOT" in first.text, re.findall("[A-Z]{4,}", second.text)) == (False, ["TEAPOT"])


def test_a_word_without_a_hint_has_half_its_letters_but_never_all():
    ok("build", write_set(PLAIN), "--part", "worksheets")
    (page,) = assert_tidy("out/worksheets.pdf")
    for word, boxes in zip(WORDS, boxes_of(page), strict=True):
        pattern = "".join(letter or "." for _, letter in boxes)
        assert [other for other in WORDS if re.fullmatch(pattern, other)] == [word]
        assert pattern[0] == word[0]
        assert 1 <= pattern.count(".") <= len(word) / 2


def test_a_word_that_the_board_splits_is_whole_on_a_worksheet():
    write_set(["Place: Birke- / beiner- / rennet"], language="nb")
    ok("build", "--part", "worksheets")
    (page,) = pages_of("out/worksheets.pdf")
    assert ("-" in page.text, len(boxes_of(page)[0])) == (False, len("Birkebeinerrennet"))


def test_a_codebreaker_has_one_number_for_one_letter_and_each_word_leads_on():
    ok("build", write_set(PLAIN), "--part", "codebreakers")
    (page,) = assert_tidy("out/codebreakers.pdf")
    puzzles, key = boxes_of(page), text_of("out/codebreakers-key.pdf")
    code = dict(re.findall(r"(\d+)=(\w)", key))
    assert len(set(code.values())) == len(code)
    assert list(code.values()) != sorted(code.values())
    assert ["".join(code[number] for number, _ in boxes) for boxes in puzzles] == WORDS
    assert all(f"{number}: {word}" in key for number, word in enumerate(WORDS, 1))
    known = {letter for boxes in puzzles for _, letter in boxes if letter}
    assert 3 <= len(known) <= 5
    assert not any(set(word) <= known for word in WORDS)
    waiting = list(WORDS)
    while ready := [w for w in waiting if sum(letter in known for letter in w) > len(w) / 2]:
        known |= set("".join(ready))
        waiting = [word for word in waiting if word not in ready]
    assert waiting == []


def test_all_has_the_new_parts_and_their_keys_for_a_range_of_sheets():
    built = authoring.build(write_set(made_up(12)), parts=["all"], sheets=[2, 3])
    stems = ("quick", "lookup", "worksheets", "worksheets-key", "codebreakers", "codebreakers-key")
    assert {f"{stem}-2+3.pdf" for stem in stems} <= {path.name for path in built}
    assert re.findall(r"(\d+): [A-Z]{3}", text_of("out/codebreakers-key-2+3.pdf")) == [
        str(number) for number in range(5, 13)
    ]
