"""Rules that find which column holds the answers, and then the roles of the others."""

from collections.abc import Callable, Sequence
from itertools import permutations

from authoring.disk import limits
from authoring.importing import columns as evidence
from authoring.importing.columns import Column, columns_of
from authoring.importing.export import is_exported
from authoring.importing.grid import Grid
from authoring.importing.language import has_clues_for_categories, languages_of_sides
from authoring.importing.layouts import pointer_column
from authoring.importing.notice import ListError, Notice
from authoring.importing.recipe import NONE, Choice, Recipe, Roles, roles_in
from authoring.importing.vocabulary import (
    ANSWER_KINDS,
    CATEGORY_KINDS,
    HINT_KINDS,
    is_board_row,
    is_category,
    is_one_word,
    is_topic,
    kind_of,
    mentions,
)

# The reason, and the roles that could be right. With several, the user is asked.
_Verdict = tuple[str, list[Roles]] | None


class Table:
    """A table's columns, and those among them that may still be the answers."""

    def __init__(self, grid: Grid, asked: Recipe) -> None:
        self.grid, self.asked, self.given = grid, asked, roles_in(asked, grid)
        self.columns = columns_of(grid.rows)
        self.columns += [Column([]) for _ in range(len(self.columns), min(grid.width, 200))]
        self.kinds = [_kind_of_column(grid.name(n)) for n in range(len(self.columns))]
        self.is_headed = any(row.heading for row in grid.rows)
        # A column that only repeats another would give its answers away as their hint.
        first_with: dict[tuple[str, ...], int] = {}
        self.original = [
            first_with.setdefault(tuple(map(str.casefold, column.texts)), n)
            for n, column in enumerate(self.columns)
        ]
        fullest = max(len(column.cells) for column in self.columns)
        self.wordy = [
            n
            for n, column in enumerate(self.columns)
            if column.is_words and len(column.cells) >= 0.3 * fullest and self.original[n] == n
        ]
        free = [n for n in self.wordy if n not in self.given.used]
        self.candidates = [n for n in free if self.columns[n].is_playable] or free

    def named(self, *kinds: str) -> list[int]:
        """Return the columns whose names are of the first of these kinds that any has."""
        lists = ([n for n, own in enumerate(self.kinds) if own == kind] for kind in kinds)
        return next(filter(None, lists), [])

    def pairs(self, test: Callable[[Column, Column], bool]) -> list[Roles]:
        """Return each hint and answer among the first candidates that pass a test."""
        return [
            Roles(text=(answer,), hint=hint)
            for answer, hint in permutations(self.candidates[:3], 2)
            if test(self.columns[hint], self.columns[answer])
        ]


def _kind_of_column(name: str) -> str:
    return kind_of(name) or ("definition" if mentions(name, "definition") else "")


def role_choices(grid: Grid, asked: Recipe) -> list[Choice]:
    """Return the roles that could be right, from the first rule that has any."""
    if asked.layout != "rows":
        return [Choice(Recipe(), "")]
    table = Table(grid, asked)
    rules = (
        _given,
        _named_answers,
        _no_answers,
        _only_candidate,
        _questions,
        _beside_categories,
        _translations,
        _topics_with_phrases,
        _definitions,
        _beside_topics,
        _in_doubt,
    )
    reason, choices = next(verdict for rule in rules if (verdict := rule(table)))
    return [
        Choice(_completed(table, roles).as_recipe(), reason, is_sure=reason != "no_answers")
        for roles in choices
    ]


def _given(table: Table) -> _Verdict:
    """The user has said which column holds the answers."""
    return ("you_said", [table.given]) if table.given.text else None


