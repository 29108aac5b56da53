"""The numbers and switches of a game."""

from dataclasses import dataclass

BANKRUPT = "bankrupt"
LOSE_TURN = "lose-turn"
FREE_SPIN = "free-spin"
SPECIAL_WEDGES = (BANKRUPT, LOSE_TURN, FREE_SPIN)

Wedge = int | str
Wheel = tuple[Wedge, ...]


@dataclass(frozen=True)
class Rules:
    wheels: tuple[Wheel, ...]
    rounds: int
    vowel_price: int
    minimum_win: int
    tokens: int
    token_saves_money: bool
    tokens_carry_over: bool
    letter_seconds: int
    solve_seconds: int
    currency: str

    def wheel(self, round_number: int) -> Wheel:
        return self.wheels[min(round_number, len(self.wheels)) - 1]

    def money(self, amount: int) -> str:
        return self.currency.replace("100", str(amount), 1)


def amounts(wheel: Wheel) -> list[int]:
    return [wedge for wedge in wheel if isinstance(wedge, int)]
