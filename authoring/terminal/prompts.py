"""What the full screen is waiting for: its question, the keys that answer, and its clock."""

from enum import Enum, auto

from authoring.game.view import View
from authoring.terminal import narration

# For each move: the key shown, what it does, and every key that does it.
_KEYS = {
    "spin": ("Space", "spin", ("space", "s")),
    "buy": ("B", "buy vowel", ("b", "v", "tab")),
    "solve": ("Enter", "solve", ("enter",)),
    "token": ("T", "use the token", ("t",)),
    "pass": ("P", "pass", ("p",)),
    "give-up": ("G", "give up", ("g",)),
}


class Mode(Enum):
    BUSY = auto()
    CHOOSING = auto()
    CONSONANT = auto()
    VOWEL = auto()
    SOLUTION = auto()
    GIVING_UP = auto()
    ROUND_OVER = auto()
    GAME_OVER = auto()


def verb_for(key: str) -> str | None:
    return next((verb for verb, (_, _, keys) in _KEYS.items() if key in keys), None)


def seconds_for(mode: Mode, view: View) -> int:
    """0 where there is no hurry."""
    if mode in (Mode.CONSONANT, Mode.VOWEL):
        return view.rules.letter_seconds
    return view.rules.solve_seconds if mode is Mode.SOLUTION else 0


def offer(mode: Mode, view: View, typed: str) -> tuple[str, list[tuple[str, str]]]:
    """The question, and each key with what it does."""
    always, back, leave = [("U", "undo"), ("Q", "quit")], ("Esc", "back"), ("Ctrl+Q", "quit")
    moves = [_KEYS[verb][:2] for verb in _KEYS if verb in view.legal]
    price, vowels = view.rules.money(view.rules.vowel_price), " ".join(view.board.alphabet.vowels)
    return {
        Mode.BUSY: (f"{view.player.name}...", [("Space", "faster"), *always]),
        Mode.CHOOSING: (narration.question(view), moves + always),
        Mode.CONSONANT: (
            narration.question(view),
            [("Letter", "call it"), ("Esc", "pass"), ("Backspace", "undo"), leave],
        ),
        Mode.VOWEL: (f"Which vowel, for {price}?", [(vowels, "buy it"), back, leave]),
        Mode.SOLUTION: (f"Solution: {typed}_", [("Enter", "say it"), back, leave]),
        Mode.GIVING_UP: ("Give up this round and show the answer?", [("Y", "give up"), back]),
        Mode.ROUND_OVER: ("The round is over.", [("Space", "go on"), *always]),
        Mode.GAME_OVER: (narration.question(view), always),
    }[mode]
