"""Edits of sets in every style. PyYAML's own loader is the judge of what the new file says."""

import copy
import random
import re
from collections import Counter
from contextlib import suppress
from itertools import pairwise

import pytest
import yaml
from yaml.cyaml import CBaseLoader

from authoring.problems.problem import SpinsheetError
from authoring.puzzle.puzzle import Draft
from authoring.sets.check.whole_set import check_document
from authoring.sets.edit import puzzles as edit_puzzles
from authoring.sets.edit import settings as edit_settings
from authoring.sets.set_file import new_document, open_document
from tests.support.edits import change_puzzle, move_puzzle
from tests.support.sets import write
from tests.support.styles import Typist, some_draft, some_text

ROUNDS = 250


def cases(name):
    for seed in range(ROUNDS):
        dice = random.Random(f"{name} {seed}")
        typed = Typist(dice).typed_set()
        yield dice, typed, open_document(write("set.yaml", typed.data))


def text_in(typed, document):
    """With the line ends as they are in the bytes."""
    utf8 = typed.encoding == "cp1252" and document.source.encoding == "utf-8"
    return document.data.decode("utf-8" if utf8 else typed.encoding).lstrip("\ufeff")


def loaded(typed, document):
    """The settings and the drafts."""
    settings = next(yaml.load_all(text_in(typed, document), CBaseLoader))
    drafts = []
    for item in settings.pop("puzzles") or []:
        if "category" in item:
            written = tuple(item["rows"]) if "rows" in item else item["text"]
            extras = (item.get(key, "") for key in ("note", "hint", "open", "picture"))
            drafts.append(Draft(item["category"], written, *extras))
        else:
            (pair,) = item.items()
            drafts.append(Draft(*pair))
    return settings, drafts


def comments(document):
    return Counter(re.findall(r"# c\d+: .*", document.text))


def holds_in_order(text, part):
    rest = iter(text)
    return all(character in rest for character in part)


def assert_same_kind_of_file(typed, old, new):
    if typed.encoding not in ("utf-8", "cp1252"):
        assert new.data[:2] == old.data[:2]
    ends = [set(re.findall(r"\r\n?|\n", text_in(typed, each))) for each in (old, new)]
    assert ends[1] <= (ends[0] or {"\n"})
    if typed.encoding == "cp1252" and not (old.data.isascii() or new.data.isascii()):
        assert new.source.encoding == ("utf-8" if "🎉" in new.text else "cp1252")


def test_each_item_has_its_draft_and_its_span():
    for _, typed, document in cases("check"):
        items = check_document(document, advise=False).items
        assert [item.draft for item in items] == typed.drafts == loaded(typed, document)[1]
        assert all(one.span[1] < other.span[0] for one, other in pairwise(items))
        for item in items:
            start, end = item.span
            column = start - document.text.rfind("\n", 0, start) - 1
            alone = yaml.load(" " * column + document.text[start:end], CBaseLoader)
            assert item.draft.category in (alone.get("category"), *alone)
            assert document.text[start:end] == document.text[start:end].strip()


def test_adding_only_adds():
    for dice, typed, old in cases("add"):
        at = dice.randint(0, len(typed.drafts))
        added = [some_draft(dice, 0.3) for _ in range(dice.randint(1, 2))]
        new = edit_puzzles.add_puzzles(old, added, at)
        expected = typed.drafts[:at] + added + typed.drafts[at:]
        assert loaded(typed, new) == (loaded(typed, old)[0], expected)
        before = text_in(typed, old)
        before = before if typed.drafts else re.sub(r"(?<=puzzles:) \[ ?]", "", before)
        assert holds_in_order(text_in(typed, new), before)
        assert_same_kind_of_file(typed, old, new)
        if typed.drafts and new.source.encoding == old.source.encoding:
            assert edit_puzzles.remove_puzzles(new, at, len(added)).text.split() == old.text.split()


def test_removing_only_removes():
    for dice, typed, old in cases("remove"):
        if not typed.drafts:
            continue
        at = dice.randrange(len(typed.drafts))
        count = dice.randint(1, len(typed.drafts) - at)
        new = edit_puzzles.remove_puzzles(old, at, count)
        expected = typed.drafts[:at] + typed.drafts[at + count :]
        assert loaded(typed, new) == (loaded(typed, old)[0], expected)
        after = text_in(typed, new)
        assert holds_in_order(text_in(typed, old), after if expected else after.replace(" []", ""))
        theirs = {comment for own in typed.comments[at : at + count] for comment in own}
        assert set(comments(old) - comments(new)) <= theirs
        assert_same_kind_of_file(typed, old, new)


