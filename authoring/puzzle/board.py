"""A board's windows, and where a frame puts them on the card. Lengths are millimetres."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

# Lengths typed to a tenth of a millimetre do not add up exactly in floating point.
_SLACK = 1e-6


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(
            self.left + across, self.top + down, self.width - 2 * across, self.height - 2 * down
        )

    def below(self, top: float) -> "Rect":
        """What is left of this rectangle from a height downwards."""
        return Rect(self.left, top, self.width, self.bottom - top)

    def grid(self, columns: int, rows: int) -> list["Rect"]:
        """Equal cells, in reading order."""
        width, height = self.width / columns, self.height / rows
        return [
            Rect(self.left + column * width, self.top + row * height, width, height)
            for row in range(rows)
            for column in range(columns)
        ]

    def overlaps(self, other: "Rect") -> bool:
        return (
            min(self.right, other.right) - max(self.left, other.left) > _SLACK
            and min(self.bottom, other.bottom) - max(self.top, other.top) > _SLACK
        )

    def holds(self, other: "Rect") -> bool:
        before = min(other.left - self.left, other.top - self.top)
        return min(before, self.right - other.right, self.bottom - other.bottom) > -_SLACK


@dataclass(frozen=True)
class Frame:
    card: Rect
    first_window: Rect
    across: float
    down: float
    mark_gap: float
    mark_height: float
    label: Rect

    def measurements(self) -> dict[str, dict[str, float]]:
        """As a board template gives them."""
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
        """Where a part lies for the second puzzle of a side."""
        return part._replace(left=self.card.width - part.right, top=self.card.height - part.bottom)


@dataclass(frozen=True)
class Board:
    rows: tuple[int, ...]
    wrap: str
    frame: Frame

    @cached_property
    def windows(self) -> tuple[Rect, ...]:
        """Window N is at index N - 1. Short rows are centred."""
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
        return tuple(
            window._replace(top=window.bottom + self.frame.mark_gap, height=self.frame.mark_height)
            for window in self.windows
        )


def computed_frame(rows: tuple[int, ...]) -> Frame:
    """A frame for any board on the standard card. Printed cards depend on these sums."""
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