def _named_answers(table: Table) -> _Verdict:
    """The header names the answers. If it names several columns, only those stay candidates."""
    grid, taken = table.grid, table.given.used
    if len(board_rows := [n for n, name in enumerate(grid.names) if is_board_row(name)]) > 1:
        return "header_says", [Roles(text=tuple(board_rows))]
    if "Correct answer" in grid.names:
        return "right_option", [Roles(text=(grid.names.index("Correct answer"),))]
    if pointer_column(grid) is not None and table.named("definition"):
        raise ListError("bad-list", Notice("quiz_without_options"), Notice("write_answers_out"))
    is_ours = grid.is_exact or is_exported(grid.names)
    usable = [
        n
        for n, column in enumerate(table.columns)
        if n not in taken and (is_ours or (column.share(_has_letters) and column.is_playable))
    ]
    named = [n for kind in ANSWER_KINDS for n in table.named(kind) if n in usable]
    best = [n for n in named if table.kinds[n] == table.kinds[named[0]]]
    if len(best) > 1:
        table.candidates = best
        return None
    if not best:
        return None
    # Under "Word, Sentence" or "key, value", the surer name may head the explanations.
    keys = [n for n in usable if grid.name(n).lower() == "key"]
    for word in named[1:] + keys:
        explanation, words = table.columns[best[0]], table.columns[word]
        explains = evidence.describes_words(explanation, words) and not (
            words.repeats or words.is_familiar
        )
        if explains and word < best[0] and table.kinds[best[0]] != "answer":
            return "header_says", [Roles(text=(word,), hint=best[0])]
    return "header_says", [Roles(text=(best[0],))]


def _has_letters(text: str) -> bool:
    return text.lower() != text.upper()


def _no_answers(table: Table) -> _Verdict:
    """Columns with other names are no candidates. If none is left, the list has no answers."""
    unnamed = [
        n for n in table.candidates if table.kinds[n] in ("", "names", "sides", *ANSWER_KINDS)
    ]
    mentioned = [n for n in unnamed if _mentions_answers(table.grid.name(n))]
    hints = [n for n in table.candidates if table.kinds[n] in HINT_KINDS]
    # Beside words in another script, their meanings are all that can go on the board.
    is_bilingual = any(not table.columns[n].is_playable for n in table.wordy)
    if unnamed or (hints and is_bilingual):
        table.candidates = mentioned or unnamed or hints
    elif hints or table.named(*ANSWER_KINDS) or table.named(*CATEGORY_KINDS):
        return "no_answers", [Roles(text=(n,)) for n in hints or table.candidates or [0]]
    return None


def _mentions_answers(name: str) -> bool:
    return mentions(name, *ANSWER_KINDS) or name.lower().endswith(("word", "wort"))


def _only_candidate(table: Table) -> _Verdict:
    """Only one column has words that can go on the board."""
    if len(table.candidates) > 1:
        return None
    free = [n for n in range(len(table.columns)) if n not in table.given.used] or [0]
    most_letters = max(free, key=lambda n: sum(map(str.isalpha, "".join(table.columns[n].texts))))
    is_bilingual = any(not table.columns[n].is_playable for n in table.wordy)
    reason = "other_script" if is_bilingual else "only_words"
    return reason, [Roles(text=(next(iter(table.candidates), most_letters),))]


def _questions(table: Table) -> _Verdict:
    """One column asks questions, and another answers them."""
    pairs = table.pairs(evidence.are_questions)
    varied = [pair for pair in pairs if not table.columns[pair.text[0]].repeats]
    return ("questions", varied or pairs) if pairs else None


def _beside_categories(table: Table) -> _Verdict:
    """Columns that repeat, or are well known as categories, are no candidates."""
    columns = {n: table.columns[n] for n in table.candidates}
    categories = [
        n
        for n, column in columns.items()
        if any(evidence.are_categories(column, other) for other in columns.values())
    ]
    # Beside a plainer category, a word that has two or three rows may still be an answer.
    plain = [
        n
        for n in categories
        if columns[n].is_familiar or columns[n].variety <= len(columns[n].cells) / 3
    ]
    table.candidates = [n for n in columns if n not in (plain or categories)] or table.candidates
    table.is_headed = table.is_headed or bool(categories)
    if len(table.candidates) == 1:
        return "categories", [Roles(text=(table.candidates[0],))]
    return None


def _translations(table: Table) -> _Verdict:
    """Words beside their translations. Only `--language` says which side is to be learnt."""
    first, second = table.candidates[:2]
    one, other = table.columns[first], table.columns[second]
    is_named = table.kinds[first] == table.kinds[second] == "sides"
    has_topics = evidence.are_topics(one, other) and not other.is_single_words
    if has_topics or not evidence.are_translations(one, other):
        return None
    sides = [Roles(text=(first,), hint=second), Roles(text=(second,), hint=first)]
    codes = languages_of_sides(one.texts, other.texts) or ()
    asked = (table.asked.language or "").lower().partition("-")[0]
    if asked in codes:
        return "language_says", [sides[codes.index(asked)]]
    more = [Roles(text=(n,), hint=first) for n in table.candidates[2:3] if is_named]
    return "translations", sides + more


