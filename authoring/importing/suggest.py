"""Works out the few ways in which a list can be read.

A recipe is made in four steps: worksheet, separator, shape and roles. At each step, the first rule
that applies gives one choice if it is sure, or else several. Each path through them is a reading.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from authoring.importing.apply import Entry, entries_of
from authoring.importing.columns import Column
from authoring.importing.doubt import odd_answer
from authoring.importing.export import is_exported
from authoring.importing.grid import Grid, Source, sample_of
from authoring.importing.layouts import table_of
from authoring.importing.notice import ListError, Notice
from authoring.importing.recipe import LAYOUTS, NONE, Recipe, Roles
from authoring.importing.rules.marks import PUNCTUATION
from authoring.importing.rules.roles import role_choices, roles_of
from authoring.importing.rules.separators import Lines, separator_choices
from authoring.importing.rules.shapes import shape_choices
from authoring.importing.rules.worksheets import grid_of, lists_in, worksheet_choices
from authoring.importing.splitting import split_lines
from authoring.problems.progress import stop_if_cancelled

MOST_READINGS = 4
_CODE = re.compile(
    r"[{}\\\t]|://|[^\W_]_[^\W_]|\w[=@]\w|\w\(\)|</|=>|[;(\[]$|^[\w+/=]{40,}$|^\||^[\W_]+$|.{200}"
)


class Reasons(NamedTuple):
    """Why each step chose as it did, as a phrase's key. Empty if a step had nothing to choose."""

    worksheet: str = ""
    separator: str = ""
    shape: str = ""
    roles: str = ""


class Reading(NamedTuple):
    """One way to read a list."""

    # Complete, so that the same recipe always gives this reading and no other.
    recipe: Recipe
    # What a user must add to what they have said, to choose it.
    choice: Recipe
    reasons: Reasons
    table: Grid
    roles: Roles

    def entries(self, toggled: frozenset[int] = frozenset()) -> Iterator[Entry]:
        """Yield an entry for each row. `toggled` are the rows whose tick the user has changed."""
        whole_lines = self.recipe.separator == NONE
        return entries_of(self.table, self.roles, whole_lines=whole_lines, toggled=toggled)

    def first(self, count: int) -> list[Entry]:
        """Return the first entries that are meant as puzzles."""
        return list(islice((entry for entry in self.entries() if not entry.skipped), count))

    def odd_answer(self) -> Entry | None:
        """Return an entry that shows the reading to be doubtful, from a sample of the rows."""
        if self.table.is_exact or is_exported(self.table.names):
            return None
        table = replace(self.table, rows=list(sample_of(self.table.rows, 100)), notes=[])
        return odd_answer(self._replace(table=table).first(200))


class Suggestion(NamedTuple):
    """The readings of a list, with the best first."""

    readings: list[Reading]
    # Why the user must choose; None if the first reading is sure.
    doubt: Notice | None


def suggest(source: Source, asked: Recipe) -> Suggestion:
    """Return the readings that agree with what the user has said. Raises ListError if none does."""
    ranked, errors = list[tuple[int, Reading]](), list[ListError]()
    worksheets = worksheet_choices(source, asked)
    for rank, worksheet in enumerate(worksheets[:MOST_READINGS]):
        grid = grid_of(source, worksheet.recipe.worksheet)
        for own_rank, reading in _readings(grid, asked.updated(worksheet.recipe), errors):
            choice = reading.choice.updated(worksheet.recipe) if worksheets[1:] else reading.choice
            reasons = reading.reasons._replace(worksheet=worksheet.reason)
            ranked.append((rank + own_rank, reading._replace(choice=choice, reasons=reasons)))
    if not ranked:
        raise errors[0]
    readings = _different([reading for _, reading in sorted(ranked, key=lambda pair: pair[0])])
    best = readings[0]
    doubt = _doubt(source, readings, asked)
    if doubt is None:
        return Suggestion(readings, None)
    if not best.choice.flags():  # Even the only reading needs a flag to insist on it.
        readings[0] = best._replace(choice=_insisting_on(best.recipe))
    grid = grid_of(source, best.recipe.worksheet)
    shown = readings[:MOST_READINGS]
    has_whole_lines = any(reading.recipe.separator in (NONE, "lines") for reading in shown)
    if grid.is_lines and not (has_whole_lines or asked.separator is not None or asked.columns):
        shown = shown[: MOST_READINGS - 1] + _as_it_is(grid, asked, best.choice.worksheet)
    return Suggestion(shown, doubt)


