"""All the types that pass between the editor and its pages, for `make types`."""

from authoring.web.editor import screens
from authoring.web.editor.protocol.common import NotHandled, Pushed
from authoring.web.editor.protocol.header import ConnectingView, OpeningView
from authoring.web.editor.protocol.home import HomeView
from authoring.web.editor.protocol.listing import ListView
from authoring.web.editor.protocol.printing import PrintView
from authoring.web.editor.protocol.settings import SettingsView
from authoring.web.editor.protocol.source import SourceView
from authoring.web.editor.protocol.writing import WriteView
from authoring.web.protocol import PageProtocol, message_and_reply

ScreenView = OpeningView | HomeView | ListView | WriteView | SettingsView | PrintView | SourceView

PROTOCOL = PageProtocol(
    view=ConnectingView | ScreenView,
    replies=dict(map(message_and_reply, screens.handlers())),
    pushed=Pushed,
    other_reply=NotHandled,
)
