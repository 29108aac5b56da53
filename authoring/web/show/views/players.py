"""The views for the players' phones."""

from functools import cached_property

from authoring.web.page import Page
from authoring.web.show import messages
from authoring.web.show.connections import Connections
from authoring.web.show.state import ShowState
from authoring.web.show.together import TogetherGame
from authoring.web.show.views.buttons import button, controls
from authoring.web.show.views.caption import race_caption
from authoring.web.show.views.game_parts import GameParts
from authoring.web.show.views.phones import join_view
from authoring.web.show.views.scene import title_scene
from authoring.web.show.views.types import (
    Appearance,
    Caption,
    JoinView,
    PlayerView,
    TitleScene,
)


class PlayerViews:
    """The phones' views at one moment. Those of one team share theirs."""

    def __init__(
        self,
        state: ShowState,
        connections: Connections,
        appearance: Appearance,
        playing: GameParts | None,
    ) -> None:
        self._state, self._connections, self._appearance = state, connections, appearance
        # Phones have no part in Together, so they wait for the next game.
        self._playing = None if playing and isinstance(playing.game, TogetherGame) else playing
        self._by_team: dict[str, PlayerView] = {}

    def view_for(self, page: Page) -> JoinView | PlayerView:
        """Return all that this phone shows."""
        phone = self._state.seating.with_token(self._connections[page].token)
        if phone is None:
            return self._join_view
        if phone.team not in self._by_team:
            seat, playing = self._state.seat_of(phone), self._playing
            self._by_team[phone.team] = (
                self._in_game(playing, seat) if playing else self._waiting(seat)
            )
        return self._by_team[phone.team]

    @cached_property
    def _join_view(self) -> JoinView:
        return join_view(self._state, self._connections, self._appearance)

    @cached_property
    def _title_scene(self) -> TitleScene:
        return title_scene(self._state, with_teams=True)

    def _waiting(self, seat: int) -> PlayerView:
        """Return the view before a game."""
        state, words = self._state, self._state.words
        label = words.show("change_name" if state.planner.own_names else "change_team")
        leave = button(label, messages.LeaveTeam(), "quiet")
        return {
            "kind": "player",
            "appearance": self._appearance,
            "own": self._title_scene["teams"][seat],
            "scene": self._title_scene,
            "puzzle_picture": None,
            "caption": Caption(news="", question=words.show("starts_soon")),
            "controls": controls(leave) if state.seating.may_join else controls(),
        }

    def _in_game(self, playing: GameParts, seat: int) -> PlayerView:
        scene, own, shown = playing.scene, playing.teams[seat], playing.shown
        is_running = not (shown.resting or playing.game.animation.is_animating)
        if scene["kind"] == "finale":
            caption = Caption(news="", question="")
        elif scene["style"] == "race" and is_running:
            won = playing.right_answers.get(own["name"])
            caption = race_caption(self._state.words, shown, seat, won)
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
