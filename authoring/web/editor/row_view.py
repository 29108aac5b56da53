"""A puzzle as a row, with its problems in the page's language."""

from authoring.actions.editing.rows import RowFields
from authoring.actions.editing.snapshot import Row, Snapshot
from authoring.problems.problem import Problem, errors_in
from authoring.web.editor.protocol.common import FixView, ProblemView, RowView
from authoring.web.editor.tab import Tab


def row_view(tab: Tab, snapshot: Snapshot, row: Row, *, hidden: bool) -> RowView:
    """Describes a row. While it is typed in, it keeps the problems and rating of its last check."""
    fields, problems = RowFields.of(row.draft), snapshot.problems_of(row)
    if hidden:
        problem_views = [_hidden_error(tab)] if errors_in(problems) else []
    else:
        if tab.hides_answers:
            # In a list that is being added, this one would quote a puzzle of the set.
            problems = [problem for problem in problems if problem.code != "similar-puzzle"]
        problem_views = [_problem_view(tab, snapshot, problem) for problem in problems]
    return {
        "id": row.id,
        "category": fields.category,
        "text": "" if hidden else fields.text,
        "hint": "" if hidden else fields.hint,
        "difficulty": snapshot.difficulty_of(row),
        "problems": problem_views,
    }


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
    else:
        message, remedy = problem.message, problem.help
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
