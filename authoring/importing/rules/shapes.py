"""Rules that find a grid's shape: its layout, its header, and lists that stand side by side."""

from collections.abc import Sequence

from authoring.disk import limits
from authoring.importing import columns as evidence
from authoring.importing.cleaning import FILE_NAME, cleaned
from authoring.importing.columns import Column, columns_of
from authoring.importing.grid import Grid, Row
from authoring.importing.language import is_playable
from authoring.importing.layouts import (
    filled_columns,
    is_bingo_header,
    items_after_first,
    lists_under,
    top_row,
    under_headings,
    with_header,
)
from authoring.importing.recipe import LAYOUTS, Choice, Layout, Recipe
from authoring.importing.vocabulary import (
    ANSWER_KINDS,
    is_category,
    is_topic,
    kind_of,
    names_a_list,
    plain_words,
)


def shape_choices(grid: Grid, asked: Recipe) -> list[Choice]:
    """Return the layouts and headers that could be right, from the first rule that has any."""
    if asked.layout != "rows":
        return [Choice(Recipe(), "you_said")]
    tables = [_with_lists_across(grid, asked, choice) for choice in _header_choices(grid, asked)]
    if asked.text_column or asked.columns or asked.side_by_side or grid.is_exact:
        return tables
    table = with_header(grid, has_header=True)
    if is_bingo_header(table.names) and not grid.names:
        return [_layout("cells")]
    if asked.header is not False and (choices := _category_columns(table, tables)):
        return choices
    if grid.names or tables[0].recipe.header or tables[0].recipe.side_by_side:
        return tables
    rows = under_headings(with_header(grid, has_header=False)).rows[:300]
    if any(row.filled[1:] for row in rows):
        for rule in (_category_rows, _board_rows, _like_cells):
            if choices := rule(rows, tables):
                return choices
    return tables


def _layout(layout: Layout) -> Choice:
    return Choice(LAYOUTS[layout], f"like_{layout}")


def _header_choices(grid: Grid, asked: Recipe) -> list[Choice]:
    """Return the choices of whether the top row is a header: yes, no, or both if in doubt."""
    if grid.names or not grid.rows:
        return [Choice(Recipe(), "")]
    if asked.header is not None:
        return [Choice(Recipe(header=asked.header), "you_said")]
    top, *below = grid.rows[top_row(grid.rows, asked.columns) :][:3000]
    no = Choice(Recipe(header=False), "no_header")
    if _has_known_names(top, below, asked):
        return [Choice(Recipe(header=True), "known_names")]
    columns = zip(top.cells, columns_of(below), strict=False)
    named = [(text, column) for name, column in columns if column.cells and (text := cleaned(name))]
    yes = Choice(Recipe(header=True), "stands_out")
    if not named or any(name in column.cells for name, column in named):
        return [no]
    if len(top.filled) > 1 and any(_is_another_kind(name, column) for name, column in named):
        return [yes]
    if any(name.count(" ") > 3 or name[-1] in "0123456789.?!" for name, _ in named):
        return [no]
    if any(is_category(name) and column.is_familiar for name, column in named):
        return [no]
    cased = [_is_another_case(name, column) for name, column in named if column.is_playable]
    if len(top.filled) == 1:
        name, column = named[0]
        is_label = is_category(name) or kind_of(name) in ("names", "sides", "other", "topic")
        is_set_off = any(cased) or not (name.islower() or below[0].cell(0) > name)
        if is_label and len(below) > 2 and column.share(is_topic) < 0.4 and is_set_off:
            is_sorted_below = column.cells == sorted(column.cells) and name > column.cells[0]
            return [yes] if any(cased) or kind_of(name) or is_sorted_below else [yes, no]
        return [no, yes] if any(cased) and len(below) > 7 and " " not in name else [no]
    if cased and all(cased):
        return [yes]
    is_odd_one_out = any(_is_only_one_once(column) and not is_topic(name) for name, column in named)
    has_a_name = any(
        kind_of(name) and not (name.islower() or is_category(name)) for name, _ in named
    )
    return [yes, no] if any(cased) or is_odd_one_out or (has_a_name and below[1:]) else [no]


