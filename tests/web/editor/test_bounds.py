"""A page reaches only the sets in its folder, what they name, and the output folder."""

import sys
from dataclasses import is_dataclass
from pathlib import Path
from typing import Annotated, Literal, get_args, get_origin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from authoring.web.editor.page_protocol import PROTOCOL
from authoring.web.parsing import field_types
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
        author.do("open_file", file=name)
        assert author.do("copy_set", file=name) == {"not_handled": "invalid"}
        assert author["file"]["name"] == "puzzles.yaml"
    assert "Secret" not in "".join(author.window.sent)


# A set is read as if a soft hyphen in a key were not there.
@pytest.mark.parametrize("key", ["board", "language", "rules", "theme", "picture", "bo\xadard"])
def test_a_page_cannot_make_a_set_name_a_file_elsewhere(outside, key):
    author, text = Author.at(), f"{key}: ../private.yaml\n{SET}"
    author.do("replace_source", text=text, seen=[SET])
    author.do("upload_set", name="mine.yaml", data=text.encode())
    assert author.do("set_field", key=key, value="../private.yaml") == {"not_handled": "invalid"}
    assert (read("puzzles.yaml"), len(author.notices)) == (SET, 2)
    assert not Path("mine.yaml").exists()


def test_a_template_elsewhere_that_the_file_itself_names_is_used(outside):
    write("../frame.yaml", "rows: [13, 13]\n")
    author = Author.at(f"board: ../frame.yaml\n{SET}")
    author.do("set_field", key="title", value="New")
    assert ("title: New" in read("puzzles.yaml"), len(author["board"]["rows"])) == (True, 2)


@needs_links
def test_links_do_not_lead_out(outside):
    Path("link.yaml").symlink_to(outside)
    Path("out").symlink_to(outside.parent)
    author = Author.at()
    author.do("open_file", file="link.yaml")
    assert author.print("worksheets")["saved_in"] is None
    author.do("replace_source", text=f"board: link.yaml\n{SET}", seen=[SET])
    assert "Secret" not in "".join(author.window.sent)
    assert sorted(path.name for path in outside.parent.iterdir()) == ["private.yaml", "sets"]
    assert read("puzzles.yaml") == SET


def test_someone_elses_pdf_is_kept_and_ours_can_still_be_downloaded():
    Path("out").mkdir()
    write("out/worksheets.pdf", "%PDF-1.4 a tax return")
    author = Author.at()
    author.print("worksheets")
    author.do("download_pdf", name="worksheets.pdf")
    assert read("out/worksheets.pdf") == "%PDF-1.4 a tax return"
    assert author.window.messages[-1]["data"].startswith(b"%PDF-")


def test_only_a_picture_is_taken_as_one():
    author = Author.at()
    outcome = author.do("add_picture", name="../evil.jpg", data=b"#!/bin/sh")
    assert outcome["problem"].startswith("The picture is not a JPEG or a PNG.")
    assert list(Path().glob("*.jpg")) == []


NUMBERS = st.sampled_from([-1, 0, 1, 3, 10**9, 10**30])
TEXTS = st.sampled_from(
    ["", "1", "9" * 900, "\ud800", "nan", "inf", "bonus", "amount", "en", "auto"]
)
KEYS = st.sampled_from(["title", "board.rows", "board.frame.card.width", "rules.tokens", "case"])


def odd_values(kind, name=""):
    """Values that have this type, so that they pass the parser, but that no page would send."""
    origin, arguments = get_origin(kind), get_args(kind)
    if is_dataclass(kind):
        types = field_types(kind).items()
        return st.fixed_dictionaries({key: odd_values(its, key) for key, its in types})
    if origin is Literal:
        return st.sampled_from(arguments)
    if origin is list:
        return st.lists(odd_values(arguments[0]), max_size=2)
    if origin is Annotated:
        return odd_values(arguments[0], name)
    if arguments:
        return st.one_of([odd_values(argument) for argument in arguments])
    simple = {int: NUMBERS, float: NUMBERS, str: KEYS if name == "key" else TEXTS}
    return simple[kind] if kind in simple else st.from_type(kind)


@pytest.mark.parametrize("kind", PROTOCOL.replies, ids=lambda kind: kind.tag())
@settings(max_examples=4)
@given(data=st.data())
def test_no_message_raises(kind, data):
    author = Author.at()
    fields = data.draw(odd_values(kind))
    if "row" in fields:
        fields["row"] = author.rows[1]["id"]
    author.do(kind.tag(), **fields)
    author.bench.wait(1)
    assert author["file"]["is_saved"] or author["file"]["conflict"]
