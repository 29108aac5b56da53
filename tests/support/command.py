"""Runs `spinsheet`: from its entry point in this process, or as a process of its own."""

import io
import json
import os
import re
import signal
import subprocess
import sys
from functools import cache
from typing import NamedTuple
from unittest import mock

import typer.main

from authoring.cli import app
from authoring.cli.main import main

SPINSHEET = [sys.executable, "-m", "authoring"]
# Setting up a command's options takes longer than most of the runs here, so it is done once.
_MAKE_APP, _GET_COMMAND = cache(app.make_app), cache(typer.main.get_command)


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err


def without_progress(err):
    """On a busy machine, any work may be slow enough to say how far it has come."""
    return re.sub(r"(?m)^[A-Z][^:\n]*: \d+%\r?\n", "", err)


def run(*words, typed=""):
    streams = {
        name: io.TextIOWrapper(io.BytesIO(content.encode()), "utf-8", newline="\n")
        for name, content in (("stdin", typed), ("stdout", ""), ("stderr", ""))
    }
    status, handlers = 0, {n: signal.getsignal(n) for n in (signal.SIGINT, signal.SIGTERM)}
    with (
        mock.patch.multiple(sys, argv=["spinsheet", *map(str, words)], **streams),
        mock.patch.object(app, "make_app", _MAKE_APP),
        mock.patch.object(typer.main, "get_command", _GET_COMMAND),
    ):
        try:
            main()
        except SystemExit as ended:
            status = ended.code or 0
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)
    out, err = (streams[name].detach().getvalue().decode() for name in ("stdout", "stderr"))
    return Result(status, out, without_progress(err))


def ok(*words, typed=""):
    result = run(*words, typed=typed)
    assert result.status == 0, result.text
    return result.out


def as_json(*words, status=0):
    result = run(*words, "--format", "json")
    assert result.status == status, result.text
    return json.loads(result.out)


def run_apart(*words, typed="", **environment):
    done = subprocess.run(
        [*SPINSHEET, *map(str, words)],
        input=typed.encode(),
        env=os.environ | environment,
        capture_output=True,
        timeout=120,
    )
    out, err = (
        said.decode(errors="replace").replace(os.linesep, "\n")
        for said in (done.stdout, done.stderr)
    )
    return Result(done.returncode, out, without_progress(err))