def _topics_with_phrases(table: Table) -> _Verdict:
    """The Italian and Spanish games give each phrase a topic of its own as its category."""
    first, second = (table.columns[n] for n in table.candidates[:2])
    is_csv = table.asked.separator in ("comma", "semicolon") and not table.grid.names
    if not is_csv or table.is_headed or len(table.candidates) > 2:
        return None
    fits = second.share(lambda text: len(text) <= evidence.BOARD_LENGTH) > 0.9
    if not (fits and second.length > 1.3 * first.length and has_clues_for_categories(second.texts)):
        return None
    topic, phrase = table.candidates
    as_topic = Roles(text=(phrase,), category=topic)
    if first.share(is_one_word) < 0.4 and not evidence.reads_as_definitions(second, first):
        return "topics", [as_topic]
    return "cannot_tell", [as_topic, Roles(text=(topic,), hint=phrase)]


def _definitions(table: Table) -> _Verdict:
    """One column explains the words in another."""
    pairs = table.pairs(evidence.reads_as_definitions)
    # The lists of word games have "topic,phrase" too, and flash cards seldom have commas.
    may_be_topics = table.asked.separator in ("comma", "semicolon") and not table.is_headed
    if not pairs and (len(table.candidates) == 2 or not may_be_topics):
        pairs = [
            pair
            for pair in table.pairs(evidence.describes_words)
            if table.columns[pair.text[0]].share(is_topic) < 0.6 or table.is_headed
            if not may_be_topics
            or table.columns[pair.text[0]].is_capitals
            or (pair.hint or 0) < pair.text[0]
        ]
    if not pairs:
        return None
    shortest = min(table.candidates[:3], key=lambda n: table.columns[n].length)
    rivals = [
        n
        for n in table.candidates
        if table.columns[n].length < 1.5 * table.columns[shortest].length + 4
    ]
    answers = {pair.text[0]: pair for pair in reversed(pairs)}
    if len(table.candidates) > 2 and not set(answers) <= {table.candidates[0]}:
        if len(rivals) > 1 or shortest not in answers:
            return None
        return "definitions", [answers[shortest]]
    return "definitions", [pairs[0]]


def _beside_topics(table: Table) -> _Verdict:
    """One of two columns names topics, or only the other is written in capitals."""
    if len(table.candidates) > 2:
        return None
    for topic, text in permutations(table.candidates):
        topics, texts = table.columns[topic], table.columns[text]
        stands_out = texts.is_capitals and topics.share(str.isupper) < 0.2
        if evidence.are_topics(topics, texts) or (stands_out and texts.length > topics.length):
            return "topics", [Roles(text=(text,))]
    return None


def _in_doubt(table: Table) -> _Verdict:
    """Nothing shows which column holds the answers, so the likely ones are all offered."""
    first, second, *more = table.candidates
    if more:
        choices = [Roles(text=(n,)) for n in table.candidates[:3]]
        return "cannot_tell", choices
    choices = [Roles(text=(first,), hint=second), Roles(text=(second,), hint=first)]
    if not table.is_headed:
        is_longer = table.columns[second].length > 1.3 * table.columns[first].length
        choices.insert(1 if is_longer else 2, Roles(text=(second,), category=first))
    return "cannot_tell", choices


def _completed(table: Table, roles: Roles) -> Roles:
    """Give the category and the hint their columns, once the answers have theirs."""
    asked, given = table.asked, table.given
    if asked.category_column is not None:
        roles = roles._replace(category=given.category)
    if asked.hint_column is not None:
        roles = roles._replace(hint=given.hint)
    if roles.category == roles.hint:
        is_hint_said = asked.hint_column is not None
        roles = roles._replace(category=None) if is_hint_said else roles._replace(hint=None)
    if roles.category is None and asked.category_column is None:
        roles = roles._replace(category=_category_column(table, roles))
    if roles.hint is None and asked.hint_column is None:
        roles = roles._replace(hint=_hint_column(table, roles))
    return roles


