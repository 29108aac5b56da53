"""What the people in a game can press right now. Every screen draws its controls from this."""

from enum import Enum, auto
from typing import NamedTuple

from authoring.game.moves import Verb
from authoring.game.state import Phase
from authoring.game.view import View
from authoring.play.session import Session, SessionSnapshot

# The moves that have a button or a key of their own, in the order that screens show them.
_BUTTONS = (Verb.SPIN, Verb.BUY, Verb.SOLVE, Verb.TOKEN, Verb.PASS, Verb.GIVE_UP)


class Prompt(Enum):
    """What a screen asks of the people."""

    ROUND_OVER = auto()
    GAME_OVER = auto()
    PAUSED = auto()
    # Only bots can move, so people can only hurry them.
    BUSY = auto()
    BUZZING = auto()
    RACING = auto()
    # A choice of moves, such as spin, buy or solve.
    CHOOSING = auto()
    LETTER = auto()
    VOWEL = auto()
    SOLUTION = auto()
    # The letters of a bonus round.
    PICKING = auto()


class Controls(NamedTuple):
    """The prompt, and all that can be pressed in answer to it."""

    prompt: Prompt
    # The moves to offer as buttons. Buying and solving begin with `Session.intend`.
    moves: tuple[Verb, ...] = ()
    # Whether a player who has begun to buy or to solve can go back to the choice of moves.
    can_go_back: bool = False
    # The seats of the people who can still buzz.
    buzzers: tuple[int, ...] = ()
    # The seats of the people who may guess in a race right now.
    guessers: tuple[int, ...] = ()
    # The letters to offer, the move that one of them makes, and those that would lose the turn.
    letters: str = ""
    letter_verb: Verb | None = None
    losing_letters: frozenset[str] = frozenset()


def controls_for(session: Session, snapshot: SessionSnapshot) -> Controls:
    """Return what can be pressed in this snapshot, which may lag behind the session."""
    view = snapshot.view
    if snapshot.resting:
        return Controls(Prompt.ROUND_OVER)
    if snapshot.over:
        return Controls(Prompt.GAME_OVER)
    if snapshot.paused:
        return Controls(Prompt.PAUSED)
    if view.awaiting is Phase.BUZZ:
        if buzzers := people_who_can_buzz(session, view):
            return Controls(Prompt.BUZZING, (Verb.GIVE_UP,), buzzers=buzzers)
        return Controls(Prompt.BUSY)
    if view.awaiting is Phase.RACE:
        if racers := people_who_can_buzz(session, view):
            guessers = tuple(seat for seat in racers if seat not in view.locked_out)
            return Controls(Prompt.RACING, (Verb.CLOSE,), guessers=guessers)
        return Controls(Prompt.BUSY)
    if session.is_bot(view.seat):
        return Controls(Prompt.BUSY)
    return _controls_of_turn(view, snapshot.intent)


def people_who_can_buzz(session: Session, view: View) -> tuple[int, ...]:
    """Return the seats that are still in a toss-up or a race, without the bots."""
    return tuple(seat for seat in view.contenders if not session.is_bot(seat))


def pickable(view: View, picked: str) -> set[str]:
    """Return the letters that can be added to a bonus round's pick so far, or taken out of it."""
    alphabet, letters = view.board.alphabet, set(picked)
    for group, wanted in zip((alphabet.consonants, alphabet.vowels), view.to_pick, strict=True):
        if sum(letter in group for letter in picked) < wanted:
            letters.update(set(group) - view.board.called)
    return letters


def _controls_of_turn(view: View, intent: Verb | None) -> Controls:
    """Return the controls of the person whose turn it is."""
    alphabet, called = view.board.alphabet, view.board.called
    moves = tuple(verb for verb in _BUTTONS if verb in view.legal)
    if view.awaiting is Phase.ANSWER:
        return Controls(Prompt.SOLUTION, (Verb.PASS,))
    if intent is Verb.SOLVE:
        return Controls(Prompt.SOLUTION, can_go_back=True)
    if intent is Verb.BUY:
        return Controls(
            Prompt.VOWEL,
            can_go_back=True,
            letters=alphabet.vowels,
            letter_verb=Verb.BUY,
            losing_letters=called,
        )
    if view.awaiting is Phase.PICK:
        return Controls(Prompt.PICKING, moves, letters=alphabet.letters, letter_verb=Verb.PICK)
    if Verb.CALL not in view.legal:
        return Controls(Prompt.CHOOSING, moves)
    vowels_are_bought = view.awaiting is Phase.CONSONANT and not view.rules.call_vowels
    return Controls(
        Prompt.LETTER,
        moves,
        letters=alphabet.letters,
        letter_verb=Verb.CALL,
        losing_letters=called.union(alphabet.vowels) if vowels_are_bought else called,
    )
