"""The pages that are open, and what each has said of itself."""

from dataclasses import dataclass

from authoring.web.contract import Page

SEEN_BY_ALL = ("board", "screen")
HOSTING = ("host", "screen")


@dataclass
class Visitor:
    # Whether its browser is set to reduce motion.
    calm: bool = False
    # A phone's own token.
    token: str = ""
    # At a desk: the round whose answer it has asked for, and whether it has asked for its code.
    peeking: object = None
    wants_code: bool = False


class Room:
    def __init__(self) -> None:
        self.visitors: dict[Page, Visitor] = {}
        self.muted = False

    @property
    def has_board(self) -> bool:
        return any(page.role in SEEN_BY_ALL for page in self.visitors)

    @property
    def calm(self) -> bool:
        return any(v.calm for page, v in self.visitors.items() if page.role in SEEN_BY_ALL)
