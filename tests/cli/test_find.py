"""`find`: words by pattern, and Before & After joins."""

import pytest
import wordfreq

from authoring.actions.joins import joins
from authoring.languages.folders import language_codes, language_data
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.templates.lookup import board_named, language_named
from tests.support.command import as_json, ok, run
from tests.support.sets import write


def found(*words):
    return [match["text"] for match in as_json("find", *words)["matches"]]


def write_texts(path, *texts, settings=""):
    write(path, settings + "puzzles:\n" + "".join(f"  - Phrase: {text}\n" for text in texts))


def test_words_come_commonest_first_up_to_the_limit():
    words = found("s??w*", "--limit", 12)
    frequencies = [wordfreq.zipf_frequency(word, "en") for word in words]
    assert (len(words), words[0]) == (12, "SHOW")
    assert frequencies == sorted(frequencies, reverse=True)
    result = run("find", "s??w*", "--limit", 12)
    assert (result.out.split(), "--limit 120" in result.err) == (words, True)


@pytest.mark.parametrize(
    ("language", "pattern", "first"),
    [
        ("fr", "et?", "ÉTÉ"),
        ("fr", "CAFÈ", "CAFÉ"),
        ("nb", "bl?bær", "BLÅBÆR"),
        ("nb", "har", "HAR"),
        ("nb", "hår", "HÅR"),
        ("es", "a?o", "AÑO"),
        ("de", "straß?", "STRASSE"),
        ("de-school", "straß?", "STRASSE"),
        ("tr", "iyi", "İYİ"),
        ("el", "θάλασσ?", "ΘΑΛΑΣΣΑ"),
        ("uk", "сонц?", "СОНЦЯ"),
        ("en", "dont", "DON'T"),
    ],
)
def test_accents_count_as_the_language_counts_them(language, pattern, first):
    assert first in found(pattern, "--language", language, "--limit", 2)


@pytest.mark.parametrize("code", language_codes())
def test_no_rude_word_is_suggested(code):
    language = language_named(code)
    listed = language_data(code, "lexicon")["obscenities"].replace("*", "").split()
    common = set(wordfreq.top_n_list(language.lexicon.word_list, 50_000, wordlist="small"))
    rude = next(word for word in listed if word.lower() in common)
    suggested = found(rude[0] + "?" * (len(rude) - 1), "--language", code, "--limit", 1000)
    assert suggested
    assert rude not in map(language.alphabet.fold, suggested)


@pytest.mark.parametrize(
    ("language", "pattern", "left"),
    [
        ("en", "*sex", {"ESSEX", "SUSSEX", "MIDDLESEX", "WESSEX"}),
        ("en", "erotic*", set()),
        ("nb", "*porno*", set()),
        ("de", "*fick*", set()),
        ("sv", "sex", {"SEX"}),
    ],
)
def test_nor_is_a_word_that_does_not_suit_a_family(language, pattern, left):
    assert set(found(pattern, "--language", language)) == left


@pytest.mark.parametrize("code", language_codes())
def test_the_unsuitable_words_are_listed_as_the_language_folds_them(code):
    listed, alphabet = language_data(code, "lexicon")["unsuitable"], language_named(code).alphabet
    assert alphabet.fold(alphabet.capitals(listed)) == listed


def test_a_word_must_fit_a_row_of_the_board():
    assert found("internationa?") == []
    assert found("internationa?", "--board", "tv")[0] == "INTERNATIONAL"


def test_a_sets_puzzles_come_first_and_its_language_is_used():
    write_texts("a.yaml", "Sol, sommer!", "Regn", settings="language: nb\nfirst_number: 5\n")
    first, second = as_json("find", "sol*", "--in", "a.yaml", "--limit", 2)["matches"]
    assert first["from"] == [{"file": "a.yaml", "puzzle": 5, "text": "SOL, SOMMER!"}]
    assert second["text"] in ("SOLGT", "SOL", "SOLEN")
    assert found("sol sommer", "--in", "a.yaml") == ["SOL, SOMMER!"]
    assert found("sol?sommer", "--in", "a.yaml") == []


def test_many_stars_are_no_trouble():
    write_texts("a.yaml", "Aaaaaaaaaaa aaaaaaaaaaa aaaaaaaaaaa")
    assert found("*a" * 30 + "b", "--in", "a.yaml") == []


def test_joins_share_a_real_word_and_fit_the_board():
    write_texts("a.yaml", "Apple pie!", "Pie", "Get over it", "Tea time", "Slice of humble pie")
    write_texts("b.yaml", "Pie chart", "It takes two", "Time machine", "Pie in the blue skies")
    assert found("--join", "--in", "a.yaml", "b.yaml") == [
        "APPLE PIE CHART",
        "SLICE OF HUMBLE PIE CHART",
        "TEA TIME MACHINE",
        "APPLE PIE IN THE BLUE SKIES",
    ]
    on_tv = found("--join", "--in", "a.yaml", "--in", "b.yaml", "--board", "tv")
    assert "SLICE OF HUMBLE PIE IN THE BLUE SKIES" in on_tv
    assert "APPLE PIE! + PIE CHART" in ok("find", "--join", "--in", "a.yaml", "b.yaml")


def test_a_join_that_is_already_a_puzzle_is_not_offered():
    write_texts("a.yaml", "Apple pie", "Pie chart", "Apple pie chart")
    result = run("find", "--join", "--in", "a.yaml")
    assert (result.status, result.out, "No two phrases" in result.err) == (0, "", True)


def test_phrases_that_all_share_a_word_are_not_tried_pair_by_pair(monkeypatch):
    builder, tried = PuzzleBuilder(board_named("classic"), language_named("en")), []
    monkeypatch.setattr(builder, "make", lambda number, draft: tried.append(draft))
    phrases = [text for n in range(300) for text in (f"A{n} PIE", f"PIE B{n}")]
    assert list(joins(phrases, builder)) == []
    assert 300 <= len(tried) <= 3000


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ((), 2, "give one pattern"),
        (("apple", "pie"), 2, "in quotes"),
        (("--join",), 2, "--in puzzles.yaml"),
        (("",), 1, "the pattern is empty"),
        (("д*",), 1, "Д is not a letter in English"),
        (("a*", "--in", "missing.yaml"), 1, "cannot-read"),
        (("a*", "--language", "xx"), 1, "unknown-template"),
    ],
)
def test_a_mistake_is_explained(words, status, said):
    result = run("find", *words)
    assert (result.status, said in result.err) == (status, True)
