"""Decides which entries become puzzles on a board, and why each of the others is skipped."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from authoring.disk import limits
from authoring.importing.apply import Entry
from authoring.importing.notice import Notice
from authoring.importing.vocabulary import is_one_word
from authoring.languages.folders import language_data
from authoring.languages.language import Language
from authoring.problems.progress import tracked
from authoring.puzzle.puzzle import Draft, Puzzle
from authoring.sets.check.advice import holds_answer
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.fit.fitting import LARGEST, split_words, windows_over
from authoring.sets.puzzle_problem import PuzzleProblem, Sentence
from authoring.sets.templates.built_ins import built_in_names
from authoring.sets.templates.lookup import board_named
from authoring.sets.validators import control_in, unshowable_in

_NEITHER_LETTER_NOR_DIGIT = re.compile(r"[\W_]+")


class Finding(NamedTuple):
    """Something to tell the user about one entry, with the code of its warning."""

    entry: Entry
    code: str
    reason: Notice | Sentence
    # If the board's size is all that keeps the entry out, the code of that problem.
    misfit: str = ""

    @property
    def is_fixable(self) -> bool:
        """Whether the entry is meant as a puzzle, and has an error that its owner can fix."""
        return isinstance(self.reason, Sentence)


class Admission(NamedTuple):
    """What became of a list's entries."""

    # The puzzles, and the entry that each was made of.
    puzzles: list[Puzzle]
    entries: list[Entry]
    skipped: list[Finding]
    # About entries that did become puzzles.
    warnings: list[Finding]


class Terms(NamedTuple):
    """The set that the entries are to join."""

    builder: PuzzleBuilder
    earlier: Sequence[Puzzle] = ()
    # For the entries that have none. Without it, they get the language's usual one.
    category: str | None = None
    split_words: bool = False
    # Every puzzle is made with this number, whose label has the least room for a category.
    last_number: int = 1


def admit(entries: Sequence[Entry], terms: Terms) -> Admission:
    """Make a puzzle of each entry that fits the board and repeats no earlier one."""
    seen = {_spelling(p): Notice("repeats_puzzle", number=p.number) for p in terms.earlier}
    first_lines: dict[str, int | None] = {}
    result = Admission([], [], [], [])
    for_phrase, for_word = usual_categories(terms.builder.language)
    for entry in tracked(entries, "Importing"):
        if entry.skipped:
            result.skipped.append(Finding(entry, "skipped-row", Notice(entry.skipped)))
            continue
        draft = _with_usable_hint(entry.draft)
        if not draft.category:
            usual = for_word if for_word != for_phrase and is_one_word(entry.text) else for_phrase
            draft = Draft(terms.category or usual, *draft[1:])
        made = _puzzle_of(draft, terms)
        if isinstance(made, list):
            result.skipped.append(_not_a_puzzle(entry, made))
        elif (key := _spelling(made)) in seen or key in first_lines:
            line = first_lines.get(key)
            repeat = Notice("repeats_line", line=line) if line else Notice("repeats_earlier")
            result.skipped.append(Finding(entry, "set-aside", seen.get(key, repeat)))
        else:
            first_lines[key] = entry.line
            result.puzzles.append(made)
            result.entries.append(entry)
            result.warnings.extend(_warnings(entry, made))
    return result


def usual_categories(language: Language) -> tuple[str, str]:
    """Return the category for a phrase that has none, and that for a single word."""
    phrase = language.phrasebook.label("phrase")
    return phrase, language_data(language.code, "import").get("one_word", phrase)


def _puzzle_of(draft: Draft, terms: Terms) -> Puzzle | list[PuzzleProblem]:
    """Return a draft's puzzle, with a long word split if that is allowed, or else its problems."""
    builder = terms.builder
    made = builder.make(terms.last_number, draft)
    is_misfit = isinstance(made, list) and made[0].is_misfit
    if terms.split_words and is_misfit and isinstance(draft.written, str):
        text = split_words(draft.written, builder.board, builder.language)
        return builder.make(terms.last_number, draft._replace(written=text)) if text else made
    return made


