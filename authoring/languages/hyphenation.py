"""Rates each place where a word could be split: the lower its cost, the better it reads."""

from authoring.languages.compounds import joint_doubts
from authoring.languages.lexicon import Lexicon
from authoring.languages.syllables import listed_breaks, syllable_breaks

# Two splits between the words of a compound are better than one inside a word.
_AT_JOINT, _AT_SYLLABLE, _ANYWHERE = 1.0, 6.0, 30.0
_LEAST_BEFORE, _LEAST_AFTER = 2, 3
_SHORTEST_WORD, _LONGEST_SUFFIX, _EVERYDAY_ZIPF = 4, 6, 2.8


def split_costs(word: str, lexicon: Lexicon) -> dict[int, float]:
    """Return the cost of each split, by the number of letters before it.

    The word is letters only, as it was typed.
    """
    alphabet = lexicon.alphabet
    letters = [alphabet.fold(alphabet.capitals(letter)) for letter in word]
    lower_case = "".join(letter.lower()[0] for letter in word)
    syllables = _syllables(lower_case, letters, lexicon)
    listed = listed_breaks(lower_case, lexicon.word_list)
    if listed is None:
        doubts = joint_doubts(letters, syllables, lexicon)
    else:
        # Any other joint is a coincidence, such as Konstrukt-ionen.
        known = syllables.union(listed, _between_two_words(letters, lexicon))
        doubts = joint_doubts(letters, known, lexicon)
        doubts = {at: doubt for at, doubt in doubts.items() if at in known}
    costs = dict.fromkeys(syllables, _AT_SYLLABLE)
    costs |= {at: _AT_JOINT + doubt for at, doubt in doubts.items()}
    return {
        at: costs.get(at, _ANYWHERE)
        for at in range(_LEAST_BEFORE, len(word) - _LEAST_AFTER + 1)
        if letters[at - 1] != letters[at] or letters[at] not in lexicon.parted_by_hyphen
    }


def _between_two_words(letters: list[str], lexicon: Lexicon) -> list[int]:
    """Return where both sides are everyday words, and the second is too long to be a suffix."""
    zipf = lexicon.words()
    return [
        at
        for at in range(_SHORTEST_WORD, len(letters) - _LONGEST_SUFFIX)
        if zipf.get("".join(letters[:at]), 0) >= _EVERYDAY_ZIPF
        and zipf.get("".join(letters[at:]), 0) >= _EVERYDAY_ZIPF
    ]


def _syllables(word: str, letters: list[str], lexicon: Lexicon) -> set[int]:
    """Return where the word's syllables meet, by its language's patterns if there are any."""
    breaks = syllable_breaks(word, lexicon.word_list)
    # In other languages, such as Czech and Croatian, an R or an L can carry a syllable.
    if breaks is not None and lexicon.writes_compounds:
        vowels = lexicon.alphabet.vowels + "Y"
        return _with_a_vowel_in_each(breaks, [letter[:1] in vowels for letter in letters])
    if breaks is not None:
        return set(breaks)
    # Before the last consonant ahead of a vowel: the rule of Finnish and Turkish, and a fair guess.
    is_vowel = [letter[:1] in lexicon.alphabet.vowels for letter in letters]
    return {
        at
        for at in range(1, len(word) - 1)
        if is_vowel[at + 1] and not is_vowel[at] and any(is_vowel[:at])
    }


def _with_a_vowel_in_each(breaks: list[int], is_vowel: list[bool]) -> set[int]:
    """Join each syllable that has no vowel to a neighbour: GLÜ-CK to the left, SCH-LÜS right."""
    kept = [0]
    for at in breaks:
        if not any(is_vowel[at:]):
            break
        if any(is_vowel[kept[-1] : at]):
            kept.append(at)
        elif kept[-1] and is_vowel[kept[-1] - 1]:
            kept[-1] = at
    return set(kept[1:])
