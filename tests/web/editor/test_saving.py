"""Nothing is lost: not to a second tab, an outside change, a broken file or a restart."""

from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from authoring.problems.problem import refusal
from tests.support.carrier import Bench
from tests.support.sets import read, write
from tests.web.editor.author import SET, Author


def test_a_key_shows_at_once_and_is_saved_as_a_splice_at_a_pause():
    author = Author.at()
    author.type(0, text="Brown bear", pause=False)
    assert "".join(square or " " for square in author["board"]["rows"][1]).strip() == "BROWN BEAR"
    assert (read("puzzles.yaml"), author["file"]["is_saved"]) == (SET, False)
    author.bench.wait(1)
    assert (read("puzzles.yaml"), author["file"]["is_saved"]) == (
        SET.replace("Polar", "Brown"),
        True,
    )


def test_typing_without_a_pause_is_saved_too_and_is_one_step_to_undo():
    author = Author.at()
    for length in range(1, 30):
        author.type(2, text="x" * length, pause=False)
        author.bench.wait(0.1)
    assert "text: xxxxxxxxxx" in read("puzzles.yaml")
    author.do("undo")
    assert read("puzzles.yaml") == SET
    author.do("redo")
    assert read("puzzles.yaml") == SET.replace("Apple pie", "x" * 29)


def test_a_set_that_was_just_opened_is_saved_while_its_word_list_loads():
    write("puzzles.yaml", SET)
    bench = Bench(Path("puzzles.yaml"))
    bench.hold_jobs = True
    author = Author(bench)
    reading = bench.waiting.pop()
    reading.run(lambda: None)
    bench.job_ended(reading)
    assert author.rows[0]["difficulty"] is None
    assert (author["file"]["is_saved"], author["file"]["can_undo"]) == (True, False)
    author.type(0, text="Brown bear")
    bench.run_jobs()
    assert ("Brown bear" in read("puzzles.yaml"), author["file"]["is_saved"]) == (True, True)


def test_an_unfinished_puzzle_is_saved_and_read_again():
    author = Author.at()
    author.type(3, category="", text="", hint="Wet: very")
    again = Author(Bench(Path("puzzles.yaml")))
    assert [again.rows[3][key] for key in ("category", "text", "hint")] == ["", "", "Wet: very"]
    assert again["summary"]["errors"] == "1 puzzle needs fixing."


def test_an_outside_change_shows_within_a_second_and_rows_keep_their_ids():
    author = Author.at()
    ids = [row["id"] for row in author.rows]
    write("puzzles.yaml", SET.replace("  - Place", "  - Place: Oslo\n  - Place"))
    author.bench.wait(1)
    assert author.texts[1] == "Oslo"
    assert [row["id"] for row in author.rows if row["text"] != "Oslo"] == ids


def test_a_changed_template_shows():
    write("mine.yaml", "rows: [9, 9]\n")
    author = Author.at("board: mine.yaml\n" + SET)
    author.bench.wait(1)
    write("mine.yaml", "rows: [10, 10, 10]\n")
    author.bench.wait(1)
    assert list(map(len, author["board"]["rows"])) == [10, 10, 10]


def test_a_deleted_file_is_only_saved_again_when_asked():
    author = Author.at()
    Path("puzzles.yaml").unlink()
    author.type(0, text="Brown bear")
    author.bench.wait(3)
    assert author["file"]["conflict"]["is_file_gone"]
    assert not Path("puzzles.yaml").exists()
    author.do("resolve_conflict", keep_mine=True)
    assert "Brown bear" in read("puzzles.yaml")


def test_a_new_set_does_not_take_the_place_of_one_whose_file_is_gone():
    one = Author.at()
    other = Author(one.bench)
    Path("puzzles.yaml").unlink()
    one.type(0, text="Brown bear")
    other.do("start_set")
    one.bench.wait(3)
    one.do("resolve_conflict", keep_mine=True)
    assert ("Brown bear" in read("puzzles.yaml"), other["file"]["name"]) == (True, "my-game.yaml")


