"""Which column may hold the text."""

from collections.abc import Callable
from functools import partial
from itertools import permutations

from authoring.importing.language import has_clues_for_categories, languages_of_sides
from authoring.importing.looks import Looks, explains, likelihood
from authoring.importing.names import (
    is_definition,
    mentions,
    plain,
    text_rank,
)
from authoring.importing.survey import Survey
from authoring.problems.problem import refusal

# How to tell texts from categories, surest first; and how near the best a column must be to stay.
_Test = tuple[Callable[[Looks], float], float]
_SURE_TESTS: list[_Test] = [
    (lambda looks: 1.01 - looks.familiar, 0.7),
    (lambda looks: looks.different, 0.8),
]
_FAINT_TESTS: list[_Test] = [
    (lambda looks: 0.01 + looks.capitals, 0.3),
    (lambda looks: 1.01 - looks.topical, 0.45),
    (lambda looks: looks.length, 0.65),
]


def possible_texts(survey: Survey) -> list[tuple[tuple[int, ...], float, int | None]]:
    """Each text that may be, how likely it is, and a column that is known to be its hint."""
    if survey.asked.text:
        return [(survey.asked.text, 1, None)]
    taken = survey.asked.used | {n for n in (survey.named_category,) if n is not None}
    lettered = {n for n in survey.filled if survey.looks[n].share(lambda t: t.lower() != t.upper())}
    no_text = taken | (set(survey.looks) - lettered)
    _refuse_multiple_choice(survey)
    if (named := survey.best_name(text_rank, no_text)) is not None:
        word = _word_explained_by(survey, named, no_text)
        return [((named,), 1, None)] if word is None else [((word,), 1, named)]
    free = [n for n in survey.wordy if n not in taken]
    # Clues are no stand-in for answers that have not been filled in.
    empty = survey.best_name(text_rank, taken | set(survey.filled))
    if empty is not None and free and all(map(survey.is_hint, free)):
        return [((empty,), 1, None)]
    for unlikely in (survey.is_hint, survey.is_spare, partial(_says_no_text, survey)):
        free = [n for n in free if not unlikely(n)] or free
    if not free:
        size = {n: len("".join(looks.cells)) for n, looks in survey.looks.items()}
        return [((max(size, key=lambda n: (n not in taken, size[n])),), 1, None)]
    # A few familiar words, such as food and city, may still be words to learn.
    explained = any(
        explains(survey.looks[hint], survey.looks[text]) > 2 for text, hint in permutations(free, 2)
    )
    left = _narrow(survey, free, _SURE_TESTS[explained:])
    if len(left) == 1:
        return [((left[0],), 1, None)]
    categorised = survey.headed or len(left) < len(free) or survey.named_category is not None
    return [((n,), score, hint) for n, score, hint in _weigh(survey, left, categorised=categorised)]


def _refuse_multiple_choice(survey: Survey) -> None:
    """Its answers only point at a choice, by a number or a letter."""
    names, looks = survey.columns.names, survey.looks
    answers = [n for n, name in enumerate(names) if mentions(name, "answer", "choice")]
    pointers = [n for n in answers if 0 < looks[n].length < 1.2]
    if pointers and any(map(is_definition, names)) and not survey.asked.text:
        message = "this is a multiple-choice quiz, whose answers are only numbers or letters"
        remedy = "write each right answer out in a column, and name that with --text-column"
        if all(n in pointers or text_rank(names[n]) is None for n in answers):
            raise refusal("bad-list", message, remedy, survey.path)


def _weigh(
    survey: Survey, columns: list[int], *, categorised: bool
) -> list[tuple[int, float, int | None]]:
    """Between columns that are all unlike categories."""
    if len(columns) == 2 and (sides := _translations(survey, *columns)):
        return sides
    points = {
        (text, hint): explains(survey.looks[hint], survey.looks[text])
        + survey.table.leaning
        + 0.75 * (categorised - (hint < text))
        for text, hint in permutations(columns, 2)
    }
    most = max(points.values())
    word, other = (survey.looks[n] for n in max(points, key=points.__getitem__))
    if -1 < most < 3 and word.single < 0.5 and has_clues_for_categories(other.texts):
        points = {pair: each - 2.2 * (1 - word.single) for pair, each in points.items()}
        most = max(points.values())
    hints = {text: hint for (text, hint), p in reversed(points.items()) if p > most - 1}
    longest = _narrow(survey, columns, _FAINT_TESTS)
    if survey.table.prefixed and _narrow(survey, columns, _FAINT_TESTS[:2]) != columns[:1]:
        longest = columns[-1:]
    defined = likelihood(most) if most > 0 or len(longest) == 1 else 0
    found = []
    for n in columns:
        as_word = defined * (n in hints) / len(hints)
        as_phrase = (1 - defined) * (n in longest) / len(longest)
        found.append((n, max(as_word + as_phrase, 0.01), hints[n] if as_word > as_phrase else None))
    return found


def _translations(survey: Survey, one: int, other: int) -> list[tuple[int, float, int | None]]:
    """Of words beside their translations, only `--language` tells which are to be learnt."""
    first, second = survey.looks[one], survey.looks[other]
    if max(first.length, second.length) >= 2.2 * min(first.length, second.length):
        return []
    # House and school name topics, but beside single words they are more likely words to learn.
    topics = max(first.topical, second.topical) > 0.6 and min(first.single, second.single) < 0.8
    if first.asks(second) or second.asks(first) or topics:
        return []
    if not (codes := languages_of_sides(first.texts, second.texts)):
        return []
    asked = (survey.overrides.language or "").lower().partition("-")[0]
    share = {codes[0]: 0.9, codes[1]: 0.1}.get(asked, 0.5)
    return [(one, share, other), (other, 1 - share, one)]


def _word_explained_by(survey: Survey, named: int, no_text: set[int]) -> int | None:
    """Under `Word, Sentence` or `key, value`, the surer name may head the definitions."""
    if text_rank(survey.columns.name(named)) == 0:
        return None
    for n in survey.wordy:
        name = survey.columns.name(n)
        may_be = n not in no_text and (text_rank(name) is not None or plain(name) == "key")
        if may_be and n != named and explains(survey.looks[named], survey.looks[n]) > 1:
            return n
    return None


def _says_no_text(survey: Survey, column: int) -> bool:
    """Beside a name such as Suggest a phrase, one that mentions no text heads none."""
    return not mentions(survey.columns.name(column), "answer", "text", "word")


def _narrow(survey: Survey, columns: list[int], tests: list[_Test]) -> list[int]:
    for measure, share in tests:
        scores = {column: measure(survey.looks[column]) for column in columns}
        best = max(scores.values())
        columns = [column for column in columns if scores[column] >= share * best]
    return columns
