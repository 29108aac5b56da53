"""Decoy letters spell nothing rude."""

import re

import pytest

import authoring
from authoring.languages.folders import language_data
from authoring.printing.decoys import Decoys
from authoring.puzzle.sheet import with_decoys
from tests.support.card import Card
from tests.support.command import ok
from tests.support.pdf import pages_of
from tests.support.sets import made_up, write_set


def rude_words(*codes):
    listed = " ".join(language_data(code, "lexicon")["obscenities"] for code in codes)
    return re.compile("|".join(listed.replace("*", "").split()))


def rows_and_columns(letters):
    """From (x, y, letter), in both directions."""
    for across, along in ((0, 1), (1, 0)):
        for place in {round(letter[across]) for letter in letters}:
            line = [letter for letter in letters if abs(letter[across] - place) < 3]
            text = "".join(letter[2] for letter in sorted(line, key=lambda letter: letter[along]))
            yield from (text, text[::-1])


@pytest.mark.parametrize(
    ("board", "puzzles"),
    [("tv", ["Thing: Rocket"]), ("classic", ["Job: Beekeeper", "Fruit: Pear"])],
)
def test_no_row_or_column_of_a_printed_card_is_rude(board, puzzles):
    ok("build", write_set(puzzles, board=board), "--part", "sheets")
    side = pages_of("out/sheets.pdf")[0]
    card, letters = Card(board, side.box), []
    for turned in range(len(puzzles)):
        windows = [card.place(window, turned) for window in card.windows]
        own = [(*w.centre, text.text) for w in windows for text in side.texts if w.holds(text.ink)]
        assert len(own) == len(windows)
        assert not rude_words("en").search(" ".join(rows_and_columns(own)))
        letters += own
    assert not rude_words("en").search(" ".join(rows_and_columns(letters)))


@pytest.mark.parametrize(("language", "board"), [("en", "classic"), ("nb", "tv"), ("es", "tv")])
def test_decoys_that_would_be_rude_are_replaced_and_the_puzzle_is_kept(language, board):
    puzzle_set = authoring.load(write_set(made_up(300), language=language, board=board))
    decoys, rude = Decoys(puzzle_set.board, puzzle_set.language), rude_words(language, "en")

    def found(letters):
        windows = zip(puzzle_set.board.windows, letters, strict=True)
        lines = rows_and_columns([(*window.centre, letter) for window, letter in windows])
        return rude.findall(" ".join(lines))

    would_be_rude = 0
    for puzzle in puzzle_set.puzzles:
        (letters,) = decoys.fill([puzzle])
        assert " " not in letters
        assert all(real in (" ", c) for real, c in zip(puzzle.windows, letters, strict=True))
        own_words = set(found(puzzle.windows))
        assert set(found(letters)) <= own_words
        unchecked = with_decoys(puzzle, puzzle_set.language.lexicon.frequencies)
        would_be_rude += not set(found(unchecked)) <= own_words
    assert would_be_rude >= 5


def test_a_puzzles_own_letters_are_never_changed():
    puzzle_set = authoring.load(write_set(["Place: Sussex"]))
    assert "SUSSEX" in Decoys(puzzle_set.board, puzzle_set.language).fill(puzzle_set.puzzles)[0]
