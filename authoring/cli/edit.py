"""`spinsheet edit`."""

import sys
from pathlib import Path

from authoring.cli.common import SetPath
from authoring.cli.serving import AddressOption, NoOpenOption, PortOption, open_browser
from authoring.terminal.output import say


def run(
    path: SetPath = None,
    port: PortOption = None,
    no_open: NoOpenOption = False,
    address: AddressOption = None,
) -> None:
    """Write, print and play your puzzles in the browser.

    If the file does not exist yet, it is created when you start typing. Press Ctrl-C to stop.

    Example: spinsheet edit animals.yaml
    """
    from authoring.web.server import serve

    def ready(addresses: dict[str, str]) -> None:
        say(f"Editor: {addresses['editor']}")
        sys.stdout.flush()
        say("Leave this window open while you work. Press Ctrl-C to stop the editor.", err=True)
        if not no_open:
            open_browser(addresses["editor"])

    if path is None or path.is_dir():
        folder, path = (path or Path()).absolute(), None
    else:
        path = path.absolute()
        folder = path.parent
    serve(folder, path, ready=ready, port=port, address=address)
