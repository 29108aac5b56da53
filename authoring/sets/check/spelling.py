"""Warns about likely typos, each with the word that was probably meant."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher

from authoring.languages.language import Language
from authoring.languages.lexicon import WORD
from authoring.languages.typos import Speller
from authoring.problems.progress import tracked
from authoring.puzzle.puzzle import Puzzle
from authoring.sets.check.advice import Advice
from authoring.sets.puzzle_problem import Fix, PuzzleProblem, Remedy, Sentence, advise
from authoring.sets.puzzle_set import PuzzleSet

_TYPED_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")


def misspellings(puzzle_set: PuzzleSet, known_words: Iterable[str] | None) -> Advice:
    """Warn about each likely typo. `known_words` is None if the set has no such key."""
    alphabet = puzzle_set.language.alphabet
    known = WORD.findall(alphabet.fold(alphabet.normalise(" ".join(known_words or ()))))
    speller = Speller(puzzle_set.language.lexicon, known)
    for puzzle in tracked(puzzle_set.puzzles, "Spelling"):
        # A word split over two rows is still one word, and ROCKIN' is spelt so on purpose.
        text = re.sub(r"(?<=\w)- |\w+IN'(?!\w)", "", puzzle.text)
        for word in dict.fromkeys(WORD.findall(text)):
            if meant := speller.likely_word(alphabet.fold(word)):
                sentence = Sentence("typo", word=word, meant=meant)
                remedy = _remedy(puzzle, word, meant, has_list=known_words is not None)
                yield puzzle, PuzzleProblem("spelling", sentence, remedy, word)


def _remedy(puzzle: Puzzle, word: str, meant: str, *, has_list: bool) -> Remedy:
    """Offer to correct a word, or to accept it."""
    fixes = [Fix("known_words", _capitalised(word, puzzle), Sentence("do_accept", word=word))]
    if has_list:
        in_yaml = f"correct it, or if it is right, add {fixes[0].value} to your `known_words`"
    else:
        in_yaml = f"correct it, or if it is right, add the line `known_words: [{fixes[0].value}]`"
    if isinstance(puzzle.written, str):
        typed = unicodedata.normalize("NFC", puzzle.written)
        new = _TYPED_WORD.sub(lambda match: _corrected(match[0], word, meant, puzzle), typed)
        if new != typed:
            fixes.insert(0, Fix("text", new, Sentence("do_spelling", meant=meant)))
    return advise("correct", in_yaml, *fixes)


def _capitalised(word: str, puzzle: Puzzle) -> str:
    return word[0] + "".join(map(puzzle.alphabet.small, word[1:]))


def _corrected(typed: str, word: str, meant: str, puzzle: Puzzle) -> str:
    """Correct a typed word if it is the misspelt one. Other letters keep case and accents."""
    alphabet = puzzle.alphabet
    if alphabet.capitals(typed) != word:
        return typed
    old, folded = alphabet.as_typed(typed), alphabet.fold(word)
    new = meant if typed.isupper() else "".join(map(alphabet.small, meant))
    for at, to, size in SequenceMatcher(None, folded, meant).get_matching_blocks():
        same = old[at : at + size]
        if at == 0 and to and not typed.isupper():
            same = alphabet.small(word[0]) + same[1:]
        new = new[:to] + same + new[to + size :]
    if "ß" in typed and "ss" not in typed:
        new = new.replace("ss", "ß")
    return alphabet.with_capital(new) if typed[0].isupper() else new


def missing_word_list(language: Language) -> PuzzleProblem | None:
    """Warn if spelling cannot be checked in this language."""
    if language.lexicon.words(None):
        return None
    remedy = advise(
        "read_through", "set `word_list` in the language template to a language code, such as en"
    )
    return PuzzleProblem("no-word-list", Sentence("no_word_list", language=language.name), remedy)
