"""Warns when a user's own language lacks phrases, so that English is used for them."""

from authoring.languages.folders import ENGLISH, language_data
from authoring.languages.language import Language
from authoring.problems.problem import Problem, count


def missing_words(language: Language, chapter: str) -> list[Problem]:
    """Return a warning if the language has not translated all of this chapter."""
    own = language.phrasebook.own.get(chapter, {}).keys() | language_data(language.code, chapter)
    missing = language_data(ENGLISH, chapter).keys() - own
    if not missing or language.lexicon.word_list == ENGLISH:
        return []
    where, key = ("printed", "labels") if chapter == "labels" else ("shown", "words")
    message = (
        f"{language.name} lacks {count(len(missing), 'phrase')}, which will be {where} in English"
    )
    remedy = (
        f"translate the `{key}` of `spinsheet template language en` in your template, "
        "or use a built-in language's phrases with a line such as `code: de`"
    )
    return [Problem("english-words", message, remedy)]
