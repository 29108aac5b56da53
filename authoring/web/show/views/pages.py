"""Puts together the whole view for each kind of page."""

from functools import cached_property

from authoring.play.session import SessionSnapshot
from authoring.web.page import Page
from authoring.web.show import messages
from authoring.web.show.connections import Connections
from authoring.web.show.live_game import LiveGame
from authoring.web.show.phones import PhoneAccess
from authoring.web.show.state import ShowState
from authoring.web.show.views import host_tools, lobby, stage
from authoring.web.show.views.artwork import Artwork, appearance, scenery
from authoring.web.show.views.booklet import booklet_view
from authoring.web.show.views.buttons import button, controls, switch
from authoring.web.show.views.controls import GameControls
from authoring.web.show.views.phones import invitation, join_view, phones_panel
from authoring.web.show.views.scene import game_scene, title_scene
from authoring.web.show.views.setup import setup_form
from authoring.web.show.views.types import (
    BoardView,
    Button,
    Caption,
    ChoicePanel,
    HostGameView,
    HostSetupView,
    JoinView,
    PhonesPanel,
    PlayerView,
    Scene,
    ScreenView,
    Stage,
    Toolbar,
    View,
)


class _GameParts:
    """What the pages share of a game at one moment."""

    def __init__(self, game: LiveGame, now: float) -> None:
        self.game = game
        self.shown: SessionSnapshot = game.shown(now)
        self.scene = game_scene(game, self.shown, now)
        self.controls = GameControls(game, self.shown)


class PageViews:
    """The views of one moment. What several pages share is built only once."""

    def __init__(
        self,
        state: ShowState,
        connections: Connections,
        phones: PhoneAccess,
        artwork: Artwork,
        now: float,
    ) -> None:
        self._state, self._connections, self._phones = state, connections, phones
        self._artwork, self._now, self._words = artwork, now, state.words
        self._puzzle_set = state.puzzle_set
        self._appearance = appearance(self._puzzle_set, self._words)
        self._playing = _GameParts(state.game, now) if state.game else None
        self._scene: Scene = self._playing.scene if self._playing else title_scene(state)
        self._by_team: dict[str, PlayerView] = {}

    def view_for(self, page: Page) -> View:
        """Return all that this page shows."""
        if page.role == "board":
            board: BoardView = {"kind": "board", **self._stage}
            return board
        if page.role == "screen":
            return self._screen_view(page)
        if page.role == "player":
            return self._phone_view(page)
        if self._playing:
            return self._host_game_view(self._playing, page)
        if self._state.booklet:
            return booklet_view(self._state.booklet, self._words, self._appearance)
        return self._host_setup_view(page)

    @cached_property
    def _stage(self) -> Stage:
        puzzle_set, playing = self._puzzle_set, self._playing
        wheel_round = playing.shown.view.wheel_round if playing else 1
        return {
            "appearance": self._appearance,
            "scenery": scenery(puzzle_set.theme),
            "picture": puzzle_set.picture.jpeg if puzzle_set.picture else None,
            "wheel": self._artwork.wheel(puzzle_set, wheel_round),
            "scene": self._scene,
            "alphabet": stage.alphabet(playing.game, playing.shown) if playing else [],
            "spin": stage.spin(playing.game, playing.shown, self._now) if playing else None,
            "cue": stage.cue(playing.game, playing.shown) if playing else None,
            "invitation": invitation(self._state, self._phones),
            "muted": self._state.muted,
        }

    def _screen_view(self, page: Page) -> ScreenView:
        if playing := self._playing:
            host_controls = self._link_to_host_controls("desk")
            moves = playing.controls.for_host()
            toolbar = self._game_toolbar(playing, page, [host_controls])
        else:
            set_up: Button = {**self._link_to_host_controls("set_up"), "style": "quiet"}
            moves = lobby.start_controls(self._state)
            toolbar = Toolbar(buttons=[set_up], panels=[self._phones_panel(page)])
        return {
            "kind": "screen",
            **self._stage,
            "controls": moves,
            "toolbar": toolbar,
            "save_warning": self._save_warning(),
        }

    def _host_setup_view(self, page: Page) -> HostSetupView:
        return {
            "kind": "host_setup",
            "appearance": self._appearance,
            "ways_to_play": lobby.ways_to_play(self._words, self._connections, self._phones, page),
            "phones": self._phones_panel(page),
            "form": setup_form(self._state),
            "controls": lobby.start_controls(self._state),
        }

    def _host_game_view(self, playing: _GameParts, page: Page) -> HostGameView:
        peeking = self._connections[page].peeking_at == playing.game.round_id(self._now)
        board_buttons = lobby.board_buttons(self._words, self._connections, page)
        return {
            "kind": "host_game",
            "appearance": self._appearance,
            "scene": playing.scene,
            "controls": playing.controls.for_host(),
            "toolbar": self._game_toolbar(playing, page, board_buttons),
            "notes": host_tools.host_notes(playing.game, playing.shown, peeking=peeking),
            "save_warning": self._save_warning(),
        }

    def _phone_view(self, page: Page) -> JoinView | PlayerView:
        phone = self._state.seating.with_token(self._connections[page].token)
        if phone is None:
            return join_view(self._state, self._appearance)
        if phone.team not in self._by_team:
            self._by_team[phone.team] = self._player_view(self._state.seat_of(phone))
        return self._by_team[phone.team]

    def _player_view(self, seat: int) -> PlayerView:
        words = self._words
        if self._playing:
            moves = self._playing.controls.for_seat(seat)
        elif self._state.seating.may_join:
            moves = controls(button(words.show("change_team"), messages.LeaveTeam(), "quiet"))
        else:
            moves = controls()
        return {
            "kind": "player",
            "appearance": self._appearance,
            "seat": seat,
            "scene": self._scene,
            "waiting": Caption(news="", question=words.show("starts_soon")),
            "controls": moves,
        }

    def _game_toolbar(self, playing: _GameParts, page: Page, links: list[Button]) -> Toolbar:
        """Return the host's tools. `links` lead to the other pages, and go under More."""
        words, muted = self._words, self._state.muted
        sound = switch(words.show("sound"), messages.Mute(not muted), on=not muted)
        new_game = button(words.show("new_game"), messages.LeaveGame())
        more = ChoicePanel(
            kind="more",
            title=words.show("more"),
            key=".",
            usable=True,
            help="",
            buttons=[sound, new_game, *links],
        )
        panels = host_tools.game_panels(playing.game, playing.shown)
        return {
            "buttons": host_tools.tool_buttons(playing.game, playing.shown),
            "panels": [*panels, self._phones_panel(page), more],
        }

    def _phones_panel(self, page: Page) -> PhonesPanel:
        return phones_panel(self._state, self._phones, self._connections, page)

    def _link_to_host_controls(self, phrase: str) -> Button:
        link = button(self._words.show(phrase), None)
        link["opens"] = {"role": "host", "new_window": False}
        return link

    def _save_warning(self) -> str:
        """Return a warning if the last move was not saved, or went to another file than before."""
        saver = self._state.saver
        if self._playing is None:
            return ""
        if self._playing.shown.unsaved:
            return self._words.game("not_saved", file=saver.file)
        if saver.has_just_moved:
            return self._words.show("saved_elsewhere", file=saver.file)
        return ""
