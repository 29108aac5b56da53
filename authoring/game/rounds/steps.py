"""The steps that several kinds of round share."""

from authoring.game.events import AllBanked, Event, Revealed, Solved, Unsolved, Wrong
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
    players = list(state.players)
    old = players[state.seat]
    players[state.seat] = Player(
        old.name, old.round_money + money, old.bank + bank, old.tokens + tokens, old.prizes
    )
    return tuple(players)


def with_player(state: State, seat: int, player: Player) -> State:
    """Return the state with this player in place of the one in that seat."""
    return state._replace(players=(*state.players[:seat], player, *state.players[seat + 1 :]))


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
    """Return what the player would bank for solving a wheel round now (rules 10 and 33)."""
    if state.rules.all_bank:
        return state.player.round_money + state.rules.minimum_win
    return max(state.player.round_money, state.rules.minimum_win)


def win(state: State, prize: int) -> MoveResult:
    """End the round, with the prize for the player whose turn it is."""
    name = state.player.name
    solved = Solved(name, state.puzzle.solution, prize)
    players = players_after_adding(state, money=-state.player.round_money, bank=prize)
    return end_round(state, players, name), (solved, *_all_banked(state, players))


def end_unsolved(state: State, *events: Event, given_up: bool = False) -> MoveResult:
    """End the round with no winner, after these events."""
    ending = Unsolved(state.puzzle.solution, given_up), *_all_banked(state, state.players)
    return end_round(state, state.players, None), (*events, *ending)


def _all_banked(state: State, players: tuple[Player, ...]) -> tuple[Event, ...]:
    """Return the event for players who bank money without having solved, if there are any."""
    if state.rules.all_bank and any(player.round_money for player in players):
        return (AllBanked(),)
    return ()


def end_round(state: State, players: tuple[Player, ...], solver: str | None) -> State:
    """Record the outcome, bank or drop the round's money, and reset the rest of the round."""
    outcome = Outcome(
        state.puzzle, state.round, solver, state.turns, state.called, state.revealed, state.answers
    )
    keep_money, keep_tokens = state.rules.all_bank, state.rules.tokens_carry_over
    return State(
        state.setup,
        tuple(
            Player(
                player.name,
                0,
                player.bank + player.round_money if keep_money else player.bank,
                player.tokens if keep_tokens else 0,
                player.prizes,
            )
            for player in players
        ),
        (*state.outcomes, outcome),
        state.number,
        state.wheel_round,
        state.starter,
        state.toss_up_winner,
    )
