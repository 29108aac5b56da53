"""Rules that find which column holds the answers.

A rule gives a verdict, or leaves the question to the next one, perhaps with fewer candidates.
"""

from collections.abc import Callable, Sequence
from itertools import permutations
from typing import NamedTuple

from authoring.importing import columns as evidence
from authoring.importing.columns import BOARD_LENGTH, Column
from authoring.importing.export import is_exported
from authoring.importing.language import has_clues_for_categories, languages_of_sides
from authoring.importing.notice import ListError, Notice
from authoring.importing.quiz_table import LIKELY_ANSWER, RIGHT_ANSWER, pointer_column
from authoring.importing.recipe import Roles
from authoring.importing.rules.survey import NamedColumn, Survey
from authoring.importing.vocabulary import (
    ANSWER_KINDS,
    CATEGORY_KINDS,
    HINT_KINDS,
    is_board_row,
    is_category,
    is_one_word,
    is_topic,
    mentions,
)


class Verdict(NamedTuple):
    """The key of a reason, and the roles that could be right. With several, the user is asked."""

    reason: str
    choices: Sequence[Roles]


def find_answers(survey: Survey) -> Verdict:
    """Return the verdict of the first rule that has one."""
    rules = (
        _given,
        _quiz,
        _named_answers,
        _no_answers,
        _only_candidate,
        _questions,
        _beside_categories,
        _translations,
        _topics_with_phrases,
        _definitions,
        _described_words,
        _beside_topics,
        _in_doubt,
    )
    return next(verdict for rule in rules if (verdict := rule(survey)))


def _answer(column: NamedColumn, hint: NamedColumn | None = None) -> Roles:
    """Return the roles that make this column the answers, and perhaps another the hints."""
    return Roles(text=(column.index,), hint=hint.index if hint else None)


def _pairs(
    survey: Survey, explains: Callable[[Column, Column], bool]
) -> list[tuple[NamedColumn, NamedColumn]]:
    """Return each answer and hint among the first candidates that pass a test."""
    pairs = permutations(survey.candidates[:3], 2)
    return [(answer, hint) for answer, hint in pairs if explains(hint, answer)]


def _given(survey: Survey) -> Verdict | None:
    """Take the column that the user has named for the answers, if any."""
    return Verdict("you_said", [survey.given]) if survey.given.text else None


def _quiz(survey: Survey) -> Verdict | None:
    """Take the right options of a multiple-choice quiz. Raises ListError if it has none."""
    right = [column for column in survey.columns if column.name == RIGHT_ANSWER]
    if right and right[0].cells:
        return Verdict("right_option", [_answer(right[0])])
    if likely := [column for column in survey.columns if column.name == LIKELY_ANSWER]:
        first = [c for c in survey.candidates if not (c.kind or c.repeats or c in likely)][:1]
        return Verdict("cannot_tell", [_answer(column) for column in likely + first])
    if survey.named("definition") and (right or pointer_column(survey.table) is not None):
        raise ListError("bad-list", Notice("quiz_without_options"), Notice("write_answers_out"))
    return None


def _named_answers(survey: Survey) -> Verdict | None:
    """Take the column that the header names as answers, or keep several such as the candidates."""
    if len(rows := [column.index for column in survey.columns if is_board_row(column.name)]) > 1:
        return Verdict("header_says", [Roles(text=tuple(rows))])
    is_ours = survey.table.is_exact or is_exported(survey.table.names)
    named = [
        column
        for column in survey.named(*ANSWER_KINDS)
        if column.index not in survey.given.used
        if is_ours or (column.is_playable and column.share(lambda t: t.lower() != t.upper()))
    ]
    if not named:
        return None
    best = named[0]
    if len(equals := [column for column in named if column.kind == best.kind]) > 1:
        survey.candidates = equals
        return None
    # Under "Word, Sentence", "key, value" or a flash card's "Question, Answer", the surer name
    # may head the explanations.
    for word in survey.candidates:
        if word.index < best.index and not is_ours and not (word.repeats or word.is_familiar):
            is_named = best.kind != "answer" and (word in named or word.name.lower() == "key")
            meaning = next(iter(survey.named("definition")), best)
            both = [_answer(word, hint=meaning), _answer(best)]
            if is_named and (
                evidence.describes_words(best, word) or _has_examples(survey, best, word)
            ):
                return Verdict("header_says", both if is_category(best.name) else both[:1])
            if best.length > BOARD_LENGTH > 2 * word.length and word.kind not in CATEGORY_KINDS:
                return Verdict("cannot_tell", both)
    return Verdict("header_says", [_answer(best)])


