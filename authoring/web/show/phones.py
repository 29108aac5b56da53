"""Letting phones in: the host's panel for that, the codes to scan, and a phone's own page."""

from functools import lru_cache

from authoring.problems.problem import SpinsheetError
from authoring.web.contract import Page, Runtime
from authoring.web.show.connections import Room, Visitor
from authoring.web.show.seating import Guest
from authoring.web.show.state import ShowState
from authoring.web.show.words import Json, Words, do

# How long a room takes to find its phones, before the desk says what may be wrong.
_PATIENCE = 45


class Phones:
    def __init__(self, runtime: Runtime, room: Room) -> None:
        self._runtime, self._room = runtime, room
        self._doubt_at: float | None = None
        self._in_doubt = False

    def open(self, now: float) -> None:
        """Raises SpinsheetError."""
        self._runtime.open_phones()
        if not any(page.guest for page in self._room.visitors):
            self._doubt_at = now + _PATIENCE

    def got_through(self) -> None:
        self._doubt_at, self._in_doubt = None, False

    def due(self) -> float | None:
        return self._doubt_at

    def tick(self, now: float) -> None:
        if self._doubt_at is not None and now >= self._doubt_at:
            self._doubt_at, self._in_doubt = None, True

    def from_host(self, evening: ShowState, page: Page, message: Json, now: float) -> str | None:
        """Gives the reason, if phones cannot be used."""
        match message:
            case {"do": "phones-on"} if self._runtime.installed:
                try:
                    self.open(now)
                except SpinsheetError:
                    return evening.words.show("phones_failed")
                evening.guests.may_join = True
            case {"do": "phones-off"} if not page.guest:
                self._runtime.close_phones()
                self.got_through()
            case {"do": "phones-may-join", "on": bool(may_join)}:
                evening.guests.may_join = may_join
            case {"do": "phones-remove", "guest": int(number)}:
                evening.guests.remove(number)
                evening.guests.may_join = False
            case {"do": "phones-desk", "on": bool(wanted)}:
                self._room.visitors[page].wants_code = wanted and page.role == "host"
        return None

    def invitation(self, evening: ShowState) -> Json | None:
        """For the board, while phones may join."""
        address = self._runtime.phone_address("player")
        if address and evening.guests.may_join:
            return _code(address, evening.words.show("scan_to_join"))
        return None

    def way(self, words: Words) -> Json:
        """Beside the ways to show the board."""
        installed, on = self._runtime.installed, bool(self._runtime.phone_address("player"))
        button = words.button(
            words.show("phones"), do("phones-on"), look="phones", usable=installed
        )
        said = words.show("phones_help" if installed else "phones_need_install")
        return button | {"help": said, "on": on}

    def panel(self, evening: ShowState, page: Page) -> Json:
        words, runtime = evening.words, self._runtime
        show, button = words.show, words.button
        panel: Json = {"title": show("phones"), "key": "@", "usable": True, "stays": True}
        if not runtime.installed:
            return panel | {"help": show("phones_need_install"), "buttons": []}
        if not (own_address := runtime.phone_address("host")):
            let_in = button(show("let_phones_join"), do("phones-on"), look="main")
            return panel | {"help": show("phones_help"), "buttons": [let_in]}
        may_join, wants_code = evening.guests.may_join, self._room.visitors[page].wants_code
        door = button(show("let_phones_join"), do("phones-may-join", on=not may_join))
        desk = button(show("desk_on_phone"), do("phones-desk", on=not wants_code))
        secret = _code(own_address, show("keep_code_secret")) | {"secret": True}
        at_the_computer = not page.guest
        return panel | {
            "on": True,
            "warning": show("no_phone_yet") if self._in_doubt else "",
            "buttons": [
                door | {"on": may_join},
                *[desk | {"on": wants_code}] * (at_the_computer and page.role == "host"),
                *[button(show("phones_off"), do("phones-off"), look="quiet")] * at_the_computer,
            ],
            "code": secret if wants_code else self.invitation(evening),
            "guests": [self._listed(evening, guest) for guest in evening.guests],
        }

    def _listed(self, evening: ShowState, guest: Guest) -> Json:
        words, guests = evening.words, evening.guests
        name = guest.name or words.show("guest", number=guest.number)
        remove = do("phones-remove", guest=guest.number)
        return {
            "name": name,
            "seat": guest.seat,
            "team": evening.plan.seats[guest.seat].name,
            "here": any(guests.with_token(v.token) is guest for v in self._room.visitors.values()),
            "remove": words.button(words.show("remove", name=name), remove, look="remove"),
        }


def join(evening: ShowState, visitor: Visitor, message: Json) -> Json | None:
    """Gives the token, for the phone to keep."""
    guests, guest = evening.guests, evening.guests.with_token(visitor.token)
    match message:
        case {"do": "join", "seat": int(seat)} if not guest and _is_a_team(evening, seat):
            visitor.token = guests.join(str(message.get("typed", "")), seat)
            return {"token": visitor.token}
        case {"do": "leave"} if guest and guests.may_join:
            guests.remove(guest.number)
    return None


def joining(evening: ShowState) -> Json:
    """For a phone that has no seat."""
    words = evening.words
    if not evening.guests.may_join:
        return {"help": words.show("cannot_join"), "name": "", "buttons": []}
    buttons = [
        words.button(each.name, do("join", seat=seat)) | {"seat": seat}
        for seat, each in enumerate(evening.plan.seats)
        if not each.bot
    ]
    return {"help": words.show("choose_team"), "name": words.show("your_name"), "buttons": buttons}


def changing_team(words: Words) -> Json:
    return words.button(words.show("change_team"), do("leave"), look="quiet")


def _is_a_team(evening: ShowState, seat: int) -> bool:
    return 0 <= seat < len(evening.plan.seats) and not evening.plan.seats[seat].bot


def _code(address: str, label: str) -> Json:
    return {"address": address, "label": label, "svg": _qr(address)}


@lru_cache(maxsize=4)
def _qr(address: str) -> str:
    import segno

    code = segno.make(address, error="m", micro=False)
    return code.svg_data_uri(light="white", border=3, omitsize=True)
