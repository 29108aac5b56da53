"""The show's phrases, in the set's language."""

from authoring.game.refusals import Reason, RefusedMove
from authoring.play.narration import Narrator
from authoring.sets.puzzle_set import PuzzleSet

# The terminal explains these with commands to type, which mean nothing in a browser.
_ABOUT_COMMANDS = (
    Reason.NO_MOVE,
    Reason.NO_WEDGE,
    Reason.NO_NUMBER,
    Reason.STANDS_ALONE,
    Reason.NOT_NOW,
    Reason.WHEEL_DECIDES,
    Reason.HOST_ONLY,
)


class Words:
    """Looks up phrases in the three chapters of the phrasebook that the show uses."""

    def __init__(self, puzzle_set: PuzzleSet) -> None:
        self.phrasebook = puzzle_set.language.phrasebook
        self.language = puzzle_set.language.code
        self._alphabet = puzzle_set.language.alphabet
        self.narrator = Narrator(self.phrasebook, puzzle_set.rules)

    def show(self, key: str, /, **values: object) -> str:
        """Return a phrase of the `show` chapter."""
        return self.phrasebook.say("show", key, **values)

    def game(self, key: str, /, **values: object) -> str:
        """Return a phrase of the `game` chapter."""
        return self.narrator.say(key, **values)

    def label(self, key: str) -> str:
        """Return a phrase of the `labels` chapter."""
        return self.phrasebook.label(key)

    def verb_label(self, verb: str) -> str:
        """Return a button's label for an action that the terminal has too, such as Spin."""
        return self._alphabet.with_capital(self.game(f"to_{verb}"))

    def refusal(self, refused: RefusedMove) -> str:
        """Return a sentence that says why a move was refused."""
        if refused.reason is Reason.NO_SOLUTION:
            return self.show("answer_is_empty")
        if refused.reason in _ABOUT_COMMANDS:
            return self.show("not_now")
        return f"{self._alphabet.with_capital(self.narrator.refusal(refused))}."
