"""A file that cannot be written is refused with its real cause, and nothing is left behind."""

import errno
import os
import stat
import sys
from pathlib import Path

import pytest

from authoring.actions.editing.moving import move_set
from tests.support.command import ok, run
from tests.support.sets import FOUR, write, write_set

ON_WINDOWS = sys.platform == "win32"
WRITERS = [
    ["import", "list.txt", "-o"],
    ["import", "list.txt", "--force", "-o"],
    ["play", "--save"],
    ["play", "--force", "--save"],
]


@pytest.fixture(autouse=True)
def inputs(in_an_empty_folder):
    write("list.txt", "Teapot\n")
    write_set()


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def refusal_of(*words):
    before, result = everything(), run(*words)
    assert (result.status, everything()) == (1, before), result.text
    assert "error[cannot-write]" in result.err
    return result.err


@pytest.mark.skipif(ON_WINDOWS, reason="making a link takes an administrator's rights")
@pytest.mark.parametrize("words", [*WRITERS, ["build", "--out"], ["init"]], ids=" ".join)
def test_a_link_to_itself(words):
    Path("loop").symlink_to("loop")
    assert "points to itself" in refusal_of(*words, "loop")


@pytest.mark.parametrize("words", WRITERS, ids=" ".join)
@pytest.mark.parametrize("path", ["/", ".", ".."])
def test_a_folder(words, path):
    assert "a folder" in refusal_of(*words, path)


@pytest.mark.parametrize("words", [*WRITERS, ["build", "--out"], ["init"]], ids=" ".join)
def test_a_file_in_the_place_of_a_folder(words):
    assert "a file has the same name as its folder" in refusal_of(*words, "list.txt/new")


def test_a_name_that_is_too_long():
    assert "space" not in refusal_of("import", "list.txt", "-o", "n" * 300 + ".yaml")


@pytest.mark.skipif(ON_WINDOWS, reason="the whole path may have only 260 characters")
def test_the_longest_name_that_a_disk_allows():
    ok("import", "list.txt", "-o", "n" * 250 + ".yaml")


@pytest.mark.parametrize("name", ["what?.yaml", "list.txt:new.yaml", "a|b/new.yaml"])
def test_a_name_that_windows_forbids(monkeypatch, name):
    monkeypatch.setattr("authoring.disk.write_errors._WINDOWS", True)
    assert "Windows does not allow" in refusal_of("import", "list.txt", "-o", name)


@pytest.mark.skipif(not ON_WINDOWS, reason="elsewhere these are names like any other")
@pytest.mark.parametrize("name", ["nul", "prn/new.yaml"])
def test_the_name_of_a_device(name):
    assert "a device" in refusal_of("import", "list.txt", "-o", name)


def test_a_read_only_pdf():
    ok("build")
    Path("out/booklet.pdf").chmod(stat.S_IREAD)
    said = refusal_of("build", write_set(FOUR[::-1]))
    assert "booklet.pdf" in said and "read-only" in said


def hold(monkeypatch, name, pauses):
    """Another program has the file open until we have paused so many times."""
    waited = []
    if ON_WINDOWS:
        held = Path(name).open("rb")  # noqa: SIM115
    else:
        held, replace = Path(os.devnull).open("rb"), Path.replace  # noqa: SIM115

        def unless_held(new, target):
            if not held.closed and Path(name).resolve() in (new.resolve(), target):
                raise PermissionError(errno.EACCES, "Access is denied")
            return replace(new, target)

        monkeypatch.setattr(Path, "replace", unless_held)
        monkeypatch.setattr(Path, "rename", unless_held)

    def pause(seconds):
        waited.append(seconds)
        if len(waited) == pauses:
            held.close()

    monkeypatch.setattr("authoring.disk.retry.sleep", pause)
    return held, waited


def test_a_file_that_a_scanner_holds_for_a_moment_is_written(monkeypatch):
    _, waited = hold(monkeypatch, "puzzles.yaml", pauses=30)
    ok("import", "list.txt", "-o", "puzzles.yaml", "--append")
    assert "TEAPOT" in ok("show").upper()
    assert sum(waited) > 0.5


def test_a_set_that_a_scanner_holds_for_a_moment_is_renamed(monkeypatch):
    hold(monkeypatch, "puzzles.yaml", pauses=30)
    move_set(Path("puzzles.yaml"), Path("party.yaml"))
    assert [path.name for path in Path().glob("p*.yaml")] == ["party.yaml"]


def test_a_pdf_that_stays_open_in_a_viewer_stops_the_whole_build(monkeypatch):
    ok("build")
    held, _ = hold(monkeypatch, "out/solutions.pdf", pauses=None)
    with held:
        said = refusal_of("build", write_set(FOUR[::-1]))
    assert "solutions.pdf" in said and "has it open" in said
