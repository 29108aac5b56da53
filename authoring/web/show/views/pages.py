"""Puts together the whole view for each kind of page."""

from functools import cached_property

from authoring.game.rules import RoundKind
from authoring.play.session import SessionSnapshot
from authoring.web.page import Page
from authoring.web.show import messages
from authoring.web.show.afterwards import reviewed_game
from authoring.web.show.connections import Connections
from authoring.web.show.live_game import LiveGame
from authoring.web.show.phones import PhoneAccess
from authoring.web.show.state import ShowState
from authoring.web.show.together import TogetherGame
from authoring.web.show.views import host_tools, lobby, stage
from authoring.web.show.views.artwork import Artwork, appearance, scenery
from authoring.web.show.views.booklet import booklet_view
from authoring.web.show.views.buttons import button, controls, switch
from authoring.web.show.views.caption import race_caption, right_answers
from authoring.web.show.views.controls import GameControls
from authoring.web.show.views.phones import invitation, join_view, phones_panel
from authoring.web.show.views.results import earlier_games, results_panel
from authoring.web.show.views.scene import all_teams, game_scene, picture_of, title_scene
from authoring.web.show.views.setup import setup_form
from authoring.web.show.views.types import (
    BoardView,
    Button,
    Caption,
    HostGameView,
    HostSetupView,
    JoinView,
    NoSetView,
    Panel,
    PhonesPanel,
    PlayerView,
    ResultsPanel,
    Scene,
    ScreenView,
    Stage,
    Team,
    TitleScene,
    Toolbar,
    View,
)

# With more, their buttons would not fit in the bar of one screen.
_MOST_TEAMS_IN_BAR = 12


