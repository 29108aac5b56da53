"""A game for scripts. Its public names are documented in docs/scripts.md."""

from collections.abc import Sequence
from typing import Any

from authoring.game import engine
from authoring.game.notation import parse_move
from authoring.game.refusals import RefusedMove
from authoring.game.standing import standing
from authoring.game.view import view_of
from authoring.play.narration import in_english
from authoring.puzzle.puzzle import Puzzle
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.records.reader import seating_problem


class Game:
    """A game on a set's first puzzles, or on those given, played with moves such as `call R`."""

    def __init__(
        self, puzzle_set: PuzzleSet, players: Sequence[str], *, puzzles: Sequence[Puzzle] = ()
    ) -> None:
        if isinstance(players, str) or not all(isinstance(name, str) for name in players):
            raise ValueError('players must be a list of names, such as ["Ann", "Bo"]')
        if problem := seating_problem(players):
            raise ValueError(f"{problem.message}; {problem.help}")
        if not all(isinstance(puzzle, Puzzle) for puzzle in puzzles):
            raise ValueError("puzzles must be Puzzle objects, such as puzzle_set.puzzles[4:8]")
        self._state, _ = engine.start(puzzle_set.rules, puzzles or puzzle_set.puzzles, players)
        self._moves: list[str] = []

    def play(self, move: str) -> None:
        """Make a move. If it is refused, this raises ValueError and changes nothing."""
        try:
            parsed = parse_move(move, self._state.puzzle.alphabet)
            self._state, _ = engine.apply(self._state, parsed)
        except RefusedMove as refused:
            raise ValueError(in_english(refused, self._state.rules)) from None
        self._moves.append(str(parsed))

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves so far, as a saved game has them."""
        return tuple(self._moves)

    @property
    def rows(self) -> tuple[str, ...]:
        """The board as the players see it, with □ for each hidden letter."""
        return view_of(self._state).board.rows

    @property
    def legal(self) -> tuple[str, ...]:
        """The first words of the players' moves that are allowed now."""
        return tuple(verb.value for verb in engine.legal_verbs(self._state))

    @property
    def over(self) -> bool:
        """Whether the last round has ended."""
        return self._state.awaiting is None

    def standing(self) -> dict[str, Any]:
        """Return the round, the turn and the scores, as `replay --format json` gives them."""
        return standing(self._state)
