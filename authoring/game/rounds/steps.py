"""The steps that several kinds of round share."""

from authoring.game.events import Event, Revealed, Solved, Unsolved, Wrong
from authoring.game.moves import Solve, Verdict
from authoring.game.refusals import Reason, RefusedMove
from authoring.game.state import MoveResult, Outcome, Phase, Player, State
from authoring.puzzle.answer import solves

# More than a bot can think of for one board. Each state has its own copy, so there is a limit.
_GUESSES_KEPT = 100


def players_after_adding(
    state: State, *, money: int = 0, bank: int = 0, tokens: int = 0
) -> tuple[Player, ...]:
    """Return the players, with these amounts added for the one whose turn it is."""
    if not (money or bank or tokens):
        return state.players
    old, players = state.player, list(state.players)
    players[state.seat] = Player(
        old.name, old.round_money + money, old.bank + bank, old.tokens + tokens
    )
    return tuple(players)


def next_seat(state: State, awaiting: Phase, stake: int = 0) -> State:
    """Pass the turn to the next player."""
    return state._replace(
        awaiting=awaiting,
        seat=(state.seat + 1) % len(state.players),
        turns=state.turns + 1,
        stake=stake,
        forfeit=0,
        called_this_turn=False,
    )


def count_of(state: State, letter: str) -> int:
    """Return how many times a letter is in the puzzle."""
    puzzle = state.puzzle
    return puzzle.alphabet.fold(puzzle.text).count(letter)


def is_right(state: State, answer: Solve | Verdict) -> bool:
    """Tell whether an answer, typed or judged by the host, solves the puzzle."""
    if isinstance(answer, Verdict):
        return answer.right
    return solves(answer.guess, state.puzzle.text, state.puzzle.alphabet)


def record_wrong_answer(state: State, answer: Solve | Verdict) -> tuple[State, Wrong]:
    """Remember a wrong answer, and return the event that announces it."""
    guess = answer.guess if isinstance(answer, Solve) else ""
    noted = state._replace(wrong_guesses=(*state.wrong_guesses, guess)[-_GUESSES_KEPT:])
    return noted, Wrong(state.player.name, guess)


def reveal(state: State, window: int) -> MoveResult:
    """Open one window. Raises RefusedMove if it hides no letter."""
    if window not in state.hidden_windows:
        raise RefusedMove(Reason.NOT_HIDDEN, window=window)
    return state._replace(revealed=state.revealed | {window}), (Revealed(window),)


def wheel_prize(state: State) -> int:
    """Return what the player would bank for solving a wheel round now (rules 9 and 10)."""
    return max(state.player.round_money, state.rules.minimum_win)


def win(state: State, prize: int) -> MoveResult:
    """End the round, with the prize for the player whose turn it is."""
    name = state.player.name
    solved = Solved(name, state.puzzle.solution, prize)
    return _end_round(state, players_after_adding(state, bank=prize), name), (solved,)


def end_unsolved(state: State, *events: Event, given_up: bool = False) -> MoveResult:
    """End the round with no winner, after these events."""
    return _end_round(state, state.players, None), (
        *events,
        Unsolved(state.puzzle.solution, given_up),
    )


def _end_round(state: State, players: tuple[Player, ...], solver: str | None) -> State:
    """Record the outcome, and reset everything that belongs to one round."""
    outcome = Outcome(state.puzzle, state.round, solver, state.turns, state.called, state.revealed)
    keep_tokens = state.rules.tokens_carry_over
    return State(
        state.setup,
        tuple(
            Player(player.name, 0, player.bank, player.tokens if keep_tokens else 0)
            for player in players
        ),
        (*state.outcomes, outcome),
        state.number,
        state.wheel_round,
        state.starter,
        state.toss_up_winner,
    )
