"""Finds puzzles that are also in other sets, exactly or nearly, in linear time."""

from collections.abc import Iterable, Iterator, Sequence

from authoring.problems.problem import Problem
from authoring.problems.progress import tracked
from authoring.puzzle.alphabet import Alphabet
from authoring.puzzle.puzzle import Puzzle
from authoring.sets.check.puzzle_list import read_again
from authoring.sets.check.repeats import Repeat, RepeatIndex
from authoring.sets.check.results import CheckedDocument
from authoring.sets.problem_list import ProblemList
from authoring.sets.puzzle_problem import PuzzleProblem, Sentence, advise

_CODE = "repeat-elsewhere"


class OtherSet:
    """A set to compare with. `name` is what the warnings call it."""

    def __init__(self, name: str, puzzles: Sequence[Puzzle]) -> None:
        self.name, self._puzzles = name, puzzles
        self._alphabet: Alphabet | None = None
        self._index: RepeatIndex | None = None

    def index(self, alphabet: Alphabet) -> RepeatIndex:
        """Return its puzzles, indexed in the alphabet of the set that is being checked."""
        if self._index is None or alphabet != self._alphabet:
            index = RepeatIndex(alphabet)
            for puzzle in tracked(self._puzzles, "Comparing"):
                index.add(puzzle.solution, puzzle)
            self._index, self._alphabet = index, alphabet
        return self._index


def repeats_elsewhere(
    checked: CheckedDocument,
    puzzles: Iterable[Puzzle],
    others: Sequence[OtherSet],
    hidden: Sequence[OtherSet] = (),
) -> Iterator[tuple[Puzzle, PuzzleProblem]]:
    """Warn about each of these puzzles of a checked set that another set has too.

    No warning quotes the other set. One about a `hidden` set does not say which set or puzzle it
    is, nor whether the two are exactly the same, since that would give the answer away.
    """
    if checked.partial_set is None or _CODE in checked.ignored:
        return
    alphabet = checked.partial_set.language.alphabet
    named = [(other.name, other.index(alphabet)) for other in others]
    unnamed = [other.index(alphabet) for other in hidden]
    for puzzle in puzzles:
        solution = puzzle.solution
        repeats = [(name, repeat) for name, index in named if (repeat := index.find(solution))]
        if repeats:
            sentence = _sentence(*max(repeats, key=lambda pair: pair[1].is_exact))
        elif any(index.find(solution) for index in unnamed):
            sentence = Sentence("like_hidden_set")
        else:
            continue
        yield puzzle, PuzzleProblem(_CODE, sentence, advise("replace_if_same_players"))


def with_repeats_elsewhere(checked: CheckedDocument, others: Sequence[OtherSet]) -> list[Problem]:
    """Return a set's problems together with its repeats of other sets, from top to bottom."""
    problem_list = ProblemList()
    problem_list.extend(checked.problems)
    puzzles = checked.partial_set.puzzles if checked.partial_set else ()
    for puzzle, problem in repeats_elsewhere(checked, tracked(puzzles, "Comparing"), others):
        problem_list.puzzle = puzzle.number
        if item := read_again(checked.nodes[puzzle.number - checked.first_number]):
            item.report(problem, problem_list)
    return problem_list.in_order()


def _sentence(name: str, repeat: Repeat) -> Sentence:
    """Return the sentence that says which puzzle of the named set is repeated."""
    key = "repeated_elsewhere" if repeat.is_exact else "similar_elsewhere"
    return Sentence(key, number=repeat.puzzle.number, name=name)
