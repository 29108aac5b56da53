"""Finds where a line may break, also in scripts that put no spaces between words."""

import unicodedata

_JOINER, _ZERO_WIDTH_SPACE = "\u200d", "\u200b"
_VIRAMA = 9
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)
# In Chinese and Japanese, no line starts with one of these, nor with punctuation that closes.
_NEVER_FIRST = "ー々〻ゝゞヽヾ〜～ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
# Thai and Lao vowels that are written before a syllable's consonant, and signs that follow it.
_START_A_SYLLABLE = "เแโใไເແໂໃໄ"
_END_A_SYLLABLE = "ะำๆฯະຳໆ"
_FOLLOWING_VOWELS = _END_A_SYLLABLE + "าๅາ"
# The marks between Tibetan syllables and Ethiopic words, and the Khmer and Burmese full stops.
_LIKE_A_SPACE = f"{_ZERO_WIDTH_SPACE}་፡។၊။"


def clusters(text: str) -> list[str]:
    """Split a text into what a reader sees as single characters, such as a letter and its marks."""
    pieces: list[str] = []
    for character in text:
        if pieces and _continues(pieces[-1], character):
            pieces[-1] += character
        else:
            pieces.append(character)
    return pieces


def _continues(cluster: str, character: str) -> bool:
    """Whether a character belongs to the cluster before it."""
    last, code = cluster[-1], ord(character)
    if last == " ":
        return False
    if unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf") or code in _SKIN_TONES:
        return True
    if code in _FLAG_LETTERS:
        return len(cluster) == 1 and ord(last) in _FLAG_LETTERS
    if character in _FOLLOWING_VOWELS or (last in _START_A_SYLLABLE and character.isalpha()):
        return True
    is_conjunct = unicodedata.combining(last) == _VIRAMA and character.isalpha()
    return is_conjunct or (last == _JOINER and character != " ")


def unbreakable_pieces(word: str) -> list[str]:
    """Split a text without spaces at each place where a line may end.

    Thai would need a dictionary, so it is only split where the spelling shows a syllable's edge.
    """
    pieces: list[str] = []
    for cluster in clusters(word):
        if pieces and not _may_break(pieces[-1][-1], cluster[0]):
            pieces[-1] += cluster
        else:
            pieces.append(cluster)
    return pieces


def _may_break(before: str, after: str) -> bool:
    if after in _NEVER_FIRST or unicodedata.category(after) in ("Pe", "Pf", "Po"):
        return False
    if unicodedata.category(before) in ("Ps", "Pi"):
        return False
    if before in _LIKE_A_SPACE or before in _END_A_SYLLABLE or after in _START_A_SYLLABLE:
        return True
    return _stands_alone(before) or _stands_alone(after)


def _stands_alone(character: str) -> bool:
    """Whether a character is Chinese, Japanese or an emoji. Korean has spaces between its words."""
    is_wide = unicodedata.east_asian_width(character) in "WF"
    return is_wide and not unicodedata.name(character, "").startswith("HANGUL")
