"""Finds the questions and the options of a multiple-choice quiz that is typed as lines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from authoring.importing.cleaning import cleaned
from authoring.importing.columns import QUESTION
from authoring.importing.grid import Grid, Row
from authoring.importing.outline import MARKER, RULE, heading_in
from authoring.importing.quiz_table import RIGHT_ANSWER, options_in
from authoring.importing.vocabulary import kind_of, mentions

_LETTERS = "abcdefgh", "абвгде", "αβγδε"
_PLACES = {mark: n for marks in (*_LETTERS, "12345678") for n, mark in enumerate(marks)}
_LETTER = f"(?i:[{''.join(_LETTERS)}])"
# What starts an option, surest first: a letter, a tick box, a number or a bullet.
_LETTERED, _BOXED, _NUMBERED, _BULLETED = (
    re.compile(rf"(?P<tick>[*+✓✔✅] ?)??{start}(?P<text>.+)")
    for start in (
        rf"(?:[-*•] )?[(\[]?(?P<mark>{_LETTER})(?:[)\]] *|[.:] +| [-–] )",
        r"(?P<mark>)[-*+] \[[ xX]\] ",
        r"\(?(?P<mark>[1-8])[.):] +(?!.*\?$)",
        r"(?P<mark>)[-*•] ",
    )
)
_NEXT_OPTION = re.compile(rf"\s(?=\(?{_LETTER}[.)] |[^\W\d_]+: {_LETTER}$)")
_TICK = re.compile(r"^[*✓✔✅] ?| ?[*✓✔✅]\ufe0f?$| \((?P<word>[^()]+)\)$")
_EMPHASIS = re.compile(r"\*\*|^\W*\[[xX]\]")
_LABEL = re.compile(r"(?:\W*(?P<label>\w\w[^:=]{0,30}?) ?(?:[:=]|\. | [-–]| is:?) *)?(?P<value>.+)")
_POINTER = re.compile(rf"\(?({_LETTER}|\d)(?:[.)]?|[.):,] .*| [-–(].*)")
_KEY_NUMBER = re.compile(rf"(?<![^\s,;])Q?(\d+)(?: ?[-.):]+(?!\d)| ?(?={_LETTER}\b))")
_QUESTION_NUMBER = re.compile(rf"(?:[^\W\d_]+ ?\d+ ?[.:)]|Q[.:]|{MARKER.pattern}) *")


class _Question(NamedTuple):
    """A question's options as they are typed, with the lines above them."""

    above: list[Row]
    options: list[str]


def marked_quiz(grid: Grid) -> Grid | None:
    """Return each question with its right option, if the options have letters or the like.

    The answer is empty where nothing shows which option is right.
    """
    rows = [part for row in grid.rows for part in _one_option_each(row)]
    for style in (_LETTERED, _BOXED, _NUMBERED, _BULLETED):
        questions, rest = _questions_in(rows, style)
        count, typed = len(questions), [text for each in questions for text in each.options]
        if len(typed) < 0.3 * len(rows) or count < (1 if style is _LETTERED else 2):
            continue
        if sum(text.endswith("?") for text in typed) > len(typed) / 2:
            continue
        answers = _answers(questions, rest, style)
        asks = sum(any(_asks(row) for row in each.above) for each in questions) >= count / 2
        is_answered = sum(map(bool, answers)) >= 0.75 * count
        # A list may have bullets under its headings, and a checklist one tick under each.
        if (asks and (is_answered or style is not _BULLETED)) or (
            is_answered and style is _LETTERED and count > 1
        ):
            return _table(grid, questions, answers)
    return None


