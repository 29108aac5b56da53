"""What Spinsheet hands to a shell: suggested commands, and completion."""

import subprocess
import sys
from pathlib import Path

import pytest

from authoring.problems.shell import command_line
from tests.support.command import ok, run, run_apart
from tests.support.sets import write_set


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("name", ["prices $5.yaml", "it's `ours`.yaml", 'a"b\\c!.yaml', "-x.yaml"])
def test_a_suggested_command_reaches_the_program_unchanged(name):
    write_set()
    said = ok("play", f"--save={name}")
    command = said[said.index("spinsheet play --resume") :].splitlines()[0]
    script = f'spinsheet() {{ printf %s "$3"; }}; {command}'
    received = subprocess.check_output(["sh", "-c", script], text=True)
    assert Path(received).samefile(Path.cwd() / name)


@pytest.mark.parametrize(
    ("word", "in_powershell", "in_command_prompt"),
    [
        (r"out\game.yaml", r"out\game.yaml", r"out\game.yaml"),
        ("my game.yaml", '"my game.yaml"', '"my game.yaml"'),
        ("A&B.yaml", '"A&B.yaml"', '"A&B.yaml"'),
        ("Bo's $5.txt", "'Bo''s $5.txt'", '"Bo\'s $5.txt"'),
    ],
)
def test_quoting_on_windows(monkeypatch, word, in_powershell, in_command_prompt):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.delenv("PROMPT", raising=False)
        assert command_line(word) == in_powershell
        patch.setenv("PROMPT", "$P$G")
        assert command_line(word) == in_command_prompt


def test_completion_can_be_shown_and_works_but_is_never_installed():
    assert "--show-completion" in ok("--help")
    assert "--install-completion" not in ok("--help")
    assert "No such option" in run("--install-completion").err
    asked = {"_SPINSHEET_COMPLETE": "complete_bash", "COMP_WORDS": "spinsheet arr"}
    assert run_apart(**asked, COMP_CWORD="1").out == "arrange\n"
