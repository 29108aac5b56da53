"""The errors in a set's settings, each with the fields to mark."""

from collections.abc import Collection
from string import ascii_uppercase

from authoring.actions.editing.frame_clashes import frame_clash
from authoring.actions.editing.previews import measured_board
from authoring.actions.editing.settings import LENGTHS, keys_at, setting_of
from authoring.actions.editing.snapshot import Snapshot
from authoring.problems.problem import Problem
from authoring.web.editor.explaining import explain, explain_cause
from authoring.web.editor.protocol.settings import SettingProblem
from authoring.web.editor.tab import Tab

_MOST_PROBLEMS = 20
_NOT_ABOUT_SETTINGS = ("no-puzzles", "short-sheet")
_ABOUT_THE_FRAME = ("bad-frame", "card-too-large")


def setting_problems(tab: Tab, snapshot: Snapshot, fields: Collection[str]) -> list[SettingProblem]:
    """Lists the problems for a form that has these fields. Those of the frame are told as one."""
    problems, left_out, views = snapshot.checked.other_problems, [*_NOT_ABOUT_SETTINGS], []
    has_bad_frame = any(problem.code in _ABOUT_THE_FRAME for problem in problems)
    if has_bad_frame and (clash := _clash_view(tab, snapshot)):
        views.append(clash)
        left_out += _ABOUT_THE_FRAME
    problems = [problem for problem in problems if problem.code not in left_out]
    return views + [_view(tab, snapshot, problem, fields) for problem in problems[:_MOST_PROBLEMS]]


def _clash_view(tab: Tab, snapshot: Snapshot) -> SettingProblem | None:
    """Names the lengths that clash by their letters in the form's drawing."""
    board, settings = measured_board(snapshot), snapshot.settings
    if not (board and settings and (clash := frame_clash(board, settings.paper))):
        return None
    fields = [f"board.frame.{length}" for length in clash.lengths]
    letters = sorted(ascii_uppercase[LENGTHS.index(field)] for field in fields)
    text = tab.say(f"clash_{clash.kind}", letters=", ".join(letters))
    return {"setting": "board", "fields": fields, "is_error": True, "text": text}


def _view(
    tab: Tab, snapshot: Snapshot, problem: Problem, fields: Collection[str]
) -> SettingProblem:
    key = ".".join(keys_at(snapshot, problem))
    if cause := snapshot.checked.causes.get(problem):
        text = explain_cause(cause, tab.phrasebook)
    else:
        text = explain(problem, tab.phrasebook).text
    if key not in fields and problem.line and problem.file == str(snapshot.document.path):
        text = f"{tab.say('line_number', number=problem.line)}: {text}"
    return {
        "setting": setting_of(snapshot, problem),
        "fields": [key] if key in fields else [],
        "is_error": problem.severity == "error",
        "text": text,
    }
