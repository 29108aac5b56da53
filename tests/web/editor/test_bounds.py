"""A page reaches only the sets in its folder, what they name, and the output folder."""

import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from authoring.web.editor.app import COMMANDS
from tests.support.sets import read, write
from tests.web.editor.author import SET, Author

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")


@pytest.fixture
def outside(tmp_path, monkeypatch):
    write("private.yaml", SET.replace("Polar bear", "Secret"))
    (tmp_path / "sets").mkdir()
    monkeypatch.chdir("sets")
    return tmp_path / "private.yaml"


def test_no_other_file_is_opened_or_copied(outside):
    write("notes.txt", SET)
    write("config.yaml", "password: Secret\n")
    author = Author.at()
    for name in (
        "../private.yaml",
        "..\\private.yaml",
        str(outside),
        "notes.txt",
        "config.yaml",
        "\0",
    ):
        author.do("open", file=name)
        assert author.do("copy", file=name) == {"refused": True}
        assert author["file"]["name"] == "puzzles.yaml"
    assert "Secret" not in "".join(author.window.sent)


# A set is read as if a soft hyphen in a key were not there.
@pytest.mark.parametrize("key", ["board", "language", "rules", "theme", "picture", "bo\xadard"])
def test_a_page_cannot_make_a_set_name_a_file_elsewhere(outside, key):
    author, text = Author.at(), f"{key}: ../private.yaml\n{SET}"
    author.do("retype", text=text, known=[SET])
    author.do("upload", name="mine.yaml", bytes=text.encode())
    assert author.do("set", key=key, value="../private.yaml") == {"refused": True}
    assert (read("puzzles.yaml"), len(author.notices)) == (SET, 2)
    assert not Path("mine.yaml").exists()


def test_a_template_elsewhere_that_the_file_itself_names_is_used(outside):
    write("../frame.yaml", "rows: [13, 13]\n")
    author = Author.at(f"board: ../frame.yaml\n{SET}")
    author.do("set", key="title", value="New")
    assert ("title: New" in read("puzzles.yaml"), len(author["board"]["rows"])) == (True, 2)


@needs_links
def test_links_do_not_lead_out(outside):
    Path("link.yaml").symlink_to(outside)
    Path("out").symlink_to(outside.parent)
    author = Author.at()
    author.do("open", file="link.yaml")
    assert author.print("worksheets")["folder"] is None
    author.do("retype", text=f"board: link.yaml\n{SET}", known=[SET])
    assert "Secret" not in "".join(author.window.sent)
    assert sorted(path.name for path in outside.parent.iterdir()) == ["private.yaml", "sets"]
    assert read("puzzles.yaml") == SET


def test_someone_elses_pdf_is_kept_and_ours_can_still_be_downloaded():
    Path("out").mkdir()
    write("out/worksheets.pdf", "%PDF-1.4 a tax return")
    author = Author.at()
    author.print("worksheets")
    author.do("pdf", name="worksheets.pdf")
    assert read("out/worksheets.pdf") == "%PDF-1.4 a tax return"
    assert author.window.messages[-1]["bytes"].startswith(b"%PDF-")


def test_only_a_picture_is_taken_as_one():
    author = Author.at()
    author.do("picture", name="../evil.jpg", bytes=b"#!/bin/sh")
    assert author.notices == ["That picture could not be read."]
    assert list(Path().glob("*.jpg")) == []


ODD = st.sampled_from(
    [None, True, -1, 0, 10**30, 1.5, "", "9" * 900, "\ud800", "nan", [], [[]], [{}], {}]
)
KEYS = "row index typed known value text file first to by words page column parts bytes name"
SETTINGS = ["title", "board.rows", "rules.wheels", "rules.schedule", "board.frame.card.width", "x"]


@settings(max_examples=50)
@given(
    st.sampled_from(sorted(COMMANDS)),
    st.sampled_from(SETTINGS),
    st.fixed_dictionaries(dict.fromkeys(KEYS.split(), ODD)),
)
def test_no_message_raises(command, key, fields):
    author = Author.at()
    author.do(command, key=key, **fields)
    author.bench.wait(1)
    assert author["file"]["saved"]
