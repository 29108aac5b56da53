"""Lets phones into the show, and into a team."""

from authoring.actions.latecomers import admits_latecomers
from authoring.problems.problem import SpinsheetError
from authoring.web.contract import JoinCode, Runtime
from authoring.web.page import Page
from authoring.web.show import messages
from authoring.web.show.connections import Connection, Connections
from authoring.web.show.messages import IgnoredError, RefusedError
from authoring.web.show.seating import tidy_name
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
    def join_code(self) -> JoinCode | None:
        """The short address and the code for a device with no camera, while the port is open."""
        return self._runtime.join_code()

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


def join_by_name(
    state: ShowState, connections: Connections, page: Page, typed: str, now: float
) -> messages.Joined:
    """Seat a person under their own name, and return the token. Raises RefusedError, IgnoredError.

    A name that is on the list already can be taken, unless a connected phone has it.
    """
    connection, words = connections[page], state.words
    may_join = state.seating.may_join and state.planner.own_names
    if not may_join or state.seating.with_token(connection.token):
        raise IgnoredError
    if not (name := tidy_name(typed)):
        raise RefusedError(words.show("type_your_name"))
    seat = next(
        (seat for seat in state.plan.seats if seat.name.casefold() == name.casefold()), None
    )
    if seat and (seat.bot or seat.name in names_in_use(state, connections)):
        raise RefusedError(words.show("name_taken"))
    if seat is None and state.game is None:
        state.planner.add_person(name)
        name = state.plan.teams[-1]
    elif seat is None and state.game and admits_latecomers(state.game.transcript):
        state.seat_latecomer(name, now)
    elif seat is None:
        raise RefusedError(words.show("game_is_full"))
    else:
        name = seat.name
        state.seating.replace_all([phone for phone in state.seating if phone.team != name])
    names = [seat.name for seat in state.plan.seats]
    return join_team(state, connection, messages.JoinTeam(names.index(name), name))


def names_in_use(state: ShowState, connections: Connections) -> set[str]:
    """Return the teams or people that have a phone which is connected."""
    tokens = {connection.token for connection in connections.values()}
    return {phone.team for phone in state.seating if phone.token in tokens}


def leave_team(state: ShowState, connection: Connection) -> None:
    """Unseat a phone at its own request, while it could join again. Raises IgnoredError."""
    phone = state.seating.with_token(connection.token)
    if phone is None or not state.seating.may_join:
        raise IgnoredError
    state.seating.remove(phone.number)
    # Someone who has misspelt their name must not leave it behind.
    if state.planner.own_names and state.game is None:
        state.planner.change_seats(messages.RemoveSeat(state.seat_of(phone)))
