"""The toss-up: windows open one by one, and each seat may buzz for one answer (rule 25)."""

from authoring.game.events import Buzzed, Event, Passed
from authoring.game.moves import Buzz, GiveUp, Move, Pass, Reveal, Solve, Verb, Verdict
from authoring.game.refusals import Reason, RefusedMove
from authoring.game.rounds import steps
from authoring.game.state import MoveResult, Phase, State


def begin(state: State) -> State:
    """Let every player buzz."""
    return state._replace(awaiting=Phase.BUZZ, contenders=tuple(range(len(state.players))))


def legal(state: State) -> tuple[Verb, ...]:
    """Return the moves that are allowed now."""
    if state.awaiting is Phase.ANSWER:
        return Verb.SOLVE, Verb.PASS, Verb.TIMEOUT
    if state.hidden_windows:
        return Verb.REVEAL, Verb.BUZZ, Verb.GIVE_UP
    return Verb.BUZZ, Verb.GIVE_UP


def play(state: State, move: Move) -> MoveResult:
    """Make a move in a toss-up."""
    match move:
        case Reveal(window):
            return steps.reveal(state, window)
        case Buzz(seat):
            name = state.players[seat].name
            if seat not in state.contenders:
                raise RefusedMove(Reason.LOCKED_OUT, player=name)
            return state._replace(awaiting=Phase.ANSWER, seat=seat), (Buzzed(name),)
        case Solve() | Verdict():
            if steps.is_right(state, move):
                return steps.win(state._replace(toss_up_winner=state.seat), state.round.amount)
            return _lock_out(*steps.record_wrong_answer(state, move))
        case Pass(timed_out):
            return _lock_out(state, Passed(state.player.name, timed_out))
        case GiveUp():
            return steps.end_unsolved(state)
    raise AssertionError(move)


def _lock_out(state: State, event: Event) -> MoveResult:
    """Put the player who missed out of the round, and end it if nobody is left."""
    if left := tuple(seat for seat in state.contenders if seat != state.seat):
        return state._replace(awaiting=Phase.BUZZ, contenders=left, turns=state.turns + 1), (event,)
    return steps.end_unsolved(state, event)
