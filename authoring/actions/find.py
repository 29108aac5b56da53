"""Helps an author to think of puzzles: words that match a pattern, and joins of two phrases."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from authoring.actions.check import load
from authoring.actions.joins import joins
from authoring.disk import limits
from authoring.languages.word_search import Pattern, matching_words
from authoring.problems.problem import Problem, refusal
from authoring.puzzle.alphabet import is_given
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.templates.built_ins import DEFAULTS
from authoring.sets.templates.lookup import board_named, language_named


class Origin(NamedTuple):
    """A puzzle of one of the sets that were searched."""

    file: Path
    number: int
    text: str


class Match(NamedTuple):
    """A word, which has no origin; a set's puzzle, which has one; or a join, which has two."""

    text: str
    origins: tuple[Origin, ...] = ()


class SearchResult(NamedTuple):
    """The best matches, and whether there are more beyond the limit."""

    matches: list[Match]
    has_more: bool
    problems: list[Problem]

    def as_json(self) -> list[dict[str, object]]:
        """Return the matches of `find --format json`."""
        return [
            {
                "text": match.text,
                "from": [
                    {"file": str(origin.file), "puzzle": origin.number, "text": origin.text}
                    for origin in match.origins
                ],
            }
            for match in self.matches
        ]


class Search:
    """Searches one language's words and some sets' puzzles, for one board."""

    def __init__(
        self, paths: Sequence[Path], *, language: str | None = None, board: str | None = None
    ) -> None:
        """Read the sets. The language and board default to the first's. Raises SpinsheetError."""
        sets = {path: load(path) for path in dict.fromkeys(paths)}
        first = next(iter(sets.values()), None)
        self._language = (
            first.language
            if first and not language
            else language_named(language or DEFAULTS["language"])
        )
        self._board = (
            first.board if first and not board else board_named(board or DEFAULTS["board"])
        )
        self._puzzles: dict[str, Origin] = {}
        for path, puzzle_set in sets.items():
            for puzzle in puzzle_set.puzzles:
                text = self._language.alphabet.capitals(puzzle.solution)
                self._puzzles.setdefault(text, Origin(path, puzzle.number, text))

    def matching(self, typed: str, limit: int) -> SearchResult:
        """Find the sets' puzzles that match a pattern, and then the words that fit in a row.

        Raises SpinsheetError for a pattern that nothing in the language could match.
        """
        self._check_pattern(typed)
        pattern, widest = Pattern(typed, self._language.alphabet), max(self._board.rows)
        puzzles = (
            Match(text, (origin,))
            for text, origin in self._puzzles.items()
            if pattern.matches(text)
        )
        words = (
            Match(word)
            for word in matching_words(pattern, self._language.lexicon)
            if len(word) <= widest and word not in self._puzzles
        )
        problems = []
        if not self._language.lexicon.word_list:
            message = f"{self._language.name} has no word list, so no words can be suggested"
            problems.append(Problem("no-word-list", message, "search your own sets with --in"))
        return _best(chain(puzzles, words), limit, problems)

    def joins(self, limit: int) -> SearchResult:
        """Find the Before & After puzzles that the sets' phrases make."""
        builder = PuzzleBuilder(self._board, self._language)
        matches = (
            Match(join.text, (self._puzzles[join.before], self._puzzles[join.after]))
            for join in joins(list(self._puzzles), builder)
        )
        return _best(matches, limit, [])

    def _check_pattern(self, typed: str) -> None:
        """Raise SpinsheetError if a pattern is empty, too long, or has a foreign letter."""
        if len(typed) > limits.VALUE_LENGTH:
            message = f"the pattern is over the limit of {limits.VALUE_LENGTH} characters"
            raise refusal("over-limit", message, "shorten it")
        if not typed.strip():
            raise refusal("no-text", "the pattern is empty", 'try one such as "s??w*"')
        alphabet = self._language.alphabet
        for character in alphabet.capitals(typed):
            if not (character == " " or is_given(character) or alphabet.opener(character)):
                message = f"{character} is not a letter in {self._language.name}"
                remedy = "use ? for any letter, or choose another language with --language"
                raise refusal("not-in-language", message, remedy)


def _best(matches: Iterable[Match], limit: int, problems: list[Problem]) -> SearchResult:
    """Take the first matches, and look no further than is needed to know if there are more."""
    first = list(islice(matches, limit + 1))
    return SearchResult(first[:limit], len(first) > limit, problems)
