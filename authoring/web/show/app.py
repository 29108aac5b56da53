"""The show: takes each page's messages by its role, and gives it its view."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from authoring.game.refusals import Reason, RefusedMove
from authoring.languages.phrasebook import Phrasebook
from authoring.problems.problem import SpinsheetError
from authoring.web.contract import App, Page, Runtime
from authoring.web.show.booklet import Booklet
from authoring.web.show.connections import HOSTING, Room, Visitor
from authoring.web.show.phones import Phones, join
from authoring.web.show.state import LAST_SET, LaunchOptions, ShowState
from authoring.web.show.views.appearance import Look
from authoring.web.show.views.pages import Views, round_of
from authoring.web.show.views.setup import change_plan
from authoring.web.show.words import Json


class Show(App):
    def __init__(
        self, runtime: Runtime, path: Path | None, opening: LaunchOptions | None = None
    ) -> None:
        """With an opening, from `present`, raises SpinsheetError for what cannot be played."""
        self._runtime, self._room = runtime, Room()
        self._phones = Phones(runtime, self._room)
        self._evening: ShowState | None = None
        self._booklet: Booklet | None = None
        self._look: tuple[object, Look] | None = None
        self._views: Views | None = None
        # A constructor is not told the time, so coming back waits for the first event.
        self._just_started = True
        last = runtime.recall(LAST_SET)
        if opening is None:
            with suppress(SpinsheetError):
                path = Path(last) if last else path or runtime.folder / "puzzles.yaml"
                self._evening = ShowState(runtime, self._room, path, LaunchOptions())
            return
        if opening.resume:
            file = str(opening.resume.absolute())
            its_set = last and (runtime.recall(f"show {last}") or {}).get("game") == file
            path = Path(last) if its_set else opening.resume
        assert path
        self._evening = ShowState(runtime, self._room, path, opening)
        if opening.phones:
            runtime.open_phones()

    def offer(self, path: Path, sheet: int | None, now: float) -> None:
        """The editor's Play button. Raises SpinsheetError."""
        self._wake(now)
        earlier = self._evening
        evening = ShowState(self._runtime, self._room, path, LaunchOptions())
        if sheet is not None:
            evening.plan = evening.plan.from_sheet(sheet)
        if earlier and earlier.plan.seats == evening.plan.seats:
            evening.guests, earlier.guests.may_join = earlier.guests, True
        self._evening, self._booklet = evening, None
        self._changed(now)

    def connect(self, page: Page, now: float) -> None:
        self._wake(now)
        self._room.visitors[page], self._views = Visitor(), None
        if page.guest:
            self._phones.got_through()

    def disconnect(self, page: Page, now: float) -> None:
        self._room.visitors.pop(page, None)
        self._views = None

    def receive(self, page: Page, message: dict[str, Any], now: float) -> object:
        """The reply may have a `notice` for whoever sent it."""
        if (evening := self._evening) is None:
            return None
        try:
            reply = self._route(evening, page, message, now)
        except RefusedMove as refused:
            # A second tap, or a buzz that came second: the board says all there is to say.
            reply = None if refused.reason is Reason.TOO_LATE else evening.words.refusal(refused)
        self._changed(now)
        return {"notice": reply} if isinstance(reply, str) else reply

    def due(self) -> float | None:
        if self._just_started:
            return 0
        game = self._evening.game if self._evening else None
        times = (self._phones.due(), game.due() if game else None)
        return min((time for time in times if time is not None), default=None)

    def tick(self, now: float) -> None:
        self._wake(now)
        self._phones.tick(now)
        if self._evening and self._evening.game:
            self._evening.game.tick(now)
        self._changed(now)

    def view(self, page: Page, now: float) -> Json:
        if (evening := self._evening) is None:
            return {"scene": "nothing", "problem": Phrasebook().say("show", "no_set")}
        if self._views is None:
            played = evening.game or (evening.plan.puzzle_set, evening.plan.rules.wheels)
            if self._look is None or self._look[0] != played:
                self._look = played, Look(evening.puzzle_set)
            self._views = Views(evening, self._room, self._phones, self._look[1], now)
        return self._views.of(page, self._booklet)

    def _wake(self, now: float) -> None:
        if self._just_started and self._evening:
            with suppress(SpinsheetError):
                if self._evening.come_back(now) or self._runtime.phone_address("player"):
                    self._phones.open(now)
        self._just_started = False

    def _changed(self, now: float) -> None:
        self._views = None
        if self._evening:
            self._evening.remember(now)

    def _route(
        self, evening: ShowState, page: Page, message: Json, now: float
    ) -> Json | str | None:
        visitor = self._room.visitors[page]
        match message:
            case {"do": "hello", "calm": bool(calm), "token": str(token)}:
                visitor.calm, visitor.token = calm, token
            case {"do": "mute", "on": bool(muted)} if page.role != "player":
                self._room.muted = muted
            case _ if page.role in HOSTING:
                return self._from_host(evening, page, message, now)
            case {"do": "join" | "leave"} if page.role == "player":
                return join(evening, visitor, message)
            case _ if page.role == "player" and evening.game:
                if guest := evening.guests.with_token(visitor.token):
                    evening.game.from_player(message, guest.seat, now)
        return None

    def _from_host(self, evening: ShowState, page: Page, message: Json, now: float) -> str | None:
        game = evening.game
        match message:
            case {"do": str(what)} if what.startswith("phones-"):
                return self._phones.from_host(evening, page, message, now)
            case {"do": "peek", "on": bool(peeking)} if game:
                visitor = self._room.visitors[page]
                visitor.peeking = round_of(game, game.moment(now)) if peeking else None
            case {"do": "leave-game"}:
                evening.leave_game()
            case {"do": "next-game"} if game and game.moment(now).over:
                evening.leave_game()
                evening.start(now)
            case _ if game:
                game.from_host(message, now)
            case {"do": "start"}:
                self._booklet = None
                evening.start(now)
            case {"do": "carry-on"}:
                self._booklet = None
                evening.carry_on(now)
            case {"do": "open-booklet"}:
                self._booklet = Booklet(evening.plan.puzzle_set, evening.plan.puzzles[0].number)
            case _ if self._booklet:
                self._booklet = self._booklet.receive(message)
            case _:
                return change_plan(evening, message)
        return None
