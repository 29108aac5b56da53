"""What only the big screen shows of a game: the alphabet, the wheel's spin and the sounds."""

from authoring.game import events
from authoring.game.state import Phase
from authoring.play.session import SessionSnapshot
from authoring.web.show.beats import BeatKind, Sound
from authoring.web.show.live_game import LiveGame
from authoring.web.show.views.scene import turning_squares
from authoring.web.show.views.types import AlphabetLetter, Cue, PrizeMoment, Spin, SpinResult

_PHASES_WITH_RAISED_WHEEL = (Phase.OPENING_SPIN, Phase.FINAL_SPIN)
# Multiples of this are spread evenly between 0 and 1, yet look random.
_GOLDEN_RATIO = 0.618
# The middle part of a wedge where the pointer may stop, so that it is never on an edge.
_USED_PART_OF_WEDGE = 0.7


def alphabet(game: LiveGame, shown: SessionSnapshot) -> list[AlphabetLetter]:
    """Return the letters with those called marked, or none in a round where nobody calls any."""
    view = shown.view
    if view.round.kind.traits.players == "all at once":
        return []
    return [
        {"letter": letter, "called": letter in view.board.called, "picked": letter in game.picked}
        for letter in view.board.alphabet.letters
    ]


def cue(game: LiveGame, shown: SessionSnapshot) -> Cue:
    """Return the latest sound, with the times for its chimes if letters are turning."""
    sound = game.animation.sound
    times = list(turning_squares(game, shown).values()) if sound is Sound.LETTERS else []
    return {"sound": sound, "number": game.animation.sound_number, "times": times}


def prize(game: LiveGame, shown: SessionSnapshot) -> PrizeMoment | None:
    """Return the prize that has just been won, for as long as it fills the screen."""
    beat = game.animation.beat
    if beat is None or beat.kind is not BeatKind.PRIZE:
        return None
    won = next(event for event in reversed(shown.events) if isinstance(event, events.WonPrize))
    names = [player.name for player in shown.view.players]
    heading = game.words.show("wins_a_prize", player=won.player)
    return {"heading": heading, "prize": won.prize, "seat": names.index(won.player)}


def spin(game: LiveGame, shown: SessionSnapshot, now: float) -> Spin:
    """Return where the wheel stops, and how soon."""
    beat = game.animation.beat.kind if game.animation.beat else None
    spins = [event for event in game.session.moment(now).events if isinstance(event, events.Spun)]
    angle = 0.0
    result: SpinResult | None = None
    if spins:
        last = spins[-1]
        offset = (len(spins) * _GOLDEN_RATIO % 1 - 0.5) * _USED_PART_OF_WEDGE
        angle = -(last.stop + offset) * 360 / len(shown.view.wheel) % 360
        if beat is BeatKind.LANDED:
            result = {"wedge": game.words.narrator.wedge(last.wedge), "label": last.label}
    is_in_use = beat in (BeatKind.SPINNING, BeatKind.LANDED)
    return {
        "angle": round(angle, 2),
        "seconds": game.animation.seconds_left(now) if beat is BeatKind.SPINNING else 0,
        "raised": is_in_use or shown.view.awaiting in _PHASES_WITH_RAISED_WHEEL,
        "result": result,
    }
