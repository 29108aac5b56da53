import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import authoring
from authoring.puzzle.puzzle import Draft, Puzzle
from authoring.puzzle.sheet import with_decoys
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.templates.lookup import board_named, language_named
from tests.support.sets import FOUR, quoted, shown, write_set


def made(text, **settings):
    return authoring.load(write_set([f"A: {quoted(text)}"], **settings)).puzzles[0]


@pytest.mark.parametrize(
    ("language", "text", "solution"),
    [
        ("nb", "Birke- / beiner- / rennet", "BIRKEBEINERRENNET"),
        ("nb", "GEIRANGER- / FJORDEN", "GEIRANGERFJORDEN"),
        ("nb", "Barne- / og ungdom", "BARNE- OG UNGDOM"),
        ("nb", "Barne- / eller ung", "BARNE- ELLER UNG"),
        ("nb", "Barne- og ungdom", "BARNE- OG UNGDOM"),
        ("nb", "Skole- / psykol- / og", "SKOLEPSYKOLOG"),
        ("nb", "Nord- / Trøndelag", "NORD-TRØNDELAG"),
        ("nb", "TV- / programmet", "TV-PROGRAMMET"),
        ("nb", "17- / åringene", "17-ÅRINGENE"),
        ("nb", "E- / postadresse", "E-POSTADRESSE"),
        ("nb", "Oslo - / Bergen", "OSLO - BERGEN"),
        ("de", "Straßen- / bahn", "STRASSENBAHN"),
        ("en", "Mother-in- / law", "MOTHER-IN-LAW"),
        ("en", "Mother- / in-law", "MOTHER-IN-LAW"),
        ("en", "Merry- / go- / round", "MERRY-GO-ROUND"),
        ("fi", "Kuorma- / autoilija", "KUORMA-AUTOILIJA"),
        ("en", "Ice- / cream", "ICE-CREAM"),
        ("en", "Wishy- / washy", "WISHY-WASHY"),
        ("en", "Higgledy- / piggledy", "HIGGLEDY-PIGGLEDY"),
        ("en", "Helter- / skelter", "HELTER-SKELTER"),
        ("en", "Break- / fast", "BREAKFAST"),
        ("en", "Self- / confidence", "SELF-CONFIDENCE"),
        ("en", "Congratu- / lations", "CONGRATULATIONS"),
        ("en", "Thunder- / storms", "THUNDERSTORMS"),
        ("en", "Super- / califragi- / listic", "SUPERCALIFRAGILISTIC"),
    ],
)
def test_a_split_word_is_whole_again_and_a_real_hyphen_stays(language, text, solution):
    puzzle = made(text, language=language)
    assert puzzle.solution == solution
    assert puzzle.text == shown()[0]["text"] == text.upper().replace(" / ", " ")


def test_rows_placed_by_hand_are_joined_too():
    write_set(["{category: A, rows: [' Congratu-', lations]}"])
    assert authoring.load("puzzles.yaml").puzzles[0].solution == "CONGRATULATIONS"


@pytest.mark.parametrize(
    ("language", "text", "windows", "solution"),
    [
        ("de", "Die Straße", "Die Strasse", "Die Straße"),
        ("de", "Haus- / aufgaben", "Haus- aufgaben", "Hausaufgaben"),
        ("tr", "İki ılık Işık", "İki ılık Işık", "İki ılık Işık"),
        ("en", "ﬁne Œuvre’s", "fine OEuvre's", "fine Œuvre's"),
        ("en", "Cafe\u0301 AC/DC", "Café AC/DC", "Café AC/DC"),
        ("en", "Tea\u00adpot\u200b", "Teapot", "Teapot"),
    ],
)
def test_case_as_typed(language, text, windows, solution):
    puzzle = made(text, language=language, case="typed")
    assert (" ".join(" ".join(puzzle.shown_rows).split()), puzzle.solution) == (windows, solution)
    assert puzzle.rows == made(text, language=language).rows


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.sampled_from(["en", "tr", "de", "nb"]),
    st.text("aIiıİßẞæŒﬃĳªºŉǰ\u0301\u0307 /-…1", max_size=12),
)
def test_small_letters_open_as_their_capitals_do(code, text):
    language = language_named(code).as_played(calls_digits=False, keeps_case=True)
    puzzle = PuzzleBuilder(board_named("tv"), language).make(1, Draft("A", text))
    if isinstance(puzzle, Puzzle):
        assert puzzle.alphabet.fold(puzzle.shown_windows) == puzzle.alphabet.fold(puzzle.windows)
        assert not any(map(str.isalpha, "".join(puzzle.showing(""))))


def test_small_letters_keep_the_code_and_have_small_decoys():
    upper, typed = (authoring.load(write_set(FOUR, case=case)) for case in ("upper", "typed"))
    assert typed.sheets[0].code == upper.sheets[0].code
    assert typed.puzzles[1].showing("GN")[0].strip() == "G□□n□"
    printed = with_decoys(typed.puzzles[1], typed.language.lexicon.frequencies)
    assert sum(map(str.islower, printed)) > 20
