"""The encoding of a list that is not Unicode: that of Windows, of Excel for Mac, or of DOS."""

import re
from collections import Counter
from itertools import pairwise

from authoring.importing.language import guessable, is_plainly_english
from authoring.languages.folders import ENGLISH, language_data
from authoring.languages.guessing import WORD, match, small_letters, usual_letters, zipf_values
from authoring.languages.language import Language
from authoring.sets.templates.lookup import language_named

_SAMPLE = 600
# What a wrong code page makes of a word: a symbol, a mark or a capital in the middle of it.
_GARBLED = re.compile(r"[^\w\x00-\x7f\xa0’‘“”„«»–—…¡¿€£°•´]|\w[‘“”„«»¡¿€£•]\w|[¼½¾¹²³ªµƒˆ]")
# In Zipf values for each word that is not ASCII.
_GARBLED_WORD, _WINDOWS_IS_COMMONER = 3, 0.5


def guess_code_page(data: bytes, language: str | None) -> str:
    """The one in which the bytes make the most words of a language that uses it."""
    lines = data[:200_000].splitlines()
    odd = [line for line in lines if not line.isascii()][:_SAMPLE]
    sample = b" ".join(odd + lines[:20])
    if language:
        languages = [language_named(language)]
    elif is_plainly_english([sample.decode("latin-1")]):
        languages = [language_named(ENGLISH)]
    else:
        languages = list(guessable().values())

    def fit(language: Language, page: str) -> float:
        if not language.lexicon.word_list:
            return 0
        text = sample.decode(page, "replace")
        return match([text], language).score - 10 * ("\ufffd" in text)

    windows = max(languages, key=lambda each: fit(each, each.code_page))
    words = Counter(re.findall(rb"[A-Za-z]*[\x80-\xff][A-Za-z\x80-\xff]*", b" ".join(odd)))
    # A wrong page can cut words into scraps that count as words, so others must do better at both.
    best, least = windows.code_page, fit(windows, windows.code_page) - 1
    most = _whole_words(words, windows, best) + _WINDOWS_IS_COMMONER
    for each in languages:
        for page in language_data(each.code, "import").get("old_code_pages", "").split():
            if (found := _whole_words(words, each, page)) > most and fit(each, page) > least:
                best, most = page, found
    return best


def _whole_words(words: Counter[bytes], language: Language, page: str) -> float:
    """How well the words that are not ASCII come out, as a mean Zipf value."""
    if not (word_list := language.lexicon.word_list):
        return 0
    texts = [word.decode(page, "replace") for word in words]
    parts = [WORD.findall(small_letters(text, language.code)) for text in texts]
    zipf = zipf_values({part: 1 for each in parts for part in each}, word_list)
    letters, total = usual_letters(word_list) | set(language.alphabet.letters.lower()), 0.0
    for text, its_parts in zip(texts, parts, strict=True):
        odd_capital = any(a.islower() and b.isupper() for a, b in pairwise(text))
        if _GARBLED.search(text) or odd_capital:
            total -= _GARBLED_WORD
        elif not its_parts:
            total += _GARBLED_WORD
        else:
            total += min(4, *(zipf.get(part, 0) for part in its_parts))
            total += letters.issuperset("".join(its_parts))
    return total / max(len(texts), 1)
