"""What the whole room may see of a game. It is made from a Moment, which holds no hidden letter."""

from authoring.game import events
from authoring.game.rules import WHEEL_ROUNDS, RoundKind
from authoring.game.state import Phase
from authoring.game.view import View
from authoring.play.session import SessionSnapshot
from authoring.puzzle.puzzle import HIDDEN
from authoring.web.show.beats import Act, letter_times, solution_times
from authoring.web.show.live_game import LiveGame
from authoring.web.show.views.caption import caption, this_round
from authoring.web.show.words import Json, Words

_BY_THE_WHEEL = (Phase.OPENING_SPIN, Phase.FINAL_SPIN)


def game_scene(game: LiveGame, now: float) -> Json:
    moment, stage = game.moment(now), game.stage
    view, after = moment.view, game.session.moment(now)
    common: Json = {"revision": moment.revision, "teams": _teams(game, moment)}
    cue: Json = {"name": stage.cue, "number": stage.cue_number}
    if moment.over and not moment.resting:
        return common | {"scene": "finale", "finale": _finale(game.words, moment), "cue": cue}
    turning = _turning(game, moment)
    if stage.beat and stage.beat.act is Act.LETTERS:
        cue |= {"name": "letters", "times": list(turning.values())}
    return common | {
        "scene": "game",
        "cue": cue,
        "round": _round(game.words, view),
        "puzzle": {
            "rows": tiles(view.board.rows),
            "turning": turning,
            "category": view.board.category,
            "hint": moment.hint,
            "won": moment.resting and bool(moment.outcomes[-1].solver),
        },
        "letters": [
            {
                "letter": letter,
                "called": letter in view.board.called,
                "picked": letter in game.picked,
            }
            for letter in view.board.alphabet.letters
            if view.round.kind is not RoundKind.TOSS_UP
        ],
        "caption": caption(game, moment, after),
        "clock": moment.countdown._asdict() if moment.countdown else None,
        "spin": _spin(game, view, after, now),
    }


def tiles(rows: tuple[str, ...]) -> list[list[str | None]]:
    """None is an unused window, and nothing is a closed one."""
    return [[None if c == " " else "" if c == HIDDEN else c for c in row] for row in rows]


def _round(words: Words, view: View) -> Json:
    prize = view.round.amount if view.round.kind not in WHEEL_ROUNDS else 0
    return {
        "name": words.game("round_of", number=view.number, rounds=len(view.schedule)),
        "kind": words.narrator.kind(view.round),
        "prize": words.game("prize", money=prize) if prize else "",
    }


def _turning(game: LiveGame, moment: SessionSnapshot) -> dict[str, tuple[float, float]]:
    """For each window that is opening: in how many seconds it lights up, and turns."""
    stage = game.stage
    if stage.before and stage.beat and stage.beat.act in (Act.LETTERS, Act.SOLUTION):
        was, is_now = ("".join(each.view.board.rows) for each in (stage.before, moment))
        windows = [
            n for n, pair in enumerate(zip(was, is_now, strict=True), 1) if pair[0] != pair[1]
        ]
        times = letter_times if stage.beat.act is Act.LETTERS else solution_times
        return dict(zip(map(str, windows), times(len(windows)), strict=True)) if windows else {}
    last = moment.events[-1]
    return {str(last.window): (0, 0)} if isinstance(last, events.Revealed) else {}


def _spin(game: LiveGame, view: View, after: SessionSnapshot, now: float) -> Json:
    """Where the wheel comes to rest, in degrees, and in how many seconds."""
    act = game.stage.beat.act if game.stage.beat else None
    spins = [event for event in after.events if isinstance(event, events.Spun)]
    angle, result = 0.0, None
    if spins:
        last = spins[-1]
        # Anywhere in the wedge but on its edges.
        within = (len(spins) * 0.618 % 1 - 0.5) * 0.7
        angle = -(last.stop + within) * 360 / len(view.wheel) % 360
        if act is Act.LANDED:
            result = {"wedge": game.words.narrator.wedge(last.wedge), "label": last.label}
    return {
        "number": len(spins),
        "angle": round(angle, 2),
        "seconds": game.stage.left(now) if act is Act.SPINNING else 0,
        "raised": act in (Act.SPINNING, Act.LANDED) or view.awaiting in _BY_THE_WHEEL,
        "result": result,
    }


def _teams(game: LiveGame, moment: SessionSnapshot) -> list[Json]:
    view, words = moment.view, game.words
    money = view.rules.money
    earning = view.round.kind in WHEEL_ROUNDS and view.awaiting is not None
    banked = earning and any(player.bank for player in view.players)
    opening = view.awaiting is Phase.OPENING_SPIN
    spun = {e.player: e.wedge for e in this_round(moment) if isinstance(e, events.Spun)}
    solver = moment.outcomes[-1].solver if moment.resting else None
    contested = opening or view.round.kind is RoundKind.TOSS_UP
    teams: list[Json] = []
    for seat, player in enumerate(view.players):
        score = player.round_money if earning else player.bank
        if opening:
            score = wedge if isinstance(wedge := spun.get(player.name), int) else 0
        out = seat not in view.contenders if contested else view.round.kind is RoundKind.BONUS
        on = seat == view.seat or player.name == solver
        teams.append(
            {
                "name": player.name,
                "score": money(score),
                "bank": f"{words.game('column_bank')} {money(player.bank)}" if banked else "",
                "tokens": player.tokens,
                "state": "on" if on else "out" if out and view.awaiting else "",
            }
        )
    return teams


def _finale(words: Words, moment: SessionSnapshot) -> Json:
    players = moment.view.players
    banks = [player.bank for player in players]
    places = [
        {
            "seat": seat,
            "place": 1 + sum(bank > player.bank for bank in banks),
            "name": player.name,
            "score": moment.view.rules.money(player.bank),
        }
        for seat, player in sorted(enumerate(players), key=lambda each: -each[1].bank)
    ]
    return {
        "result": words.narrator.result(players, moment.winners),
        "podium": [*places[1:2], places[0], *places[2:3]],
        "others": places[3:],
    }
