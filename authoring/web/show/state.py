"""The state of one set's show: the plan, the game in progress, and what a restart comes back to."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from authoring.actions.latecomers import with_latecomer
from authoring.actions.plan import (
    GamePlan,
    fingerprint,
    first_plan,
    in_rules,
    plan_like,
    puzzle_set_of,
    with_options,
)
from authoring.actions.play import SeatedGame, guard_save_file
from authoring.actions.set_pictures import with_pictures_of
from authoring.actions.show_saver import ShowSaver
from authoring.actions.show_sets import PuzzlePictures, SetOnDisk, SetSource
from authoring.actions.themes import in_theme
from authoring.problems.problem import SpinsheetError
from authoring.sets.puzzle_set import PuzzleSet
from authoring.web.contract import Runtime
from authoring.web.show.booklet import Booklet
from authoring.web.show.comeback import Comeback, LaunchOptions, this_hour
from authoring.web.show.connections import Connections
from authoring.web.show.history import History
from authoring.web.show.live_game import LiveGame
from authoring.web.show.memory import (
    Group,
    RememberedShow,
    TransientState,
    recall_groups,
    recall_show,
    remember_groups,
    remember_show,
)
from authoring.web.show.planning import Planner
from authoring.web.show.seating import SeatedPhone
from authoring.web.show.together import TogetherGame
from authoring.web.show.words import Words


class ShowState:
    """Everything about a show that does not belong to a single page."""

    def __init__(
        self,
        runtime: Runtime,
        connections: Connections,
        saver: ShowSaver,
        source: SetSource,
        launch: LaunchOptions,
    ) -> None:
        """Open a set, or a saved game whose set is not known. Raises SpinsheetError."""
        self._runtime, self._connections = runtime, connections
        self.saver, self.source, self.launch = saver, source, launch
        self._remembered = recall_show(runtime, source, alone=launch.alone)
        self.history = History(self._remembered.earlier, self._remembered.best)
        self.pictures = PuzzlePictures()
        self.muted = False
        self.game: LiveGame | None = None
        self.booklet: Booklet | None = None
        self._comeback = Comeback(self._remembered, launch, saver)
        # The latest game while it is not on the board, and the moment at which it was left.
        self._last_game, self._last_moment = self._comeback.last_game, self._comeback.last_moment
        # `--save` and `--seed` are for the first game only.
        self._next_file = launch.save.absolute() if launch.save else None
        self._next_seed = launch.game_options.seed
        self.planner = self._first_planner()
        self.seating = self.planner.seating
        if launch.resume and self._last_game:
            saver.hold(self._last_game)
        elif launch.save and not self._comeback.resumes:
            self._create_save_file(launch.save)

    @property
    def plan(self) -> GamePlan:
        """The next game. During a game it has that game's seats."""
        return self.planner.plan

    @property
    def words(self) -> Words:
        """The phrases, in the language of the game in progress or else of the set."""
        return self.game.words if self.game else self.planner.words

    @property
    def puzzle_set(self) -> PuzzleSet:
        """The set to draw. A saved game keeps its own theme, unless `--theme` is given."""
        planned = self.plan.puzzle_set
        if self.game is None:
            return replace(planned, rules=replace(self.plan.rules, prizes=self.plan.prizes))
        saved = self.game.puzzle_set
        if self.launch.theme:
            saved = replace(saved, theme=planned.theme)
        return with_pictures_of(saved, planned)

    @property
    def unfinished_game(self) -> SeatedGame | None:
        """The latest game, if it is not on the board and is worth continuing."""
        game = self._last_game
        if game and game.transcript.played and not game.transcript.state.winners:
            return game
        return None

    def seat_of(self, phone: SeatedPhone) -> int:
        """Return the seat of a phone's team."""
        return [seat.name for seat in self.plan.seats].index(phone.team)

    def restore(self, now: float) -> bool:
        """Go back to where this set's show stopped. Returns whether phones were in use then."""
        remembered = self._remembered
        is_same_evening = self._comeback.is_same_evening
        if self._comeback.resumes:
            self.resume_game(now)
        elif remembered.together is not None and is_same_evening and self.plan.is_together:
            self.game = self._together_game(remembered.together, now)
            self.game.restore(remembered.moment or TransientState(), now)
        else:
            self.planner.refresh_puzzles()
        if not is_same_evening:
            self._remembered = replace(remembered, seated_phones=[])
        self._seat_remembered_phones()
        return remembered.phones and is_same_evening

    def read_set_again(self) -> None:
        """Take in what has been saved in the set since it was read, unless it is broken now."""
        with suppress(SpinsheetError):
            puzzle_set = self._as_launched(self.source.read())
            if puzzle_set != self.plan.puzzle_set:
                self.planner.set_plan(self.plan.for_changed_set(puzzle_set))
                self.planner.refresh_puzzles()

    def start_game(self, now: float, prizes: tuple[str, ...] | None = None) -> None:
        """Start the planned game, with these prizes if any are given. Raises RefusedError."""
        self.read_set_again()
        self.planner.refuse_unless_ready()
        self._remembered = replace(self._remembered, seated_phones=[])
        plan = self.plan if prizes is None else self.plan.with_prizes(prizes)
        if plan.is_together:
            self.booklet, self.game = None, self._together_game([], now)
            self.game.begin(now)
            return
        file = self._next_file or self.saver.new_file()
        seated = plan.new_game(file, self._next_seed, overwrite=self._next_file is not None)
        self._put_on_the_board(seated, now, clock=plan.clock).begin(now)

    def start_next_game(self, now: float) -> None:
        """Go on from a finished game to new puzzles, with the prizes that have not been won."""
        assert self.game
        played = self.game.transcript.state
        won = sum(len(player.prizes) for player in played.players)
        self._take_off_the_board()
        self.planner.set_plan(self.plan.for_next_game(self.planner.played))
        self.start_game(now, played.rules.prizes[won:])

    def resume_game(self, now: float) -> None:
        """Put the latest game back on the board, if there is one."""
        if (seated := self._last_game) is None:
            return
        record, clock = seated.transcript.record, self.launch.game_options.clock
        if not self.launch.resume or clock is None:
            clock = bool(record.clock)
        moment = self._last_moment
        game = self._put_on_the_board(seated, now, clock=clock)
        self.planner.set_plan(plan_like(record, self.plan))
        self._seat_remembered_phones()
        game.restore(moment or TransientState(resting=True), now)

    def leave_game(self, now: float) -> None:
        """Go back to the title screen, with the next puzzles planned."""
        assert self.game
        if not isinstance(self.game, TogetherGame):
            self._last_moment = self.game.transient_state(now)
        self._take_off_the_board()
        self.read_set_again()
        if self.plan.shuffle is not None:
            self.planner.set_plan(self.plan.shuffled(on=True))
        self.planner.refresh_puzzles()

    def seat_latecomer(self, name: str, now: float) -> None:
        """Add a player to the game of races that is on the board."""
        assert self.game
        assert self.saver.game
        moment = self.game.transient_state(now)
        seated = with_latecomer(self.saver.game, name)
        self._put_on_the_board(seated, now, clock=self.game.session.timed).restore(moment, now)
        self.planner.set_plan(replace(self.plan, seats=seated.transcript.record.seats))
        self.seating.may_join = True

    def remember(self, now: float) -> None:
        """Save the game, and keep the rest of the state for a restart."""
        game, is_together = self.game, isinstance(self.game, TogetherGame)
        if game:
            game.save()
        if game and not is_together and self.saver.file:
            self.history.note(self.saver.file, game.transcript, self.planner.group_name)
        if self._comeback.is_second_show():
            return
        groups = self.planner.groups(self._just_played())
        unnamed = groups.pop("")
        latest = self.saver.game if game and not is_together else self._last_game
        show = RememberedShow(
            played=unnamed.played,
            teams=unnamed.teams,
            bots=unnamed.bots,
            own_names=unnamed.own_names,
            group=self.planner.group_name,
            plan=self.plan.stored(),
            options=self.launch.as_remembered(),
            game=str(latest.file) if latest else None,
            on=game is not None and not is_together,
            moment=game.transient_state(now) if game else self._last_moment,
            together=list(game.transcript.record.moves) if game and is_together else None,
            phones=self._runtime.phone_address("player") is not None,
            seated_phones=list(self.seating),
            hour=this_hour(),
            earlier=self.history.games,
            best=self.history.best,
        )
        remember_show(self._runtime, self.source, show, alone=self.launch.alone)
        if not self.launch.alone:
            remember_groups(self._runtime, list(groups.values()))

    def _just_played(self) -> set[int]:
        """Return the fingerprints of the puzzles whose rounds have ended in the present game."""
        rounds = self.game.transcript.state.outcomes if self.game else ()
        return {fingerprint(outcome.puzzle) for outcome in rounds}

    def _take_off_the_board(self) -> None:
        self.planner.played |= self._just_played()
        if not isinstance(self.game, TogetherGame):
            self._last_game = self.saver.game
        self.game = None
        self.saver.release()
        # A game that was written by hand may have a bot before a team, and a plan may not.
        self.planner.set_plan(self.plan.with_seats(self.plan.teams, self.plan.bots))
        self.seating.may_join = True

    def _seat_remembered_phones(self) -> None:
        """Give the phones from before a restart their seats, as far as their teams are playing."""
        self.seating.replace_all([*self._remembered.seated_phones, *self.seating])
        self.seating.keep_only(self.plan.seats)

    def _first_planner(self) -> Planner:
        """Return the remembered plan and group, except for what the command's options say."""
        options, remembered = self.launch.game_options, self._remembered
        plan = first_plan(self._read_set(), options)
        if remembered.plan and (self._comeback.has_same_options or not self.launch.chooses_game):
            plan = plan.restored(remembered.plan)
        if remembered.together is None or not self._comeback.has_same_options:
            plan = with_options(plan, options)
        unnamed = Group(
            "", remembered.teams, remembered.bots, remembered.own_names, remembered.played
        )
        if self.launch.alone:
            person = plan.puzzle_set.language.phrasebook.label("player")
            unnamed = replace(unnamed, teams=[person], bots=remembered.bots or ["normal", "normal"])
        elif options.seats:
            unnamed = replace(unnamed, teams=plan.teams, bots=plan.bots, own_names=False)
        group_name = "" if options.seats else remembered.group
        planner = Planner(plan, [unnamed, *recall_groups(self._runtime)], group_name)
        if remembered.together is None:
            planner.refresh_puzzles()
        return planner

    def _as_launched(self, puzzle_set: PuzzleSet) -> PuzzleSet:
        """Return the set with the theme and the rules that the command names."""
        return in_rules(in_theme(puzzle_set, self.launch.theme), self.launch.game_options.rules)

    def _read_set(self) -> PuzzleSet:
        """Read the set. If it is gone or broken, a game that is resumed uses its own puzzles."""
        try:
            puzzle_set = self.source.read()
        except SpinsheetError:
            if not (self._last_game and self._comeback.resumes):
                raise
            puzzle_set = puzzle_set_of(self._last_game.transcript.record)
        return self._as_launched(puzzle_set)

    def _create_save_file(self, file: Path) -> None:
        """Write the file for `--save` now, so that a problem is found before the guests come."""
        set_path = self.source.path if isinstance(self.source, SetOnDisk) else Path()
        guard_save_file(file, set_path, force=self.launch.force)
        self._last_game = None
        seated = self.plan.new_game(file.absolute(), self._next_seed, overwrite=self.launch.force)
        self.saver.hold(seated)
        self.saver.save(seated.transcript.record)

    def _together_game(self, moves: list[str], now: float) -> TogetherGame:
        self.seating.may_join = False
        return TogetherGame(
            self.plan.together_game(moves), None, self._connections, now, clock=False
        )

    def _put_on_the_board(self, seated: SeatedGame, now: float, *, clock: bool) -> LiveGame:
        self.saver.hold_or_copy(seated)
        self.game = LiveGame(
            seated.transcript, self.saver.save, self._connections, now, clock=clock
        )
        self._last_game = self._last_moment = self.booklet = None
        self._next_file = self._next_seed = None
        self.seating.may_join = False
        return self.game
