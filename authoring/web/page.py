"""One connected window or phone, and what it has been sent."""

from collections.abc import Callable, Mapping

from authoring.web.envelopes import LIMITS, ToPage
from authoring.web.wire import encode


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
        """Sends something that happens once, such as a download. What lasts belongs in the view."""
        self.write({"kind": "pushed", "message": message})

    def close(self) -> None:
        """Disconnects the page for good. It keeps showing its last view."""
        self.write({"kind": "closed"})
        self.closed = True

    # The rest is for the hub.

    def welcome(self, paths: dict[str, str]) -> None:
        """Greets a page that has just connected, with the addresses that it may open."""
        self.write({"kind": "welcome", "guest": self.guest, "paths": paths, "limits": LIMITS})

    def write(self, envelope: ToPage) -> None:
        """Sends an envelope, unless the page is closed."""
        if not self.closed:
            self._write(encode(envelope))

    def show(self, view: Mapping[str, object]) -> None:
        """Sends the keys of the view that have changed since last time."""
        # A picture is compared as it is, which spares encoding it at every move.
        parts = {k: v if isinstance(v, bytes) else encode(v) for k, v in view.items()}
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
