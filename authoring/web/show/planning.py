"""Keeps the plan for the next game, and applies the host's changes on the setup form to it."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from authoring.actions.plan import GamePlan, default_teams, fingerprint
from authoring.game.rules import MOST_PLAYERS, SCHEDULED_KINDS
from authoring.problems.problem import SpinsheetError
from authoring.sets.puzzle_set import BOT_LEVELS
from authoring.web.show import messages
from authoring.web.show.memory import Group
from authoring.web.show.messages import IgnoredError, RefusedError
from authoring.web.show.seating import PhoneSeating, tidy_name
from authoring.web.show.words import Words

_MOST_GROUPS = 40


class RefusedName(NamedTuple):
    """A name that the host has typed for a team, and that cannot be used."""

    seat: int
    typed: str


class Planner:
    """The plan for the next game, and the group that will play it."""

    def __init__(self, plan: GamePlan, groups: list[Group], group_name: str) -> None:
        """Start with this plan, for one of these groups. The first group is the unnamed one."""
        self._plan = plan
        self.words = Words(plan.puzzle_set)
        self.seating = PhoneSeating()
        self.refused_name: RefusedName | None = None
        self._groups = {group.name: group for group in reversed(groups)}
        self.group_name = ""
        self.own_names = False
        # The fingerprints of the puzzles that the group has played.
        self.played: set[int] = set()
        self._load_group(group_name if group_name in self._groups else "")

    @property
    def plan(self) -> GamePlan:
        """The next game. During a game it has that game's seats."""
        return self._plan

    @property
    def group_names(self) -> list[str]:
        """The names of the named groups."""
        return sorted(filter(None, self._groups), key=str.casefold)

    def groups(self, just_played: set[int]) -> dict[str, Group]:
        """Return every group as it is now, by name. The present one has `just_played` too."""
        plan, played = self.plan, sorted(self.played | just_played)
        present = Group(self.group_name, plan.teams, plan.bots, self.own_names, played)
        return self._groups | {self.group_name: present}

    def set_plan(self, plan: GamePlan) -> None:
        """Change the plan. The phones of a team that is no longer in it are unseated."""
        if plan.puzzle_set is not self._plan.puzzle_set:
            self.words = Words(plan.puzzle_set)
        self._plan = plan
        self.seating.keep_only(plan.seats)

    def take_over(self, other: "Planner") -> None:
        """Continue with the people who were playing another set, unless this one has its own."""
        has_own_teams = self.own_names or self.plan.teams != default_teams(self.plan.puzzle_set)
        if other.group_name in self.group_names:
            self.change_group(messages.ChooseGroup(other.group_name))
        elif not has_own_teams and other.words.language == self.words.language:
            self.own_names = other.own_names
            self.set_plan(self.plan.with_seats(other.plan.teams, other.plan.bots))
        self.seating.replace_all(other.seating)
        self.seating.keep_only(self.plan.seats)

    def refresh_puzzles(self) -> None:
        """Choose the puzzles again, unless the host has picked them."""
        self.set_plan(self.plan.with_fresh_puzzles(self.played))

    def refuse_unless_ready(self) -> None:
        """Raise RefusedError if the planned game cannot start."""
        plan = self.plan
        if not plan.puzzles:
            raise RefusedError(self.words.show("no_puzzles"))
        if plan.is_together:
            return
        if self.refused_name:
            raise RefusedError(self.words.show("bad_name"))
        if not plan.seats:
            raise RefusedError(self.words.show("no_players"))

    def add_person(self, name: str) -> None:
        """Seat someone who has typed their own name. Raises RefusedError."""
        if len(self.plan.seats) >= MOST_PLAYERS:
            raise RefusedError(self.words.show("game_is_full"))
        self._set_seats([*self.plan.teams, name], self.plan.bots)

    def change_seats(self, message: messages.SeatsMessage) -> None:
        """Add, change or remove a team or a bot. Raises RefusedError or IgnoredError."""
        plan = self.plan
        teams, bots = plan.teams, plan.bots
        team_seats = range(len(teams))
        bot_seats = range(len(teams), len(plan.seats))
        is_full = len(plan.seats) >= MOST_PLAYERS
        match message:
            case messages.RenameTeam(seat, name) if seat in team_seats:
                self._rename(seat, name)
                return
            case messages.AddTeam() if not is_full:
                teams.append(self._unused_team_name())
            case messages.AddBot() if not is_full:
                bots.append("normal")
            case messages.SetBotLevel(seat, level) if seat in bot_seats and level in BOT_LEVELS:
                bots[seat - len(teams)] = level
            case messages.SetOwnNames(on) if on != self.own_names:
                teams = self._teams_for_own_names(on=on)
                self.own_names = on
            case messages.RemoveSeat() if len(plan.seats) == 1 and not self.own_names:
                raise IgnoredError
            case messages.RemoveSeat(seat) if seat in team_seats:
                del teams[seat]
            case messages.RemoveSeat(seat) if seat in bot_seats:
                del bots[seat - len(teams)]
            case _:
                raise IgnoredError
        self._set_seats(teams, bots)
        self.refused_name = None

    def change_group(self, message: messages.GroupMessage) -> None:
        """Choose, make or remove a named group, or let it start over. Raises IgnoredError."""
        self._groups = self.groups(set())
        match message:
            case messages.ChooseGroup(typed):
                self._load_group(self._group_called(tidy_name(typed)))
            case messages.RemoveGroup(name) if name and name == self.group_name:
                del self._groups[name]
                self._load_group("")
            case messages.StartOver():
                self.played -= set(map(fingerprint, self.plan.puzzle_set.puzzles))
            case _:
                raise IgnoredError
        self.refresh_puzzles()

    def change_game(self, message: messages.GameMessage) -> None:
        """Change the kind of game or its puzzles. Raises RefusedError or IgnoredError."""
        try:
            self.set_plan(self._changed_plan(message).with_fresh_puzzles(self.played))
        except SpinsheetError:
            puzzles = self.plan.puzzle_set.puzzles
            first, last = puzzles[0].number, puzzles[-1].number
            raise RefusedError(self.words.show("no_such_puzzle", first=first, last=last)) from None

    def _changed_plan(self, message: messages.GameMessage) -> GamePlan:
        plan = self.plan
        rounds = range(len(plan.puzzles))
        match message:
            case messages.SetRules(name) if name in plan.kinds_of_game():
                return plan.with_rules(name)
            case messages.SetWhichPuzzles(which):
                return replace(plan, which=which)
            case messages.SetShuffle(on):
                return plan.shuffled(on=on)
            case messages.IncludePuzzle(number, on):
                return plan.including(number, on=on)
            case messages.ClearPuzzles():
                return replace(plan, puzzles=(), which="some")
            case messages.SetPrizes(lines):
                return plan.with_prizes(lines.splitlines())
            case messages.SetSheet(sheet):
                return plan.from_sheet(sheet)
            case messages.SetClock(clock):
                return replace(plan, clock=clock)
            case messages.SetPuzzle(index, number) if index in rounds:
                return plan.with_puzzle(index, number)
            case messages.SetRoundKind(0, kind) if kind.traits.players == "the leader":
                raise RefusedError(self.words.show("bonus_not_first"))
            case messages.SetRoundKind(index, kind) if index in rounds and kind in SCHEDULED_KINDS:
                return plan.with_kind(index, kind)
            case messages.AddRound() if plan.can_add_round:
                return plan.with_another_round()
            case messages.RemoveRound(index) if index in rounds and len(rounds) > 1:
                return plan.without_round(index)
        raise IgnoredError

    def _group_called(self, name: str) -> str:
        """Return the group's name as it was first typed. A group that is new is made."""
        for known in self._groups:
            if known.casefold() == name.casefold():
                return known
        if len(self._groups) > _MOST_GROUPS:
            raise IgnoredError
        # Teams that have just been typed in are meant for the new group. Another group's are not.
        start = Group() if self.group_name else self._groups[""]
        self._groups[name] = replace(start, name=name, played=[])
        if not self.group_name:
            self._groups[""] = Group(played=start.played)
        return name

    def _load_group(self, name: str) -> None:
        group = self._groups[name]
        self.group_name, self.own_names, self.played = name, group.own_names, set(group.played)
        self.refused_name = None
        teams = group.teams
        if not (teams or group.bots or group.own_names):
            teams = default_teams(self.plan.puzzle_set)
        with suppress(SpinsheetError):
            self.set_plan(self.plan.with_seats(teams, group.bots))

    def _rename(self, seat: int, typed: str) -> None:
        """Rename a team. A name that is refused stays on the form, and keeps the game waiting."""
        before = self.plan.teams
        try:
            self._set_seats([*before[:seat], typed, *before[seat + 1 :]], self.plan.bots, seat)
        except RefusedError:
            self.refused_name = RefusedName(seat, typed)
        else:
            if self.refused_name and self.refused_name.seat == seat:
                self.refused_name = None

    def _set_seats(self, teams: list[str], bots: list[str], renamed: int | None = None) -> None:
        """Seat these teams and bots. Raises RefusedError for a name that cannot be used."""
        before, refusal = self.plan, RefusedError(self.words.show("bad_name"))
        try:
            plan = before.with_seats(teams, bots)
        except SpinsheetError:
            raise refusal from None
        names = [seat.name.casefold() for seat in plan.seats]
        if renamed is not None:
            if names.count(names[renamed]) > 1:
                raise refusal
            self.seating.rename_team(before.teams[renamed], plan.teams[renamed])
        self.set_plan(plan)

    def _teams_for_own_names(self, *, on: bool) -> list[str]:
        """Return the teams without those that nobody has named, or with two if there are none."""
        if not on:
            return self.plan.teams or default_teams(self.plan.puzzle_set)
        unnamed = {self.words.show("team", number=n) for n in range(1, MOST_PLAYERS + 1)}
        return [name for name in self.plan.teams if name not in unnamed]

    def _unused_team_name(self) -> str:
        """Return a name such as Team 3 that nobody has."""
        taken = {seat.name.casefold() for seat in self.plan.seats}
        first = len(self.plan.teams) + 1
        phrase = "player_number" if self.own_names else "team"
        for number in range(first, first + len(taken) + 1):
            if (name := self.words.show(phrase, number=number)).casefold() not in taken:
                return name
        # A language's own phrase may leave the number out.
        return next(str(number) for number in count(first) if str(number) not in taken)
