"""Recognises a file as a template, and checks it without a set."""

from collections.abc import Callable, Collection
from functools import partial

from authoring.problems.problem import closest
from authoring.sets.check.results import CheckResult
from authoring.sets.check.settings import SET
from authoring.sets.problem_list import ProblemList
from authoring.sets.templates.board import BOARD, read_board
from authoring.sets.templates.built_ins import built_in_names
from authoring.sets.templates.language import LANGUAGE, read_language
from authoring.sets.templates.lookup import code_page_warning, resolve
from authoring.sets.templates.rules import RULES, read_rules
from authoring.sets.templates.theme import THEME, read_theme
from authoring.yaml_text.document import Document
from authoring.yaml_text.nodes import Mapping, Node, as_typed, text_of

_SHAPES = {"rules": RULES, "board": BOARD, "language": LANGUAGE, "theme": THEME}
_READERS: dict[str, Callable[[Node, ProblemList], object]] = {
    "rules": partial(read_rules, language=None),
    "board": read_board,
    "language": read_language,
    "theme": read_theme,
}


def template_kind(document: Document) -> str | None:
    """Tell by a file's keys which kind of template it is. None for a set, or any other file."""
    root = document.root
    if not isinstance(root, Mapping) or root.key("puzzles"):
        return None
    keys = [as_typed(key) for key in root.children[::2]]
    extends = (text_of(root.get("extends")) or "").lower()
    scores = {
        kind: _likeness(keys, [*shape.shapes, "extends"])
        + (1 if extends in built_in_names(kind) else 0)
        for kind, shape in _SHAPES.items()
    }
    kind = max(scores, key=scores.__getitem__)
    return kind if scores[kind] > _likeness(keys, SET.shapes) else None


def check_template(document: Document, kind: str) -> CheckResult:
    """Find every problem in a template that does not depend on the set that uses it."""
    problem_list = ProblemList()
    problem_list.extend([*code_page_warning(document.source), *document.faults])
    if not document.faults and (template := resolve(kind, document.root, problem_list)):
        _READERS[kind](template, problem_list)
    return CheckResult(problem_list.in_order(), [document.path], template_kind=kind)


def _likeness(keys: list[str], known: Collection[str]) -> int:
    """Score two points for each known key, and one for each likely typo of one."""
    # No template has more keys than this, and looking for typos is slow.
    return sum(2 if key in known else 1 if closest(key, known) else 0 for key in keys[:40])
