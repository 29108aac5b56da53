from pathlib import Path

import pytest

from tests.support.command import as_json, run
from tests.support.sets import only_problem, read, shown, write, write_set


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_unicode_and_line_end_reads_like_clean_utf8(encoding, line_end):
    clean = as_json("show", write_set())
    write("puzzles.yaml", read("puzzles.yaml").replace("\n", line_end).encode(encoding))
    assert as_json("show") == clean


@pytest.mark.parametrize(
    ("language", "text", "page"), [("en", "Café’s", 1252), ("pl", "Łódź", 1250), ("ru", "Ёж", 1251)]
)
def test_a_windows_code_page_is_read_with_a_warning(language, text, page):
    clean = shown(write_set([f"X: {text}"], language=language))
    write("puzzles.yaml", read("puzzles.yaml").encode(f"cp{page}"))
    assert shown() == clean
    assert f"Windows-{page}" in only_problem(status=0)["message"]


def test_one_stray_byte_in_utf8_is_an_error_at_its_place():
    write("puzzles.yaml", "puzzles:\n  - A: Crème brûlée\n  - B: Caf".encode() + b"\xe9\n")
    problem = only_problem()
    assert (problem["code"], problem["line"], problem["column"]) == ("bad-encoding", 3, 11)


@pytest.mark.parametrize(
    "command", [["check"], ["show"], ["build"], ["rate"], ["replay"], ["import", "-o", "new.yaml"]]
)
@pytest.mark.parametrize(
    ("content", "code"),
    [
        (None, "cannot-read"),
        ("folder", "cannot-read"),
        (b"", "empty-file"),
        (b"%PDF-1.7", "not-text"),
    ],
)
def test_a_file_that_is_no_set(command, content, code):
    if content == "folder":
        Path("x.yaml").mkdir()
    elif content is not None:
        write("x.yaml", content)
    (problem,) = as_json(*command, "x.yaml", status=1)["problems"]
    assert (problem["code"], problem["file"]) == (code, "x.yaml")


def test_a_mistyped_name_is_guessed():
    write_set()
    assert "did you mean puzzles.yaml?" in run("play", "puzles.yaml").err


def test_a_command_that_is_given_no_set_names_those_in_the_folder():
    assert "spinsheet init" in run("check").text
    Path("garden-days.yaml").write_text("puzzles: []")
    assert "this folder has garden-days.yaml" in run("check").text
