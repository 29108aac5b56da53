"""The opening spin, which finds who starts the first wheel round (rules 2 and 12)."""

from authoring.game.events import OpeningSpinDue, Spun, Tied
from authoring.game.rules import Wedge
from authoring.game.state import MoveResult, Phase, State


def begin(state: State) -> MoveResult:
    """Ask every player for an opening spin."""
    everyone = tuple(range(len(state.players)))
    return state._replace(awaiting=Phase.OPENING_SPIN, contenders=everyone), (OpeningSpinDue(),)


def spin(state: State, wedge: Wedge) -> MoveResult:
    """Take one player's opening spin. After the last, set `starter`, or begin again for a tie."""
    spun = Spun(state.player.name, wedge)
    spins = (*state.opening_spins, wedge if isinstance(wedge, int) else 0)
    if len(spins) < len(state.contenders):
        return state._replace(opening_spins=spins, seat=state.contenders[len(spins)]), (spun,)
    best = tuple(seat for seat, n in zip(state.contenders, spins, strict=True) if n == max(spins))
    state = state._replace(contenders=best, opening_spins=(), seat=best[0])
    if len(best) > 1:
        return state, (spun, Tied())
    return state._replace(starter=best[0]), (spun,)
