import io
import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import authoring
from authoring.problems.progress import Cancelled, cancelled_when, reported_to
from authoring.terminal.progress import ProgressLine
from tests.support.command import without_progress
from tests.support.sets import write_set


def shown(capsys, *reports):
    """Each report is the time, the task, and the share done."""
    line = ProgressLine(iter([time for time, *_ in reports]).__next__)
    for _, task, share in reports:
        line(task, share)
    out, err = capsys.readouterr()
    assert (out, without_progress(err)) == ("", "")
    return err.splitlines()


def test_a_slow_start_is_not_work(capsys):
    assert shown(capsys, (60, "Reading", 0), (60.2, "Reading", 0.5), (60.3, "Reading", None)) == []


def test_long_work_has_a_line_now_and_then_and_a_quick_step_after_it_has_none(capsys):
    long = [(tenth * 0.5, "Rating", tenth / 10) for tenth in range(10)]
    quick = [(9, "Printing", 0), (9.2, "Printing", 0.5), (9.3, "Printing", None)]
    assert shown(capsys, *long, (5, "Rating", None), *quick) == ["Rating: 20%", "Rating: 60%"]


def test_short_steps_add_up_to_long_work(capsys):
    reading = [(0, "Reading", 0), (0.7, "Reading", 0.8), (0.9, "Reading", None)]
    assert shown(capsys, *reading, (1, "Checking", 0), (1.7, "Checking", 0.8)) == ["Checking: 80%"]


def test_a_bar_fits_the_terminal_and_is_wiped(monkeypatch):
    monkeypatch.setattr("authoring.terminal.progress.is_terminal", lambda _: True)
    monkeypatch.setattr("sys.stderr", screen := io.StringIO())
    monkeypatch.setenv("COLUMNS", "30")
    line = ProgressLine(itertools.count().__next__)
    for share in (0, 0.5, None):
        line("Printing booklet.pdf", share)
    assert screen.getvalue() == f"\rdf [##########----------] 50%\r\r{' ' * 29}\r"


def test_a_build_that_is_cancelled_half_way_writes_nothing():
    tasks = []
    with (
        reported_to(lambda task, _: tasks.append(task)),
        cancelled_when(lambda: any(task.startswith("Printing") for task in tasks)),
        pytest.raises(Cancelled),
    ):
        authoring.build(write_set())
    assert list(Path("out").glob("*")) == []
    assert authoring.load("puzzles.yaml").puzzles


def test_cancelling_stops_only_the_thread_that_asked():
    path, both_inside = write_set(), threading.Barrier(2, timeout=60)

    def load(cancel):
        with cancelled_when(lambda: cancel):
            both_inside.wait()
            try:
                return len(authoring.load(path).puzzles)
            except Cancelled:
                return "cancelled"
            finally:
                both_inside.wait()

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(load, (True, False))) == ["cancelled", 4]
