"""The host's buttons before a game: Start, and the ways to play."""

from authoring.web.page import Page
from authoring.web.show import messages
from authoring.web.show.connections import Connections
from authoring.web.show.phones import PhoneAccess
from authoring.web.show.state import ShowState
from authoring.web.show.views.buttons import SPACE, button, controls, with_keys
from authoring.web.show.views.types import Button, Controls
from authoring.web.show.words import Words


def start_controls(state: ShowState) -> Controls:
    """Return the Start button, and one to continue the last game if that is unfinished."""
    words, unfinished = state.words, state.unfinished_game
    label = words.show("new_game") if unfinished else words.verb_label("start")
    start = with_keys(button(label, messages.StartGame(), "main"), words, SPACE)
    if unfinished is None:
        return controls(start)
    position = unfinished.transcript.state
    note = words.show(
        "unfinished",
        who=words.narrator.listed([player.name for player in position.players]),
        number=position.number,
        rounds=len(position.setup.schedule),
    )
    resume = button(words.show("carry_on"), messages.ResumeGame(), "right")
    return controls(with_keys(resume, words, "Enter"), start, note=note)


def board_buttons(words: Words, connections: Connections, page: Page) -> list[Button]:
    """Return the two ways to show the board. Host controls on a phone can offer neither."""
    if page.guest:
        return []
    one_screen: Button = {
        **button(words.show("one_screen"), None, "one_screen"),
        "help": words.show("one_screen_help"),
        "opens": {"role": "screen", "new_window": False},
    }
    two_windows: Button = {
        **button(words.show("two_windows"), None, "two_windows"),
        "help": words.show("two_windows_help"),
        "opens": {"role": "board", "new_window": True},
        "on": connections.has_board,
    }
    return [one_screen, two_windows]


def ways_to_play(
    words: Words, connections: Connections, phones: PhoneAccess, page: Page
) -> list[Button]:
    """Return the large buttons at the top: the board, phones, and looking up letters."""
    use_phones: Button = {
        **button(
            words.show("phones"), messages.UsePhones(True), "phones", usable=phones.is_possible
        ),
        "help": words.show("phones_help" if phones.is_possible else "phones_need_install"),
        "on": phones.player_address is not None,
    }
    booklet: Button = {
        **button(words.show("booklet"), messages.OpenBooklet(), "booklet"),
        "help": words.show("booklet_help"),
    }
    return [*board_buttons(words, connections, page), use_phones, booklet]
