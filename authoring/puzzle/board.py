"""Describes a board's windows, and where they are on the card. Lengths are in millimetres."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

# Lengths typed to a tenth of a millimetre do not add up exactly in floating point.
_SLACK = 1e-6


class Rect(NamedTuple):
    """A rectangle, measured from the top left corner of the page or card."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        """The position of the right edge."""
        return self.left + self.width

    @property
    def bottom(self) -> float:
        """The position of the bottom edge."""
        return self.top + self.height

    @property
    def centre(self) -> tuple[float, float]:
        """The middle, as (across, down)."""
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Rect":
        """Return the rectangle with a margin taken off each side."""
        down = across if down is None else down
        return Rect(
            self.left + across, self.top + down, self.width - 2 * across, self.height - 2 * down
        )

    def below(self, top: float) -> "Rect":
        """Return the part of the rectangle that is below a height."""
        return Rect(self.left, top, self.width, self.bottom - top)

    def grid(self, columns: int, rows: int) -> list["Rect"]:
        """Divide the rectangle into equal cells, in reading order."""
        width, height = self.width / columns, self.height / rows
        return [
            Rect(self.left + column * width, self.top + row * height, width, height)
            for row in range(rows)
            for column in range(columns)
        ]

    def overlaps(self, other: "Rect") -> bool:
        """Whether the two share some area. Edges that only touch do not count."""
        return (
            min(self.right, other.right) - max(self.left, other.left) > _SLACK
            and min(self.bottom, other.bottom) - max(self.top, other.top) > _SLACK
        )

    def holds(self, other: "Rect") -> bool:
        """Whether the other rectangle is completely inside this one."""
        before = min(other.left - self.left, other.top - self.top)
        return min(before, self.right - other.right, self.bottom - other.bottom) > -_SLACK


class Frame(NamedTuple):
    """The measurements of a frame and its card.

    `across` and `down` are the distances from one window to the next. The mark is the slit under a
    window, which shows whether it is used.
    """

    card: Rect
    first_window: Rect
    across: float
    down: float
    mark_gap: float
    mark_height: float
    label: Rect

    def measurements(self) -> dict[str, dict[str, float]]:
        """Return the measurements with the keys of a board template."""
        window = self.first_window
        return {
            "card": {"width": self.card.width, "height": self.card.height},
            "first_window": {"left": window.left, "top": window.top},
            "pitch": {"across": self.across, "down": self.down},
            "window": {"width": window.width, "height": window.height},
            "mark": {"gap": self.mark_gap, "height": self.mark_height},
            "label": self.label._asdict(),
        }

    def turned(self, part: Rect) -> Rect:
        """Return where a part is for the second puzzle on a side, which is upside down."""
        return part._replace(left=self.card.width - part.right, top=self.card.height - part.bottom)


@dataclass(frozen=True)
class Board:
    """The number of windows in each row, the way text is wrapped, and the frame."""

    rows: tuple[int, ...]
    wrap: str
    frame: Frame

    @cached_property
    def windows(self) -> tuple[Rect, ...]:
        """Each window's rectangle. Window N is at index N - 1, and short rows are centred."""
        frame, widest = self.frame, max(self.rows)
        return tuple(
            frame.first_window._replace(
                left=frame.first_window.left + (column + (widest - width) / 2) * frame.across,
                top=frame.first_window.top + row * frame.down,
            )
            for row, width in enumerate(self.rows)
            for column in range(width)
        )

    @cached_property
    def marks(self) -> tuple[Rect, ...]:
        """The rectangle of the mark under each window."""
        return tuple(
            window._replace(top=window.bottom + self.frame.mark_gap, height=self.frame.mark_height)
            for window in self.windows
        )


def computed_frame(rows: tuple[int, ...]) -> Frame:
    """Work out a frame for any board on the standard card.

    Cards that people have printed depend on these sums, so never change them.
    """
    card, widest = Rect(0, 0, 260, 190), max(rows)
    across = min(22.5, 244 / widest)
    width = across - min(3.5, across * 0.13)
    # The two puzzles' rows alternate, so each row has a band of half the pitch.
    band = min(27, 160 / (2 * len(rows)))
    height = max(6.5, band * 2 / 3)
    mark = min(5, (band - height) * 0.6)
    block = (2 * len(rows) - 1) * band + height + mark
    left = (card.width - (widest - 1) * across - width) / 2
    first = Rect(left, (card.height - block) / 2, width, height)
    return Frame(card, first, across, 2 * band, 0, mark, Rect(8, 4, 120, 8))
