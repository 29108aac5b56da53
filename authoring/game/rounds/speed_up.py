"""The speed-up: one spin for the whole round, then one letter a turn (rule 26)."""

from authoring.game.events import Called, Event, Passed, Repeated, Spun, StakeSet
from authoring.game.moves import Call, GiveUp, Move, Pass, Solve, Spin, Verb, Verdict
from authoring.game.rounds import steps
from authoring.game.state import MoveResult, Phase, State


def begin(state: State) -> State:
    """Ask the starter for the round's only spin."""
    return state._replace(awaiting=Phase.FINAL_SPIN)


def legal(state: State) -> tuple[Verb, ...]:
    """Return the moves that are allowed now."""
    if state.awaiting is Phase.FINAL_SPIN:
        return (Verb.SPIN,)
    if state.awaiting is Phase.ANSWER:
        return Verb.SOLVE, Verb.PASS, Verb.TIMEOUT
    return Verb.CALL, Verb.SOLVE, Verb.GIVE_UP, Verb.PASS, Verb.TIMEOUT


def play(state: State, move: Move) -> MoveResult:
    """Make a move in a speed-up."""
    name = state.player.name
    match move:
        case Spin(int(amount)):
            stake = amount + state.round.amount
            state = state._replace(awaiting=Phase.LETTER, stake=stake)
            return state, (Spun(name, amount), StakeSet(stake))
        case Spin(wedge) if wedge is not None:
            return state, (Spun(name, wedge),)
        case Call(letter):
            return _call(state, letter)
        case Solve() | Verdict():
            if steps.is_right(state, move):
                return steps.win(state, steps.wheel_prize(state))
            return _end_turn(*steps.record_wrong_answer(state, move))
        case Pass(timed_out):
            return _end_turn(state, Passed(name, timed_out))
        case GiveUp():
            return steps.end_unsolved(state, given_up=True)
    raise AssertionError(move)


def _call(state: State, letter: str) -> MoveResult:
    """Call a letter. If it is new and in the puzzle, the player may answer."""
    if letter in state.called:
        return _end_turn(state, Repeated(state.player.name, letter))
    count = steps.count_of(state, letter)
    money = 0 if letter in state.puzzle.alphabet.vowels else state.stake * count
    called = Called(state.player.name, letter, count, money)
    state = state._replace(
        players=steps.players_after_adding(state, money=money), called=state.called | {letter}
    )
    return (state._replace(awaiting=Phase.ANSWER), (called,)) if count else _end_turn(state, called)


def _end_turn(state: State, event: Event) -> MoveResult:
    return steps.next_seat(state, Phase.LETTER, state.stake), (event,)
