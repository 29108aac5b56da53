"""Where a game stands, for `replay --format json` and `Game`. Its keys are promised."""

from authoring.game.state import State


def standing(state: State | None) -> dict[str, object]:
    """With no state, the same keys for a record that could not be read."""
    players = state.players if state else ()
    return {
        "round": state.number if state else None,
        "kind": state.round.kind.value if state else None,
        "over": state is not None and state.awaiting is None,
        "awaiting": state.awaiting.value if state and state.awaiting else None,
        "to_move": state.player.name if state and state.to_move is not None else None,
        "called": sorted(state.called) if state else [],
        "players": [
            {"name": p.name, "round_money": p.round_money, "bank": p.bank, "tokens": p.tokens}
            for p in players
        ],
        "winners": list(state.winners) if state else [],
    }
