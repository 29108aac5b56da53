"""Checks sets and templates: once, or again whenever one is saved."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from authoring.actions.problems import problems_json
from authoring.actions.spoilers import answers_hidden
from authoring.disk.watching import watch
from authoring.problems.problem import Problem, SpinsheetError, errors_in
from authoring.sets.check.elsewhere import OtherSet, with_repeats_elsewhere
from authoring.sets.check.results import CheckResult
from authoring.sets.check.template_file import check_template, template_kind
from authoring.sets.check.whole_set import check_document, check_set
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.set_file import open_document


def check(path: Path, *, spell: bool = False, against: Sequence[Path] = ()) -> CheckResult:
    """Find every problem in a set or a template. The messages may quote its answers.

    Puzzles that are also in the sets `against` get a warning.
    """
    return check_files([path], spell=spell, against=against)[path]


def check_files(
    paths: Sequence[Path], *, spell: bool = False, against: Sequence[Path] = ()
) -> dict[Path, CheckResult]:
    """Check each file like `check`. The errors of a set in `against` count for the first file."""
    others, errors = _read_others(against)
    # A set that is being checked itself has its errors reported in full.
    errors = [error for error in errors if Path(error.file or "") not in paths]
    results = {path: _check_file(path, spell, others) for path in dict.fromkeys(paths)}
    first = results[paths[0]]
    results[paths[0]] = replace(
        first, problems=first.problems + errors, files=[*first.files, *against]
    )
    return results


def distinct_problems(*results: CheckResult) -> list[Problem]:
    """Return the problems of several files. One in a template that they share comes only once."""
    return list(dict.fromkeys(problem for checked in results for problem in checked.problems))


def _read_others(paths: Sequence[Path]) -> tuple[dict[Path, OtherSet], list[Problem]]:
    """Read the sets to compare with, and return them with the errors of those that cannot be."""
    others, errors = {}, []
    for path in paths:
        try:
            others[path] = OtherSet(str(path), load_to_play(path).puzzles)
        except SpinsheetError as error:
            errors += errors_in(error.problems)
    return others, errors


def _check_file(path: Path, spell: bool, others: Mapping[Path, OtherSet]) -> CheckResult:
    """Check one file as the kind that it is. The result keeps none of its text."""
    try:
        document = open_document(path)
    except SpinsheetError as error:
        return CheckResult(error.problems, [path])
    if kind := template_kind(document):
        return check_template(document, kind)
    checked = check_document(document, spell=spell)
    compared = [other for other_path, other in others.items() if not other_path.samefile(path)]
    problems = with_repeats_elsewhere(checked, compared) if compared else checked.problems
    return CheckResult(problems, checked.files, checked.listed, checked.puzzle_set, checked.ignored)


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


def check_json(*results: CheckResult) -> dict[str, object]:
    """Return the result of `check --format json`, with the totals of all the files."""
    return {
        "problems": problems_json(distinct_problems(*results)),
        "puzzles": sum(checked.listed for checked in results),
        "sheets": sum(checked.sheets for checked in results),
    }


def check_on_every_save(
    path: Path,
    use: Callable[[CheckResult], None],
    *,
    spell: bool = False,
    against: Sequence[Path] = (),
) -> NoReturn:
    """Check now and after each save, even while the file is missing or broken."""
    files = [path]

    def check_once() -> None:
        checked = check(path, spell=spell, against=against)
        all_watched = set(checked.files) <= set(files)
        files[:] = checked.files
        if all_watched:
            use(checked)

    watch(check_once, files)
