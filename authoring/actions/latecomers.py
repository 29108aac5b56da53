"""Adds a player to a game that has begun. Only races allow it, since they have no turns."""

from dataclasses import replace

from authoring.actions.play import SeatedGame
from authoring.game.moves import Verb
from authoring.game.rules import MOST_PLAYERS, RoundKind
from authoring.play.transcript import Transcript
from authoring.sets.puzzle_set import Seat
from authoring.sets.records.file import RecordFile


def admits_latecomers(transcript: Transcript) -> bool:
    """Tell whether a player can still be added to this game."""
    state = transcript.state
    only_races = all(round_.kind is RoundKind.RACE for round_ in state.setup.schedule)
    return only_races and state.awaiting is not None and len(state.players) < MOST_PLAYERS


def with_latecomer(game: SeatedGame, name: str) -> SeatedGame:
    """Return the game with one more player, who has answered nothing so far."""
    assert game.file
    moves: list[str] = []
    finished_rounds = 0
    for played in game.transcript.played:
        moves.append(str(played.move))
        ended_round = len(played.after.outcomes) > finished_rounds
        finished_rounds = len(played.after.outcomes)
        # That race ended because everyone had answered, and would now wait for the latecomer.
        if ended_round and played.move.verb is not Verb.CLOSE:
            moves.append(Verb.CLOSE.value)
    record = game.transcript.record
    record = replace(record, seats=(*record.seats, Seat(name)), moves=tuple(moves))
    return SeatedGame(Transcript(record), RecordFile(game.file, replace=True))
