"""Saves the games of a show, one after another, and keeps other shows from resuming them."""

from pathlib import Path

from authoring.actions.autosave import Autosave
from authoring.actions.game_files import new_game_file
from authoring.actions.output_folder import output_folder
from authoring.actions.play import SeatedGame
from authoring.problems.problem import SpinsheetError
from authoring.sets.puzzle_set import GameRecord
from authoring.sets.records.file import RecordFile


class ShowSaver:
    """Holds the file of the game that is on the board.

    If another program changes that file all the same, the game moves to a new one.
    """

    def __init__(self, folder: Path, *, stay_in_folder: bool) -> None:
        """With `stay_in_folder`, as in the editor, nothing is saved through a link out of it."""
        self._folder = folder.absolute()
        # Each saved game has a name of its own, so those of all sets can share one folder.
        self._games_folder = self._folder / output_folder(None)
        self._stay_in_folder = stay_in_folder
        self._autosave: Autosave | None = None
        self._last_saved_in: Path | None = None
        # Whether the latest save went to another file than the game had before.
        self.has_just_moved = False

    @property
    def game(self) -> SeatedGame | None:
        """The game that is held."""
        return self._autosave.game if self._autosave else None

    @property
    def file(self) -> Path | None:
        """The file that is held."""
        return self._autosave.path if self._autosave else None

    def new_file(self) -> Path:
        """Return an unused name for a saved game."""
        return new_game_file(self._games_folder)

    def is_played_elsewhere(self, file: Path) -> bool:
        """Tell whether another show or terminal is playing the game in this file."""
        if file == self.file:
            return False
        probe = RecordFile(file)
        try:
            probe.claim()
        except SpinsheetError:
            return True
        probe.release()
        return False

    def hold(self, game: SeatedGame) -> None:
        """Hold this game's file instead of the last. Raises SpinsheetError if it is in use."""
        self.release()
        self._last_saved_in = game.file
        self._autosave = Autosave(game, self._games_folder)

    def hold_or_copy(self, game: SeatedGame) -> None:
        """Hold this game's file or, if that is in use, a new file for the same game."""
        try:
            self.hold(game)
        except SpinsheetError:
            copy = game._replace(record_file=RecordFile(self.new_file()))
            self._autosave = Autosave(copy, self._games_folder)

    def release(self) -> None:
        """Let another program continue the game."""
        if self._autosave:
            self._autosave.close()
        self._autosave = None
        self.has_just_moved = False

    def save(self, record: GameRecord) -> None:
        """Save the game that is held. Raises SpinsheetError if nothing can be written."""
        assert self._autosave
        if self._stay_in_folder:
            self._refuse_links_out()
        self._autosave.save(record)
        self.has_just_moved = self.file != self._last_saved_in
        self._last_saved_in = self.file

    def _refuse_links_out(self) -> None:
        # Not at the top, since `present` has no use for the editor's code.
        from authoring.actions.editing.files import SetFolder

        for path in (self._games_folder, self.file):
            if path:
                SetFolder(self._folder).inside(path)
