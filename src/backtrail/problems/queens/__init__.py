"""N-Queen: in how many ways N queens stand on an N by N board without attack."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import product

from backtrail.core.deadline import Move
from backtrail.describing.answers import Count
from backtrail.describing.arguments import Arguments
from backtrail.describing.formats import Format, Int, Line
from backtrail.describing.mistakes import Mistake
from backtrail.describing.numbered import Numbered
from backtrail.describing.pictures import Moment, Scene, icons
from backtrail.describing.pictures.board import DOT, Board, Tile
from backtrail.describing.problem import Inputs, Problem
from backtrail.describing.search import Call, Change, Cut, Search
from backtrail.problems.queens import fast


class Queens(Search):
    """One queen a row. A flag for each column and diagonal makes the test take constant time."""

    answer = Count

    def start(self) -> None:
        self.depth = self.given.N
        self.flags = {kind: [0] * 2 * self.given.N for kind in ("column", "rising", "falling")}

    def lines(self, move: Move) -> dict[str, int]:
        row, column = move
        return {"column": column, "rising": row + column, "falling": row - column + self.given.N}

    def candidates(self, call: Call) -> Iterable[Move]:
        return ((len(call.path), column) for column in range(self.given.N))

    def refuse(self, call: Call, move: Move) -> str | None:
        return next((kind for kind, at in self.lines(move).items() if self.flags[kind][at]), None)

    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        return [(self.flags[kind], at, 1) for kind, at in self.lines(move).items()]


def no_square_left(search: Queens, call: Call) -> Cut:
    """Every row needs a queen, and an attacked square never becomes free further down."""
    size = search.given.N
    for row in range(len(call.path), size):
        if all(search.refuse(call, (row, x)) for x in range(size)):
            return {"row": row + 1}
    return None


def _unchecked(*kinds: str) -> type[Queens]:
    class Unchecked(Queens):
        def lines(self, move: Move) -> dict[str, int]:
            return {kind: at for kind, at in super().lines(move).items() if kind not in kinds}

    return Unchecked


class SkipsRows(Queens):
    def candidates(self, call: Call) -> Iterable[Move]:
        rows = range(call.path[-1][0] + 1 if call.path else 0, self.given.N)
        return ((row, column) for row in rows for column in range(self.given.N))


class FoldedDiagonals(Queens):
    """Numbers a falling diagonal by |row - column|, which two of them share."""

    def lines(self, move: Move) -> dict[str, int]:
        return super().lines(move) | {"falling": abs(move[0] - move[1])}


class OnlyTheRowAbove(Queens):
    def refuse(self, call: Call, move: Move) -> str | None:
        if self.flags["column"][move[1]]:
            return "column"
        step = move[1] - call.path[-1][1] if call.path else 0
        return {1: "falling", -1: "rising"}.get(step)


def picture(search: Queens, moment: Moment) -> Scene:
    size = search.given.N
    board = Board(moment, ((0,) * size,) * size, {0: Tile()}, is_chequered=True)
    for square in product(range(len(moment.path), size), range(size)):
        if any(search.flags[kind][at] for kind, at in search.lines(square).items()):
            board.mark([square], DOT, "bad")
            board.spell([square], "x")
    for queen in moment.path:
        board.put(queen, icons.QUEEN, "♛", "ink")
    board.focus(icons.QUEEN, "♛")
    if (move := board.refused) and (kind := search.refuse(board.call, move)):
        for queen in moment.path:
            if search.lines(queen)[kind] == search.lines(move)[kind]:
                is_in_line = abs(move[1] - queen[1]) in (0, move[0] - queen[0])
                board.blame(queen, is_linked=is_in_line)
    return board.scene()


PROBLEM = Problem(
    limits=(10, 128),
    format=Format(Line(Int("N", 1, 14))),
    search=Queens,
    inputs=Inputs(
        small=(6, 7, 8), medium=(9, 10), tiny={"N": 5}, counts=(30, 15), scale=lambda given: given.N
    ),
    picture=picture,
    prunings=[no_square_left],
    waste={"skips_rows": SkipsRows},
    mistakes=[
        Mistake("one_diagonal", _unchecked("rising")),
        Mistake("no_diagonals", _unchecked("rising", "falling")),
        Mistake("no_columns", _unchecked("column")),
        Mistake("folded_diagonals", FoldedDiagonals),
        Mistake("only_the_row_above", OnlyTheRowAbove),
    ],
    fast=lambda given, deadline: fast.solve(given.N, deadline),
)


def variant(name: str) -> Problem:
    if name == "swea-2806":
        return PROBLEM._replace(
            limits=(2, 256),
            seconds={"java": 4, "python": 8},
            format=Numbered(Line(Int("N", 1, 10)), cases=10),
            inputs=PROBLEM.inputs._replace(small=(4, 5, 6, 7), medium=(7, 8, 9)),
        )
    if name == "programmers-12952":
        format = Arguments(Line(Int("N", 1, 12)), parameters={"N": "int"}, returns="int")
        return PROBLEM._replace(limits=(10, 2048), format=format)
    return PROBLEM
