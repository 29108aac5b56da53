"""Which column may hold the text, and what the others then are."""

from collections.abc import Callable, Iterator
from itertools import permutations
from pathlib import Path

from authoring.disk import limits
from authoring.importing.columns import Columns, Roles, asked_roles
from authoring.importing.language import has_clues_for_categories, languages_of_sides
from authoring.importing.looks import Looks, explains, is_wordy, likelihood
from authoring.importing.names import (
    category_rank,
    is_clue,
    is_column_name,
    is_definition,
    is_note,
    is_other,
    mentions,
    plain,
    text_rank,
)
from authoring.importing.table import Overrides, Table, sample_of
from authoring.problems.problem import refusal

_SAMPLE = 3000
# No list has its puzzles among more columns of words than this.
_MOST_COLUMNS = 12
# What a reading that was not the first thought for its text is worth beside it.
_SECOND_THOUGHT = 0.3
# How to tell texts from categories, surest first; and how near the best a column must be to stay.
_Test = tuple[Callable[[Looks], float], float]
_SURE_TESTS: list[_Test] = [
    (lambda looks: 1.01 - looks.familiar, 0.7),
    (lambda looks: looks.different, 0.8),
]
_FAINT_TESTS: list[_Test] = [
    (lambda looks: 0.01 + looks.capitals, 0.3),
    (lambda looks: 1.01 - looks.topical, 0.45),
    (lambda looks: looks.length, 0.65),
]


