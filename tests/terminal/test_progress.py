from tests.support.command import run
from tests.support.sets import write_set


def test_long_work_shows_progress_on_standard_error_only(monkeypatch):
    monkeypatch.setattr("authoring.terminal.progress._PATIENCE", 0)
    slow = run("check", write_set())
    monkeypatch.setattr("authoring.terminal.progress._PATIENCE", 3600)
    quick = run("check")
    assert (slow.err, quick.err, slow.out) == ("Reading: 0%\n", "", quick.out)
