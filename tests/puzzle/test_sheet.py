from collections import Counter

import authoring
from authoring.puzzle.sheet import with_decoys
from tests.support.sets import BOX, FOUR, made_up, write_set

ENGLISH = authoring.load(BOX).language.lexicon.frequencies


def codes(puzzles, **settings):
    return [sheet.code for sheet in authoring.load(write_set(puzzles, **settings)).sheets]


def test_adding_puzzles_changes_no_full_sheets_code():
    puzzles = made_up(13)
    assert codes(puzzles)[:2] == codes(puzzles[:9])[:2]
    assert codes(puzzles)[2] != codes(puzzles[:9])[2]


def test_the_code_changes_with_whatever_a_chart_depends_on():
    variants = [
        codes(FOUR),
        codes(FOUR, first_number=5),
        codes(FOUR, board="tv"),
        codes(FOUR, language="hu"),
        codes(FOUR[::-1]),
        codes([*FOUR[:3], "Food & Drink: Crème / brûlées"]),
    ]
    assert len({code for (code,) in variants}) == len(variants)


def test_the_code_ignores_what_no_chart_shows():
    assert codes([*FOUR[:3], "Dessert: creme brulee"], title="Other", paper="letter") == codes(FOUR)


def test_decoys_depend_only_on_the_puzzle():
    first = authoring.load(write_set(FOUR)).puzzles[0]
    moved = authoring.load(write_set(FOUR[::-1], first_number=9)).puzzles[-1]
    assert with_decoys(first, ENGLISH) == with_decoys(moved, ENGLISH)
    assert " " not in with_decoys(first, ENGLISH)


def test_decoys_follow_the_languages_frequencies():
    decoys = Counter(
        decoy
        for puzzle in authoring.load(BOX).puzzles
        for real, decoy in zip("".join(puzzle.rows), with_decoys(puzzle, ENGLISH), strict=True)
        if real == " "
    )
    assert 0.09 < decoys["E"] / decoys.total() < 0.15
    assert decoys["Z"] / decoys.total() < 0.01
