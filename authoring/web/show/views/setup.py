"""The form on which a host plans a game."""

from authoring.actions.plan import OWN_RULES, TOGETHER, WhichPuzzles, fingerprint
from authoring.game.rules import MOST_PLAYERS, SCHEDULED_KINDS, Round
from authoring.sets.puzzle_set import BOT_LEVELS
from authoring.web.show import messages
from authoring.web.show.planning import Planner
from authoring.web.show.state import ShowState
from authoring.web.show.views.buttons import button, choice, remove_button
from authoring.web.show.views.control_types import Button
from authoring.web.show.views.form_types import (
    Checkbox,
    Details,
    KindQuestion,
    Menu,
    MenuOption,
    NumberField,
    PickablePuzzle,
    PlannedRound,
    PlannedSeat,
    PlayersQuestion,
    PuzzlesQuestion,
    SetupForm,
    TextField,
)

# The kinds of game that always have a large button. The other rules are in a menu.
_USUAL_KINDS = ("tv", "lesson", "race", TOGETHER)
# In a larger set, the rest can be chosen by their numbers, round by round.
_MOST_PICKABLE = 1000


def setup_form(state: ShowState, *, lists_answers: bool) -> SetupForm:
    """Return the form. It has answers in it only with `lists_answers`."""
    planner = state.planner
    plan, words = planner.plan, planner.words
    prizes = TextField(
        kind="lines",
        label=words.show("prizes"),
        placeholder=words.show("prizes_help"),
        problem="",
        send=messages.SetPrizes("\n".join(plan.prizes)),
    )
    return {
        "kind": _kind_question(state),
        "players": _players_question(planner),
        "puzzles": _puzzles_question(planner, lists_answers=lists_answers),
        "prizes": prizes if plan.has_wheel else None,
        "details": None if plan.is_together else _details(state),
    }


def _rules_label(state: ShowState, name: str) -> str:
    if name != OWN_RULES:
        return state.words.show(f"rules_{name}")
    return state.words.show("rules_given" if state.launch.game_options.rules else "rules_own")


def _kind_question(state: ShowState) -> KindQuestion:
    """Return a button for the wheel game, whatever its rules, and one for each other kind."""
    plan, words = state.plan, state.words
    candidates = (plan.rules_name, *plan.kinds_of_game())
    wheel_game = next(name for name in candidates if name not in _USUAL_KINDS)
    kinds: list[Button] = []
    for name in (wheel_game, *_USUAL_KINDS):
        icon = name if name in _USUAL_KINDS else "wheel"
        kinds.append(
            {
                **button(_rules_label(state, name), messages.SetRules(name), "kind"),
                "help": words.show(f"kind_{icon}_help"),
                "icon": icon,
                "on": name == plan.rules_name,
            }
        )
    return {"heading": words.show("ask_kind"), "kinds": kinds}


def _players_question(planner: Planner) -> PlayersQuestion:
    plan, words = planner.plan, planner.words
    groups = []
    for name in planner.group_names:
        is_chosen = name == planner.group_name
        groups.append(choice(name, messages.ChooseGroup("" if is_chosen else name), on=is_chosen))
    if name := planner.group_name:
        groups.append(button(words.show("remove", name=name), messages.RemoveGroup(name), "quiet"))
    question = PlayersQuestion(
        heading=words.show("ask_players"),
        groups=groups,
        new_group=TextField(
            kind="text",
            label=words.show("new_group"),
            placeholder=words.show("new_group_help"),
            problem="",
            send=messages.ChooseGroup(""),
        ),
        ways=[],
        note="",
        seats=[],
        add_seat=[],
    )
    if plan.is_together:
        question["note"] = words.show("everyone_together")
        return question
    own_names, has_room = planner.own_names, len(plan.seats) < MOST_PLAYERS
    question["ways"] = [
        choice(words.show("teams"), messages.SetOwnNames(False), on=not own_names),
        choice(words.show("own_names"), messages.SetOwnNames(True), on=own_names),
    ]
    question["note"] = words.show("own_names_help") if own_names else ""
    question["seats"] = [_planned_seat(planner, seat) for seat in range(len(plan.seats))]
    question["add_seat"] = [
        button(
            words.show("add_player" if own_names else "add_team"),
            messages.AddTeam(),
            usable=has_room,
        ),
        button(words.show("add_bot"), messages.AddBot(), usable=has_room),
    ]
    return question


