"""Real processes share files: they save at once, hold a claim, or are killed half way."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from authoring.disk.locking import FileClaim
from authoring.disk.writing import write_files
from tests.support.command import run
from tests.support.sets import write, write_set

APPENDER = """
import sys, pathlib
from authoring.problems.problem import SpinsheetError
from authoring.puzzle.puzzle import Draft
from authoring.sets.edit.puzzles import add_puzzles
from authoring.sets.set_file import open_document
from authoring.yaml_text.document import save
print(flush=True)
sys.stdin.readline()
saved = 0
while saved < 20:
    old = open_document(pathlib.Path("puzzles.yaml"))
    try:
        save(add_puzzles(old, [Draft(sys.argv[1], f"No {saved}")]), over=old.data)
        saved += 1
    except SpinsheetError as error:
        assert error.problems[0].code == "file-changed"
"""
# Stops before its Nth rename, until it is told to go on or is killed.
PAUSING_WRITER = """
import sys, pathlib
from authoring.disk.writing import write_files
real, calls = pathlib.Path.replace, []
def replace(*paths):
    calls.append(paths)
    if len(calls) == int(sys.argv[1]):
        print(flush=True)
        sys.stdin.readline()
    return real(*paths)
pathlib.Path.replace = replace
write_files({pathlib.Path(name): b"new" for name in ("a.pdf", "b.pdf")})
"""
CLAIMER = """
import sys, pathlib
from authoring.disk.locking import FileClaim
claim = FileClaim(pathlib.Path("game.yaml"))
assert claim.acquire()
print(flush=True)
sys.stdin.readline()
"""
PDFS = [Path("a.pdf"), Path("b.pdf")]


def started(script, *arguments, env=None):
    """A process that has reached its first print."""
    command = [sys.executable, "-c", script, *arguments]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env)
    assert process.stdout.readline()
    return process


def names():
    return sorted(path.name for path in Path().iterdir())


def test_no_saved_change_is_lost_when_two_processes_save_one_set():
    path = write_set()
    writers = [started(APPENDER, name) for name in ("First", "Second")]
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate()
    assert [writer.returncode for writer in writers] == [0, 0]
    assert [path.read_text().count(name) for name in ("First", "Second")] == [20, 20]
    assert names() == ["puzzles.yaml"]


@pytest.mark.parametrize("renames", [1, 2, 3, 4])
def test_a_killed_writer_leaves_one_version_and_the_next_write_clears_up(renames):
    write_files(dict.fromkeys(PDFS, b"old"))
    with started(PAUSING_WRITER, str(renames)) as writer:
        writer.kill()
    assert len({path.read_bytes() for path in PDFS if path.exists()}) <= 1
    assert any(name.startswith(".spinsheet-") for name in names())
    write_files(dict.fromkeys(PDFS, b"next"))
    assert names() == ["a.pdf", "b.pdf"]


def test_a_second_writer_waits_for_the_first():
    second = PAUSING_WRITER.replace('b"new"', 'b"second"').replace(
        "real,", "print(flush=True)\nreal,"
    )
    with started(PAUSING_WRITER, "4") as first, started(second, "0") as waiting:
        with pytest.raises(subprocess.TimeoutExpired):
            waiting.wait(0.5)
        first.communicate(b"\n")
    assert (first.returncode, waiting.returncode) == (0, 0)
    assert [path.read_bytes() for path in PDFS] == [b"second"] * 2


@pytest.mark.skipif(sys.platform != "linux", reason="the state folder is moved as Linux does it")
def test_another_users_scratch_files_are_left_until_they_are_old(tmp_path_factory, monkeypatch):
    env = os.environ | {"XDG_STATE_HOME": str(tmp_path_factory.mktemp("state"))}
    with started(PAUSING_WRITER, "1", env=env) as other:
        write_files({Path("c.pdf"): b"mine"})
        other.communicate(b"\n")
    assert (other.returncode, names()) == (0, ["a.pdf", "b.pdf", "c.pdf"])
    write(".spinsheet-0123456789ab.old", "The answers")
    tomorrow = time.time() + 24 * 60 * 60
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    write_files({Path("c.pdf"): b"mine"})
    assert names() == ["a.pdf", "b.pdf", "c.pdf"]


def test_a_claim_keeps_out_other_claims_until_its_process_ends():
    path = Path("game.yaml")
    claim = FileClaim(path)
    with started(CLAIMER) as holder:
        assert not claim.acquire()
        write_files({path: b"A claim stops no write"})
        holder.kill()
    assert claim.acquire()
    assert not FileClaim(path.absolute()).acquire()
    claim.release()
    assert FileClaim(path).acquire()


def test_saving_works_where_no_lock_can_be_made(monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(write("a-file", "").absolute()))
    write_files({Path("game.yaml"): b"saved"})
    assert Path("game.yaml").read_bytes() == b"saved"


def test_a_write_protected_set_is_not_changed():
    path = write_set()
    before = path.read_bytes()
    path.chmod(0o444)
    result = run("import", write("list.txt", "Lighthouse\n"), "-o", path, "--append")
    assert (result.status, path.read_bytes()) == (1, before)
    assert "cannot-write" in result.err
    assert "read-only" in result.err


def test_a_browser_needs_neither_lock_library(monkeypatch):
    monkeypatch.setattr("authoring.disk.locking._IN_A_BROWSER", True)
    for library in ("filelock", "platformdirs"):
        monkeypatch.setitem(sys.modules, library, None)
    write_files(dict.fromkeys(PDFS, b"saved"))
    assert FileClaim(Path("game.yaml")).acquire()
    assert names() == ["a.pdf", "b.pdf"]
