"""`share`, and `import` of the ZIP file that it writes."""

import json
import stat
import sys
import warnings
import zipfile
from pathlib import Path

import pytest
from PIL import Image

import authoring
from authoring.actions.share import is_shared_file, unpack
from authoring.actions.show_sets import SetOnDisk
from authoring.disk import writing
from authoring.problems.problem import SpinsheetError
from authoring.sets.sharing.extras import Extras, read_extras
from authoring.web.editor.remembered import Remembered
from authoring.web.show.memory import recall_show
from authoring.web.tokens import state_store_for
from tests.support.command import as_json, ok, run
from tests.support.sets import read, write, write_set

VOLCANO = "{category: Place, text: Volcano, picture: volcano.png}"
PLAIN = "puzzles:\n  - Place: Volcano\n"


def picture(name, colour="red", size=(40, 30), **options):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(name, **options)
    return Path(name).read_bytes()


def zipped(*entries, method=zipfile.ZIP_DEFLATED):
    with warnings.catch_warnings(action="ignore"), zipfile.ZipFile("in.zip", "w", method) as file:
        for name, content in entries:
            file.writestr(name, content)
    return Path("in.zip")


def contents(name="set.zip"):
    with zipfile.ZipFile(name) as file:
        return {member: file.read(member) for member in file.namelist()}


def first_picture(path):
    puzzle_set = authoring.load(path)
    return puzzle_set.picture_file_of(puzzle_set.puzzles[0])


def test_a_set_travels_with_its_files_and_reveals_no_other_place():
    red, blue = picture("mine/volcano.png"), picture("Private/our-secret.jpg", "blue")
    write("Private/house-rules.yaml", "extends: classic\nvowel_price: 123\n")
    settings = {"picture": "../Private/our-secret.jpg"}
    settings["rules"] = str(Path("Private/house-rules.yaml").absolute())
    write_set([VOLCANO + "  # A remark"], "mine/quiz.yaml", **settings)
    assert "2 pictures, 1 template" in ok("share", "mine/quiz.yaml", "-o", "set.zip")
    packed = contents()
    assert (packed["volcano.png"], packed["picture.jpg"]) == (red, blue)
    for private in ("Private", "secret", "house"):
        assert private not in " ".join(packed) + packed["puzzles.yaml"].decode()
    assert run("import", "set.zip", "-o", "school/quiz.yaml", "--mix").status == 2
    assert "Volcano" not in ok("import", "set.zip", "-o", "school/quiz.yaml")
    Path("school").rename("moved")
    arrived = authoring.load("moved/quiz.yaml")
    assert (arrived.rules.vowel_price, arrived.picture_file.read_bytes()) == (123, blue)
    assert first_picture("moved/quiz.yaml").read_bytes() == red
    assert "# A remark" in read("moved/quiz.yaml")


def test_a_phones_photo_is_made_small_and_loses_its_location():
    exif = Image.Exif()
    exif[0x010E] = "Taken at 12 Elm Street"
    Image.effect_noise((2400, 1800), 60).save("us.jpg", exif=exif)
    write_set(["{category: People, text: Us two, picture: us.jpg}"])
    ok("share", "-o", "set.zip")
    photo = contents()["us.jpg"]
    assert (len(photo) <= 200_000, b"Elm Street" in photo) == (True, False)


def test_without_pillow_a_png_arrives_as_a_jpeg(monkeypatch):
    picture("volcano.png")
    write_set([VOLCANO])
    ok("share", "-o", "set.zip")
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert unpack(Path("set.zip"), Path("new.yaml")).errors == []
    assert first_picture("new.yaml").suffix == ".jpg"


def test_nothing_is_overwritten_and_each_set_keeps_its_own_picture():
    write_set([VOLCANO])
    pictures = {}
    for colour in ("red", "blue"):
        pictures[colour] = picture("volcano.png", colour)
        ok("share", "-o", f"{colour}.zip")
    assert "file-exists" in run("share", "-o", "red.zip").err
    assert "file-exists" in run("share", "-o", "puzzles.yaml", "--force").err
    unpack(Path("red.zip"), Path("a.yaml"))
    with pytest.raises(SpinsheetError, match="file-exists"):
        unpack(Path("blue.zip"), Path("a.yaml"))
    Path("a.yaml").rename("red.yaml")
    unpack(Path("blue.zip"), Path("a.yaml"))
    assert first_picture("red.yaml").read_bytes() == pictures["red"]
    assert first_picture("a.yaml").read_bytes() == pictures["blue"]


def test_a_missing_picture_is_refused_without_naming_it():
    write_set([VOLCANO])
    refused = run("share", "-o", "set.zip").err
    assert "puzzle 1: the picture is missing" in refused
    assert "volcano" not in refused.lower()
    assert not Path("set.zip").exists()


