"""A puzzle's picture, and a set's credit and edition."""

from pathlib import Path

import pypdfium2.raw as raw
import pytest
from PIL import Image, ImageFile

import authoring
from authoring.actions.build import build
from authoring.actions.set_pictures import picture_jpeg, with_pictures_of
from authoring.printing.options import PrintOptions
from authoring.puzzle.paper import card_on
from authoring.sets.check.whole_set import check_document
from authoring.sets.edit.puzzles import change_puzzles
from authoring.sets.edit.settings import moved_to
from authoring.sets.named_files import named_files
from authoring.sets.pictures import PictureError, puzzle_picture
from authoring.sets.puzzle_set import GameRecord, Seat
from authoring.sets.records.reader import check_record
from authoring.sets.records.writer import record_text
from authoring.sets.set_file import open_document
from tests.support.command import ok, run
from tests.support.pdf import Box, pages_of
from tests.support.sets import OTHER_FRAME, only_problem, shown, write, write_set


def volcano(picture="volcano.jpg"):
    return f"{{category: Place, text: Volcano, picture: {picture}}}"


def photo(name="volcano.jpg", size=(2000, 1000)):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, "red").save(name)


def test_a_picture_changes_no_sheet_and_is_a_category_on_its_own():
    plain = authoring.load(write_set(["Place: Volcano", "picture: Teapot"]))
    pictured = authoring.load(write_set([volcano(), "picture: Teapot"]))
    assert pictured.sheets[0].code == plain.sheets[0].code
    assert [(p["category"], p["picture"]) for p in shown()] == [
        ("Place", "volcano.jpg"),
        ("picture", ""),
    ]


def test_a_picture_is_reduced_to_the_size_that_is_asked_for():
    photo()
    puzzle_set = authoring.load(write_set([volcano(), "Thing: Teapot"]))
    first, second = puzzle_set.puzzles
    assert puzzle_picture(puzzle_set, first)[1:3] == (1600, 800)
    assert puzzle_picture(puzzle_set, first, 480)[1:3] == (480, 240)
    assert puzzle_picture(puzzle_set, second) is None
    photo(size=(30, 40))
    assert puzzle_picture(puzzle_set, first)[1:3] == (30, 40)


@pytest.mark.parametrize(
    ("content", "code", "words"),
    [
        (None, "cannot-read", "missing"),
        (b"\0\0\0\x18ftypheic" + bytes(40), "bad-picture", "export it as JPEG"),
        (b"\xff\xd8\xff" + bytes(40), "bad-picture", "damaged"),
    ],
)
def test_a_bad_picture_is_an_error_that_holds_up_nothing_else(content, code, words):
    if content:
        write("volcano.jpg", content)
    problem = only_problem(write_set(["Thing: Teapot", volcano()]))
    assert (problem["code"], problem["line"], problem["puzzle"]) == (code, 3, 2)
    assert words in problem["message"] + problem["help"]
    ok("build", "--part", "sheets")
    checked = check_document(open_document(Path("puzzles.yaml")))
    with pytest.raises(PictureError) as raised:
        puzzle_picture(checked.puzzle_set, checked.items[1].puzzle)
    assert "volcano" not in str(raised.value).lower()


def test_a_missing_cover_picture_stops_only_the_booklet():
    write_set(picture="gone.jpg")
    ok("build", "--part", "sheets")
    assert "cannot-read" in run("build", "--part", "booklet").err


def test_check_finds_half_a_photo_without_decoding_it(monkeypatch):
    Image.effect_noise((200, 200), 50).save("whole.jpg")
    write("half.jpg", Path("whole.jpg").read_bytes()[:3000])
    monkeypatch.delattr(ImageFile.ImageFile, "load")
    write_set([volcano("whole.jpg"), "{category: Thing, text: Teapot, picture: half.jpg}"])
    assert only_problem()["puzzle"] == 2


def test_a_picture_is_added_moved_and_removed_by_edits():
    document = open_document(write_set(["Place: Volcano", "picture: Teapot"]))
    draft = check_document(document).items[0].draft
    document = change_puzzles(document, {0: draft._replace(picture="volcano.jpg")})
    moved = moved_to(document, Path("other/set.yaml"))
    assert [file.name for file in named_files(moved)] == ["../volcano.jpg"]
    assert named_files(change_puzzles(document, {0: draft})) == []


