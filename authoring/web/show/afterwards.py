"""What a host can do with a game's results: look at them, save them, and keep the hard puzzles."""

from pathlib import Path

from authoring.actions.plan import fingerprint
from authoring.actions.results import puzzle_results, results_csv
from authoring.actions.show_sets import save_as_new_set
from authoring.play.transcript import Transcript
from authoring.problems.problem import SpinsheetError
from authoring.web.show import messages
from authoring.web.show.connections import Connection, Review
from authoring.web.show.messages import Download, IgnoredError, RefusedError
from authoring.web.show.state import ShowState


def handle_results(
    state: ShowState, connection: Connection, message: messages.ResultsMessage, folder: Path
) -> Download | None:
    """Handle a host's message about results. Raises RefusedError or IgnoredError."""
    if isinstance(message, messages.ShowEarlierGame):
        connection.review = _review_of(state, message.file) if message.file else None
        return None
    if (review := reviewed_game(state, connection)) is None:
        raise IgnoredError
    if isinstance(message, messages.SaveResults):
        return {"file_name": f"{review.file.stem}.csv", "content": results_csv(review.transcript)}
    if review.file not in state.history.new_sets:
        state.history.new_sets[review.file] = _save_hard_puzzles(state, review.transcript, folder)
    return None


def reviewed_game(state: ShowState, connection: Connection) -> Review | None:
    """Return the game whose results a page may show: the one on the board, or an earlier one."""
    if state.game is None:
        return connection.review
    if state.game.transcript.state.winners and state.saver.file:
        return Review(state.saver.file, state.game.transcript)
    return None


def _review_of(state: ShowState, file: str) -> Review:
    """Read an earlier game for its results. Raises RefusedError if its file is gone or broken."""
    if (transcript := state.history.read(file)) is None:
        raise RefusedError(state.words.show("game_is_gone"))
    return Review(Path(file), transcript)


def _save_hard_puzzles(state: ShowState, transcript: Transcript, folder: Path) -> Path:
    words = state.words
    hard = {fingerprint(result.puzzle) for result in puzzle_results(transcript) if result.is_hard}
    title = state.plan.puzzle_set.title or words.label("default_title")
    try:
        return save_as_new_set(state.source, hard, words.show("hard_title", title=title), folder)
    except SpinsheetError:
        raise RefusedError(words.show("set_not_saved")) from None
