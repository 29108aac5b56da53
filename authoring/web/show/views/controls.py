"""The moves that can be made now, as buttons: for the host, or for the phones of one seat."""

from authoring.game.moves import Verb
from authoring.game.state import Phase
from authoring.play.session import SessionSnapshot
from authoring.web.show.live_game import LiveGame, pickable
from authoring.web.show.words import Json, do, move

# Along the top row of a keyboard, one for each seat.
_BUZZERS = "1234567890-="


def controls(
    buttons: list[Json], letters: list[Json] | None = None, field: Json | None = None
) -> Json:
    return {"buttons": buttons, "letters": letters or [], "field": field}


def host_controls(game: LiveGame, moment: SessionSnapshot) -> Json:
    words, view, is_bot = game.words, moment.view, game.session.is_bot

    def only(label: str, send: Json, look: str = "main") -> Json:
        return controls([words.button(label, send, " ", look)])

    if game.stage.holds:
        return only(words.to("hurry"), do("hurry"), "quiet")
    if moment.resting:
        return only(words.show("results" if moment.over else "next_round"), do("go-on"))
    if moment.over:
        again = words.button(words.show("next_game"), do("next-game"), " ", "main")
        return controls([again, words.button(words.show("set_up"), do("leave-game"), "Enter")])
    if moment.paused:
        return only(words.to("go_on"), do("pause", on=False))
    if is_bot(view.seat):
        return only(words.to("hurry"), do("hurry"), "quiet")
    if view.awaiting is Phase.BUZZ:
        return controls(
            [
                words.button(view.players[seat].name, move(f"buzz {seat + 1}"), _BUZZERS[seat])
                | {"seat": seat}
                for seat in view.contenders
                if not is_bot(seat)
            ]
        )
    return _on_the_move(game, moment, host=True)


def player_controls(game: LiveGame, moment: SessionSnapshot, seat: int) -> Json:
    view = moment.view
    if game.stage.holds or moment.paused:
        return controls([])
    if view.awaiting is Phase.BUZZ and seat in view.contenders:
        buzzer = game.words.button(game.words.to("buzz"), move(f"buzz {seat + 1}"), " ", "buzzer")
        return controls([buzzer])
    return _on_the_move(game, moment, host=False) if view.seat == seat else controls([])


def _on_the_move(game: LiveGame, moment: SessionSnapshot, *, host: bool) -> Json:
    words, view, legal = game.words, moment.view, moment.view.legal
    button, alphabet = words.button, view.board.alphabet
    back = button(words.to("back"), do("intend", verb=None), "ArrowLeft", "quiet")
    passing = button(words.to("pass"), move("pass"), "ArrowRight", "quiet")
    verdicts = [
        button(words.show("right"), move("right"), "ArrowUp", "right"),
        button(words.show("wrong"), move("wrong"), "ArrowDown", "wrong"),
    ] * (host and Verb.RIGHT in moment.host_moves)
    if view.awaiting is Phase.PICK:
        return _picking(game, moment)
    if moment.intent is Verb.BUY:
        return controls([back], _letters(moment, Verb.BUY, alphabet.vowels, host=host))
    if moment.intent is Verb.SOLVE or view.awaiting is Phase.ANSWER:
        say_it = button(words.to("say_it"), move("solve "), "", "main")
        field: Json = {"label": words.show("type_answer"), "button": say_it, "typing": do("typing")}
        return controls([*verdicts, back if moment.intent else passing], field=field)
    offered = {
        Verb.SPIN: button(words.to("spin"), move("spin"), " ", "main"),
        Verb.TOKEN: button(words.to("token"), move("token"), " ", "main"),
        Verb.BUY: button(words.to("buy"), do("intend", verb=Verb.BUY), "+"),
        Verb.SOLVE: button(words.to("solve"), do("intend", verb=Verb.SOLVE), "Enter"),
    }
    buttons = [each for verb, each in offered.items() if verb in legal]
    letters = _letters(moment, Verb.CALL, alphabet.letters, host=host) * (Verb.CALL in legal)
    if view.has_had_its_letter:
        # Where a turn has one letter, most end so.
        passing = button(words.to("pass"), move("pass"), " ", "main") | {"also": passing["key"]}
    return controls([*buttons, *[passing] * (Verb.PASS in legal), *verdicts], letters)


def _letters(moment: SessionSnapshot, verb: Verb, letters: str, *, host: bool) -> list[Json]:
    """Only a host can enter a letter that loses the turn, since a player may have said it."""
    view = moment.view
    unbought = view.awaiting is Phase.CONSONANT and not view.rules.call_vowels
    spent = view.board.called.union(view.board.alphabet.vowels * unbought)
    return [
        letter_button(
            letter,
            move(f"{verb} {letter}") if host or letter not in spent else None,
            "spent" * (letter in spent),
        )
        for letter in letters
    ]


def _picking(game: LiveGame, moment: SessionSnapshot) -> Json:
    view, picked = moment.view, game.picked
    free = pickable(view, picked)
    letters = [
        letter_button(
            letter,
            do("pick", letter=letter) if letter in free else None,
            "picked" if letter in picked else "spent" * (letter not in free),
        )
        for letter in view.board.alphabet.letters
    ]
    words, complete = game.words, len(picked) == sum(view.to_pick)
    done = words.button(words.to("pick"), move(f"pick {picked}"), " ", "main", usable=complete)
    return controls([done], letters)


def letter_button(letter: str, send: Json | None, look: str) -> Json:
    return {"label": letter, "send": send, "key": letter, "look": look}
