"""The screen that shows a list as it was read, before any of it is saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from authoring.actions.editing import starting
from authoring.actions.editing.lists import Trial, Wish, try_in_new_set, try_in_set, with_column
from authoring.actions.editing.rows import Insert, Remove, Typed, index_of, new_rows
from authoring.actions.read_list import Offer
from authoring.puzzle.puzzle import Draft
from authoring.web.editor.home import create
from authoring.web.editor.message import Message
from authoring.web.editor.printed import warning
from authoring.web.editor.row_view import row_view
from authoring.web.editor.tab import NotNowError, Tab

_MOST_SHOWN = 200
_LONGEST_LIST = 48 * 1024 * 1024


class Listing(NamedTuple):
    wish: Wish
    trial: Trial
    # The readings that were in doubt at first, and which of them is shown.
    offers: list[Offer]
    chosen: int | None
    # Whether it is for the open set, and if so the row that it follows; with none, the last.
    adds: bool
    after: str | None


def read(tab: Tab, message: Message, now: float) -> object:
    """Lines that are pasted among the rows go straight in, unless something is in doubt."""
    content = (
        message.of_type("bytes", bytes)
        if message.has("bytes")
        else message.text("text", _LONGEST_LIST)
    )
    name = Path(message.text("name")).name if message.has("name") else ""
    category = message.text("category").strip() if message.has("category") else ""
    wish = Wish(content, name or "list.txt", category=category or None)
    adds, after = message.flag("adds"), message.text("after") if message.has("after") else None
    if adds and (question := warning(tab, message, _place(tab, after))):
        return question
    at_once = adds and message.flag("pasted")

    def use(trial: Trial, now: float) -> None:
        offers = [] if trial.read.sure else trial.read.offers
        listing = Listing(wish, trial, offers, 0, adds, after)
        if at_once and trial.read.sure and not trial.read.problems:
            _add(tab, listing, now)
        else:
            tab.listing = listing

    _try(tab, wish, adds, use)
    return None


def reread(tab: Tab, message: Message, now: float) -> None:
    listing = _listing(tab)
    wish, chosen, best = listing.wish, listing.chosen, listing.trial.read.offers[0]
    said = wish.overrides
    if message.has("offer"):
        chosen = message.number("offer", len(listing.offers))
        said = listing.offers[chosen].overrides._replace(language=said.language)
    if message.has("column"):
        part = message.choice("part", ("text", "category", "hint", ""))
        said, chosen = with_column(best, message.number("column"), part), None
    if message.has("header"):
        said, chosen = best.overrides._replace(header=message.flag("header")), None
    if message.has("language"):
        said = said._replace(language=message.choice("language", starting.language_codes()))
    wish = wish._replace(
        overrides=said,
        split_words=wish.split_words or message.flag("split"),
        fit_board=wish.fit_board or message.flag("fit"),
    )

    def use(trial: Trial, now: float) -> None:
        tab.listing = listing._replace(wish=wish, trial=trial, chosen=chosen)

    _try(tab, wish, listing.adds, use)


def accept(tab: Tab, message: Message, now: float) -> None:
    listing = _listing(tab)
    if listing.adds:
        return _add(tab, listing, now)
    title = message.text("title").strip() or starting.usual_title(listing.trial.language)
    document = listing.trial.version.document
    return create(tab, title, lambda path: starting.titled(document, path, title), now)


def discard(tab: Tab, message: Message, now: float) -> None:
    tab.stop()
    tab.listing = None


COMMANDS = {f.__name__: f for f in (read, reread, accept, discard)}


def view(tab: Tab) -> dict[str, object]:
    listing = _listing(tab)
    source = listing.trial.version, tab.phrasebook.code
    return {"listing": tab.kept("listing", source, lambda: _view(tab, listing))}


def _view(tab: Tab, listing: Listing) -> dict[str, object]:
    read, language, version, start = listing.trial
    faulty = [index for index in version.faulty if index >= start]
    # In a long list, the lines that need a look come before the rest.
    shown = sorted(list(dict.fromkeys([*faulty, *range(start, len(version.rows))]))[:_MOST_SHOWN])
    count, misfits = len(version.rows) - start, [i for i in version.misfits if i >= start]
    skipped = [each.message.rpartition(": ")[0] for each in read.problems if each.line]
    named = listing.wish.name != "list.txt"
    return {
        "adds": listing.adds,
        "title": Path(listing.wish.name).stem if named else starting.usual_title(language),
        "language": language,
        "languages": starting.language_codes(),
        "languageInDoubt": read.language is None,
        "offers": [[list(Typed.of(draft)) for draft in each.first] for each in listing.offers],
        "chosen": listing.chosen,
        "columns": [
            # A format's own names for them are in English.
            column._asdict() | ({} if read.offers[0].header else {"name": ""})
            for column in read.offers[0].columns
        ],
        "header": read.offers[0].header,
        "rows": [
            row_view(tab, version, version.rows[index], hidden=False) | {"n": index - start + 1}
            for index in shown
        ],
        "size": tab.say("puzzle_count", count=count),
        "more": count > len(shown) and tab.say("more_count", count=count - len(shown)),
        "faulty": bool(faulty) and tab.say("faulty_count", count=len(faulty)),
        "splits": not listing.wish.split_words
        and any(version.misfits[index].code == "word-too-long" for index in misfits),
        "fits": bool(misfits) and not (listing.adds or listing.wish.fit_board),
        "skipped": list(filter(None, skipped))[:_MOST_SHOWN],
    }


def _try(tab: Tab, wish: Wish, adds: bool, use: Callable[[Trial, float], None]) -> None:
    if adds:
        work = partial(try_in_set, wish, tab.editing()[1])
    else:
        path = tab.workspace.folder.new_path("")
        work = partial(try_in_new_set, wish, path, tab.puzzle_language, tab.paper)
    tab.run(work, use, "no_list")


def _add(tab: Tab, listing: Listing, now: float) -> None:
    open_set, (_, _, version, start) = tab.editing()[0], listing.trial
    rows, at = new_rows([row.draft for row in version.rows[start:]]), _place(tab, listing.after)
    # An empty row that was pasted in makes way.
    if listing.after and at and _is_empty(open_set.rows[at - 1].draft):
        at -= 1
        open_set.add(Remove(open_set.rows[at].id), now)
    open_set.add(Insert(rows, at), now)
    tab.listing, tab.screen = None, "write"
    tab.page.send({"goTo": at + len(rows)})
    tab.notify("added_count", count=len(rows))


def _is_empty(draft: Draft) -> bool:
    return not (Typed.of(draft).text or draft.hint or draft.note)


def _place(tab: Tab, after: str | None) -> int:
    rows = tab.editing()[0].rows
    return len(rows) if (at := index_of(rows, after)) is None else at + 1


def _listing(tab: Tab) -> Listing:
    if tab.listing is None:
        raise NotNowError
    return tab.listing
