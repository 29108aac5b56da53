"""A picture for each puzzle."""

import io
from pathlib import Path

import pytest
from PIL import Image

from tests.support.sets import problems, read
from tests.web.editor.author import SET, Author

HEIC = b"\0\0\0\x18ftypheic" + bytes(100)


def photo(colour="teal", size=(1600, 1200)):
    Image.new("RGB", size, colour).save(picture := io.BytesIO(), "JPEG")
    return picture.getvalue()


def thumbnail(author, path):
    author.do("send_thumbnail", path=path)
    return author.window.messages[-1]["data"]


def test_a_picture_is_added_shown_small_and_removed():
    author = Author.at()
    for index, colour in enumerate(["teal", "red"]):
        author.on_row("add_picture", index, name="image.jpg", data=photo(colour))
    paths = [row["picture"] for row in author.rows[:2]]
    assert paths == ["pictures/image.jpg", "pictures/image-2.jpg"]
    assert problems(status=0) == []
    assert Image.open(io.BytesIO(thumbnail(author, paths[1]))).size == (360, 270)
    author.on_row("remove_picture", 0)
    assert [path in read("puzzles.yaml") for path in paths] == [False, True]


def test_a_batch_of_pictures_is_one_step_to_undo():
    author = Author.at()
    for index in range(3):
        author.on_row("add_picture", index, name="a.jpg", data=photo(), batch="one")
    author.do("undo")
    assert read("puzzles.yaml") == SET


@pytest.mark.parametrize(
    ("names", "indexes"),
    [
        (["POLAR_BEAR.JPG", "underthesea.png", "Äpple-pie (1).jpeg"], [0, 1, 2]),
        (["04.jpg", "IMG_0002.jpg", "2.jpg"], [3, None, 1]),
        (["boots.jpg", "our apple pie at home.jpg", "teapot.jpg"], [3, 2, None]),
        (["bear.jpg", "polar bear.jpg"], [None, 0]),
    ],
)
def test_files_are_matched_to_puzzles_by_name(names, indexes):
    author = Author.at()
    wanted = [None if index is None else author.rows[index]["id"] for index in indexes]
    assert author.do("match_pictures", names=names) == {"rows": wanted}


@pytest.mark.parametrize(
    ("data", "advice"),
    [(HEIC, "export it as JPEG"), (b"GIF89a", "save it as JPEG"), (photo()[:900], "Copy it again")],
    ids=["heic", "gif", "cut off"],
)
def test_a_picture_that_cannot_be_read_says_what_to_do(data, advice):
    author = Author.at()
    assert advice in author.on_row("add_picture", 0, name="x.jpg", data=data)["problem"]
    assert (read("puzzles.yaml"), Path("pictures").exists()) == (SET, False)


def test_a_hidden_set_sends_neither_a_picture_nor_its_name():
    author = Author.at()
    author.on_row("add_picture", 0, name="polar bear.jpg", data=photo())
    author.do("hide_answers", hidden=True)
    other = Author(author.bench)
    assert "polar-bear" not in "".join(other.window.sent).lower()
    assert thumbnail(other, "pictures/polar-bear.jpg") is None
    assert other.do("match_pictures", names=["polar bear.jpg"]) == {"rows": [None]}
