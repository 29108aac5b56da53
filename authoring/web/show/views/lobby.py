"""The host's buttons before a game: Start, and the ways to play."""

from authoring.sets.puzzle_set import BOT_LEVELS
from authoring.web.page import Page
from authoring.web.show import messages
from authoring.web.show.connections import Connections
from authoring.web.show.phones import PhoneAccess
from authoring.web.show.state import ShowState
from authoring.web.show.views.buttons import SPACE, button, choice, controls, with_keys
from authoring.web.show.views.control_types import Button, Controls
from authoring.web.show.words import Words

_MOST_NAMES = 4


def start_controls(state: ShowState, *, needs_board: bool = False) -> Controls:
    """Return the Start button, and one to continue the last game if that is unfinished.

    With `needs_board`, each also turns the page into the one screen that the room sees.
    """
    words, unfinished = state.words, state.unfinished_game
    label = words.show("new_game") if unfinished else words.verb_label("start")
    start = with_keys(button(label, messages.StartGame(), "main"), words, SPACE)
    resume = button(words.show("carry_on"), messages.ResumeGame(), "right")
    if needs_board:
        start["opens"] = resume["opens"] = {"role": "screen", "new_window": False}
    if unfinished is None:
        return controls(start)
    position = unfinished.transcript.state
    names = [player.name for player in position.players]
    if len(names) > _MOST_NAMES:
        names = [*names[:_MOST_NAMES], "…"]
    note = words.show(
        "unfinished",
        who=words.narrator.listed(names),
        number=position.number,
        rounds=len(position.setup.schedule),
    )
    return controls(with_keys(resume, words, "Enter"), start, note=note)


def difficulty_buttons(state: ShowState) -> list[Button]:
    """Return the choice of how well the computer plays, for someone who plays alone."""
    return [
        choice(
            state.words.show(f"bot_{level}"),
            messages.SetDifficulty(level),
            on=level in state.plan.bots,
        )
        for level in BOT_LEVELS
    ]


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
        "on": connections.has_board_window,
    }
    if not connections.has_board_window:
        two_windows["opens"] = {"role": "board", "new_window": True}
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
