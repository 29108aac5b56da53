"""One puzzle: from a category and a text to its place on the board, or to why it has none."""

from functools import partial
from typing import NamedTuple

from authoring.disk import limits
from authoring.drawing.face import printable
from authoring.drawing.fitting import fit_in_window
from authoring.drawing.label import fit_category
from authoring.languages.joining import joints
from authoring.languages.language import Language
from authoring.problems.problem import count
from authoring.puzzle.alphabet import is_given
from authoring.puzzle.board import Board
from authoring.puzzle.layout import left_over, pieces, place, split_at_breaks
from authoring.puzzle.puzzle import Draft, Puzzle, in_typed_case
from authoring.sets.shapes import tidy, unprintable_in
from authoring.sets.templates.built_ins import built_in_names
from authoring.sets.templates.lookup import board_named, language_named
from authoring.yaml_text.mistakes import character_name


class PuzzleProblem(NamedTuple):
    code: str
    message: str
    help: str
    # What to point at: a part of the value under a key, in a row placed by hand or not.
    part: str = ""
    key: str = "text"
    row: int | None = None


class PuzzleMaker:
    """Makes the puzzles of one board and language, remembering what it has already judged."""

    def __init__(self, board: Board, language: Language) -> None:
        self.board, self.language, self.alphabet = board, language, language.alphabet
        self._joints = partial(joints, language.lexicon)
        self._sound_characters = {" "}
        self._category_problems: dict[tuple[str, int], list[PuzzleProblem]] = {}

    def make(self, number: int, draft: Draft) -> Puzzle | list[PuzzleProblem]:
        category, written, note, hint, typed_open = draft
        if isinstance(written, str):
            text, rows, problems = self._wrap(written)
        else:
            text, rows, problems = self._as_placed(written)
        key = category, len(str(number))
        if key not in self._category_problems:
            self._category_problems[key] = self._judge_category(category, number)
        problems = self._category_problems[key] + problems
        if hint and (bad := unprintable_in(hint)):
            problems.append(_unprintable(bad)._replace(key="hint"))
        shown_rows = rows
        if self.alphabet.keeps_case and not problems:
            shown_rows = in_typed_case(rows, written, self.alphabet)
            typed = self.alphabet.as_typed("".join(written), in_windows=False)
            if bad := unprintable_in(typed + "".join(shown_rows)):
                problems = [_unprintable(bad)]
            else:
                small = dict.fromkeys(filter(str.islower, "".join(shown_rows)))
                problems = list(filter(None, map(self._judge_size, small)))[:1]
        opened = ""
        if typed_open and not problems:
            opened, problems = self._judge_open(typed_open, text)
        return problems or Puzzle(
            number,
            tidy(category),
            text,
            rows,
            note,
            written,
            self.alphabet,
            hint and tidy(hint),
            opened,
            shown_rows=shown_rows,
            joints=self._joints,
        )

    def _judge_open(self, typed: str, text: str) -> tuple[str, list[PuzzleProblem]]:
        alphabet = self.alphabet
        letters = "".join(dict.fromkeys(alphabet.fold(alphabet.capitals(typed))))
        letters = letters.replace(" ", "").replace(",", "")
        if odd := next((each for each in letters if each not in alphabet.letters), None):
            message = f"{character_name(odd)} is not a letter in {self.language.name}"
            remedy = "list only letters, as in `open: RSTLNE`"
            return "", [PuzzleProblem("not-in-language", message, remedy, odd, "open")]
        if alphabet.letters_in(text) <= set(letters):
            message = "these letters open the whole puzzle, so nothing is left to find"
            remedy = "take a letter or two out of `open`"
            return "", [PuzzleProblem("nothing-to-call", message, remedy, key="open")]
        return letters, []

    def _judge_category(self, category: str, number: int) -> list[PuzzleProblem]:
        if bad := unprintable_in(category):
            return [_unprintable(bad)._replace(key="category")]
        if not tidy(category):
            remedy = "write it before the text, as in `- Phrase: A stitch in time`"
            return [
                PuzzleProblem("no-category", "this puzzle has no category", remedy, key="category")
            ]
        if len(category) > limits.VALUE_LENGTH or not fit_category(
            tidy(category), self.board.frame.label, number, self.language.phrasebook.label("sheet")
        ):
            message = "the category is too long for the label, even in the smallest type"
            return [PuzzleProblem("text-too-long", message, "shorten it", key="category")]
        return []

    def _wrap(self, written: str) -> tuple[str, tuple[str, ...], list[PuzzleProblem]]:
        parts = split_at_breaks(self.alphabet.normalise(written))
        text = " ".join(parts)
        problems = self._judge_characters(text)
        rows = place(parts, self.board.rows, self.board.wrap) if parts else ()
        if rows is None:
            problems += self._misfit(parts)
        return text, rows or (), problems

    def _as_placed(
        self, written: tuple[str, ...]
    ) -> tuple[str, tuple[str, ...], list[PuzzleProblem]]:
        widths = self.board.rows
        rows = [self.alphabet.capitals(row).rstrip(" ") for row in written]
        text = self.alphabet.normalise(" ".join(rows))
        problems = [
            problem._replace(
                row=next((n for n, row in enumerate(rows) if problem.part in row), None)
            )
            for problem in self._judge_characters(text)
        ]
        if any(rows[len(widths) :]):
            message = f"there are {count(len(rows), 'row')}; the board has {len(widths)}"
            problems.append(PuzzleProblem("does-not-fit", message, "take a row out"))
        rows = (rows + [""] * len(widths))[: len(widths)]
        for index, (row, width) in enumerate(zip(rows, widths, strict=True)):
            if len(row) > width:
                message = f"row {index + 1} needs {len(row)} windows; it has {width}"
                remedy = "shorten it, or take out spaces at its start"
                problems.append(PuzzleProblem("does-not-fit", message, remedy, row=index))
        return text, tuple(map(str.ljust, rows, widths)), problems

    def _judge_characters(self, text: str) -> list[PuzzleProblem]:
        if not text:
            return [PuzzleProblem("no-text", "this puzzle has no text", "write it after the colon")]
        if not self._sound_characters.issuperset(text):
            judged = {character: self._judge_character(character) for character in text}
            self._sound_characters.update(c for c, problem in judged.items() if problem is None)
            # A phrase in another script is one mistake, not one for each letter.
            if problems := {
                problem.code: problem for problem in reversed(judged.values()) if problem
            }:
                return list(problems.values())
        if not any(letter in self.alphabet.letters for letter in self.alphabet.fold(text)):
            message = f"{text} has no letters, so there is nothing to call"
            remedy = "digits and punctuation show from the start: write the number in words"
            return [PuzzleProblem("nothing-to-call", message, remedy)]
        return []

    def _judge_character(self, character: str) -> PuzzleProblem | None:
        if character == " ":
            return None
        if not printable(character):
            return _unprintable(character)
        if not (self.alphabet.opener(character) or is_given(character)):
            message = f"{character_name(character)} is not a letter in {self.language.name}"
            return PuzzleProblem("not-in-language", message, _language_with(character), character)
        return self._judge_size(character)

    def _judge_size(self, character: str) -> PuzzleProblem | None:
        window = self.board.frame.first_window
        if not fit_in_window(character, window.width, window.height):
            message = f"{character_name(character)} is too large for this frame's windows"
            return PuzzleProblem(
                "unprintable-character", message, "use a plainer character", character
            )
        return None

    def _misfit(self, parts: list[str]) -> list[PuzzleProblem]:
        widths, widest = self.board.rows, max(self.board.rows)
        other = board_that_fits(parts)
        elsewhere = f"; it fits `board: {other}`" if other else ""
        long_words = [word for word in pieces(" ".join(parts)) if len(word) > widest]
        problems = [
            PuzzleProblem(
                "word-too-long",
                f"{word} needs {len(word)} windows; the widest row has {widest}",
                f"choose a shorter word, or split it yourself: {_split(word, widest)}{elsewhere}",
                word,
            )
            for word in dict.fromkeys(long_words)
        ]
        rest = left_over(parts, widths)
        message = (
            f"this does not fit the board's {count(len(widths), 'row')}: "
            f"{rest} ({count(len(rest), 'window')}) is left over"
        )
        remedy = "shorten it" + (", or take out a forced break" if len(parts) > 1 else "")
        return problems or [PuzzleProblem("does-not-fit", message, remedy + elsewhere)]


def board_that_fits(parts: list[str]) -> str | None:
    boards = {name: board_named(name) for name in built_in_names("board")}
    return next((name for name, b in boards.items() if place(parts, b.rows, b.wrap)), None)


def _split(word: str, widest: int) -> str:
    at = max(1, min(widest - 1, (len(word) + 1) // 2))
    return f"{word[:at]}- / {word[at:]}"


def _unprintable(character: str) -> PuzzleProblem:
    message = f"{character_name(character)} cannot be printed"
    return PuzzleProblem("unprintable-character", message, "remove it, or use a word", character)


def _language_with(character: str) -> str:
    if not character.isalpha():
        return "remove it, or use a word"
    for name in built_in_names("language"):
        if (language := language_named(name)).alphabet.opener(character):
            return f"it is one in {language.name}: use `language: {name}`, or type another letter"
    return "type another letter, or add it to `letters` in a language template of your own"
