"""Tells which language a list is in, from how common its words are in each."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from authoring.importing.notice import ListError, Notice
from authoring.languages.folders import ENGLISH, language_codes, language_data
from authoring.languages.guessing import (
    Match,
    match,
    match_list,
    script_of,
    usual_letters,
    words_in,
    zipf_values,
)
from authoring.languages.language import Language
from authoring.puzzle.puzzle import Draft
from authoring.sets.templates.lookup import language_named

# Other scripts, and the Latin letters of pronunciations, pinyin and Vietnamese.
_ON_NO_BOARD = re.compile(
    "[āēīōū\u0180-\u0217\u0250-\u02af\u0530-\u1d7f\u1ea0-\u1eff\u3040-\ud7ff\uf900-\ufdff]"
)
# In mean Zipf values: how far ahead a language must be, and how far for plain A to Z.
_CLEAR_LEAD, _LEAD_OVER_ENGLISH = 0.2, 0.6
# Summed over the words, so that one CAFÉ does not make a short list Hungarian.
_LEAST_EVIDENCE = 3.5
# With this share of a list's words, a language is plainly the one; and it fits well enough.
_PLAINLY, _WELL = 0.9, 0.8
# A word is at home in each language that has it within this Zipf value of its commonest.
_AT_HOME = 0.3
# The shares of an ordinary list that are at home in one language: in all, and unknown to English.
_MOSTLY_AT_HOME, _SOME_OF_ITS_OWN = 0.6, 0.25
# The other languages that wordfreq can tell, by their script. One that is built in is ours.
OTHER_LANGUAGES = {
    "LATIN": {
        "fil": "Filipino",
        "id": "Indonesian or Malay",
        "is": "Icelandic",
        "lt": "Lithuanian",
        "lv": "Latvian",
        "sl": "Slovenian",
        "vi": "Vietnamese",
    },
    "CYRILLIC": {"bg": "Bulgarian", "mk": "Macedonian"},
    "ARABIC": {"ar": "Arabic", "fa": "Persian", "ur": "Urdu"},
}
_SCRIPTS = {"CJK": "Chinese or Japanese", "HANGUL": "Korean", "DEVANAGARI": "Hindi"}
_SCRIPTS |= dict.fromkeys(("HIRAGANA", "KATAKANA"), "Japanese")


class LanguageGuess(NamedTuple):
    """A built-in language's code, and the key of the reason for it."""

    code: str
    reason: str
    # If the user must choose: the name of each language that it could be, by its code.
    rivals: Mapping[str, str] = {}


def is_playable(text: str) -> bool:
    """Whether a text is in the Latin, Greek or Cyrillic letters that can go on a board."""
    return text.isascii() or not _ON_NO_BOARD.search(text)


def guessable() -> dict[str, Language]:
    """Return the built-in languages, without any second alphabet for the same words."""
    first: dict[str, str] = {}
    for code in language_codes():
        first.setdefault(language_named(code).lexicon.word_list, code)
    return {code: language_named(code) for word_list, code in first.items() if word_list}


def is_plainly_english(texts: Sequence[str]) -> bool:
    """Whether texts are so clearly English that no other word list need be read."""
    words = words_in(texts)
    foreign = sum(not word.isascii() for word in words)
    if len(words) < 6 or foreign > 0.02 * len(words):
        return False
    found = match_list(words, ENGLISH)
    return found.zipf > 3.9 and found.known >= (_PLAINLY if len(words) < 200 else _WELL)


def guess_language(drafts: Sequence[Draft]) -> LanguageGuess:
    """Return the language of some puzzles. Raises ListError if it is not a built-in one."""
    sample = [d.written if isinstance(d.written, str) else " ".join(d.written) for d in drafts]
    hints = [draft.hint for draft in drafts if draft.hint and is_playable(draft.hint)]
    # In a long list, a few categories in the teacher's own language must not outweigh the words.
    categories = [draft.category for draft in drafts if is_playable(draft.category)]
    categories = list(filter(None, categories if len(drafts) < 20 else dict.fromkeys(categories)))
    # Nor may they in a short one whose hints are translations.
    may_translate = (
        categories and len(drafts) < 20 and len("".join(hints)) < 2 * len("".join(sample))
    )
    if not (may_translate and languages_of_sides(sample, hints)):
        sample += categories
    if is_plainly_english(sample):
        return LanguageGuess(ENGLISH, "its_words")
    matches = _matches(sample)
    if hints and matches:
        # Hints may be in the pupils' own language, so they count only if they agree with the texts.
        # A quiz's few answers are often names, which say less than its questions.
        is_quiz = all(hint.endswith("?") for hint in hints)
        doubt = max(1, 8 / max(len(words_in(sample)), 1)) if is_quiz else 1
        near = max(found.score for found in matches.values()) - doubt
        if matches.get(_best(_matches(hints)), Match(-9, 0)).score > near:
            sample = [*sample, *hints]
            matches = _matches(sample)
    if ENGLISH in matches and _are_international_names(sample, _best(matches)):
        return LanguageGuess(ENGLISH, "none_stands_out")
    _refuse_other_language(sample, matches)
    scores = {code: found.score for code, found in matches.items()}
    best = _best(matches)
    close = [code for code in scores if scores[best] - scores[code] < _CLEAR_LEAD]
    if close == [ENGLISH]:
        return LanguageGuess(ENGLISH, "its_words")
    plain = all(c.isascii() or not c.isalpha() for c in "".join(sample))
    # Rare English words are in no word list, and a few may look Italian. Their meanings tell.
    if plain and matches[best].known < 0.4 and is_plainly_english(hints):
        return LanguageGuess(ENGLISH, "none_stands_out")
    if ENGLISH in scores:
        lead, words = scores[best] - scores[ENGLISH], len(" ".join(sample).split())
        if lead < (_LEAD_OVER_ENGLISH if plain else _CLEAR_LEAD) or lead * words < _LEAST_EVIDENCE:
            return LanguageGuess(ENGLISH, "none_stands_out")
    alphabets = [language_named(code).alphabet for code in close]
    same = len({(alphabet.letters, alphabet.vowels) for alphabet in alphabets}) == 1
    if same or (plain and language_named(best).alphabet.letters.isascii()):
        return LanguageGuess(best, "its_words")
    close.sort(key=lambda code: -scores[code])
    return LanguageGuess(best, "its_words", {code: language_named(code).name for code in close})


