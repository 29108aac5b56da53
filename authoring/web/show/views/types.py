"""Every view that a page of the show can be sent, and the parts that they are made of.

A view's `kind` tells the page which one it has. Only the host's views can contain
an answer that the room has not seen.
"""

from typing import Literal, NotRequired, TypedDict

from authoring.web.show import messages
from authoring.web.show.beats import Sound
from authoring.web.theme_view import ThemeView

# Controls

# Each is a class in buttons.css or setup.css.
ButtonStyle = Literal[
    "",
    "main",
    "quiet",
    "right",
    "wrong",
    "spent",
    "picked",
    "remove",
    "choice",
    "kind",
    "buzzer",
    "one_screen",
    "two_windows",
    "phones",
    "booklet",
]


class WindowLink(TypedDict):
    """Another page of the show, to open in this browser window or in a new one."""

    role: Literal["host", "screen", "board"]
    new_window: bool
    query: NotRequired[dict[str, str]]


class Button(TypedDict):
    """A button that sends a message and then opens a page. With neither, it is disabled."""

    label: str
    send: messages.ShowMessage | None
    style: ButtonStyle
    opens: NotRequired[WindowLink]
    # The keys that press it, as a browser names them, and the name to print on it.
    keys: NotRequired[list[str]]
    key_name: NotRequired[str]
    # A key that presses it by its place on the keyboard, such as Digit1.
    code: NotRequired[str]
    icon: NotRequired[str]
    help: NotRequired[str]
    # The team whose colour it has.
    seat: NotRequired[int]
    # The state of a button that is a switch.
    on: NotRequired[bool]


class AnswerField(TypedDict):
    """A field for an answer. The page sends `send` with the typed `answer` in it."""

    label: str
    submit: str
    max_length: int
    # What has been typed is kept for as long as this stays the same.
    draft_key: str
    # None while an answer can be typed, but not yet sent.
    send: messages.Solve | messages.Guess | messages.CheckAnswer | None
    typing: messages.Typing | None


class Controls(TypedDict):
    """The moves that can be made now."""

    note: str
    letters: list[Button]
    field: AnswerField | None
    buttons: list[Button]
    # In a race, a button for each team, to say that it is right.
    teams: list[Button]


class QrCode(TypedDict):
    """An address to scan. A secret one gives access to the answers."""

    address: str
    label: str
    image: str
    secret: bool
    # For a device with no camera: what to do, the address to type, and the code.
    typed: tuple[str, str, str] | None


# The host's panels


class _Panel(TypedDict):
    title: str
    key: str
    usable: bool


class ChoicePanel(_Panel):
    """Some buttons. The panel closes when one is pressed, unless it awards points."""

    kind: Literal["real_wheel", "give_up", "finish", "award"]
    help: str
    buttons: list[Button]


class Correction(TypedDict):
    """One team's row in the corrections."""

    name: str
    bank: str
    # Empty outside a wheel round.
    round_money: str
    give_turn: Button | None


class CorrectionsPanel(_Panel):
    """Lets the host change a score, or give a team the turn."""

    kind: Literal["corrections"]
    amount_label: str
    bad_amount: str
    round_label: str
    bank_label: str
    usual_amount: int
    largest_amount: int
    rows: list[Correction]


class ListedPhone(TypedDict):
    """A phone that has joined a team, as the host sees it."""

    name: str
    seat: int
    team: str
    connected: bool
    remove: Button


class PhonesPanel(_Panel):
    """Lets phones in, and lists those that have joined."""

    kind: Literal["phones"]
    on: bool
    help: str
    warning: str
    code: QrCode | None
    buttons: list[Button]
    phones: list[ListedPhone]


class Place(TypedDict):
    """A team in the results."""

    seat: int
    place: int
    name: str
    score: str
    prizes: list[str]


class PuzzleOutcome(TypedDict):
    """How a puzzle went. `hard` is the word for a hard one, and otherwise empty."""

    answer: str
    outcome: str
    hard: str


class ResultsPanel(_Panel):
    """A finished game in full, with the buttons that save it."""

    kind: Literal["results"]
    note: str
    buttons: list[Button]
    puzzles_heading: str
    puzzles: list[PuzzleOutcome]
    standings_heading: str
    standings: list[Place]


Panel = ChoicePanel | CorrectionsPanel | PhonesPanel | ResultsPanel


class Toolbar(TypedDict):
    """The host's row of buttons and of panels to open, and those that are under More."""

    buttons: list[Button]
    panels: list[Panel]
    more: str
    more_buttons: list[Button]
    more_panels: list[Panel]


class HostNotes(TypedDict):
    """What only the host is told. The answer is empty until the host asks for it."""

    puzzle: str
    peek: Button
    answer: str
    lines: list[str]
    # A typed answer that was judged wrong, and the button that accepts it all the same.
    disputed: tuple[str, Button] | None


# The setup form. A field's message has its present `value`, and is sent back with the new one.


class TextField(TypedDict):
    """A field for a name, or for several lines. `problem` says why its text cannot be used."""

    kind: Literal["text", "lines"]
    label: str
    placeholder: str
    problem: str
    send: messages.RenameTeam | messages.ChooseGroup | messages.SetPrizes


class NumberField(TypedDict):
    """A field for a whole number."""

    kind: Literal["number"]
    label: str
    send: messages.SetSheet | messages.SetPuzzle


class Checkbox(TypedDict):
    """A field that is on or off."""

    kind: Literal["checkbox"]
    label: str
    send: messages.SetClock | messages.SetShuffle | messages.ListAnswers


class MenuOption(TypedDict):
    """One choice in a menu, with the message that chooses it."""

    label: str
    send: messages.SetBotLevel | messages.SetRules | messages.SetRoundKind


class Menu(TypedDict):
    """A field with a fixed list of choices."""

    kind: Literal["menu"]
    label: str
    value: str
    options: list[MenuOption]


class PlannedSeat(TypedDict):
    """A team's name or a computer player's level."""

    field: TextField | Menu
    remove: Button


class PlannedRound(TypedDict):
    """One round of the plan. It shows the puzzle's category, and never its answer."""

    kind: Menu
    puzzle: NumberField
    category: str
    played: str
    remove: Button


class KindQuestion(TypedDict):
    """What kind of game?"""

    heading: str
    kinds: list[Button]


class PlayersQuestion(TypedDict):
    """Who is playing? In Together it asks only for the group."""

    heading: str
    groups: list[Button]
    new_group: TextField
    ways: list[Button]
    note: str
    seats: list[PlannedSeat]
    add_seat: list[Button]


class PickablePuzzle(TypedDict):
    """A puzzle in the list to pick from. Its text is its category, unless answers are shown."""

    number: int
    text: str
    played: str
    send: messages.IncludePuzzle


class PuzzlesQuestion(TypedDict):
    """Which puzzles?"""

    heading: str
    ways: list[Button]
    summary: str
    buttons: list[Button]
    switches: list[Checkbox]
    pickable: list[PickablePuzzle]


class Details(TypedDict):
    """The choices that few people need, which start folded away."""

    heading: str
    fields: list[Menu | NumberField | Checkbox]
    rounds: list[PlannedRound]
    add_round: Button


class SetupForm(TypedDict):
    """The form on which the host plans a game."""

    kind: KindQuestion
    players: PlayersQuestion
    puzzles: PuzzlesQuestion
    prizes: TextField | None
    details: Details | None


class EarlierGames(TypedDict):
    """A button for each finished game, and the results of the one that is open."""

    heading: str
    games: list[Button]
    results: ResultsPanel | None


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
