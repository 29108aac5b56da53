"""Loads how common each word of a language is, in the language's own folded capitals."""

import re
from functools import lru_cache

from authoring.languages.word_bands import word_bands
from authoring.puzzle.alphabet import Alphabet

# The commonest 100,000 English words cover nearly every aired puzzle.
VOCABULARY = 100_000
# wordfreq leaves numbers out. These are guesses at how common each is, as 900 less 100 x Zipf.
_NUMBERS = {
    330: list("1234567890"),
    470: [f"{number:02}" for number in range(1, 32)],
    520: [f"{number:02}" for number in (0, *range(32, 100))],
    540: [str(year) for year in range(1900, 2051)],
    680: [str(number) for number in range(100, 1900)],
}


# A list takes tens of megabytes, so only those of a language or two are kept.
@lru_cache(maxsize=4)
def word_list(alphabet: Alphabet, code: str, size: int | None) -> dict[str, float]:
    """Return each word's Zipf value, commonest first; nothing if the language has no list.

    A Zipf value of 3 means once in a million words, and 4 is ten times as common.
    """
    letters = re.escape(alphabet.own_letters)
    whole_word = re.compile(f"(?<![^ ])[{letters}]+(?:'[{letters}]+)?(?![^ ])")
    # wordfreq writes ß as ss, so where that is a letter, any ss may have been one.
    spelled_out = [small for small in alphabet.upper if small.casefold() != small.lower()]
    words: dict[str, float] = {}
    for centibels, band in enumerate(word_bands(code)):
        text = " ".join(band)
        for small in spelled_out:
            text += "".join(
                f" {w.replace(small.casefold(), small)}" for w in band if small.casefold() in w
            )
        zipf = 9 - centibels / 100
        for word in whole_word.findall(alphabet.fold(alphabet.capitals(text))):
            words.setdefault(word, zipf)
        if alphabet.calls_digits:
            words |= dict.fromkeys(_NUMBERS.get(centibels, ()), zipf)
        if size and len(words) >= size:
            break
    return words
