"""What everyone may see. A game's scene is made from a snapshot, which has no hidden letters."""

from collections import Counter
from collections.abc import Sequence

from authoring.game import events
from authoring.game.state import Phase
from authoring.game.view import View
from authoring.play.session import SessionSnapshot
from authoring.puzzle.puzzle import HIDDEN
from authoring.web.show.beats import BeatKind, letter_times, solution_times
from authoring.web.show.live_game import LiveGame
from authoring.web.show.state import ShowState
from authoring.web.show.views.caption import caption, events_of_this_round
from authoring.web.show.views.types import (
    Clock,
    FinaleScene,
    GameScene,
    Place,
    RoundHeading,
    Team,
    TitleScene,
)
from authoring.web.show.words import Words


def title_scene(state: ShowState) -> TitleScene:
    """Return the planned teams, each with the number of its phones."""
    phones = Counter(phone.team for phone in state.seating)
    teams = [
        Team(name=name, score="", bank="", tokens=0, phones=phones[name], state="waiting")
        for name, _ in state.plan.seats
    ]
    return {"kind": "title", "teams": teams}


def game_scene(game: LiveGame, shown: SessionSnapshot, now: float) -> GameScene | FinaleScene:
    """Return the round that is on the board, or the results after the last one."""
    if shown.over and not shown.resting:
        return _finale(game.words, shown)
    board = shown.view.board
    return {
        "kind": "game",
        "revision": shown.revision,
        "teams": _teams(game.words, shown),
        "round": _round_heading(game.words, shown.view),
        "puzzle": {
            "rows": squares(board.rows),
            "turning": turning_squares(game, shown),
            "category": board.category,
            "hint": shown.hint,
            "won": shown.resting and bool(shown.outcomes[-1].solver),
        },
        "caption": caption(game, shown, now),
        "clock": _clock(shown),
    }


def squares(rows: Sequence[str]) -> list[list[str | None]]:
    """Return a board's rows with None for an unused square, and "" for a hidden letter."""
    blanks = {" ": None, HIDDEN: ""}
    return [[blanks.get(character, character) for character in row] for row in rows]


def turning_squares(game: LiveGame, shown: SessionSnapshot) -> dict[int, tuple[float, float]]:
    """Return, for each square that is opening, in how many seconds it lights up and turns."""
    before, beat = game.animation.before, game.animation.beat
    if before and beat and beat.kind in (BeatKind.LETTERS, BeatKind.SOLUTION):
        pairs = zip("".join(before.view.board.rows), "".join(shown.view.board.rows), strict=True)
        opened = [number for number, (old, new) in enumerate(pairs, 1) if old != new]
        if not opened:
            return {}
        times = letter_times if beat.kind is BeatKind.LETTERS else solution_times
        return dict(zip(opened, times(len(opened)), strict=True))
    last_event = shown.events[-1]
    return {last_event.window: (0, 0)} if isinstance(last_event, events.Revealed) else {}


def _round_heading(words: Words, view: View) -> RoundHeading:
    prize = 0 if view.round.kind.traits.is_wheel_round else view.round.amount
    return {
        "name": words.game("round_of", number=view.number, rounds=len(view.schedule)),
        "kind": words.narrator.kind(view.round),
        "prize": words.game("prize", money=prize) if prize else "",
    }


def _clock(shown: SessionSnapshot) -> Clock | None:
    if (countdown := shown.countdown) is None:
        return None
    return {"seconds": countdown.seconds, "left": countdown.left, "running": countdown.running}


def _teams(words: Words, shown: SessionSnapshot) -> list[Team]:
    """Return each team. During a wheel round its score is that round's money, above its bank."""
    view = shown.view
    money = view.rules.money
    in_wheel_round = view.round.kind.traits.is_wheel_round and view.awaiting is not None
    shows_banks = in_wheel_round and any(player.bank for player in view.players)
    if view.awaiting is Phase.OPENING_SPIN:
        scores = _opening_spin_amounts(shown)
    else:
        scores = [player.round_money if in_wheel_round else player.bank for player in view.players]
    solver = shown.outcomes[-1].solver if shown.resting else None
    teams = []
    for seat, player in enumerate(view.players):
        team = Team(
            name=player.name,
            score=money(scores[seat]),
            bank=f"{words.game('column_bank')} {money(player.bank)}" if shows_banks else "",
            tokens=player.tokens,
            phones=0,
            state="waiting",
        )
        if seat == view.seat or player.name == solver:
            team["state"] = "on"
        elif _is_out(view, seat):
            team["state"] = "out"
        teams.append(team)
    return teams


def _opening_spin_amounts(shown: SessionSnapshot) -> list[int]:
    """Return each team's latest opening spin, or 0 if it has none with an amount."""
    amounts = {}
    for event in events_of_this_round(shown):
        if isinstance(event, events.Spun):
            amounts[event.player] = event.wedge if isinstance(event.wedge, int) else 0
    return [amounts.get(player.name, 0) for player in shown.view.players]


def _is_out(view: View, seat: int) -> bool:
    """Tell whether a team that is not on the move has no more part in this round."""
    if view.awaiting is None:
        return False
    players = view.round.kind.traits.players
    if view.awaiting is Phase.OPENING_SPIN or players == "all at once":
        return seat not in view.contenders
    return players == "the leader"


def _finale(words: Words, shown: SessionSnapshot) -> FinaleScene:
    players = shown.view.players
    places = [
        Place(
            seat=seat,
            place=1 + sum(other.bank > player.bank for other in players),
            name=player.name,
            score=shown.view.rules.money(player.bank),
        )
        for seat, player in enumerate(players)
    ]
    places.sort(key=lambda place: place["place"])
    return {
        "kind": "finale",
        "revision": shown.revision,
        "teams": _teams(words, shown),
        "result": words.narrator.result(players, shown.winners),
        "podium": [*places[1:2], places[0], *places[2:3]],
        "others": places[3:],
    }
