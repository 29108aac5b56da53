import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from authoring.actions.rate import Simulation, rate_set
from authoring.cli import workers
from authoring.problems.progress import Cancelled, cancelled_when
from tests.support.command import as_json, ok, run, run_apart, without_progress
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
    monkeypatch.setattr(workers, "can_fork", lambda: False)
    assert as_json(*words, "--jobs", 2) == as_json(*words, "--jobs", 1)


def test_a_rating_does_not_depend_on_the_neighbours_or_the_house_rules():
    together = figures(as_json("rate", write_set()))
    assert figures(as_json("rate", write_set(FOUR[2:3], rules="{vowel_price: 1}"))) == together[2:3]


def test_giveaways_slogs_and_lopsided_sheets_are_pointed_out():
    write_set(["Thing: Eastern entrance", "Thing: Jazzy kiwi fez", *FOUR[:2]])
    result = as_json("rate")
    easy, hard, *_ = rated = [puzzle["difficulty"] for puzzle in result["puzzles"]]
    assert 0 <= easy < 5 < 95 < hard <= 100
    assert result["sheets"] == [{"sheet": 1, "difficulty": round(sum(rated) / 4)}]
    assert [problem["code"] for problem in result["problems"]] == [
        "giveaway",
        "slog",
        "lopsided-sheet",
    ]
    assert "puzzle 2 is too hard" in ok("rate")


def test_a_puzzle_of_vowels_alone_is_rated():
    (rating,) = as_json("rate", write_set(["A: AEIOU AEIOU"]), "--games", 20)["puzzles"]
    assert rating["open_at_solve"] == 0


def test_a_puzzle_or_a_phrase_is_rated_as_it_is_in_its_set():
    whole = as_json("rate", write_set([*FOUR, "Thing: Old kettle"], language="nb"), "--games", 9)
    two = as_json("rate", "--puzzle", 5, "--puzzle", 2, "--games", 9)
    assert two["puzzles"] == [whole["puzzles"][1], whole["puzzles"][4]]
    assert two["sheets"] == whole["sheets"][1:]
    phrase = as_json("rate", "--text", "Old kettle", "--language", "nb", "--games", 9)
    assert (figures(phrase), phrase["sheets"]) == (figures(whole)[4:], [])
    assert "Sheet" not in ok("rate", "--text", "Old kettle", "--games", 9)


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (("--puzzle", 9), 1, "there is no puzzle 9"),
        (("--text", "?!"), 1, "nothing-to-call"),
        (("--text", "Oak", "--sheet", 1), 2, "--text cannot be combined"),
        (("--language", "de"), 2, "only work with --text"),
    ],
)
def test_what_cannot_be_rated_is_refused(words, status, said):
    write_set()
    result = run("rate", *words)
    assert result.status == status
    assert said in result.err


def test_uneven_sheets_are_pointed_out_unless_the_set_ignores_that():
    easy = ["A: Train station", "B: Northern star", "C: Red letter", "D: Real estate"]
    hard = ["A: Fuzzy peach", "B: Jumpy fox", "C: Wavy kelp", "D: Pickup van"]

    def warnings(puzzles, **settings):
        found = as_json("rate", write_set(puzzles, **settings), "--games", 1)["problems"]
        return [problem for problem in found if problem["code"] == "uneven-sheets"]

    (warning,) = warnings(easy + hard)
    assert "spinsheet arrange" in warning["help"]
    assert not warnings(easy + hard, ignore="[uneven-sheets]")
    assert not warnings(easy + hard[:1])
    assert not warnings(easy[:2] + hard[:2] + easy[2:] + hard[2:])


def test_the_library_rates_in_its_own_thread_and_can_be_cancelled(monkeypatch):
    monkeypatch.setattr(multiprocessing.process.BaseProcess, "start", None)
    path = Path(write_set())
    assert len(rate_set(path, Simulation(games=500)).ratings) == 4
    played = []

    def counting(work, puzzles):
        for puzzle in puzzles:
            played.append(puzzle.number)
            yield work(puzzle)

    with pytest.raises(Cancelled), cancelled_when(lambda: len(played) == 2):
        rate_set(path, Simulation(games=1, executor=counting))
    assert played == [1, 2]


def square_unless_in_a_worker(number):
    if number > 3 and multiprocessing.parent_process():
        os._exit(1)
    return number**2


@pytest.mark.skipif(sys.platform != "linux", reason="the workers must inherit this module")
def test_the_share_of_a_worker_that_dies_is_still_done():
    results = workers.Workers(jobs=3, least=1)(square_unless_in_a_worker, range(12))
    assert list(results) == [number**2 for number in range(12)]


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_ctrl_c_while_the_workers_start_is_quiet_and_leaves_none(method):
    script = (
        "from authoring.cli import main, workers;"
        f"workers.can_fork = lambda: {method == 'fork'}; main.main()"
    )
    words = ["rate", str(BOX), "--jobs", "4", "--games", "100000"]
    with subprocess.Popen(
        [sys.executable, "-c", script, *words],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        while process.poll() is None and len(children.read_text().split()) < 2:
            time.sleep(0.001)
        os.killpg(process.pid, signal.SIGINT)
        # The pipes close only when every worker has gone.
        out, err = process.communicate(timeout=60)
    assert (process.returncode, out, without_progress(err).strip()) == (130, "", "")
