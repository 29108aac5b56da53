"""The first thing that Pyodide runs in the browser."""

import gc
import os
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from one_file import stand_ins


def start(folder: str, role: str, browser: Any) -> Any:
    """Start Spinsheet for a first page of this role. Return the function that takes one turn."""
    from pyodide.ffi import can_run_sync, run_sync

    def pause() -> None:
        if can_run_sync():
            run_sync(browser.pause())

    # As in the command: by default, much time goes on looking for cycles in lasting objects.
    gc.set_threshold(100_000)
    stand_ins.install()
    stand_ins.install_typesetter(browser.typesetter)
    os.chdir(folder)

    from authoring.web.roles import ROLES
    from authoring.web.worker import Worker

    # While the opening screen still shows its progress.
    import_module(f"authoring.web.{ROLES[role].app}.app")

    around = SimpleNamespace(
        take=browser.take, write=browser.write, flush=browser.flush, pause=pause
    )
    return Worker(Path(folder), around).turn
