"""Decides which game a show comes back to when it is started again."""

import json
import time
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from authoring.actions.game_files import saved_this_evening
from authoring.actions.play import GameOptions, SeatedGame, saved_game
from authoring.actions.show_saver import ShowSaver
from authoring.problems.problem import SpinsheetError
from authoring.web.show.memory import RememberedShow

# Longer than any break in an evening, and shorter than a night.
_HOURS_IN_AN_EVENING = 4


class LaunchOptions(NamedTuple):
    """The options that were given to `present`, or by a Play button."""

    game_options: GameOptions = GameOptions()
    theme: str | None = None
    save: Path | None = None
    force: bool = False
    resume: Path | None = None
    phones: bool = False
    # One person against computer players, with no host.
    alone: bool = False

    @property
    def chooses_game(self) -> bool:
        """Whether they name rules or puzzles, which outweigh a remembered plan."""
        options = self.game_options
        return bool(options.rules or options.puzzles) or options.sheet is not None

    def as_remembered(self) -> str:
        """Return the game's options that differ from the defaults, as JSON."""
        defaults, given = asdict(GameOptions()), asdict(self.game_options)
        chosen = {name: value for name, value in given.items() if value != defaults[name]}
        return json.dumps(chosen, sort_keys=True)


class Comeback:
    """Compares how a show is started with what is remembered of its last run."""

    def __init__(self, remembered: RememberedShow, launch: LaunchOptions, saver: ShowSaver) -> None:
        """Read the last game. Raises SpinsheetError if `--resume` names one that cannot be read."""
        self._remembered, self._launch, self._saver = remembered, launch, saver
        self.last_game = self._find_last_game()
        self.has_same_options = remembered.options == launch.as_remembered()
        file = self.last_game.file if self.last_game else None
        is_remembered = file is not None and file == remembered.game_file
        self.last_moment = remembered.moment if is_remembered else None
        self._was_on_the_board = bool(
            file and is_remembered and remembered.on and saved_this_evening(file)
        )
        self.resumes = self._should_resume()

    @property
    def is_same_evening(self) -> bool:
        """Whether the show stopped so recently that the same people are likely to be there."""
        hours_since = this_hour() - self._remembered.hour
        return self._was_on_the_board or 0 <= hours_since <= _HOURS_IN_AN_EVENING

    def is_second_show(self) -> bool:
        """Tell whether the remembered game is being played by another show, which needs it kept."""
        file = self._remembered.game_file
        return self._remembered.on and file is not None and self._saver.is_played_elsewhere(file)

    def _find_last_game(self) -> SeatedGame | None:
        """Read the game that `--resume` names, or else the remembered one if it is free."""
        if self._launch.resume:
            return saved_game(self._launch.resume.absolute())
        file, save = self._remembered.game_file, self._launch.save
        if file is None or self._saver.is_played_elsewhere(file):
            return None
        if save and save.absolute() != file:
            return None
        with suppress(SpinsheetError):
            return saved_game(file)
        return None

    def _should_resume(self) -> bool:
        """Tell whether to resume at once: on request, or if the same command is soon repeated."""
        if self._launch.resume:
            return True
        if self._launch.save and self.last_game and self.last_game.transcript.state.winners:
            return False
        return self.has_same_options and self._was_on_the_board


def this_hour() -> int:
    """Return the time in whole hours since 1970."""
    return int(time.time() // 3600)
