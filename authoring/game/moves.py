"""Moves, and their spelling in a record."""

from typing import NamedTuple

from authoring.game.rules import SPECIAL_WEDGES, Wedge
from authoring.puzzle.alphabet import Alphabet

_BARE_VERBS = ("token", "pass", "timeout", "give-up")
VERBS = ("spin", "call", "buy", "solve", *_BARE_VERBS)


class RefusedMove(ValueError):
    """A move that changed nothing. The message says why, in words for a player."""


class MalformedMove(RefusedMove):
    """Words that are no move in any game."""


class IllegalMove(RefusedMove):
    """A move that the rules do not allow now."""


class Move(NamedTuple):
    verb: str
    # The wedge of a spin, the letter of a call or a buy, or the guess of a solve.
    what: Wedge = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.what}".rstrip()


def parse_move(words: str, alphabet: Alphabet) -> Move:
    verb, _, what = " ".join(words.split()).partition(" ")
    verb = verb.lower()
    if verb == "spin":
        if what.isascii() and what.isdigit() and len(what) < 20:
            return Move(verb, int(what))
        if what.lower() in SPECIAL_WEDGES:
            return Move(verb, what.lower())
        raise MalformedMove("a spin says where it landed, as in: spin 300, or spin bankrupt")
    if verb in ("call", "buy"):
        if letter := alphabet.letter(what):
            return Move(verb, letter)
        raise MalformedMove(f"{verb} takes one of these letters: {alphabet.letters}")
    if verb == "solve":
        if not what.isprintable() or not any(character.isalnum() for character in what):
            raise MalformedMove("solve takes the whole solution, in letters and punctuation")
        return Move(verb, what)
    if verb in _BARE_VERBS:
        if what:
            raise MalformedMove(f"{verb} stands alone on its line")
        return Move(verb)
    raise MalformedMove(f"that is not a move; the moves are {', '.join(VERBS)}")
