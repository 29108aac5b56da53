"""A puzzle as a row, with its problems in the page's language."""

from authoring.actions.editing.rows import Typed
from authoring.actions.editing.snapshot import Fix, Row, Snapshot
from authoring.problems.problem import Problem
from authoring.web.editor.tab import Tab


def row_view(tab: Tab, version: Snapshot, row: Row, *, hidden: bool) -> dict[str, object]:
    """While it is being typed in, it keeps the problems and the difficulty of its last check."""
    typed = Typed.of(row.draft)
    problems = problems_of(version, row)
    if tab.hides_answers and not hidden:
        # In a list that is being added, this one would quote a puzzle of the set.
        problems = [problem for problem in problems if problem.code != "similar-puzzle"]
    said = [_problem(tab, version, problem) for problem in problems]
    if hidden:
        typed = typed._replace(text="", hint="")
        errors = [each for each in said if each["error"]][:1]
        said = [{"error": True, "message": tab.say("hidden_problem")} for _ in errors]
    return {
        "id": row.id,
        **typed._asdict(),
        "difficulty": None if row.origin is None else version.difficulty(row.origin),
        "problems": said,
    }


def problems_of(version: Snapshot, row: Row) -> list[Problem]:
    return [] if row.origin is None else list(version.checked.items[row.origin].problems)


def fixes_of(version: Snapshot, problem: Problem) -> list[Fix]:
    """A board for the whole set is offered once, above the rows."""
    cause = version.checked.causes.get(problem)
    return [fix for fix in cause.fixes if fix.key != "board"] if cause else []


def _problem(tab: Tab, version: Snapshot, problem: Problem) -> dict[str, object]:
    cause = version.checked.causes.get(problem)
    message, remedy = cause.say(tab.phrasebook) if cause else (problem.message, problem.help)
    if not cause and problem.code in ("no-text", "no-category"):
        message, remedy = tab.phrasebook.say("problems", problem.code.replace("-", "_")), ""
    fixes = [fix.button.say(tab.phrasebook) for fix in fixes_of(version, problem)]
    return {
        "error": problem.severity == "error",
        "code": problem.code,
        "field": cause.key if cause else "text",
        "message": message,
        "remedy": "" if fixes else remedy,
        "fixes": fixes,
    }
