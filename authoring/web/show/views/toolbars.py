"""Decides which tools each page has in sight, and which are under More."""

from authoring.web.show import messages
from authoring.web.show.state import ShowState
from authoring.web.show.views import host_tools, lobby
from authoring.web.show.views.buttons import button, switch
from authoring.web.show.views.control_types import Button, Panel, PhonesPanel, ResultsPanel, Toolbar
from authoring.web.show.views.game_parts import GameParts


def before_game(state: ShowState, phones: PhonesPanel) -> Toolbar:
    """Return the tools of one screen while it shows the title."""
    if not state.launch.alone:
        # Where phones cannot be used, their panel has no buttons.
        panels: list[Panel] = [phones] if phones["buttons"] else []
        return _toolbar(state, [_link_to_host_controls(state, "set_up")], panels)
    with_others = _link_to_host_controls(state, "play_with_others")
    with_others["opens"]["query"] = {"mode": "host"}
    return _toolbar(state, [*lobby.difficulty_buttons(state), with_others], [])


def for_host(
    state: ShowState, playing: GameParts, phones: PhonesPanel, board_buttons: list[Button]
) -> Toolbar:
    """Return the tools of the host controls. One that cannot be used now stays in its place."""
    game, shown = playing.game, playing.shown
    buttons = [host_tools.undo_button(game, shown)]
    if playing.scene["kind"] == "game":
        buttons += [host_tools.pause_button(game, shown), playing.hint_button]
    toolbar = _toolbar(state, buttons, host_tools.game_panels(game, shown))
    toolbar["more_panels"] = [phones]
    toolbar["more_buttons"] = [*_sound_and_new_game(state), *board_buttons]
    return toolbar


def for_one_screen(
    state: ShowState, playing: GameParts, phones: PhonesPanel, results: ResultsPanel | None
) -> Toolbar:
    """Return the tools of one screen in a game. Only a hint or the results are in sight."""
    game, shown = playing.game, playing.shown
    toolbar = _toolbar(state, _hint_if_any(playing), [results] if results else [])
    toolbar["more_panels"] = [*host_tools.game_panels(game, shown), phones]
    toolbar["more_buttons"] = [
        host_tools.undo_button(game, shown),
        host_tools.pause_button(game, shown),
        _link_to_host_controls(state, "desk"),
        *_sound_and_new_game(state),
    ]
    if disputed := host_tools.disputed_answer(game, shown):
        _, accept = disputed
        toolbar["more_buttons"].append(accept)
    return toolbar


def for_lone_player(state: ShowState, playing: GameParts) -> Toolbar:
    """Return the tools of someone who plays alone, none of which changes a score."""
    game, shown = playing.game, playing.shown
    toolbar = _toolbar(state, _hint_if_any(playing), [])
    toolbar["more_panels"] = [host_tools.give_up(game, shown)]
    toolbar["more_buttons"] = [host_tools.pause_button(game, shown), *_sound_and_new_game(state)]
    return toolbar


def _toolbar(state: ShowState, buttons: list[Button], panels: list[Panel]) -> Toolbar:
    more = state.words.show("more")
    return Toolbar(buttons=buttons, panels=panels, more=more, more_buttons=[], more_panels=[])


def _hint_if_any(playing: GameParts) -> list[Button]:
    return [playing.hint_button] if playing.hint_button["send"] else []


def _sound_and_new_game(state: ShowState) -> list[Button]:
    words, muted = state.words, state.muted
    sound = switch(words.show("sound"), messages.Mute(not muted), on=not muted)
    return [
        {**sound, "style": "quiet"},
        button(words.show("new_game"), messages.LeaveGame(), "quiet"),
    ]


def _link_to_host_controls(state: ShowState, phrase: str) -> Button:
    link = button(state.words.show(phrase), None, "quiet")
    link["opens"] = {"role": "host", "new_window": False}
    return link
