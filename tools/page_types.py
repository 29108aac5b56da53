"""Writes the pages' types (protocol.d.ts) from the Python declarations.

With --check it writes nothing, and fails if a file is out of date.
"""

import dataclasses
import json
import sys
from collections.abc import Mapping, Sequence
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    is_typeddict,
)

from authoring.web.editor.page_protocol import PROTOCOL as EDITOR
from authoring.web.envelopes import FromPage, ToPage
from authoring.web.parsing import Message, field_types, required_fields
from authoring.web.protocol import PageProtocol
from authoring.web.show.app import PROTOCOL as SHOW
from authoring.web.static_files import STATIC
from authoring.web.theme_view import ThemeView

_HEADING = "// Generated from Python by `make types`. Do not edit.\n"
_SIMPLE = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    bytes: "Uint8Array",
    NoneType: "null",
    None: "null",
    object: "unknown",
}


class Declarations:
    """Collects the TypeScript declarations of some Python types, and of all that they contain."""

    def __init__(self) -> None:
        self._classes: dict[str, type] = {}
        self._texts: dict[str, str] = {}

    def text(self) -> str:
        """Return the whole file."""
        return "\n".join([_HEADING, *(self._texts[name] for name in sorted(self._texts))])

    def add(self, name: str, body: str) -> None:
        """Declare a named type."""
        if name in self._texts:
            raise ValueError(f"two types are called {name}")
        self._texts[name] = f"export type {name} = {body};\n"

    def type_of(self, kind: Any) -> str:
        """Return a Python type as TypeScript, and declare the classes in it."""
        origin, arguments = get_origin(kind), get_args(kind)
        if origin in (Annotated, NotRequired, Required):
            return self.type_of(arguments[0])
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.type_of, arguments)))
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin is tuple and arguments[-1] is not ...:
            return f"[{', '.join(map(self.type_of, arguments))}]"
        if origin in (list, tuple, Sequence):
            return f"Array<{self.type_of(arguments[0])}>"
        if origin in (dict, Mapping):
            return f"Record<{self.type_of(arguments[0])}, {self.type_of(arguments[1])}>"
        if kind in _SIMPLE:
            return _SIMPLE[kind]
        return self._declare_class(kind)

    def _declare_class(self, kind: Any) -> str:
        name: str = kind.__name__
        if self._classes.get(name) is not kind:
            self._classes[name] = kind
            self.add(name, self._body_of(kind))
        return name

    def _body_of(self, kind: Any) -> str:
        if isinstance(kind, type) and issubclass(kind, Enum):
            return " | ".join(json.dumps(member.value) for member in kind)
        if not (is_typeddict(kind) or dataclasses.is_dataclass(kind)):
            raise TypeError(f"{kind} cannot be sent to a page: use a TypedDict or a dataclass")
        fields = {}
        if isinstance(kind, type) and issubclass(kind, Message):
            fields["do"] = json.dumps(kind.tag())
        for name, field_type in field_types(kind).items():
            fields[name if name in required_fields(kind) else f"{name}?"] = self.type_of(field_type)
        return _object(fields)


def app_types(protocol: PageProtocol) -> str:
    """Return the types of one app. `Protocol` is the one that its `Link` takes."""
    types = Declarations()
    other = f" | {types.type_of(protocol.other_reply)}" if protocol.other_reply else ""
    replies = {kind.tag(): types.type_of(reply) + other for kind, reply in protocol.replies.items()}
    types.add("Message", "\n  | ".join(map(types.type_of, protocol.replies)))
    types.add("Replies", _object(replies))
    view, pushed = types.type_of(protocol.view), types.type_of(protocol.pushed)
    parts = {"message": "Message", "replies": "Replies", "view": view, "pushed": pushed}
    types.add("Protocol", _object(parts))
    return types.text()


def common_types() -> str:
    """Return the types that static/common uses."""
    types = Declarations()
    types.add("ToPage", types.type_of(ToPage))
    types.type_of(FromPage)
    types.type_of(ThemeView)
    return types.text()


def generated_files() -> dict[Path, str]:
    """Return each file's path, and the text that it should have."""
    texts = {"common": common_types(), "editor": app_types(EDITOR), "show": app_types(SHOW)}
    return {STATIC / folder / "protocol.d.ts": text for folder, text in texts.items()}


def _object(fields: Mapping[str, str]) -> str:
    return "{\n" + "".join(f"  {name}: {kind};\n" for name, kind in fields.items()) + "}"


def main() -> None:
    """Write the files, or check them."""
    for path, text in generated_files().items():
        if "--check" not in sys.argv:
            path.write_bytes(text.encode())
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path} is out of date. Run: make types")


if __name__ == "__main__":
    main()
