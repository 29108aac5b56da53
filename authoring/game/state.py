"""The complete state of a game at one moment, answers included."""

from enum import StrEnum
from typing import NamedTuple

from authoring.game.events import Event
from authoring.game.rules import WHEEL_ROUNDS, Round, Rules
from authoring.puzzle.puzzle import Puzzle


class Phase(StrEnum):
    """What the game is waiting for."""

    OPENING_SPIN = "opening-spin"
    TURN = "turn"
    CONSONANT = "consonant"
    TOKEN = "token"
    SPIN = "spin"
    BUZZ = "buzz"
    FINAL_SPIN = "final-spin"
    LETTER = "letter"
    PICK = "pick"
    ANSWER = "answer"
    RACE = "race"


class Player(NamedTuple):
    """A player or team, with their money, tokens and prizes."""

    name: str
    round_money: int = 0
    bank: int = 0
    tokens: int = 0
    prizes: tuple[str, ...] = ()


class RaceAnswer(NamedTuple):
    """One answer in a race. The other players must not see it until the race has ended."""

    seat: int
    # Empty for an answer that the host accepted.
    text: str
    right: bool
    money: int
    # The share of the letters that was showing at the time, from 0 to 1.
    share_open: float


class Outcome(NamedTuple):
    """How a finished round went."""

    puzzle: Puzzle
    round: Round
    solver: str | None
    turns: int
    called: frozenset[str]
    revealed: frozenset[int]
    # A race's answers, in order.
    answers: tuple[RaceAnswer, ...] = ()

    @property
    def share_open(self) -> float:
        """The share of the letters that was showing when the round ended, from 0 to 1."""
        return _share_open(self.puzzle, self.called, self.revealed)


class Setup(NamedTuple):
    """What never changes during a game: its rules, its rounds, and a puzzle for each."""

    rules: Rules
    puzzles: tuple[Puzzle, ...]
    schedule: tuple[Round, ...]

    def wheel_round(self, number: int) -> int:
        """Return how many wheel rounds there are up to this round, and at least 1."""
        return sum(round_.kind in WHEEL_ROUNDS for round_ in self.schedule[:number]) or 1


class State(NamedTuple):
    """A game between two moves. The engine never changes one, but returns a new one."""

    setup: Setup
    players: tuple[Player, ...]
    outcomes: tuple[Outcome, ...] = ()
    number: int = 1
    wheel_round: int = 1
    # Who started the latest wheel round, and who has won a toss-up since.
    starter: int | None = None
    toss_up_winner: int | None = None

    # The rest begins afresh in each round.
    awaiting: Phase | None = None
    seat: int = 0
    turns: int = 1
    called: frozenset[str] = frozenset()
    revealed: frozenset[int] = frozenset()
    # Only the latest ones, if there are very many.
    wrong_guesses: tuple[str, ...] = ()
    # What each consonant earns, or a right guess in a race.
    stake: int = 0
    # What Bankrupt has just taken, while a token might bring it back.
    forfeit: int = 0
    called_this_turn: bool = False
    # The seats that are still in the opening spin, toss-up or race, and the opening spins so far.
    contenders: tuple[int, ...] = ()
    opening_spins: tuple[int, ...] = ()
    # A race's answers so far, and the seats that must wait for its next window.
    answers: tuple[RaceAnswer, ...] = ()
    locked_out: tuple[int, ...] = ()

    @property
    def rules(self) -> Rules:
        """The game's rules."""
        return self.setup.rules

    @property
    def puzzle(self) -> Puzzle:
        """The current round's puzzle."""
        return self.setup.puzzles[self.number - 1]

    @property
    def round(self) -> Round:
        """The current round's kind and amount."""
        return self.setup.schedule[self.number - 1]

    @property
    def player(self) -> Player:
        """The player whose turn it is, or last was."""
        return self.players[self.seat]

    @property
    def to_move(self) -> int | None:
        """The seat that must move, or None if it is nobody's turn."""
        return None if self.awaiting in (None, Phase.BUZZ, Phase.RACE) else self.seat

    @property
    def hidden_windows(self) -> list[int]:
        """The numbers of the windows whose letters are still hidden."""
        letters = self.puzzle.letters
        uncalled = (window for letter in letters.keys() - self.called for window in letters[letter])
        return sorted(set(uncalled) - self.revealed)

    @property
    def share_open(self) -> float:
        """The share of the letters that is showing, from 0 to 1."""
        return _share_open(self.puzzle, self.called, self.revealed)

    @property
    def winners(self) -> tuple[str, ...]:
        """The names of those with the most money, once the game is over."""
        if self.awaiting:
            return ()
        most = max(player.bank for player in self.players)
        return tuple(player.name for player in self.players if player.bank == most)


def _share_open(puzzle: Puzzle, called: frozenset[str], revealed: frozenset[int]) -> float:
    letters = puzzle.letters
    opened = revealed.union(*(letters[letter] for letter in letters.keys() & called))
    return len(opened) / sum(map(len, letters.values()))


# A state, and what happened on the way to it.
MoveResult = tuple[State, tuple[Event, ...]]
