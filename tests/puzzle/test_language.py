import pytest
import yaml

from authoring.sets.templates.lookup import language_named
from tests.support.command import ok, run
from tests.support.sets import LANGUAGES, shown


@pytest.mark.parametrize(
    ("language", "typed", "text", "opened_by"),
    [
        ("en", "Cafe\u0301", "CAFÉ", "CAFE"),
        ("en", "Søren & Zoë", "SØREN & ZOË", "SORENZOE"),
        ("en", "Łódź", "ŁÓDŹ", "LODZ"),
        ("en", "Cæsar œuf", "CAESAR OEUF", "CAESAROEUF"),
        ("en", "“ﬁne”\u00a0 –  don’t", '"FINE" - DON\'T', "FINEDONT"),
        ("nb", "Blåbærsaft ø é", "BLÅBÆRSAFT Ø É", "BLÅBÆRSAFTØE"),
        ("sv", "Räksmörgås", "RÄKSMÖRGÅS", "RÄKSMÖRGÅS"),
        ("de", "Grüße", "GRÜSSE", "GRÜSSE"),
        ("fr", "Cœur français", "COEUR FRANÇAIS", "COEURFRANCAIS"),
        ("nl", "ĳsje", "IJSJE", "IJSJE"),
        ("es", "¿Mañana está?", "¿MAÑANA ESTÁ?", "MAÑANAESTA"),
        ("pt", "Coração", "CORAÇÃO", "CORACAO"),
        ("pl", "Łódź lądy", "ŁÓDŹ LĄDY", "ŁÓDŹLĄDY"),
        ("pl", "Vanuatu", "VANUATU", "VANUATU"),
        ("hu", "Szőlő", "SZŐLŐ", "SZŐLŐ"),
        ("tr", "Diyarbakır kâr", "DİYARBAKIR KÂR", "DİYARBAKIRKAR"),
        ("cs", "Žlutý kůň", "ŽLUTÝ KŮŇ", "ŽLUTYKUŇ"),
        ("sk", "Päť stĺpov", "PÄŤ STĹPOV", "PÄŤSTLPOV"),
        ("ro", "Şah ţară ș", "ȘAH ȚARĂ Ș", "ȘAHȚARĂȘ"),
        ("ca", "Col·legi plaça", "COL·LEGI PLAÇA", "COLLEGIPLACA"),
        ("hr", "Đak ćuk", "ĐAK ĆUK", "ĐAKĆUK"),
        ("el", "Ένας Μάιος προϊόν ΐ", "ΕΝΑΣ ΜΑΙΟΣ ΠΡΟΪΟΝ Ϊ", "ΕΝΑΣΜΑΙΟΣΠΡΟΙΟΝΙ"),
        ("uk", "Пʼять їжаків", "П'ЯТЬ ЇЖАКІВ", "ПЯТЬЇЖАКІВ"),
        ("de-school", "Straße", "STRAẞE", "STRAẞE"),
        ("ru", "Ёжик мой", "ЁЖИК МОЙ", "ЁЖИКМОЙ"),
    ],
)
def test_what_shows_and_what_opens_it(language, typed, text, opened_by):
    (puzzle,) = shown("--text", typed, "--language", language)
    openers = sorted((w, letter) for letter, its in puzzle["letters"].items() for w in its)
    assert (puzzle["text"], "".join(letter for _, letter in openers)) == (text, opened_by)


def test_digits_and_punctuation_are_given():
    (puzzle,) = shown("--text", "A+1=$2 €?°")
    assert (puzzle["letters"], puzzle["given"]) == ({"A": [12]}, [13, 14, 15, 16, 17, 19, 20, 21])


@pytest.mark.parametrize("language", LANGUAGES)
def test_alphabets(language):
    template = yaml.safe_load(ok("template", "language", language))
    letters = template["letters"]
    assert list(template["frequencies"]) == list(letters)
    assert ("Y" in template["vowels"]) == (
        language in ("nb", "da", "sv", "fi", "fr", "pl", "cs", "sk")
    )
    assert language in ("ru", "uk", "el") or set(letters) >= set("ABCDEFGHIJKLMNOPQRSTUVWXYZ")


def test_norwegian_has_every_printed_word():
    english, norwegian = (yaml.safe_load(ok("template", "language", x)) for x in ("en", "nb"))
    assert norwegian["labels"].keys() == english["labels"].keys()


@pytest.mark.parametrize(("text", "language", "other"), [("Да", "en", "ru"), ("Yes", "ru", "en")])
def test_a_letter_of_another_script_names_a_language_that_has_it(text, language, other):
    result = run("show", "--text", text, "--language", language)
    assert result.status == 1
    assert f"language: {other}" in result.err


@pytest.mark.parametrize(
    ("language", "text", "sentence"),
    [
        ("el", "έξοδος", "Έξοδος"),
        ("el", "Άννα", "Άννα"),
        ("tr", "ipucu", "İpucu"),
        ("tr", "ılık", "Ilık"),
        ("fr", "œuf", "Œuf"),
        ("fr", "«oui»", "«oui»"),
    ],
)
def test_a_sentence_begins_with_the_capital_of_prose(language, text, sentence):
    assert language_named(language).alphabet.with_capital(text) == sentence
