"""What a runtime and a page's `Link` wrap around an app's messages and views."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from authoring.disk import limits


class Limits(TypedDict):
    """The limits that a page needs to know before it sends anything."""

    file_bytes: int
    text_length: int


LIMITS = Limits(file_bytes=limits.FILE_BYTES, text_length=limits.VALUE_LENGTH)


class Welcome(TypedDict):
    """The first thing that a page hears on each connection."""

    kind: Literal["welcome"]
    # Whether the page came in by the phones' port.
    guest: bool
    # The address of each role that this page may open.
    paths: dict[str, str]
    limits: Limits


class ViewChange(TypedDict):
    """The keys of the view that have changed since it was last sent, and those that are gone."""

    kind: Literal["view"]
    changed: dict[str, object]
    gone: list[str]


class Pushed(TypedDict):
    """Something that happens once, such as a download."""

    kind: Literal["pushed"]
    message: object


class Reply(TypedDict):
    """The answer to the message that the page numbered `ask`."""

    kind: Literal["reply"]
    ask: int
    value: object


class Failure(TypedDict):
    """A message could not be read, or it met a bug."""

    kind: Literal["failure"]
    ask: int | None


class Signal(TypedDict):
    """The answer to a ping, or notice that the page is not to connect again."""

    kind: Literal["pong", "closed"]


ToPage = Welcome | ViewChange | Pushed | Reply | Failure | Signal


@dataclass(frozen=True)
class FromPage:
    """One of: a message for the app, the id of a job to cancel, or a ping."""

    message: dict[str, object] | None = None
    # Given if the page waits for a reply.
    ask: int | None = None
    cancel: str | None = None
    ping: bool = False
