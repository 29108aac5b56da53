"""Saves a game after every move, so that it is not lost even if the players named no file."""

import os
from contextlib import suppress
from pathlib import Path

from authoring.actions.game_files import game_files, new_game_file, saved_this_evening
from authoring.actions.play import SeatedGame, saved_game
from authoring.problems.problem import Problem, SpinsheetError
from authoring.sets.puzzle_set import GameRecord
from authoring.sets.records.file import RecordFile


class Autosave:
    """Saves to the game's file, or else to a spare file in `folder`.

    If the game has no file, the spare one exists only while there is something to continue. If
    something else changes the game's file, the spare one takes over for good.
    """

    def __init__(self, game: SeatedGame, folder: Path) -> None:
        """Claim the game's file. Raises SpinsheetError if another game is using it."""
        self._game, self._folder = game, folder
        self._file = game.record_file
        self._made_folder = False
        self._conflicts: list[Problem] = []
        game.claim()

    @property
    def path(self) -> Path | None:
        """Where the game is saved now, if anywhere."""
        return self._file.path if self._file else None

    @property
    def game(self) -> SeatedGame:
        """The game, with the file that it is saved in now."""
        return self._game._replace(record_file=self._file)

    @property
    def warnings(self) -> list[Problem]:
        """What to tell about the game's file when the game ends."""
        own = self._game.record_file
        return self._conflicts + (own.warnings if own else [])

    def save(self, record: GameRecord) -> None:
        """Save the game. Raises SpinsheetError if no file can be written."""
        transcript = self._game.transcript
        worth_keeping = transcript.has_persons_move and transcript.state.awaiting is not None
        if self._game.record_file is None and not worth_keeping:
            self._remove_spare_file()
            return
        try:
            (self._file or self._start_spare_file()).save(record)
        except SpinsheetError as error:
            if error.problems[0].code != "file-changed":
                raise
            self._start_spare_file().save(record)
            message = "this file was changed during the game, so it has been left as it is"
            remedy = f"the game is saved in {self.path} instead"
            self._conflicts.append(Problem("file-changed", message, remedy, error.problems[0].file))

    def close(self) -> None:
        """Let another program continue the game."""
        if self._file:
            self._file.release()

    def _start_spare_file(self) -> RecordFile:
        self.close()
        self._made_folder = self._made_folder or not os.path.lexists(self._folder)
        spare = RecordFile(new_game_file(self._folder))
        spare.claim()
        self._file = spare
        return spare

    def _remove_spare_file(self) -> None:
        if self._file is None:
            return
        with suppress(OSError):
            self._file.remove()
            if self._made_folder:
                self._folder.rmdir()
        self.close()
        self._file = None


def unfinished_game(folder: Path) -> Path | None:
    """Return the folder's latest saved game, if it is recent, unfinished and not being played."""
    for file in game_files(folder)[-1:]:
        if not saved_this_evening(file):
            return None
        with suppress(SpinsheetError):
            game = saved_game(file)
            game.claim()
            game.release()
            if game.transcript.has_persons_move and game.transcript.state.awaiting is not None:
                return file
    return None
