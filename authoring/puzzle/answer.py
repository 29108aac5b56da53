"""Judges whether a guess is the solution."""

import re

from authoring.puzzle.alphabet import Alphabet

_NEITHER_LETTER_NOR_DIGIT = re.compile(r"[\W_]+")


def letters_and_digits(text: str, alphabet: Alphabet) -> str:
    """Return a text's folded letters and digits, which are all that a guess is judged on."""
    return _NEITHER_LETTER_NOR_DIGIT.sub("", alphabet.fold(alphabet.capitals(text)))


def solves(guess: str, answer: str, alphabet: Alphabet) -> bool:
    """Whether a guess is the answer, ignoring case, accents, spaces and punctuation.

    An & in the answer may be said or left out. An & in the guess counts as the word for "and".
    """
    if guess == answer:
        return True
    and_word = letters_and_digits(alphabet.and_word, alphabet)
    said = and_word.join(letters_and_digits(part, alphabet) for part in guess.split("&"))
    reached = {0}
    for index, part in enumerate(answer.split("&")):
        if index:
            reached |= {at + len(and_word) for at in reached if said.startswith(and_word, at)}
        wanted = letters_and_digits(part, alphabet)
        reached = {at + len(wanted) for at in reached if said.startswith(wanted, at)}
    return len(said) in reached