def _unused(table: Table, roles: Roles, among: Sequence[int]) -> list[int]:
    used = {table.original[n] for n in roles.used if n < len(table.original)}
    return [n for n in among if n not in roles.used and table.original[n] not in used]


def _category_column(table: Table, roles: Roles) -> int | None:
    for kind in CATEGORY_KINDS:
        if named := [n for n in table.named(kind) if n not in roles.used]:
            return named[0]
    if any(row.heading for row in table.grid.rows) or roles.text[-1] >= len(table.columns):
        return None
    texts = table.columns[roles.text[-1]]
    is_unit = [
        n
        for n in range(len(table.columns))
        if mentions(table.grid.name(n), "titles")
        and table.columns[n].repeats
        and table.columns[n].length > 4
    ]
    spare = _unused(
        table,
        roles,
        [n for n in sorted({*table.wordy, *is_unit}) if table.kinds[n] in ("", "clue", "names")],
    )
    labels = [
        n
        for n in spare
        if table.columns[n].is_familiar
        or (table.columns[n].repeats and not texts.variety < table.columns[n].variety)
    ]
    if labels:
        return max(
            labels,
            key=lambda n: (
                round(table.columns[n].share(is_category), 1),
                n in is_unit,
                table.columns[n].is_playable,
            ),
        )
    for n in spare:
        column = table.columns[n]
        is_lone = len(table.wordy) == 2 and n < roles.text[0] and not texts.is_single_words
        if not (table.kinds[n] == "clue" or is_lone or column.share(is_topic) > 0.5):
            continue
        explains = evidence.are_questions(column, texts) or evidence.describes_words(column, texts)
        is_long = column.words >= 3.5 and column.length > 1.3 * texts.length
        if column.is_playable and not (
            explains or is_long or evidence.are_translations(column, texts)
        ):
            return n
    return None


def _hint_column(table: Table, roles: Roles) -> int | None:
    filled = [n for n, column in enumerate(table.columns) if column.cells]
    if named := [n for n in _unused(table, roles, filled) if table.kinds[n] in HINT_KINDS]:
        return named[0]
    if table.grid.is_exact or is_exported(table.grid.names):
        return None
    kinds = "", "sides", *ANSWER_KINDS
    spare = [n for n in _unused(table, roles, table.wordy) if table.kinds[n] in kinds]
    varied = [n for n in spare if not table.columns[n].repeats or table.columns[n].words >= 3]
    if "Correct answer" in table.grid.names:
        varied = [n for n in varied if n not in table.named("answer")]
    telling = [
        n
        for n in varied
        if table.kinds[n] == "sides"
        or table.columns[n].words >= 3
        or not table.columns[n].is_playable
    ]
    return next(
        iter(telling or (varied if roles.category is None or not table.grid.names else [])), None
    )


def roles_of(table: Grid, recipe: Recipe) -> Roles:
    """Return the roles that a complete recipe gives, with those that no flag can name."""
    roles, names = roles_in(recipe, table), [name.strip().lower() for name in table.names]
    if table.is_exact or is_exported(table.names):
        ours = {name: column for column, name in reversed(list(enumerate(names)))}
        roles = roles._replace(
            number=ours.get("number"),
            rows=ours.get("rows"),
            open=ours.get("open"),
            picture=ours.get("picture"),
        )
    elif "rows" in names:
        roles = roles._replace(rows=names.index("rows"))
    if recipe.layout != "rows" or table.width == 1:
        return roles
    survey = Table(table, Recipe(category_column=NONE))
    free = _unused(survey, roles, range(len(survey.columns)))
    remarks = [
        n
        for n in free
        if survey.columns[n].is_words and not survey.columns[n].repeats
        if survey.kinds[n] not in ("other", *ANSWER_KINDS) or survey.columns[n].words >= 3
        if all(len(row.cell(n)) <= limits.VALUE_LENGTH for row in table.rows)
    ]
    notes = [n for n in survey.named("note") if n not in roles.used]
    is_quiz = "Correct answer" in table.names
    return roles._replace(note=next(iter(notes or ([] if is_quiz else remarks)), None))
