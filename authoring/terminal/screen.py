"""The layout of the full screen. It knows nothing of keys, clocks or moves."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container
from textual.screen import Screen
from textual.widget import Widget

from authoring.game.rules import WHEEL_ROUNDS
from authoring.game.view import BoardView, View
from authoring.play.clocks import Countdown
from authoring.play.narration import Narrator
from authoring.terminal import panels
from authoring.terminal.board import TILE_LINES, board_lines, rows_in_use
from authoring.terminal.output import Line, pieces


@dataclass
class Scene:
    """Everything that is on the screen right now."""

    narrator: Narrator
    view: View
    # It lags behind the view while tiles open.
    board: BoardView
    new_windows: set[int] = field(default_factory=set)
    wedge: int = 0
    spinning: bool = False
    hint: str = ""
    # The key of each seat that can buzz.
    buzzers: dict[int, str] = field(default_factory=dict)
    log: list[str] = field(default_factory=list)
    notice: str = ""
    question: str = ""
    typed: str = ""
    countdown: Countdown | None = None
    keys: list[tuple[str, str]] = field(default_factory=list)
    # Shown instead of the board once the game is over.
    summary: list[str] = field(default_factory=list)


class _Panel(Widget):
    """A widget that gets its lines from a function of its width and height."""

    def __init__(
        self, name: str, lines: Callable[[int, int], list[Line]], centred: bool = False
    ) -> None:
        super().__init__(id=name)
        self._lines, self._centred = lines, centred

    def render(self) -> Text:
        width, height = self.size
        lines = [Text.assemble(*pieces(line)) for line in self._lines(width, max(1, height))]
        if self._centred:
            margin = Text(" " * ((width - max((line.cell_len for line in lines), default=0)) // 2))
            lines = [Text()] * ((height - len(lines)) // 2) + [margin + line for line in lines]
        for line in lines:
            line.truncate(width)
        return Text("\n", no_wrap=True).join(lines)


class GameScreen(Screen[None]):
    """Lays the panels out, and draws a scene in them."""

    DEFAULT_CSS = """
    GameScreen { overflow: hidden; }
    #title, #prompt, #keys, #wheel { height: 1; }
    #hint { height: 0; }
    #board { height: 1fr; }
    #letters { height: 2; }
    #lower { height: 6; layout: horizontal; }
    #players { width: 45%; max-width: 72; height: 100%; }
    #log { width: 1fr; height: 100%; }
    #lower.crowded { layout: vertical; }
    .crowded #players { width: 100%; height: 4; }
    .crowded #log { height: 2; }
    """
    # The lines that all but the board need, with the wheel on one.
    _AROUND_THE_BOARD = 12
    # More seats than the lower panel has lines stand in columns, above the log.
    _LOWER = 6

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene

    def compose(self) -> ComposeResult:
        """Create the panels, from top to bottom."""
        scene, narrator = self._scene, self._scene.narrator
        yield _Panel("title", lambda w, h: panels.title(narrator, scene.view, w))
        yield _Panel("board", self._board, centred=True)
        yield _Panel(
            "letters", lambda w, h: panels.called_letters(narrator, scene.board, w), centred=True
        )
        yield _Panel("hint", self._hint, centred=True)
        yield _Panel("wheel", self._wheel, centred=True)
        crowded = len(scene.view.players) > self._LOWER
        with Container(id="lower", classes="crowded" if crowded else ""):
            yield _Panel(
                "players", lambda w, h: panels.players(narrator, scene.view, scene.buzzers, w, h)
            )
            yield _Panel("log", lambda w, h: panels.log(scene.log, scene.notice, w, h))
        yield _Panel(
            "prompt", lambda w, h: panels.prompt(scene.question, scene.typed, scene.countdown, w)
        )
        yield _Panel("keys", lambda w, h: panels.keys(scene.keys, w))

    def _hint(self, width: int, height: int) -> list[Line]:
        """Draw the hint, or during a spin the wheel if that has no room of its own."""
        if self._scene.spinning and not self._heights()["wheel"]:
            return self._wheel(width, height)
        return panels.hint(self._scene.hint, width, height)

    def _wheel(self, width: int, height: int) -> list[Line]:
        """Draw the wheel, or the prize in a round that has no wheel."""
        scene, narrator = self._scene, self._scene.narrator
        if scene.view.round.kind in WHEEL_ROUNDS:
            return panels.wheel(narrator, scene.view, scene.wedge, width, height)
        if scene.view.round.kind.traits.pays_per_window:
            prize = narrator.say("prize", money=scene.view.stake) if scene.view.awaiting else ""
        else:
            prize = narrator.say("prize", money=scene.view.round.amount)
        return [[(prize, "bold yellow")]]

    def _board(self, width: int, height: int) -> list[Line]:
        """Draw the board, or the result once the game is over."""
        scene = self._scene
        if scene.summary:
            return panels.summary(scene.summary, width, height)
        return board_lines(scene.board.rows, width, height, new=scene.new_windows)

    def on_resize(self) -> None:
        """Fit the panels to the new size."""
        self.redraw()

    def redraw(self) -> None:
        """Draw the scene as it is now."""
        heights = self._heights()
        for panel in self.query(_Panel):
            if (height := heights.get(panel.id or "")) is not None:
                panel.styles.height = height
            panel.refresh()

    def _heights(self) -> dict[str, int]:
        """Return the heights of the panels that vary.

        If room is short, a hint replaces the wheel.
        """
        scene, (width, height) = self._scene, self.size
        if scene.summary:
            return {"letters": 0, "hint": 0, "wheel": 0}
        rows, room = scene.board.rows, height - self._AROUND_THE_BOARD
        hint = len(panels.hint(scene.hint, width, max(1, room + 1 - len(rows))))
        if room - hint >= TILE_LINES * len(rows) + 2:
            wheel = 3
        elif not hint or room - hint >= TILE_LINES * len(rows_in_use(rows)):
            wheel = 1
        else:
            wheel = 0
        return {"letters": 2, "hint": hint, "wheel": wheel}
