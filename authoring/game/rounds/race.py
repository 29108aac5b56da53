"""The race: windows open one by one, and everyone answers at once (rule 36)."""

from authoring.game.events import GuessedRight, GuessedWrong, RaceEnded
from authoring.game.moves import Award, Close, Guess, Move, Reveal, Verb
from authoring.game.refusals import Reason, RefusedMove
from authoring.game.rounds import steps
from authoring.game.state import MoveResult, Phase, RaceAnswer, State
from authoring.puzzle.answer import solves


def begin(state: State) -> State:
    """Let every player guess."""
    everyone = tuple(range(len(state.players)))
    return state._replace(awaiting=Phase.RACE, contenders=everyone, stake=_worth(state))


def legal(state: State) -> tuple[Verb, ...]:
    """Return the moves that are allowed now."""
    if state.hidden_windows:
        return Verb.REVEAL, Verb.GUESS, Verb.CLOSE
    return Verb.GUESS, Verb.CLOSE


def play(state: State, move: Move) -> MoveResult:
    """Make a move in a race."""
    match move:
        case Reveal(window):
            state, revealed = steps.reveal(state, window)
            return state._replace(locked_out=(), stake=_worth(state)), revealed
        case Guess(seat) | Award(seat) if seat not in state.contenders:
            raise RefusedMove(Reason.ALREADY_RIGHT, player=state.players[seat].name)
        case Guess(seat) if seat in state.locked_out:
            raise RefusedMove(Reason.WAIT_FOR_LETTER, player=state.players[seat].name)
        case Guess(seat, text):
            if solves(text, state.puzzle.text, state.puzzle.alphabet):
                return _right(state, seat, text)
            return _wrong(state, seat, text)
        case Award(seat):
            return _right(state, seat, "")
        case Close():
            return close(state)
    raise AssertionError(move)


def close(state: State) -> MoveResult:
    """End the race. Whoever was right first counts as its solver."""
    solvers = tuple(state.players[answer.seat].name for answer in state.answers if answer.right)
    ended = steps.end_round(state, state.players, solvers[0] if solvers else None)
    return ended, (RaceEnded(state.puzzle.solution, solvers),)


def _worth(state: State) -> int:
    """Return what a right guess banks with the board as it is."""
    return state.round.amount * max(1, len(state.hidden_windows))


def _right(state: State, seat: int, text: str) -> MoveResult:
    """Pay a player for a right answer, and end the race if they were the last one in it."""
    player = state.players[seat]
    guessed = GuessedRight(player.name, state.stake)
    state = steps.with_player(state, seat, player._replace(bank=player.bank + state.stake))
    state = state._replace(
        contenders=tuple(other for other in state.contenders if other != seat),
        locked_out=tuple(other for other in state.locked_out if other != seat),
        answers=(*state.answers, RaceAnswer(seat, text, True, state.stake, state.share_open)),
    )
    if state.contenders:
        return state, (guessed,)
    state, ended = close(state)
    return state, (guessed, *ended)


def _wrong(state: State, seat: int, text: str) -> MoveResult:
    """Make a player wait for the next window."""
    state = state._replace(
        locked_out=(*state.locked_out, seat),
        answers=(*state.answers, RaceAnswer(seat, text, False, 0, state.share_open)),
    )
    return state, (GuessedWrong(state.players[seat].name),)
