"""The screen of puzzles: a window of the rows, the selected one's board, and their edits."""

from collections.abc import Callable, Sequence
from functools import partial

from authoring.actions.editing import changes
from authoring.actions.editing.rows import Insert, Move, Remove, Typed, Write, index_of, meant_row
from authoring.actions.editing.snapshot import Document, Row, Snapshot, new_id
from authoring.problems.problem import Problem
from authoring.puzzle.puzzle import HIDDEN, PUZZLES_PER_SHEET, Draft
from authoring.web.editor.message import BadMessageError, Message, text_in
from authoring.web.editor.open_set import PAUSE
from authoring.web.editor.printed import printed_count, sheet_of, warning
from authoring.web.editor.row_view import fixes_of, problems_of, row_view
from authoring.web.editor.steps import Change
from authoring.web.editor.tab import NotNowError, Tab

WINDOW = 120


def write(tab: Tab, message: Message, now: float) -> None:
    """Nothing that the page has not seen is overwritten: its row is then added beside it."""
    open_set, version = tab.editing()
    if version.is_broken:
        raise NotNowError
    rows, row, index = open_set.rows, message.text("row", 40), message.number("index")
    typed, known = _typed(message.anything("typed")), [*map(_typed, message.of_type("known", list))]
    fresh = message.flag("fresh")
    target = meant_row(rows, row, index, known and [*known, typed], fresh=fresh)
    if target is None and not fresh and known == [typed]:
        return
    # A new row goes last, whatever another page has added meanwhile.
    index = len(rows) if fresh and target is None else index
    open_set.add(Write(row, typed, target, index), now, PAUSE)


def insert(tab: Tab, message: Message, now: float) -> object:
    rows, at = tab.editing()[0].rows, _index(tab, message)
    if question := warning(tab, message, at + 1):
        return question
    row = Row(new_id(), Draft(rows[at].draft.category, ""))
    tab.editing()[0].add(Insert([row], at + 1), now)
    return {"index": at + 1}


def remove(tab: Tab, message: Message, now: float) -> object:
    if question := warning(tab, message, at := _index(tab, message)):
        return question
    tab.editing()[0].add(Remove(message.text("row")), now)
    return {"index": at}


def move(tab: Tab, message: Message, now: float) -> object:
    """To an index, or by a step, which holds however fast a key repeats."""
    open_set, at = tab.editing()[0], _index(tab, message)
    to = message.number("to") if message.has("to") else at + message.of_type("by", int)
    if (to := max(0, min(to, len(open_set.rows) - 1))) != at:
        if question := warning(tab, message, min(at, to)):
            return question
        open_set.add(Move(message.text("row"), to), now)
    return {"index": to}


def fix(tab: Tab, message: Message, now: float) -> None:
    open_set, version = tab.editing()
    row = open_set.rows[at := _index(tab, message)]
    offered = [each for problem in problems_of(version, row) for each in fixes_of(version, problem)]
    button = message.text("button")
    found = next((each for each in offered if each.button.say(tab.phrasebook) == button), None)
    if found is None or row.origin is None or version.rows[row.origin].draft != row.draft:
        return
    if found.key == "text":
        typed = Typed.of(row.draft._replace(written=str(found.value)))
        open_set.history.end_step()
        open_set.add(Write(row.id, typed, row.id, at), now)
    else:
        _change(tab, partial(changes.fixed, fix=found), "not_done", now)


def split(tab: Tab, message: Message, now: float) -> None:
    _change(tab, changes.with_words_split, "no_split", now)


def fit(tab: Tab, message: Message, now: float) -> object:
    if not (question := warning(tab, message, 0)):
        _change(tab, changes.on_a_board_that_fits, "no_board", now)
    return question


