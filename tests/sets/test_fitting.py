import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import authoring
from authoring.importing.export import as_csv
from authoring.languages.hyphenation import split_costs
from authoring.puzzle.puzzle import Draft, Puzzle
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.fit.fitting import board_mapping, smallest_board, split_words
from authoring.sets.puzzle_set import GameRecord, Seat
from authoring.sets.records.writer import record_text
from authoring.sets.templates.lookup import board_named, language_named
from authoring.yaml_text.writer import inline
from tests.support.command import ok, run, run_apart
from tests.support.sets import FOUR, only_problem, problems, write, write_set

CLASSIC, ENGLISH = board_named("classic"), language_named("en")
WIDE_LABEL = """{rows: [8, 9], frame: {
  card: {width: 230, height: 170}, first_window: {left: 12, top: 26},
  pitch: {across: 23, down: 62}, window: {width: 18, height: 20}, mark: {gap: 2, height: 6},
  label: {left: 10, top: 4, width: 210, height: 20}}}"""


@pytest.mark.parametrize(
    ("code", "split"),
    [
        ("nb", "Geiranger~ / fjorden"),
        ("nb", "Birke~ / beiner~ / rennet"),
        ("nb", "På Hardanger~ / vidda!"),
        ("de", "Haus~ / aufgaben"),
        ("de", "Straßen~ / bahn"),
        ("de", "Hochzeits~ / reise"),
        ("de", "Geschwin~ / digkeit"),
        ("de", "ent~ / schlüsselt"),
        ("de", "Konstruk~ / tionen"),
        ("de", "glück~ / licherweise"),
        ("de", "Be~ / stimmungen"),
        ("de", "Gänse~ / blümchen"),
        ("en", "Grand~ / parenthood"),
        ("en", "“Thunder~ / clouds”"),
        ("en", "Grand~ / parent's"),
        ("fi", "Lentokone~ / suihku"),
        ("tr", "Cumhur~ / başkanı"),
    ],
)
def test_a_word_is_split_at_its_joint_and_is_whole_again(code, split):
    language, typed = language_named(code), split.replace("~ / ", "")
    assert split_words(typed, CLASSIC, language) == split
    puzzle = PuzzleBuilder(CLASSIC, language).make(1, Draft("A", split))
    assert puzzle.solution == language.alphabet.capitals(typed)


def test_check_suggests_the_same_split():
    write_set(["Sted: Geirangerfjorden"], language="nb")
    assert "split it: GEIRANGER~ / FJORDEN" in only_problem()["help"]
    assert "HAUS~ / AUFGABEN" in run("show", "--text", "Hausaufgaben", "--language", "de").err


def test_a_split_that_is_not_enough_says_by_how_much():
    write_set(["A: Congratulations to you and all yours"])
    assert re.search(r"even when split, it is \d+ squares too long", only_problem()["help"])
    write_set(["A: Donaudampfschifffahrtsgesellschaft"], language="de")
    assert only_problem()["help"] == "shorten it: even when split, it is 3 squares too long"


@pytest.mark.parametrize("word", ["x" * 490, "1" * 20, "Abc" * 12 + " " + "Abc" * 12])
def test_a_word_beyond_help(word):
    write_set([f"A: a{word}"])
    assert {problem["code"] for problem in problems()} == {"word-too-long", "short-sheet"}
    assert split_words(f"a{word}", CLASSIC, ENGLISH) is None


@pytest.mark.parametrize(
    ("puzzles", "board"),
    [
        ([*FOUR[:3], "A: Thunderstorms"], "tv"),
        ([*FOUR[:2], "A: Thunderstorms", "B: Congratulations"], "{rows: [15, 15]}"),
        (["{category: A, rows: [A, B, C, D, E]}", *FOUR[:3]], "{rows: [15, 15, 15, 15, 15]}"),
    ],
)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_board_line_makes_the_whole_set_pass(puzzles, board, paper):
    write_set(puzzles, paper=paper)
    assert {re.search("`board: (.*)`", problem["help"])[1] for problem in problems()} == {board}
    write_set(puzzles, paper=paper, board=board)
    assert problems("--strict", status=0) == []


def test_no_board_is_offered_whose_label_would_be_too_small():
    puzzles = ["A: Thunderstorms", "Very " * 40 + "wide: Teapot"]
    write_set(puzzles, board=WIDE_LABEL)
    assert "board:" not in only_problem()["help"]


