"""One set's evening: the plan, the game that is on, and what a restarted server comes back to."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from authoring.actions.check import load
from authoring.actions.game_files import new_game_file, saved_this_evening
from authoring.actions.plan import GamePlan, fingerprint, first_plan, plan_like, set_of
from authoring.actions.play import GameOptions, SeatedGame, saved_game
from authoring.actions.themes import in_theme
from authoring.play.clocks import Pace
from authoring.problems.problem import SpinsheetError
from authoring.sets.puzzle_set import PuzzleSet
from authoring.web.contract import Runtime
from authoring.web.show.connections import Room
from authoring.web.show.live_game import LiveGame
from authoring.web.show.seating import Guests
from authoring.web.show.words import Words

# In the runtime's memory: the path of the set that was last on.
LAST_SET = "show"


class LaunchOptions(NamedTuple):
    """What the command line has asked for."""

    choices: GameOptions = GameOptions()
    theme: str | None = None
    save: Path | None = None
    resume: Path | None = None
    phones: bool = False


class ShowState:
    def __init__(self, runtime: Runtime, room: Room, path: Path, opening: LaunchOptions) -> None:
        """`path` is the set, or the record for a game that is resumed. Raises SpinsheetError."""
        self._runtime, self._room, self._opening = runtime, room, opening
        self.path = path.absolute()
        self._kept: dict[str, Any] = runtime.recall(f"show {self.path}") or {}
        self.played: set[int] = set(self._kept.get("played", ()))
        self.guests = Guests()
        self.game: LiveGame | None = None
        # The last game, if it is not on. The desk offers it unless it was finished.
        self.earlier: SeatedGame | None = None
        # Both are for the first game only.
        self._file, self._seed = opening.save, opening.choices.seed
        if opening.resume:
            self.earlier = saved_game(opening.resume.absolute())
        elif not opening.save and self._kept.get("game"):
            with suppress(SpinsheetError):
                self.earlier = saved_game(Path(self._kept["game"]))
        self.plan = first_plan(in_theme(self._set(), opening.theme), opening.choices, self.played)
        self.plan_words = Words(self.plan.puzzle_set)
        if not opening.choices.seats and self._kept.get("teams") is not None:
            with suppress(SpinsheetError):
                self.plan = self.plan.with_seats(self._kept["teams"], self._kept["bots"])
        if opening.save:
            # Now, so that a file that cannot be written is found before the guests come.
            self.plan.game(opening.save, self._seed).session(0, Pace(), clock=False)

    @property
    def words(self) -> Words:
        return self.game.words if self.game else self.plan_words

    @property
    def puzzle_set(self) -> PuzzleSet:
        """In the theme of the evening, which `--theme` may have changed since a game was saved."""
        planned = self.plan.puzzle_set
        if self.game is None:
            return replace(planned, rules=self.plan.rules)
        own = self.game.puzzle_set
        return replace(own, theme=planned.theme) if self._opening.theme else own

    @property
    def is_set_up(self) -> bool:
        return bool(self._opening.choices.seats)

    def come_back(self, now: float) -> bool:
        """To where this set's show stood when it stopped. Gives whether phones were let in."""
        kept, asked = self._kept, self._opening.choices
        if kept and replace(asked, seats=(), seed=None) == GameOptions():
            with suppress(SpinsheetError):
                self.plan = self.plan.as_planned(kept["plan"])
            if kept["on"]:
                self.plan = self.plan.on_unplayed(self.played)
        was_on = self._was_on()
        if self._resumes():
            self.carry_on(now)
        if not (was_on and self.game):
            return False
        self.guests.restore(kept["guests"])
        self.game.restore(kept["moment"], now)
        return bool(kept["phones"])

    def start(self, now: float) -> None:
        file = self._file or new_game_file(self._runtime.folder / "out")
        self._play(self.plan.game(file.absolute(), self._seed), now).begin(now)

    def carry_on(self, now: float) -> None:
        if earlier := self.earlier:
            game = self._play(earlier, now)
            self._replan(plan_like(earlier.transcript.record, self.plan))
            game.hold(now)

    def leave_game(self) -> None:
        """For the title screen, with the next puzzles planned."""
        if self.game:
            self.earlier, self.game = self.game.seated, None
            # A record that was written by hand may seat a bot before a team, and a plan does not.
            plan = self.plan.with_seats(self.plan.teams, self.plan.bots)
            self._replan(plan.on_unplayed(self.played))
            self.guests.may_join = True

    def remember(self, now: float) -> None:
        game, runtime = self.game, self._runtime
        if game:
            self.played.add(fingerprint(game.session.puzzle))
        seated = game.seated if game else self.earlier
        runtime.remember(LAST_SET, str(self.path))
        runtime.remember(
            f"show {self.path}",
            {
                "played": sorted(self.played),
                "teams": self.plan.teams,
                "bots": self.plan.bots,
                "plan": self.plan.as_json(),
                "game": seated and str(seated.file),
                "on": game is not None,
                "asked": self._asked,
                "moment": game and game.beyond_the_record(now),
                "guests": self.guests.as_json(),
                "phones": runtime.phone_address("player") is not None,
            },
        )

    @property
    def _asked(self) -> str:
        return repr(self._opening.choices)

    def _was_on(self) -> bool:
        kept, file = self._kept, self.earlier and self.earlier.file
        return bool(
            file and kept.get("on") and kept["game"] == str(file) and saved_this_evening(file)
        )

    def _resumes(self) -> bool:
        """If that is asked for, or if the same command is given again on the same evening."""
        return bool(self._opening.resume) or (self._was_on() and self._kept["asked"] == self._asked)

    def _set(self) -> PuzzleSet:
        """A record has puzzles too, so a set that is gone or broken loses no game."""
        try:
            return load(self.path)
        except SpinsheetError:
            if not (self.earlier and self._resumes()):
                raise
        return set_of(self.earlier.transcript.record)

    def _play(self, seated: SeatedGame, now: float) -> LiveGame:
        clock, record = self._opening.choices.clock, seated.transcript.record
        resumed = self._opening.resume and seated is self.earlier and clock is not None
        self.game = LiveGame(
            seated, self._room, now, clock=bool(clock if resumed else record.clock)
        )
        self.earlier = None
        self._file = self._seed = None
        self.guests.may_join = False
        return self.game

    def _replan(self, plan: GamePlan) -> None:
        """The phones follow their teams to their new seats."""
        old, new = self.plan.seats, plan.seats
        self.guests.reseat({n: new.index(seat) for n, seat in enumerate(old) if seat in new})
        self.plan = plan
