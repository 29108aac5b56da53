"""Reorders a set into balanced, varied sheets. It shows no answer, since the author may play."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from os.path import realpath
from pathlib import Path

from authoring.actions.problems import problems_json
from authoring.actions.spoilers import answers_hidden, without_answers
from authoring.disk.writing import refuse_to_overwrite, write_files
from authoring.problems.problem import Problem, SpinsheetError
from authoring.problems.progress import tracked
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET, Puzzle
from authoring.rating.arranging import arranged_order
from authoring.rating.defaults import SEED
from authoring.rating.difficulty import difficulty
from authoring.rating.ratings import uneven_sheets
from authoring.sets.check.whole_set import check_document
from authoring.sets.edit.puzzles import reorder_puzzles
from authoring.sets.edit.settings import moved_to
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.selection import chosen_sheets
from authoring.sets.set_file import open_document
from authoring.yaml_text.document import Document, save


@dataclass(frozen=True)
class Arrangement:
    """A new order for a set's puzzles, and what it does to the sheets."""

    # For each place in the set, the index that its puzzle had before, counted from 0.
    order: list[int]
    # The difficulty of each sheet that was arranged, by indexes number.
    before: dict[int, int]
    after: dict[int, int]
    # How many of those sheets have a category twice, which could not be avoided.
    doubled: int
    problems: list[Problem]

    @property
    def moved(self) -> int:
        """How many puzzles get a new number."""
        return sum(old != new for new, old in enumerate(self.order))

    def as_json(self) -> dict[str, object]:
        """Return the result of `arrange --format json`."""
        return {
            "problems": problems_json(self.problems),
            "moved": self.moved,
            "sheets": [{"sheet": n, "difficulty": mean} for n, mean in self.after.items()],
        }


@dataclass(frozen=True)
class ArrangedDocument:
    """A set's text with its puzzles reordered."""

    document: Document
    arrangement: Arrangement


def arrangement(
    puzzle_set: PuzzleSet, *, from_sheet: int | None = None, seed: int = SEED
) -> Arrangement:
    """Find a balanced order. It does not depend on the old one, so a second run moves none."""
    first = chosen_sheets(puzzle_set, [] if from_sheet is None else [from_sheet])[0]
    puzzles, lexicon = puzzle_set.puzzles, puzzle_set.language.lexicon
    start = first.puzzles[0].number - puzzles[0].number
    rated = {
        i: difficulty(puzzles[i], lexicon) for i in tracked(range(start, len(puzzles)), "Rating")
    }
    order = _new_order(puzzles, rated, seed)
    old, new = (_on_sheets(indexes, first.number) for indexes in (list(rated), order))
    before, after = (
        {n: round(sum(rated[i] for i in indexes) / len(indexes)) for n, indexes in sheets.items()}
        for sheets in (old, new)
    )
    doubled = sum(
        len({puzzles[i].category.casefold() for i in indexes}) < len(indexes)
        for indexes in new.values()
    )
    full = {n: mean for n, mean in after.items() if len(new[n]) == PUZZLES_PER_SHEET}
    remedy = "they cannot be balanced any further: add puzzles, or change the easiest or hardest"
    problems = list(uneven_sheets(full, remedy))
    return Arrangement([*range(start), *order], before, after, doubled, problems)


def arrange(
    document: Document, *, from_sheet: int | None = None, seed: int = SEED
) -> ArrangedDocument:
    """Reorder the puzzles in a set's text, without saving it. Raises SpinsheetError."""
    checked = check_document(document, advise=False)
    problems = without_answers(checked.problems)
    if checked.puzzle_set is None:
        raise SpinsheetError(*problems)
    result = arrangement(checked.puzzle_set, from_sheet=from_sheet, seed=seed)
    result = replace(result, problems=problems + checked.not_ignored(result.problems))
    return ArrangedDocument(reorder_puzzles(document, result.order), result)


def arrange_file(
    path: Path,
    target: Path,
    *,
    force: bool = False,
    from_sheet: int | None = None,
    seed: int = SEED,
) -> Arrangement:
    """Reorder a set, and save it as `target`. Raises SpinsheetError.

    With `force`, the target may exist, and may be the set itself.
    """
    with answers_hidden():
        document = open_document(path)
    if not force:
        refuse_to_overwrite(target, "add --force to replace it, or choose another name with -o")
    arranged = arrange(document, from_sheet=from_sheet, seed=seed)
    if realpath(target) == realpath(path):
        if arranged.arrangement.moved:
            save(arranged.document, over=document.data)
    else:
        write_files({target: moved_to(arranged.document, target).data})
    return arranged.arrangement


def _new_order(puzzles: Sequence[Puzzle], rated: dict[int, int], seed: int) -> list[int]:
    """Return the rated puzzles' indexes in their new order. Identical puzzles keep theirs."""
    keys = {i: (puzzles[i].text, puzzles[i].category, rated[i]) for i in rated}
    ranked, twins = sorted(keys.values()), defaultdict(list)
    for index in reversed(keys):
        twins[keys[index]].append(index)
    _, categories, difficulties = zip(*ranked, strict=True)
    after = [puzzle.category for puzzle in puzzles[: min(rated)][-PUZZLES_PER_SHEET:]]
    return [
        twins[ranked[at]].pop()
        for at in arranged_order(categories, difficulties, seed=seed, after=after)
    ]


def _on_sheets(order: Sequence[int], first: int) -> dict[int, Sequence[int]]:
    """Split indexes into sheets, numbered from `first`."""
    starts = range(0, len(order), PUZZLES_PER_SHEET)
    return {n: order[at : at + PUZZLES_PER_SHEET] for n, at in enumerate(starts, first)}
