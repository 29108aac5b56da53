"""What a host has beside the moves: undo, pause, corrections, and notes for the desk alone."""

from collections.abc import Iterator

from authoring.game import events
from authoring.game.moves import Verb
from authoring.play.session import SessionSnapshot
from authoring.web.show.live_game import LiveGame
from authoring.web.show.views.caption import last_move
from authoring.web.show.words import Json, do, move


def tools(game: LiveGame, moment: SessionSnapshot) -> list[Json]:
    """A tool that cannot be used now keeps its place, so that no other slips under a finger."""
    words, running = game.words, moment.view.awaiting is not None
    listed = [
        (words.to("undo"), do("undo"), "Backspace", moment.can_undo or game.stage.holds),
        (words.show("pause"), do("pause", on=True), ",", running and not moment.paused),
        (words.to("hint"), do("hint"), "?", running and moment.has_hint and not moment.hint),
    ]
    return [
        words.button(label, send, key, "quiet", usable=usable)
        for label, send, key, usable in listed
    ]


def panels(game: LiveGame, moment: SessionSnapshot) -> Json:
    """Each opens over the desk."""
    return {
        "wheel": _real_wheel(game, moment),
        "corrections": _corrections(game, moment),
        "giveUp": _giving_up(game, moment),
    }


def _real_wheel(game: LiveGame, moment: SessionSnapshot) -> Json:
    view, words = moment.view, game.words
    usable = Verb.SPIN in view.legal and not (game.stage.holds or moment.paused)
    stops = {face: n for n, face in enumerate(zip(view.wheel, view.wheel_labels, strict=True))}
    in_order = sorted(stops, key=lambda face: (isinstance(face[0], str), face))
    wedges = [
        words.button(words.narrator.wedge(*face), do("real-spin", stop=stops[face]))
        for face in in_order
    ]
    return {
        "title": words.show("real_wheel"),
        "key": "*",
        "usable": usable and not game.session.is_bot(view.seat),
        "help": words.show("real_wheel_help"),
        "buttons": wedges,
    }


def _corrections(game: LiveGame, moment: SessionSnapshot) -> Json:
    words, view = game.words, moment.view
    rows = [
        {
            "name": player.name,
            "bank": view.rules.money(player.bank),
            "more": words.button("+", move(f"adjust {seat} ")),
            "less": words.button("−", move(f"adjust {seat} -")),
            "turn": words.button(
                words.show("give_turn"),
                move(f"seat {seat}"),
                usable=Verb.SEAT in moment.host_moves and seat - 1 != view.seat,
            ),
        }
        for seat, player in enumerate(view.players, 1)
    ]
    return {
        "title": words.show("corrections"),
        "key": "#",
        "usable": Verb.ADJUST in moment.host_moves and not game.stage.holds,
        "stays": True,
        "amount": words.show("amount"),
        "step": 1 if view.rules.in_points else 100,
        "rows": rows,
    }


def _giving_up(game: LiveGame, moment: SessionSnapshot) -> Json:
    words = game.words
    return {
        "title": words.to("give_up"),
        "key": "/",
        "usable": Verb.GIVE_UP in moment.view.legal and not game.stage.holds,
        "help": words.game("ask_give_up"),
        "buttons": [words.button(words.to("give_up"), move("give-up"), "", "wrong")],
    }


def desk_notes(game: LiveGame, moment: SessionSnapshot, *, peeking: bool) -> Json:
    """The answer is in it only while the host is peeking."""
    words, puzzle = game.words, game.session.puzzle
    label = words.show("hide_answer" if peeking else "show_answer")
    numbers = words.game("puzzle_number", number=puzzle.number), words.label("sheet")
    return {
        "puzzle": f"{numbers[0]} · {numbers[1]} {puzzle.sheet}",
        "peek": words.button(label, do("peek", on=not peeking), "!", "quiet"),
        "answer": puzzle.solution if peeking else "",
        "lines": [] if game.stage.holds or moment.resting else list(_for_a_frame(game, moment)),
    }


def _for_a_frame(game: LiveGame, moment: SessionSnapshot) -> Iterator[str]:
    """The windows to open in a cardboard frame; and a wrong guess, which may be a slip."""
    say, puzzle, board = game.words.game, game.session.puzzle, moment.view.board
    for event in last_move(moment):
        match event:
            case events.RoundStarted():
                opened = (
                    window for each in board.called for window in puzzle.letters.get(each, ())
                )
                if windows := sorted((*puzzle.given, *opened)):
                    yield say("host_open_from_start", windows=", ".join(map(str, windows)))
            case events.Called(letter=said) | events.Bought(letter=said) | events.Picked(_, said):
                for letter in said:
                    if found := puzzle.letters.get(letter):
                        listed = ", ".join(map(str, found))
                        yield say("host_found", letter=letter, count=len(found), windows=listed)
            case events.Revealed() | events.Wrong():
                yield from game.words.narrator.tell([event])
