"""The rules as a pure function: a state and a move give the next state and what happened."""

from collections.abc import Sequence
from typing import Protocol

from authoring.game.events import Adjusted, Corrected, Finished, HandedOver, RoundStarted
from authoring.game.moves import (
    Adjust,
    Award,
    Buzz,
    Correct,
    Finish,
    Guess,
    HandOver,
    Move,
    Spin,
    Verb,
)
from authoring.game.refusals import Reason, RefusedMove
from authoring.game.rounds import bonus, opening, race, speed_up, steps, table, toss_up, wheel
from authoring.game.rules import WHEEL_ROUNDS, RoundKind, Rules
from authoring.game.state import MoveResult, Phase, Player, Setup, State
from authoring.puzzle.puzzle import Puzzle


class _Round(Protocol):
    """What each module in `game.rounds` provides."""

    def begin(self, state: State) -> State:
        """Return the state at the start of such a round."""

    def legal(self, state: State) -> tuple[Verb, ...]:
        """Return the players' moves that are allowed now."""

    def play(self, state: State, move: Move) -> MoveResult:
        """Make a move whose verb is allowed."""


_ROUNDS: dict[RoundKind, _Round] = {
    RoundKind.ROUND: wheel,
    RoundKind.TOSS_UP: toss_up,
    RoundKind.SPEED_UP: speed_up,
    RoundKind.BONUS: bonus,
    RoundKind.RACE: race,
    RoundKind.TABLE: table,
}
_TURN_CAN_CHANGE = (Phase.TURN, Phase.LETTER, Phase.PICK)
_NAMES_A_SEAT = (Buzz, Guess, Award, Adjust, Correct, HandOver)


def start(rules: Rules, puzzles: Sequence[Puzzle], names: Sequence[str]) -> MoveResult:
    """Start a game, with one round for each puzzle that the schedule has room for."""
    schedule = rules.schedule_for(len(puzzles))
    setup = Setup(rules, tuple(puzzles[: len(schedule)]), schedule)
    return _next_round(State(setup, tuple(Player(name) for name in names), number=0))


def legal_verbs(state: State) -> tuple[Verb, ...]:
    """Return the moves that a player may make now."""
    if state.awaiting is None:
        return ()
    if state.awaiting is Phase.OPENING_SPIN:
        return (Verb.SPIN,)
    return _ROUNDS[state.round.kind].legal(state)


def host_verbs(state: State) -> tuple[Verb, ...]:
    """Return the moves that only a host may make now (rules 28, 29, 36 and 38)."""
    verbs = []
    if Verb.SOLVE in legal_verbs(state):
        verbs += [Verb.RIGHT, Verb.WRONG]
    if state.awaiting is Phase.RACE:
        verbs.append(Verb.AWARD)
    verbs.append(Verb.ADJUST)
    if state.round.kind in WHEEL_ROUNDS and state.awaiting not in (None, Phase.OPENING_SPIN):
        verbs.append(Verb.CORRECT)
    if state.awaiting in _TURN_CAN_CHANGE:
        verbs.append(Verb.SEAT)
    if state.awaiting is not None:
        verbs.append(Verb.FINISH)
    return tuple(verbs)


def apply(state: State, move: Move) -> MoveResult:
    """Make a move. Raises RefusedMove if the rules do not allow it now."""
    _refuse_if_illegal(state, move)
    if isinstance(move, (Adjust, Correct, HandOver)):
        return _apply_correction(state, move)
    if isinstance(move, Finish):
        return _finish(state)
    if state.awaiting is Phase.OPENING_SPIN:
        assert isinstance(move, Spin)
        assert move.wedge is not None
        step = state, _ = opening.spin(state, move.wedge)
        return step if state.starter is None else _combine(step, _begin(state))
    step = state, _ = _ROUNDS[state.round.kind].play(state, move)
    if state.awaiting is None and state.number < len(state.setup.schedule):
        return _combine(step, _next_round(state))
    return step


def _refuse_if_illegal(state: State, move: Move) -> None:
    """Check what holds in every kind of round. Each round checks the rest itself."""
    if move.verb not in legal_verbs(state) and move.verb not in host_verbs(state):
        raise _refusal(state, move.verb)
    if isinstance(move, Spin) and move.wedge not in state.rules.wheel(state.wheel_round):
        if move.wedge is None:
            raise RefusedMove(Reason.NO_WEDGE)
        raise RefusedMove(Reason.NOT_ON_WHEEL, wedge=move.wedge)
    if isinstance(move, _NAMES_A_SEAT) and not 0 <= move.seat < len(state.players):
        raise RefusedMove(Reason.NO_SEAT, seats=len(state.players))


def _refusal(state: State, verb: Verb) -> RefusedMove:
    """Return the best explanation of why this move is not allowed now."""
    if state.awaiting is None:
        return RefusedMove(Reason.GAME_OVER)
    particular = wheel.explain_refusal(state, verb) if state.awaiting is Phase.TURN else None
    legal = ", ".join(allowed for allowed in legal_verbs(state) if allowed is not Verb.TIMEOUT)
    return particular or RefusedMove(Reason.NOT_NOW, move=verb, moves=legal)


def _apply_correction(state: State, move: Adjust | Correct | HandOver) -> MoveResult:
    """Let the host change a player's money or hand over the turn (rule 29)."""
    player = state.players[move.seat]
    if isinstance(move, HandOver):
        turns = state.turns if move.seat == state.seat else state.turns + 1
        state = state._replace(seat=move.seat, turns=turns, called_this_turn=False)
        return state, (HandedOver(player.name),)
    if isinstance(move, Correct):
        if player.round_money + move.amount < 0:
            raise RefusedMove(Reason.ROUND_BELOW_ZERO, player=player.name, money=player.round_money)
        player = player._replace(round_money=player.round_money + move.amount)
        return steps.with_player(state, move.seat, player), (Corrected(player.name, move.amount),)
    if player.bank + move.amount < 0:
        raise RefusedMove(Reason.BELOW_ZERO, player=player.name, money=player.bank)
    player = player._replace(bank=player.bank + move.amount)
    return steps.with_player(state, move.seat, player), (Adjusted(player.name, move.amount),)


def _finish(state: State) -> MoveResult:
    """End the round in progress, and start no other (rule 38)."""
    if state.awaiting is Phase.RACE:
        return _combine((state, (Finished(),)), race.close(state))
    return steps.end_unsolved(state, Finished(), given_up=True)


def _next_round(state: State) -> MoveResult:
    """Move on to the next round, and find who starts it (rules 24, 31 and 34)."""
    number, setup = state.number + 1, state.setup
    state = state._replace(
        number=number,
        wheel_round=setup.wheel_round(number),
        called=frozenset(setup.puzzles[number - 1].open),
    )
    if state.round.kind not in WHEEL_ROUNDS:
        return _begin(state)
    if state.toss_up_winner is not None:
        starter = state.toss_up_winner
    elif state.starter is not None:
        starter = (state.starter + 1) % len(state.players)
    elif state.rules.opening_spin:
        return opening.begin(state)
    else:
        starter = 0
    return _begin(state._replace(seat=starter, starter=starter, toss_up_winner=None))


def _begin(state: State) -> MoveResult:
    """Begin the current round, now that its starter is known."""
    state = _ROUNDS[state.round.kind].begin(state._replace(contenders=()))
    starter = None if state.to_move is None else state.player.name
    return state, (RoundStarted(state.number, state.round, starter),)


def _combine(first: MoveResult, second: MoveResult) -> MoveResult:
    """Return the second result's state, with the events of both."""
    return second[0], first[1] + second[1]
