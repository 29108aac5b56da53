"""The options and the browser launch that `edit` and `present` share."""

import os
import sys
from typing import Annotated

import typer

from authoring.cli.common import whole_number


def _own_address(typed: str | None) -> str | None:
    """Check that --address is an IP address that one computer can have."""
    import ipaddress

    if typed is None:
        return None
    try:
        address = ipaddress.IPv4Address("127.0.0.1" if typed == "localhost" else typed)
    except ValueError:
        address = None
    if address is None or address.is_unspecified or address.is_multicast:
        raise typer.BadParameter("give one of this computer's addresses, such as 192.168.1.20")
    return str(address)


PortOption = Annotated[
    int | None,
    typer.Option(
        "--port",
        metavar="N",
        parser=whole_number(0, 65535),
        help="The port to use, or 0 for any free one. Default: chosen automatically.",
    ),
]
NoOpenOption = Annotated[bool, typer.Option("--no-open", help="Do not open the browser.")]
AddressOption = Annotated[
    str | None,
    typer.Option(
        "--address",
        metavar="A",
        callback=_own_address,
        help="This computer's address on the phones' network. Default: detected automatically.",
    ),
]


def open_browser(address: str) -> None:
    """Open an address in the user's browser, if this computer has a desktop."""
    import threading
    import webbrowser

    # With no desktop, a text browser would take over the terminal, and could not run the page.
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
        return
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
