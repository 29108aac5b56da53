import re

import pytest
from PIL import ImageChops, ImageStat

from tests.support.book import chart_entries
from tests.support.card import Card
from tests.support.command import ok
from tests.support.pdf import Box, pages_of, text_of
from tests.support.sets import OTHER_FRAME, THEMES, shown, write_set

DOTS = 8
SHIFTS = [(x, y) for x in (-1.5, 0, 1.5) for y in (-1.5, 0, 1.5)]


def frame_openings(frame):
    """From the frame's page alone: the label, each slit, and each flap by the number on it."""
    notch, label, *slits = (box for box, grey in frame.shapes if grey == 255)
    assert notch.top < label.top
    # A shape's box includes its outline, and the knife runs down the middle of that.
    label, slits = label.grown(-0.35), [slit.grown(-0.35) for slit in slits]
    lines = [box for box, grey in frame.shapes if grey is None and box.right - box.left < 0.8]
    flaps = {}
    for slit in slits:
        side = next(
            line
            for line in lines
            if abs(line.centre[0] - slit.left) < 0.05 and abs(line.bottom - slit.top) < 0.4
        )
        flap = Box(slit.left, side.top, slit.right, slit.top)
        (number,) = (text.text for text in frame.texts if flap.holds(text.ink))
        flaps[int(number)] = flap
    return label, slits, flaps


def ink(picture, box):
    return sum(picture.crop([round(x * DOTS) for x in box]).histogram()[:128])


@pytest.mark.parametrize(
    ("theme", "board"),
    list(zip(THEMES, ["classic", "tv", OTHER_FRAME] * 2, strict=True)),
    ids=THEMES,
)
def test_the_frame_over_each_position_shows_what_the_charts_promise(theme, board):
    write_set(
        ["A: Jumpy wax", "B: Quiz, bold", "C: Fog trek", "D: Vans chew"], board=board, theme=theme
    )
    ok("build", "--part", "kit", "--part", "sheets", "--part", "charts")
    label, slits, flaps = frame_openings(pages_of("out/kit.pdf")[1])
    sides, charts = pages_of("out/sheets.pdf"), chart_entries(pages_of("out/charts.pdf"))
    card = Card(board, sides[0].box)
    assert list(flaps) == list(range(1, len(card.windows) + 1))
    for position, puzzle in enumerate(shown()):
        side, turned, given = sides[position // 2], position % 2, puzzle["given"]
        picture = side.picture(DOTS).rotate(180 * turned)
        texts = [(text.text, card.place(text.ink, turned)) for text in side.texts]
        promised = {
            w: c for (c, n), windows in charts.items() if n == position + 1 for w in windows
        }
        for shift in SHIFTS:
            moved = [(text, box.moved(*shift), box) for text, box in texts]
            assert [text for text, box, _ in moved if any(map(box.meets, slits))] == []
            in_label = [text for text, box, _ in moved if label.meets(box)]
            assert in_label[:2] == [str(position + 1), "ABCD"[position]]
            assert len(in_label) == 3
            for number, flap in flaps.items():
                slit = slits[number - 1].moved(-shift[0], -shift[1])
                black = ink(picture, slit) / (slit.right - slit.left) / (slit.bottom - slit.top)
                assert black / DOTS**2 > 0.25 if number in (*promised, *given) else black == 0
                if number in promised:
                    seen = [(text, box) for text, there, box in moved if flap.meets(there)]
                    assert [text for text, _ in seen] == [promised[number]]
                    assert flap.holds(seen[0][1].moved(*shift))
                    assert ink(picture, seen[0][1]) > 100


@pytest.mark.parametrize("theme", [*THEMES, "{colours: {heading: '#ff0'}, outlines: true}"])
def test_the_flaps_and_the_shield_are_dark_and_have_no_white_gaps(theme):
    ok("build", write_set(theme=theme), "--part", "kit")
    _, frame, backing, shield = pages_of("out/kit.pdf")[:4]
    card = Card("classic", frame.box)
    inside = card.box.grown(-10)
    for page, boxes, lightest, mean in (
        (frame, card.windows, 225, 140),
        (shield, [inside], 230, 190),
        (backing, [inside], 110, 105),
    ):
        picture = page.picture(DOTS)
        for box in boxes:
            part = picture.crop([round(x * DOTS) for x in box.grown(-0.3)])
            assert part.getextrema()[1] <= lightest
            assert ImageStat.Stat(part).mean[0] <= mean
            assert page is backing or ImageChops.difference(part, part.rotate(180)).getbbox()


def test_wheels_tokens_and_money_come_from_the_rules():
    rules = "{wheels: [[15, 70, bankrupt], [800, free-spin]], vowel_price: 35, tokens: 3}"
    ok("build", write_set(rules=rules), "--part", "kit")
    pages = [page.text for page in pages_of("out/kit.pdf") if len(page.shapes) < 1000]
    wheels = [re.sub("Lay the wheel .* again. ", "", p) for p in pages if p.startswith("Wheel")]
    assert wheels == [
        "Wheel · Round 1 $15 $70 Bankrupt Spin and solve",
        "Wheel · From round 2 $800 Free Spin Spin and solve",
    ]
    assert next(page for page in pages if "Tokens" in page).count("Free") == 3
    notes = [
        int(re.findall(r"\d+", page.replace(",", ""))[0])
        for page in pages
        if page.startswith("Money")
    ]
    assert (notes[0], notes[-1] >= 800) == (5, True)


def test_the_calibration_names_each_measurement_and_each_cell():
    ok("build", write_set(board=OTHER_FRAME), "--part", "calibration")
    *_, grid = pages_of("out/calibration.pdf")
    text, card = text_of("out/calibration.pdf"), Card(OTHER_FRAME, grid.box).box
    for name in ("card.width", "first_window.top", "pitch.down", "mark.gap", "--back-offset"):
        assert name in text
    for x, y in ((0, 0), (120, 70), (220, 160)):
        cell = Box(x, y, x + 10, y + 10).moved(card.left, card.top)
        assert [each.text for each in grid.texts if cell.holds(each.ink)] == [str(x), str(y)]
