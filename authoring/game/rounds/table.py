"""A round at a real table, which keeps the wheel, the turns and the money itself."""

from authoring.game.events import Called, Repeated
from authoring.game.moves import Call, GiveUp, Move, Reveal, Solve, Verb, Verdict
from authoring.game.rounds import steps
from authoring.game.state import MoveResult, Phase, State


def begin(state: State) -> State:
    return state._replace(awaiting=Phase.LETTER)


def legal(state: State) -> tuple[Verb, ...]:
    return Verb.CALL, Verb.SOLVE, Verb.GIVE_UP, *[Verb.REVEAL] * bool(state.hidden_windows)


def play(state: State, move: Move) -> MoveResult:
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
