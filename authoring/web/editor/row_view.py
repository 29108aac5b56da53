"""A puzzle as a row, with its problems in the page's language."""

from collections.abc import Mapping

from authoring.actions.editing.rows import RowFields
from authoring.actions.editing.snapshot import Row, Snapshot
from authoring.problems.problem import Problem, errors_in
from authoring.puzzle.puzzle import Written
from authoring.sets.puzzle_problem import PuzzleProblem
from authoring.web.editor.explaining import explain
from authoring.web.editor.protocol.common import FixView, ProblemView, RowView
from authoring.web.editor.tab import Tab

# They would tell what another puzzle of a hidden set is.
_ABOUT_OTHER_PUZZLES = ("repeated-puzzle", "similar-puzzle")


def is_hidden(tab: Tab, row: Row) -> bool:
    """Whether a row is kept from the page. In a hidden set, what the page has just typed is not."""
    if not tab.hides_answers:
        return False
    fields = RowFields.of(row.draft)
    if not (fields.text or fields.hint or row.draft.picture):
        return False
    return (fields.text, fields.hint) not in tab.typed_while_hidden.get(row.id, ())


def row_view(
    tab: Tab, snapshot: Snapshot, row: Row, repeats: Mapping[Written, PuzzleProblem]
) -> RowView:
    """Describes a row. While it is typed in, it keeps the problems and rating of its last check.

    `repeats` has the warning for each text that is also in another set.
    """
    fields, problems = RowFields.of(row.draft), snapshot.problems_of(row)
    if hidden := is_hidden(tab, row):
        problem_views = [_hidden_error(tab)] if errors_in(problems) else []
    else:
        if tab.hides_answers:
            problems = [problem for problem in problems if problem.code not in _ABOUT_OTHER_PUZZLES]
        problem_views = [_problem_view(tab, snapshot, problem) for problem in problems]
        if repeat := repeats.get(row.draft.written):
            problem_views.append(_repeat_view(tab, repeat))
    return {
        "id": row.id,
        "is_hidden": hidden,
        "category": fields.category,
        "text": "" if hidden else fields.text,
        "hint": "" if hidden else fields.hint,
        "picture": "" if hidden else row.draft.picture,
        "difficulty": None if tab.board_grows else snapshot.difficulty_of(row),
        "problems": problem_views,
    }


def _repeat_view(tab: Tab, repeat: PuzzleProblem) -> ProblemView:
    message, remedy = repeat.say(tab.phrasebook)
    return ProblemView(
        is_error=False, code=repeat.code, field="text", message=message, remedy=remedy, fixes=[]
    )


def _hidden_error(tab: Tab) -> ProblemView:
    """Says that there is an error, and nothing about the puzzle."""
    message = tab.say("hidden_problem")
    return {
        "is_error": True,
        "code": "",
        "field": "",
        "message": message,
        "remedy": "",
        "fixes": [],
    }


def _problem_view(tab: Tab, snapshot: Snapshot, problem: Problem) -> ProblemView:
    cause = snapshot.checked.causes.get(problem)
    if cause:
        message, remedy = cause.say(tab.phrasebook)
    elif problem.code in ("no-text", "no-category"):
        message, remedy = tab.phrasebook.say("problems", problem.code.replace("-", "_")), ""
    elif tab.hides_answers:
        # The check's own words may quote the line, of which the row may show nothing.
        return _hidden_error(tab)
    else:
        message, remedy = explain(problem, tab.phrasebook).text, ""
    fixes = [
        FixView(code=fix.code, value=str(fix.value), label=fix.button.say(tab.phrasebook))
        for fix in snapshot.fixes_for(problem)
    ]
    return {
        "is_error": problem.severity == "error",
        "code": problem.code,
        "field": cause.key if cause else "text",
        "message": message,
        "remedy": "" if fixes else remedy,
        "fixes": fixes,
    }
