import pytest

from tests.support.card import Card
from tests.support.command import as_json, ok
from tests.support.pdf import pages_of, text_of
from tests.support.sets import FOUR, OTHER_FRAME, made_up, shown, write_set

PAPERS = {"a4": (297, 210), "letter": (279.4, 215.9), "legal": (355.6, 215.9)}
PAPERS |= {"a3": (420, 297), "tabloid": (431.8, 279.4)}
TALL_AND_WIDE = ["A: Ångst, Ģö", "B: WWW Ǻ Q Ç", "C: Jó (Ą) ệ", "D: Ő@ mŴ_"]


def near(one, other, within=0.2):
    return max(abs(a - b) for a, b in zip(one, other, strict=True)) <= within


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("board", ["classic", "tv", OTHER_FRAME], ids=["classic", "tv", "other"])
def test_everything_lands_where_the_template_says(board, paper):
    write_set(TALL_AND_WIDE, board=board)
    ok("build", "--part", "sheets", "--paper", paper)
    sides = pages_of("out/sheets.pdf")
    assert [side.box[2:] for side in sides] == [pytest.approx(PAPERS[paper], abs=0.01)] * 2
    card = Card(board, sides[0].box)
    for position, puzzle in enumerate(shown()):
        side, turned = sides[position // 2], position % 2
        assert any(near(box, card.place(card.label, turned)) for box, _ in side.shapes)
        assert card.read(side, turned)[0][:2] == [str(puzzle["number"]), puzzle["category"]]
        for number, character in enumerate("".join(puzzle["rows"]), 1):
            window, mark = (card.place(x[number - 1], turned) for x in (card.windows, card.marks))
            (letter,) = (text for text in side.texts if window.meets(text.ink))
            assert window.grown(-1.5).holds(letter.ink), letter
            assert letter.angle == 180 * turned
            assert character in (" ", letter.text)
            inside = mark.grown(-0.7)
            drawn = [(box, grey) for box, grey in side.shapes if inside.meets(box)]
            if character == " ":
                assert drawn == []
            elif number in puzzle["given"]:
                assert len(drawn) > 5
                assert near(drawn[-1][0], mark, within=0.7)
                assert {grey for _, grey in drawn} == {None}
            else:
                assert [(near(box, mark), grey) for box, grey in drawn] == [(True, 0)]


def test_no_decoys():
    ok("build", write_set(), "--part", "sheets", "--no-decoys")
    letters = [text.text for text in pages_of("out/sheets.pdf")[0].texts if text.size > 20]
    assert "".join(letters) == "DON'TLOOKDOWNGRANDCANYON"


def test_an_empty_position_says_so():
    ok("build", write_set(FOUR[:1]), "--part", "sheets")
    assert [side.text.count("No puzzle here") for side in pages_of("out/sheets.pdf")] == [1, 2]


def test_the_ruler_is_100_mm_and_cut_marks_line_up_with_the_card():
    ok("build", write_set(), "--part", "sheets")
    side = pages_of("out/sheets.pdf")[0]
    card, lines = Card("classic", side.box).box, [box for box, _ in side.shapes]
    assert any(abs(box.right - box.left - 100) < 0.3 and box.top > card.bottom for box in lines)
    for axis, edge in enumerate(card):
        assert sum(abs(box.centre[axis % 2] - edge) < 0.05 for box in lines) == 2


def test_back_offset_moves_only_the_back():
    ok("build", write_set(), "--part", "sheets", "-o", "plain")
    ok("build", "--part", "sheets", "--back-offset", "1.5,-0.5")
    shifts = [(0, 0), (1.5, -0.5)]
    for plain, moved, shift in zip(
        *map(pages_of, ("plain/sheets.pdf", "out/sheets.pdf")), shifts, strict=True
    ):
        assert near(plain.texts[-1].ink.moved(*shift), moved.texts[-1].ink, within=0.02)


def test_a_reprint_is_the_same_sheet_and_the_booklet_lists_its_code():
    ok("build", write_set(made_up(28)), "-o", "all")
    files = as_json("build", "--sheet", 7, "--sheet", 3)["files"]
    assert files == [{"part": "sheets", "path": "out/sheets-3+7.pdf", "pages": 4}]
    whole, again = pages_of("all/sheets.pdf"), pages_of("out/sheets-3+7.pdf")
    assert [side.texts for side in again] == [whole[n].texts for n in (4, 5, 12, 13)]
    code = Card("classic", again[0].box).read(again[0], False)[0][-1].split()[-1]
    assert f"3 {code}" in text_of("all/booklet.pdf")
