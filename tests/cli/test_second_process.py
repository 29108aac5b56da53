"""`build` gives half of its parts to a second process, and nobody can tell but by the time."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import authoring
from authoring.cli.second_process import in_two_processes
from authoring.cli.workers import cores
from tests.support.command import SPINSHEET, run_apart, without_progress
from tests.support.sets import made_up, write_set

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or cores() < 2, reason="it is forked only on Linux with two cores"
)


@pytest.fixture(autouse=True)
def despite_the_threads_of_other_tests(monkeypatch):
    monkeypatch.setattr("authoring.cli.second_process.can_fork", lambda: True)


def test_the_command_writes_the_same_bytes_as_one_process():
    path = write_set(made_up(8))
    assert run_apart("build", path).status == 0
    alone = authoring.build(path, out="alone")
    assert len(alone) == 4
    for file in alone:
        assert Path("out", file.name).read_bytes() == file.read_bytes()


def test_every_other_item_is_done_by_another_process():
    done_by = list(in_two_processes(lambda _: os.getpid(), range(5)))
    assert [pid == os.getpid() for pid in done_by] == [True, False, True, False, True]


def test_the_share_of_a_process_that_dies_is_still_done():
    first = os.getpid()

    def square(number):
        return number**2 if os.getpid() == first else os._exit(1)

    assert list(in_two_processes(square, range(4))) == [0, 1, 4, 9]


def test_an_error_in_the_second_process_is_raised_in_the_first_process():
    with pytest.raises(ZeroDivisionError):
        list(in_two_processes(lambda number: 1 / number, [1, 0]))


@pytest.mark.parametrize(("ending", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_build_that_is_stopped_says_nothing_and_leaves_no_process(ending, status):
    with subprocess.Popen(
        [*SPINSHEET, "build", write_set(made_up(400))],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        while process.poll() is None and not children.read_text():
            time.sleep(0.001)
        process.send_signal(signal.Signals[ending])
        # The pipes close only when both processes have gone.
        out, err = process.communicate(timeout=60)
    assert (process.returncode, out, without_progress(err).strip()) == (status, "", "")
    assert not Path("out").exists()