def languages_of_sides(one: Sequence[str], other: Sequence[str]) -> tuple[str, str] | None:
    """Return the languages of two columns, if they are clearly not the same."""
    if min(len(one), len(other)) < 3 or all(map(is_plainly_english, (one, other))):
        return None
    first, second = _matches(one), _matches(other)
    codes = _best(first), _best(second)
    if script_of("".join(one)) != script_of("".join(other)):
        return codes
    if codes[0] == codes[1]:
        return None
    for own, (code, rival) in ((first, codes), (second, codes[::-1])):
        if own[code].known < 0.6 or own[code].score - own[rival].score < 1:
            return None
    return codes


def has_clues_for_categories(texts: Sequence[str]) -> bool:
    """Whether they are in a language whose game gives each puzzle a category of its own."""
    code = "" if is_plainly_english(texts) else _best(_matches(texts))
    return language_data(code, "import").get("categories_are_clues") == "true"


def _matches(texts: Sequence[str]) -> dict[str, Match]:
    """Return how well the texts match each built-in language that is written in their script."""
    script = script_of("".join(texts))
    return {
        code: match(texts, language)
        for code, language in guessable().items()
        if script_of(language.alphabet.letters) == script
    }


def _best(matches: dict[str, Match]) -> str:
    return max(matches, key=lambda code: matches[code].score, default="")


def _are_international_names(texts: Sequence[str], best: str) -> bool:
    """Whether the texts are names with more accents or origins than any one language has."""
    words = " ".join(texts).split()
    if sum(map(str.istitle, words)) < 0.9 * len(words):
        return False
    accented = {letter for word in words_in(texts) for letter in word if not letter.isascii()}
    lists = {
        *OTHER_LANGUAGES["LATIN"],
        *(language.lexicon.word_list for language in guessable().values()),
    }
    if len(words) >= 1.5 * len(texts) and all(
        len(accented - usual_letters(code)) > 1 for code in lists
    ):
        return True
    # In English, a Norwegian's list of stars would lose its Ø.
    has_own_letters = accented and accented <= set(language_named(best).alphabet.letters.lower())
    return best != ENGLISH and not has_own_letters and _have_no_dominant_language(texts, lists)


def _have_no_dominant_language(texts: Sequence[str], lists: set[str]) -> bool:
    """Whether most words are known, but are spread over the languages of these word lists."""
    words = words_in(texts)
    found = {code: zipf_values(words, code) for code in lists}
    commonest = {word: max(values.get(word, 0) for values in found.values()) for word in words}
    known = sum(map(bool, commonest.values()))
    homes = [
        {word for word, value in values.items() if value >= commonest[word] - _AT_HOME}
        for values in found.values()
    ]
    # Words that no list has are rather those of a language that we lack.
    return known >= _WELL * len(words) and all(
        len(home) < _MOSTLY_AT_HOME * known
        and len(home.difference(found[ENGLISH])) < _SOME_OF_ITS_OWN * known
        for home in homes
    )


def _refuse_other_language(texts: Sequence[str], matches: dict[str, Match]) -> None:
    """Raise ListError if the texts fit a language that is not built in better, or fit none."""
    ours = max(matches, key=lambda code: matches[code].zipf, default="")
    if ours and matches[ours].known >= _PLAINLY:
        return
    words, script = words_in(texts), script_of("".join(texts))
    built_in = {language.lexicon.word_list for language in guessable().values()}
    names = {
        code: name for code, name in OTHER_LANGUAGES.get(script, {}).items() if code not in built_in
    }
    others = {code: match_list(words, code) for code in names}
    other = _best(others)
    if not ours:
        raise _not_built_in(names.get(other) or _SCRIPTS.get(script, script.title()), None)
    best = _best(matches)
    usual = usual_letters(language_named(best).lexicon.word_list)
    usual |= set(language_named(best).alphabet.letters.lower())
    strange = [word for word in words if not usual.issuperset(word)]
    if other and words:
        lead = others[other].zipf - matches[ours].zipf
        spelt = sum(usual_letters(other).issuperset(word) for word in strange)
        # Letters that only the other language has speak for it, as they do for ours.
        lead += 2 * spelt / len(words) if strange else -matches[best].letters / 2
        enough = lead > _LEAD_OVER_ENGLISH and lead * len(words) > 2 * _LEAST_EVIDENCE
        if enough and others[other].known >= (0.4 if spelt else 0.6):
            raise _not_built_in(names[other], best)
    if len(strange) > max(2, 0.1 * len(words)) and matches[best].known < 0.45:
        raise _not_built_in(None, best)


def _not_built_in(name: str | None, nearest: str | None) -> ListError:
    what = Notice("other_language", language=name) if name else Notice("no_language_fits")
    if nearest is None:
        return ListError("cannot-tell", what, Notice("make_a_language"))
    fix = Notice("borrow_a_language", code=nearest, language=language_named(nearest).name)
    return ListError("cannot-tell", what, fix)
