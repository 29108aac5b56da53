"""Every view that a page of the show can be sent, and the parts that they are made of.

A view's `kind` tells the page which one it has. Only the host's views can contain
an answer that the room has not seen.
"""

from typing import Literal, TypedDict

from authoring.web.show.beats import Sound
from authoring.web.show.views.control_types import (
    Button,
    Controls,
    HostNotes,
    PhonesPanel,
    Place,
    QrCode,
    ResultsPanel,
    Toolbar,
)
from authoring.web.show.views.form_types import (
    EarlierGames,
    SetupForm,
)
from authoring.web.theme_view import ThemeView

# What everyone may see


class Team(TypedDict):
    """A team's name and score. Before a game it has no score, but the number of its phones."""

    seat: int
    name: str
    score: str
    bank: str
    prizes: list[str]
    # Its place, where only the leaders are shown, and otherwise 0.
    place: int
    tokens: int
    phones: int
    state: Literal["waiting", "on", "out", "right"]


class PuzzleView(TypedDict):
    """The puzzle as far as it is open."""

    # None is an unused square, and an empty text is a hidden letter.
    rows: list[list[str | None]]
    # By square, counted from 1: in how many seconds it lights up, and in how many it turns.
    turning: dict[int, tuple[float, float]]
    category: str
    hint: str
    won: bool


class RoundHeading(TypedDict):
    """Which round it is. An ordinary round has no `kind` and no `prize`."""

    name: str
    kind: str
    prize: str


class Caption(TypedDict):
    """The two lines under the board: what has just happened, and what is asked now."""

    news: str
    question: str


class Clock(TypedDict):
    """The seconds for a move, and how many of them are left."""

    seconds: int
    left: float
    running: bool


class TitleScene(TypedDict):
    """The time before a game."""

    kind: Literal["title"]
    teams: list[Team]
    note: str


class GameScene(TypedDict):
    """A round that is being played, or has just ended."""

    kind: Literal["game"]
    revision: int
    # With many teams, only the leaders and the one whose turn it is.
    teams: list[Team]
    style: Literal["turns", "race", "together"]
    round: RoundHeading
    puzzle: PuzzleView
    caption: Caption
    clock: Clock | None


class FinaleScene(TypedDict):
    """The results. The podium is in the order that it is drawn: second, first, third."""

    kind: Literal["finale"]
    revision: int
    result: str
    note: str
    podium: list[Place]
    others: list[Place]


Scene = TitleScene | GameScene | FinaleScene


# What only the big screen shows


class AlphabetLetter(TypedDict):
    """A letter in the row under the board."""

    letter: str
    called: bool
    picked: bool


class WheelDrawing(TypedDict):
    """The round's wheel, as SVG."""

    svg: str
    wedges: int


class SpinResult(TypedDict):
    """The wedge that the wheel has just stopped on."""

    wedge: str
    label: str


class Spin(TypedDict):
    """The angle in degrees at which the wheel stops, and the seconds until it does."""

    angle: float
    seconds: float
    raised: bool
    result: SpinResult | None


class PrizeMoment(TypedDict):
    """A prize that has just been won, which fills the screen."""

    heading: str
    prize: str
    seat: int


class Cue(TypedDict):
    """The latest sound and flash. A page plays it when `number` changes."""

    sound: Sound | None
    number: int
    # For each square that is opening: in how many seconds it lights up, and turns.
    times: list[tuple[float, float]]


class Scenery(TypedDict):
    """The theme's decorations, as SVG."""

    backdrop: str
    garland: str


class PageWords(TypedDict):
    """The phrases that a page needs whatever it shows."""

    close: str
    sound: str
    click_for_sound: str
    full_screen: str
    connection_lost: str
    not_kept: str
    window_blocked: str
    my_sets: str


class Appearance(TypedDict):
    """The set's title, language and theme."""

    title: str
    credit: str
    language: str
    theme: ThemeView
    words: PageWords


# Whole views


class NoSetView(TypedDict):
    """For every page, when the set cannot be read."""

    kind: Literal["no_set"]
    problem: str


class Stage(TypedDict):
    """All that the big screen shows and plays."""

    appearance: Appearance
    scenery: Scenery
    picture: bytes | None
    puzzle_picture: bytes | None
    prize: PrizeMoment | None
    wheel: WheelDrawing
    scene: Scene
    alphabet: list[AlphabetLetter]
    spin: Spin | None
    cue: Cue | None
    invitation: QrCode | None
    muted: bool


class BoardView(Stage):
    """For the board's own window."""

    kind: Literal["board"]


class ScreenView(Stage):
    """For one screen that has both the board and the host's buttons."""

    kind: Literal["screen"]
    controls: Controls
    toolbar: Toolbar
    save_warning: str


class HostSetupView(TypedDict):
    """For the host controls before a game."""

    kind: Literal["host_setup"]
    appearance: Appearance
    ways_heading: str
    ways_to_play: list[Button]
    earlier: EarlierGames
    phones: PhonesPanel
    form: SetupForm
    controls: Controls


class HostGameView(TypedDict):
    """For the host controls during a game, and at its results."""

    kind: Literal["host_game"]
    appearance: Appearance
    scene: GameScene | FinaleScene
    puzzle_picture: bytes | None
    controls: Controls
    toolbar: Toolbar
    notes: HostNotes | None
    results: ResultsPanel | None
    save_warning: str


class BookletView(TypedDict):
    """For the host controls while they look up letters for a cardboard frame."""

    kind: Literal["booklet"]
    appearance: Appearance
    heading: str
    puzzle: PuzzleView
    caption: Caption
    controls: Controls


class TeamChoice(TypedDict):
    """A team that a phone can join."""

    seat: int
    name: str


class JoinView(TypedDict):
    """For a phone that has no team. It has no teams to choose from while joining is closed."""

    kind: Literal["join"]
    appearance: Appearance
    name_label: str
    longest_name: int
    help: str
    teams: list[TeamChoice]
    # Where everyone plays under their own name: the button that joins, and the names that are free.
    join_label: str
    names: list[str]


class PlayerView(TypedDict):
    """For a phone that has joined a team."""

    kind: Literal["player"]
    appearance: Appearance
    own: Team
    scene: Scene
    puzzle_picture: bytes | None
    # In place of the scene's caption.
    caption: Caption
    controls: Controls


View = (
    NoSetView
    | BoardView
    | ScreenView
    | HostSetupView
    | HostGameView
    | BookletView
    | JoinView
    | PlayerView
)
