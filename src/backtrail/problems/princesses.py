"""Seven princesses: how many connected sets of seven cells hold at least four S."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from backtrail.core import options
from backtrail.core.deadline import Deadline, Move, Outcome, proven
from backtrail.core.light_typing import TYPE_CHECKING
from backtrail.describing.answers import Count
from backtrail.describing.formats import Format, Given, Letter, Words
from backtrail.describing.mistakes import Mistake
from backtrail.describing.pictures import Moment, Scene, icons
from backtrail.describing.pictures.board import Board, Tile
from backtrail.describing.pictures.canvas import CHOSEN
from backtrail.describing.pictures.shapes import label
from backtrail.describing.problem import Inputs, Problem
from backtrail.describing.search import Call, Change, Cut, Search
from backtrail.problems.grids import changed, neighbours, places

if TYPE_CHECKING:
    from random import Random

SIDE, SIZE, MOST_Y = 5, 7, 3
FORMAT = Format(Words("seats", SIDE, SIDE, Letter("student", "SY")))
_ALL_Y = [["Y"] * SIDE] * SIDE


class Princesses(Search):
    """Grow a group from one of its S, by a neighbour of any member. The score counts its Y."""

    answer = Count
    is_unordered = True
    depth = SIZE
    most_y = MOST_Y

    def start(self) -> None:
        self.member = [0] * SIDE * SIDE
        self.met: set[frozenset[Move]] = set()  # kept for good: it is no move

    def around(self, place: Move) -> Iterable[Move]:
        return neighbours(self.given.seats, place)

    def candidates(self, call: Call) -> Iterable[Move]:
        if not call.path:
            return places(self.given.seats, "S")
        near = {other for place in self.growing(call) for other in self.around(place)}
        return sorted(x for x in near if not self.member[SIDE * x[0] + x[1]])

    def growing(self, call: Call) -> Iterable[Move]:
        return call.path

    def refuse(self, call: Call, move: Move) -> str | None:
        return "met" if frozenset((*call.path, move)) in self.met else None

    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        self.met.add(frozenset((*call.path, move)))
        return [(self.member, SIDE * move[0] + move[1], 1)]

    def score(self, call: Call, move: Move) -> int:
        return call.score + int(self.given.seats[move[0]][move[1]] == "Y")

    def is_over(self, call: Call) -> bool:
        return call.score > self.most_y or super().is_over(call)

    def value(self, call: Call) -> int | None:
        return None if call.score > self.most_y else SIZE - call.score

    def dead_end(self, call: Call) -> str:
        return "too_many_y"


def too_few_s_near(search: Princesses, call: Call) -> Cut:
    """With k members to come, only an S within k steps of the group can still join it."""
    if not call.path:
        return None
    steps = SIZE - len(call.path)
    near = sum(
        min(abs(r - row) + abs(c - column) for row, column in call.path) <= steps
        for r, c in places(search.given.seats, "S")
    )
    return {"steps": steps, "near": near} if near < SIZE - MOST_Y else None


class PathsOnly(Princesses):
    """Walks on from the last cell alone, and counts each set of cells once."""

    def candidates(self, call: Call) -> Iterable[Move]:
        return super().candidates(call) if call.path else places(self.given.seats, "SY")

    def growing(self, call: Call) -> Iterable[Move]:
        return call.path[-1:]

    def refuse(self, call: Call, move: Move) -> str | None:
        return super().refuse(call, move) if len(call.path) == SIZE - 1 else None


class PathsBothWays(PathsOnly):
    def refuse(self, call: Call, move: Move) -> str | None:
        return None


class FiveS(Princesses):
    most_y = MOST_Y - 1


class ThreeS(Princesses):
    most_y = MOST_Y + 1


class RowsWrap(Princesses):
    """Numbers the cells 0 to 24, and takes any next number for a neighbour."""

    def around(self, place: Move) -> Iterable[Move]:
        cells = (SIDE * place[0] + place[1] + step for step in (-SIDE, -1, 1, SIDE))
        return (divmod(cell, SIDE) for cell in cells if 0 <= cell < SIDE * SIDE)


class OnePass(Princesses):
    """Tests that a group hangs together by going through its seats once, in their order."""

    def value(self, call: Call) -> int | None:
        seats = sorted(call.path)
        reached = {seats[0]}
        for seat in seats:
            if seat in reached:
                reached.update(self.around(seat))
        return super().value(call) if reached.issuperset(seats) else None

    def dead_end(self, call: Call) -> str:
        return super().dead_end(call) if call.score > self.most_y else "seems_apart"


TILES = {
    "S": Tile("S", "violet", icons.PERSON + icons.CROWN + label("S", (0, 8), 12, "toned")),
    "Y": Tile("Y", "", icons.PERSON + label("Y", (0, 8), 12, "faint")),
}


def picture(search: Princesses, moment: Moment) -> Scene:
    seats = search.given.seats
    board = Board(moment, seats, TILES)
    group = [divmod(seat, SIDE) for seat, is_member in enumerate(search.member) if is_member]
    for place in group:
        board.tint([place], "on")
    board.spell(group, form=CHOSEN)
    board.outline(group)
    if board.refused:
        board.outline([*moment.path, board.refused], "bad")
    board.focus()
    parties = [seats[r][c] for r, c in group]
    board.readout("S", parties.count("S"), tone="violet", is_focus=moment.step == "record")
    board.readout("Y", parties.count("Y"), is_focus=moment.step == "end")
    return board.scene()


@cache
def groups() -> set[int]:
    """Every connected set of seven seats, as bits, grown one seat at a time. Cost: 6,000 sets."""
    every = sum(1 << 6 * r + c for r in range(SIDE) for c in range(SIDE))  # rows of 6: no wrapping
    found = {0}
    for _ in range(SIZE):
        grown = set()
        for group in found:
            near = (group << 1 | group >> 1 | group << 6 | group >> 6 or every) & every & ~group
            while near:
                grown.add(group | near & -near)
                near &= near - 1
        found = grown
    return found


def fast(given: Given, _: Deadline) -> Outcome:
    others = sum(1 << 6 * r + c for r, c in places(given.seats, "Y"))
    return proven(sum((group & others).bit_count() <= MOST_Y for group in groups()))


def seated(random: Random, n: int = 12) -> Given:
    options.between("n", n, 0, SIDE * SIDE)
    spots = (divmod(at, SIDE) for at in random.sample(range(SIDE * SIDE), n))
    return FORMAT.given(changed(_ALL_Y, dict.fromkeys(spots, "S")))


def fewer_s(given: Given) -> Iterator[Given]:
    return (FORMAT.given(changed(given.seats, {x: "Y"})) for x in places(given.seats, "S"))


PROBLEM = Problem(
    limits=(2, 256),
    format=FORMAT,
    search=Princesses,
    inputs=Inputs(
        # Trying all 480,700 sets of seven is a right way, and takes as long on every input.
        small=lambda random: seated(random, random.randint(4, 8)),
        medium=lambda random: seated(random, random.randint(9, 24)),
        tiny=list,
        counts=(14, 4),
        shapes={"random": seated},
        scale=lambda given: len(places(given.seats, "S")),
        smaller=fewer_s,
    ),
    picture=picture,
    prunings=[too_few_s_near],
    mistakes=[
        Mistake("paths_only", PathsOnly, PathsBothWays),
        Mistake("other_majority", FiveS, ThreeS),
        Mistake("rows_wrap", RowsWrap),
        Mistake("one_pass", OnePass),
    ],
    fast=fast,
)
