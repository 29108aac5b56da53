"""Puts together the whole view for each kind of page."""

from functools import cached_property

from authoring.game.rules import RoundKind
from authoring.web.page import Page
from authoring.web.show.afterwards import reviewed_game
from authoring.web.show.connections import Connections
from authoring.web.show.phones import PhoneAccess
from authoring.web.show.state import ShowState
from authoring.web.show.together import TogetherGame
from authoring.web.show.views import host_tools, lobby, stage, toolbars
from authoring.web.show.views.artwork import Artwork, appearance, scenery
from authoring.web.show.views.booklet import booklet_view
from authoring.web.show.views.control_types import PhonesPanel, ResultsPanel
from authoring.web.show.views.game_parts import GameParts
from authoring.web.show.views.phones import invitation, phones_panel
from authoring.web.show.views.players import PlayerViews
from authoring.web.show.views.results import earlier_games, results_panel
from authoring.web.show.views.scene import title_scene
from authoring.web.show.views.setup import setup_form
from authoring.web.show.views.types import (
    BoardView,
    HostGameView,
    HostSetupView,
    NoSetView,
    Scene,
    ScreenView,
    Stage,
    View,
)

# With more, their buttons would not fit in the bar of one screen.
_MOST_TEAMS_IN_BAR = 12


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
        self._playing = GameParts(state, state.game, now) if state.game else None
        self._scene: Scene
        if self._playing:
            self._scene = self._playing.scene
        else:
            self._scene = title_scene(state, with_teams=not state.plan.is_together)
        self._players = PlayerViews(state, connections, self._appearance, self._playing)

    def view_for(self, page: Page) -> View:
        """Return all that this page shows."""
        if page.role == "board":
            board: BoardView = {"kind": "board", **self._stage}
            return board
        if page.role == "screen":
            return self._screen_view(page)
        if page.role == "player":
            return self._players.view_for(page)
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
        state, playing = self._state, self._playing
        if playing is None:
            moves = lobby.start_controls(state)
            toolbar = toolbars.before_game(state, self._phones_panel(page))
        elif state.launch.alone:
            moves = playing.controls.for_lone_player()
            toolbar = toolbars.for_lone_player(state, playing)
        else:
            moves = playing.controls.for_host(on_one_screen=True)
            results = self._results(playing, page)
            toolbar = toolbars.for_one_screen(state, playing, self._phones_panel(page), results)
        if playing and len(moves["teams"]) > _MOST_TEAMS_IN_BAR:
            teams_panel = host_tools.teams_panel(playing.game, playing.shown, moves["teams"])
            toolbar["panels"].insert(0, teams_panel)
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
        form = setup_form(state, lists_answers=connection.lists_answers)
        start = lobby.start_controls(state, needs_board=needs_board)
        # Start is always in sight, so nobody misses that a rehearsal has used up some puzzles.
        if state.plan.which == "unplayed" and state.planner.played and not start["note"]:
            start["note"] = form["puzzles"]["summary"]
        return {
            "kind": "host_setup",
            "appearance": self._appearance,
            "ways_heading": self._words.show("ask_where"),
            "ways_to_play": lobby.ways_to_play(self._words, self._connections, self._phones, page),
            "phones": self._phones_panel(page),
            "form": form,
            "earlier": earlier_games(state, connection.review),
            "controls": start,
        }

    def _host_game_view(self, playing: GameParts, page: Page) -> HostGameView:
        game, shown = playing.game, playing.shown
        peeking = self._connections[page].peeking_at == game.round_id(self._now)
        in_round = playing.scene["kind"] == "game"
        board_buttons = lobby.board_buttons(self._words, self._connections, page)
        toolbar = toolbars.for_host(self._state, playing, self._phones_panel(page), board_buttons)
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

    def _results(self, playing: GameParts, page: Page) -> ResultsPanel | None:
        review = reviewed_game(self._state, self._connections[page])
        is_finale = playing.scene["kind"] == "finale"
        return results_panel(self._state, review) if review and is_finale else None

    def _phones_panel(self, page: Page) -> PhonesPanel:
        return phones_panel(self._state, self._phones, self._connections, page)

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
