import compileall
import os
import sys
import tempfile
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, settings

from one_file import pure_yaml

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support")

from tests.support.server import state_in  # noqa: E402 (its asserts must be rewritten)

MEMORY = "/dev/shm"


def pytest_addoption(parser):
    parser.addoption(
        "--one-file", action="store_true", help="Run the browser tests on dist/spinsheet.html."
    )
    parser.addoption(
        "--pure-yaml", action="store_true", help="Read YAML with the one file's parser."
    )


def keep_temporary_files_in_memory():
    """Tests and Chromium rewrite files many thousand times, and would wait for the disk."""
    if sys.platform == "linux" and "TMPDIR" not in os.environ and os.access(MEMORY, os.W_OK):
        disk = os.statvfs(MEMORY)
        if disk.f_bavail * disk.f_frsize > 4e9 and not disk.f_flag & os.ST_NOEXEC:
            os.environ["TMPDIR"] = tempfile.tempdir = MEMORY


def pytest_configure(config):
    keep_temporary_files_in_memory()
    if config.getoption("--pure-yaml"):
        yaml.CBaseLoader = pure_yaml.Loader
    config.addinivalue_line("markers", "installed: a browser test that the one file cannot pass")
    config.addinivalue_line("markers", "one_file: a test of the one file alone")


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session):
    """Under PYTHONDONTWRITEBYTECODE, each process that a test starts would compile the program."""
    if not hasattr(session.config, "workerinput"):
        compileall.compile_dir(session.config.rootpath / "authoring", quiet=2)


def pytest_terminal_summary(terminalreporter):
    skipped = [r for r in terminalreporter.stats.get("skipped", []) if "Chromium" in r.longrepr[2]]
    if skipped:
        terminalreporter.section("THE BROWSER TESTS DID NOT RUN", "!", red=True, bold=True)
        terminalreporter.line(
            f"{len(skipped)} tests of the editor and the show were skipped. "
            "Install Chrome or Chromium, and run them again."
        )


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    # Locks and tokens stay out of the user's own folders.
    for name, value in state_in(tmp_path_factory.getbasetemp() / "user-state").items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def data():
    """Other people's puzzle lists, which are not part of the project."""
    if "SPINSHEET_DATA" not in os.environ:
        pytest.skip("SPINSHEET_DATA is not set")
    return Path(os.environ["SPINSHEET_DATA"])
