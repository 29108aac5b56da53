"""Writes the commands that messages suggest."""

import os
import shlex
import sys
from pathlib import Path


def command_line(*words: object) -> str:
    """Return a command that can be pasted into this computer's shell."""
    texts = [
        # A file's name must not be taken for an option.
        f"./{word}" if isinstance(word, Path) and str(word).startswith("-") else str(word)
        for word in words
    ]
    if sys.platform == "win32":
        return " ".join(map(_quoted_for_windows, texts))
    return shlex.join(texts)


def _quoted_for_windows(word: str) -> str:
    """Quote a word for PowerShell and for the Command Prompt."""
    from subprocess import list2cmdline

    # PowerShell reads $ and ` even in double quotes. Only the Command Prompt sets PROMPT.
    if set(word) & set("$`") and "PROMPT" not in os.environ:
        return "'" + word.replace("'", "''") + "'"
    quoted = list2cmdline([word])
    # That leaves the characters that only a shell cares about.
    if quoted == word and set(word) & set("&|<>(){}^;,'#@"):
        return f'"{word}"'
    return quoted