def _not_a_puzzle(entry: Entry, problems: list[PuzzleProblem]) -> Finding:
    """Return the finding that says why an entry is skipped."""
    if problems[0].code == "nothing-to-call":
        return Finding(entry, "skipped-row", Notice("is_number"))
    misfit = problems[0].code if all(problem.is_misfit for problem in problems) else ""
    return Finding(entry, "set-aside", problems[0].sentence, misfit)


def _warnings(entry: Entry, puzzle: Puzzle) -> list[Finding]:
    warnings = []
    if entry.variants:
        warnings.append(Finding(entry, "first-variant", Notice("variants", text=entry.variants)))
    if entry.draft.hint and not puzzle.hint:
        warnings.append(Finding(entry, "set-aside", Notice("hint_is_note")))
    elif puzzle.hint and holds_answer(puzzle.hint, puzzle):
        warnings.append(Finding(entry, "hint-gives-away", Notice("hint_gives_away")))
    return warnings


def _spelling(puzzle: Puzzle) -> str:
    """Return what is equal for repeats. Accents count, since PAPA and PAPÁ are two words."""
    text = puzzle.text
    if "&" in text:
        text = text.replace("&", puzzle.alphabet.capitals(puzzle.alphabet.and_word))
    text = text.replace(" ", "")
    return text if text.isalnum() else _NEITHER_LETTER_NOR_DIGIT.sub("", text)


def _with_usable_hint(draft: Draft) -> Draft:
    """Make an unusable hint a note, and tidy the note, so that the puzzle is not lost for them."""
    if draft.hint and (len(draft.hint) > limits.VALUE_LENGTH or unshowable_in(draft.hint)):
        draft = draft._replace(hint="", note=" ".join(filter(None, (draft.hint, draft.note))))
    if len(draft.note) > limits.VALUE_LENGTH:
        draft = draft._replace(note=draft.note[: limits.VALUE_LENGTH - 3] + "...")
    if draft.note and control_in(draft.note):
        draft = draft._replace(note="".join(" " if control_in(c) else c for c in draft.note))
    return draft


def moved_puzzles(result: Admission, in_order: Sequence[Puzzle], first: int) -> Iterator[Finding]:
    """Yield a finding for each puzzle that had another number in the set that it came from."""
    pairs = zip(result.puzzles, result.entries, strict=True)
    numbered = {id(puzzle): entry for puzzle, entry in pairs if entry.number is not None}
    for number, puzzle in enumerate(in_order if numbered else (), first):
        if (entry := numbered.get(id(puzzle))) and entry.number != number:
            yield Finding(entry, "puzzles-moved", Notice("moved", old=entry.number, new=number))


class FitOptions(NamedTuple):
    """How many more puzzles each way of making room would keep."""

    # At most, since only splitting them tells, and that takes long.
    split_words: int = 0
    fitted_board: int = 0
    # The built-in board that would keep the most, if any would keep more.
    built_in: tuple[str, int] | None = None


def fit_options(result: Admission, terms: Terms) -> FitOptions:
    """Work out what would help the entries that do not fit the board."""
    misfits, own = [finding.entry for finding in result.skipped if finding.misfit], terms.builder
    gains = {}
    for name in built_in_names("board") if misfits else ():
        if (board := board_named(name)) != own.board:
            other = PuzzleBuilder(board, own.language)
            on_other = terms._replace(builder=other, earlier=result.puzzles, split_words=False)
            gains[name] = len(admit(misfits, on_other).puzzles)
            if len(board.rows) < len(own.board.rows) or min(board.rows) < max(own.board.rows):
                remade = (other.make(terms.last_number, puzzle.draft) for puzzle in result.puzzles)
                gains[name] -= sum(isinstance(made, list) for made in remade)
    best = max(gains, key=gains.__getitem__, default=None)
    wide = {f.entry.text.upper() for f in result.skipped if f.misfit == "word-too-long"}
    texts = {entry.text.upper(): entry.draft.written for entry in misfits}
    held = sum(
        len(text) <= LARGEST[0] or not windows_over(written, LARGEST, own.alphabet)
        for text, written in texts.items()
    )
    splittable = 0 if terms.split_words else sum(len(text) < sum(own.board.rows) for text in wide)
    return FitOptions(splittable, held, (best, gains[best]) if best and gains[best] > 0 else None)
