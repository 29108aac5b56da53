"""A game in progress: the engine's states, one for each move so far."""

from collections.abc import Sequence

from authoring.game import engine
from authoring.game.moves import parse_move
from authoring.game.puzzle_set import PuzzleSet
from authoring.game.state import MOST_PLAYERS, Event, State
from authoring.game.view import View, view_of
from authoring.puzzle.puzzle import Puzzle


class Game:
    """Played on the set's first puzzles, or on those given, with a record's move strings."""

    def __init__(
        self, puzzle_set: PuzzleSet, players: Sequence[str], *, puzzles: Sequence[Puzzle] = ()
    ) -> None:
        if isinstance(players, str) or not 0 < len(set(players)) == len(players) <= MOST_PLAYERS:
            raise ValueError(f"a game takes a list of 1 to {MOST_PLAYERS} different names")
        self._states = [engine.start(puzzle_set.rules, puzzles or puzzle_set.puzzles, players)]
        self._moves: list[str] = []

    def play(self, move: str) -> tuple[Event, ...]:
        """Make a move and say what happened. A refused move raises ValueError and changes nothing."""
        parsed = parse_move(move, self.state.puzzle.language)
        state, events = engine.apply(self.state, parsed)
        self._states.append(state)
        self._moves.append(str(parsed))
        return events

    def undo(self) -> None:
        if not self._moves:
            raise ValueError("there is no move to take back")
        self._states.pop()
        self._moves.pop()

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(self._moves)

    @property
    def state(self) -> State:
        return self._states[-1]

    @property
    def view(self) -> View:
        return view_of(self.state)

    @property
    def over(self) -> bool:
        return self.state.awaiting is None

    def standing(self) -> dict[str, object]:
        """The game as `replay --format json` gives it."""
        state = self.state
        return {
            "round": state.round,
            "over": self.over,
            "awaiting": state.awaiting,
            "to_move": None if self.over else state.player.name,
            "called": sorted(state.called),
            "players": [player._asdict() for player in state.players],
            "winners": list(state.winners),
        }
