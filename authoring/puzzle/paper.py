"""Lists the paper sizes, and says whether a card fits on one."""

from authoring.puzzle.board import Rect

# Upright, in millimetres, smallest first.
PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "a3": (297.0, 420.0),
    "tabloid": (279.4, 431.8),
}
# Home printers cannot reach the last few millimetres of the paper.
EDGE = 6.0


def upright(paper: str) -> Rect:
    """Return the paper in portrait orientation."""
    return Rect(0, 0, *PAPERS[paper])


def sideways(paper: str) -> Rect:
    """Return the paper in landscape orientation."""
    return Rect(0, 0, *reversed(PAPERS[paper]))


def page_for(card: Rect, paper: str) -> Rect:
    """Return the paper, turned the same way as the card."""
    return sideways(paper) if card.width >= card.height else upright(paper)


def card_on(card: Rect, paper: str) -> Rect:
    """Return the card, centred on its page."""
    page = page_for(card, paper)
    return card._replace(left=(page.width - card.width) / 2, top=(page.height - card.height) / 2)


def holds_card(paper: str, card: Rect) -> bool:
    """Whether the card fits on the paper, with a margin that printers can manage."""
    return page_for(card, paper).inset(EDGE).holds(card_on(card, paper))


def smallest_paper(card: Rect) -> str | None:
    """Return the smallest paper size that the card fits on; None if there is none."""
    return next((paper for paper in PAPERS if holds_card(paper, card)), None)
