"""Simulates rounds with three people on the real engine, to see how long a puzzle takes."""

import random
from functools import cache
from typing import NamedTuple

from authoring.bots.moves import LEVELS, SPIN, Bot, nobody_can_open_more
from authoring.game import engine
from authoring.game.moves import GiveUp, Move, Pass, Solve, Spin
from authoring.game.rounds import wheel as wheel_round
from authoring.game.rules import Rules
from authoring.game.state import Outcome, Phase, State
from authoring.game.view import view_of
from authoring.languages.lexicon import Lexicon
from authoring.puzzle.puzzle import Puzzle
from authoring.rating.chance import chance

_PEOPLE = ("A", "B", "C")
_CALLS_LIKE = LEVELS["hard"]


class SimulationResult(NamedTuple):
    """The mean number of turns, and the mean share of the letters open at the solve."""

    turns: float
    open_at_solve: float


def simulate(
    puzzle: Puzzle, lexicon: Lexicon, rules: Rules, games: int, seed: int
) -> SimulationResult:
    """Play `games` rounds on a puzzle. The result does not depend on its place in a set."""
    rng = random.Random(f"{seed} {puzzle.text}")
    bot = Bot(lexicon, _CALLS_LIKE, rng)
    wheel = rules.wheel(1)
    first, _ = engine.start(rules, [puzzle], _PEOPLE)
    # The people are alike, so one opening spin serves every game.
    while first.awaiting is Phase.OPENING_SPIN:
        first, _ = engine.apply(first, Spin(rng.choice(wheel)))

    @cache
    def chance_now(called: frozenset[str]) -> float:
        return chance(puzzle.text, called, lexicon)

    choices: dict[object, Move | None] = {}

    def seek_letter(state: State) -> Move | None:
        """Choose the move towards a letter. It is always the same, so it is cached."""
        position = state.called, wheel_round.legal(state)
        if position not in choices:
            choices[position] = bot.seek_letter(view_of(state))
        return choices[position]

    # Looking up an enum's member is slow in Python 3.11, and this is the hottest loop.
    turn = Phase.TURN
    spins = [Spin(wedge) for wedge in wheel]

    def play_round(state: State) -> Outcome:
        """Play one round. Each person solves once the chance is above their own threshold."""
        thresholds = [rng.random() for _ in _PEOPLE]
        stuck = 0
        while state.awaiting:
            if state.awaiting is turn and chance_now(state.called) > thresholds[state.seat]:
                move: Move = Solve(puzzle.text)
            elif wanted := seek_letter(state):
                move = rng.choice(spins) if wanted is SPIN else wanted
            else:
                if nobody_can_open_more(view_of(state)):
                    stuck += 1
                move = GiveUp() if stuck >= len(_PEOPLE) else Pass()
            # These moves are always legal, so the engine's checks would only cost time.
            state, _ = wheel_round.play(state, move)
        return state.outcomes[0]

    outcomes = [play_round(first) for _ in range(games)]
    # Many rounds end on the same board.
    by_board = {outcome.called: outcome for outcome in outcomes}
    share_open = {called: outcome.share_open for called, outcome in by_board.items()}
    return SimulationResult(
        sum(outcome.turns for outcome in outcomes) / games,
        sum(share_open[outcome.called] for outcome in outcomes) / games,
    )
