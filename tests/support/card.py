"""Where a board template puts things, worked out here without the code under test."""

import yaml

from tests.support.command import ok
from tests.support.pdf import Box


class Card:
    def __init__(self, board, page):
        """`board` is a built-in's name or a mapping, as it would be typed in a set."""
        template = yaml.safe_load(board if "{" in board else ok("template", "board", board))
        frame, rows = template["frame"], template["rows"]
        width, height = frame["card"].values()
        x, y = (page.right - width) / 2, (page.bottom - height) / 2
        self.page, self.box = page, Box(x, y, x + width, y + height)
        left, top, across, down = frame["label"].values()
        self.label = Box(left, top, left + across, top + down).moved(x, y)
        first, pitch, mark = frame["first_window"], frame["pitch"], frame["mark"]
        self.windows = [
            Box(0, 0, *frame["window"].values()).moved(
                x + first["left"] + (column + (max(rows) - length) / 2) * pitch["across"],
                y + first["top"] + row * pitch["down"],
            )
            for row, length in enumerate(rows)
            for column in range(length)
        ]
        self.marks = [
            Box(w.left, w.bottom + mark["gap"], w.right, w.bottom + mark["gap"] + mark["height"])
            for w in self.windows
        ]

    def place(self, box, turned):
        return box.turned_in(self.page) if turned else box

    def read(self, side, turned):
        """A puzzle's label, and the character in each window that has a mark under it."""
        label, characters = self.place(self.label, turned), {}
        shapes = [box for box, _ in side.shapes]
        for number, places in enumerate(zip(self.windows, self.marks, strict=True), 1):
            window, mark = (self.place(each, turned) for each in places)
            if any(map(mark.grown(0.7).holds, shapes)):
                characters.update((number, t.text) for t in side.texts if window.holds(t.ink))
        return [text.text for text in side.texts if label.holds(text.ink)], characters
