import re
from dataclasses import replace

import pytest
from babel import Locale

import authoring
from authoring.languages.folders import language_codes, language_data, own_name
from authoring.languages.phrasebook import Phrasebook
from authoring.puzzle.puzzle import Draft
from authoring.sets.check.advice import digits_show
from authoring.sets.check.other_board import board_for_all, offering
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.check.spelling import misspellings
from tests.support.sets import ROOT, problems, write_set


def fixes(problem):
    return {fix.key: fix.value for fix in problem.fixes}


def test_a_long_word_in_norwegian_with_its_two_remedies():
    empty = replace(authoring.load(write_set(["A: Hei"], language="nb")), puzzles=())
    draft = Draft("Sted", "Til Geirangerfjorden")
    made = PuzzleBuilder(empty.board, empty.language).make(1, draft)
    (problem,) = offering(board_for_all({1: draft}, empty), made)
    norwegian = empty.language.phrasebook
    assert problem.say(norwegian) == (
        "GEIRANGERFJORDEN trenger 16 ruter, men den bredeste raden har bare 11",
        "velg et kortere ord, eller del det: GEIRANGER~ / FJORDEN",
    )
    assert fixes(problem) == {"text": "Til Geiranger~ / fjorden", "board": {"rows": [16, 16]}}
    assert problem.fixes[0].button.say(norwegian) == "Del som GEIRANGER~ / FJORDEN"


@pytest.mark.parametrize(
    ("language", "typed", "corrected"),
    [
        ("en", "Recieve a gift!", "Receive a gift!"),
        ("en", "Hte end", "The end"),
        ("en", "A LIBARY", "A LIBRARY"),
        ("fr", "Le téléphonne", "Le téléphone"),
        ("de", "Die Straßee", "Die Straße"),
        ("el", "Άνθρωποςς", "Άνθρωπος"),
    ],
)
def test_a_typo_can_be_corrected_or_accepted(language, typed, corrected):
    puzzle_set = authoring.load(write_set([f"A: {typed}"], language=language))
    ((_, problem),) = misspellings(puzzle_set, ())
    assert fixes(problem)["text"] == corrected
    assert not list(misspellings(puzzle_set, [fixes(problem)["known_words"]]))


def test_another_language_is_offered_by_its_own_name():
    french = authoring.load(write_set(["A: Salut"], language="fr"))
    (problem, *_) = PuzzleBuilder(french.board, french.language).make(1, Draft("Mot", "Ω"))
    assert fixes(problem) == {"language": "el"}
    assert problem.fixes[0].button.say(french.language.phrasebook).endswith(": Ελληνικά")


@pytest.mark.parametrize("code", language_codes())
def test_every_language_knows_its_own_name(code):
    assert own_name(code).casefold() == Locale(code.partition("-")[0]).language_name.casefold()


def test_digits_that_show_can_be_hidden():
    ((_, problem),) = digits_show(authoring.load(write_set(["A: Summer of 1969"])))
    assert "`digits: called`" in problem.help
    assert "`" not in "".join(problem.say(Phrasebook()))
    write_set(["A: Summer of 1969"], **fixes(problem))
    assert [problem["code"] for problem in problems(status=0)] == ["short-sheet"]


def test_the_chapter_has_just_the_sentences_that_are_used():
    code = "".join(path.read_text("utf-8") for path in ROOT.glob("authoring/sets/**/*.py"))
    english = language_data("en", "problems")
    assert set(re.findall(r'(?:Sentence|advise)\(\s*"(\w+)"', code)) <= set(english)
    # A picture's sentences are named after its flaws.
    assert [key for key in english if f'"{key.removeprefix("picture_")}"' not in code] == []
    assert list(language_data("nb", "problems")) == list(english)
