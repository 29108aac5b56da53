"""Rules that give the other columns their roles, once the answers have been found."""

from authoring.disk import limits
from authoring.importing import columns as evidence
from authoring.importing.export import is_exported
from authoring.importing.grid import Grid
from authoring.importing.quiz_table import LIKELY_ANSWER, RIGHT_ANSWER
from authoring.importing.recipe import Choice, Recipe, Roles, roles_in
from authoring.importing.rules.answers import find_answers
from authoring.importing.rules.survey import NamedColumn, Survey
from authoring.importing.vocabulary import (
    ANSWER_KINDS,
    CATEGORY_KINDS,
    HINT_KINDS,
    is_category,
    is_topic,
    mentions,
)


def role_choices(table: Grid, asked: Recipe) -> list[Choice]:
    """Return the roles that could be right."""
    if asked.layout != "rows":
        return [Choice(Recipe(), "")]
    survey = Survey(table, asked)
    reason, choices = find_answers(survey)
    return [
        Choice(_completed(survey, roles).as_recipe(), reason, is_sure=reason != "no_answers")
        for roles in choices
    ]


def roles_of(table: Grid, recipe: Recipe) -> Roles:
    """Return the roles that a complete recipe gives, with those that no flag can name."""
    roles = roles_in(recipe, table)
    named = {name.lower(): column for column, name in reversed(list(enumerate(table.names)))}
    roles = roles._replace(rows=named.get("rows"))
    if table.is_exact or is_exported(table.names):
        roles = roles._replace(
            number=named.get("number"), open=named.get("open"), picture=named.get("picture")
        )
    if recipe.layout != "rows" or table.width == 1:
        return roles
    return roles._replace(note=_note_column(Survey(table, Recipe()), roles))


def _completed(survey: Survey, roles: Roles) -> Roles:
    """Give the category and the hint their columns, unless the user has."""
    asked, given = survey.asked, survey.given
    if asked.category_column is not None:
        hint = None if roles.hint == given.category else roles.hint
        roles = roles._replace(category=given.category, hint=hint)
    if asked.hint_column is not None:
        category = None if roles.category == given.hint else roles.category
        roles = roles._replace(category=category, hint=given.hint)
    if roles.category is None and asked.category_column is None:
        roles = roles._replace(category=_category_column(survey, roles))
    if roles.hint is None and asked.hint_column is None:
        roles = roles._replace(hint=_hint_column(survey, roles))
    return roles


def _category_column(survey: Survey, roles: Roles) -> int | None:
    """Return the categories' column: named by the header, or repeating, or of short labels."""
    if named := [c for c in survey.named(*CATEGORY_KINDS) if c.index not in roles.used]:
        return named[0].index
    if any(row.heading for row in survey.table.rows):
        return None
    answers = survey.columns[roles.text[-1]]
    spare = [
        column
        for column in survey.unused(roles.used)
        if column.kind in ("", "clue", "names") and (column in survey.wordy or _is_unit(column))
    ]
    if groups := [column for column in spare if _forms_groups(survey, column, answers)]:
        return max(groups, key=lambda c: (round(c.share(is_category), 1), _is_unit(c))).index
    return next((column.index for column in spare if _is_labels(survey, column, answers)), None)


def _is_unit(column: NamedColumn) -> bool:
    """Whether it has the parts of a course, such as "Unit 3"."""
    return mentions(column.name, "titles") and column.repeats and column.length > 4


def _forms_groups(survey: Survey, column: NamedColumn, answers: NamedColumn) -> bool:
    """Whether a column sorts the answers into groups, as categories do.

    A mark such as "done" on some rows does not count.
    """
    is_sparse = len(column.cells) < 0.8 * survey.fullest
    is_mark = bool(column.name) and (column.variety == 1 or is_sparse)
    repeats = column.repeats and column.variety <= answers.variety
    return column.is_familiar or (repeats and (not is_mark or column.share(is_topic) > 0.5))


def _is_labels(survey: Survey, column: NamedColumn, answers: NamedColumn) -> bool:
    """Whether it gives each answer a short label of its own, such as "In the kitchen"."""
    is_before_phrases = column.index < answers.index and not answers.is_single_words
    is_only_other = is_before_phrases and len(survey.wordy) == 2
    if not (column.kind == "clue" or is_only_other or column.share(is_topic) > 0.5):
        return False
    is_long = column.words >= 3.5 and column.length > 1.3 * answers.length
    tests = evidence.are_questions, evidence.describes_words, evidence.are_translations
    return column.is_playable and not is_long and not any(test(column, answers) for test in tests)


def _hint_column(survey: Survey, roles: Roles) -> int | None:
    """Return the hints' column: named by the header, or a translation or description, or any."""
    unused, names = survey.unused(roles.used), survey.table.names
    if named := [column for column in unused if column.kind in HINT_KINDS]:
        return named[0].index
    if survey.table.is_exact or is_exported(names) or RIGHT_ANSWER in names:
        return None
    spare = [
        column
        for column in unused
        if column in survey.wordy and column.kind in ("", "sides", *ANSWER_KINDS)
        if not column.repeats or column.words >= 3
    ]
    telling = [c for c in spare if c.kind == "sides" or c.words >= 3 or not c.is_playable]
    others = [] if names and roles.category is not None else spare
    return next((column.index for column in telling or others), None)


def _note_column(survey: Survey, roles: Roles) -> int | None:
    """Return the notes' column: named by the header, or with other words for each puzzle."""
    named = [column for column in survey.named("note") if column.index not in roles.used]
    is_quiz = {RIGHT_ANSWER, LIKELY_ANSWER}.intersection(survey.table.names)
    remarks = [
        column
        for column in ([] if is_quiz else survey.unused(roles.used))
        if column.is_words and not column.repeats
        if column.kind not in ("other", *ANSWER_KINDS) or column.words >= 3
        if max(map(len, column.cells)) <= limits.VALUE_LENGTH
    ]
    return next((column.index for column in named or remarks), None)
