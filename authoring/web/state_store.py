"""The little that must outlive a restart, such as the tokens and the game in progress."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from authoring.disk.writing import write_files
from authoring.problems.problem import SpinsheetError


class StateStore:
    """JSON values by key, in one file. If that cannot be written, a restart forgets them."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._texts: dict[str, str] = {}
        with suppress(OSError, ValueError, AttributeError):
            self._texts = {k: json.dumps(v) for k, v in json.loads(path.read_bytes()).items()}

    def recall(self, key: str) -> Any:
        """Return the value stored under a key, or None."""
        return json.loads(self._texts.get(key, "null"))

    def remember(self, key: str, value: object) -> None:
        """Store a value. If the file cannot be written, it lasts until the program stops."""
        text = json.dumps(value)
        if text != self._texts.get(key, "null"):
            self._texts[key] = text
            everything = json.dumps({key: self.recall(key) for key in self._texts})
            with suppress(OSError, SpinsheetError):
                self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                write_files({self._path: everything.encode()})
