"""Describes what is wrong with one puzzle, in a form that can be translated and acted on."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from authoring.languages.phrasebook import Phrasebook
from authoring.yaml_text.writer import inline

_ENGLISH = Phrasebook()
_SPLIT_ALL = "choose a shorter word, or let `spinsheet import --split-words` split all such words"


class Sentence:
    """A key of the phrasebooks' `problems` chapter, with the values that fill it in."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values

    def say(self, phrasebook: Phrasebook = _ENGLISH) -> str:
        """Return the sentence in a phrasebook's language."""
        return phrasebook.say("problems", self.key, **self.values)


class Fix(NamedTuple):
    """A change that solves a problem, which the editor offers as a button."""

    # The puzzle's new `text`; a word to add to the set's `known_words`; or a setting's new value.
    key: Literal["text", "known_words", "board", "digits", "language"]
    value: object
    button: Sentence

    @property
    def code(self) -> str:
        """Identifies the fix among those of one problem, in any language."""
        return self.button.key.removeprefix("do_")


class Remedy(NamedTuple):
    """What to do about a problem: advice in words, and any fixes that can be made for you."""

    sentence: Sentence
    # Instead of the sentence, in English, for someone who edits the YAML.
    in_yaml: str = ""
    fixes: tuple[Fix, ...] = ()


@dataclass(frozen=True)
class PuzzleProblem:
    """One problem with one puzzle, before it is given a place in a file."""

    code: str
    sentence: Sentence
    # A function, where the remedy takes long to work out and may never be asked for.
    advice: Remedy | Callable[[], Remedy]
    # What to point at: a part of the value under a key, in a row placed by hand or not.
    part: str = ""
    key: str = "text"
    row: int | None = None
    # For a misfit: the `board` setting under which the whole set fits.
    board: str | dict[str, object] | None = None

    @property
    def is_misfit(self) -> bool:
        """Whether the problem is that the puzzle does not fit the board."""
        return self.code in ("word-too-long", "does-not-fit")

    @property
    def message(self) -> str:
        """What is wrong, in English."""
        return self.sentence.say()

    @property
    def help(self) -> str:
        """What to do, in English, for someone who edits the YAML."""
        return self._with_board(self._remedy.in_yaml or self._remedy.sentence.say())

    @property
    def quick_help(self) -> str:
        """Like `help`, but without the slow search for the best place to split a word."""
        return self._with_board(_SPLIT_ALL) if self.code == "word-too-long" else self.help

    def _with_board(self, remedy: str) -> str:
        """Add the suggestion of a larger board to a remedy, if there is one."""
        if self.board is None:
            return remedy
        line = f"`board: {inline(self.board)}`"
        return f"{remedy}; if you have no frame yet, use {line}, which fits every puzzle"

    @property
    def fixes(self) -> tuple[Fix, ...]:
        """The changes that would solve the problem."""
        board = () if self.board is None else (Fix("board", self.board, Sentence("do_board")),)
        return self._remedy.fixes + board

    def say(self, phrasebook: Phrasebook) -> tuple[str, str]:
        """Return what is wrong and what to do, translated and with no mention of YAML."""
        return self.sentence.say(phrasebook), self._remedy.sentence.say(phrasebook)

    @cached_property
    def _remedy(self) -> Remedy:
        return self.advice if isinstance(self.advice, Remedy) else self.advice()


def advise(key: str, in_yaml: str = "", *fixes: Fix) -> Remedy:
    """Make a remedy from a sentence that has no placeholders."""
    return Remedy(Sentence(key), in_yaml, fixes)