class Casting:
    """Gives the columns of one table their parts."""

    def __init__(self, table: Table, columns: Columns, overrides: Overrides, path: Path) -> None:
        self._table, self._columns, self._overrides = table, columns, overrides
        self._path = path
        self._asked = asked_roles(columns, overrides, path)
        sample = sample_of(columns.rows, _SAMPLE)
        cells: dict[int, list[str]] = {}
        for row in sample:
            for column, cell in enumerate(row.cells):
                if text := cell.strip():
                    cells.setdefault(column, []).append(text)
        self.filled = sorted(cells)
        self._looks = {n: Looks(cells.get(n, [])) for n in range(columns.width)}
        wordy = (n for n in self.filled if is_wordy(cells[n], len(sample)))
        self._wordy = [n for n in wordy if self._looks[n].articles < 0.9][:_MOST_COLUMNS]
        self._headed = any(row.heading for row in columns.rows)
        self._named_category = self._asked.category
        if overrides.category_column is None:
            self._named_category = self._best_name(category_rank, self._asked.used, unless=is_clue)

    def looks(self, column: int) -> Looks:
        return self._looks[column]

    def proposals(self) -> Iterator[tuple[float, Roles]]:
        for text, score, hint in self._texts():
            roles = self._around(text, hint)
            yield score, roles
            # A lone other column could be either, and only its owner knows for sure.
            if self._overrides.category_column is None and self._overrides.hint_column is None:
                other = roles._replace(category=roles.hint, hint=roles.category)
                named = self._named_category is not None
                lone = (roles.category is None) != (roles.hint is None)
                if lone and not named and set(self._wordy) <= roles._replace(note=None).used:
                    yield score * _SECOND_THOUGHT, other

    def _texts(self) -> list[tuple[tuple[int, ...], float, int | None]]:
        """Each text that may be, how likely it is, and a column that is known to be its hint."""
        if self._asked.text:
            return [(self._asked.text, 1, None)]
        taken = self._asked.used | {n for n in (self._named_category,) if n is not None}
        lettered = {
            n for n in self.filled if self._looks[n].share(lambda t: t.lower() != t.upper())
        }
        no_text = taken | (set(self._looks) - lettered)
        self._refuse_multiple_choice()
        if (named := self._best_name(text_rank, no_text)) is not None:
            word = self._word_explained_by(named, no_text)
            return [((named,), 1, None)] if word is None else [((word,), 1, named)]
        free = [n for n in self._wordy if n not in taken]
        # Clues are no stand-in for answers that have not been filled in.
        empty = self._best_name(text_rank, taken | set(self.filled))
        if empty is not None and free and all(map(self._is_hint, free)):
            return [((empty,), 1, None)]
        for unlikely in (self._is_hint, self._is_spare, self._says_no_text):
            free = [n for n in free if not unlikely(n)] or free
        if not free:
            size = {n: len("".join(looks.cells)) for n, looks in self._looks.items()}
            return [((max(size, key=lambda n: (n not in taken, size[n])),), 1, None)]
        # A few familiar words, such as food and city, may still be words to learn.
        explained = any(
            explains(self._looks[hint], self._looks[text]) > 2
            for text, hint in permutations(free, 2)
        )
        left = self._narrow(free, _SURE_TESTS[explained:])
        if len(left) == 1:
            return [((left[0],), 1, None)]
        categorised = self._headed or len(left) < len(free) or self._named_category is not None
        return [
            ((n,), score, hint) for n, score, hint in self._weigh(left, categorised=categorised)
        ]

    def _refuse_multiple_choice(self) -> None:
        """Its answers only point at a choice, by a number or a letter."""
        names, looks = self._columns.names, self._looks
        answers = [n for n, name in enumerate(names) if mentions(name, "answer", "choice")]
        pointers = [n for n in answers if 0 < looks[n].length < 1.2]
        if pointers and any(map(is_definition, names)) and not self._asked.text:
            message = "this is a multiple-choice quiz, whose answers are only numbers or letters"
            remedy = "write each right answer out in a column, and name that with --text-column"
            if all(n in pointers or text_rank(names[n]) is None for n in answers):
                raise refusal("bad-list", message, remedy, self._path)

    def _weigh(
        self, columns: list[int], *, categorised: bool
    ) -> list[tuple[int, float, int | None]]:
        """Between columns that are all unlike categories."""
        if len(columns) == 2 and (sides := self._translations(*columns)):
            return sides
        points = {
            (text, hint): explains(self._looks[hint], self._looks[text])
            + self._table.leaning
            + 0.75 * (categorised - (hint < text))
            for text, hint in permutations(columns, 2)
        }
        most = max(points.values())
        word, other = (self._looks[n] for n in max(points, key=points.__getitem__))
        if -1 < most < 3 and word.single < 0.5 and has_clues_for_categories(other.texts):
            points = {pair: each - 2.2 * (1 - word.single) for pair, each in points.items()}
            most = max(points.values())
        hints = {text: hint for (text, hint), p in reversed(points.items()) if p > most - 1}
        longest = self._narrow(columns, _FAINT_TESTS)
        if self._table.prefixed and self._narrow(columns, _FAINT_TESTS[:2]) != columns[:1]:
            longest = columns[-1:]
        defined = likelihood(most) if most > 0 or len(longest) == 1 else 0
        found = []
        for n in columns:
            as_word = defined * (n in hints) / len(hints)
            as_phrase = (1 - defined) * (n in longest) / len(longest)
            found.append(
                (n, max(as_word + as_phrase, 0.01), hints[n] if as_word > as_phrase else None)
            )
        return found

    def _translations(self, one: int, other: int) -> list[tuple[int, float, int | None]]:
        """Of words beside their translations, only `--language` tells which are to be learnt."""
        first, second = self._looks[one], self._looks[other]
        if max(first.length, second.length) >= 2.2 * min(first.length, second.length):
            return []
        if first.asks(second) or second.asks(first) or max(first.topical, second.topical) > 0.6:
            return []
        if not (codes := languages_of_sides(first.texts, second.texts)):
            return []
        asked = (self._overrides.language or "").lower().partition("-")[0]
        share = {codes[0]: 0.9, codes[1]: 0.1}.get(asked, 0.5)
        return [(one, share, other), (other, 1 - share, one)]

    def _word_explained_by(self, named: int, no_text: set[int]) -> int | None:
        """Under `Word, Sentence` or `key, value`, the surer name may head the definitions."""
        if text_rank(self._columns.name(named)) == 0:
            return None
        for n in self._wordy:
            name = self._columns.name(n)
            may_be = n not in no_text and (text_rank(name) is not None or plain(name) == "key")
            if may_be and n != named and explains(self._looks[named], self._looks[n]) > 1:
                return n
        return None

    def _around(self, text: tuple[int, ...], explained_by: int | None) -> Roles:
        """The parts of the other columns, once the text is known."""
        roles = self._asked._replace(text=text)
        if self._named_category not in text:
            roles = roles._replace(category=self._named_category)
        own, name = self._looks[text[-1]], self._columns.name

        def spare() -> list[int]:
            return [n for n in self._wordy if n not in roles.used and not self._is_spare(n)]

        wants_hint = self._overrides.hint_column is None
        if wants_hint and explained_by not in roles.used:
            roles = roles._replace(hint=explained_by)
        if roles.category is None and self._overrides.category_column is None:
            clues = [n for n in self._looks if n not in roles.used and self._is_hint(n)]
            labels = [n for n in clues if self._is_label(n, own)]
            unnamed = [n for n in spare() if n not in clues and self._is_label(n, own)]
            likeliest = sorted(unnamed, key=self._category_likeness, reverse=True)
            # A clue stands in for the category only where there is no real one.
            real = [n for n in likeliest if self._looks[n].familiar >= 0.5]
            found = [] if self._headed else real + labels + likeliest
            roles = roles._replace(category=next(iter(found), None))
        if wants_hint and roles.hint is None:
            named = [n for n in self.filled if n not in roles.used and self._is_hint(n)]
            lone = roles.category is None and not self._table.exact
            described = [
                n
                for n in spare()
                if not self._looks[n].like_categories and (lone or self._looks[n].words >= 3)
            ]
            roles = roles._replace(hint=next(iter(named + described), None))
        notes = [n for n in self._looks if n not in roles.used and is_note(name(n))]
        notes += [n for n in self.filled if n not in roles.used and self._is_remark(n)]
        return roles._replace(note=next(iter(notes), None))

    def _is_label(self, column: int, text: Looks) -> bool:
        """Whether a column that is not named as the category can serve as one."""
        looks, name = self._looks[column], self._columns.name(column)
        if not looks.cells or looks.like_categories:
            return bool(looks.cells)
        if is_definition(name) or looks.describes(text):
            return False
        return looks.topical > 0.5 or explains(looks, text) + self._table.leaning < 1

    def _is_hint(self, column: int) -> bool:
        name = self._columns.name(column)
        return is_clue(name) or is_definition(name) or mentions(name, "definition")

    def _says_no_text(self, column: int) -> bool:
        """Beside a name such as Suggest a phrase, one that mentions no text heads none."""
        return not mentions(self._columns.name(column), "answer", "text", "word")

    def _is_spare(self, column: int) -> bool:
        """Whether its name says that it is a date, a note, a second category or the like."""
        name = self._columns.name(column)
        return is_column_name(name) and text_rank(name) is None and not self._is_hint(column)

    def _is_remark(self, column: int) -> bool:
        """Words of its own for each puzzle, which are worth keeping as a note."""
        looks = self._looks[column]
        if is_other(self._columns.name(column)) and looks.words < 3:
            return False
        fits = all(len(row.cell(column)) <= limits.VALUE_LENGTH for row in self._columns.rows)
        return (
            is_wordy(looks.cells, 0) and not looks.like_categories and looks.articles < 0.9 and fits
        )

    def _category_likeness(self, column: int) -> tuple[float, bool, int]:
        """Familiar names first; then names that repeat, the more different ones the better."""
        looks = self._looks[column]
        return round(looks.familiar, 1), looks.different < len(looks.cells), looks.different

    def _narrow(self, columns: list[int], tests: list[_Test]) -> list[int]:
        for measure, share in tests:
            scores = {column: measure(self._looks[column]) for column in columns}
            best = max(scores.values())
            columns = [column for column in columns if scores[column] >= share * best]
        return columns

    def _best_name(
        self,
        rank: Callable[[str], int | None],
        but: set[int],
        unless: Callable[[str], bool] = lambda _: False,
    ) -> int | None:
        ranked = [
            (found, column)
            for column, name in enumerate(self._columns.names)
            if column not in but and (found := rank(name)) is not None and not unless(name)
        ]
        return min(ranked)[1] if ranked else None
