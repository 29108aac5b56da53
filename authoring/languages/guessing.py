"""Which language some texts are in, by how common their words are in each."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from authoring.languages.language import Language

# What a word is worth, in Zipf values, for holding a letter that only some alphabets have.
_OWN_LETTER = 2.0


def language_score(texts: Iterable[str], language: Language) -> float:
    """The mean Zipf value of the words, with nothing for a word that the language lacks."""
    import wordfreq

    text = unicodedata.normalize("NFC", " ".join(texts))
    for small, capital in language.alphabet.upper.items():
        # Turkish I is the capital of ı, once i has a capital of its own.
        text = text.replace(small.upper(), "ı").replace(capital, small)
    words = Counter(re.findall(r"[^\W\d_]+", text.casefold()))
    score = sum(
        _OWN_LETTER * times
        for word, times in words.items()
        if not word.isascii()
        and all(letter in language.alphabet.letters for letter in language.alphabet.capitals(word))
    )
    for centibels, band in enumerate(
        wordfreq.get_frequency_list(language.lexicon.word_list, "small")
    ):
        score += (9 - centibels / 100) * sum(words[word] for word in words.keys() & band)
    return score / max(words.total(), 1)
