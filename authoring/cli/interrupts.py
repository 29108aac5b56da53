"""Makes Ctrl-C, or a request to terminate, end a command quietly whenever it comes."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

INTERRUPTED = 130


def exit_on_interrupt() -> None:
    """Make an interrupt exit at once, for start-up and shutdown, which need no clean-up."""
    _handle_with(lambda *_: os._exit(INTERRUPTED))


@contextmanager
def interrupts_as_exceptions() -> Iterator[None]:
    """Make an interrupt raise KeyboardInterrupt, so that files and the screen are restored."""
    usual_hook = sys.unraisablehook

    def try_again(lost: "sys.UnraisableHookArgs") -> None:
        """Raise an interrupt again if Python has dropped it."""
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
    """Tell whether an exception wraps an interrupt, as Python does while making a class."""
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__context__ or error.__cause__
    return error is not None


def _interrupt_our_next_call(frame: FrameType, event: str, _: object) -> None:
    """Raise KeyboardInterrupt in our next function, where no library can swallow it."""
    if event == "call" and frame.f_globals.get("__name__", "").startswith("authoring."):
        sys.setprofile(None)
        raise KeyboardInterrupt


def _handle_with(handler: Callable[..., object]) -> None:
    """Set the handler for SIGINT and SIGTERM, unless they are being ignored."""
    for number in (signal.SIGINT, signal.SIGTERM):
        # A shell has its background jobs ignore Ctrl-C.
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, handler)
