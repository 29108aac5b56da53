"""The show as an app: passes each page's messages on by its role, and gives each page its view."""

from contextlib import suppress
from pathlib import Path
from types import NoneType
from typing import get_args

from authoring.actions.show_saver import ShowSaver
from authoring.game.refusals import Reason, RefusedMove
from authoring.languages.phrasebook import Phrasebook
from authoring.problems.problem import SpinsheetError
from authoring.web.contract import App, Runtime
from authoring.web.page import Page
from authoring.web.parsing import InvalidDataError, parse_message
from authoring.web.protocol import PageProtocol
from authoring.web.show import messages, planning
from authoring.web.show.booklet import Booklet
from authoring.web.show.connections import Connection, Connections
from authoring.web.show.memory import recall_last_set, recall_show
from authoring.web.show.messages import IgnoredError, Joined, Notice, RefusedError
from authoring.web.show.phones import PhoneAccess, join_team, leave_team
from authoring.web.show.state import LaunchOptions, ShowState
from authoring.web.show.views.artwork import Artwork
from authoring.web.show.views.pages import PageViews
from authoring.web.show.views.types import NoSetView, View

PROTOCOL = PageProtocol(
    view=View,
    replies=dict.fromkeys(get_args(messages.ShowMessage), NoneType)
    | {messages.JoinTeam: Joined | None},
    other_reply=Notice,
)


class Show(App):
    """The app behind the board, the host controls and the players' phones."""

    def __init__(
        self, runtime: Runtime, path: Path | None, launch: LaunchOptions | None = None
    ) -> None:
        """Open a set for `present`, which gives `launch`, or else the editor's last shown set.

        Only for `present` does it raise SpinsheetError. The editor's pages say what is wrong.
        """
        self._runtime = runtime
        self._connections = Connections()
        self._phones = PhoneAccess(runtime, self._connections)
        self._saver = ShowSaver(runtime.folder, stay_in_folder=launch is None)
        self._state: ShowState | None = None
        self._artwork = Artwork()
        # None when something has changed since the views were last built.
        self._views: PageViews | None = None
        # A constructor is not told the time, so the last game is restored at the first event.
        self._needs_restoring = True
        if launch is None:
            path = recall_last_set(runtime) or path or runtime.folder / "puzzles.yaml"
            with suppress(SpinsheetError):
                self._state = self._open(path, LaunchOptions())
            return
        if launch.resume:
            path = _set_for_saved_game(runtime, launch.resume)
        assert path
        self._state = self._open(path, launch)
        if launch.phones:
            runtime.open_phones()

    def offer(self, path: Path, sheet: int | None, now: float) -> None:
        """Go to the title screen of a set, for the editor's Play button. Raises SpinsheetError."""
        self._restore_once(now)
        previous, state = self._state, self._open(path, LaunchOptions())
        if sheet is not None:
            state.set_plan(state.plan.from_sheet(sheet))
        if previous and previous.plan.seats == state.plan.seats:
            state.seating.replace_all(previous.seating)
        self._saver.release()
        self._state = state
        self._changed(now)

    def connect(self, page: Page, now: float) -> None:
        """Take note of a new page."""
        self._restore_once(now)
        self._connections[page] = Connection()
        if page.guest:
            self._phones.cancel_warning()
        self._views = None

    def disconnect(self, page: Page, now: float) -> None:
        """Forget a page that has gone. A phone keeps its seat."""
        self._connections.pop(page, None)
        self._views = None

    def receive(self, page: Page, message: dict[str, object], now: float) -> Joined | Notice | None:
        """Handle a message, if this page may send it. One that has no effect rebuilds no view."""
        if (state := self._state) is None:
            return None
        try:
            checked = parse_message(messages.MESSAGES_BY_ROLE[page.role], message)
            reply = self._handle(state, page, checked, now)
        except (InvalidDataError, IgnoredError):
            return None
        except RefusedError as refused:
            return Notice(notice=refused.notice)
        except RefusedMove as refused:
            # A second tap, or a buzz that came second, needs no explanation.
            if refused.reason is Reason.TOO_LATE:
                return None
            return Notice(notice=state.words.refusal(refused))
        self._changed(now)
        return reply

    def views_are_stale(self) -> bool:
        """Tell whether anything has changed since the views were last built."""
        return self._views is None

    def view(self, page: Page, now: float) -> View:
        """Return all that a page shows."""
        if self._state is None:
            return NoSetView(kind="no_set", problem=Phrasebook().say("show", "no_set"))
        if self._views is None:
            self._views = PageViews(
                self._state, self._connections, self._phones, self._artwork, now
            )
        return self._views.view_for(page)

    def due(self) -> float | None:
        """Return the time when `tick` has something to do."""
        if self._needs_restoring:
            return 0
        game = self._state.game if self._state else None
        times = (self._phones.due(), game.due() if game else None)
        return min((time for time in times if time is not None), default=None)

    def tick(self, now: float) -> None:
        """Move the game on, and warn if no phone has connected."""
        self._restore_once(now)
        self._phones.tick(now)
        if self._state and self._state.game:
            self._state.game.tick(now)
        self._changed(now)

    def close(self) -> None:
        """Let another show take over the saved game."""
        self._saver.release()

    def _open(self, path: Path, launch: LaunchOptions) -> ShowState:
        return ShowState(self._runtime, self._connections, self._saver, path, launch)

    def _restore_once(self, now: float) -> None:
        """At the first event, go back to where the show was when it stopped."""
        if self._needs_restoring and self._state:
            had_phones = self._state.restore(now)
            if had_phones or self._phones.player_address:
                with suppress(SpinsheetError):
                    self._phones.open(now)
        self._needs_restoring = False

    def _changed(self, now: float) -> None:
        self._views = None
        if self._state:
            self._state.remember(now)

    def _handle(
        self, state: ShowState, page: Page, message: messages.ShowMessage, now: float
    ) -> Joined | None:
        """Handle a message that this page may send."""
        connection = self._connections[page]
        match message:
            case messages.Hello():
                connection.reduced_motion = message.reduced_motion
                connection.token = message.token
            case messages.Mute():
                state.muted = message.on
            case messages.JoinTeam():
                return join_team(state, connection, message)
            case messages.LeaveTeam():
                leave_team(state, connection)
            case _ if isinstance(message, messages.PhonesMessage):
                self._phones.from_host(state, page, message, now)
            case _ if page.role == "player":
                _from_player(state, connection, message, now)
            case _ if state.game:
                _from_host_in_game(state, connection, message, now)
            case _:
                _from_host_before_game(state, message, now)
        return None


