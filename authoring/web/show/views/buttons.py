"""Describes buttons, and sets of controls, for the pages to draw."""

from collections.abc import Sequence

from authoring.puzzle.alphabet import Alphabet
from authoring.web.show.messages import ShowMessage
from authoring.web.show.views.control_types import AnswerField, Button, ButtonStyle, Controls
from authoring.web.show.words import Words

# Keys as a browser names them.
SPACE = " "
_KEY_PHRASES = {
    SPACE: "key_space",
    "Enter": "key_enter",
    "Escape": "key_escape",
    "Backspace": "key_backspace",
}
_KEY_SIGNS = {"ArrowUp": "↑", "ArrowDown": "↓", "ArrowRight": "→", "ArrowLeft": "←"}


def button(
    label: str, send: ShowMessage | None, style: ButtonStyle = "", *, usable: bool = True
) -> Button:
    """Return a button that sends this message. One that is not usable is shown disabled."""
    return {"label": label, "send": send if usable else None, "style": style}


def with_keys(plain: Button, words: Words, *keys: str) -> Button:
    """Return the button with keys that press it. The first key is printed on it."""
    phrase = _KEY_PHRASES.get(keys[0])
    name = words.game(phrase) if phrase else _KEY_SIGNS.get(keys[0], keys[0])
    return {**plain, "keys": list(keys), "key_name": name}


def switch(label: str, send: ShowMessage, *, on: bool) -> Button:
    """Return a button that shows whether something is on."""
    return {**button(label, send), "on": on}


def choice(label: str, send: ShowMessage, *, on: bool) -> Button:
    """Return one of a few buttons of which one is chosen."""
    return {**button(label, send, "choice"), "on": on}


def letter_button(
    alphabet: Alphabet, letter: str, send: ShowMessage | None, style: ButtonStyle
) -> Button:
    """Return the button for a letter, which its own key presses too, with or without accent."""
    accented = [other for other, plain in alphabet.folds.items() if plain == letter]
    return {**button(letter, send, style), "keys": [letter, *accented]}


def remove_button(words: Words, name: str, send: ShowMessage, *, usable: bool = True) -> Button:
    """Return the × that removes the thing with this name."""
    return button(words.show("remove", name=name), send, "remove", usable=usable)


def controls(
    *buttons: Button,
    letters: Sequence[Button] = (),
    field: AnswerField | None = None,
    note: str = "",
    teams: Sequence[Button] = (),
) -> Controls:
    """Return the controls that consist of these buttons, letters and answer field."""
    return {
        "note": note,
        "letters": list(letters),
        "field": field,
        "buttons": list(buttons),
        "teams": list(teams),
    }
