"""What a host has besides the moves: undo, pause, corrections, and notes that nobody else sees."""

from collections.abc import Iterable, Iterator

from authoring.game import events
from authoring.game.moves import Verb
from authoring.game.rules import MOST_MONEY
from authoring.play.session import SessionSnapshot
from authoring.web.show import messages
from authoring.web.show.live_game import LiveGame
from authoring.web.show.views.buttons import button, with_keys
from authoring.web.show.views.caption import events_of_last_move
from authoring.web.show.views.types import (
    Button,
    ChoicePanel,
    Correction,
    CorrectionsPanel,
    HostNotes,
    Panel,
)


def tool_buttons(game: LiveGame, shown: SessionSnapshot) -> list[Button]:
    """Return Undo, Pause and Hint. One that cannot be used stays in place, so no other moves."""
    words = game.words
    in_round = shown.view.awaiting is not None
    can_undo = shown.can_undo or game.animation.is_animating
    can_pause = in_round and not shown.paused
    can_hint = in_round and shown.has_hint and not shown.hint
    undo = button(words.verb_label("undo"), messages.Undo(shown.revision), "quiet", usable=can_undo)
    pause = button(words.show("pause"), messages.Pause(True), "quiet", usable=can_pause)
    hint = button(words.verb_label("hint"), messages.ShowHint(), "quiet", usable=can_hint)
    return [
        with_keys(undo, words, "Backspace"),
        with_keys(pause, words, ","),
        with_keys(hint, words, "?"),
    ]


def game_panels(game: LiveGame, shown: SessionSnapshot) -> list[Panel]:
    """Return the panels for a real wheel, for corrections, and for giving up a round."""
    return [_real_wheel(game, shown), _corrections(game, shown), _give_up(game, shown)]


def host_notes(game: LiveGame, shown: SessionSnapshot, *, peeking: bool) -> HostNotes:
    """Return what only the host is told. The answer is in it only while the host is peeking."""
    words, puzzle = game.words, game.session.puzzle
    number = words.game("puzzle_number", number=puzzle.number)
    label = words.show("hide_answer" if peeking else "show_answer")
    is_waiting = game.animation.is_animating or shown.resting
    return {
        "puzzle": f"{number} · {words.label('sheet')} {puzzle.sheet}",
        "peek": with_keys(button(label, messages.Peek(not peeking), "quiet"), words, "!"),
        "answer": puzzle.solution if peeking else "",
        "lines": [] if is_waiting else list(_notes_on_last_move(game, shown)),
    }


def _real_wheel(game: LiveGame, shown: SessionSnapshot) -> ChoicePanel:
    """Return a button for each different wedge: the amounts in order, and then the others."""
    view, words = shown.view, game.words
    wedges = zip(view.wheel, view.wheel_labels, strict=True)
    stops = {wedge: stop for stop, wedge in enumerate(wedges)}
    in_order = sorted(stops, key=lambda wedge: (isinstance(wedge[0], str), wedge))
    is_waiting = game.animation.is_animating or shown.paused
    return {
        "kind": "real_wheel",
        "title": words.show("real_wheel"),
        "key": "*",
        "usable": Verb.SPIN in view.legal and not is_waiting and not game.session.is_bot(view.seat),
        "help": words.show("real_wheel_help"),
        "buttons": [
            button(words.narrator.wedge(*wedge), messages.RealSpin(stops[wedge], shown.revision))
            for wedge in in_order
        ],
    }


def _corrections(game: LiveGame, shown: SessionSnapshot) -> CorrectionsPanel:
    words, view = game.words, shown.view
    rows = [
        Correction(
            name=player.name,
            bank=view.rules.money(player.bank),
            give_turn=button(
                words.show("give_turn"),
                messages.Move(f"{Verb.SEAT} {seat + 1}", shown.revision),
                usable=Verb.SEAT in shown.host_moves and seat != view.seat,
            ),
        )
        for seat, player in enumerate(view.players)
    ]
    return {
        "kind": "corrections",
        "title": words.show("corrections"),
        "key": "#",
        "usable": Verb.ADJUST in shown.host_moves and not game.animation.is_animating,
        "amount_label": words.show("amount"),
        "usual_amount": 1 if view.rules.in_points else 100,
        "largest_amount": MOST_MONEY,
        "revision": shown.revision,
        "rows": rows,
    }


def _give_up(game: LiveGame, shown: SessionSnapshot) -> ChoicePanel:
    label = game.words.verb_label("give_up")
    return {
        "kind": "give_up",
        "title": label,
        "key": "/",
        "usable": Verb.GIVE_UP in shown.view.legal and not game.animation.is_animating,
        "help": game.words.game("ask_give_up"),
        "buttons": [button(label, messages.Move(Verb.GIVE_UP, shown.revision), "wrong")],
    }


def _notes_on_last_move(game: LiveGame, shown: SessionSnapshot) -> Iterator[str]:
    """Yield the windows to open in a cardboard frame, and a wrong answer, which may be a typo."""
    words, puzzle = game.words, game.session.puzzle
    for event in events_of_last_move(shown):
        match event:
            case events.RoundStarted():
                opened = list(puzzle.given)
                for letter in shown.view.board.called:
                    opened += puzzle.letters.get(letter, ())
                if opened:
                    yield words.game("host_open_from_start", windows=_listed(sorted(opened)))
            case events.Called(letter=said) | events.Bought(letter=said) | events.Picked(_, said):
                for letter in said:
                    if windows := puzzle.letters.get(letter):
                        count = len(windows)
                        yield words.game(
                            "host_found", letter=letter, count=count, windows=_listed(windows)
                        )
            case events.Revealed() | events.Wrong():
                yield from words.narrator.tell([event])


def _listed(windows: Iterable[int]) -> str:
    return ", ".join(map(str, windows))