def _planned_seat(planner: Planner, seat: int) -> PlannedSeat:
    plan, words = planner.plan, planner.words
    name, bot_level = plan.seats[seat]
    can_remove = len(plan.seats) > 1 or planner.own_names
    remove = remove_button(words, name, messages.RemoveSeat(seat), usable=can_remove)
    if not bot_level:
        refused = planner.refused_name
        is_refused = refused is not None and refused.seat == seat
        field = TextField(
            kind="text",
            label=words.show("player_number" if planner.own_names else "team", number=seat + 1),
            placeholder="",
            problem=words.show("bad_name") if is_refused else "",
            send=messages.RenameTeam(seat, refused.typed if refused and is_refused else name),
        )
        return {"field": field, "remove": remove}
    options = [
        MenuOption(
            label=f"{name} · {words.show(f'bot_{level}')}", send=messages.SetBotLevel(seat, level)
        )
        for level in BOT_LEVELS
    ]
    menu = Menu(kind="menu", label=name, value=bot_level, options=options)
    return {"field": menu, "remove": remove}


def _puzzles_question(planner: Planner, *, lists_answers: bool) -> PuzzlesQuestion:
    plan, words = planner.plan, planner.words
    puzzles = plan.puzzle_set.puzzles
    played = sum(fingerprint(puzzle) in planner.played for puzzle in puzzles)
    summary = [words.show("puzzles_in_game", number=len(plan.puzzles), total=len(puzzles))]
    shuffle = messages.SetShuffle(plan.shuffle is not None)
    ways: tuple[WhichPuzzles, ...] = ("unplayed", "all", "some")
    question = PuzzlesQuestion(
        heading=words.show("ask_puzzles"),
        ways=[
            choice(
                words.show(f"puzzles_{way}"), messages.SetWhichPuzzles(way), on=way == plan.which
            )
            for way in ways
        ],
        summary="",
        buttons=[],
        switches=[Checkbox(kind="checkbox", label=words.show("shuffle"), send=shuffle)],
        pickable=[],
    )
    if played:
        phrase = "all_played" if played == len(puzzles) else "some_played"
        summary.append(words.show(phrase, number=played))
        question["buttons"].append(button(words.show("start_over"), messages.StartOver(), "quiet"))
    question["summary"] = " ".join(summary)
    if plan.which == "some":
        toggle = messages.ListAnswers(lists_answers)
        question["switches"].append(
            Checkbox(kind="checkbox", label=words.show("list_answers"), send=toggle)
        )
        question["buttons"].append(
            button(words.show("clear_puzzles"), messages.ClearPuzzles(), "quiet")
        )
        picked = {puzzle.number for puzzle in plan.puzzles}
        question["pickable"] = [
            PickablePuzzle(
                number=puzzle.number,
                text=puzzle.solution if lists_answers else puzzle.category,
                played=words.show("played") if fingerprint(puzzle) in planner.played else "",
                send=messages.IncludePuzzle(puzzle.number, puzzle.number in picked),
            )
            for puzzle in puzzles[:_MOST_PICKABLE]
        ]
    return question


def _details(state: ShowState) -> Details:
    plan, words = state.plan, state.words
    rules = [
        MenuOption(label=_rules_label(state, name), send=messages.SetRules(name))
        for name in dict.fromkeys([*plan.kinds_of_game(), plan.rules_name])
        if name != TOGETHER
    ]
    first, *_ = plan.puzzles or plan.puzzle_set.puzzles
    return {
        "heading": words.show("details"),
        "fields": [
            Menu(kind="menu", label=words.show("rules"), value=plan.rules_name, options=rules),
            NumberField(
                kind="number", label=words.label("sheet"), send=messages.SetSheet(first.sheet)
            ),
            Checkbox(
                kind="checkbox", label=words.show("clock"), send=messages.SetClock(plan.clock)
            ),
        ],
        "rounds": [_planned_round(state, *numbered) for numbered in enumerate(plan.rounds)],
        "add_round": button(
            words.show("add_round"), messages.AddRound(), usable=plan.can_add_round
        ),
    }


def _planned_round(state: ShowState, index: int, round_: Round) -> PlannedRound:
    plan, words = state.plan, state.words
    puzzle = plan.puzzles[index]
    name = words.phrasebook.numbered("round", index + 1)
    kinds = [
        MenuOption(
            label=words.narrator.kind(Round(kind)) or words.label("round"),
            send=messages.SetRoundKind(index, kind),
        )
        for kind in SCHEDULED_KINDS
    ]
    can_remove = len(plan.puzzles) > 1
    return {
        "kind": Menu(kind="menu", label=name, value=round_.kind, options=kinds),
        "puzzle": {
            "kind": "number",
            "label": words.label("puzzle"),
            "send": messages.SetPuzzle(index, puzzle.number),
        },
        "category": puzzle.category,
        "played": words.show("played") if fingerprint(puzzle) in state.planner.played else "",
        "remove": remove_button(words, name, messages.RemoveRound(index), usable=can_remove),
    }
