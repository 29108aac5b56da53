"""A game's position as JSON, for `replay --format json` and `Game`. Scripts rely on its keys."""

from authoring.game.state import State


def standing(state: State | None) -> dict[str, object]:
    """Return the round, the turn and the scores. With no state, the values are empty."""
    players = state.players if state else ()
    return {
        "round": state.number if state else None,
        "kind": state.round.kind.value if state else None,
        "over": state is not None and state.awaiting is None,
        "awaiting": state.awaiting.value if state and state.awaiting else None,
        "to_move": state.player.name if state and state.to_move is not None else None,
        "called": sorted(state.called) if state else [],
        "players": [
            {
                "name": player.name,
                "round_money": player.round_money,
                "bank": player.bank,
                "tokens": player.tokens,
                "prizes": list(player.prizes),
            }
            for player in players
        ],
        "winners": list(state.winners) if state else [],
    }