class _GameParts:
    """What the pages share of a game at one moment."""

    def __init__(self, state: ShowState, game: LiveGame, now: float) -> None:
        self.game = game
        self.shown: SessionSnapshot = game.shown(now)
        self.scene = game_scene(state, game, self.shown, now)
        self.controls = GameControls(game, self.shown)
        picture = picture_of(state, game) if self.scene["kind"] == "game" else None
        self.picture = picture if self.shown.resting or game.shows_hint(self.shown) else None
        self.hint_button = host_tools.hint_button(game, self.shown, has_picture=bool(picture))

    @cached_property
    def teams(self) -> list[Team]:
        """Every team, also those that the scene leaves out."""
        return all_teams(self.game.words, self.shown)

    @cached_property
    def right_answers(self) -> dict[str, int]:
        """What each player has earned who is right in the present race."""
        return right_answers(self.shown)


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
        self._playing = _GameParts(state, state.game, now) if state.game else None
        self._scene: Scene
        if self._playing:
            self._scene = self._playing.scene
        else:
            self._scene = title_scene(state, with_teams=not state.plan.is_together)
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
        if self._state.launch.alone:
            return NoSetView(kind="no_set", problem=self._words.show("playing_alone"))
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
            "puzzle_picture": playing.picture if playing else None,
            "prize": stage.prize(playing.game, playing.shown) if playing else None,
            "wheel": self._artwork.wheel(puzzle_set, wheel_round),
            "scene": self._scene,
            "alphabet": stage.alphabet(playing.game, playing.shown) if playing else [],
            "spin": stage.spin(playing.game, playing.shown, self._now) if playing else None,
            "cue": stage.cue(playing.game, playing.shown) if playing else None,
            "invitation": invitation(self._state, self._phones),
            "muted": self._state.muted,
        }

    def _screen_view(self, page: Page) -> ScreenView:
        playing, is_alone = self._playing, self._state.launch.alone
        if playing is None:
            moves, toolbar = lobby.start_controls(self._state), self._title_toolbar(page)
        elif is_alone:
            moves, toolbar = playing.controls.for_lone_player(), self._lone_toolbar(playing)
        else:
            moves, toolbar = playing.controls.for_host(), self._screen_toolbar(playing, page)
        if playing and len(moves["teams"]) > _MOST_TEAMS_IN_BAR:
            toolbar["panels"].insert(0, host_tools.award_panel(playing.game, moves["teams"]))
            moves["teams"] = []
        view: ScreenView = {
            "kind": "screen",
            **self._stage,
            "controls": moves,
            "toolbar": toolbar,
            "save_warning": self._save_warning(),
        }
        # The large buttons of Together show which letters have been called.
        if playing and isinstance(playing.game, TogetherGame):
            view["alphabet"] = []
        return view

    def _host_setup_view(self, page: Page) -> HostSetupView:
        state, connection = self._state, self._connections[page]
        needs_board = not (self._connections.has_board or page.guest)
        return {
            "kind": "host_setup",
            "appearance": self._appearance,
            "ways_heading": self._words.show("ask_where"),
            "ways_to_play": lobby.ways_to_play(self._words, self._connections, self._phones, page),
            "phones": self._phones_panel(page),
            "form": setup_form(state, lists_answers=connection.lists_answers),
            "earlier": earlier_games(state, connection.review),
            "controls": lobby.start_controls(state, needs_board=needs_board),
        }

    def _host_game_view(self, playing: _GameParts, page: Page) -> HostGameView:
        game, shown = playing.game, playing.shown
        peeking = self._connections[page].peeking_at == game.round_id(self._now)
        in_round = playing.scene["kind"] == "game"
        toolbar = self._toolbar(
            [host_tools.undo_button(game, shown)], host_tools.game_panels(game, shown)
        )
        if in_round:
            toolbar["buttons"] += [host_tools.pause_button(game, shown), playing.hint_button]
        toolbar["more_panels"] = [self._phones_panel(page)]
        board_buttons = lobby.board_buttons(self._words, self._connections, page)
        toolbar["more_buttons"] = [*self._sound_and_new_game(), *board_buttons]
        moves = playing.controls.for_host()
        if moves["teams"] and shown.view.round.kind is RoundKind.RACE:
            moves["note"] = self._words.show("who_is_right")
        return {
            "kind": "host_game",
            "appearance": self._appearance,
            "scene": playing.scene,
            "puzzle_picture": playing.picture,
            "controls": moves,
            "toolbar": toolbar,
            "notes": host_tools.host_notes(game, shown, peeking=peeking) if in_round else None,
            "results": self._results(playing, page),
            "save_warning": self._save_warning(),
        }

    def _results(self, playing: _GameParts, page: Page) -> ResultsPanel | None:
        review = reviewed_game(self._state, self._connections[page])
        is_finale = playing.scene["kind"] == "finale"
        return results_panel(self._state, review) if review and is_finale else None

    def _phone_view(self, page: Page) -> JoinView | PlayerView:
        phone = self._state.seating.with_token(self._connections[page].token)
        if phone is None:
            return self._join_view
        if phone.team not in self._by_team:
            self._by_team[phone.team] = self._player_view(self._state.seat_of(phone))
        return self._by_team[phone.team]

    @cached_property
    def _join_view(self) -> JoinView:
        return join_view(self._state, self._connections, self._appearance)

    @cached_property
    def _waiting_scene(self) -> TitleScene:
        """The scene for phones before a game, and during Together, in which they have no part."""
        return title_scene(self._state, with_teams=True)

    def _player_view(self, seat: int) -> PlayerView:
        words, playing = self._words, self._playing
        if playing is None or isinstance(playing.game, TogetherGame):
            label = words.show("change_name" if self._state.planner.own_names else "change_team")
            leave = (
                [button(label, messages.LeaveTeam(), "quiet")]
                if self._state.seating.may_join
                else []
            )
            return {
                "kind": "player",
                "appearance": self._appearance,
                "own": self._waiting_scene["teams"][seat],
                "scene": self._waiting_scene,
                "puzzle_picture": None,
                "caption": Caption(news="", question=words.show("starts_soon")),
                "controls": controls(*leave),
            }
        scene, own, shown = playing.scene, playing.teams[seat], playing.shown
        if scene["kind"] == "finale":
            caption = Caption(news="", question="")
        elif scene["style"] == "race" and not (
            shown.resting or playing.game.animation.is_animating
        ):
            caption = race_caption(words, shown, seat, playing.right_answers.get(own["name"]))
        else:
            caption = scene["caption"]
        return {
            "kind": "player",
            "appearance": self._appearance,
            "own": own,
            "scene": scene,
            "puzzle_picture": playing.picture,
            "caption": caption,
            "controls": playing.controls.for_seat(seat),
        }

    def _toolbar(self, buttons: list[Button], panels: list[Panel]) -> Toolbar:
        more = self._words.show("more")
        return Toolbar(buttons=buttons, panels=panels, more=more, more_buttons=[], more_panels=[])

    def _title_toolbar(self, page: Page) -> Toolbar:
        """Return the tools of one screen before a game."""
        if not self._state.launch.alone:
            return self._toolbar(
                [self._link_to_host_controls("set_up")], [self._phones_panel(page)]
            )
        with_others = self._link_to_host_controls("play_with_others")
        with_others["opens"]["query"] = {"mode": "host"}
        return self._toolbar([*lobby.difficulty_buttons(self._state), with_others], [])

    def _screen_toolbar(self, playing: _GameParts, page: Page) -> Toolbar:
        """Return the tools of one screen in a game. All but the most urgent are under More."""
        game, shown = playing.game, playing.shown
        undo, pause = host_tools.undo_button(game, shown), host_tools.pause_button(game, shown)
        toolbar = self._toolbar([], [])
        if results := self._results(playing, page):
            toolbar["panels"].append(results)
        elif playing.hint_button["send"]:
            toolbar["buttons"].append(playing.hint_button)
        toolbar["more_panels"] = [*host_tools.game_panels(game, shown), self._phones_panel(page)]
        toolbar["more_buttons"] = [
            undo,
            pause,
            *self._sound_and_new_game(),
            self._link_to_host_controls("desk"),
        ]
        if disputed := host_tools.disputed_answer(game, shown):
            toolbar["more_buttons"].append(disputed[1])
        return toolbar

    def _lone_toolbar(self, playing: _GameParts) -> Toolbar:
        game, shown = playing.game, playing.shown
        toolbar = self._toolbar([playing.hint_button] if playing.hint_button["send"] else [], [])
        toolbar["more_panels"] = [host_tools.give_up(game, shown)]
        toolbar["more_buttons"] = [
            host_tools.pause_button(game, shown),
            *self._sound_and_new_game(),
        ]
        return toolbar

    def _sound_and_new_game(self) -> list[Button]:
        words, muted = self._words, self._state.muted
        sound = switch(words.show("sound"), messages.Mute(not muted), on=not muted)
        return [sound, button(words.show("new_game"), messages.LeaveGame())]

    def _phones_panel(self, page: Page) -> PhonesPanel:
        return phones_panel(self._state, self._phones, self._connections, page)

    def _link_to_host_controls(self, phrase: str) -> Button:
        link = button(self._words.show(phrase), None, "quiet")
        link["opens"] = {"role": "host", "new_window": False}
        return link

    def _save_warning(self) -> str:
        """Return a warning if the last move was not saved, or went to another file than before."""
        saver = self._state.saver
        if self._playing is None:
            return ""
        if self._playing.game.unsaved:
            return self._words.game("not_saved", file=saver.file)
        if saver.has_just_moved:
            return self._words.show("saved_elsewhere", file=saver.file)
        return ""
