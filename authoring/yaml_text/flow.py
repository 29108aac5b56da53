"""Edits a list or a mapping in brackets, on one line or on many."""

import re
from collections.abc import Sequence

from authoring.yaml_text.document import Piece
from authoring.yaml_text.splice import Entries, Splice, insertion, next_token

_REST_OF_LINE = re.compile(r"(?:[ \t]*,)?(?P<remark>[ \t]*(?:#.*)?)\n")
_COMMA = re.compile(r"[ \t]*,")
_SPACES = re.compile(r"[ \t]*")


class Flow(Entries):
    """Works out the text changes for a list or mapping that is written in brackets."""

    def splice(self, index: int, drop: int, written: Sequence[str]) -> list[Splice]:
        """Replace `drop` entries at an index. A final comma is kept, but never added."""
        if not self.count:
            return [insertion(self.collection.start + 1, ", ".join(written))]
        last = self.count - 1
        comma_after = index + drop <= last or self._comma(last) is not None
        splices = [part for entry in range(index, index + drop) for part in self._removal(entry)]
        if written:
            if index > last and not comma_after:
                splices.append(insertion(self.end(last), ","))
            splices.append(self._addition(index, drop, written, "," if comma_after else ""))
        elif not comma_after and index and drop and (comma := self._comma(index - 1)):
            alone = self.text[comma + 1 : self._start(index)].strip(" \t")
            splices.append(Splice(comma, comma + 1 if alone else self._start(index)))
        return splices

    def reorder(self, order: Sequence[int]) -> list[Splice]:
        """Put the entries in a new order, each with its comments. The commas stay in place.

        A comment that lands in the middle of a line breaks the line.
        """
        splices = []
        for place, index in enumerate(order):
            if place == index:
                continue
            start, end = self._start(place), self.end(place)
            above, remark = self._above(index), self._remark(index)
            if room := self._above(place):
                splices.append(Splice(room.start, room.stop, (above,) if above else ()))
            elif above and self.text[above]:
                splices.append(Splice(start, start, ("\n", above, self._indent(index))))
            splices.append(Splice(start, end, (slice(self._start(index), self.end(index)),)))
            pieces: tuple[Piece, ...] = (remark,) if remark else ()
            if room := self._remark(place):
                splices.append(Splice(room.start, room.stop, pieces))
            elif remark and self.text[remark].strip():
                at = comma.end() if (comma := _COMMA.match(self.text, end)) else end
                splices.append(Splice(at, at, (remark, "\n", self._indent(place))))
        return splices

    def _addition(self, index: int, drop: int, written: Sequence[str], comma: str) -> Splice:
        """Return the splice that inserts entries, laid out like their neighbour."""
        beside = min(index, self.count - 1)
        start, indent = self._start(beside), self._indent(beside)
        gap = f"\n{indent}" if self.starts_line(start) else " "
        text = f",{gap}".join(written) + comma
        if (lines := self._own_lines(beside)) and (above := self._above(beside)):
            at = lines.stop if index > beside else lines.start if drop else above.start
            return insertion(at, f"{indent}{text}\n")
        if index > beside:
            after = self._comma(beside)
            return insertion(self.end(beside) if after is None else after + 1, gap + text)
        return insertion(start, text + (gap if index + drop < self.count else ""))

    def _removal(self, index: int) -> list[Splice]:
        """Return the splices that delete an entry and its comma."""
        start, end, comma = self._start(index), self.end(index), self._comma(index)
        if lines := self._own_lines(index):
            return [Splice(lines.start, lines.stop)]
        if comma is None:
            return [Splice(start, end)]
        spaces = _SPACES.match(self.text, comma + 1)
        # A comment needs the space before it.
        after = spaces.end() if spaces and self.text[spaces.end()] != "#" else comma + 1
        if self.text[end:comma].strip(" \t"):
            return [Splice(start, end), Splice(comma, after)]
        return [Splice(start, after)]

    def _start(self, index: int) -> int:
        return self.first_node(index).start

    def _comma(self, index: int) -> int | None:
        """Return the position of the comma after an entry, if it has one."""
        at = next_token(self.text, self.end(index))
        return at if self.text[at] == "," else None

    def _indent(self, index: int) -> str:
        """Return the indentation for a new line beside an entry."""
        spaces = _SPACES.match(self.text, self.line_start(self._start(index)))
        indent = spaces[0] if spaces else ""
        return indent if self.starts_line(self._start(index)) else f"{indent}  "

    def _own_lines(self, index: int) -> slice | None:
        """Return the lines of an entry and its comma, if no other entry shares them."""
        remark, comma = self._remark(index), self._comma(index)
        if remark and self.starts_line(self._start(index)) and (comma or 0) < remark.start:
            return slice(self.line_start(self._start(index)), remark.stop + 1)
        return None

    def _above(self, index: int) -> slice | None:
        """Return the comment lines above an entry; None if it does not start a line."""
        if not self.starts_line(self._start(index)):
            return None
        line = self.line_start(self._start(index))
        limit = self.end(index - 1) if index else self.collection.start
        return slice(self.comments_above(line, limit), line)

    def _remark(self, index: int) -> slice | None:
        """Return the comment after an entry; None if it does not end a line."""
        rest = _REST_OF_LINE.match(self.text, self.end(index))
        return slice(*rest.span("remark")) if rest else None
