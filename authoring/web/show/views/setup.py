"""The form on which a host plans a game, and the changes that it sends back."""

from dataclasses import replace

from authoring.actions.plan import KINDS, GamePlan, fingerprint, rules_names
from authoring.game.rules import MOST_PLAYERS, Round, RoundKind
from authoring.problems.problem import SpinsheetError
from authoring.sets.puzzle_set import BOT_LEVELS
from authoring.web.show.state import ShowState
from authoring.web.show.words import Json, Words, do


def setup_form(evening: ShowState) -> Json:
    plan, words = evening.plan, evening.words
    show, room_for_more = words.show, len(plan.seats) < MOST_PLAYERS
    rules = [[name, show(f"rules_{name or 'own'}")] for name in rules_names()]
    return {
        "title": show("set_up"),
        "open": not evening.is_set_up,
        "teams": show("teams"),
        "seats": [_seat(plan, words, seat) for seat in range(len(plan.seats))],
        "add": [
            words.button(show("add_team"), do("add-team"), usable=room_for_more),
            words.button(show("add_bot"), do("add-bot"), usable=room_for_more),
        ],
        "rounds": show("rounds"),
        "rules": _field(show("rules"), plan.rules_name, do("rules"), options=rules),
        "sheet": _field(words.label("sheet"), plan.puzzles[0].sheet, do("sheet")),
        "clock": _field(show("clock"), plan.clock, do("clock")),
        "schedule": [_round(evening, index) for index in range(len(plan.puzzles))],
        "addRound": words.button(
            show("add_round"), do("add-round"), usable=plan.has_room_for_a_round
        ),
    }


def change_plan(evening: ShowState, message: Json) -> str | None:
    """Gives the reason, if the change is refused."""
    plan, words = evening.plan, evening.words
    try:
        evening.plan = _with_seats(evening, message) or _with_rounds(plan, message) or plan
    except SpinsheetError as error:
        if error.problems[0].code != "no-such-puzzle":
            return words.show("bad_name")
        first, *_, last = plan.puzzle_set.puzzles * 2
        return words.show("no_such_puzzle", first=first.number, last=last.number)
    return None


def _with_seats(evening: ShowState, message: Json) -> GamePlan | None:
    plan = evening.plan
    teams, bots, seats = plan.teams, plan.bots, len(plan.seats)
    match message:
        case {"do": "add-team"} if seats < MOST_PLAYERS:
            taken = [seat.name for seat in plan.seats]
            names = (evening.words.show("team", number=len(teams) + n) for n in range(1, seats + 2))
            teams.append(next((name for name in names if name not in taken), ""))
        case {"do": "add-bot"} if seats < MOST_PLAYERS:
            bots.append("normal")
        case {"do": "name", "seat": int(seat), "value": str(name)} if 0 <= seat < len(teams):
            teams[seat] = name
        case {"do": "level", "seat": int(seat), "value": str(level)} if len(teams) <= seat < seats:
            bots[seat - len(teams)] = level
        case {"do": "remove-seat", "seat": int(seat)} if seats > 1 and 0 <= seat < seats:
            evening.guests.reseat({n: n - (n > seat) for n in range(seats) if n != seat})
            if seat < len(teams):
                del teams[seat]
            else:
                del bots[seat - len(teams)]
        case _:
            return None
    return plan.with_seats(teams, bots)


def _with_rounds(plan: GamePlan, message: Json) -> GamePlan | None:
    rounds = range(len(plan.puzzles))
    match message:
        case {"do": "rules", "value": str(name)} if name in rules_names():
            return plan.with_rules(name)
        case {"do": "sheet", "value": int(sheet)}:
            return plan.from_sheet(sheet)
        case {"do": "clock", "value": bool(clock)}:
            return replace(plan, clock=clock)
        case {"do": "puzzle", "round": int(index), "value": int(number)} if index in rounds:
            return plan.with_puzzle(index, number)
        case {"do": "kind", "round": int(index), "value": kind} if (
            index in rounds and kind in KINDS
        ):
            return plan.with_kind(index, RoundKind(str(kind)))
        case {"do": "add-round"} if plan.has_room_for_a_round:
            return plan.with_another_round()
        case {"do": "remove-round", "round": int(index)} if index in rounds and rounds[1:]:
            return plan.without_round(index)
    return None


def _field(label: str, value: object, send: Json, options: object = None) -> Json:
    """The page sends it back with the new `value`."""
    return {"label": label, "value": value, "send": send, "options": options}


def _remover(words: Words, name: str, send: Json, *, usable: bool) -> Json:
    return words.button(words.show("remove", name=name), send, look="remove", usable=usable)


def _seat(plan: GamePlan, words: Words, seat: int) -> Json:
    name, level = plan.seats[seat]
    if level:
        levels = [[each, f"{name} · {words.show(f'bot_{each}')}"] for each in BOT_LEVELS]
        field = _field(name, level, do("level", seat=seat), levels)
    else:
        field = _field(words.show("team", number=seat + 1), name, do("name", seat=seat))
    remove = _remover(words, name, do("remove-seat", seat=seat), usable=len(plan.seats) > 1)
    return {"field": field, "remove": remove}


def _round(evening: ShowState, index: int) -> Json:
    plan, words = evening.plan, evening.words
    puzzle, name = plan.puzzles[index], f"{words.label('round')} {index + 1}"
    kinds = [[kind, words.narrator.kind(Round(kind)) or words.label("round")] for kind in KINDS]
    played = fingerprint(puzzle) in evening.played
    return {
        "kind": _field(name, plan.rounds[index].kind, do("kind", round=index), kinds),
        "puzzle": _field(words.label("puzzle"), puzzle.number, do("puzzle", round=index)),
        "category": puzzle.category,
        "played": words.show("played") if played else "",
        "remove": _remover(
            words, name, do("remove-round", round=index), usable=bool(plan.rounds[1:])
        ),
    }
