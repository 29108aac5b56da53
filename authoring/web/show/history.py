"""A set's finished games, whose results can be looked at again."""

import time
from pathlib import Path

from authoring.actions.play import saved_game
from authoring.play.transcript import Transcript
from authoring.problems.problem import SpinsheetError
from authoring.web.show.memory import EarlierGame, as_path

_MOST_GAMES = 30


class History:
    """The finished games, the latest first, and the best score that the first seat has had."""

    def __init__(self, games: list[EarlierGame], best: int) -> None:
        self.games = games
        self.best = best
        # The best score apart from the game that was noted last.
        self.best_before = best
        self._latest_file: Path | None = None
        # The set that has been made of a game's hard puzzles, by the game's file.
        self.new_sets: dict[Path, Path] = {}

    def note(self, file: Path, transcript: Transcript, group: str) -> None:
        """List a game if it is over, and take it off the list if its ending has been undone."""
        if file != self._latest_file:
            self._latest_file, self.best_before = file, self.best
        state = transcript.state
        listed = next((game for game in self.games if game.file == str(file)), None)
        self.games = [game for game in self.games if game is not listed]
        if state.winners and state.outcomes:
            day = listed.day if listed else time.strftime("%Y-%m-%d")
            game = EarlierGame(str(file), day, group, list(state.winners))
            self.games = [game, *self.games][:_MOST_GAMES]
            self.best = max(self.best_before, state.players[0].bank)

    def read(self, file: str) -> Transcript | None:
        """Return a listed game, or None if its file is gone or broken."""
        path = as_path(file)
        if path is None or not any(game.file == file for game in self.games):
            return None
        try:
            return saved_game(path).transcript
        except SpinsheetError:
            return None