def test_reordering_moves_puzzles_with_their_comments_and_can_be_undone():
    for dice, typed, old in cases("reorder"):
        if not typed.drafts:
            continue
        order = dice.sample(range(len(typed.drafts)), len(typed.drafts))
        new = edit_puzzles.reorder_puzzles(old, order)
        assert loaded(typed, new) == (loaded(typed, old)[0], [typed.drafts[n] for n in order])
        assert Counter(new.text) == Counter(old.text)
        places = [new.text.index(comment) for n in order for comment in typed.comments[n]]
        assert places == sorted(places)
        back = edit_puzzles.reorder_puzzles(new, [order.index(n) for n in range(len(order))])
        # The last line of a file may have no line end to take along.
        assert back.data == old.data if old.text.endswith("\n") else back.text == old.text


def test_changing_touches_one_puzzle():
    for dice, typed, old in cases("change"):
        if not typed.drafts:
            continue
        at, other = dice.randrange(len(typed.drafts)), some_draft(dice, 0.4)
        assert change_puzzle(old, at, typed.drafts[at]) is old
        draft = Draft(*map(dice.choice, zip(typed.drafts[at], other, strict=True)))
        new = change_puzzle(old, at, draft)
        expected = [*typed.drafts[:at], draft, *typed.drafts[at + 1 :]]
        assert loaded(typed, new) == (loaded(typed, old)[0], expected)
        start, end = check_document(old, advise=False).items[at].span
        assert new.text.startswith(old.text[:start])
        assert new.text.endswith(
            old.text[end:].partition("\n")[2].removesuffix("\n"),
            0,
            len(new.text) - old.text.endswith("\n"),
        )
        kept = all(isinstance(w, str) for w in (draft.written, typed.drafts[at].written)) and all(
            now or not was for was, now in zip(typed.drafts[at][2:], draft[2:], strict=True)
        )
        assert set(comments(old) - comments(new)) <= set(() if kept else typed.comments[at])
        assert_same_kind_of_file(typed, old, new)


@pytest.mark.parametrize(
    "keys", [("title",), ("rules", "vowel_price"), ("rules", "seconds", "solve"), ("rules",)]
)
def test_a_setting_is_set_and_removed(keys):
    for dice, typed, old in cases(keys):
        value = some_text(dice, 0.5)
        new = edit_settings.set_setting(old, keys, value)
        expected = copy.deepcopy(loaded(typed, old)[0])
        if keys[1:] and not isinstance(expected.get("rules"), dict):
            expected["rules"] = {"extends": expected.get("rules", "classic")}
        parent = expected
        for key in keys[:-1]:
            parent = parent.setdefault(key, {})
        parent[keys[-1]] = value
        assert loaded(typed, new) == (expected, typed.drafts)
        assert keys == ("rules",) or comments(new) == comments(old)
        assert_same_kind_of_file(typed, old, new)

        removed = loaded(typed, edit_settings.remove_setting(new, keys))
        del parent[keys[-1]]
        if keys[1:]:
            expected["rules"] = {key: each for key, each in expected["rules"].items() if each}
            if isinstance(removed[0]["rules"], str):
                removed[0]["rules"] = {"extends": removed[0]["rules"]}
        assert removed == (expected, typed.drafts)


def test_a_known_word_is_only_added():
    for _, typed, old in cases("known"):
        new = edit_settings.add_known_word(old, "Yes")
        settings = loaded(typed, old)[0]
        settings["known_words"] = [*settings.get("known_words", []), "Yes"]
        assert loaded(typed, new) == (settings, typed.drafts)
        assert holds_in_order(text_in(typed, new), text_in(typed, old))
        assert edit_settings.add_known_word(new, "YES") is new


def test_a_damaged_set_is_checked_and_edited_or_refused():
    marks = [*"\n\n -:#,[]{}'\"|>?*\t\u200b", ": ", "- ", "\n- ", "? ", "\n  ", "|+", ""]
    made = 0
    for dice, _, sound in cases("damage"):
        text = sound.text
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(text) + 1)
            text = text[:at] + dice.choice(marks) + text[at + dice.randint(0, 3) :]
        old = new_document(text, sound.path)
        drafts = [item.draft for item in check_document(old).items]
        at, draft = dice.randrange(len(drafts) or 1), some_draft(dice, 0.2)
        before, this, after = drafts[:at], drafts[at : at + 1], drafts[at + 1 :]
        for change, arguments, expected in (
            (edit_puzzles.add_puzzles, ([draft], at), [*before, draft, *this, *after]),
            (change_puzzle, (at, draft), [*before, draft, *after]),
            (edit_puzzles.remove_puzzles, (at,), before + after),
            (move_puzzle, (at, 0), this + before + after),
            (edit_settings.set_setting, (["rules", "seconds", "letter"], 5), drafts),
            (edit_settings.remove_setting, (["rules", "seconds", "letter"],), drafts),
            (edit_settings.add_known_word, ("Yes",), drafts),
        ):
            with suppress(SpinsheetError):
                new = check_document(change(old, *arguments), advise=False)
                assert [item.draft for item in new.items] == expected, (text, change, arguments)
                made += 1
    assert made > 2 * ROUNDS