def _has_known_names(top: Row, below: Sequence[Row], asked: Recipe) -> bool:
    """Whether the top row has usual names for columns, or a name that the user has given."""
    names = top.filled
    if {name.casefold() for name in names if not name.isdigit()}.intersection(asked.columns):
        return True
    if len(names) == 1:
        return bool(below) and (names_a_list(names[0]) or kind_of(names[0]) == "category")
    # A translator's saved words have "English,Russian" at the start of every row.
    if len(below) > 2 and all(row.cells[:2] == top.cells[:2] for row in below):
        return False
    kinds = [kind_of(name) for name in names]
    # "Phrase" heads a column of texts, but it is also the commonest category.
    plain = [kind_of(name) for name in names if not (is_category(name) or name[-1].isdigit())]
    # As in "Taboo 1, Taboo 2".
    numbered = [plain_words(name) for name in names if name[-1].isdigit() and name[0].isalpha()]
    if len(set(numbered)) < len(numbered):
        return True
    if "category" in kinds or (sum(map(bool, kinds)) > 1 and any(plain)):
        return True
    recurs = any(row.cell(n) == top.cell(n) != "" for row in below for n in range(len(top.cells)))
    is_a_puzzle = any(is_category(name) or name.count(" ") > 3 for name in names)
    return not (recurs or is_a_puzzle) and any(k in (*ANSWER_KINDS, "definition") for k in plain)


def _is_another_kind(name: str, column: Column) -> bool:
    """Whether a name is a word above figures or files, or is in another script than its column."""
    if len(column.cells) < 2 or not any(map(str.isalpha, name)) or name[-1].isdigit():
        return False
    if column.share(FILE_NAME.fullmatch) == 1 and "." not in name:
        return True
    is_figures = not column.share(lambda text: any(map(str.isalpha, text)))
    return is_figures or not column.share(lambda text: is_playable(text) == is_playable(name))


def _is_another_case(name: str, column: Column) -> bool:
    """Whether a name is capitalised above lower case, or the like."""

    def case(text: str) -> tuple[bool, bool]:
        return text[0].isupper(), text.isupper()

    is_unlike = column.share(lambda text: case(text) == case(name)) < 0.02
    return is_unlike and len(column.cells) > 2 and name[0].isalpha()


def _is_only_one_once(column: Column) -> bool:
    """Whether every cell of a column comes again, so that a new one on top is likely its name."""
    return len(column.cells) > 3 and column.variety <= len(column.cells) / 3


