"""What several pages show of a game, built once for each moment."""

from functools import cached_property

from authoring.play.session import SessionSnapshot
from authoring.web.show.live_game import LiveGame
from authoring.web.show.state import ShowState
from authoring.web.show.views import host_tools
from authoring.web.show.views.caption import right_answers
from authoring.web.show.views.controls import GameControls
from authoring.web.show.views.scene import all_teams, game_scene, picture_of
from authoring.web.show.views.types import (
    Team,
)


class GameParts:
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