@pytest.mark.parametrize(("name", "saved_as"), [("a.jpg", "../a.jpg"), ("Private/a.jpg", "")])
def test_a_saved_game_names_no_folder_and_opens_without_its_pictures(name, saved_as):
    photo(name)
    original = authoring.load(write_set([volcano(name)], credit="By Kim", edition=2))
    Path("out").mkdir()
    text = record_text(GameRecord(original, (Seat("Ann"),)), Path("out"))
    saved = check_record(write("out/game.yaml", text)).record.puzzle_set
    assert (saved.puzzles[0].picture, saved.credit, saved.edition) == (saved_as, "By Kim", "2")
    restored = with_pictures_of(saved, original)
    assert picture_jpeg(restored.path, restored.puzzles[0].picture).startswith(b"\xff\xd8")
    assert picture_jpeg(restored.path, "gone.jpg") is None
    assert record_text(GameRecord(restored, (Seat("Ann"),)), Path("out")) == text
    assert check_record(write("moved.yaml", text)).record.puzzle_set.puzzles[0].text == "VOLCANO"


def test_an_edition_must_be_short():
    assert only_problem(write_set(edition="x" * 31))["code"] == "text-too-long"


def images_in(path):
    pages = pages_of(path)
    return sum(len(list(page.pdfium.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))) for page in pages)


def test_a_picture_is_stored_once_in_each_part_that_shows_it():
    photo()
    write_set([volcano(), "{category: Thing, text: Hot lava, picture: volcano.jpg}", "A: Oak"])
    ok("build", "--part", "all")
    showing = {path.stem: images_in(path) for path in Path("out").glob("*.pdf") if images_in(path)}
    assert showing == {"worksheets": 2, "codebreakers": 2, "boards": 2}
    assert Path("out/worksheets.pdf").read_bytes().count(b"/DCTDecode") == 1


def test_a_part_that_needs_a_missing_picture_is_refused_without_its_name():
    write_set(["Thing: Teapot", volcano()])
    refused = " ".join(run("build", "--part", "worksheets", "--part", "sheets").err.split())
    assert "cannot print puzzle 2: the picture is missing" in refused
    assert (refused.endswith("--part sheets"), "volcano" in refused.lower()) == (True, False)
    assert not Path("out").exists()


@pytest.mark.parametrize(
    "board", ["classic", "tv", OTHER_FRAME, "{rows: [30, 30, 30, 30, 30, 30]}"]
)
def test_the_title_and_the_edition_are_on_each_card_where_no_window_shows_them(board):
    path = write_set(["A: Oak"], board=board, title="Quiz night", edition=2, credit="By Kim")
    ok("build", "--part", "sheets", "--part", "booklet", "--duplex", "none")
    assert "Edition 2 · By Kim" in pages_of("out/booklet.pdf")[0].text
    frame_board = authoring.load(path).board
    card = card_on(frame_board.frame.card, "a4")
    for page in pages_of("out/sheets.pdf"):
        (title,) = (text.ink for text in page.texts if text.text == "Quiz night · Edition 2")
        ink = title.moved(-card.left, -card.top)
        for opening in (frame_board.frame.label, *frame_board.windows, *frame_board.marks):
            box = Box(opening.left, opening.top, opening.right, opening.bottom).grown(1.5)
            assert not ink.meets(box)
            assert not ink.meets(box.turned_in(Box(0, 0, card.width, card.height)))


def test_a_new_edition_alone_needs_no_card_printed_again():
    ok("build", write_set(edition=1), "--part", "sheets")
    built = build(write_set(edition=2), PrintOptions(parts=["sheets"]))
    assert (built.changed_sheets, built.pages_to_reprint) == ([], {"sheets.pdf": []})


def test_a_set_that_is_added_to_another_keeps_its_pictures():
    photo("other/volcano.jpg")
    ok("import", write_set([volcano()], "other/set.yaml"), "-o", write_set(), "--append")
    assert shown()[-1]["picture"] == "other/volcano.jpg"
