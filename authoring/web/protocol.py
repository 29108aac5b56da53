"""How an app declares what its pages send and receive. The pages' types are generated from it.

A message from a page is a dataclass (`parsing.Message`). Views, replies and pushed messages are
TypedDicts, so mypy checks their keys. `tools/page_types.py` writes them out for `tsc`.
"""

from collections.abc import Callable, Iterable, Mapping
from types import NoneType
from typing import Any, Generic, NamedTuple, TypeVar, get_type_hints

from authoring.web.parsing import InvalidDataError, Message, parse

Context = TypeVar("Context")
Handler = Callable[[Context, Any, float], object]


class PageProtocol(NamedTuple):
    """All the types that pass between one app and its pages."""

    view: object
    # Each message that a page may send, with the type of its reply.
    replies: Mapping[type[Message], object]
    # What the app sends once, with `Page.send`.
    pushed: object = NoneType
    # A reply that any message may get instead of its own, such as "try again later".
    other_reply: object = None


class Handlers(Generic[Context]):
    """Passes each message to the function that handles it.

    A handler is `def name(context, message: SomeMessage, now: float) -> SomeReply`. Its
    annotations say which message it takes, and what the page gets back. Handlers are taken
    only as far as a message needs, so a generator can put off loading the later ones.
    """

    def __init__(self, handlers: Iterable[Handler[Context]]) -> None:
        self._not_taken = iter(handlers)
        self._by_tag: dict[str, tuple[type[Message], Handler[Context]]] = {}

    def handle(self, context: Context, data: Mapping[str, object], now: float) -> object:
        """Check the message, call its handler, and return the reply. Raises InvalidDataError."""
        tag = str(data.get("do"))
        while tag not in self._by_tag:
            self._take_next()
        kind, handler = self._by_tag[tag]
        return handler(context, parse(kind, data), now)

    def _take_next(self) -> None:
        if (handler := next(self._not_taken, None)) is None:
            raise InvalidDataError("there is no such message")
        kind, _ = message_and_reply(handler)
        if kind.tag() in self._by_tag:
            raise ValueError(f"two handlers take the message {kind.tag()}")
        self._by_tag[kind.tag()] = kind, handler


def message_and_reply(handler: Handler[Any]) -> tuple[type[Message], object]:
    """Return the type of the message that a handler takes, and of its reply."""
    hints = get_type_hints(handler)
    return hints["message"], hints["return"]
