"""Likely typos, each with the word that was probably meant."""

import re
from collections.abc import Iterable

from authoring.languages.language import Language
from authoring.languages.patterns import WORD
from authoring.languages.typos import Speller
from authoring.problems.progress import tracked
from authoring.sets.advice import Advice
from authoring.sets.maker import PuzzleProblem
from authoring.sets.puzzle_set import PuzzleSet


def misspellings(puzzle_set: PuzzleSet, known_words: Iterable[str]) -> Advice:
    alphabet = puzzle_set.language.alphabet
    known = WORD.findall(alphabet.fold(alphabet.normalise(" ".join(known_words))))
    speller = Speller(puzzle_set.language.lexicon, known)
    for puzzle in tracked(puzzle_set.puzzles, "Spelling"):
        # A word split over two rows is still one word, and ROCKIN' is spelt so on purpose.
        text = re.sub(r"(?<=\w)- |\w+IN'(?!\w)", "", puzzle.text)
        for word in dict.fromkeys(WORD.findall(text)):
            if meant := speller.likely_word(alphabet.fold(word)):
                message = f"{word} may be a typo for {meant}"
                remedy = f"correct it, or if it is right, add `known_words: [{word.title()}]`"
                yield puzzle, PuzzleProblem("spelling", message, remedy, word)


def missing_word_list(language: Language) -> PuzzleProblem | None:
    if language.lexicon.words(None):
        return None
    message = f"spelling was not checked, since there is no word list for {language.name}"
    return PuzzleProblem(
        "no-word-list", message, "give the language a `word_list` that wordfreq has"
    )
