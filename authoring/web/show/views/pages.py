"""Each role's whole view. Only `_desk` can hold an answer, and only a host's own code."""

from functools import cached_property

from authoring.play.session import SessionSnapshot
from authoring.web.contract import Page
from authoring.web.show.booklet import Booklet
from authoring.web.show.connections import Room
from authoring.web.show.live_game import LiveGame
from authoring.web.show.phones import Phones, changing_team, joining
from authoring.web.show.state import ShowState
from authoring.web.show.views import host_tools as tools
from authoring.web.show.views import lobby
from authoring.web.show.views.appearance import Look
from authoring.web.show.views.controls import controls, host_controls, player_controls
from authoring.web.show.views.scene import game_scene
from authoring.web.show.views.setup import setup_form
from authoring.web.show.words import Json, do

# All of a game that a phone is sent. Each is small, and few change with a move.
_ON_A_PHONE = ("scene", "revision", "round", "puzzle", "caption", "clock", "teams", "finale")


class Views:
    """Of one moment: what the pages share is worked out once."""

    def __init__(
        self, evening: ShowState, room: Room, phones: Phones, look: Look, now: float
    ) -> None:
        self._evening, self._room, self._phones, self._look = evening, room, phones, look
        self._now, self._game, self._words = now, evening.game, evening.words
        self._of_seats: dict[int, Json] = {}

    def of(self, page: Page, booklet: Booklet | None) -> Json:
        match page.role:
            case "board":
                own = self._board
            case "screen":
                own = self._board | self._hosting(page)
            case "host":
                own = booklet.view() if booklet else self._desk(page)
            case _:
                own = self._phone(page)
        return self._look.for_all | own

    @cached_property
    def _scene(self) -> Json:
        return game_scene(self._game, self._now) if self._game else lobby.title_scene(self._evening)

    @cached_property
    def _moment(self) -> SessionSnapshot:
        assert self._game
        return self._game.moment(self._now)

    @cached_property
    def _board(self) -> Json:
        wheel = self._look.wheel(self._moment.view.wheel_round if self._game else 1)
        invitation = self._phones.invitation(self._evening)
        own = {"wheel": wheel, "invitation": invitation, "muted": self._room.muted}
        return self._look.for_the_room | self._scene | own

    def _hosting(self, page: Page) -> Json:
        game, words, room = self._game, self._words, self._room
        more = [
            words.button(words.show("sound"), do("mute", on=not room.muted))
            | {"on": not room.muted},
            *[words.button(words.show("new_game"), do("leave-game"))] * bool(game),
        ]
        if page.role == "screen":
            desk: Json = {"label": words.show("desk" if game else "set_up"), "go": "host"}
            more += [desk] * bool(game)
            own_tools = [desk | {"look": "quiet"}]
        else:
            more += lobby.ways(self._evening, room, page) * bool(game)
            own_tools = []
        panels: Json = {"phones": self._phones.panel(self._evening, page)}
        if not game:
            return {"controls": lobby.starting(self._evening), "tools": own_tools, "panels": panels}
        moment = self._moment
        more_panel = {"title": words.show("more"), "key": ".", "usable": True, "buttons": more}
        return {
            "controls": host_controls(game, moment),
            "tools": tools.tools(game, moment),
            "panels": tools.panels(game, moment) | panels | {"more": more_panel},
            "unsaved": words.game("not_saved", file=game.seated.file) if moment.unsaved else "",
        }

    def _desk(self, page: Page) -> Json:
        evening, game, words = self._evening, self._game, self._words
        view = self._scene | self._hosting(page)
        if game:
            peeking = self._room.visitors[page].peeking == round_of(game, self._moment)
            return view | {"notes": tools.desk_notes(game, self._moment, peeking=peeking)}
        booklet = words.button(words.show("booklet"), do("open-booklet"), look="booklet")
        ways = [
            *lobby.ways(evening, self._room, page),
            self._phones.way(words),
            booklet | {"help": words.show("booklet_help")},
        ]
        return view | {"setup": setup_form(evening), "ways": ways}

    def _phone(self, page: Page) -> Json:
        guest = self._evening.guests.with_token(self._room.visitors[page].token)
        if guest is None:
            return {"scene": "joining", "joining": joining(self._evening)}
        if guest.seat not in self._of_seats:
            self._of_seats[guest.seat] = self._of_seat(guest.seat)
        return self._of_seats[guest.seat]

    def _of_seat(self, seat: int) -> Json:
        view = {key: self._scene[key] for key in _ON_A_PHONE if key in self._scene} | {"seat": seat}
        if self._game:
            return view | {"controls": player_controls(self._game, self._moment, seat)}
        return view | {
            "caption": {"news": "", "question": self._words.show("starts_soon")},
            "controls": controls([changing_team(self._words)] * self._evening.guests.may_join),
        }


def round_of(game: LiveGame, moment: SessionSnapshot) -> object:
    """Tells one round from every other, so that a peek never outlasts its round."""
    return game.seated.file, moment.view.number
