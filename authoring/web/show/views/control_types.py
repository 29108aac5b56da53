"""The types of the buttons, fields and panels in the show's views."""

from typing import Literal, NotRequired, TypedDict

from authoring.web.show import messages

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
    """What every panel has: its title, the key that opens it, and whether it can be opened."""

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
