"""A game at one moment, and the things that can happen in it."""

from typing import NamedTuple

from authoring.game.rules import Rules, Wedge
from authoring.puzzle.puzzle import Puzzle

MOST_PLAYERS = 6


class Player(NamedTuple):
    name: str
    round_money: int = 0
    bank: int = 0
    tokens: int = 0


class Outcome(NamedTuple):
    """How a finished round went."""

    puzzle: Puzzle
    solver: str | None
    turns: int
    called: frozenset[str]

    @property
    def share_open(self) -> float:
        counts = {letter: len(windows) for letter, windows in self.puzzle.letters.items()}
        return sum(counts[letter] for letter in counts.keys() & self.called) / sum(counts.values())


class Event(NamedTuple):
    kind: str
    player: str = ""
    what: Wedge = ""
    times: int = 0
    money: int = 0


class State(NamedTuple):
    rules: Rules
    puzzles: tuple[Puzzle, ...]
    players: tuple[Player, ...]
    awaiting: str | None = "opening-spin"
    seat: int = 0
    round: int = 1
    starter: int = 0
    turns: int = 1
    called: frozenset[str] = frozenset()
    wrong_guesses: tuple[str, ...] = ()
    # What each consonant earns, while one is awaited.
    stake: int = 0
    # What Bankrupt has just taken, while a token might bring it back.
    forfeit: int = 0
    # The seats still in the opening spin, and what they have spun so far.
    contenders: tuple[int, ...] = ()
    opening_spins: tuple[int, ...] = ()
    outcomes: tuple[Outcome, ...] = ()

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[self.round - 1]

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def winners(self) -> tuple[str, ...]:
        if self.awaiting:
            return ()
        most = max(player.bank for player in self.players)
        return tuple(player.name for player in self.players if player.bank == most)
