"""An error in a set's file or settings, in the page's language."""

import re
from typing import NamedTuple

from authoring.languages.phrasebook import Phrasebook
from authoring.problems.problem import Problem
from authoring.sets.puzzle_problem import PuzzleProblem


class Explanation(NamedTuple):
    """What is wrong and what to do."""

    text: str
    # The check's own words, which are more exact, if `text` is a translation.
    english: str


def explain(problem: Problem, phrasebook: Phrasebook) -> Explanation:
    """Gives the check's own words in English, and a sentence for its code in other languages."""
    message = problem.message.removesuffix(".")
    first_word = message.partition(" ")[0]
    # A path, or a word that is quoted from the file, stays as it was typed.
    if first_word.isalpha() and first_word not in re.findall(r"\w+", problem.source):
        message = capitalised(message)
    english = f"{message}. {capitalised(problem.help)}".strip()
    if phrasebook.code == "en":
        return Explanation(english, "")
    key = f"error_{problem.code.replace('-', '_')}"
    if key not in phrasebook.chapter("editor"):
        key = "error_other"
    return Explanation(phrasebook.say("editor", key), english)


def explain_cause(cause: PuzzleProblem, phrasebook: Phrasebook) -> str:
    """Gives a problem that has its own translations, such as a picture's, as two sentences."""
    return " ".join(f"{capitalised(sentence)}." for sentence in cause.say(phrasebook))


def capitalised(text: str) -> str:
    """Gives a text with a capital as its first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]
