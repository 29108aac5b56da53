"""What everyone may see. A game's scene is made from a snapshot, which has no hidden letters."""

from collections import Counter
from collections.abc import Sequence

from authoring.actions.results import Standing, standings
from authoring.game import events
from authoring.game.rules import RoundKind, Rules
from authoring.game.state import Phase, Player
from authoring.game.view import View
from authoring.play.session import SessionSnapshot
from authoring.puzzle.puzzle import HIDDEN
from authoring.web.show.beats import BeatKind, letter_times, solution_times
from authoring.web.show.live_game import LiveGame
from authoring.web.show.state import ShowState
from authoring.web.show.together import TogetherGame
from authoring.web.show.views.caption import caption, events_of_this_round, right_answers
from authoring.web.show.views.control_types import Place
from authoring.web.show.views.types import (
    Clock,
    FinaleScene,
    GameScene,
    RoundHeading,
    Team,
    TitleScene,
)
from authoring.web.show.words import Words

# With more teams than this, a screen shows only the leaders.
_MOST_LECTERNS = 12
_LEADERS = 6
# Nobody in a large class should be shown coming last.
_PLACES_OF_A_CROWD = 12
_MOST_ON_THE_PODIUM = 5
_MOST_WINNERS_NAMED = 3
_GUESSES = (events.GuessedRight, events.GuessedWrong)


def title_scene(state: ShowState, *, with_teams: bool) -> TitleScene:
    """Return the planned teams, each with the number of its phones."""
    phones = Counter(phone.team for phone in state.seating)
    teams = []
    for seat, (name, _) in enumerate(state.plan.seats):
        teams.append(_plain_team(seat, name))
        # Where each phone is a person, the name on the screen says enough.
        if not state.planner.own_names:
            teams[-1]["phones"] = phones[name]
    note = ""
    if state.launch.alone and state.history.best:
        note = state.words.show("best_score", money=state.words.narrator.money(state.history.best))
    return {"kind": "title", "teams": teams if with_teams else [], "note": note}


def game_scene(
    state: ShowState, game: LiveGame, shown: SessionSnapshot, now: float
) -> GameScene | FinaleScene:
    """Return the round that is on the board, or the results after the last one."""
    if shown.over and not shown.resting:
        return _finale(state, game, shown)
    view, is_together = shown.view, isinstance(game, TogetherGame)
    is_race = view.round.kind is RoundKind.RACE
    is_won = shown.resting and (is_together or bool(shown.outcomes[-1].solver))
    return {
        "kind": "game",
        "revision": shown.revision,
        "style": "together" if is_together else "race" if is_race else "turns",
        "teams": [] if is_together else _on_stage(all_teams(game.words, shown), view),
        "round": _round_heading(game.words, view),
        "puzzle": {
            "rows": squares(view.board.rows),
            "turning": turning_squares(game, shown),
            "category": view.board.category,
            "hint": game.session.puzzle.hint if game.shows_hint(shown) else "",
            "won": is_won or (shown.resting and is_race and bool(right_answers(shown))),
        },
        "caption": caption(game, shown, now),
        "clock": _clock(shown),
    }


def picture_of(state: ShowState, game: LiveGame) -> bytes | None:
    """Return the picture of the puzzle on the board, whether or not it may be shown yet."""
    puzzle = game.session.puzzle
    # A saved game does not name a picture that lies in a folder of its own.
    return state.pictures.of(puzzle, state.plan.puzzle_set, game.puzzle_set)


def places(players: Sequence[Player], rules: Rules) -> list[Place]:
    """Return the players from the first place to the last."""
    return [
        Place(
            seat=seat,
            place=place,
            name=player.name,
            score=rules.money(player.bank),
            prizes=list(player.prizes),
        )
        for place, seat, player in standings(players)
    ]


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
    # A guess in a race must not stop a square that is still turning.
    latest = next((e for e in reversed(shown.events) if not isinstance(e, _GUESSES)), None)
    return {latest.window: (0, 0)} if isinstance(latest, events.Revealed) else {}