def unmarked_quiz(grid: Grid) -> Grid | None:
    """Make a row of each question and its options below it, if most have as many lines."""
    rows = [row for row in grid.rows if not RULE.fullmatch(row.cell(0))]
    starts = _starts_by_letters(rows) or [index for index, row in enumerate(rows) if _asks(row)]
    spans = list(pairwise([*starts, len(rows)]))
    sizes = Counter(end - start for start, end in spans)
    size = max(sizes, key=lambda size: (sizes[size], -size), default=0)
    different = len({rows[start].cell(0) for start in starts})
    if not 3 <= size <= 12 or sizes[size] < max(2, len(spans) / 2) or different < len(starts) / 2:
        return None
    if size == 3 and not all(len(options_in(rows[a + 1])) > 2 for a, b in spans if b - a == 3):
        return None
    table, notes = list[Row](), [*grid.notes, *rows[: starts[0]]]
    for start, end in spans:
        # A question without a question mark shows only by its place.
        if (end - start) % size or end - start > 4 * size:
            notes += rows[start:end]
            continue
        for top in range(start, end, size):
            question, *others = (row.cell(0) for row in rows[top : top + size])
            table.append(rows[top].with_cells(heading_in(question) or question, *others))
    is_quiz = len(table) * size >= 0.6 * len(rows)
    return replace(grid, rows=table, notes=notes) if is_quiz else None


def _starts_by_letters(rows: Sequence[Row]) -> list[int]:
    """Return where the questions start, if a lone letter ends each of them."""
    ends = [n for n, row in enumerate(rows) if re.fullmatch("[A-Ea-e]", row.cell(0))]
    sizes = {below - above for above, below in pairwise(ends)}
    if len(ends) < 3 or len(sizes) > 1 or ends[-1] < len(rows) - 1:
        return []
    starts = [end - min(sizes) + 1 for end in ends]
    return starts if starts[0] >= 0 and all(" " in rows[n].cell(0) for n in starts) else []


def _asks(row: Row) -> bool:
    return bool(QUESTION.search(row.cell(0)))


def _one_option_each(row: Row) -> Iterator[Row]:
    """Split a line such as "Who hoots? a) Owl b) Fox" before each option."""
    parts = _NEXT_OPTION.split(row.cell(0))
    marks = [match["mark"].lower() for part in parts if (match := _LETTERED.match(part))]
    places = [_PLACES.get(mark, 0) for mark in marks]
    are_options = len(places) > 1 and all(b == a + 1 for a, b in pairwise(places))
    yield from map(row.with_cells, parts) if are_options else [row]


def _questions_in(rows: Sequence[Row], style: re.Pattern[str]) -> tuple[list[_Question], list[Row]]:
    """Return each run of options in this style, and the lines after the last."""
    questions, above, index = list[_Question](), list[Row](), 0
    while index < len(rows):
        options = list[str]()
        for row in rows[index : index + 12] if above else ():
            match = style.fullmatch(_bare(row.cell(0)))
            if not match or _PLACES.get(match["mark"].lower(), len(options)) != len(options):
                break
            options.append(row.cell(0))
        if len(options) > 1:
            questions.append(_Question(above, options))
            above, index = [], index + len(options)
        else:
            above.append(rows[index])
            index += 1
    return questions, above


def _bare(text: str) -> str:
    """Return a line without bold type, and with spaces for its tabs."""
    return " ".join(text.replace("**", "").split())


def _answers(questions: Sequence[_Question], rest: list[Row], style: re.Pattern[str]) -> list[str]:
    """Return each right option: named in a key at the end, or below its question, or ticked."""
    parsed = [[_option(text, style) for text in question.options] for question in questions]
    texts = [[text for text, _ in options] for options in parsed]
    belows = [*(question.above for question in questions[1:]), rest]
    marks = _key_in(rest, texts) or list(map(_mark_in, belows, texts))
    if not marks[-1] and all(mark == str(n) for n, mark in enumerate(marks[:-1][:7], 2)):
        marks = [""] * len(marks)  # These are the numbers of the next questions.
    # Programs count from 0 or from 1, and only the marks can show which.
    places = {str(n): n for n in range(9)} if "0" in marks else _PLACES
    answers = []
    for options, mark in zip(parsed, marks, strict=True):
        ticked = [text for text, is_ticked in options if is_ticked]
        place = places.get(mark, _PLACES.get(mark, len(options)))
        is_sure = not mark.isdigit() or style is _NUMBERED or {"0", str(len(options))} & {*marks}
        if place < len(options) and is_sure:
            answers.append(options[place][0])
        else:
            answers.append(ticked[0] if 0 < len(ticked) < len(options) else "")
    return answers


