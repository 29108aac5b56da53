"""The host's page while it looks up letters for a cardboard frame."""

from authoring.web.show import messages
from authoring.web.show.booklet import Booklet
from authoring.web.show.views.buttons import button, controls, letter_button, with_keys
from authoring.web.show.views.control_types import AnswerField, Controls
from authoring.web.show.views.scene import squares
from authoring.web.show.views.types import Appearance, BookletView
from authoring.web.show.words import Words


def booklet_view(booklet: Booklet, words: Words, appearance: Appearance) -> BookletView:
    """Return the puzzle as far as it is open, with the windows of the last letter."""
    host = booklet.host
    board = host.moment.view.board
    return {
        "kind": "booklet",
        "appearance": appearance,
        "heading": host.heading,
        "puzzle": {
            "rows": squares(board.rows),
            "turning": dict.fromkeys(host.new_windows, (0, 0)),
            "category": board.category,
            "hint": "",
            "won": False,
        },
        "caption": {"news": "", "question": " ".join(host.news)},
        "controls": _booklet_controls(booklet, words),
    }


def _booklet_controls(booklet: Booklet, words: Words) -> Controls:
    snapshot = booklet.host.moment
    has_next = booklet.has_next_puzzle
    next_puzzle = button(words.show("next_puzzle"), messages.NextPuzzle(), usable=has_next)
    close = button(words.show("close"), messages.CloseBooklet(), "quiet")
    navigation = [with_keys(next_puzzle, words, "ArrowRight"), with_keys(close, words, "Escape")]
    if snapshot.over:
        return controls(*navigation)
    board = snapshot.view.board
    undo = button(words.verb_label("undo"), messages.LookUp("undo"), "quiet")
    give_up = button(words.verb_label("give_up"), messages.LookUp("give-up"), "quiet")
    letters = [
        letter_button(
            board.alphabet,
            letter,
            messages.LookUp(letter),
            "spent" if letter in board.called else "",
        )
        for letter in board.alphabet.letters
    ]
    field = AnswerField(
        label=words.show("type_answer"),
        submit=words.verb_label("solve"),
        max_length=messages.LONGEST_ANSWER,
        draft_key=booklet.host.heading,
        send=messages.CheckAnswer(""),
        typing=None,
    )
    buttons = [with_keys(undo, words, "Backspace"), give_up, *navigation]
    return controls(*buttons, letters=letters, field=field)