def _round_heading(words: Words, view: View) -> RoundHeading:
    kind, rounds = view.round.kind, len(view.schedule)
    if kind is RoundKind.TABLE:
        return {"name": f"{view.number} / {rounds}", "kind": "", "prize": ""}
    prize = 0 if kind.traits.is_wheel_round or kind is RoundKind.RACE else view.round.amount
    # In a game of nothing but races, it would tell nothing.
    is_all_races = kind is RoundKind.RACE and len(set(view.schedule)) == 1
    return {
        "name": words.game("round_of", number=view.number, rounds=rounds),
        "kind": "" if is_all_races else words.narrator.kind(view.round),
        "prize": words.game("prize", money=prize) if prize else "",
    }


def _clock(shown: SessionSnapshot) -> Clock | None:
    if (countdown := shown.countdown) is None:
        return None
    return {"seconds": countdown.seconds, "left": countdown.left, "running": countdown.running}


def _plain_team(seat: int, name: str) -> Team:
    return Team(
        seat=seat,
        name=name,
        score="",
        bank="",
        prizes=[],
        place=0,
        tokens=0,
        phones=0,
        state="waiting",
    )


def _leaders(view: View) -> list[Standing]:
    """Return those who have scored, the best first. The money of this round counts too."""
    totals = [player._replace(bank=player.bank + player.round_money) for player in view.players]
    return [standing for standing in standings(totals) if standing.player.bank]


def _on_stage(teams: list[Team], view: View) -> list[Team]:
    """Return all of a few teams. Of many, return the leaders and the one whose turn it is."""
    if len(teams) <= _MOST_LECTERNS:
        return teams
    leaders = [teams[seat] for _, seat, _ in _leaders(view)[:_LEADERS]]
    on_the_move = [team for team in teams if team["state"] == "on" and team not in leaders]
    return [*leaders[: _LEADERS - len(on_the_move)], *on_the_move]


def all_teams(words: Words, shown: SessionSnapshot) -> list[Team]:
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
    is_right = right_answers(shown) if view.round.kind is RoundKind.RACE else {}
    teams = []
    for seat, player in enumerate(view.players):
        team = _plain_team(seat, player.name)
        team["score"], team["tokens"] = money(scores[seat]), player.tokens
        team["prizes"] = list(player.prizes)
        if shows_banks:
            team["bank"] = f"{words.game('column_bank')} {money(player.bank)}"
        if player.name in is_right:
            team["state"] = "right"
        elif seat == view.seat or player.name == solver:
            team["state"] = "on"
        elif _is_out(view, seat):
            team["state"] = "out"
        teams.append(team)
    if len(teams) > _MOST_LECTERNS:
        for place, seat, _ in _leaders(view):
            teams[seat]["place"] = place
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


def _on_the_podium(scorers: list[Place]) -> list[Place]:
    """Return those in the first three places, or in fewer places if too many are tied."""
    for last_place in (3, 2, 1):
        top = [place for place in scorers if place["place"] <= last_place]
        if len(top) <= _MOST_ON_THE_PODIUM:
            return top
    return []


def _finale(state: ShowState, game: LiveGame, shown: SessionSnapshot) -> FinaleScene:
    words, players = game.words, shown.view.players
    finale = FinaleScene(
        kind="finale", revision=shown.revision, result="", note="", podium=[], others=[]
    )
    if isinstance(game, TogetherGame):
        finale["result"] = words.show("well_done")
        return finale
    ranked = places(players, shown.view.rules)
    scorers = [place for place in ranked if players[place["seat"]].bank]
    top = _on_the_podium(scorers)
    # The winners stand in the middle, with the others to their left and right.
    finale["podium"] = [*reversed(top[1::2]), *top[::2]]
    is_a_crowd = len(ranked) > _PLACES_OF_A_CROWD
    finale["others"] = [
        place
        for place in ranked[len(top) :]
        if not is_a_crowd
        or place["prizes"]
        or (place in scorers and place["place"] <= _PLACES_OF_A_CROWD)
    ]
    if not scorers:
        finale["result"] = words.show("nobody_scored")
    elif len(shown.winners) > _MOST_WINNERS_NAMED:
        money = words.narrator.money(max(player.bank for player in players))
        finale["result"] = words.show("many_winners", number=len(shown.winners), money=money)
    else:
        finale["result"] = words.narrator.result(players, shown.winners)
    history = state.history
    if state.launch.alone and history.best:
        phrase = "new_best_score" if history.best > history.best_before else "best_score"
        finale["note"] = words.show(phrase, money=words.narrator.money(history.best))
    return finale
