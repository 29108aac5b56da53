"""What the full screen is waiting for: its question, and the keys that answer it."""

from enum import Enum, auto
from typing import assert_never

from authoring.game.moves import Verb
from authoring.game.state import Phase
from authoring.game.view import View
from authoring.play.session import Session, SessionSnapshot
from authoring.terminal.panels import shortened

Offer = tuple[str, str]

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


class Mode(Enum):
    BUSY = auto()
    PAUSED = auto()
    CHOOSING = auto()
    LETTER = auto()
    VOWEL = auto()
    SOLUTION = auto()
    PICKING = auto()
    BUZZING = auto()
    GIVING_UP = auto()
    QUITTING = auto()
    ROUND_OVER = auto()
    GAME_OVER = auto()


# In these a letter is a letter, and no command.
TYPING = (Mode.LETTER, Mode.VOWEL, Mode.SOLUTION, Mode.PICKING)


def as_command(key: str, view: View) -> str:
    """The key's name on a Latin keyboard, so that nobody changes layout to give a command."""
    if key == "semicolon" and view.board.alphabet.letter("ω"):
        key = ";"
    held, plus, typed = key.rpartition("+")
    return held + plus + _LATIN.get(typed, typed)


def verb_for(key: str) -> Verb | None:
    return next((verb for verb, keys in _KEYS.items() if key in keys), None)


def buzzers(session: Session, moment: SessionSnapshot) -> dict[str, int]:
    """The key of each person who can still buzz."""
    return {BUZZERS[seat]: seat for seat in moment.view.contenders if not session.is_bot(seat)}


def mode_of(session: Session, moment: SessionSnapshot) -> Mode:
    view = moment.view
    if moment.resting:
        return Mode.ROUND_OVER
    if moment.over:
        return Mode.GAME_OVER
    if moment.paused:
        return Mode.PAUSED
    if view.awaiting is Phase.BUZZ:
        return Mode.BUZZING if buzzers(session, moment) else Mode.BUSY
    if session.is_bot(view.seat):
        return Mode.BUSY
    if view.awaiting is Phase.ANSWER or moment.intent is Verb.SOLVE:
        return Mode.SOLUTION
    if Verb.CALL in view.legal:
        return Mode.LETTER
    if moment.intent is Verb.BUY:
        return Mode.VOWEL
    return Mode.PICKING if view.awaiting is Phase.PICK else Mode.CHOOSING


def keys_while_busy(session: Session, moment: SessionSnapshot) -> tuple[str, ...]:
    """The rest just hurry. A letter typed ahead during one's own spin must not undo or quit."""
    seat = moment.view.seat
    commands = ("u", "q") if seat is None or session.is_bot(seat) else ()
    return "question_mark", "backspace", *commands


def offer(mode: Mode, session: Session, moment: SessionSnapshot) -> tuple[str, list[Offer]]:
    """The question, and each key with what it does."""
    players = (each._replace(name=shortened(each.name, _NAME_ROOM)) for each in moment.view.players)
    view = moment.view._replace(players=tuple(players))
    say, question = session.narrator.say, session.narrator.question(view)

    def key(name: str, does: str) -> Offer:
        named = name in ("space", "enter", "escape", "backspace", "letter", "yes")
        return say(f"key_{name}") if named else name.title(), say(f"to_{does}")

    hint = [key("?", "hint")] * (moment.has_hint and not moment.hint)
    always, leave = [*hint, key("u", "undo"), key("q", "quit")], [*hint, key("ctrl+q", "quit")]
    back, rub_out = key("escape", "back"), key("backspace", "undo")
    give_up = [key("ctrl+g", "give_up")] * (Verb.GIVE_UP in view.legal)
    match mode:
        case Mode.BUSY:
            waiting = question if view.seat is None else f"{view.player.name}..."
            others = always if "q" in keys_while_busy(session, moment) else leave
            return waiting, [key("space", "hurry"), *others]
        case Mode.PAUSED:
            return say("ask_ready"), [key("space", "start"), *always]
        case Mode.CHOOSING:
            moves = [
                key(keys[0], verb.name.lower())
                for verb, keys in _KEYS.items()
                if verb in view.legal
            ]
            return question, moves + always
        case Mode.LETTER:
            solve = [key("enter", "solve")] if Verb.SOLVE in view.legal else []
            return question, [
                key("letter", "call"),
                *solve,
                key("escape", "pass"),
                *(give_up or [rub_out]),
                *leave,
            ]
        case Mode.VOWEL:
            vowels = " ".join(view.board.alphabet.vowels), say("to_buy_it")
            return say("ask_vowel", price=view.rules.vowel_price), [vowels, back, *leave]
        case Mode.SOLUTION:
            escape = key("escape", "pass") if view.awaiting is Phase.ANSWER else back
            asked = say("ask_solution", player=view.player.name)
            return asked, [key("enter", "say_it"), escape, *leave]
        case Mode.PICKING:
            return question, [key("enter", "pick"), rub_out, *give_up, *leave]
        case Mode.BUZZING:
            keys = buzzers(session, moment)
            buzz = (" ".join(keys), say("to_buzz")) if len(keys) > 1 else key("space", "buzz")
            return question, [buzz, key("g", "give_up"), *always]
        case Mode.GIVING_UP:
            return say("ask_give_up"), [key("yes", "give_up"), back]
        case Mode.QUITTING:
            return say("ask_quit"), [key("yes", "quit"), back]
        case Mode.ROUND_OVER:
            return say("round_over"), [key("space", "go_on"), *always]
        case Mode.GAME_OVER:
            return question, always
    assert_never(mode)
