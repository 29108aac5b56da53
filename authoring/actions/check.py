"""Checks a set: once, or again whenever it or one of its templates is saved."""

from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from authoring.actions.problems import problems_json
from authoring.actions.spoilers import answers_hidden
from authoring.disk.watching import watch
from authoring.problems.problem import errors_in
from authoring.sets.check.results import CheckResult
from authoring.sets.check.whole_set import check_set
from authoring.sets.puzzle_set import PuzzleSet


def check(path: Path, *, spell: bool = False) -> CheckResult:
    """Find every problem in a set. The messages may quote answers."""
    return check_set(path, spell=spell, pictures=True)


def load(path: Path) -> PuzzleSet:
    """Read a set, without looking for warnings. Raises SpinsheetError with every error."""
    return check_set(path, advise=False).set_or_raise()


def load_to_play(path: Path) -> PuzzleSet:
    """Read a set like `load`, but with errors that quote no answer."""
    with answers_hidden():
        return load(path)


def passes(checked: CheckResult, *, strict: bool = False) -> bool:
    """Tell whether a set has no errors, and with `strict` no warnings either."""
    return not (checked.problems if strict else errors_in(checked.problems))


def check_json(checked: CheckResult) -> dict[str, object]:
    """Return the result of `check --format json`."""
    problems = problems_json(checked.problems)
    return {"problems": problems, "puzzles": checked.listed, "sheets": checked.sheets}


def check_on_every_save(
    path: Path, use: Callable[[CheckResult], None], *, spell: bool = False
) -> NoReturn:
    """Check now and after each save, even while the file is missing or broken."""
    files = [path]

    def check_once() -> None:
        checked = check(path, spell=spell)
        all_watched = set(checked.files) <= set(files)
        files[:] = checked.files
        if all_watched:
            use(checked)

    watch(check_once, files)
