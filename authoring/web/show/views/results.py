"""A finished game in full, and the list of earlier games."""

from statistics import median

from authoring.actions.results import PuzzleResult, puzzle_results
from authoring.web.show import messages
from authoring.web.show.connections import Review
from authoring.web.show.memory import EarlierGame
from authoring.web.show.state import ShowState
from authoring.web.show.views.buttons import button, choice
from authoring.web.show.views.control_types import PuzzleOutcome, ResultsPanel
from authoring.web.show.views.form_types import EarlierGames
from authoring.web.show.views.scene import places
from authoring.web.show.words import Words

_MOST_WINNERS_NAMED = 3


def results_panel(state: ShowState, review: Review) -> ResultsPanel:
    """Return the standings, and the puzzles with the hard ones first."""
    words, final = state.words, review.transcript.state
    results = sorted(puzzle_results(review.transcript), key=lambda result: not result.is_hard)
    buttons = [button(words.show("save_results"), messages.SaveResults())]
    note = ""
    if new_set := state.history.new_sets.get(review.file):
        note = words.show("hard_set_saved", file=new_set.name)
        buttons.append(button(words.show("play_hard_set"), messages.PlayHardPuzzles(), "main"))
    elif any(result.is_hard for result in results):
        buttons.append(button(words.show("save_hard_set"), messages.SaveHardPuzzles()))
    return {
        "kind": "results",
        "title": words.show("full_results"),
        "key": "?",
        "usable": True,
        "note": note,
        "buttons": buttons,
        "puzzles_heading": words.show("how_puzzles_went"),
        "puzzles": [_outcome(words, result) for result in results],
        "standings_heading": words.show("standings"),
        "standings": places(final.players, final.rules),
    }


def earlier_games(state: ShowState, review: Review | None) -> EarlierGames:
    """Return a button for each finished game, and the results of the one that has been chosen."""
    games = []
    for game in state.history.games:
        is_open = review is not None and str(review.file) == game.file
        toggle = messages.ShowEarlierGame("" if is_open else game.file)
        games.append(choice(_label(game), toggle, on=is_open))
    return {
        "heading": state.words.show("earlier_games"),
        "games": games,
        "results": results_panel(state, review) if review else None,
    }


def _label(game: EarlierGame) -> str:
    winners = ", ".join(game.winners[:_MOST_WINNERS_NAMED])
    return " · ".join(filter(None, (game.day, game.group, f"★ {winners}")))


def _outcome(words: Words, result: PuzzleResult) -> PuzzleOutcome:
    if not result.solvers:
        outcome = words.show("nobody_solved")
    else:
        percent = round(100 * median(result.shares_open))
        who = result.solvers[0]
        if result.is_race:
            who = words.show("some_of_all", number=len(result.solvers), total=result.players)
        outcome = words.show("solved_by", who=who, percent=percent)
    hard = words.show("was_hard") if result.is_hard else ""
    return {"answer": result.puzzle.solution, "outcome": outcome, "hard": hard}
