"""Finds a template by its name or path, and reads it as a board, language, rules or theme."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TypeVar, cast

from authoring.disk.reading import encoding_name, read_bytes
from authoring.game.rules import Rules
from authoring.languages.language import Language
from authoring.problems.problem import Problem, SpinsheetError, refusal, suggest
from authoring.puzzle.board import Board
from authoring.sets.paths import file_named
from authoring.sets.problem_list import ProblemList
from authoring.sets.templates.board import read_board
from authoring.sets.templates.built_ins import DEFAULTS, built_in, built_in_names, is_path, merge
from authoring.sets.templates.language import is_code_page, read_language
from authoring.sets.templates.rules import RIVAL_KEYS, read_rules
from authoring.sets.validators import Choice, entries
from authoring.yaml_text.nodes import Mapping, Node, Scalar, Source, text_of
from authoring.yaml_text.reader import parse, source_of

T = TypeVar("T")


def resolve(kind: str, node: Node | None, problem_list: ProblemList) -> Node | None:
    """Return the complete template that a setting stands for, with `extends` merged in.

    Returns None after reporting a problem. With no node, it returns the default template.
    """
    if node is None:
        return built_in(kind, DEFAULTS[kind])
    if isinstance(node, Scalar) and not is_path(node.value):
        return _named(kind, node, problem_list)
    template = _from_file(node, problem_list) if isinstance(node, Scalar) else node
    if template is None:
        return None
    if not isinstance(template, Mapping):
        remedy = f"start from `spinsheet template {kind} {DEFAULTS[kind]}`"
        problem_list.add(template, "bad-value", f"this is not a {kind} template", remedy)
        return None
    named = entries(template, problem_list) or {}
    extends = named.pop("extends", None)
    own = Mapping(template.source, template.start, [n for pair in named.values() for n in pair])
    # Rules and themes have a good default for every key; a board or an alphabet has none.
    if extends is None and kind not in ("rules", "theme"):
        return own
    base = _named(kind, extends[1], problem_list) if extends else built_in(kind, DEFAULTS[kind])
    dropped = tuple(key for pair in RIVAL_KEYS if named.keys() & pair for key in pair)
    return base and merge(base, own, without=dropped)


def _named(kind: str, node: Node, problem_list: ProblemList) -> Mapping | None:
    """Return the built-in template that a node names, or None after reporting it."""
    if name := _language_code_for(kind, text_of(node) or ""):
        message = f"a language is given by its code, not as {text_of(node)}"
        problem_list.add(node, "unknown-template", message, f"did you mean {name}?")
        return None
    choice = Choice(f"a built-in {kind} template", built_in_names(kind), "unknown-template")
    name = choice.read(node, problem_list)
    return built_in(kind, name) if name else None


def _language_code_for(kind: str, typed: str) -> str | None:
    """Return the code of a language that was given as Norwegian, no or en-GB."""
    typed, names = typed.lower(), built_in_names(kind)
    if kind != "language" or typed in names:
        return None
    typed = {"no": "norwegian", "nn": "norwegian"}.get(typed, typed.replace("_", "-").split("-")[0])
    return next((n for n in names if typed in (n, language_named(n).name.lower())), None)


def _from_file(node: Scalar, problem_list: ProblemList) -> Node | None:
    """Parse the template file that a node names, or return None after reporting problems."""
    path = file_named(node.value, node)
    problem_list.files.append(path)
    try:
        source = source_in_code_page(read_bytes(path), path)
        problem_list.extend(code_page_warning(source))
        root, problems = parse(source)
    except SpinsheetError as error:
        for problem in error.problems:
            if problem.line:
                problem_list.extend([problem])
            else:
                problem_list.add(node, problem.code, f"{path}: {problem.message}", problem.help)
        return None
    problem_list.extend(problems)
    return None if problems else root


def source_in_code_page(data: bytes, path: Path) -> Source:
    """Decode a set or a template: as Unicode, or else in its own language's code page."""
    source = source_of(data, path)
    return source_of(data, path, _own_code_page(source)) if source.encoding == "latin-1" else source


def code_page_warning(source: Source) -> list[Problem]:
    """Return the warning for a file that is not Unicode; nothing if it is."""
    if not source.in_code_page:
        return []
    message = f"the file is not UTF-8, so it was read as {encoding_name(source.encoding)}"
    remedy = "if any letter looks wrong, save the file as UTF-8"
    return [Problem("not-utf8", message, remedy, str(source.path))]


def _own_code_page(source: Source) -> str:
    """Find the code page of a set's language, or the one that a language template gives."""
    try:
        root, _ = parse(source)
    except SpinsheetError:
        return "cp1252"
    template = None
    if isinstance(root, Mapping):
        reference = root.get("language") if root.get("puzzles") else root
        if root.get("puzzles") or not is_path(text_of(root.get("language")) or ""):
            template = resolve("language", reference, ProblemList())
    named = text_of(template.get("code_page")) if isinstance(template, Mapping) else None
    return named if named and is_code_page(named) else "cp1252"


def built_in_named(kind: str, name: str) -> Mapping:
    """Return a built-in template. Raises SpinsheetError, with the likely name, if none."""
    if name.lower() not in built_in_names(kind):
        likely = _language_code_for(kind, name)
        remedy = f"did you mean {likely}?" if likely else suggest(name, built_in_names(kind))
        raise refusal("unknown-template", f"{name} is not a built-in {kind} template", remedy)
    template = resolve(kind, built_in(kind, name.lower()), ProblemList())
    assert isinstance(template, Mapping)
    return template


def _read_named(kind: str, reference: str, read: Callable[[Node, ProblemList], T | None]) -> T:
    """Read a template named on the command line, where a path starts from the current folder."""
    problem_list = ProblemList()
    if is_path(reference):
        node = resolve(
            kind, Scalar(Source(Path(f"--{kind}"), reference), 0, reference), problem_list
        )
    else:
        node = built_in_named(kind, reference)
    template = read(node, problem_list) if node else None
    if template is None or problem_list.errors:
        raise SpinsheetError(*problem_list.problems)
    return template


# Only built-ins are kept, since a user's file may be edited at any time.
_built_in = cache(_read_named)


def template_named(kind: str, reference: str, read: Callable[[Node, ProblemList], T | None]) -> T:
    """Read a template by its built-in name or its path. Raises SpinsheetError."""
    if is_path(reference):
        return _read_named(kind, reference, read)
    return cast(T, _built_in(kind, reference.lower(), read))


def language_named(reference: str) -> Language:
    """Read a language by its code or its template's path. Raises SpinsheetError."""
    return template_named("language", reference, read_language)


def board_named(reference: str) -> Board:
    """Read a board by its name or its template's path. Raises SpinsheetError."""
    return template_named("board", reference, read_board)


def _read_rules(reference: str, language: Language) -> Rules:
    return _read_named("rules", reference, partial(read_rules, language=language))


# The show compares a set's rules with all of these whenever it draws its first screen.
_built_in_rules = lru_cache(maxsize=32)(_read_rules)


def rules_named(reference: str, language: Language) -> Rules:
    """Read rules by name or path, with the language's defaults. Raises SpinsheetError."""
    return (_read_rules if is_path(reference) else _built_in_rules)(reference, language)


@cache
def classic_rules() -> Rules:
    """Return the default rules, for English."""
    return rules_named("classic", language_named("en"))
