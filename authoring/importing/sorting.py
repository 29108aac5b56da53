"""Which entries become puzzles on a board, and why each of the others is set aside."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from authoring.disk import limits
from authoring.importing.entries import Entry
from authoring.problems.progress import tracked
from authoring.puzzle.puzzle import Draft, Puzzle
from authoring.sets.check.advice import holds_answer
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.fit.fitting import split_words
from authoring.sets.validators import control_in, unprintable_in

NUMBER_OR_DATE = "a number or a date, with no letter to call"
_NEITHER_LETTER_NOR_DIGIT = re.compile(r"[\W_]+")


class Aside(NamedTuple):
    entry: Entry
    reason: str
    # If the board's size is all that is wrong, the code of that problem.
    misfit: str = ""


class Sorted(NamedTuple):
    kept: list[Puzzle]
    aside: list[Aside]
    # Those that were kept with a word split, and those whose hint holds their answer.
    split: list[Entry]
    given_away: list[Entry]
    # Those whose hint cannot be shown, and has become a note.
    without_hint: list[Entry]


def sort_out(
    entries: Sequence[Entry],
    maker: PuzzleBuilder,
    category: str,
    earlier: Sequence[Puzzle],
    last_number: int,
    *,
    split: bool = False,
) -> Sorted:
    """Every puzzle is made with the last number, whose label has the least room for a category."""
    seen = {spelling_key(puzzle): f"puzzle {puzzle.number}" for puzzle in earlier}
    result = Sorted([], [], [], [], [])
    for entry in tracked(entries, "Importing"):
        draft = _usable(entry.draft(category))
        made = maker.make(last_number, draft)
        if (
            split
            and isinstance(made, list)
            and made[0].is_misfit
            and isinstance(draft.written, str)
        ):
            text = split_words(draft.written, maker.board, maker.language)
            made = maker.make(last_number, draft._replace(written=text)) if text else made
        if isinstance(made, list):
            reason = NUMBER_OR_DATE if made[0].code == "nothing-to-call" else made[0].message
            if made[0].code == "not-in-language":
                reason += f"; {made[0].help.partition(':')[0]}"
            misfit = made[0].code if all(problem.is_misfit for problem in made) else ""
            result.aside.append(Aside(entry, reason, misfit))
        elif (key := spelling_key(made)) in seen:
            result.aside.append(Aside(entry, f"repeats {seen[key]}"))
        else:
            seen[key] = f"line {entry.line}" if entry.line else "an earlier one"
            result.kept.append(made)
            if made.written != entry.written:
                result.split.append(entry)
            if entry.hint and not made.hint:
                result.without_hint.append(entry)
            elif entry.hint and holds_answer(made.hint, made):
                result.given_away.append(entry)
    return result


def spelling_key(puzzle: Puzzle) -> str:
    """Equal for repeats. Accents count, since PAPA and PAPÁ are two words."""
    text = puzzle.text
    if "&" in text:
        text = text.replace("&", puzzle.alphabet.capitals(puzzle.alphabet.and_word))
    return _NEITHER_LETTER_NOR_DIGIT.sub("", text)


def _usable(draft: Draft) -> Draft:
    """A puzzle is not lost for the sake of its hint or its note."""
    if draft.hint and (len(draft.hint) > limits.VALUE_LENGTH or unprintable_in(draft.hint)):
        draft = draft._replace(hint="", note=" ".join(filter(None, (draft.hint, draft.note))))
    if draft.note and control_in(draft.note):
        draft = draft._replace(note="".join(" " if control_in(c) else c for c in draft.note))
    return draft