def test_an_unread_pack_stays_hidden_and_the_teams_come_along():
    ok("init", "--pack", "children")
    show = {"teams": ["Owls"], "game": "/home/kim/game.yaml"}
    state_store_for("present", Path.cwd()).remember(f"show {Path('puzzles.yaml').absolute()}", show)
    ok("share", "-o", "set.zip")
    assert json.loads(contents()["spinsheet.json"]) == {
        "hidden": True,
        "show": {"teams": ["Owls"]},
        "board_grows": False,
    }
    assert as_json("import", "set.zip", "-o", "school/new.yaml")["kept"] == 48
    editor = state_store_for("edit", Path("school"))
    assert Remembered(editor).about("new.yaml").hidden
    assert recall_show(editor, SetOnDisk(Path("school/new.yaml").absolute())).teams == ["Owls"]


@pytest.mark.parametrize("damaged", [b"[", b"[" * 60_000, b"7", b'{"hidden": 0, "show": 3}'])
def test_damaged_extras_hide_the_answers(damaged):
    assert read_extras(damaged) == Extras(hidden=True)


def test_a_zip_from_finder_or_explorer_opens():
    red = picture("red.png")
    text = "puzzles:\n  - {category: Place, text: Volcano, picture: Bilder\\Å.png}\n"
    source = zipped(
        ("Party/", ""),
        ("Party/quiz.yaml", text),
        ("Party/board.yaml", "rows: [9]\n"),
        ("Party\\bilder\\A\u030a.PNG", red),
        ("Party/spinsheet.json", json.dumps({"hidden": True})),
        ("__MACOSX/Party/._quiz.yaml", "\0\5"),
    )
    assert unpack(source, Path("new.yaml")).extras.hidden
    assert first_picture("new.yaml").read_bytes() == red


@pytest.mark.parametrize("name", ["../mine.png", "mine.png", "con.png", "a:b.png", "run.bat"])
def test_an_unpacked_set_names_only_safe_files_of_its_own(name):
    picture("mine.png")
    picture("in/mine.png")
    text = f"puzzles:\n  - {{category: Place, text: Volcano, picture: '{name}'}}\n"
    included = [] if "mine" in name else [(name.replace("a:", "ab:"), picture("red.png"))]
    unpack(zipped(("puzzles.yaml", text), *included), Path("in/new.yaml"))
    file = first_picture("in/new.yaml")
    assert file.parent == Path("in/new-files")
    assert file.name in ("missing-picture", "con-file.png", "run.png")


def link():
    entry = zipfile.ZipInfo("volcano.png")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        (lambda: [("../x.png", "")], "leads out"),
        (lambda: [("a\\..\\..\\x.png", "")], "leads out"),
        (lambda: [("/x.png", "")], "leads out"),
        (lambda: [("C:/x.png", "")], "leads out"),
        (lambda: [(link(), "../mine.png")], "a link"),
        (lambda: [("puzzles.yaml", PLAIN)], "same name"),
        (lambda: [("other/puzzles.yaml", PLAIN)], "more than one set"),
        (lambda: [("bomb.png", bytes(33 << 20))], "over-limit"),
        (lambda: [(f"{number}.png", "") for number in range(2000)], "over-limit"),
    ],
)
def test_a_harmful_zip_is_refused_and_nothing_is_written(entries, words):
    source = zipped(("puzzles.yaml", PLAIN), *entries())
    with pytest.raises(SpinsheetError, match=words):
        unpack(source, Path("in/new.yaml"))
    assert list(Path().iterdir()) == [source]


def test_a_zip_with_any_byte_damaged_opens_or_is_refused():
    data = zipped(("puzzles.yaml", PLAIN)).read_bytes()
    refused = 0
    for at in range(len(data)):
        write("in.zip", data[:at] + bytes([data[at] ^ 0xFF]) + data[at + 1 :])
        try:
            assert unpack(Path("in.zip"), Path("new.yaml"), force=True).puzzles == 1
        except SpinsheetError:
            refused += 1
    assert refused > 50


def test_a_failed_unpacking_leaves_nothing(monkeypatch):
    source = zipped(("puzzles.yaml", f"puzzles: [{VOLCANO}]"), ("volcano.png", picture("a.png")))
    writes = iter([None])

    def full_disk(file):
        if next(writes, "full"):
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(writing.os, "fsync", full_disk)
    with pytest.raises(SpinsheetError, match="cannot-write"):
        unpack(source, Path("new.yaml"))
    assert sorted(path.name for path in Path().iterdir()) == ["a.png", "in.zip"]


def test_workbooks_and_documents_stay_lists():
    assert is_shared_file(zipped(("puzzles.yaml", PLAIN)))
    assert not is_shared_file(zipped(("[Content_Types].xml", ""), ("word/media/a.yaml", "")))
    assert not is_shared_file(write("list.txt", "Volcano"))
