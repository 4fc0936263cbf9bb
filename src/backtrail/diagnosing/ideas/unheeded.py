"""A number of the input, or an edge of a table, that has no part in what a program prints."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice, takewhile
from operator import not_
from random import Random
from typing import NamedTuple

from tree_sitter import Node

from backtrail.core.budget import Allowance
from backtrail.core.findings import Finding, Kind
from backtrail.describing.formats import Field, Given, Grid, Int, Row
from backtrail.describing.mutating import free_numbers, near, renumbering, tables_of
from backtrail.diagnosing.evidence import Observation
from backtrail.judging.examiner import Examiner
from backtrail.locales import Message
from backtrail.syntax.outline import SUBSCRIPTS, Outline, field, writes_in
from backtrail.syntax.tree import code_of, descend
from backtrail.tasks.task import Case, Model, spread

_INPUTS, _TRIES = 80, 4
_LEAST_PAIRS, _MOST_PAIRS = 15, 30
_LEAST_ANSWERS = 3  # any number of faults make a program print always the same
_Edge = Callable[[int, int], bool]  # of a row and a column; the last of either is -1


class _Twins(NamedTuple):
    """An input that the program was seen on, and one like it with another right answer."""

    old: Observation
    new: Case


class Prober:
    """Changes one thing in the inputs that a program was seen on, and sees if it notices."""

    def __init__(self, examiner: Examiner, model: Model, seen: Sequence[Observation]) -> None:
        self.examiner, self.model, self.task = examiner, model, examiner.exam.task
        self.allowance = Allowance(examiner.exam.budget.probing)
        self.seen = spread([x for x in seen if x.answer and not x.case.parts], _INPUTS)

    def by_a_number(self, outline: Outline) -> Finding | None:
        for number in free_numbers(self.model.problem):
            pairs = self.twins(partial(_renumbered, number))
            is_telling = _are_varied(pairs) or _is_unread(outline, number.name)
            if is_telling and self.is_blind_to(pairs):
                said = Message("ideas.unheeded", name=number.name, count=len(pairs))
                return Finding(Kind.CAUSE, "number_unheeded", said)
        return None

    def by_a_table(self, outline: Outline) -> Finding | None:
        """It keeps a table that it never reads, and no cell of the input matters to it."""
        for table in tables_of(self.model.problem) if _has_an_unread_table(outline) else ():
            pairs = self.twins(partial(_changed, table, lambda r, c: True, True))
            if self.is_blind_to(pairs):
                said = Message("ideas.table_unheeded", name=table.name, count=len(pairs))
                return Finding(Kind.CAUSE, "table_unheeded", said)
        return None

    def by_an_edge(self) -> Finding | None:
        """It is blind to one end of a table, and follows many changes in the rest."""
        for table in tables_of(self.model.problem):
            for name, is_there in _edges(table).items():
                pairs = self.twins(partial(_changed, table, is_there, True))
                if not (_are_varied(pairs) and self.is_blind_to(pairs)):
                    continue
                others = self.twins(partial(_changed, table, is_there, False))
                if sum(self.notices(others)) > max(len(others), _LEAST_PAIRS) / 3:
                    part = Message(f"ideas.{name}", name=table.name)
                    said = Message("ideas.edge_unheeded", part=part, count=len(pairs))
                    return Finding(Kind.CAUSE, "edge_unheeded", said)
        return None

    def twins(self, change: Callable[[Given, Random], Given]) -> list[_Twins]:
        def of(each: Observation) -> Iterator[_Twins]:
            random, right = Random(each.case.text), self.task.expected(each.case)
            inputs = (change(each.case.origin, random) for _ in range(_TRIES))
            cases = map(self.model.case, filter(self.model.problem.format.is_valid, inputs))
            return islice((_Twins(each, x) for x in cases if self.task.expected(x) != right), 1)

        return [*islice((pair for each in self.seen for pair in of(each)), _MOST_PAIRS)]

    def notices(self, pairs: Sequence[_Twins]) -> Iterator[bool]:
        results = self.examiner.screen_all([x.new for x in pairs], self.allowance)
        return (x.old.answer != result.answer for x, result in zip(pairs, results, strict=False))

    def is_blind_to(self, pairs: Sequence[_Twins]) -> bool:
        """Pairs that the allowance left out count against it."""
        if len(pairs) < _LEAST_PAIRS:
            return False
        return len([*takewhile(not_, self.notices(pairs))]) == len(pairs)


def _are_varied(pairs: Sequence[_Twins]) -> bool:
    return len({x.old.answer for x in pairs}) >= _LEAST_ANSWERS


def _renumbered(number: Int, given: Given, random: Random) -> Given:
    return given._replace(**renumbering(number, given._asdict(), random))


def _edges(table: Field) -> dict[str, _Edge]:
    """Each has the message `ideas.<name>`."""
    rows: dict[str, _Edge] = {"last_row": lambda r, c: r == -1, "first_row": lambda r, c: r == 0}
    if isinstance(table, Row):
        return {"last_item": lambda r, c: c == -1, "first_item": lambda r, c: c == 0}
    if not isinstance(table, Grid):
        return rows
    return rows | {
        "last_column": lambda r, c: c == -1,
        "first_column": lambda r, c: c == 0,
        "last_cell": lambda r, c: r == c == -1,
    }


def _changed(table: Field, edge: _Edge, is_on_it: bool, given: Given, random: Random) -> Given:
    """With another value in one cell, on the edge or off it."""
    values = given._asdict()
    rows = [*map(list, table.table(values))]
    cells = [
        (r, c)
        for r in range(-1, len(rows) - 1)
        for c in range(-1, len(rows[r] if rows else ()) - 1)
        if edge(r, c) == is_on_it
    ]
    for r, c in random.sample(cells, min(1, len(cells))):
        rows[r][c] = near(table.items[c % len(table.items)], rows[r][c], values, random)
    return given._replace(**table.stored(tuple(map(tuple, rows))))


def _is_unread(outline: Outline, name: str) -> bool:
    """The source has a variable of that name, in either case, which it only ever sets."""
    names = (x for x in descend(outline.root) if x.type == "identifier")
    uses = {x for x in names if code_of(x).lower() == name.lower()}
    declared = {x for x in uses if x.parent and x == field(x.parent, "name", "declarator")}
    return bool(uses) and uses <= declared | {_base(x.target) for x in writes_in(outline.root)}


def _base(target: Node) -> Node:
    return _base(target.named_children[0]) if target.type in SUBSCRIPTS else target


def _has_an_unread_table(outline: Outline) -> bool:
    filled = {x.name for x in writes_in(outline.root) if x.target.type in SUBSCRIPTS}
    return any(_is_unread(outline, name) for name in filled)
