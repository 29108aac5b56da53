"""What all the editor's pages share: the folder, its open sets, and what is known about them."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from authoring.actions.editing.files import SetFolder
from authoring.problems.problem import Problem
from authoring.web.contract import App, Runtime
from authoring.web.editor.open_set import OpenSet

_MOST_REMEMBERED = 200


class Workspace:
    def __init__(
        self,
        app: App,
        runtime: Runtime,
        named: Path | None,
        tell: Callable[[Path, Sequence[Problem]], None],
    ) -> None:
        self.runtime, self.named, self._tell = runtime, named, tell
        self.folder = SetFolder(runtime.folder, named)
        self.start = partial(runtime.start, app)
        self.open_sets: dict[str, OpenSet] = {}
        known = runtime.recall("editor")
        # By file, the last opened last: whether its answers are `hidden`, how many were `printed`.
        self._known: dict[str, dict[str, Any]] = known if isinstance(known, dict) else {}

    def open(self, name: str, now: float) -> OpenSet | None:
        if name not in self.open_sets:
            if (path := self.folder.path_of(name)) is None:
                return None
            self.open_sets[name] = OpenSet(path, self.folder, self.start, partial(self._tell, path))
            self.open_sets[name].tick(now)
        self.note(name)
        return self.open_sets[name]

    def last_opened(self) -> str | None:
        return next(reversed(self._known), None)

    def known(self, name: str, key: str) -> Any:
        return self._known.get(name, {}).get(key)

    def note(self, name: str, **facts: object) -> None:
        self._known[name] = self._known.pop(name, {}) | facts
        self._known = dict(list(self._known.items())[-_MOST_REMEMBERED:])
        self.runtime.remember("editor", self._known)
