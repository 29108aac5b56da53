"""The look-up page and the quick game: played from the paper alone, and giving nothing away."""

import random
import re
import statistics
import unicodedata
from collections import Counter
from itertools import cycle
from pathlib import Path

import pytest

import authoring
from authoring.languages.folders import language_data
from tests.support.command import ok
from tests.support.lookup import FIRST_KEY, boxes_of, strips_of, table_of
from tests.support.pdf import bookmarks_of, metadata_of, pages_of, text_of
from tests.support.sets import FOUR, LANGUAGES, made_up, quoted, write_set
from tests.support.tidy import assert_tidy

BOTH = ("--part", "lookup", "--part", "quick")


def any_four(language, dice):
    """Four puzzles that use all of a language's letters between them, and a digit."""
    alphabet = language_data(language, "language")["letters"]
    letters = cycle(dice.sample(alphabet, len(alphabet)))
    puzzles = []
    for _ in range(4):
        words = ["".join(next(letters) for _ in range(5)) for _ in range(2)]
        words.append("".join(dice.choices(words[0], k=4)) + "7!")
        puzzles.append({"category": "Test", "text": " ".join(words)})
    puzzles[1]["open"] = puzzles[1]["text"][0]
    return [quoted(puzzle) for puzzle in puzzles]


def windows(entry):
    return [int(re.match(r"\d+", window)[0]) for window in entry]


def is_right(answer, boxes, strip, table):
    """Check an answer, which has a letter for each of these boxes, as the page says to."""
    return all(
        windows(table[strip[letter]]) == sorted(box for box in boxes if answer[box] == letter)
        for letter in {answer[box] for box in boxes}
    )


