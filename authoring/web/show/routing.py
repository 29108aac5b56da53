"""Decides what a message does, by who has sent it and whether a game is on the board."""

from authoring.game.moves import Verb
from authoring.sets.puzzle_set import BOT_LEVELS
from authoring.web.show import messages
from authoring.web.show.booklet import Booklet
from authoring.web.show.connections import Connection
from authoring.web.show.messages import IgnoredError
from authoring.web.show.state import ShowState

# Someone who plays alone sets the pace, but judges and corrects nothing.
_PACE = (
    messages.NextRound | messages.Hurry | messages.Pause | messages.ShowHint | messages.OpenLetter
)
_STARTING_AND_LEAVING = (
    messages.StartGame | messages.ResumeGame | messages.LeaveGame | messages.NextGame
)


def from_player(
    state: ShowState, connection: Connection, message: messages.ShowMessage, now: float
) -> None:
    """Handle a move from a phone. Raises RefusedMove or IgnoredError."""
    phone = state.seating.with_token(connection.token)
    is_playing = state.game and phone and not state.plan.is_together
    if not (is_playing and isinstance(message, messages.TurnMessage)):
        raise IgnoredError
    assert state.game
    assert phone
    state.game.from_player(message, state.seat_of(phone), now)


def from_lone_player(state: ShowState, message: messages.ShowMessage, now: float) -> None:
    """Handle a message from someone who plays alone, in the first seat."""
    game = state.game
    match message:
        case messages.SetDifficulty(level) if game is None and level in BOT_LEVELS:
            plan = state.plan
            state.planner.set_plan(plan.with_seats(plan.teams, [level for _ in plan.bots]))
        case _ if isinstance(message, _STARTING_AND_LEAVING):
            _start_or_leave(state, message, now)
        case messages.Move(Verb.GIVE_UP | Verb.CLOSE) if game:
            game.from_host(message, now)
        case _ if game and isinstance(message, _PACE):
            game.from_host(message, now)
        case _ if game and isinstance(message, messages.TurnMessage):
            game.from_player(message, 0, now)
        case _:
            raise IgnoredError


def from_host(
    state: ShowState, connection: Connection, message: messages.ShowMessage, now: float
) -> None:
    """Handle a message from a host. Raises RefusedMove, RefusedError or IgnoredError."""
    game = state.game
    match message:
        case messages.Correcting():
            connection.is_correcting = message.on
        case _ if isinstance(message, _STARTING_AND_LEAVING):
            _start_or_leave(state, message, now)
            connection.review, connection.lists_answers = None, False
        case messages.Peek() if game:
            connection.peeking_at = game.round_id(now) if message.on else None
        case _ if game and isinstance(message, messages.TurnMessage | messages.HostGameMessage):
            game.from_host(message, now)
        case _ if game is None:
            _set_up(state, connection, message)
        case _:
            raise IgnoredError


def _start_or_leave(state: ShowState, message: messages.ShowMessage, now: float) -> None:
    game = state.game
    match message:
        case messages.StartGame() if game is None:
            state.start_game(now)
        case messages.ResumeGame() if game is None:
            state.resume_game(now)
        case messages.LeaveGame() if game:
            state.leave_game(now)
        case messages.NextGame() if game and game.is_over:
            state.start_next_game(now)
        case _:
            raise IgnoredError


def _set_up(state: ShowState, connection: Connection, message: messages.ShowMessage) -> None:
    plan = state.plan
    match message:
        case messages.ListAnswers():
            connection.lists_answers = message.value
        case messages.OpenBooklet():
            first, *_ = plan.puzzles or plan.puzzle_set.puzzles
            state.booklet = Booklet(plan.puzzle_set, first.number)
        case messages.CloseBooklet():
            state.booklet = None
        case _ if state.booklet and isinstance(message, messages.BookletMessage):
            state.booklet.receive(message)
        case _ if isinstance(message, messages.SeatsMessage):
            state.planner.change_seats(message)
        case _ if isinstance(message, messages.GroupMessage):
            state.planner.change_group(message)
        case _ if isinstance(message, messages.GameMessage):
            state.planner.change_game(message)
        case _:
            raise IgnoredError