def _from_player(
    state: ShowState, connection: Connection, message: messages.ShowMessage, now: float
) -> None:
    phone = state.seating.with_token(connection.token)
    if not (state.game and phone and isinstance(message, messages.TurnMessage)):
        raise IgnoredError
    state.game.from_player(message, state.seat_of(phone), now)


def _from_host_in_game(
    state: ShowState, connection: Connection, message: messages.ShowMessage, now: float
) -> None:
    game = state.game
    assert game
    match message:
        case messages.Peek():
            connection.peeking_at = game.round_id(now) if message.on else None
        case messages.LeaveGame():
            state.leave_game()
        case messages.NextGame() if game.shown(now).over:
            state.leave_game()
            state.start_game(now)
        case _ if isinstance(message, messages.TurnMessage | messages.HostGameMessage):
            game.from_host(message, now)
        case _:
            raise IgnoredError


def _from_host_before_game(state: ShowState, message: messages.ShowMessage, now: float) -> None:
    match message:
        case messages.StartGame():
            state.start_game(now)
        case messages.ResumeGame():
            state.resume_game(now)
        case messages.OpenBooklet():
            state.booklet = Booklet(state.plan.puzzle_set, state.plan.puzzles[0].number)
        case messages.CloseBooklet():
            state.booklet = None
        case _ if state.booklet and isinstance(message, messages.BookletMessage):
            state.booklet.receive(message)
        case _ if isinstance(message, messages.SeatsMessage):
            planning.change_seats(state, message)
        case _ if isinstance(message, messages.RoundsMessage):
            planning.change_rounds(state, message)
        case _:
            raise IgnoredError


def _set_for_saved_game(runtime: Runtime, file: Path) -> Path:
    """Return the set that a saved game was played from, or the file itself if that is unknown."""
    last_set = recall_last_set(runtime)
    if last_set and recall_show(runtime, last_set).game_file == file.absolute():
        return last_set
    return file