def _no_answers(survey: Survey) -> Verdict | None:
    """Drop the candidates whose names give them another role, and say so if none is left."""
    unnamed = [c for c in survey.candidates if c.kind in ("", "names", "sides", *ANSWER_KINDS)]
    hints = [column for column in survey.candidates if column.kind in HINT_KINDS]
    # As in "Suggest a phrase" and "Mainword".
    mentioned = [
        column
        for column in unnamed
        if mentions(column.name, *ANSWER_KINDS) or column.name.lower().endswith(("word", "wort"))
    ]
    # Beside words in another script, their meanings are all that can go on the board.
    if unnamed or (hints and survey.is_bilingual):
        survey.candidates = mentioned or unnamed or hints
    elif hints or survey.named(*ANSWER_KINDS, *CATEGORY_KINDS):
        stand_ins = hints or survey.candidates or survey.columns[:1]
        return Verdict("no_answers", [_answer(column) for column in stand_ins])
    return None


def _only_candidate(survey: Survey) -> Verdict | None:
    """Take the column with the most letters, if there is at most one candidate."""
    if len(survey.candidates) > 1:
        return None
    free = survey.candidates or survey.unused(survey.given.used) or survey.columns
    wordiest = max(free, key=lambda column: sum(map(str.isalpha, "".join(column.texts))))
    return Verdict("other_script" if survey.is_bilingual else "only_words", [_answer(wordiest)])


def _questions(survey: Survey) -> Verdict | None:
    """Take a column that answers the questions in another, with the questions as hints."""
    pairs = _pairs(survey, evidence.are_questions)
    varied = [(answer, question) for answer, question in pairs if not answer.repeats]
    return Verdict("questions", [_answer(*pair) for pair in varied or pairs]) if pairs else None


def _beside_categories(survey: Survey) -> Verdict | None:
    """Drop the candidates that look like categories, and take the last one if only one is left."""
    candidates = survey.candidates
    categories = [c for c in candidates if any(evidence.are_categories(c, o) for o in candidates)]
    # Beside a plainer category, a word that has two or three rows may still be an answer.
    plain = [c for c in categories if c.is_familiar or c.variety <= len(c.cells) / 3]
    survey.candidates = [c for c in candidates if c not in (plain or categories)] or candidates
    survey.has_categories = survey.has_categories or bool(categories)
    if len(survey.candidates) > 1:
        return None
    return Verdict("categories", [_answer(survey.candidates[0])])


def _translations(survey: Survey) -> Verdict | None:
    """Offer each side of a list of words and their translations, unless `--language` picks one."""
    first, second, *more = survey.candidates
    has_topics = evidence.are_topics(first, second) and not second.is_single_words
    if has_topics or not evidence.are_translations(first, second):
        return None
    sides = [_answer(first, hint=second), _answer(second, hint=first)]
    codes = languages_of_sides(first.texts, second.texts) or ()
    if (asked := (survey.asked.language or "").lower().partition("-")[0]) in codes:
        return Verdict("language_says", [sides[codes.index(asked)]])
    return Verdict("translations", sides + [_answer(c, first) for c in more if c.kind == "sides"])


