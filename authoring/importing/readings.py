"""The few ways in which a list can be read, each with a score, and the choice between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from authoring.importing.columns import Columns, Roles
from authoring.importing.entries import Entry, entries
from authoring.importing.header import find_header
from authoring.importing.reader import cuts_of
from authoring.importing.reshaping import shapes
from authoring.importing.roles import proposals
from authoring.importing.survey import Survey
from authoring.importing.table import Cut, Overrides, Table
from authoring.problems.problem import SpinsheetError, refusal
from authoring.problems.progress import stop_if_cancelled

# The best reading is taken if it has this score, and this many times that of the next.
_GOOD, _LEAD = 0.3, 1.8
# What is this likely needs no flag, since it is taken anyway.
_TAKEN_ANYWAY = 0.9
_MOST = 6


@dataclass(frozen=True)
class Reading:
    # How likely it is to be what the list's owner means, from 0 to 1.
    score: float
    # What the user has said already, and what more there is to say to get this reading.
    said: Overrides
    picks: Overrides
    table: Table
    columns: Columns
    roles: Roles
    # The columns that hold something, but have no part.
    unused: tuple[int, ...]
    # The share of its texts that look like puzzles.
    like_puzzles: float

    @property
    def overrides(self) -> Overrides:
        return self.said.with_(self.picks)

    @property
    def description(self) -> str:
        roles, describe = self.roles, self.columns.describe
        if self.columns.width == 1:
            return self.table.kind
        parts = [f"the text in {describe(*roles.text)}"] + [
            f"its {part} in {describe(column)}"
            for part, column in (("category", roles.category), ("hint", roles.hint))
            if column is not None
        ]
        return f"{self.table.kind}: {', '.join(parts)}"

    def entries(self) -> Iterator[Entry]:
        return entries(self.table, self.columns, self.roles, self.overrides)

    def first(self, count: int) -> list[Entry]:
        return list(islice((entry for entry in self.entries() if not entry.skipped), count))


def propose(data: bytes, path: Path, overrides: Overrides, *, every: bool = False) -> list[Reading]:
    """The best first. Without `every`, the unlikely ones are left out once one is clearly right."""
    found: list[Reading] = []
    errors: list[SpinsheetError] = []

    def worth_trying(cuts: Sequence[Cut], times: float = 1) -> Iterator[Cut]:
        for cut in sorted(cuts, key=lambda cut: -cut.score):
            stop_if_cancelled()
            if every or not (best := chosen(found)) or best.score < _LEAD * cut.score * times:
                yield cut

    for cut in worth_trying(cuts_of(data, path, overrides)):
        try:
            for shape in worth_trying(_beside_the_best(shapes(cut.table(), overrides)), cut.score):
                picks = shape.picks if cut.score >= _TAKEN_ANYWAY else cut.picks.with_(shape.picks)
                both = Cut(cut.score * shape.score, shape.table, picks)
                found += _readings(both, overrides, path)
                found.sort(key=lambda reading: -reading.score)
        except SpinsheetError as error:
            # A way to cut that lacks a column which the user has named is not the one meant.
            if not found and cut.score >= _TAKEN_ANYWAY:
                raise
            errors.append(error)
    if not found:
        raise errors[0]
    return _different(found)[:_MOST]


def chosen(readings: Sequence[Reading]) -> Reading | None:
    """The best, if it is both good and clearly ahead."""
    if not (readings := _different(readings)):
        return None
    best, *others = readings
    ahead = not others or best.score >= _LEAD * others[0].score
    # Whoever has said how to read a file has also said that it is a list.
    told = best.said.separator is not None or best.said.text_column is not None
    return best if ahead and (told or (best.score >= _GOOD and best.like_puzzles > 0.5)) else None


def _beside_the_best(cuts: Sequence[Cut]) -> list[Cut]:
    """A doubt about a table's shape must not make another way to cut seem likelier."""
    top = max(cut.score for cut in cuts)
    return [cut._replace(score=cut.score / top) for cut in cuts]


def _different(readings: Sequence[Reading]) -> list[Reading]:
    """Two ways to cut may well come to the same."""
    if len(readings) < 2:
        return list(readings)
    by_result: dict[object, Reading] = {}
    for each in readings:
        by_result.setdefault((each.picks.worksheet, len(each.columns.rows), *each.first(20)), each)
    return list(by_result.values())


def _readings(cut: Cut, said: Overrides, path: Path) -> Iterator[Reading]:
    table = cut.table()
    # Its columns are gone from a table in which every cell has become a text.
    reshaped = (said.with_(cut.picks).text_column or "").lower() == "all" and table.names == [
        "text"
    ]
    asked = Overrides(language=said.language) if reshaped else said
    for header, columns in _headers(table, asked, path):
        survey = Survey(table, columns, asked, path)
        proposed = list(proposals(survey))
        top = max(score for score, _ in proposed)
        for score, roles in proposed:
            picks = cut.picks._replace(header=header) if header is not None else cut.picks
            if len(survey.filled) > 1:
                picks = picks.with_(_picking(roles, said))
            # Even the only reading of a file that is no list needs a flag to insist on it.
            picks = picks if picks.flags() else _picking(roles, said)
            unused = tuple(n for n in survey.filled if n not in roles.used)
            quality = survey.looks[roles.text[-1]].like_puzzles
            score *= cut.score * (0.5 + quality / 2) / top
            yield Reading(score, said, picks, table, columns, roles, unused, quality)


def _headers(table: Table, said: Overrides, path: Path) -> Iterator[tuple[bool | None, Columns]]:
    """The table with its header or without; or both ways, each with its flag, if in doubt."""
    rows = table.rows if table.names else [r for r in table.rows if any(map(str.strip, r.cells))]
    first, likely = (0, 0) if table.names else find_header(rows, said)
    ways = [
        (likely, True, rows[first].cells if rows else [], rows[first + 1 :]),
        (1 - likely, False, table.names or [], rows[first:]),
    ]
    for score, header, names, below in ways:
        if score and not below:
            remedy = "put a puzzle on each line or row"
            raise refusal("no-puzzles", "the list has no puzzles", remedy, path)
        if score:
            width = max(len(names), max(len(row.cells) for row in below), 1)
            yield header if score < 1 else None, Columns(names, rows[:first], below, width)


def _picking(roles: Roles, said: Overrides) -> Overrides:
    def number(column: int | None, given: str | None) -> str | None:
        return None if column is None or given else str(column + 1)

    return Overrides(
        text_column=None if said.text_column else "+".join(str(n + 1) for n in roles.text),
        category_column=number(roles.category, said.category_column),
        hint_column=number(roles.hint, said.hint_column),
    )
