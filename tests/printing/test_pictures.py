import sys
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2.raw as raw
import pytest
from PIL import Image

import authoring
from authoring.actions import pictures
from tests.support.command import ok, run
from tests.support.pdf import pages_of
from tests.support.sets import THEMES, only_problem, read, write, write_set


def on_the_cover():
    (path,) = authoring.build("puzzles.yaml", parts=["booklet"], duplex="none")
    (image,) = pages_of(path)[0].pdfium.get_objects([raw.FPDF_PAGEOBJ_IMAGE])
    return image.get_bitmap().to_pil().convert("RGB")


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_a_phones_photo_stands_upright_is_made_small_and_loses_its_notes():
    photo, exif = Image.new("RGB", (4000, 3000), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 2000, 3000))
    exif[0x0112], exif[0x010E] = 6, "Taken at 12 Elm Street"
    photo.save("us.jpg", exif=exif, quality=98)
    write_set(picture="us.jpg")
    shown = on_the_cover()
    assert (shown.size, shown.getpixel((600, 100))[0] > 200) == ((1200, 1600), True)
    assert b"Elm Street" not in Path("out/booklet.pdf").read_bytes()


@pytest.mark.parametrize(
    ("mode", "colour", "seen"),
    [("RGBA", (0, 0, 0, 0), 255), ("I;16", 32768, 128), ("1", 0, 0), ("P", 0, 0)],
)
def test_any_kind_of_png_lies_on_white(mode, colour, seen):
    Image.new(mode, (30, 20), colour).save("us.png")
    write_set(picture="us.png")
    assert on_the_cover().getpixel((5, 5)) == pytest.approx((seen,) * 3, abs=3)


def test_a_ready_jpeg_needs_no_pillow(monkeypatch):
    Image.new("RGB", (64, 48), "green").save("us.jpg")
    Image.new("RGB", (64, 48), "green").save("us.png")
    Image.new("RGB", (4000, 48), "green").save("wide.jpg")
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "PIL", None)
        assert only_problem(write_set(picture="us.png"))["code"] == "bad-picture"
        assert only_problem(write_set(picture="wide.jpg"))["code"] == "bad-picture"
        puzzle_set = authoring.load(write_set(picture="us.jpg"))
    (path,) = authoring.build(puzzle_set, parts=["booklet"])
    assert Path("us.jpg").read_bytes() in path.read_bytes()
    assert on_the_cover().size == (64, 48)


@pytest.mark.parametrize(
    ("name", "code", "words"),
    [
        ("gone.gif", "cannot-read", "missing"),
        ("half.jpg", "bad-picture", "damaged"),
        ("half.png", "bad-picture", "damaged"),
        ("phone.jpg", "bad-picture", "HEIC"),
        ("huge.png", "over-limit", "64 million pixels"),
    ],
)
def test_a_picture_that_cannot_be_used_is_an_error_at_its_line(name, code, words):
    if name.startswith("half"):
        Image.effect_noise((200, 200), 50).save(name)
        write(name, Path(name).read_bytes()[:3000])
    elif name == "huge.png":
        Image.new("1", (9000, 9000)).save(name)
    elif name == "phone.jpg":
        write(name, b"\0\0\0\x18ftypheic" + bytes(40))
    problem = only_problem(write_set(title="Ours", picture=name))
    assert (problem["code"], problem["line"], words in problem["message"]) == (code, 2, True)


def test_a_picture_of_a_board_holds_only_what_is_called():
    files = []
    for text in ("Quiz night", "Jazz night"):
        write_set([f"<Event> & co: {text}"], title="Ours")
        for name in ("board.svg", "board.png"):
            ok("show", "--called", "ZNT", "--picture", name)
        files.append((read("board.svg"), Path("board.png").read_bytes()))
    assert texts(files[0][0]) == ["Ours", "Z", "N", "T", "<Event> & co"]
    assert Image.open("board.png").size == (1920, 1080)
    write_set(["<Event> & co: Fuzz nymut"], title="Ours")
    ok("show", "--called", "ZNT", "--picture", "board.svg")
    ok("show", "--called", "ZNT", "--picture", "board.png")
    assert (read("board.svg"), Path("board.png").read_bytes()) == files[1] != files[0]
    ok("show", "--text", "Quiz", "--picture", "board.svg", "--theme", "wedding")
    assert texts(read("board.svg")) == [*"QUIZ", "Phrase"]


def test_a_picture_is_of_one_board_and_replaces_none_of_the_users():
    write_set()
    Image.new("RGB", (9, 9)).save("us.png")
    assert "--puzzle" in run("show", "--picture", "board.svg").err
    assert run("show", "--puzzle", 1, "--picture", "board.jpg").status == 2
    assert "file-exists" in run("show", "--puzzle", 1, "--picture", "us.png").err
    assert Image.open("us.png").size == (9, 9)


@pytest.mark.parametrize("name", THEMES)
def test_the_drawings_for_a_page_are_svg(name):
    puzzle_set = authoring.load(write_set(theme=name, title="A & B"))
    theme = puzzle_set.theme
    assert texts(pictures.wheel_svg(puzzle_set))[:2] == ["$750", "$250"]
    assert texts(pictures.cover_svg(puzzle_set))[0] == "A & B"
    for draw in (pictures.backdrop_svg, pictures.garland_svg):
        assert (texts(draw(theme)), len(ElementTree.fromstring(draw(theme))) > 0) == ([], True)