def test_a_save_that_fails_is_told_and_tried_again(monkeypatch):
    def full(_):
        raise refusal("cannot-write", "the disk is full", "free some space")

    author = Author.at()
    with monkeypatch.context() as patch:
        patch.setattr("authoring.yaml_text.document.write_files", full)
        author.type(0, text="Brown bear")
        author.bench.wait(5)
        assert (author["file"]["is_saved"], author["file"]["io_problems"]) == (
            False,
            ["The disk is full. Free some space"],
        )
    author.bench.wait(5)
    assert (author["file"]["is_saved"], author["file"]["io_problems"]) == (True, [])
    assert "Brown bear" in read("puzzles.yaml")


def test_two_tabs_stay_in_step_and_neither_overwrites_what_it_has_not_seen():
    one = Author.at()
    other = Author(one.bench)
    late = other.typing(0, text="Panda")
    one.type(0, text="Brown bear", pause=False)
    assert other.texts[0] == "Brown bear"
    other.do("write_row", **late)
    assert one.texts[:2] == ["Panda", "Brown bear"]


def test_a_restarted_server_finds_the_row_that_a_page_means():
    typing = Author.at().typing(1, text="Under the stars")
    write("puzzles.yaml", SET.replace("  - Animal", "  - Place: Oslo\n  - Animal"))
    author = Author(Bench(Path("puzzles.yaml")))
    for _ in range(2):
        author.do("write_row", **typing)
    assert author.texts == ["Oslo", "Polar bear", "Under the stars", "Apple pie", "Rubber boots"]
    assert author.rows[2]["id"] == typing["row"]


def test_what_waits_is_saved_when_the_page_or_the_server_closes():
    for leave in (lambda author: author.window.leave(), lambda author: author.bench.close()):
        author = Author.at()
        author.type(0, text="Brown bear", pause=False)
        leave(author)
        author.bench.run_jobs()
        assert "Brown bear" in read("puzzles.yaml")


def test_broken_yaml_opens_as_text_with_its_error_and_is_fixed_there():
    broken = SET.replace("'Under the sea'", "'Under the sea")
    author = Author.at(broken)
    assert (author["screen"], author["source"]["errors"][0]["line"]) == ("source", 6)
    author.do("replace_source", text=SET, seen=[broken])
    assert (read("puzzles.yaml"), author["file"]["is_broken"]) == (SET, False)
    author.do("replace_source", text="puzzles: []\n", seen=[broken])
    assert (read("puzzles.yaml"), bool(author["file"]["conflict"])) == (SET, True)


WORDS = st.sampled_from(["", "Cat", "null", "a: b", "# no", "- x", "Ærlig 'talt'", "text", "12"])
ACTS = st.sampled_from(["text", "category", "hint", "insert_row", "remove_row", "move_row", "run"])


@settings(max_examples=15)
@given(st.lists(st.tuples(ACTS, st.integers(0, 9), WORDS), max_size=12))
def test_the_file_ends_as_the_page_showed_it_however_far_the_saving_lags(acts):
    author = Author.at()
    author.bench.hold_jobs = True
    for act, number, word in acts:
        index = number % len(author.rows)
        if act == "run":
            author.bench.run_jobs()
        elif act in ("text", "category", "hint"):
            author.type(index, pause=False, **{act: word})
        elif len(author.rows) > 1:
            author.on_row(act, index, to=number // 2)
    shown = [(row["category"], row["text"], row["hint"]) for row in author.rows]
    author.bench.hold_jobs = False
    author.bench.run_jobs()
    author.bench.wait(3)
    again = Author(Bench(Path("puzzles.yaml")))
    assert [(row["category"], row["text"], row["hint"]) for row in again.rows] == shown
    assert "# For the class party.\ntitle: Party   # keep it short" in read("puzzles.yaml")
