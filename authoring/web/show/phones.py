"""Lets phones into the show, and into a team."""

from authoring.problems.problem import SpinsheetError
from authoring.web.contract import Runtime
from authoring.web.page import Page
from authoring.web.show import messages
from authoring.web.show.connections import Connection, Connections
from authoring.web.show.messages import IgnoredError, RefusedError
from authoring.web.show.state import ShowState

# The time that people need to find their phones. If none has connected by then, something is wrong.
_SECONDS_BEFORE_WARNING = 45


class PhoneAccess:
    """Opens and closes the phones' port, and notices if no phone gets through."""

    def __init__(self, runtime: Runtime, connections: Connections) -> None:
        self._runtime = runtime
        self._connections = connections
        self._warn_at: float | None = None
        self.seems_blocked = False

    @property
    def is_possible(self) -> bool:
        """Whether phones can be used at all. In the HTML file they cannot."""
        return self._runtime.installed

    @property
    def player_address(self) -> str | None:
        """The address for the players' phones, while the port is open."""
        return self._runtime.phone_address("player")

    @property
    def host_address(self) -> str | None:
        """The address for the host's phone, once the host has asked for it."""
        return self._runtime.phone_address("host")

    def open(self, now: float) -> None:
        """Open the phones' port. Raises SpinsheetError if there is no network."""
        self._runtime.open_phones()
        if not any(page.guest for page in self._connections):
            self._warn_at = now + _SECONDS_BEFORE_WARNING

    def cancel_warning(self) -> None:
        """Stop waiting for the first phone."""
        self._warn_at = None
        self.seems_blocked = False

    def due(self) -> float | None:
        """Return the time to warn that no phone has connected."""
        return self._warn_at

    def tick(self, now: float) -> None:
        """Raise the warning, if it is due."""
        if self._warn_at is not None and now >= self._warn_at:
            self._warn_at = None
            self.seems_blocked = True

    def from_host(
        self, state: ShowState, page: Page, message: messages.PhonesMessage, now: float
    ) -> None:
        """Handle a message from the host's panel. Raises RefusedError or IgnoredError."""
        at_the_computer = not page.guest
        match message:
            case messages.UsePhones(on=True) if self.is_possible:
                try:
                    self.open(now)
                except SpinsheetError:
                    raise RefusedError(state.words.show("phones_failed")) from None
                state.seating.may_join = True
            case messages.UsePhones(on=False) if at_the_computer:
                self._runtime.close_phones()
                self.cancel_warning()
                for connection in self._connections.values():
                    connection.shows_host_code = False
            case messages.AllowJoining():
                state.seating.may_join = message.on
            case messages.RemovePhone():
                state.seating.remove(message.number)
                state.seating.may_join = False
            case messages.ShowHostCode() if self.may_show_host_code(page):
                if message.on:
                    self._runtime.invite_host_phone()
                self._connections[page].shows_host_code = message.on
            case _:
                raise IgnoredError

    def may_show_host_code(self, page: Page) -> bool:
        """Tell whether a page may show the code for the host's phone. The room's screen may not."""
        return page.role == "host" and not page.guest and self.player_address is not None


def join_team(
    state: ShowState, connection: Connection, message: messages.JoinTeam
) -> messages.Joined:
    """Seat a phone in a team, and return its token. Raises IgnoredError."""
    seats = state.plan.seats
    is_a_team = message.seat in range(len(seats)) and not seats[message.seat].bot
    if not is_a_team or state.seating.with_token(connection.token):
        raise IgnoredError
    phone = state.seating.join(message.name, seats[message.seat].name)
    if phone is None:
        raise IgnoredError
    connection.token = phone.token
    return {"token": phone.token}


def leave_team(state: ShowState, connection: Connection) -> None:
    """Unseat a phone at its own request, while it could join again. Raises IgnoredError."""
    phone = state.seating.with_token(connection.token)
    if phone is None or not state.seating.may_join:
        raise IgnoredError
    state.seating.remove(phone.number)
