"""What a player can see. Bots and screens get this, and it never holds a hidden letter."""

from functools import lru_cache
from typing import NamedTuple

from authoring.game.engine import legal_verbs
from authoring.game.rules import Rules, Wheel
from authoring.game.state import Player, State
from authoring.puzzle.alphabet import Alphabet
from authoring.puzzle.puzzle import Puzzle


class BoardView(NamedTuple):
    number: int
    category: str
    rows: tuple[str, ...]
    called: frozenset[str]
    consonants_left: bool
    vowels_left: bool
    alphabet: Alphabet


class View(NamedTuple):
    board: BoardView
    rules: Rules
    players: tuple[Player, ...]
    seat: int
    round: int
    rounds: int
    awaiting: str | None
    legal: tuple[str, ...]
    stake: int
    wrong_guesses: tuple[str, ...]

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def wheel(self) -> Wheel:
        return self.rules.wheel(self.round)


@lru_cache(maxsize=4096)
def board_view(puzzle: Puzzle, called: frozenset[str]) -> BoardView:
    alphabet = puzzle.alphabet
    hidden = set(alphabet.fold(puzzle.text)) - called
    return BoardView(
        puzzle.number,
        puzzle.category,
        puzzle.showing(called),
        called,
        not hidden.isdisjoint(alphabet.consonants),
        not hidden.isdisjoint(alphabet.vowels),
        alphabet,
    )


def open_view(puzzle: Puzzle, called: frozenset[str]) -> BoardView:
    """The board once its round has ended."""
    return board_view(puzzle, called)._replace(rows=puzzle.rows)


def view_of(state: State) -> View:
    board = board_view if state.awaiting else open_view
    return View(
        board(state.puzzle, state.called),
        state.rules,
        state.players,
        state.seat,
        state.round,
        len(state.puzzles),
        state.awaiting,
        legal_verbs(state),
        state.stake,
        state.wrong_guesses,
    )


def standing(state: State) -> dict[str, object]:
    """For `replay --format json` and `Game`, so its keys are promised."""
    return {
        "round": state.round,
        "over": state.awaiting is None,
        "awaiting": state.awaiting,
        "to_move": state.player.name if state.awaiting else None,
        "called": sorted(state.called),
        "players": [player._asdict() for player in state.players],
        "winners": list(state.winners),
    }
