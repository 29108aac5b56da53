"""A round at a real table. The people keep track of the wheel, the turns and the money."""

from authoring.game.events import Called, Repeated
from authoring.game.moves import Call, GiveUp, Move, Reveal, Solve, Verb, Verdict
from authoring.game.rounds import steps
from authoring.game.state import MoveResult, Phase, State


def begin(state: State) -> State:
    """Wait for the first letter."""
    return state._replace(awaiting=Phase.LETTER)


def legal(state: State) -> tuple[Verb, ...]:
    """Return the moves that are allowed now."""
    verbs = Verb.CALL, Verb.SOLVE, Verb.GIVE_UP
    return (*verbs, Verb.REVEAL) if state.hidden_windows else verbs


def play(state: State, move: Move) -> MoveResult:
    """Look up a letter, open a window, or judge an answer."""
    name = state.player.name
    match move:
        case Call(letter) if letter in state.called:
            return state, (Repeated(name, letter),)
        case Call(letter):
            called = Called(name, letter, steps.count_of(state, letter), 0)
            return state._replace(called=state.called | {letter}), (called,)
        case Reveal(window):
            return steps.reveal(state, window)
        case Solve() | Verdict():
            if steps.is_right(state, move):
                return steps.win(state, 0)
            state, wrong = steps.record_wrong_answer(state, move)
            return state, (wrong,)
        case GiveUp():
            return steps.end_unsolved(state, given_up=True)
    raise AssertionError(move)