def _insisting_on(recipe: Recipe) -> Recipe:
    """Return the fewest flags that choose a reading which has no rival."""
    if recipe.separator == "lines":
        return Recipe(separator="lines")
    return Recipe(text_column=recipe.text_column).updated(LAYOUTS[recipe.layout])


def _as_it_is(grid: Grid, asked: Recipe, worksheet: str | None) -> list[Reading]:
    """Return a list of the reading that takes each line whole, or an empty one if that fails."""
    choice = Lines(grid, asked).as_they_are().recipe._replace(worksheet=worksheet)
    readings = islice(_readings(grid, asked.updated(choice), []), 1)
    return [reading._replace(choice=reading.choice.updated(choice)) for _, reading in readings]


def _readings(grid: Grid, asked: Recipe, errors: list[ListError]) -> Iterator[tuple[int, Reading]]:
    """Yield each way to read a grid, after its rank: 0 is the likeliest.

    The error of each way that fails is added to `errors`.
    """
    separators = separator_choices(grid, asked)
    for rank, separator in enumerate(separators):
        stop_if_cancelled()
        recipe = asked.updated(separator.recipe)
        cells = split_lines(grid, recipe.separator or NONE)
        shapes = shape_choices(cells, recipe)
        for shape_rank, shape in enumerate(shapes):
            shaped = recipe.updated(shape.recipe)
            table = table_of(cells, shaped)
            try:
                if not table.rows:
                    raise ListError("no-puzzles", Notice("no_rows"), Notice("one_on_each_line"))
                roles = role_choices(table, shaped)
            except ListError as error:
                errors.append(error)
                continue
            for roles_rank, role in enumerate(roles):
                complete = shaped.updated(role.recipe)
                choice = separator.recipe if separators[1:] else Recipe()
                choice = choice.updated(shape.recipe) if shapes[1:] else choice
                if roles[1:] or not role.is_sure:
                    choice = _with_roles(choice, role.recipe, asked)
                reasons = Reasons("", separator.reason, shape.reason, role.reason)
                reading = Reading(complete, choice, reasons, table, roles_of(table, complete))
                yield rank + shape_rank + roles_rank, reading


def _with_roles(choice: Recipe, roles: Recipe, asked: Recipe) -> Recipe:
    """Add the flags for the text, category and hint columns to a choice, unless needless."""
    category, hint = (
        None if said is not None or column == NONE else column
        for said, column in (
            (asked.category_column, roles.category_column),
            (asked.hint_column, roles.hint_column),
        )
    )
    choice = choice._replace(
        text_column=roles.text_column, category_column=category, hint_column=hint
    )
    # Whoever names two columns has also said that the lines are split.
    is_implied = (category or hint) and choice.separator in PUNCTUATION
    return choice._replace(separator=None) if is_implied else choice


def _different(readings: Sequence[Reading]) -> list[Reading]:
    """Leave out each reading that gives the same as an earlier one."""
    if len(readings) < 2:
        return list(readings)
    by_result: dict[object, Reading] = {}
    for reading in readings:
        drafts = (entry.draft for entry in reading.first(20))
        by_result.setdefault((reading.recipe.worksheet, len(reading.table.rows), *drafts), reading)
    return list(by_result.values())


def _doubt(source: Source, readings: Sequence[Reading], asked: Recipe) -> Notice | None:
    """Return why the user must choose a reading, or None if the best one is sure."""
    best = readings[0]
    if best.reasons.roles == "no_answers":
        return Notice("no_answers")
    # Whoever has said how to read a file has also said that it is a list.
    if asked.separator is None and asked.text_column is None:
        texts = Column(entry.text for entry in best.first(200))
        if texts.texts and texts.share(_CODE.search) >= 0.5:
            return Notice("not_a_list")
    if len({reading.recipe.worksheet for reading in readings}) > 1:
        return Notice("which_worksheet", names=", ".join(lists_in(source)))
    if len(readings) > 1:
        return Notice("which_side" if best.reasons.roles == "translations" else "which_reading")
    has_said = asked.separator is not None or asked.text_column or asked.columns
    if not has_said and asked.header is None and (odd := best.odd_answer()):
        return Notice("odd_answers", text=odd.text[:60] + "…" * bool(odd.text[60:]))
    return None
