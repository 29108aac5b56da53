"""The show as an app: passes each page's messages on by its role, and gives each page its view."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from types import NoneType
from typing import get_args

from authoring.actions.show_saver import ShowSaver
from authoring.actions.show_sets import ReadyMadeSet, SetOnDisk, SetSource, set_in_folder
from authoring.game.refusals import Reason, RefusedMove
from authoring.languages.phrasebook import Phrasebook
from authoring.problems.problem import SpinsheetError
from authoring.web.contract import App, Runtime
from authoring.web.page import Page
from authoring.web.parsing import InvalidDataError, parse_message
from authoring.web.protocol import PageProtocol
from authoring.web.show import messages, routing
from authoring.web.show.afterwards import handle_results, reviewed_game
from authoring.web.show.comeback import LaunchOptions
from authoring.web.show.connections import Connection, Connections
from authoring.web.show.memory import recall_last_set, recall_show, was_alone
from authoring.web.show.messages import Download, IgnoredError, Joined, Notice, RefusedError
from authoring.web.show.phones import PhoneAccess, join_by_name, join_team, leave_team
from authoring.web.show.state import ShowState
from authoring.web.show.views.artwork import Artwork
from authoring.web.show.views.pages import PageViews
from authoring.web.show.views.types import NoSetView, View

PROTOCOL = PageProtocol(
    view=View,
    replies=dict.fromkeys(get_args(messages.ShowMessage), NoneType)
    | dict.fromkeys((messages.JoinTeam, messages.JoinByName), Joined | None)
    | {messages.SaveResults: Download | None},
    other_reply=Notice,
)

# A whole class may answer at once. Each answer is judged as it comes, but those that come within
# this time are saved and shown together.
_SECONDS_TO_GATHER_GUESSES = 0.02


class Show(App):
    """The app behind the board, the host controls and the players' phones."""

    def __init__(
        self,
        runtime: Runtime,
        source: Path | ReadyMadeSet | None,
        launch: LaunchOptions | None = None,
    ) -> None:
        """Open a set for `present`, which gives `launch`, or else the editor's last shown set.

        Only for `present` does it raise SpinsheetError. The editor's pages say what is wrong.
        """
        self._runtime = runtime
        self._named_set = source if isinstance(source, Path) else None
        self._connections = Connections()
        self._phones = PhoneAccess(runtime, self._connections)
        self._saver = ShowSaver(runtime.folder, stay_in_folder=launch is None)
        self._state: ShowState | None = None
        self._artwork = Artwork()
        # None when something has changed since the views were last built.
        self._views: PageViews | None = None
        self._gathering_until: float | None = None
        # A constructor is not told the time, so the last game is restored at the first event.
        self._needs_restoring = True
        if not isinstance(source, ReadyMadeSet):
            given: SetSource = SetOnDisk((source or runtime.folder / "puzzles.yaml").absolute())
        else:
            given = source
        if launch is None:
            with suppress(SpinsheetError):
                launch = LaunchOptions(alone=was_alone(runtime))
                self._state = self._open(recall_last_set(runtime) or given, launch)
            return
        if launch.resume:
            given = _set_for_saved_game(runtime, launch.resume.absolute())
        self._state = self._open(given, launch)
        if launch.phones:
            runtime.open_phones()

    def connect(self, page: Page, now: float) -> None:
        """Take note of a new page."""
        self._restore_once(now)
        self._connections[page] = Connection()
        if page.guest:
            self._phones.cancel_warning()
        self._views = None

    def disconnect(self, page: Page, now: float) -> None:
        """Forget a page that has gone. A phone keeps its seat."""
        connection = self._connections.pop(page, None)
        if connection and connection.is_correcting:
            self._changed(now)
        self._views = None

    def receive(
        self, page: Page, message: dict[str, object], now: float
    ) -> Joined | Download | Notice | None:
        """Handle a message, if this page may send it. One that has no effect rebuilds no view."""
        try:
            checked = parse_message(messages.MESSAGES_BY_ROLE[page.role], message)
            reply = self._handle(page, checked, now)
        except (InvalidDataError, IgnoredError):
            return None
        except RefusedError as refused:
            return Notice(notice=refused.notice)
        except RefusedMove as refused:
            # A second tap, or a buzz that came second, needs no explanation.
            if refused.reason is Reason.TOO_LATE or self._state is None:
                return None
            return Notice(notice=self._state.words.refusal(refused))
        if isinstance(checked, messages.Guess):
            self._gathering_until = self._gathering_until or now + _SECONDS_TO_GATHER_GUESSES
        else:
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
        times = (self._phones.due(), self._gathering_until, game.due() if game else None)
        return min((time for time in times if time is not None), default=None)

    def tick(self, now: float) -> None:
        """Move the game on, and warn if no phone has connected."""
        self._restore_once(now)
        self._gathering_until = None
        self._phones.tick(now)
        if self._state and self._state.game:
            self._state.game.tick(now)
        self._changed(now)

    def close(self) -> None:
        """Let another show take over the saved game."""
        if self._state and self._state.game:
            self._state.game.save()
        self._saver.release()

    def _open(self, source: SetSource, launch: LaunchOptions) -> ShowState:
        return ShowState(self._runtime, self._connections, self._saver, source, launch)

    def _restore_once(self, now: float) -> None:
        """At the first event, go back to where the show was when it stopped."""
        if self._needs_restoring and self._state:
            had_phones = self._state.restore(now)
            if had_phones or self._phones.player_address:
                with suppress(SpinsheetError):
                    self._phones.open(now)
        self._needs_restoring = False

    def _changed(self, now: float) -> None:
        """Drop the built views, pause for any corrections, and remember the show's new state."""
        self._views = None
        if self._state and self._state.game:
            self._state.game.wait_for_corrections(self._connections.someone_is_correcting, now)
        if self._state:
            self._state.remember(now)

    def _handle(
        self, page: Page, message: messages.ShowMessage, now: float
    ) -> Joined | Download | None:
        """Handle a message that this page may send."""
        connection, state = self._connections[page], self._state
        match message:
            case messages.Hello():
                connection.reduced_motion = message.reduced_motion
                connection.token = message.token
            case messages.OpenSet() if not page.guest:
                self._open_for_play_button(page, message, now)
            case _ if state is None:
                raise IgnoredError
            case _:
                assert state
                return self._handle_in_show(state, page, message, now)
        return None

    def _handle_in_show(
        self, state: ShowState, page: Page, message: messages.ShowMessage, now: float
    ) -> Joined | Download | None:
        """Handle a message for the set that is open."""
        connection = self._connections[page]
        match message:
            case messages.Mute():
                state.muted = message.on
            case messages.JoinTeam() if not state.planner.own_names:
                return join_team(state, connection, message)
            case messages.JoinByName():
                return join_by_name(state, self._connections, page, message.name, now)
            case messages.LeaveTeam():
                leave_team(state, connection)
            case _ if page.role == "player":
                routing.from_player(state, connection, message, now)
            case _ if state.launch.alone:
                routing.from_lone_player(state, message, now)
            case messages.PlayHardPuzzles():
                review = reviewed_game(state, connection)
                if review is None or review.file not in state.history.new_sets:
                    raise IgnoredError
                self._change_set(SetOnDisk(state.history.new_sets[review.file]), now, alone=False)
            case _ if isinstance(message, messages.ResultsMessage):
                return handle_results(state, connection, message, self._runtime.folder)
            case _ if isinstance(message, messages.PhonesMessage):
                self._phones.from_host(state, page, message, now)
            case _:
                routing.from_host(state, connection, message, now)
        return None

    def _open_for_play_button(self, page: Page, message: messages.OpenSet, now: float) -> None:
        """Go to the set that a Play button names, unless that would interrupt a game."""
        state = self._state
        source: SetSource | None = state.source if state else None
        if message.pack:
            source = ReadyMadeSet(message.language, message.pack)
        elif message.set:
            source = set_in_folder(self._runtime.folder, message.set, self._named_set)
        is_same = state and (state.source, state.launch.alone) == (source, message.alone)
        if state and state.game and not state.game.is_over:
            if is_same:
                return
            has_audience = any(other is not page for other in self._connections)
            if state.game.unsaved or (has_audience and not state.launch.alone):
                raise RefusedError(state.words.show("game_is_running"))
        if state and is_same and state.game:
            state.leave_game(now)
        if source is None:
            raise RefusedError(Phrasebook().say("show", "no_set"))
        self._change_set(source, now, alone=message.alone)

    def _change_set(self, source: SetSource, now: float, *, alone: bool) -> None:
        """Open a set as it is now. A named group comes along, with its phones."""
        previous = self._state
        if previous and previous.game and previous.game.is_over:
            previous.leave_game(now)
        if previous:
            previous.remember(now)
        try:
            state = self._open(source, LaunchOptions(alone=alone))
        except SpinsheetError:
            words = previous.words.show if previous else partial(Phrasebook().say, "show")
            raise RefusedError(words("no_set")) from None
        self._saver.release()
        state.restore(now)
        if previous and not (state.game or alone or previous.launch.alone):
            state.planner.take_over(previous.planner)
        for connection in self._connections.values():
            connection.review, connection.lists_answers = None, False
        self._state = state


def _set_for_saved_game(runtime: Runtime, file: Path) -> SetSource:
    """Return the set that a saved game was played from, or the file itself if that is unknown."""
    last_set = recall_last_set(runtime)
    if last_set and recall_show(runtime, last_set).game_file == file:
        return last_set
    return SetOnDisk(file)
