"""The phones that have joined a team. Each has a token of its own, which names its seat."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass

_MOST, _LONGEST_NAME = 300, 24


@dataclass
class Guest:
    number: int
    name: str
    seat: int


class Guests:
    def __init__(self) -> None:
        self._by_token: dict[str, Guest] = {}
        # A phone can join only while the code is on the board, so a removed one stays out.
        self.may_join = True

    def __iter__(self) -> Iterator[Guest]:
        return iter(self._by_token.values())

    def with_token(self, token: str) -> Guest | None:
        return self._by_token.get(token)

    def join(self, name: str, seat: int) -> str:
        """Gives the new guest's token, or nothing if nobody can join now."""
        if not self.may_join or len(self._by_token) >= _MOST:
            return ""
        name = " ".join("".join(filter(str.isprintable, name)).split())[:_LONGEST_NAME]
        number, token = (
            1 + max((each.number for each in self), default=0),
            secrets.token_urlsafe(16),
        )
        self._by_token[token] = Guest(number, name, seat)
        return token

    def remove(self, number: int) -> None:
        self._by_token = {t: guest for t, guest in self._by_token.items() if guest.number != number}

    def reseat(self, seats: dict[int, int]) -> None:
        """From old seats to new ones. Those of any other seat are removed."""
        self._by_token = {t: guest for t, guest in self._by_token.items() if guest.seat in seats}
        for guest in self:
            guest.seat = seats[guest.seat]

    def as_json(self) -> list[list[object]]:
        return [[token, *vars(guest).values()] for token, guest in self._by_token.items()]

    def restore(self, saved: object) -> None:
        for each in saved if isinstance(saved, list) else ():
            match each:
                case [str(token), int(number), str(name), int(seat)]:
                    self._by_token[token] = Guest(number, name, seat)
