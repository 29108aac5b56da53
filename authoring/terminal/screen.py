"""What the full screen shows, and where. It knows nothing of keys, clocks or moves."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container
from textual.screen import Screen
from textual.widget import Widget

from authoring.game.rules import WHEEL_ROUNDS
from authoring.game.view import BoardView, View
from authoring.play.narration import Narrator
from authoring.terminal import panels
from authoring.terminal.board import board_lines
from authoring.terminal.output import Line, Piece, pieces


@dataclass
class Scene:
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
    prompt: list[Piece] = field(default_factory=list)
    keys: list[tuple[str, str]] = field(default_factory=list)
    # Shown instead of the board once the game is over.
    summary: list[str] = field(default_factory=list)


class _Panel(Widget):
    def __init__(
        self, name: str, lines: Callable[[int, int], list[Line]], centred: bool = False
    ) -> None:
        super().__init__(id=name)
        self._lines, self._centred = lines, centred

    def render(self) -> Text:
        width, height = self.size
        lines = [Text.assemble(*pieces(line)) for line in self._lines(width, max(1, height))]
        if self._centred:
            margin = " " * ((width - max(line.cell_len for line in lines)) // 2)
            lines = [Text()] * ((height - len(lines)) // 2) + [
                Text(margin) + line for line in lines
            ]
        for line in lines:
            line.truncate(width)
        return Text("\n", no_wrap=True).join(lines)


class GameScreen(Screen[None]):
    DEFAULT_CSS = """
    GameScreen { overflow: hidden; }
    #title, #prompt, #keys, #wheel { height: 1; }
    #board { height: 1fr; }
    #letters { height: 2; }
    #lower { height: 6; layout: horizontal; }
    #players { width: 36; height: 100%; }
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
        scene, narrator = self._scene, self._scene.narrator
        yield _Panel("title", lambda w, h: panels.title(narrator, scene.view, w))
        yield _Panel("board", self._board, centred=True)
        yield _Panel(
            "letters", lambda w, h: panels.called_letters(narrator, scene.board, w), centred=True
        )
        yield _Panel("wheel", self._wheel, centred=True)
        crowded = len(scene.view.players) > self._LOWER
        with Container(id="lower", classes="crowded" * crowded):
            yield _Panel(
                "players", lambda w, h: panels.players(narrator, scene.view, scene.buzzers, w, h)
            )
            yield _Panel("log", lambda w, h: panels.log(scene.log, scene.notice, w, h))
        yield _Panel("prompt", lambda w, h: [scene.prompt])
        yield _Panel("keys", lambda w, h: panels.keys(scene.keys, w))

    def _wheel(self, width: int, height: int) -> list[Line]:
        """A hint takes the wheel's place while that stands still, since there is no other."""
        scene, narrator = self._scene, self._scene.narrator
        if scene.summary:
            return [[]]
        if scene.hint and not scene.spinning:
            return panels.hint(narrator.say("hint", hint=scene.hint), width, height)
        if scene.view.round.kind in WHEEL_ROUNDS:
            return panels.wheel(narrator, scene.view, scene.wedge, width, height)
        return [[(narrator.say("prize", money=scene.view.round.amount), "bold yellow")]]

    def _board(self, width: int, height: int) -> list[Line]:
        scene = self._scene
        if scene.summary:
            return panels.summary(scene.summary, width, height)
        return board_lines(scene.board.rows, width, height, new=scene.new_windows)

    def on_resize(self) -> None:
        spare = self.size.height - self._AROUND_THE_BOARD - 3 * len(self._scene.board.rows)
        self.query_one("#wheel").styles.height = 3 if spare >= 2 else 1

    def redraw(self) -> None:
        for panel in self.query(_Panel):
            panel.refresh()
