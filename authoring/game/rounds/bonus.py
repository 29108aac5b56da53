"""The bonus round: the leader picks a few letters, and answers against the clock (rule 27)."""

from authoring.game.events import Passed, Picked
from authoring.game.moves import GiveUp, Move, Pass, Pick, Solve, Verb, Verdict
from authoring.game.refusals import Reason, RefusedMove
from authoring.game.rounds import steps
from authoring.game.state import MoveResult, Phase, State


def begin(state: State) -> State:
    """Give the round to the leader, and open the letters that are free."""
    called = state.called.union(state.rules.bonus.open)
    return state._replace(awaiting=Phase.PICK, seat=leader(state), called=called)


def leader(state: State) -> int:
    """Return the seat with the largest bank, and of equals the first."""
    banks = [player.bank for player in state.players]
    return banks.index(max(banks))


def legal(state: State) -> tuple[Verb, ...]:
    """Return the moves that are allowed now."""
    if state.awaiting is Phase.PICK:
        return Verb.PICK, Verb.GIVE_UP
    return Verb.SOLVE, Verb.PASS, Verb.TIMEOUT


def to_pick(state: State) -> tuple[int, int]:
    """Return how many consonants and how many vowels the player must pick."""
    alphabet, bonus = state.puzzle.alphabet, state.rules.bonus
    return (
        min(bonus.consonants, len(set(alphabet.consonants) - state.called)),
        min(bonus.vowels, len(set(alphabet.vowels) - state.called)),
    )


def play(state: State, move: Move) -> MoveResult:
    """Make a move in a bonus round."""
    match move:
        case Pick(letters):
            return _pick(state, letters)
        case Solve() | Verdict():
            if steps.is_right(state, move):
                return steps.win(state, state.round.amount)
            state, wrong = steps.record_wrong_answer(state, move)
            return state, (wrong,)
        case Pass(timed_out):
            return steps.end_unsolved(state, Passed(state.player.name, timed_out))
        case GiveUp():
            return steps.end_unsolved(state, given_up=True)
    raise AssertionError(move)


def _pick(state: State, letters: str) -> MoveResult:
    """Call the picked letters. Raises RefusedMove unless they are new and of the right kinds."""
    consonants, vowels = to_pick(state)
    new = set(letters) - state.called
    if not (
        len(letters) == len(new) == consonants + vowels
        and len(new.intersection(state.puzzle.alphabet.vowels)) == vowels
    ):
        raise RefusedMove(Reason.WRONG_PICK, consonants=consonants, vowels=vowels)
    count = sum(steps.count_of(state, letter) for letter in letters)
    picked = Picked(state.player.name, letters, count)
    return state._replace(awaiting=Phase.ANSWER, called=state.called | new), (picked,)
