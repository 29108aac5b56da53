"""One connected window or phone, and what it has been sent."""

from collections.abc import Callable, Mapping

from authoring.web.envelopes import LIMITS, ToPage
from authoring.web.wire import encode


class ViewEncoder:
    """Encodes the views of one redraw. A part that several pages share is encoded only once."""

    def __init__(self) -> None:
        # By the part's id. The part is kept too, so that no other object can get that id.
        self._encoded: dict[int, tuple[object, str | bytes]] = {}

    def parts_of(self, view: Mapping[str, object]) -> dict[str, str | bytes]:
        """Return the JSON for each key. A picture stays as it is, since it is seldom sent."""
        for part in view.values():
            if id(part) not in self._encoded:
                self._encoded[id(part)] = part, part if isinstance(part, bytes) else encode(part)
        return {key: self._encoded[id(part)][1] for key, part in view.items()}


class Page:
    """A connected page, as its app sees it."""

    def __init__(
        self, role: str, query: Mapping[str, str], write: Callable[[str], None], guest: bool = False
    ) -> None:
        self.role = role
        self.query = dict(query)
        # It came by the phones' listener.
        self.guest = guest
        self.closed = False
        self._write = write
        self._shown: dict[str, str | bytes] | None = None

    def send(self, message: object) -> None:
        """Send something that happens once, such as a download. What lasts belongs in the view."""
        self.write({"kind": "pushed", "message": message})

    def close(self) -> None:
        """Disconnect the page for good. It keeps showing its last view."""
        self.write({"kind": "closed"})
        self.closed = True

    # The rest is for the hub.

    def welcome(self, paths: dict[str, str]) -> None:
        """Greet a page that has just connected, with the addresses that it may open."""
        self.write({"kind": "welcome", "guest": self.guest, "paths": paths, "limits": LIMITS})

    def write(self, envelope: ToPage) -> None:
        """Send an envelope, unless the page is closed."""
        if not self.closed:
            self._write(encode(envelope))

    def show(self, parts: dict[str, str | bytes]) -> None:
        """Send the parts of the view, from `ViewEncoder`, that have changed since last time."""
        if parts == self._shown or self.closed:
            return
        before, self._shown = self._shown or {}, parts
        changed = ",".join(
            f"{encode(key)}:{encode(part) if isinstance(part, bytes) else part}"
            for key, part in parts.items()
            if part != before.get(key)
        )
        gone = encode([key for key in before if key not in parts])
        # An envelopes.ViewChange, put together from the parts that are encoded already.
        self._write(f'{{"kind":"view","changed":{{{changed}}},"gone":{gone}}}')