def _option(typed: str, style: re.Pattern[str]) -> tuple[str, bool]:
    """Return an option's text, and whether it is ticked, starred or in bold."""
    match = style.fullmatch(_bare(typed))
    text = match["text"] if match else typed
    tick = _TICK.search(text)
    if tick and (not tick["word"] or mentions(tick["word"], "choice", "answer")):
        return cleaned(text.replace(tick[0], "")), True
    return cleaned(text), bool((match and match["tick"]) or _EMPHASIS.search(typed))


def _mark_in(below: Sequence[Row], options: Sequence[str]) -> str:
    """Return the letter or number that a line such as "Answer: b" gives, before the next question.

    The label may be any word but one such as "Level", since the value shows what it is.
    """
    letters = {text.casefold(): mark for text, mark in zip(options, _LETTERS[0], strict=False)}
    for index, row in enumerate(below[:3]):
        match = _LABEL.fullmatch(cleaned(row.cell(0)))
        if not match or _asks(row):
            break
        if not (index or match[0].isdigit()) and (written := letters.get(match[0].casefold())):
            return "" if match[0].lower() in _PLACES else written
        label, value = match["label"] or "", match["value"]
        is_named = mentions(label, "answer", "choice")
        if (kind_of(label) and not is_named) or (index and not label):
            continue
        pointer = _POINTER.fullmatch(value)
        mark = pointer[1].lower() if pointer else ""
        # "2." is the next question's number, and "Points: 2" no answer.
        if mark and (is_named or mark.isalpha() or value == mark == match[0]):
            # Where the options are figures, "Answer: 2" may be either.
            return "" if value.isdigit() and value in letters else mark
        if written := letters.get(value.casefold()) or letters.get(value.casefold().rstrip(".")):
            return written
    return ""


def _key_in(rest: Sequence[Row], options: Sequence[Sequence[str]]) -> list[str]:
    """Return the marks of a key such as "1. b, 2. Owl", if it has one for each question."""
    parts = _KEY_NUMBER.split("\n".join(cleaned(row.cell(0)) for row in rest))
    if parts[1::2] != [str(number + 1) for number in range(len(options))]:
        return []
    values = (value.partition("\n")[0].strip(" ,;") for value in parts[2::2])
    return list(map(_mark_in, ([Row(None, [value])] for value in values), options))


def _table(grid: Grid, questions: Sequence[_Question], answers: Sequence[str]) -> Grid:
    """Return the questions and their answers, under the headings of their rounds, if any."""
    rows, notes, heading = list[Row](), list(grid.notes), ""
    for (above, _), answer in zip(questions, answers, strict=True):
        asking = [index for index, row in enumerate(above) if "?" in row.cell(0)]
        last = asking[-1] if asking else len(above) - 1
        texts = [cleaned(row.cell(0).lstrip("# ")) for row in above[: last + 1]]
        # A riddle may take several lines, of which the first has its number.
        numbered = [n for n, text in enumerate(texts) if _QUESTION_NUMBER.match(text)]
        first = numbered[-1] if numbered and last - numbered[-1] < 4 else last
        for row in above[:first]:
            heading = heading_in(row.cell(0)) or heading
            notes += [row] if _asks(row) or not rows else []
        rows.append(Row(above[first].line, [_without_label(texts[first:]), answer], heading))
    if not 1 < len({row.heading for row in rows}) <= len(rows) / 2:
        rows = [row._replace(heading="") for row in rows]
    return replace(grid, rows=rows, names=["Question", RIGHT_ANSWER], notes=notes)


def _without_label(lines: Sequence[str]) -> str:
    """Return a question on one line, without its number or a label such as "Question:"."""
    text = " ".join(lines)
    text = text[number.end() :] if (number := _QUESTION_NUMBER.match(text)) else text
    label, _, question = text.partition(": ")
    return question if question and kind_of(label) == "definition" else text