def arrange(tab: Tab, message: Message, now: float) -> object:
    start = -(-printed_count(tab, look_again=True) // PUZZLES_PER_SHEET) * PUZZLES_PER_SHEET
    has_rest = 0 < start < len(tab.editing()[0].rows)
    from_sheet = sheet_of(tab, start) if has_rest and message.flag("otherwise") else None
    if from_sheet is None and (question := warning(tab, message, 0)):
        return question | {"otherwise": tab.say("arrange_rest") if has_rest else None}
    _change(tab, partial(changes.arranged, from_sheet=from_sheet), "already_arranged", now)
    return None


def find(tab: Tab, message: Message, now: float) -> object:
    """The next row with this number or these words; with none, the next that has an error."""
    open_set, version = tab.editing()
    rows, words = open_set.rows, message.text("words").strip().casefold()
    start = (-1 if (at := index_of(rows, tab.selected)) is None else at) + 1
    faulty, first = set(version.faulty), version.checked.first_number

    def matches(index: int) -> bool:
        if not words:
            return rows[index].origin in faulty
        typed = Typed.of(rows[index].draft)
        return words in " ".join(typed[:1] if tab.hides_answers else typed).casefold()

    if words.isdecimal() and 0 <= int(words) - first < len(rows):
        found: int | None = int(words) - first
    else:
        found = next(filter(matches, (*range(start, len(rows)), *range(start))), None)
    if found is None:
        tab.notify("not_found")
        return None
    tab.selected, tab.first_row = rows[found].id, max(0, found - WINDOW // 2)
    return {"index": found}


COMMANDS = {f.__name__: f for f in (write, insert, remove, move, fix, split, fit, arrange, find)}


def view(tab: Tab) -> dict[str, object]:
    open_set, version = tab.editing()
    rows, settings = open_set.rows, version.settings
    first = max(0, min(tab.first_row, len(rows) - WINDOW))
    first -= first % PUZZLES_PER_SHEET
    window, hidden = rows[first : first + WINDOW + PUZZLES_PER_SHEET], tab.hides_answers
    # So that one keystroke works out one row, and sends no other.
    as_checked = [row if row.origin is None else version.rows[row.origin] for row in window]
    source = version, as_checked, hidden, tab.phrasebook.code
    checked = tab.kept(
        "rows", source, lambda: [row_view(tab, version, row, hidden=hidden) for row in as_checked]
    )
    newer = [row for row, old in zip(window, as_checked, strict=True) if row != old]
    category = settings.language.phrasebook.label("phrase") if settings else ""
    return {
        "rows": checked,
        "newer": {
            str(window.index(row)): row_view(tab, version, row, hidden=hidden) for row in newer
        },
        "sheets": tab.kept("sheets", source, lambda: _sheets(version, as_checked, first)),
        "list": {
            "first": first,
            "total": len(rows),
            "window": WINDOW,
            "number": version.checked.first_number,
            "aSheet": PUZZLES_PER_SHEET,
            "printed": printed_count(tab),
            "category": category,
        },
        "summary": tab.kept(
            "summary", (version, len(rows), tab.phrasebook.code), lambda: _summary(tab, version)
        ),
        "board": _board(tab, version, rows),
        "theme": settings.theme.for_screens() if settings else None,
    }


def _sheets(version: Snapshot, rows: Sequence[Row], first: int) -> dict[str, int]:
    """The difficulty of each full sheet, by the index of its first row."""
    rated = [None if row.origin is None else version.difficulty(row.origin) for row in rows]
    means = {}
    for at in range(0, len(rated), PUZZLES_PER_SHEET):
        its = [each for each in rated[at : at + PUZZLES_PER_SHEET] if each is not None]
        if len(its) == PUZZLES_PER_SHEET:
            means[str(first + at)] = round(sum(its) / len(its))
    return means


def _summary(tab: Tab, version: Snapshot) -> dict[str, object]:
    count, faulty, checked = len(tab.editing()[0].rows), len(version.faulty), version.checked
    others = [each for each in checked.other_problems if each.code != "no-puzzles"]
    short = next((each for each in others if each.code == "short-sheet"), None)
    return {
        "size": tab.say("puzzle_count", count=count),
        "faulty": tab.say("faulty_count", count=faulty) if faulty else None,
        "misfits": bool(version.misfits),
        "splits": any(each.code == "word-too-long" for each in version.misfits.values()),
        "settings": any(each.severity == "error" for each in others),
        "short": short and tab.say("fill_sheet", count=-len(version.rows) % PUZZLES_PER_SHEET),
    }


def _board(tab: Tab, version: Snapshot, rows: Sequence[Row]) -> dict[str, object] | None:
    at = index_of(rows, tab.selected) if tab.selected else 0
    draft = Draft("", "") if at is None or not rows else rows[at].draft
    if (placed := version.placed(draft, hidden=tab.hides_answers)) is None:
        return None
    return {
        "number": version.checked.first_number + (len(rows) if at is None else at),
        "category": draft.category,
        "hint": "" if tab.hides_answers else draft.hint,
        "rows": [["" if c == HIDDEN else c for c in row] for row in placed.rows],
        "fits": placed.fits,
    }


def _change(tab: Tab, make: Callable[[Snapshot], Document], if_same: str, now: float) -> None:
    def in_vain(problems: Sequence[Problem]) -> None:
        tab.notify("not_done" if problems else if_same, problems)

    tab.editing()[0].add(Change(make, in_vain, is_long=True), now)


def _index(tab: Tab, message: Message) -> int:
    if (at := index_of(tab.editing()[0].rows, message.text("row"))) is None:
        raise NotNowError
    return at


def _typed(values: object) -> Typed:
    if not isinstance(values, list) or len(values) != len(Typed._fields):
        raise BadMessageError
    return Typed.tidied(*(text_in(value, 100_000) for value in values))
