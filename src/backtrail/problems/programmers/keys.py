"""Candidate keys: the sets of columns that tell all rows apart, and have no column to spare."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product

from backtrail.core import options
from backtrail.core.deadline import Move, Plan
from backtrail.core.light_typing import TYPE_CHECKING
from backtrail.describing.answers import Count
from backtrail.describing.arguments import Arguments
from backtrail.describing.formats import Flaw, Given, Grid, Int, Line
from backtrail.describing.mistakes import Mistake
from backtrail.describing.pictures import Moment, Scene
from backtrail.describing.pictures.board import Board
from backtrail.describing.pictures.canvas import CHOSEN, IN_THE_WAY
from backtrail.describing.problem import Inputs, Problem
from backtrail.describing.search import SKIP, Call, Cut, Search, plan_of
from backtrail.describing.words import Word
from backtrail.problems.programmers.strings import LETTERS_AND_DIGITS, word_of

if TYPE_CHECKING:
    from random import Random

# The judge allows a single row too, but the programs that it accepts differ on that.
FEWEST_ROWS, MOST_ROWS, MOST_COLUMNS, LONGEST = 2, 20, 8, 8
Columns = tuple[int, ...]


def rule(given: Given) -> Flaw:
    return "equal_rows" if len(set(given.relation)) < given.R else None


FORMAT = Arguments(
    Line(Int("R", FEWEST_ROWS, MOST_ROWS), Int("C", 1, MOST_COLUMNS)),
    Grid("relation", "R", "C", Word("cell", LETTERS_AND_DIGITS, 1, LONGEST)),
    parameters={"relation": "String[][]"},
    returns="int",
    rule=rule,
)


def taken(path: Plan) -> Columns:
    return tuple(column for column, _ in plan_of(path))


class Keys(Search):
    """Each call takes the next column or leaves it."""

    answer = Count
    separator = ","

    def start(self) -> None:
        self.depth = self.given.C
        self._kinds: dict[Columns, int] = {}

    def rows(self, columns: Columns) -> list[str]:
        return [self.separator.join([row[c] for c in columns]) for row in self.given.relation]

    def kinds(self, columns: Columns) -> int:
        """How many different rows these columns show."""
        if columns not in self._kinds:
            self._kinds[columns] = len(set(self.rows(columns)))
        return self._kinds[columns]

    def is_unique(self, columns: Columns) -> bool:
        return bool(self.kinds(columns) == self.given.R)

    def spare(self, columns: Columns) -> int | None:
        """The first column without which as many rows are told apart."""
        for at, column in enumerate(columns):
            if self.kinds(columns[:at] + columns[at + 1 :]) == self.kinds(columns):
                return column
        return None

    def is_minimal(self, columns: Columns) -> bool:
        return self.spare(columns) is None

    def candidates(self, call: Call) -> Iterable[Move]:
        return (len(call.path), 0), (len(call.path), SKIP)

    def value(self, call: Call) -> int | None:
        columns = taken(call.path)
        return 1 if self.is_unique(columns) and self.is_minimal(columns) else None

    def dead_end(self, call: Call) -> str:
        return "not_minimal" if self.is_unique(taken(call.path)) else "not_unique"

    def words(self, call: Call, move: Move) -> dict[str, object]:
        return {"a": move[0] + 1, "label": "·" if move[-1] == SKIP else move[0] + 1}


def spare_column(search: Keys, call: Call) -> Cut:
    """A column that the others decide is as useless among still more, so no such set is minimal."""
    column = search.spare(taken(call.path))
    return None if column is None else {"column": column + 1}


def never_unique(search: Keys, call: Call) -> Cut:
    """Rows that look alike even with every column that is left will look alike with fewer."""
    kinds = search.kinds((*taken(call.path), *range(len(call.path), search.given.C)))
    return {"kinds": kinds, "rows": search.given.R} if kinds < search.given.R else None


class AnyUnique(Keys):
    def is_minimal(self, columns: Columns) -> bool:
        return True


class NoSeparator(Keys):
    separator = ""

    def is_minimal(self, columns: Columns) -> bool:
        fewer = (x for size in range(1, len(columns)) for x in combinations(columns, size))
        return not any(map(self.is_unique, fewer))


class BySubstring(Keys):
    def is_minimal(self, columns: Columns) -> bool:
        return not (self.is_unique(columns[1:]) or self.is_unique(columns[:-1]))


class OnlyEarlierKeys(Keys):
    """Depth first, the only subsets that come before a set are its beginnings."""

    def is_minimal(self, columns: Columns) -> bool:
        return not self.is_unique(columns[:-1])


class NoSharedColumn(Keys):
    """Small sets go first, and a key uses its columns up."""

    def start(self) -> None:
        super().start()
        self.keys: list[Columns] = []
        for size in range(1, self.given.C + 1):
            for columns in combinations(range(self.given.C), size):
                if self.is_unique(columns) and all(map(set(columns).isdisjoint, self.keys)):
                    self.keys.append(columns)

    def is_minimal(self, columns: Columns) -> bool:
        return columns in self.keys


class SingleColumns(Keys):
    def is_minimal(self, columns: Columns) -> bool:
        return len(columns) == 1


def picture(search: Keys, moment: Moment) -> Scene:
    """A set that is no key shows two rows that look alike, or a column that it can spare."""
    board, rows = Board(moment, search.given.relation), range(search.given.R)
    columns, radius = taken(moment.path), board.pitch / 5
    for column, choice in moment.path:
        board.tint([*product(rows, [column])], "dim" if choice == SKIP else "on")
    board.spell(product(rows, columns), form=CHOSEN)
    if moment.move:
        board.ring(board.box((0, moment.move[0]), len(rows)), radius)
        board.spell(product(rows, moment.move[:1]), form=board.accent.form)
    elif moment.step == "end" and not search.is_unique(columns):
        seen = search.rows(columns)
        twins = next((a, b) for a, b in combinations(rows, 2) if seen[a] == seen[b])
        for cell in product(twins, columns):
            board.blame(cell)
    elif moment.step == "end" and (spare := search.spare(columns)) is not None:
        board.accuse(board.box((0, spare), len(rows)), radius)
        board.spell(product(rows, [spare]), form=IN_THE_WAY)
    board.readout("≠", f"{search.kinds(columns)}/{len(rows)}", tone="on", is_focus=board.is_judged)
    return board.scene()


def tiny() -> Iterator[Given]:
    for count, width in product((2, 3), (1, 2, 3)):
        for rows in combinations(product("ab", repeat=width), count):
            yield FORMAT.given(count, width, rows)


def _table(random: Random, count: int, values: Sequence[Sequence[str]]) -> Given:
    """Up to `count` different rows, each with one of the `values` of every column."""
    rows: dict[tuple[str, ...], None] = {}
    for _ in range(20 * count):
        if len(rows) < count:
            rows[tuple(map(random.choice, values))] = None
    return FORMAT.given(len(rows), len(values), tuple(rows))


def _values(random: Random, count: int, lengths: Sequence[int]) -> list[str]:
    values: dict[str, None] = {}
    while len(values) < count:
        values[word_of(LETTERS_AND_DIGITS, random.choice(lengths), random)] = None
    return list(values)


def _drawn(random: Random, rows: tuple[int, int], columns: tuple[int, int]) -> Given:
    """All columns share their values. At times these run together, as 1 and 11 do."""
    pool = ["1", "11", "2", "12"] if random.random() < 0.2 else _values(random, 4, (1, 1, 2, 3))
    values = [pool[: random.choice((2, 2, 3, 4))] for _ in range(random.randint(*columns))]
    return _table(random, random.randint(*rows), values)


def widest(random: Random, n: int = MOST_ROWS) -> Given:
    options.between("n", n, FEWEST_ROWS, MOST_ROWS)
    values = [_values(random, random.randint(2, 5), (LONGEST,)) for _ in range(MOST_COLUMNS)]
    return _table(random, n, values)


PROBLEM = Problem(
    limits=(10, 2048),
    format=FORMAT,
    search=Keys,
    inputs=Inputs(
        small=lambda random: _drawn(random, (3, 6), (2, 5)),
        medium=lambda random: _drawn(random, (5, 14), (5, 8)),
        tiny=tiny,
        counts=(500, 40),
        shapes={"random": widest},
    ),
    picture=picture,
    prunings=[spare_column, never_unique],
    mistakes=[
        Mistake("any_unique", AnyUnique),
        Mistake("by_substring", BySubstring),
        Mistake("no_separator", NoSeparator),
        Mistake("only_earlier_keys", OnlyEarlierKeys),
        Mistake("no_shared_column", NoSharedColumn),
        Mistake("single_columns", SingleColumns),
    ],
)
