import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")


@pytest.fixture
def data():
    """Other people's puzzle lists, which are not part of the project."""
    if "SPINSHEET_DATA" not in os.environ:
        pytest.skip("SPINSHEET_DATA is not set")
    return Path(os.environ["SPINSHEET_DATA"])
