"""Reads a move from text, as typed by a player or stored in a saved game."""

import re

from authoring.game import moves
from authoring.game.moves import HOST_VERBS, Move, Verb
from authoring.game.refusals import Reason, RefusedMove
from authoring.game.rules import SPECIAL_WEDGES, Special, Wedge
from authoring.puzzle.alphabet import Alphabet

_NUMBER = "[0-9]{1,19}"
_VERBS = {verb.value: verb for verb in Verb}
_WITHOUT_ARGUMENTS: dict[Verb, Move] = {
    move.verb: move
    for move in (
        moves.UseToken(),
        moves.Pass(),
        moves.Pass(timed_out=True),
        moves.GiveUp(),
        moves.Close(),
        moves.Finish(),
        moves.Verdict(right=True),
        moves.Verdict(right=False),
    )
}


def parse_move(words: str, alphabet: Alphabet) -> Move:
    """Read a move such as `call R`. Raises RefusedMove if the words are not one.

    A bare `spin` has no wedge yet: the session spins the wheel for it.
    """
    first, _, rest = " ".join(words.split()).partition(" ")
    if (verb := _VERBS.get(first.lower())) is None:
        known = ", ".join(verb for verb in Verb if verb not in HOST_VERBS)
        raise RefusedMove(Reason.NO_MOVE, moves=known)
    match verb:
        case Verb.SPIN:
            return moves.Spin(_wedge(rest) if rest else None)
        case Verb.CALL:
            return moves.Call(_letter(rest, alphabet))
        case Verb.BUY:
            return moves.Buy(_letter(rest, alphabet))
        case Verb.PICK:
            typed = alphabet.capitals(rest).replace(" ", "").replace(",", "")
            return moves.Pick("".join(_letter(letter, alphabet) for letter in typed))
        case Verb.SOLVE:
            return moves.Solve(_answer(rest, Reason.NO_SOLUTION))
        case Verb.GUESS:
            number, _, text = rest.partition(" ")
            (seat,) = _numbers(number, _NUMBER, "guess 1 apple pie")
            return moves.Guess(seat - 1, _answer(text, Reason.NO_GUESS))
        case Verb.AWARD:
            return moves.Award(_numbers(rest, _NUMBER, "award 1")[0] - 1)
        case Verb.REVEAL:
            return moves.Reveal(*_numbers(rest, _NUMBER, "reveal 7"))
        case Verb.BUZZ:
            return moves.Buzz(_numbers(rest, _NUMBER, "buzz 1")[0] - 1)
        case Verb.SEAT:
            return moves.HandOver(_numbers(rest, _NUMBER, "seat 1")[0] - 1)
        case Verb.ADJUST | Verb.CORRECT:
            seat, amount = _numbers(rest, f"{_NUMBER} [-+]?{_NUMBER}", f"{verb} 1 -100")
            return (moves.Adjust if verb is Verb.ADJUST else moves.Correct)(seat - 1, amount)
    if rest:
        raise RefusedMove(Reason.STANDS_ALONE, move=verb)
    return _WITHOUT_ARGUMENTS[verb]


def _answer(typed: str, reason: Reason) -> str:
    """Return a typed answer. The reason is for the refusal if it has no letter or digit."""
    if not typed.isprintable() or not any(character.isalnum() for character in typed):
        raise RefusedMove(reason)
    return typed


def _wedge(typed: str) -> Wedge:
    """Read an amount, or the name of a special wedge."""
    if re.fullmatch(_NUMBER, typed):
        return int(typed)
    if typed.lower() in SPECIAL_WEDGES:
        return Special(typed.lower())
    raise RefusedMove(Reason.NO_WEDGE)


def _letter(typed: str, alphabet: Alphabet) -> str:
    """Read one letter of the alphabet, in either case."""
    if letter := alphabet.letter(typed):
        return letter
    raise RefusedMove(Reason.NO_LETTER, letters=alphabet.letters)


def _numbers(typed: str, pattern: str, example: str) -> list[int]:
    """Read numbers that match the pattern. The example is for the refusal if they do not."""
    if not re.fullmatch(pattern, typed):
        raise RefusedMove(Reason.NO_NUMBER, example=example)
    return [int(number) for number in typed.split()]
