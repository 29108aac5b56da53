"""Replays a saved game, and describes it move by move."""

from pathlib import Path
from typing import NamedTuple

from authoring.actions.spoilers import HELP_FOR_SAVED_GAME, answers_hidden, without_answers
from authoring.game.standing import standing
from authoring.game.view import view_of
from authoring.play.narration import Narrator, in_english
from authoring.play.transcript import Transcript
from authoring.problems.problem import Problem, SpinsheetError, errors_in
from authoring.sets.records.reader import CheckedRecord, check_record


class Replay(NamedTuple):
    """A saved game that has been played through, up to any error."""

    file: Path
    # None if the file could not be read.
    transcript: Transcript | None
    problems: list[Problem]

    def as_json(self) -> dict[str, object]:
        """Return this game's entry in `replay --format json`."""
        game = self.transcript
        result = {"file": str(self.file), **standing(game.state if game else None)}
        if game is None:
            result["error"] = {"move": None, "message": errors_in(self.problems)[0].message}
        elif game.refused:
            reason = in_english(game.refused, game.state.rules)
            result["error"] = {"move": len(game.played) + 1, "message": reason}
        return result

    def story(self) -> tuple[list[str], list[str], list[str]]:
        """Return the sentences about the start, about each move, and about the end."""
        if (game := self.transcript) is None:
            return [], [], []
        state = game.state
        narrator = Narrator(game.record.puzzle_set.language.phrasebook, state.rules)
        if state.winners:
            last = narrator.result(state.players, state.winners)
        else:
            unfinished = narrator.say("not_over", number=state.number)
            last = f"{unfinished} {narrator.question(view_of(state))}"
        return (
            narrator.tell(game.opening),
            [" ".join(narrator.tell(played.events)) for played in game.played],
            [*map(narrator.holdings, state.players), *narrator.summary(state.outcomes), last],
        )


def read_saved_game(file: Path) -> CheckedRecord:
    """Read a saved game. Raises SpinsheetError, with errors that quote no answer."""
    with answers_hidden(HELP_FOR_SAVED_GAME):
        return check_record(file)


def replay(file: Path) -> Replay:
    """Play through a saved game. Errors are in the result, and are not raised."""
    try:
        checked = read_saved_game(file)
    except SpinsheetError as unread:
        return Replay(file, None, unread.problems)
    transcript = Transcript(checked.record)
    problem = illegal_move(checked, transcript)
    return Replay(file, transcript, [problem] if problem else [])


def illegal_move(checked: CheckedRecord, transcript: Transcript) -> Problem | None:
    """Return the error for a saved game's first refused move, if it has one."""
    if transcript.refused is None:
        return None
    reason = in_english(transcript.refused, transcript.state.rules)
    (problem,) = without_answers([checked.illegal_move(len(transcript.played) + 1, reason)])
    return problem