def _with_lists_across(grid: Grid, asked: Recipe, header: Choice) -> Choice:
    """Add the number of lists side by side, where the header or the kinds of column repeat."""
    if asked.side_by_side or grid.is_exact or grid.width < 2:
        return header
    table = with_header(grid, bool(header.recipe.header), asked.columns)
    lists = len(lists_under(table.names)) if table.names else _lists_of_like_columns(table)
    highest = max((int(name) for name in asked.columns if name.isdecimal()), default=1)
    if lists < 2 or highest > -(-len(filled_columns(table)) // lists):
        return header
    return header._replace(recipe=header.recipe._replace(side_by_side=lists))


def _lists_of_like_columns(table: Grid) -> int:
    """Count how often the same kinds of column follow each other, as in "1,cat,猫,2,dog,狗"."""
    every = columns_of(table.rows)
    filled = [n for n, column in enumerate(every) if column.cells]
    columns = [every[n] for n in filled]
    kinds = [(column.is_words, column.is_playable, column.repeats) for column in columns]
    for size in range(2, len(filled) // 2 + 1):
        has_gaps = all(filled[n] - filled[n - 1] > 1 for n in range(size, len(filled), size))
        is_as_long = all(
            b.length < 2 * a.length + 2 for a, b in zip(columns, columns[size:], strict=False)
        )
        is_mixed = len(set(kinds)) > 1 or has_gaps
        if kinds == kinds[:size] * (len(filled) // size) and is_as_long and is_mixed:
            return len(filled) // size
    return 1


def _category_columns(table: Grid, tables: list[Choice]) -> list[Choice]:
    """Suggest reading the top row as categories, each with its puzzles below it."""
    named = [(table.name(n), c) for n, c in enumerate(columns_of(table.rows)) if table.name(n)]
    names, columns = [name for name, _ in named], [column for _, column in named if column.cells]
    kinds = {kind_of(name) for name in names if not (is_category(name) and names[2:])}
    if len(columns) < 2 or kinds - {"", "names"} or len(set(names)) < len(names):
        return []
    if any(c.repeats or c.is_familiar or not (c.is_words and c.is_playable) for c in columns):
        return []
    is_gapless = all(
        row.cell(n)
        for n, c in enumerate(columns_of(table.rows[:300]))
        for row in table.rows[: len(c.cells)]
    )
    is_uneven = is_gapless and len({len(column.cells) for column in columns}) > 1
    topics = [name for name in names if is_topic(name) and not name.islower()]
    by_column = _layout("category_columns")
    if len(topics) > max(1, len(names) / 2) and max(c.share(is_topic) for c in columns) < 0.6:
        if len(columns) == 2 and evidence.are_translations(*columns):
            return []
        # "Country, Capital" names the parts of each row, and not two categories.
        has_parts = any(kind_of(name) == "names" and not name.endswith("s") for name in names)
        return [*tables, by_column] if has_parts and not is_uneven else [by_column]
    if not evidence.are_alike(columns):
        return []
    if tables[0].recipe.header and not kinds & {"names"} and len(columns) > 2:
        return [by_column, *tables]
    return (
        [by_column, _layout("cells"), *tables]
        if is_uneven and columns[0].cells[2:] and _is_ragged(columns)
        else []
    )


def _is_ragged(columns: Sequence[Column]) -> bool:
    """Whether the columns differ by more than a grid's short last row."""
    lengths = [len(column.cells) for column in columns]
    return max(lengths) - min(lengths) > 1 or lengths != sorted(lengths, reverse=True)


def _category_rows(rows: Sequence[Row], tables: list[Choice]) -> list[Choice]:
    """Suggest reading each row as a category followed by its puzzles."""
    firsts, items = Column(row.cell(0) for row in rows), [items_after_first(row) for row in rows]
    every = Column(item for row_items in items for item in row_items)
    has_several = sum(len(row_items) > 1 for row_items in items) >= 0.75 * len(rows)
    if not has_several or firsts.variety < len(rows) or not firsts.is_words or every.words > 4:
        return []
    if not evidence.are_alike([every]) or every.share(lambda text: text[-1].isdigit()) > 0.2:
        return []
    by_row = _layout("category_rows")
    if firsts.share(is_topic) >= 0.5 > every.share(is_topic):
        if len(every.cells) >= max(4, 2.5 * len(rows)):
            return [by_row]
        return [*tables, by_row] if len(rows) > 1 else []
    # These may be words that belong to it, or words that mean the same.
    is_one_cell = all(len(row.filled) == 2 for row in rows) and min(map(len, items)) > 2
    return [by_row, *tables] if is_one_cell and len(rows) > 1 and every.words < 2 else []


def _board_rows(rows: Sequence[Row], tables: list[Choice]) -> list[Choice]:
    """Suggest joining each row's cells, if they may be the rows of one phrase on the board."""
    cells = Column(cell for row in rows for cell in row.filled)
    counts = {len(row.filled) for row in rows}
    is_ragged = len(counts) > 2 and min(counts) == 1 and max(counts) <= limits.BOARD_ROWS
    is_narrow = cells.share(lambda text: len(text) <= 16) > 0.95 and cells.words > 1.2
    if not (is_ragged and is_narrow) or any(c.repeats or c.is_familiar for c in columns_of(rows)):
        return []
    joined = "+".join(str(column + 1) for column in range(max(len(row.cells) for row in rows)))
    return [
        Choice(Recipe(text_column=joined, header=False), "like_board"),
        _layout("cells"),
        *tables,
    ]


def _like_cells(rows: Sequence[Row], tables: list[Choice]) -> list[Choice]:
    """Suggest making every cell a puzzle, in a grid of like words such as a bingo card."""
    cells = _layout("cells")
    if len(rows) == 1:
        words = [cell for cell in rows[0].filled if any(map(str.isalpha, cell))]
        return [cells] if len(words) > 4 and not any(map(is_category, words[:2])) else []
    columns = [column for column in columns_of(rows) if column.cells]
    long_columns = [column for column in columns if len(column.cells) > 1] or columns
    if not evidence.are_alike(long_columns) or columns[0].share(is_topic) > 0.5:
        return []
    is_copied = all(row.cell(0).lower() == row.cell(1).lower() for row in rows)
    if is_copied or any(evidence.are_translations(columns[0], other) for other in columns[1:4]):
        return []
    if len(columns) < 3:
        return [*tables, cells] if all(column.is_single_words for column in columns) else []
    # The forms of a verb, in "sing, sang, sung", start alike.
    are_forms = sum(len({cell[0] for cell in row.filled[:3]}) == 1 for row in rows) > len(rows) / 2
    is_ragged = len({len(row.filled) for row in rows}) > 1
    is_headed = any(row.heading for row in rows)
    if not are_forms and (len(columns) > 3 or (is_ragged and is_headed)):
        return [cells]
    return [*tables, cells] if are_forms else [cells, *tables]
