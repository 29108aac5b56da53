"""Ctrl-C comes from within the process, at the very moment that each test names."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.command import without_progress
from tests.support.sets import write_set

AS_MODULE = "import runpy; runpy.run_module('authoring', run_name='__main__')"
AS_SCRIPT = "from authoring.cli.main import run_as_process; run_as_process()"


def ending(setup, start, *words):
    write_set()
    program = (
        f"import signal, sys\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"def ctrl_c(*_): signal.raise_signal(signal.SIGINT)\n{setup}\n{start}"
    )
    done = subprocess.run([sys.executable, "-c", program, *words], capture_output=True, timeout=120)
    return done.returncode, without_progress(done.stderr.decode())


def on_import(module, action="ctrl_c()"):
    return f"sys.addaudithook(lambda e, a: e == 'import' and a[0] == {module!r} and {action})"


@pytest.mark.parametrize("start", [AS_MODULE, AS_SCRIPT])
@pytest.mark.parametrize("module", ["authoring.cli.interrupts", "typer", "yaml"])
def test_while_the_program_loads(start, module):
    assert ending(on_import(module), start, "check") == (130, "")


def test_nothing_loads_before_the_command_can_catch_it():
    program = (
        "import sys; before = set(sys.modules); import authoring.cli.main\n"
        "print(*sorted(set(sys.modules) - before - set(sys.builtin_module_names)))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program]).decode().split()
    assert loaded == ["authoring", "authoring.cli", "authoring.cli.main"]


@pytest.mark.parametrize(
    "action",
    [
        "ctrl_c()",
        "type('Wrapped', (), {'field': type('Field', (), {'__set_name__': ctrl_c})()})",
        "type('Dropped', (), {'__del__': ctrl_c})() is None",
    ],
)
def test_while_a_library_loads_in_the_middle_of_the_work(action):
    setup = on_import("reportlab.pdfgen.canvas", action)
    assert ending(setup, AS_SCRIPT, "build") == (130, "")
    assert list(Path("out").glob("*")) == []


def test_while_python_shuts_down():
    setup = on_import("typer", "__import__('atexit').register(ctrl_c)")
    assert ending(setup, AS_SCRIPT, "check") == (130, "")


def test_a_background_job_goes_on_ignoring_it():
    setup = f"signal.signal(signal.SIGINT, signal.SIG_IGN); {on_import('yaml')}"
    assert ending(setup, AS_SCRIPT, "check") == (0, "")
