import errno
import os
from pathlib import Path

import pytest

from tests.support.command import ok, run
from tests.support.sets import FOUR, write, write_set


def folder():
    return {path.name: path.read_bytes() for path in Path("out").iterdir()}


@pytest.mark.parametrize(
    ("owner", "step", "fault", "status"),
    [
        (os, "fsync", OSError(errno.ENOSPC, "No space left on device"), 1),
        (Path, "replace", OSError(errno.EIO, "Input/output error"), 1),
        (Path, "replace", KeyboardInterrupt(), 130),
    ],
)
def test_a_build_that_fails_half_way_leaves_the_earlier_pdfs(
    monkeypatch, owner, step, fault, status
):
    ok("build", write_set())
    before, real, calls = folder(), getattr(owner, step), []

    def fails_the_third_time(*arguments):
        calls.append(arguments)
        if len(calls) == 3:
            raise fault
        return real(*arguments)

    monkeypatch.setattr(owner, step, fails_the_third_time)
    result = run("build", write_set(FOUR[::-1]))
    assert (result.status, folder()) == (status, before)
    assert "Traceback" not in result.err
    assert status == 130 or fault.strerror in result.err


def test_an_output_folder_that_cannot_be_made():
    write("out", "a file of mine")
    result = run("build", write_set())
    assert (result.status, Path("out").read_bytes()) == (1, b"a file of mine")
    assert "cannot-write" in result.err


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        (["import", "list.txt", "-o", "puzzles.yaml"], ["--append", "--force"]),
        (["play", "--save", "puzzles.yaml"], ["--force", "--resume"]),
        (["play", "--save", "puzzles.yaml", "--force"], ["another name"]),
        (["import", "puzzles.yaml", "-o", "puzzles.yaml", "--force"], ["another name"]),
        (["init"], ["another folder"]),
    ],
)
def test_what_a_user_typed_is_not_overwritten(command, flags):
    write("list.txt", "Teapot\n")
    before = write_set().read_bytes()
    result = run(*command)
    assert (result.status, Path("puzzles.yaml").read_bytes()) == (1, before)
    assert all(flag in result.err for flag in flags)