def _topics_with_phrases(survey: Survey) -> Verdict | None:
    """Take the second of two columns, if the first gives each phrase a topic of its own.

    The Italian and Spanish games have such topics as their categories.
    """
    first, second, *more = survey.candidates
    fits = second.share(lambda text: len(text) <= BOARD_LENGTH) > 0.9
    is_phrases = fits and second.length > 1.3 * first.length and not (more or survey.table.names)
    if not (is_phrases and _may_have_topics(survey) and has_clues_for_categories(second.texts)):
        return None
    as_topic = Roles(text=(second.index,), category=first.index)
    if first.share(is_one_word) < 0.4 and not evidence.reads_as_definitions(second, first):
        return Verdict("topics", [as_topic])
    return Verdict("cannot_tell", [as_topic, _answer(first, hint=second)])


def _may_have_topics(survey: Survey) -> bool:
    """Whether the list could be topics with phrases: a CSV file with no other categories.

    Word games keep their lists as "topic,phrase", while flash cards seldom have commas.
    """
    is_csv = survey.asked.separator in ("comma", "semicolon")
    return is_csv and not (survey.has_categories or survey.is_bilingual)


def _definitions(survey: Survey) -> Verdict | None:
    """Take a column that another one defines, with the definitions as hints."""
    for answer, hint in _pairs(survey, evidence.reads_as_definitions):
        # After a sentence, a name is more likely its author than its answer.
        is_names = answer.words > 1.5 and answer.share(str.istitle) > 0.7
        is_author = is_names and hint.index < answer.index
        if not is_author and _has_no_rival(survey, answer):
            return _explained(survey, answer, hint)
    return None


def _described_words(survey: Survey) -> Verdict | None:
    """Take a column of single words that another describes, unless they may be topics."""
    for answer, hint in _pairs(survey, evidence.describes_words):
        is_glossary = answer.index < hint.index and not _may_have_topics(survey)
        is_plain = answer.share(is_topic) < 0.6 and (is_glossary or answer.is_capitals)
        if (is_plain or survey.has_categories) and _has_no_rival(survey, answer):
            return _explained(survey, answer, hint)
    return None


def _explained(survey: Survey, answer: NamedColumn, hint: NamedColumn) -> Verdict:
    """Return the verdict for an answer and its explanation, which becomes the hint.

    A translation is the better hint, if it comes first or if the explanation is only an example.
    """
    translations = [c for c in survey.wordy if not c.is_playable and c.index < hint.index]
    if _has_examples(survey, hint, answer):
        others = (c for c in survey.candidates if c not in (answer, hint))
        translations += [c for c in others if evidence.are_translations(answer, c)]
    return Verdict("definitions", [_answer(answer, next(iter(translations), hint))])


def _has_examples(survey: Survey, column: NamedColumn, words: NamedColumn) -> bool:
    """Whether a column's sentences often have their row's word in them."""
    cells = ((row.cell(words.index), row.cell(column.index)) for row in survey.table.rows[:200])
    pairs = [(word.lower(), text.lower()) for word, text in cells if word and " " in text]
    return sum(word in text and word != text for word, text in pairs) > max(1, len(pairs) / 3)


def _has_no_rival(survey: Survey, answer: NamedColumn) -> bool:
    """Whether no column before this one is short enough to hold the answers instead."""
    before = (column for column in survey.candidates if column.index < answer.index)
    return all(column.length > 1.3 * answer.length for column in before)


def _beside_topics(survey: Survey) -> Verdict | None:
    """Take one of two columns if the other names topics, or if only it is long and in capitals."""
    for topics, texts in permutations(survey.candidates) if len(survey.candidates) == 2 else ():
        stands_out = texts.is_capitals and topics.share(str.isupper) < 0.2
        if evidence.are_topics(topics, texts) or (stands_out and texts.length > topics.length):
            return Verdict("topics", [_answer(texts)])
    return None


def _in_doubt(survey: Survey) -> Verdict:
    """Offer all the likely columns, when nothing shows which one holds the answers."""
    first, second, *more = survey.candidates
    if more:
        return Verdict("cannot_tell", [_answer(column) for column in survey.candidates[:3]])
    choices = [_answer(first, hint=second), _answer(second, hint=first)]
    if not survey.has_categories:
        as_topic = Roles(text=(second.index,), category=first.index)
        choices.insert(1 if second.length > 1.3 * first.length else 2, as_topic)
    return Verdict("cannot_tell", choices)
