"""The state of one set's show: the plan, the game in progress, and what a restart comes back to."""

import json
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import NamedTuple

from authoring.actions.check import load_to_play
from authoring.actions.game_files import saved_this_evening
from authoring.actions.plan import GamePlan, fingerprint, first_plan, plan_like, puzzle_set_of
from authoring.actions.play import GameOptions, SeatedGame, guard_save_file, saved_game
from authoring.actions.show_saver import ShowSaver
from authoring.actions.themes import in_theme
from authoring.problems.problem import SpinsheetError
from authoring.sets.puzzle_set import PuzzleSet
from authoring.web.contract import Runtime
from authoring.web.show.booklet import Booklet
from authoring.web.show.connections import Connections
from authoring.web.show.live_game import LiveGame, TransientState
from authoring.web.show.memory import RememberedShow, recall_show, remember_show
from authoring.web.show.seating import PhoneSeating, SeatedPhone
from authoring.web.show.words import Words


class LaunchOptions(NamedTuple):
    """The options that were given to `present`."""

    game_options: GameOptions = GameOptions()
    theme: str | None = None
    save: Path | None = None
    force: bool = False
    resume: Path | None = None
    phones: bool = False


class ShowState:
    """Everything about a show that does not belong to a single page."""

    def __init__(
        self,
        runtime: Runtime,
        connections: Connections,
        saver: ShowSaver,
        path: Path,
        launch: LaunchOptions,
    ) -> None:
        """Open a set, or a saved game whose set is not known. Raises SpinsheetError."""
        self._runtime, self._connections = runtime, connections
        self.saver, self.launch = saver, launch
        self._path = path.absolute()
        self._remembered = recall_show(runtime, self._path)
        # The fingerprints of the puzzles that have been on the board.
        self.played = set(self._remembered.played)
        self.seating = PhoneSeating()
        self.muted = False
        self.game: LiveGame | None = None
        self.booklet: Booklet | None = None
        # The latest game, while it is not on the board.
        self._last_game = self._find_last_game()
        self._resumes = self._should_resume()
        # `--save` and `--seed` are for the first game only.
        self._next_file = launch.save.absolute() if launch.save else None
        self._next_seed = launch.game_options.seed
        self._plan = self._first_plan(path)
        self._plan_words = Words(self._plan.puzzle_set)
        if launch.resume and self._last_game:
            saver.hold(self._last_game)
        elif launch.save and not self._resumes:
            self._create_save_file(launch.save)

    @property
    def plan(self) -> GamePlan:
        """The next game. During a game it has that game's seats."""
        return self._plan

    @property
    def words(self) -> Words:
        """The phrases, in the language of the game in progress or else of the set."""
        return self.game.words if self.game else self._plan_words

    @property
    def puzzle_set(self) -> PuzzleSet:
        """The set to draw. A saved game keeps its own theme, unless `--theme` is given."""
        planned = self.plan.puzzle_set
        if self.game is None:
            return replace(planned, rules=self.plan.rules)
        saved = self.game.puzzle_set
        if self.launch.theme:
            saved = replace(saved, theme=planned.theme)
        # A saved game does not name a picture that lies in a folder of its own.
        if saved.picture is None and saved.title == planned.title:
            saved = replace(saved, picture=planned.picture)
        return saved

    @property
    def unfinished_game(self) -> SeatedGame | None:
        """The latest game, if it is not on the board and can be continued."""
        if self._last_game and not self._last_game.transcript.state.winners:
            return self._last_game
        return None

    def seat_of(self, phone: SeatedPhone) -> int:
        """Return the seat of a phone's team."""
        return [seat.name for seat in self.plan.seats].index(phone.team)

    def set_plan(self, plan: GamePlan) -> None:
        """Change the plan. The phones of a team that is no longer in it are unseated."""
        self._plan = plan
        self.seating.keep_only(plan.seats)

    def restore(self, now: float) -> bool:
        """Go back to where this set's show stopped. Returns whether phones were in use then."""
        remembered = self._remembered
        chose_rounds = replace(self.launch.game_options, seats=(), seed=None) != GameOptions()
        if remembered.plan and not chose_rounds:
            with suppress(SpinsheetError):
                self.set_plan(self.plan.restored(remembered.plan))
            if remembered.on:
                self.set_plan(self.plan.with_unplayed_puzzles(self.played))
        was_on_the_board = self._was_just_on_the_board()
        if self._resumes:
            self.resume_game(now)
        if not (was_on_the_board and self.game):
            return False
        self.seating.replace_all(remembered.seated_phones)
        self.seating.keep_only(self.plan.seats)
        self.game.restore(remembered.moment or TransientState(), now)
        return remembered.phones

    def start_game(self, now: float) -> None:
        """Start the planned game."""
        if self._next_file:
            seated = self.plan.new_game(self._next_file, self._next_seed, overwrite=True)
        else:
            seated = self.plan.new_game(self.saver.new_file(), self._next_seed, overwrite=False)
        self._put_on_the_board(seated, now, clock=self.plan.clock).begin(now)

    def resume_game(self, now: float) -> None:
        """Put the latest game back on the board, if there is one."""
        if (seated := self._last_game) is None:
            return
        record, clock = seated.transcript.record, self.launch.game_options.clock
        if not self.launch.resume or clock is None:
            clock = bool(record.clock)
        game = self._put_on_the_board(seated, now, clock=clock)
        self.set_plan(plan_like(record, self.plan))
        game.pause_if_running(now)

    def leave_game(self) -> None:
        """Go back to the title screen, with the next puzzles planned."""
        self._last_game, self.game = self.saver.game, None
        self.saver.release()
        # A game that was written by hand may have a bot before a team, and a plan may not.
        plan = self.plan.with_seats(self.plan.teams, self.plan.bots)
        self.set_plan(plan.with_unplayed_puzzles(self.played))
        self.seating.may_join = True

    def remember(self, now: float) -> None:
        """Note that the puzzle on the board has been played, and keep the state for a restart."""
        if self.game:
            self.played.add(fingerprint(self.game.session.puzzle))
        if self._is_second_show():
            return
        latest = self.saver.game if self.game else self._last_game
        show = RememberedShow(
            played=sorted(self.played),
            teams=self.plan.teams,
            bots=self.plan.bots,
            plan=self.plan.stored(),
            options=_non_default(self.launch.game_options),
            game=str(latest.file) if latest else None,
            on=self.game is not None,
            moment=self.game.transient_state(now) if self.game else None,
            phones=self._runtime.phone_address("player") is not None,
            seated_phones=list(self.seating),
        )
        remember_show(self._runtime, self._path, show)

    def _is_second_show(self) -> bool:
        """Tell whether the remembered game is being played by another show, which needs it kept."""
        remembered = self._remembered
        file = remembered.game_file
        return remembered.on and file is not None and self.saver.is_played_elsewhere(file)

    def _find_last_game(self) -> SeatedGame | None:
        """Read the game that `--resume` names, or else the remembered one if it is free."""
        if self.launch.resume:
            return saved_game(self.launch.resume.absolute())
        file, save = self._remembered.game_file, self.launch.save
        if file is None or self.saver.is_played_elsewhere(file):
            return None
        if save and save.absolute() != file:
            return None
        with suppress(SpinsheetError):
            return saved_game(file)
        return None

    def _was_just_on_the_board(self) -> bool:
        """Tell whether the latest game was being played when the show stopped, not long ago."""
        file = self._remembered.game_file
        if not (file and self._last_game and self._last_game.file == file):
            return False
        return self._remembered.on and saved_this_evening(file)

    def _should_resume(self) -> bool:
        """Tell whether to resume at once: on request, or if the same command is soon repeated."""
        if self.launch.resume:
            return True
        if self.launch.save and not self.unfinished_game:
            return False
        same_options = self._remembered.options == _non_default(self.launch.game_options)
        return same_options and self._was_just_on_the_board()

    def _first_plan(self, path: Path) -> GamePlan:
        """Return the plan for the command's options, or else with the remembered teams."""
        options, remembered = self.launch.game_options, self._remembered
        puzzle_set = in_theme(self._read_set(path), self.launch.theme)
        plan = first_plan(puzzle_set, options, self.played)
        if not options.seats:
            with suppress(SpinsheetError):
                return plan.with_seats(remembered.teams, remembered.bots)
        return plan

    def _read_set(self, path: Path) -> PuzzleSet:
        """Read the set. If it is gone or broken, a game that is resumed uses its own puzzles."""
        try:
            return load_to_play(path)
        except SpinsheetError:
            if not (self._last_game and self._resumes):
                raise
        return puzzle_set_of(self._last_game.transcript.record)

    def _create_save_file(self, file: Path) -> None:
        """Write the file for `--save` now, so that a problem is found before the guests come."""
        guard_save_file(file, self._path, force=self.launch.force)
        self._last_game = None
        seated = self.plan.new_game(file.absolute(), self._next_seed, overwrite=self.launch.force)
        self.saver.hold(seated)
        self.saver.save(seated.transcript.record)

    def _put_on_the_board(self, seated: SeatedGame, now: float, *, clock: bool) -> LiveGame:
        self.saver.hold_or_copy(seated)
        self.game = LiveGame(
            seated.transcript, self.saver.save, self._connections, now, clock=clock
        )
        self._last_game = self.booklet = self._next_file = self._next_seed = None
        self.seating.may_join = False
        return self.game


def _non_default(options: GameOptions) -> str:
    """Return the options that differ from the defaults, as JSON."""
    defaults = asdict(GameOptions())
    chosen = {name: value for name, value in asdict(options).items() if value != defaults[name]}
    return json.dumps(chosen, sort_keys=True)
