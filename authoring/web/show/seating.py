"""Which team each player's phone belongs to."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from authoring.actions.play import name_as_shown
from authoring.sets.puzzle_set import Seat

LONGEST_NAME = 24
_MOST_PHONES = 300


def tidy_name(typed: str) -> str:
    """Return a typed name without invisible characters and extra spaces, cut to its limit."""
    return name_as_shown(name_as_shown(typed)[:LONGEST_NAME])


@dataclass(frozen=True)
class SeatedPhone:
    """A phone that has joined a team. Only that phone knows its token."""

    token: str
    # For the host's list, counted from 1.
    number: int
    name: str
    # The team's name, since its seat changes when others are added or removed.
    team: str


class PhoneSeating:
    """The phones that have joined a team."""

    def __init__(self) -> None:
        self._by_token: dict[str, SeatedPhone] = {}
        # Phones can join only while the QR code is on the board, so a removed one stays out.
        self.may_join = True

    def __iter__(self) -> Iterator[SeatedPhone]:
        return iter(self._by_token.values())

    def with_token(self, token: str) -> SeatedPhone | None:
        """Return the phone that has this token, if one has."""
        return self._by_token.get(token)

    def join(self, name: str, team: str) -> SeatedPhone | None:
        """Add a phone to a team and return it, or return None if no phone can join now."""
        if not self.may_join or len(self._by_token) >= _MOST_PHONES:
            return None
        number = 1 + max((phone.number for phone in self), default=0)
        phone = SeatedPhone(secrets.token_urlsafe(16), number, tidy_name(name), team)
        self._by_token[phone.token] = phone
        return phone

    def remove(self, number: int) -> None:
        """Take a phone out of its team."""
        self.replace_all([phone for phone in self if phone.number != number])

    def rename_team(self, old: str, new: str) -> None:
        """Let a team's phones follow it to its new name."""
        self.replace_all(
            [replace(phone, team=new) if phone.team == old else phone for phone in self]
        )

    def keep_only(self, seats: Sequence[Seat]) -> None:
        """Remove the phones whose team is not among these seats."""
        teams = {seat.name for seat in seats if not seat.bot}
        self.replace_all([phone for phone in self if phone.team in teams])

    def replace_all(self, phones: Iterable[SeatedPhone]) -> None:
        """Seat these phones, and no others."""
        # A page that has not joined has an empty token.
        self._by_token = {phone.token: phone for phone in phones if phone.token}
