"""Writes to a terminal or a pipe. A user's text is only ever shown, never interpreted."""

import codecs
import io
import locale
import os
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TextIO

# A piece of a line, alone or with a Rich style.
Piece = str | tuple[str, str]
Line = Sequence[Piece]

_STAND_INS = {
    **dict.fromkeys("╭╮╰╯", "+"),
    **{"─": "-", "│": "|", "▒": "#", "·": ".", "█": "#", "▀": '"', "▄": "_", "×": "x", "²": "2"},
    **{"Ł": "L", "ł": "l", "ı": "i"},
}


def prepare_streams() -> None:
    """Set up the standard streams, so that no character can cause an encoding error."""
    codecs.register_error("stand-in", _stand_in)
    codecs.register_error("code-page", _in_code_page)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # Closed by the caller, or never opened, as under pythonw.
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=_encoding_for(stream), errors="stand-in")
    if isinstance(sys.stdin, io.TextIOWrapper):
        encoding = _encoding_for(sys.stdin)
        # PowerShell and Notepad put a BOM before what they send.
        if encoding == "utf-8" and not is_terminal(sys.stdin):
            encoding = "utf-8-sig"
        sys.stdin.reconfigure(encoding=encoding, errors="code-page")


def _encoding_for(stream: TextIO) -> str:
    """Choose a stream's encoding: UTF-8 on Windows, where a pipe would get a code page."""
    if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
        return "utf-8"
    return codecs.lookup(stream.encoding).name


def _in_code_page(error: UnicodeError) -> tuple[str, int]:
    """Decode input that is not UTF-8 with this computer's code page."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode(locale.getencoding(), "replace"), error.end


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """Replace a character that the stream cannot encode with the nearest one that it can."""
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    base = unicodedata.normalize("NFKD", character)[0]
    return _STAND_INS.get(character, base if base.isascii() else "?"), error.start + 1


def harmless(text: str) -> str:
    """Replace control characters, keeping every other character in its column."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)


def pieces(line: Iterable[Piece]) -> list[tuple[str, str]]:
    """Return a line as pairs of harmless text and style."""
    return [(harmless(p), "") if isinstance(p, str) else (harmless(p[0]), p[1]) for p in line]


def is_terminal(stream: TextIO) -> bool:
    """Tell whether a stream is a terminal. On Windows, `isatty` is true for NUL too."""
    if stream.closed or not stream.isatty():
        return False
    if sys.platform == "win32":
        from authoring.terminal import windows_console

        return windows_console.is_console(stream)
    return True


def moves_cursor() -> bool:
    """Tell whether standard output obeys ANSI escape codes, and on Windows turn them on."""
    if not is_terminal(sys.stdout) or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        from authoring.terminal import windows_console

        return windows_console.turn_on_escape_codes(sys.stdout)
    return True


def clear_screen() -> None:
    """Clear the terminal, and if possible its scrollback. A pipe or a file is left alone."""
    if not is_terminal(sys.stdout):
        return
    blank_page = "\n" * shutil.get_terminal_size().lines
    sys.stdout.write("\x1b[H\x1b[2J\x1b[3J" if moves_cursor() else blank_page)
    sys.stdout.flush()
    if sys.platform == "win32":
        from authoring.terminal import windows_console

        windows_console.clear(sys.stdout)


def in_colour(stream: TextIO) -> bool:
    """Tell whether to use colour on a stream."""
    return (
        is_terminal(stream) and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )


def say(*line: Piece, err: bool = False) -> None:
    """Print one line, with its styles if the terminal has colour."""
    stream, parts = sys.stderr if err else sys.stdout, pieces(line)
    if any(style for _, style in parts) and in_colour(stream):
        # Rich is loaded only when there is colour to show, which keeps `check` quick in a script.
        from rich.console import Console
        from rich.text import Text

        Console(file=stream, soft_wrap=True).print(Text.assemble(*parts))
    else:
        stream.write("".join(text for text, _ in parts).rstrip() + "\n")


def say_wrapped(text: str, indent: str = "", *, err: bool = False) -> None:
    """Print a paragraph: wrapped on a terminal, but on one line in a pipe, for searching."""
    on_terminal = is_terminal(sys.stderr if err else sys.stdout)
    width = min(columns(), 100) if on_terminal else len(indent + text)
    for line in textwrap.wrap(
        text,
        width,
        initial_indent=indent,
        subsequent_indent=indent,
        break_on_hyphens=False,
        break_long_words=False,
    ):
        say(line, err=err)


def say_bytes(data: bytes) -> None:
    """Print a file's bytes as they are, whatever the terminal's encoding."""
    sys.stdout.flush()
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def columns() -> int:
    """Return the terminal's width."""
    return max(20, shutil.get_terminal_size().columns)
