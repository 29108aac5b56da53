"""What bots and the spelling check may offer."""

import pytest

from authoring.languages.folders import language_codes, language_data
from authoring.sets.templates.lookup import language_named


@pytest.mark.parametrize(
    ("code", "rude", "innocent"),
    [
        ("en", "SLUT CUM", "CLASS CUCUMBER"),
        ("ro", "PULA FUCK", "CUM CRAP"),
        ("sv", "KNULLA FUCK", "SLUT SEX FUKTIG"),
        ("es", "MIERDA PENDEJO", "NEGRO FOLLAJE"),
        ("nb", "FITTE SLUT", "FAG PULT FUKTIG"),
        ("fi", "VITTU", "SOVITTU"),
        ("hr", "JEBATI", "UPOTRIJEBITI"),
        ("el", "ΜΑΛΑΚΑΣ", "ΓΑΜΟΣ ΓΑΜΩΝ"),
        ("uk", "ХУЙ", "ХУДОЖНИК"),
    ],
)
def test_a_word_is_judged_in_its_own_language(code, rude, innocent):
    is_obscene = language_named(code).lexicon.is_obscene
    assert list(filter(is_obscene, f"{rude} {innocent}".split())) == rude.split()


@pytest.mark.parametrize("code", [c for c in language_codes() if not c.startswith("de")])
def test_the_lists_are_in_folded_capitals(code):
    """Or they would match nothing. The German one serves two alphabets."""
    alphabet, lists = language_named(code).alphabet, language_data(code, "lexicon")
    words = f"{lists['obscenities']} {lists.get('innocent', '')}"
    assert alphabet.fold(alphabet.capitals(words)) == words