def play_round(game, puzzle, boxes, strip, table, dice, seat, banks):
    """Play a round with the paper, tell the engine each move, and compare after each."""
    alphabet, money = puzzle.alphabet, [0, 0]
    answer = dict(enumerate(alphabet.fold(puzzle.windows), 1))
    uncalled = [letter for letter in strip if letter not in puzzle.open]
    for letter in dice.sample(uncalled, len(uncalled) // 2):
        if letter in alphabet.vowels and money[seat] < 250:
            continue
        filled = windows(table[strip[letter]])
        assert all(answer[box] == letter and box in boxes for box in filled)
        boxes = boxes - set(filled)
        if letter in alphabet.vowels:
            game.play(f"buy {letter}")
            money[seat] -= 250
        else:
            game.play("spin 300")
            game.play(f"call {letter}")
            money[seat] += 300 * len(filled)
        if not filled:
            seat = 1 - seat
        standing = game.standing()
        assert [player["round_money"] for player in standing["players"]] == money
        assert standing["to_move"] == standing["players"][seat]["name"]
    for box in boxes:
        wrong = answer | {box: dice.choice([x for x in strip if x != answer[box]])}
        assert not is_right(wrong, boxes, strip, table)
    assert is_right(answer, boxes, strip, table)
    game.play(f"solve {puzzle.text}")
    banks[seat] += max(money[seat], 500)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_whole_game_from_the_paper_agrees_with_the_engine(language):
    dice = random.Random(language)
    board, digits = dice.choice(["classic", "tv"]), dice.choice(["given", "called"])
    write_set(any_four(language, dice), language=language, board=board, digits=digits)
    puzzle_set = authoring.load("puzzles.yaml")
    authoring.build(puzzle_set, parts=["lookup", "quick"])
    (lookup,), (_, boards, tables) = pages_of("out/lookup.pdf"), pages_of("out/quick.pdf")
    word = puzzle_set.language.phrasebook.numbered("puzzle", "{number}")
    boxes = boxes_of(boards, word)
    for strips, table in (
        (strips_of(lookup, word), table_of(lookup)),
        (strips_of(boards, word), table_of(tables)),
    ):
        game, banks = authoring.Game(puzzle_set, ["Ann", "Bo"]), [0, 0]
        game.play("spin 900")
        game.play("spin 100")
        for index, puzzle in enumerate(puzzle_set.puzzles):
            strip = strips[puzzle.number]
            assert "".join(strip) == puzzle.alphabet.letters
            on_paper = {letter: tuple(windows(table[key])) for letter, key in strip.items()}
            assert {x: found for x, found in on_paper.items() if found} == puzzle.letters
            play_round(game, puzzle, boxes[puzzle.number], strip, table, dice, index % 2, banks)
        standing = game.standing()
        assert standing["over"]
        assert [player["bank"] for player in standing["players"]] == banks


def test_each_key_is_printed_exactly_twice_also_on_a_short_last_sheet():
    ok("build", write_set(made_up(5)), *BOTH)
    lookup, quick = pages_of("out/lookup.pdf"), pages_of("out/quick.pdf")
    assert (len(lookup), len(quick)) == (2, 5)
    for pages, total in ((lookup[:1], 104), (lookup[1:], 26), (quick[1:3], 104), (quick[3:], 26)):
        numbers = map(int, re.findall(r"\b\d+\b", " ".join(page.text for page in pages)))
        keys = Counter(number for number in numbers if number >= FIRST_KEY)
        assert keys == dict.fromkeys(range(FIRST_KEY, FIRST_KEY + total), 2)


def test_keys_follow_neither_the_letters_nor_the_puzzles_nor_the_answers():
    ok("build", write_set(made_up(40)), "--part", "lookup")
    rows, sheets = [], set()
    for page in pages_of("out/lookup.pdf"):
        table, strips = table_of(page), strips_of(page)
        assert list(table) == sorted(table)
        sheets.add(tuple(key for strip in strips.values() for key in strip.values()))
        for place, strip in enumerate(strips.values()):
            rows += [(key, n, place, len(table[key])) for n, key in enumerate(strip.values())]
    keys, *others = zip(*rows, strict=True)
    assert len(sheets) == 10
    assert all(abs(statistics.correlation(keys, other)) < 0.1 for other in others)


def test_a_sheets_keys_depend_on_that_sheet_alone():
    puzzles = made_up(12)
    ok("build", write_set(puzzles), *BOTH)
    before = pages_of("out/lookup.pdf")
    write_set(["Thing: Teapot", *puzzles[1:]], title="Another title", paper="letter")
    ok("build", *BOTH, "--sheet", "2-3", "--theme", "party")
    ok("build", *BOTH)
    after = pages_of("out/lookup.pdf")
    assert [strips_of(a) == strips_of(b) for a, b in zip(before, after, strict=True)] == [
        False,
        True,
        True,
    ]
    assert [table_of(page) for page in pages_of("out/lookup-2+3.pdf")] == [
        table_of(page) for page in before[1:]
    ]
    _, boards, table, _, _ = pages_of("out/quick-2+3.pdf")
    assert (strips_of(boards), table_of(table)) == (strips_of(before[1]), table_of(before[1]))


def test_no_answer_is_in_the_text_or_the_metadata():
    ok("build", write_set([*FOUR, "Before & After: Apple pie chart"]), *BOTH)
    for path in ("out/lookup.pdf", "out/quick.pdf"):
        everything = " ".join([text_of(path), *bookmarks_of(path), *metadata_of(path).values()])
        letters = re.sub(r"[^A-Z]", "", unicodedata.normalize("NFD", everything.upper()))
        for answer in ("LOOKDOWN", "CANYON", "RUBBER", "BRULEE", "PIECHART"):
            assert answer not in letters
            assert answer.encode() not in Path(path).read_bytes().upper()


def test_the_table_shows_an_accent_but_never_its_letter():
    ok("build", write_set(["Mot: Garçon élève"], language="fr"), "--part", "lookup")
    (page,) = pages_of("out/lookup.pdf")
    strip, table = strips_of(page, "Énigme {number}")[1], table_of(page)
    assert [re.sub(r"\d", "", window) for window in table[strip["E"]]] == ["(´)", "(`)", ""]
    assert not any(re.search(r"[^\W\d]", " ".join(entry)) for entry in table.values())


def test_only_a_lone_player_has_the_hints_and_they_are_upside_down():
    write_set(["{category: Animal, text: Hedgehog, hint: It rolls up, note: Secret}"])
    ok("build", *BOTH)
    assert "It rolls up" not in text_of("out/lookup.pdf") + text_of("out/quick.pdf")
    ok("build", *BOTH, "--players", 1)
    page = pages_of("out/quick.pdf")[2]
    assert [text.angle for text in page.texts if "It rolls up" in text.text] == [180]
    assert "Secret" not in page.text


@pytest.mark.parametrize(
    ("rules", "players", "said", "not_said"),
    [
        ("classic", 3, ["Buy a vowel", "“Bankrupt” ends your turn", "$500"], ["Toss-up", "life"]),
        ("classic", 1, ["You play alone", "Cross off one life"], ["clockwise", "next player"]),
        ("classroom", 12, ["call any letter", "not spin again"], ["Buy", "Bankrupt", "$"]),
        ("lesson", 40, ["call any letter"], ["cross theirs out", "highest amount"]),
        ("race", 6, ["Race"], ["paper clip", "Your turn"]),
        ("deluxe", 2, ["outer ring", "5000"], ["Toss-up"]),
        ("tv", 3, ["Toss-up", "Speed-up", "Bonus round", "R S T L N E"], ["life"]),
        ("tv", 1, ["Cross off one life", "round 4"], ["Toss-up", "Bonus"]),
        ("{wheels: [[1, 2], [3, 4, 5]]}", 2, ["Use this wheel in every round"], ["ring"]),
    ],
)
def test_the_first_page_has_the_rules_of_this_game(rules, players, said, not_said):
    write_set(made_up(8), rules=rules, paper="letter")
    ok("build", "--part", "quick", "--players", players)
    first, boards, *rest = assert_tidy("out/quick.pdf", smallest=6)
    assert len(rest) == 3
    assert [words for words in said if words not in first.text] == []
    assert [
        words for words in not_said if re.search(rf"(?<!\w){re.escape(words)}", first.text)
    ] == []
    assert ("Lives" in boards.text) == (players == 1)


def test_rules_that_repeat_end_with_the_last_printed_puzzle():
    ok("build", write_set(made_up(12), rules="lesson"), "--part", "quick", "--sheet", 2)
    first = pages_of("out/quick-2.pdf")[0].text
    assert ("Round 4 Total" in first, "round 12" in first) == (True, False)


@pytest.mark.parametrize(("language", "vowels"), [("de", "ÄÖÜ"), ("nb", "Å"), ("hu", "ÁÍŐŰ")])
def test_a_vowels_circle_is_clear_of_its_accent(language, vowels):
    ok("build", write_set(["Test: Oslo"], language=language), "--part", "lookup")
    (page,) = pages_of("out/lookup.pdf")
    letters = [text for text in page.texts if text.text in set(vowels)]
    assert len(letters) == len(vowels)
    for letter in letters:
        around = (box for box, _ in page.shapes if box.holds(letter.ink))
        circle = min(around, key=lambda box: box.right - box.left)
        assert circle.grown(-0.6).holds(letter.ink), letter


@pytest.mark.parametrize(("language", "paper"), [("en", "a4"), ("fr", "letter"), ("hu", "letter")])
def test_large_print_takes_more_pages_and_leaves_nothing_out(language, paper):
    write_set(any_four(language, random.Random(1)), language=language, paper=paper)
    ok("build", *BOTH, "-o", "usual")
    ok("build", *BOTH, "--theme", "large-print")
    (lookup,), usual = pages_of("usual/lookup.pdf"), pages_of("usual/quick.pdf")
    help_, strips, table = assert_tidy("out/lookup.pdf", smallest=14)
    first, *others = assert_tidy("out/quick.pdf")
    # The wheel's amounts are as large as its wedges allow.
    below_wheel = [text for text in first.texts if text.ink.top > 150 or text.ink.left > 125]
    assert min(t.size for t in below_wheel + [t for page in others for t in page.texts]) > 13.99
    word = language_data(language, "labels")["puzzle_number"]
    assert strips_of(strips, word) == strips_of(lookup, word)
    assert strips_of(others[-3], word) | strips_of(others[-2], word) == strips_of(lookup, word)
    assert table_of(table) == table_of(others[-1]) == table_of(lookup)
    assert language_data(language, "labels")["lookup_check_title"] in help_.text
    words = {word for page in (first, *others) for word in page.text.split()}
    assert {word for word in usual[0].text.split() if word.isalpha()} <= words


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("hu", ["1. lap", "1. rejtvény", "4. forduló"]),
        ("{extends: hu, labels: {sheet: Lap, round: Kör}}", ["1. lap", "Kör 4"]),
        ("{extends: en, labels: {sheet: Card, round_number: 'No. {number}'}}", ["Card 1", "No. 4"]),
    ],
)
def test_a_number_stands_where_the_language_puts_it(language, names):
    ok("build", write_set(language=language), "--part", "quick")
    assert [name for name in names if name not in text_of("out/quick.pdf")] == []
