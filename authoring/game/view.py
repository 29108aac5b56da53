"""What the players can see of a game. Bots and screens get this, and it has no hidden letter."""

from functools import lru_cache
from typing import NamedTuple

from authoring.game.engine import legal_verbs
from authoring.game.moves import Verb
from authoring.game.rounds.bonus import to_pick
from authoring.game.rules import Round, Rules, Wheel
from authoring.game.state import Phase, Player, State
from authoring.puzzle.alphabet import Alphabet
from authoring.puzzle.puzzle import HIDDEN, Puzzle


class BoardView(NamedTuple):
    """The board as it shows, with the letters that have been called."""

    number: int
    category: str
    rows: tuple[str, ...]
    called: frozenset[str]
    consonants_left: bool
    vowels_left: bool
    alphabet: Alphabet


class View(NamedTuple):
    """All that the players can see: the board, the scores, and whose move it is."""

    board: BoardView
    rules: Rules
    schedule: tuple[Round, ...]
    # The round, and which wheel it has, both from 1.
    number: int
    wheel_round: int
    players: tuple[Player, ...]
    # None once the round has ended.
    awaiting: Phase | None = None
    # None while nobody is on the move.
    seat: int | None = None
    legal: tuple[Verb, ...] = ()
    stake: int = 0
    wrong_guesses: tuple[str, ...] = ()
    # The seats that are still in the opening spin, toss-up or race.
    contenders: tuple[int, ...] = ()
    # How many consonants and vowels a bonus round's pick must have.
    to_pick: tuple[int, int] = (0, 0)
    # The seats that must wait for a race's next window.
    locked_out: tuple[int, ...] = ()
    # Whether no round comes after this one, which has ended.
    game_over: bool = False

    @property
    def round(self) -> Round:
        """The round's kind and amount."""
        return self.schedule[self.number - 1]

    @property
    def player(self) -> Player:
        """The player whose turn it is. There must be one."""
        assert self.seat is not None
        return self.players[self.seat]

    @property
    def must_solve_or_pass(self) -> bool:
        """Whether the player can neither spin nor buy, and so must solve or pass."""
        return self.awaiting is Phase.TURN and {Verb.SPIN, Verb.BUY}.isdisjoint(self.legal)

    @property
    def wheel(self) -> Wheel:
        """The round's wheel."""
        return self.rules.wheel(self.wheel_round)

    @property
    def wheel_labels(self) -> tuple[str, ...]:
        """The label of each wedge on the round's wheel."""
        return self.rules.wheel_labels(self.wheel_round)


def view_of(state: State) -> View:
    """Return what the players see now. After the game, that is its last round."""
    if state.awaiting is None:
        return view_of_last_round(state)
    told = state.round.kind.traits.tells_letters_left
    return View(
        _board(state.puzzle, state.called, state.revealed, told),
        state.rules,
        state.setup.schedule,
        state.number,
        state.wheel_round,
        state.players,
        state.awaiting,
        state.to_move,
        legal_verbs(state),
        state.stake,
        state.wrong_guesses,
        state.contenders,
        to_pick(state) if state.awaiting is Phase.PICK else (0, 0),
        state.locked_out,
    )


def view_of_last_round(state: State) -> View:
    """Return the round that ended last, with its board open and the current banks."""
    outcome, setup, number = state.outcomes[-1], state.setup, len(state.outcomes)
    puzzle = outcome.puzzle
    board = _board(puzzle, outcome.called, frozenset(range(1, len(puzzle.windows) + 1)), False)
    return View(
        board,
        setup.rules,
        setup.schedule,
        number,
        setup.wheel_round(number),
        state.players,
        game_over=state.awaiting is None,
    )


@lru_cache(maxsize=1024)
def _board(
    puzzle: Puzzle, called: frozenset[str], revealed: frozenset[int], told: bool
) -> BoardView:
    """Return the board. Unless `told`, it does not say that consonants or vowels have run out."""
    alphabet, rows = puzzle.alphabet, puzzle.showing(called)
    if revealed:
        rows = _with_revealed(rows, puzzle.shown_rows, revealed)
    hidden = set(alphabet.fold(puzzle.text)) - called
    return BoardView(
        puzzle.number,
        puzzle.category,
        rows,
        called,
        not told or not hidden.isdisjoint(alphabet.consonants),
        not told or not hidden.isdisjoint(alphabet.vowels),
        alphabet,
    )


def _with_revealed(
    showing: tuple[str, ...], solved: tuple[str, ...], revealed: frozenset[int]
) -> tuple[str, ...]:
    """Return the rows that are showing, with the revealed windows opened too."""
    windows = enumerate("".join(solved), 1)
    return tuple(
        "".join(
            real if shown != HIDDEN or window in revealed else HIDDEN
            for shown, (window, real) in zip(row, windows, strict=False)
        )
        for row in showing
    )
