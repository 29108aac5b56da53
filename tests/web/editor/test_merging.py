"""Changes from the page and from another program are merged, and none is lost."""

import random
import re

import pytest
import yaml

from tests.support.sets import read, write
from tests.web.editor.author import SET, Author


def outside(old, new):
    write("puzzles.yaml", read("puzzles.yaml").replace(old, new))


def test_changes_to_different_puzzles_are_merged_and_undone_one_at_a_time():
    author = Author.at()
    theirs = SET.replace("Rubber boots", "Green boots  # new")
    write("puzzles.yaml", theirs)
    author.type(0, text="Brown bear")
    assert read("puzzles.yaml") == theirs.replace("Polar", "Brown")
    assert (author["file"]["conflict"], author["file"]["is_saved"]) == (None, True)
    author.do("undo")
    assert read("puzzles.yaml") == theirs


@pytest.mark.parametrize("keep_mine", [True, False])
def test_it_asks_only_about_the_puzzle_that_both_changed(keep_mine):
    author = Author.at()
    outside("Polar", "Black")
    outside("Rubber", "Green")
    author.type(1, text="Oslo", pause=False)
    author.type(0, text="Brown bear")
    assert author["file"]["conflict"]["lines"] == {
        "mine": ["Puzzle 1: Animal · Brown bear"],
        "theirs": ["Puzzle 1: Animal · Black bear"],
    }
    chosen, other = ("Brown", "Black") if keep_mine else ("Black", "Brown")
    author.do("resolve_conflict", keep_mine=keep_mine)
    assert author.texts == [f"{chosen} bear", "Oslo", "Apple pie", "Green boots"]
    assert author["file"]["is_saved"]
    author.do("undo")
    assert author.texts == [f"{other} bear", "Oslo", "Apple pie", "Green boots"]


def test_settings_are_merged_key_by_key():
    author = Author.at()
    outside("title: Party ", "rules: {extends: classic, tokens: 3}\ntitle: Quiz ")
    author.do("set_field", key="rules.vowel_price", value="100")
    author.bench.wait(1)
    made = yaml.safe_load(read("puzzles.yaml"))
    assert made["rules"] == {"extends": "classic", "tokens": 3, "vowel_price": 100}
    outside("Quiz", "Theirs")
    author.do("set_field", key="title", value="Mine")
    author.bench.wait(1)
    assert author["file"]["conflict"]["lines"] == {
        "mine": ["title: Mine"],
        "theirs": ["title: Theirs"],
    }


@pytest.mark.parametrize("seconds_before_typing", [0, 1])
def test_a_comment_typed_as_text_is_merged_too(seconds_before_typing):
    author = Author.at()
    outside("Rubber", "Green")
    author.bench.wait(seconds_before_typing)
    author.do("replace_source", text=f"# Mine\n{SET}", seen=[SET])
    author.bench.wait(1)
    assert read("puzzles.yaml") == "# Mine\n" + SET.replace("Rubber", "Green")


def test_a_file_that_is_broken_outside_is_not_saved_over():
    author = Author.at()
    outside("Polar bear", "'Polar bear")
    author.type(0, text="Brown bear")
    assert author["file"]["conflict"]["is_whole_file"]
    assert "'Polar bear" in read("puzzles.yaml")


def test_changes_that_an_old_copy_was_saved_over_can_be_put_back():
    author = Author.at()
    author.type(0, text="Brown bear")
    author.do("set_field", key="title", value="Quiz")
    write("puzzles.yaml", SET.replace("Rubber", "Green"))
    author.bench.wait(1)
    assert (author.texts[0], author["file"]["can_put_back"]) == ("Polar bear", True)
    author.do("put_back", wanted=True)
    assert author.texts == ["Brown bear", "Under the sea", "Apple pie", "Green boots"]
    assert (author["file"]["title"], author["file"]["can_put_back"]) == ("Quiz", False)
    outside("Brown", "Black")
    author.bench.wait(1)
    assert (author.texts[0], author["file"]["can_put_back"]) == ("Black bear", False)


@pytest.mark.parametrize("seed", range(8))
def test_interleaved_changes_to_different_puzzles_are_all_kept(seed):
    """Each side changes, adds, moves and deletes puzzles of its own category."""
    dice = random.Random(seed)
    names = iter(a + b + c for a in "bcdfg" for b in "aeiou" for c in "lmnrst")
    wanted = {side: [next(names) for _ in range(4)] for side in ("Page", "File")}
    lines = [f"  - {side}: {text}\n" for side, texts in wanted.items() for text in texts]
    dice.shuffle(lines)
    author = Author.at("puzzles:\n" + "".join(lines))
    author.bench.hold_jobs = True
    for _ in range(30):
        side, action = dice.choice(["Page", "File"]), dice.choice(["type", "add", "move", "delete"])
        old, new = dice.choice(wanted[side]), next(names)
        if action == "delete" and len(wanted[side]) == 1:
            continue
        (change_in_page if side == "Page" else change_in_file)(author, action, old, new, dice)
        if action in ("type", "delete"):
            wanted[side].remove(old)
        if action in ("type", "add"):
            wanted[side].append(new)
        author.bench.wait(dice.choice([0, 0.2, 0.6]))
        for _ in range(min(dice.randrange(3), len(author.bench.waiting))):
            job = author.bench.waiting.pop(0)
            job.run(lambda: None)
            author.bench.job_ended(job)
        assert author["file"]["conflict"] is None
    author.bench.hold_jobs = False
    author.bench.run_jobs()
    author.bench.wait(5)
    saved = re.findall(r"- (\w+): (\w+)", read("puzzles.yaml"))
    assert sorted(saved) == sorted((side, text) for side in wanted for text in wanted[side])
    assert (author.texts, author["file"]["is_saved"]) == ([text for _, text in saved], True)


def change_in_page(author, action, old, new, dice):
    index = author.texts.index(old)
    if action == "type":
        author.type(index, text=new, pause=False)
    elif action == "add":
        fields = {"category": "Page", "text": new, "hint": ""}
        author.do("write_row", row=new, index=len(author.rows), fields=fields, seen=[], is_new=True)
    elif action == "move":
        author.on_row("move_row", index, to=dice.randrange(len(author.rows)))
    else:
        author.on_row("remove_row", index)


def change_in_file(author, action, old, new, dice):
    top, *lines = read("puzzles.yaml").splitlines(keepends=True)
    index = lines.index(f"  - File: {old}\n")
    if action == "type":
        lines[index] = f"  - File: {new}\n"
    elif action == "add":
        lines.insert(dice.randrange(len(lines)), f"  - File: {new}\n")
    elif action == "move":
        lines.insert(dice.randrange(len(lines)), lines.pop(index))
    else:
        del lines[index]
    write("puzzles.yaml", top + "".join(lines))
