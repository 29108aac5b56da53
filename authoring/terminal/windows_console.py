"""Calls to the Windows console, for what escape codes cannot do there."""

import sys

assert sys.platform == "win32"

import ctypes  # noqa: E402
import msvcrt  # noqa: E402
from ctypes import wintypes  # noqa: E402
from typing import TextIO  # noqa: E402

# A copy of our own, since other libraries declare argument types on the shared one.
_kernel = ctypes.WinDLL("kernel32")
_PROCESSED_OUTPUT, _ESCAPE_CODES = 0x1, 0x4


class _Buffer(ctypes.Structure):
    """The Windows structure CONSOLE_SCREEN_BUFFER_INFO."""

    _fields_ = (
        ("size", wintypes._COORD),
        ("cursor", wintypes._COORD),
        ("colours", wintypes.WORD),
        ("window", wintypes.SMALL_RECT),
        ("largest_window", wintypes._COORD),
    )


def _handle(stream: TextIO) -> wintypes.HANDLE:
    """Return a stream's Windows handle, or a null one."""
    try:
        return wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))
    except (OSError, ValueError):
        return wintypes.HANDLE()


def _mode(stream: TextIO) -> int | None:
    """Return a stream's console mode, or None if it is not a console."""
    mode = wintypes.DWORD()
    return mode.value if _kernel.GetConsoleMode(_handle(stream), ctypes.byref(mode)) else None


def is_console(stream: TextIO) -> bool:
    """Tell whether a stream is a real console."""
    return _mode(stream) is not None


def turn_on_escape_codes(stream: TextIO) -> bool:
    """Ask the console to obey ANSI escape codes. Returns False if it cannot."""
    mode = (_mode(stream) or 0) | _PROCESSED_OUTPUT | _ESCAPE_CODES
    return bool(_kernel.SetConsoleMode(_handle(stream), mode))


def clear(stream: TextIO) -> None:
    """Clear the console, including the lines that have scrolled away."""
    handle, buffer, corner = _handle(stream), _Buffer(), wintypes._COORD(0, 0)
    if _kernel.GetConsoleScreenBufferInfo(handle, ctypes.byref(buffer)):
        cells, done = buffer.size.X * buffer.size.Y, ctypes.byref(wintypes.DWORD())
        _kernel.FillConsoleOutputCharacterW(handle, wintypes.WCHAR(" "), cells, corner, done)
        _kernel.FillConsoleOutputAttribute(handle, buffer.colours, cells, corner, done)
        _kernel.SetConsoleCursorPosition(handle, corner)
