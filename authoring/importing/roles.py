"""The parts that the other columns play, beside each that may be the text."""

from collections.abc import Iterator
from functools import partial

from authoring.disk import limits
from authoring.importing.columns import Roles
from authoring.importing.looks import Looks, explains, is_wordy
from authoring.importing.names import (
    is_definition,
    is_note,
    is_other,
)
from authoring.importing.survey import Survey
from authoring.importing.text_column import possible_texts

# What a reading that was not the first thought for its text is worth beside it.
_SECOND_THOUGHT = 0.3


def proposals(survey: Survey) -> Iterator[tuple[float, Roles]]:
    for text, score, hint in possible_texts(survey):
        roles = _around(survey, text, hint)
        yield score, roles
        # A lone other column could be either, and only its owner knows for sure.
        if survey.overrides.category_column is None and survey.overrides.hint_column is None:
            other = roles._replace(category=roles.hint, hint=roles.category)
            named = survey.named_category is not None
            lone = (roles.category is None) != (roles.hint is None)
            if lone and not named and set(survey.wordy) <= roles._replace(note=None).used:
                yield score * _SECOND_THOUGHT, other


def _around(survey: Survey, text: tuple[int, ...], explained_by: int | None) -> Roles:
    """The parts of the other columns, once the text is known."""
    roles = survey.asked._replace(text=text)
    if survey.named_category not in text:
        roles = roles._replace(category=survey.named_category)
    own, name = survey.looks[text[-1]], survey.columns.name

    def is_free(column: int) -> bool:
        return survey.same_as[column] not in {survey.same_as[n] for n in roles.used}

    def spare() -> list[int]:
        return [n for n in survey.wordy if is_free(n) and not survey.is_spare(n)]

    wants_hint = survey.overrides.hint_column is None
    if wants_hint and explained_by not in roles.used:
        roles = roles._replace(hint=explained_by)
    if roles.category is None and survey.overrides.category_column is None:
        clues = [n for n in survey.looks if n not in roles.used and survey.is_hint(n)]
        labels = [n for n in clues if _is_label(survey, n, own)]
        unnamed = [n for n in spare() if n not in clues and _is_label(survey, n, own)]
        likeliest = sorted(unnamed, key=partial(_category_likeness, survey), reverse=True)
        # A clue stands in for the category only where there is no real one.
        real = [n for n in likeliest if survey.looks[n].familiar >= 0.5]
        found = [] if survey.headed else real + labels + likeliest
        roles = roles._replace(category=next(iter(found), None))
    if wants_hint and roles.hint is None:
        named = [n for n in survey.filled if n not in roles.used and survey.is_hint(n)]
        lone = roles.category is None and not survey.table.exact
        described = [
            n
            for n in spare()
            if not survey.looks[n].like_categories and (lone or survey.looks[n].words >= 3)
        ]
        roles = roles._replace(hint=next(iter(named + described), None))
    notes = [n for n in survey.looks if n not in roles.used and is_note(name(n))]
    notes += [n for n in survey.filled if is_free(n) and _is_remark(survey, n)]
    return roles._replace(note=next(iter(notes), None))


def _is_label(survey: Survey, column: int, text: Looks) -> bool:
    """Whether a column that is not named as the category can serve as one."""
    looks, name = survey.looks[column], survey.columns.name(column)
    if not looks.cells or looks.like_categories:
        return bool(looks.cells)
    if is_definition(name) or looks.describes(text):
        return False
    return looks.topical > 0.5 or explains(looks, text) + survey.table.leaning < 1


def _is_remark(survey: Survey, column: int) -> bool:
    """Words of its own for each puzzle, which are worth keeping as a note."""
    looks = survey.looks[column]
    if is_other(survey.columns.name(column)) and looks.words < 3:
        return False
    fits = all(len(row.cell(column)) <= limits.VALUE_LENGTH for row in survey.columns.rows)
    return is_wordy(looks.cells, 0) and not looks.like_categories and looks.articles < 0.9 and fits


def _category_likeness(survey: Survey, column: int) -> tuple[float, bool, int]:
    """Familiar names first; then names that repeat, the more different ones the better."""
    looks = survey.looks[column]
    return round(looks.familiar, 1), looks.different < len(looks.cells), looks.different
