"""The first thing that Pyodide runs in the browser."""

import base64
import gc
import os
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from one_file import stand_ins

if TYPE_CHECKING:
    from authoring.web.contract import Runtime


def start(folder: str, role: str, browser: Any, game: str) -> Any:
    """Start Spinsheet for a first page of this role. Return the function that takes one turn.

    `game` is a set's ZIP in base64, in a copy of the file that plays it, and otherwise empty.
    """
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
    worker = Worker(Path(folder), around)
    if game:
        _unpack_game(base64.b64decode(game), worker)
    return worker.turn


def _unpack_game(data: bytes, runtime: "Runtime") -> None:
    """Save a game's set as the one that the show starts with, unless an earlier visit has."""
    from authoring.actions.editing.files import USUAL_NAME
    from authoring.actions.editing.handover import read_zip
    from authoring.web.shared_extras import remember_shared_game

    path = runtime.folder / USUAL_NAME
    if not path.exists():
        shared = read_zip(data, "game.zip")
        shared.save_as(path)
        remember_shared_game(runtime, path, shared.extras)
