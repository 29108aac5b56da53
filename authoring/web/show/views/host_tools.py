"""What a host has besides the moves: undo, pause, corrections, and notes that nobody else sees."""

from collections.abc import Iterable, Iterator

from authoring.game import events
from authoring.game.moves import Verb
from authoring.game.rules import MOST_MONEY, RoundKind
from authoring.game.view import view_of
from authoring.play.session import SessionSnapshot
from authoring.web.show import messages
from authoring.web.show.beats import BeatKind
from authoring.web.show.live_game import LiveGame
from authoring.web.show.together import TogetherGame
from authoring.web.show.views.buttons import button, with_keys
from authoring.web.show.views.caption import events_of_last_move
from authoring.web.show.views.control_types import (
    Button,
    ChoicePanel,
    Correction,
    CorrectionsPanel,
    HostNotes,
    Panel,
)


def undo_button(game: LiveGame, shown: SessionSnapshot) -> Button:
    """Return Undo, which is disabled when there is nothing to take back."""
    words = game.words
    can_undo = shown.can_undo or game.animation.is_animating or bool(game.picked)
    undo = button(words.verb_label("undo"), messages.Undo(shown.revision), "quiet", usable=can_undo)
    return with_keys(undo, words, "Backspace")


def pause_button(game: LiveGame, shown: SessionSnapshot) -> Button:
    """Return Pause, which is disabled outside a round."""
    can_pause = shown.view.awaiting is not None and not shown.paused
    pause = button(game.words.show("pause"), messages.Pause(True), "quiet", usable=can_pause)
    return with_keys(pause, game.words, ",")


def hint_button(game: LiveGame, shown: SessionSnapshot, *, has_picture: bool) -> Button:
    """Return Hint, which is disabled unless there is a hint or a picture still to show."""
    words = game.words
    has_hint = shown.has_hint or has_picture
    can_hint = shown.view.awaiting is not None and has_hint and not game.shows_hint(shown)
    hint = button(words.verb_label("hint"), messages.ShowHint(), "quiet", usable=can_hint)
    return with_keys(hint, words, "?")


def game_panels(game: LiveGame, shown: SessionSnapshot) -> list[Panel]:
    """Return the panels for a real wheel, for corrections, and for ending a round or the game."""
    if isinstance(game, TogetherGame):
        return []
    if shown.over and not shown.resting:
        return [_corrections(game, shown)]
    if shown.view.round.kind is RoundKind.RACE:
        return [_corrections(game, shown), _finish(game, shown)]
    return [
        _real_wheel(game, shown),
        _corrections(game, shown),
        give_up(game, shown),
        _finish(game, shown),
    ]


def teams_panel(game: LiveGame, shown: SessionSnapshot, teams: list[Button]) -> ChoicePanel:
    """Return the panel for a race or a toss-up with more teams than one screen's bar can hold."""
    is_race = shown.view.round.kind is RoundKind.RACE
    return {
        "kind": "award",
        "title": game.words.show("who_is_right" if is_race else "who_buzzed"),
        "key": "+",
        "usable": True,
        "help": "",
        "buttons": teams,
    }


def host_notes(game: LiveGame, shown: SessionSnapshot, *, peeking: bool) -> HostNotes:
    """Return what only the host is told. The answer is in it only while the host is peeking."""
    words, puzzle = game.words, game.session.puzzle
    number = words.game("puzzle_number", number=puzzle.number)
    label = words.show("hide_answer" if peeking else "show_answer")
    is_waiting = game.animation.is_animating or shown.resting
    # The windows are those of a cardboard frame, which has no part in a race or in Together.
    may_have_frame = shown.view.round.kind not in (RoundKind.RACE, RoundKind.TABLE)
    lines: Iterable[str] = _windows_to_open(game, shown) if may_have_frame else []
    if peeking and shown.view.round.kind is RoundKind.RACE:
        lines = _wrong_guesses(game)
    return {
        "puzzle": f"{number} · {words.phrasebook.numbered('sheet', puzzle.sheet)}",
        "peek": with_keys(button(label, messages.Peek(not peeking), "quiet"), words, "!"),
        "answer": puzzle.solution if peeking else "",
        "lines": [] if is_waiting else list(lines),
        "disputed": disputed_answer(game, shown),
    }


