"""The full screen's questions, and the keys that answer them."""

from enum import Enum, auto
from typing import assert_never

from authoring.game.moves import Verb
from authoring.game.state import Phase
from authoring.game.view import View
from authoring.play.controls import Prompt, controls_for, people_who_can_buzz
from authoring.play.session import Session, SessionSnapshot
from authoring.terminal.panels import shortened

KeyHelp = tuple[str, str]

# For each move, every key that makes it. The first is the one that is shown.
_KEYS = {
    Verb.SPIN: ("space", "s"),
    Verb.BUY: ("b", "v", "tab"),
    Verb.SOLVE: ("enter",),
    Verb.TOKEN: ("t",),
    Verb.PASS: ("p",),
    Verb.GIVE_UP: ("g",),
}
# By seat.
BUZZERS = "1234567890AL"
# What the commands' keys type on Russian, Ukrainian and Greek keyboards.
_LATIN = {
    typed: latin
    for layout in ("фипдйзыегм", "фипдйзіегм", "αβγλ;πστθω")
    for typed, latin in zip(layout, "abglqpstuv", strict=True)
}
# A question has one line, which it shares with the clock.
_NAME_ROOM = 18


class Confirm(Enum):
    """A question that the screen asks before a step that is hard to take back."""

    GIVING_UP = auto()
    QUITTING = auto()


class Race(Enum):
    """What the screen waits for in a race, once a player has taken the keyboard."""

    GUESSING = auto()


Mode = Prompt | Confirm | Race

# In these a letter is a letter, and no command.
TYPING = (Prompt.LETTER, Prompt.VOWEL, Prompt.SOLUTION, Prompt.PICKING, Race.GUESSING)


def as_command(key: str, view: View) -> str:
    """Return a key's name on a Latin keyboard, so that commands work in any layout."""
    if key == "semicolon" and view.board.alphabet.letter("ω"):
        key = ";"
    held, plus, typed = key.rpartition("+")
    return held + plus + _LATIN.get(typed, typed)


def verb_for(key: str) -> Verb | None:
    """Return the move that a key makes, if any."""
    return next((verb for verb, keys in _KEYS.items() if key in keys), None)


def buzzers(session: Session, moment: SessionSnapshot) -> dict[str, int]:
    """Return the seat of each person who can buzz, or guess in a race, by their key."""
    view = moment.view
    seats = people_who_can_buzz(session, view)
    return {BUZZERS[seat]: seat for seat in seats if seat not in view.locked_out}


def keys_while_busy(session: Session, moment: SessionSnapshot) -> tuple[str, ...]:
    """Return the keys that keep their meaning during an animation or a bot's move.

    During a person's own spin, U and Q may be letters that are typed early, so they do not.
    """
    seat = moment.view.seat
    commands = ("u", "q") if seat is None or session.is_bot(seat) else ()
    return "question_mark", "backspace", *commands


def question_and_keys(
    mode: Mode, session: Session, moment: SessionSnapshot, guesser: int | None
) -> tuple[str, list[KeyHelp]]:
    """Return the question to show, and each key with what it does.

    `guesser` is the seat that is typing a guess in a race.
    """
    players = (
        player._replace(name=shortened(player.name, _NAME_ROOM)) for player in moment.view.players
    )
    view = moment.view._replace(players=tuple(players))
    say, question = session.narrator.say, session.narrator.question(view)

    def key(name: str, does: str) -> KeyHelp:
        named = name in ("space", "enter", "escape", "backspace", "letter", "yes")
        return say(f"key_{name}") if named else name.title(), say(f"to_{does}")

    controls = controls_for(session, moment)
    hint = [key("?", "hint")] if moment.has_hint and not moment.hint else []
    always, leave = [*hint, key("u", "undo"), key("q", "quit")], [*hint, key("ctrl+q", "quit")]
    back, undo = key("escape", "back"), key("backspace", "undo")
    escape = back if controls.can_go_back else key("escape", "pass")
    give_up = [key("ctrl+g", "give_up")] if Verb.GIVE_UP in controls.moves else []
    match mode:
        case Prompt.BUSY:
            waiting = question if view.seat is None else f"{view.player.name}..."
            others = always if "q" in keys_while_busy(session, moment) else leave
            return waiting, [key("space", "hurry"), *others]
        case Prompt.PAUSED:
            ready = "ask_ready_race" if view.awaiting is Phase.RACE else "ask_ready"
            return say(ready), [key("space", "start"), *always]
        case Prompt.CHOOSING:
            moves = [key(_KEYS[verb][0], verb.name.lower()) for verb in controls.moves]
            return question, moves + always
        case Prompt.LETTER:
            solve = [key("enter", "solve")] if Verb.SOLVE in controls.moves else []
            return question, [
                key("letter", "call"),
                *solve,
                escape,
                *(give_up or [undo]),
                *leave,
            ]
        case Prompt.VOWEL:
            vowels = " ".join(controls.letters), say("to_buy_it")
            return say("ask_vowel", price=view.rules.vowel_price), [vowels, escape, *leave]
        case Prompt.SOLUTION:
            asked = say("ask_solution", player=view.player.name)
            return asked, [key("enter", "say_it"), escape, *leave]
        case Prompt.PICKING:
            return question, [key("enter", "pick"), undo, *give_up, *leave]
        case Prompt.RACING:
            keys = buzzers(session, moment)
            guess = (" ".join(keys), say("to_guess")) if len(keys) > 1 else key("space", "guess")
            if not keys:
                return say("ask_wait_for_letter"), [key("g", "give_up"), *always]
            return question, [guess, key("g", "give_up"), *always]
        case Race.GUESSING:
            assert guesser is not None
            asked = say("ask_solution", player=view.players[guesser].name)
            return asked, [key("enter", "say_it"), back, *leave]
        case Prompt.BUZZING:
            keys = buzzers(session, moment)
            buzz = (" ".join(keys), say("to_buzz")) if len(keys) > 1 else key("space", "buzz")
            return question, [buzz, key("g", "give_up"), *always]
        case Confirm.GIVING_UP:
            return say("ask_give_up"), [key("yes", "give_up"), back]
        case Confirm.QUITTING:
            return say("ask_quit"), [key("yes", "quit"), back]
        case Prompt.ROUND_OVER:
            return say("round_over"), [key("space", "go_on"), *always]
        case Prompt.GAME_OVER:
            return question, always
    assert_never(mode)
