"""Ctrl-C, or a kill, ends a command quietly whenever it comes."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

INTERRUPTED = 130


def exit_on_interrupt() -> None:
    """For loading and for shutting down, when there is nothing to tidy and nobody to catch."""
    _handle_with(lambda *_: os._exit(INTERRUPTED))


@contextmanager
def interrupts_as_exceptions() -> Iterator[None]:
    """Within, an interrupt is a KeyboardInterrupt, so that files and the screen are put back."""
    usual_hook = sys.unraisablehook

    def try_again(lost: "sys.UnraisableHookArgs") -> None:
        # One that lands in a finalizer, as at the end of each import, is printed and dropped.
        if lost.exc_type is KeyboardInterrupt:
            sys.setprofile(_interrupt_our_next_call)
        else:
            usual_hook(lost)

    sys.unraisablehook = try_again
    _handle_with(signal.default_int_handler)
    try:
        yield
    finally:
        exit_on_interrupt()
        sys.unraisablehook = usual_hook


def caused_by_interrupt(error: BaseException | None) -> bool:
    """Python wraps one that comes while a class or an extension module is being made."""
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__context__ or error.__cause__
    return error is not None


def _interrupt_our_next_call(frame: FrameType, event: str, _: object) -> None:
    """Not a library's, since ReportLab loads with many a bare `except`."""
    if event == "call" and frame.f_globals.get("__name__", "").startswith("authoring."):
        sys.setprofile(None)
        raise KeyboardInterrupt


def _handle_with(handler: Callable[..., object]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        # A shell has its background jobs ignore Ctrl-C.
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, handler)
