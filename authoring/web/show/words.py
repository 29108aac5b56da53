"""The show's words, and the buttons that carry them to a page."""

from authoring.game.refusals import RefusedMove
from authoring.play.narration import Narrator
from authoring.sets.puzzle_set import PuzzleSet

# A view, a part of one, or a message.
Json = dict[str, object]


class Words:
    def __init__(self, puzzle_set: PuzzleSet) -> None:
        language = puzzle_set.language
        self._phrasebook, self._alphabet = language.phrasebook, language.alphabet
        self.narrator = Narrator(self._phrasebook, puzzle_set.rules)
        self.game, self.label = self.narrator.say, self._phrasebook.label

    def show(self, key: str, /, **values: object) -> str:
        return self._phrasebook.say("show", key, **values)

    def to(self, verb: str) -> str:
        """What the terminal says that a key does, as a button's label."""
        return self._alphabet.with_capital(self.game(f"to_{verb}"))

    def refusal(self, refused: RefusedMove) -> str:
        return f"{self._alphabet.with_capital(self.narrator.refusal(refused))}."

    def button(
        self, label: str, send: Json, key: str = "", look: str = "", *, usable: bool = True
    ) -> Json:
        """`key` is as a browser names it. `look` is a class in buttons.css."""
        cap = self.game(_NAMED_KEYS[key]) if key in _NAMED_KEYS else _KEY_SIGNS.get(key, key)
        return {
            "label": label,
            "send": send if usable else None,
            "key": key,
            "cap": cap,
            "look": look,
        }


_NAMED_KEYS = {
    " ": "key_space",
    "Enter": "key_enter",
    "Escape": "key_escape",
    "Backspace": "key_backspace",
}
_KEY_SIGNS = {"ArrowUp": "↑", "ArrowDown": "↓", "ArrowRight": "→", "ArrowLeft": "←"}


def do(what: str, **values: object) -> Json:
    """The message that a button sends."""
    return {"do": what, **values}


def move(words: str) -> Json:
    return do("move", words=words)