def disputed_answer(game: LiveGame, shown: SessionSnapshot) -> tuple[str, Button] | None:
    """Return the sentence with this round's latest wrong answer, and a button to accept it."""
    if (index := game.disputable_answer(shown)) is None:
        return None
    (sentence,) = game.words.narrator.tell(game.transcript.played[index].events[:1])
    return sentence, button(game.words.show("accept_answer"), messages.AcceptAnswer(shown.revision))


def _real_wheel(game: LiveGame, shown: SessionSnapshot) -> ChoicePanel:
    """Return a button for each different wedge: the amounts in order, and then the others."""
    view, words = shown.view, game.words
    wedges = zip(view.wheel, view.wheel_labels, strict=True)
    stops = {wedge: stop for stop, wedge in enumerate(wedges)}
    in_order = sorted(stops, key=lambda wedge: (isinstance(wedge[0], str), wedge))
    beat, is_moving = game.animation.beat, game.animation.is_animating
    if beat and beat.kind is BeatKind.LETTERS:
        # A quick host asks for the next spin while the last letter is still opening.
        may_spin = Verb.SPIN in view_of(game.transcript.state).legal
    else:
        may_spin = Verb.SPIN in view.legal and not is_moving
    return {
        "kind": "real_wheel",
        "title": words.show("real_wheel"),
        "key": "*",
        "usable": may_spin and not shown.paused and not game.session.is_bot(view.seat),
        "help": words.show("real_wheel_help"),
        "buttons": [
            button(
                words.narrator.wedge(*wedge),
                messages.RealSpin(stops[wedge], shown.revision),
                usable=not is_moving,
            )
            for wedge in in_order
        ],
    }


def _corrections(game: LiveGame, shown: SessionSnapshot) -> CorrectionsPanel:
    words, view = game.words, shown.view
    has_round_money = Verb.CORRECT in shown.host_moves
    rows = []
    for seat, player in enumerate(view.players):
        hand_over = messages.Move(f"{Verb.SEAT} {seat + 1}", shown.revision)
        give_turn = button(words.show("give_turn"), hand_over, usable=seat != view.seat)
        rows.append(
            Correction(
                name=player.name,
                bank=view.rules.money(player.bank),
                round_money=view.rules.money(player.round_money) if has_round_money else "",
                give_turn=give_turn if Verb.SEAT in shown.host_moves else None,
            )
        )
    return {
        "kind": "corrections",
        "title": words.show("corrections"),
        "key": "#",
        "usable": Verb.ADJUST in shown.host_moves,
        "amount_label": words.show("amount"),
        "bad_amount": words.show("bad_amount"),
        "round_label": words.show("this_round"),
        "bank_label": words.game("column_bank") if has_round_money else words.show("column_score"),
        "usual_amount": 1 if view.rules.in_points else 100,
        "largest_amount": MOST_MONEY,
        "rows": rows,
    }


def _finish(game: LiveGame, shown: SessionSnapshot) -> ChoicePanel:
    """Return the panel that asks before the game is ended early."""
    label = game.words.show("finish_game")
    return {
        "kind": "finish",
        "title": label,
        "key": "End",
        "usable": not shown.over,
        "help": game.words.show("finish_help"),
        "buttons": [button(label, messages.FinishGame(), "main")],
    }


def give_up(game: LiveGame, shown: SessionSnapshot) -> ChoicePanel:
    """Return the panel that asks before a round is given up."""
    label = game.words.verb_label("give_up")
    return {
        "kind": "give_up",
        "title": label,
        "key": "/",
        "usable": Verb.GIVE_UP in shown.view.legal and not game.animation.is_animating,
        "help": game.words.game("ask_give_up"),
        "buttons": [button(label, messages.Move(Verb.GIVE_UP, shown.revision), "wrong")],
    }


def _windows_to_open(game: LiveGame, shown: SessionSnapshot) -> Iterator[str]:
    """Yield the windows to open in a cardboard frame."""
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
            case events.Revealed(window):
                yield words.show("open_window", window=window)


def _wrong_guesses(game: LiveGame) -> list[str]:
    """Return the last answer of each player in a race who is not right yet. It may be misspelt."""
    state = game.transcript.state
    latest = {answer.seat: answer.text for answer in state.answers}
    wrong = (seat for seat in state.contenders if latest.get(seat))
    return [f"{state.players[seat].name}: {latest[seat]}" for seat in wrong]


def _listed(windows: Iterable[int]) -> str:
    return ", ".join(map(str, windows))
