"""The numbers and switches of a game."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

MOST_PLAYERS = 12


class Special(StrEnum):
    BANKRUPT = "bankrupt"
    LOSE_TURN = "lose-turn"
    FREE_SPIN = "free-spin"

    def __repr__(self) -> str:
        """As a plain word, which is how the version of the earliest PDFs hashes it."""
        return repr(self.value)


BANKRUPT, LOSE_TURN, FREE_SPIN = SPECIAL_WEDGES = tuple(Special)

Wedge = int | Special
Wheel = tuple[Wedge, ...]


class RoundKind(StrEnum):
    ROUND = "round"
    TOSS_UP = "toss-up"
    SPEED_UP = "speed-up"
    BONUS = "bonus"
    # Only for `host`, where the wheel and the money are on a real table. No schedule has it.
    TABLE = "table"


WHEEL_ROUNDS = (RoundKind.ROUND, RoundKind.SPEED_UP)


class Round(NamedTuple):
    kind: RoundKind = RoundKind.ROUND
    # The prize of a toss-up or a bonus round, or what a speed-up adds to the spin.
    amount: int = 0

    def __str__(self) -> str:
        return self.kind.value if self.kind is RoundKind.ROUND else f"{self.kind} {self.amount}"


class Bonus(NamedTuple):
    open: str
    # How many of each the player picks.
    consonants: int = 3
    vowels: int = 1


@dataclass(frozen=True)
class Rules:
    wheels: tuple[Wheel, ...]
    # For each wedge of each wheel; most are empty.
    labels: tuple[tuple[str, ...], ...]
    schedule: tuple[Round, ...]
    bonus: Bonus
    vowel_price: int
    minimum_win: int
    tokens: int
    token_saves_money: bool
    tokens_carry_over: bool
    call_vowels: bool
    one_letter: bool
    letter_seconds: int
    solve_seconds: int
    currency: str

    @property
    def rounds(self) -> int:
        return len(self.schedule)

    @property
    def in_points(self) -> bool:
        return self.currency == "100"

    def wheel(self, wheel_round: int) -> Wheel:
        """Only wheel rounds count, from 1."""
        return self.wheels[min(wheel_round, len(self.wheels)) - 1]

    def wheel_labels(self, wheel_round: int) -> tuple[str, ...]:
        return self.labels[min(wheel_round, len(self.wheels)) - 1]

    def schedule_for(self, puzzles: int) -> tuple[Round, ...]:
        """With too few puzzles, the finale stays. A bonus round must be earned, though."""
        if puzzles >= len(self.schedule):
            return self.schedule
        first, *rest = self.schedule[-puzzles:]
        return (Round() if first.kind is RoundKind.BONUS else first, *rest)

    def money(self, amount: int) -> str:
        return self.currency.replace("100", str(amount), 1)


def amounts(wheel: Wheel) -> list[int]:
    return [wedge for wedge in wheel if isinstance(wedge, int)]
