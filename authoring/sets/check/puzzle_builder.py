"""Builds one puzzle: checks its category and text, and places it on the board."""

from dataclasses import replace
from functools import cache, partial

from authoring.disk import limits
from authoring.drawing.face import printable
from authoring.drawing.fitting import fit_in_window
from authoring.drawing.label import fit_category
from authoring.languages.folders import own_name
from authoring.languages.joining import joints
from authoring.languages.language import Language
from authoring.puzzle.alphabet import is_given
from authoring.puzzle.board import Board
from authoring.puzzle.layout import place, split_at_breaks
from authoring.puzzle.puzzle import Draft, Puzzle, in_typed_case
from authoring.sets.fit.misfits import placed_misfits, wrapped_misfits
from authoring.sets.puzzle_problem import Fix, PuzzleProblem, Remedy, Sentence, advise
from authoring.sets.templates.built_ins import built_in_names
from authoring.sets.templates.lookup import language_named
from authoring.sets.validators import tidy_any_script, unprintable_in, unshowable_in
from authoring.yaml_text.mistakes import character_name

HIDE_DIGITS = advise(
    "hide_digits",
    "write the number in words, or hide digits too with `digits: called`",
    Fix("digits", "called", Sentence("do_digits")),
)


class PuzzleBuilder:
    """Builds the puzzles for one board and language, remembering what it has checked."""

    def __init__(self, board: Board, language: Language) -> None:
        self.board, self.language, self.alphabet = board, language, language.alphabet
        self._joints = partial(joints, language.lexicon)
        self._tidy_category = cache(tidy_any_script)
        self._good_characters = {" "}
        self._category_problems: dict[tuple[str, int], list[PuzzleProblem]] = {}

    def make(self, number: int, draft: Draft) -> Puzzle | list[PuzzleProblem]:
        """Return the puzzle placed on the board, or the errors that prevent that."""
        category, written, note, hint, typed_open, picture = draft
        if isinstance(written, str):
            text, rows, problems = self._wrap(written)
        else:
            text, rows, problems = self._as_placed(written)
        key = category, len(str(number))
        if key not in self._category_problems:
            self._category_problems[key] = self._check_category(category, number)
        problems = self._category_problems[key] + problems
        if hint and (bad := unshowable_in(hint)):
            problems.append(_unprintable(bad, "hint"))
        shown_rows = rows
        if self.alphabet.keeps_case and not problems:
            shown_rows = in_typed_case(rows, written, self.alphabet)
            typed = self.alphabet.as_typed("".join(written), in_windows=False)
            if bad := unprintable_in(typed + "".join(shown_rows)):
                problems = [_unprintable(bad)]
            else:
                small = dict.fromkeys(filter(str.islower, "".join(shown_rows)))
                problems = list(filter(None, map(self._check_size, small)))[:1]
        opened = ""
        if typed_open and not problems:
            opened, problems = self._check_open(typed_open, text)
        return problems or Puzzle(
            number,
            self._tidy_category(category),
            text,
            rows,
            note,
            written,
            self.alphabet,
            hint and tidy_any_script(hint),
            opened,
            picture,
            shown_rows=shown_rows,
            joints=self._joints,
        )

    def _check_open(self, typed: str, text: str) -> tuple[str, list[PuzzleProblem]]:
        """Return the letters that `open` lists, or the problem with them."""
        alphabet = self.alphabet
        letters = "".join(dict.fromkeys(alphabet.fold(alphabet.capitals(typed))))
        letters = letters.replace(" ", "").replace(",", "")
        if stray := next((letter for letter in letters if letter not in alphabet.letters), None):
            remedy = advise("only_letters", "list only letters, as in `open: RSTLNE`")
            return "", [replace(self._not_a_letter(stray, remedy), key="open")]
        if alphabet.letters_in(text) <= set(letters):
            remedy = advise("fewer_open", "take a letter or two out of `open`")
            return "", [PuzzleProblem("nothing-to-call", Sentence("all_open"), remedy, key="open")]
        return letters, []

    def _check_category(self, category: str, number: int) -> list[PuzzleProblem]:
        """Check that there is a category, and that it fits the label on the sheet."""
        if bad := unshowable_in(category):
            return [_unprintable(bad, "category")]
        if not tidy_any_script(category):
            remedy = advise(
                "fill_in", "write it before the text, as in `- Phrase: A stitch in time`"
            )
            return [PuzzleProblem("no-category", Sentence("no_category"), remedy, key="category")]
        if len(category) > limits.VALUE_LENGTH or not fit_category(
            tidy_any_script(category),
            self.board.frame.label,
            number,
            self.language.phrasebook.label("sheet"),
        ):
            sentence = Sentence("category_too_long")
            return [PuzzleProblem("text-too-long", sentence, advise("shorten"), key="category")]
        return []

    def _wrap(self, written: str) -> tuple[str, tuple[str, ...], list[PuzzleProblem]]:
        """Return a text in capitals, its rows on the board, and its problems."""
        parts = split_at_breaks(self.alphabet.normalise(written))
        text = " ".join(parts)
        problems = self._check_characters(text)
        rows = place(parts, self.board.rows, self.board.wrap) if parts else ()
        if rows is None:
            problems += wrapped_misfits(written, self.board, self.language)
        return text, rows or (), problems

    def _as_placed(
        self, written: tuple[str, ...]
    ) -> tuple[str, tuple[str, ...], list[PuzzleProblem]]:
        """Like `_wrap`, for rows that were placed by hand."""
        widths = self.board.rows
        rows = [self.alphabet.capitals(row).rstrip(" ") for row in written]
        text = self.alphabet.normalise(" ".join(rows))
        problems = [
            replace(
                problem, row=next((n for n, row in enumerate(rows) if problem.part in row), None)
            )
            for problem in self._check_characters(text)
        ]
        problems += placed_misfits(rows, widths)
        rows = (rows + [""] * len(widths))[: len(widths)]
        return text, tuple(map(str.ljust, rows, widths)), problems

    def _check_characters(self, text: str) -> list[PuzzleProblem]:
        """Check that a text has letters, and only characters that the board can show."""
        if not text:
            remedy = advise("fill_in", "write it after the colon")
            return [PuzzleProblem("no-text", Sentence("no_text"), remedy)]
        if not self._good_characters.issuperset(text):
            checked = {character: self._check_character(character) for character in text}
            self._good_characters.update(c for c, problem in checked.items() if problem is None)
            # A phrase in another script is one mistake, not one for each letter.
            if problems := {
                problem.code: problem for problem in reversed(checked.values()) if problem
            }:
                return list(problems.values())
        if not any(letter in self.alphabet.letters for letter in self.alphabet.fold(text)):
            remedy = HIDE_DIGITS if any(map(str.isdigit, text)) else advise("other_words")
            return [PuzzleProblem("nothing-to-call", Sentence("no_letters", text=text), remedy)]
        return []

    def _check_character(self, character: str) -> PuzzleProblem | None:
        if character == " ":
            return None
        if not printable(character):
            return _unprintable(character)
        if not (self.alphabet.opener(character) or is_given(character)):
            return self._not_a_letter(character, _language_with(character))
        return self._check_size(character)

    def _check_size(self, character: str) -> PuzzleProblem | None:
        """Check that a character fits in a window of the frame."""
        window = self.board.frame.first_window
        if not fit_in_window(character, window.width, window.height):
            sentence = Sentence("too_large", character=character_name(character))
            remedy = advise("remove_character", "use a plainer character")
            return PuzzleProblem("unprintable-character", sentence, remedy, character)
        return None

    def _not_a_letter(self, character: str, remedy: Remedy) -> PuzzleProblem:
        sentence = Sentence(
            "not_a_letter", character=character_name(character), language=self.language.name
        )
        return PuzzleProblem("not-in-language", sentence, remedy, character)


def _unprintable(character: str, key: str = "text") -> PuzzleProblem:
    sentence = Sentence("unprintable", character=character_name(character))
    remedy = advise("remove_character")
    return PuzzleProblem("unprintable-character", sentence, remedy, character, key)


def _language_with(character: str) -> Remedy:
    """Return the remedy for a foreign character: a language that has it, if any does."""
    if character == "~":
        return advise("remove_character", "remove it; ~ only splits a word, as in Grand~ / parent")
    if not character.isalpha():
        return advise("remove_character")
    for code in built_in_names("language"):
        if (language := language_named(code)).alphabet.opener(character):
            return advise(
                "other_letter",
                f"{language.name} has this letter: use `language: {code}`, or type another letter",
                Fix("language", code, Sentence("do_language", language=own_name(code))),
            )
    return advise(
        "other_letter",
        "type another letter, or add it to `letters` in a language template of your own",
    )
