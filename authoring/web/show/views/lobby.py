"""Before a game: the title screen, and the host's ways to begin."""

from authoring.web.contract import Page
from authoring.web.show.connections import Room
from authoring.web.show.state import ShowState
from authoring.web.show.views.controls import controls
from authoring.web.show.words import Json, do


def title_scene(evening: ShowState) -> Json:
    teams = [
        {"name": seat.name, "phones": sum(guest.seat == n for guest in evening.guests)}
        for n, seat in enumerate(evening.plan.seats)
    ]
    return {"scene": "title", "teams": teams}


def starting(evening: ShowState) -> Json:
    """Start, and before it the game that was left unfinished."""
    words, earlier = evening.words, evening.earlier
    start = words.button(words.to("start"), do("start"), " ", "main")
    if earlier is None or earlier.transcript.state.winners:
        return controls([start])
    state = earlier.transcript.state
    note = words.show(
        "unfinished",
        who=words.narrator.listed([player.name for player in state.players]),
        number=state.number,
        rounds=len(state.setup.schedule),
    )
    carry_on = words.button(words.show("carry_on"), do("carry-on"), "Enter", "right")
    return controls([carry_on, start | {"label": words.show("new_game")}]) | {"note": note}


def ways(evening: ShowState, room: Room, page: Page) -> list[Json]:
    """Where the board can go. A desk on a phone can open no window for the room."""
    words = evening.words

    def way(name: str, **what: object) -> Json:
        return {"label": words.show(name), "help": words.show(f"{name}_help"), "look": name, **what}

    windows = [way("one_screen", go="screen"), way("two_windows", open="board", on=room.has_board)]
    return windows * (not page.guest)
