"""The editor's handlers and views. What the first screens do not need is loaded at first use."""

from collections.abc import Iterator

from authoring.web.editor import header, home, library, navigation, undoing, writing, writing_view
from authoring.web.editor.protocol.header import HeaderView
from authoring.web.editor.tab import Tab
from authoring.web.protocol import Handler


def handlers() -> Iterator[Handler[Tab]]:
    """Yields every handler, with those that take longest to load last."""
    for module in (navigation, header, undoing, home, library, writing):
        yield from module.HANDLERS

    from authoring.web.editor import pictures, sharing, source

    yield from (*pictures.HANDLERS, *sharing.HANDLERS, *source.HANDLERS)

    from authoring.web.editor import printing, settings

    yield from (*printing.HANDLERS, *settings.HANDLERS)

    from authoring.web.editor import listing

    yield from listing.HANDLERS


def view(tab: Tab, top: HeaderView) -> HeaderView:
    """Gives the view of the screen that shows, which includes the header's."""
    match tab.screen:
        case "opening":
            return header.opening_view(tab, top)
        case "home":
            return home.view(tab, top)
        case "write":
            return writing_view.view(tab, top)
        case "list":
            from authoring.web.editor import listing

            return listing.view(tab, top)
        case "settings":
            from authoring.web.editor import settings

            return settings.view(tab, top)
        case "print":
            from authoring.web.editor import print_view

            return print_view.view(tab, top)
        case "source":
            from authoring.web.editor import source

            return source.view(tab, top)