WORDS = st.lists(st.text("AÅW-", min_size=1, max_size=30).map("A".__add__), min_size=1, max_size=9)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(WORDS.map(lambda words: " ".join(w[:30] for w in words)), min_size=1, max_size=4))
def test_the_smallest_board_holds_every_line(texts):
    board = smallest_board([*texts, "x" * 31], ENGLISH.alphabet)
    write_set([f"A: {text}" for text in texts], board=inline(board_mapping(board)))
    assert authoring.load("puzzles.yaml").board == board
    if (width := board.rows[0]) > max(8, 3 * len(board.rows)):
        maker = PuzzleBuilder(replace(board, rows=(width - 1,) * len(board.rows)), ENGLISH)
        assert not all(isinstance(maker.make(1, Draft("A", text)), Puzzle) for text in texts)


def test_a_sound_set_loads_no_word_list_or_hyphenator():
    write_set([*FOUR[:3], "A: Congratu~ / lations"])
    imported = run_apart("check", PYTHONPROFILEIMPORTTIME="1").err
    assert "authoring.sets.check.puzzle_builder" in imported
    assert not re.search("wordfreq|pyphen", imported)


def test_only_the_first_fifty_long_words_are_split_and_the_rest_are_left_to_import():
    write_set([f"Sted: Geirangerfjorden {n}" for n in range(52)], language="nb")
    helps = [each.help for each in authoring.check("puzzles.yaml") if each.severity == "error"]
    assert ["GEIRANGER~ / FJORDEN" in each for each in helps] == [True] * 50 + [False] * 2
    assert all(words in helps[-1] for words in ("--split-words", "`board: "))


def test_the_remedy_for_a_short_sheet_does_not_drop_a_schedule():
    write_set([*FOUR, "Tree: Oak"], rules="tv")
    assert [each["help"] for each in problems(status=0)] == ["add 3 more, or take 1 out"]


@pytest.mark.parametrize("board", ["classic", "{rows: [16, 16]}"])
@pytest.mark.parametrize("case", ["upper", "typed"])
def test_a_split_of_ours_has_a_hyphens_windows_and_never_changes_the_word(board, case):
    texts = ["Grand~ / parenthood", "Self-con~ / fidence", "Well~ / known", "Mc~ / Donald"]
    ours = authoring.load(write_set([f"A: {text}" for text in texts], board=board, case=case))
    typed = authoring.load(
        write_set([f"A: {text.replace('~', '-')}" for text in texts], board=board, case=case)
    )
    words = ["Grandparenthood", "Self-confidence", "Wellknown", "McDonald"]
    assert [p.solution for p in ours.puzzles] == [
        w if case == "typed" else w.upper() for w in words
    ]
    assert [p.shown_rows for p in ours.puzzles] == [p.shown_rows for p in typed.puzzles]
    assert ours.sheets[0].code == typed.sheets[0].code


def test_an_imported_word_is_whole_after_an_export_and_in_a_saved_game():
    ok(
        "import",
        write("list.txt", "Grandparenthood\n"),
        "--split-words",
        "--language",
        "en",
        "--board",
        "classic",
        "-o",
        "first.yaml",
    )
    write("export.csv", as_csv(authoring.load("first.yaml").puzzles).decode("utf-8-sig"))
    ok("import", "export.csv", "--language", "en", "--board", "classic", "-o", "puzzles.yaml")
    assert authoring.load("puzzles.yaml").puzzles[0].solution == "GRANDPARENTHOOD"
    write(
        "game.yaml", record_text(GameRecord(authoring.load("puzzles.yaml"), (Seat("Ada"),)), Path())
    )
    assert "Grand~ / parenthood" in Path("game.yaml").read_text(encoding="utf-8")


def test_a_tilde_that_splits_no_word_is_an_error_that_shows_its_use():
    write_set([*FOUR[:3], "A: Tea~pot"])
    problem = only_problem()
    assert (problem["code"], "Grand~ / parent" in problem["help"]) == ("not-in-language", True)


def test_no_german_syllable_lacks_a_vowel():
    lexicon = language_named("de").lexicon
    for word in [word for word in lexicon.words() if len(word) > 11][:100]:
        breaks = [at for at, cost in split_costs(word, lexicon).items() if cost == 6]
        assert all(re.search("[AEIOUYÄÖÜ]", word[a:b]) for a, b in pairwise([0, *breaks, None]))


def test_the_terminal_game_gives_the_whole_word_as_the_solution():
    write_set(["A: Grand~ / parenthood"])
    said = run("play", "--seed", 1, typed="spin\nsolve grandparenthood\n").out
    assert "GRANDPARENTHOOD" in said
