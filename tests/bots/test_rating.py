import json
import multiprocessing

from tests.support.command import as_json, ok, run_apart
from tests.support.sets import BOX, FOUR, write_set


def figures(result):
    return [(p["difficulty"], p["turns"], p["open_at_solve"]) for p in result["puzzles"]]


def test_the_figures_depend_on_the_seed_and_not_on_jobs_or_the_hash_seed():
    words = "rate", BOX, "--sheet", 1, "--sheet", 2, "--sheet", 3
    apart = run_apart(*words, "--jobs", 2, "--format", "json", PYTHONHASHSEED="7")
    assert (
        json.loads(apart.out)
        == as_json(*words, "--jobs", 1)
        != as_json(*words, "--jobs", 1, "--seed", 2)
    )


def test_workers_that_start_afresh_as_on_windows_give_the_same_figures(monkeypatch):
    words = "rate", write_set(language="tr"), "--games", 500
    monkeypatch.setattr(multiprocessing, "Pool", multiprocessing.get_context("spawn").Pool)
    assert as_json(*words, "--jobs", 2) == as_json(*words, "--jobs", 1)


def test_a_rating_does_not_depend_on_the_neighbours_or_the_house_rules():
    together = figures(as_json("rate", write_set()))
    assert figures(as_json("rate", write_set(FOUR[2:3], rules="{vowel_price: 1}"))) == together[2:3]


def test_giveaways_slogs_and_lopsided_sheets_are_pointed_out():
    write_set(["Animal: Mountain gorilla", "Thing: Jazzy kiwi fez", *FOUR[:2]])
    result = as_json("rate")
    easy, hard, *_ = rated = [puzzle["difficulty"] for puzzle in result["puzzles"]]
    assert 0 <= easy < 5 < 95 < hard <= 100
    assert result["sheets"] == [{"sheet": 1, "difficulty": round(sum(rated) / 4)}]
    assert [problem["code"] for problem in result["problems"]] == [
        "giveaway",
        "slog",
        "lopsided-sheet",
    ]
    assert "puzzle 2 is a slog" in ok("rate")


def test_a_puzzle_of_vowels_alone_is_rated():
    (rating,) = as_json("rate", write_set(["A: AEIOU AEIOU"]), "--games", 20)["puzzles"]
    assert rating["open_at_solve"] == 0
