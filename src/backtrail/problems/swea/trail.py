"""The trail: the most cells on a falling path from a peak, where one cell may be dug lower."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product

from backtrail.core import options
from backtrail.core.deadline import Deadline, Move, Outcome, Plan, proven
from backtrail.core.light_typing import TYPE_CHECKING
from backtrail.describing.answers import Max
from backtrail.describing.formats import Flaw, Given, Grid, Int, Line
from backtrail.describing.mistakes import Mistake, combined, forgets
from backtrail.describing.numbered import Numbered
from backtrail.describing.pictures import Moment, Scene
from backtrail.describing.pictures.board import Board
from backtrail.describing.pictures.canvas import CHOSEN, MARKS
from backtrail.describing.pictures.shapes import label
from backtrail.describing.problem import Inputs, Problem
from backtrail.describing.search import Call, Change, Cut, Search
from backtrail.problems.grids import Cells, Place, changed, neighbours, places

if TYPE_CHECKING:
    from random import Random

MOST_PEAKS, HIGHEST = 5, 20


def peaks(cells: Cells) -> list[Place]:
    return places(cells, [max(map(max, cells))])


def rule(given: Given) -> Flaw:
    return "peak_count" if len(peaks(given.cells)) > MOST_PEAKS else None


FORMAT = Numbered(
    Line(Int("N", 3, 8), Int("K", 1, 5)),
    Grid("cells", "N", "N", Int("height", 1, HIGHEST)),
    cases=51,
    rule=rule,
)


class Trail(Search):
    """The first move picks a peak, and each other steps to a cell. One that is too high is dug to
    just below the last, since digging deeper only closes ways on. The score is the length."""

    answer = Max
    scores_every_call = True

    def start(self) -> None:
        self.heights = [list(row) for row in self.given.cells]
        self.visited = [[0] * self.given.N for _ in range(self.given.N)]
        self.digs = [0]

    def height(self, place: Move) -> int:
        return int(self.heights[place[0]][place[1]])

    def to_dig(self, call: Call, move: Move) -> int:
        return max(0, self.height(move) - self.height(call.path[-1]) + 1) if call.path else 0

    def candidates(self, call: Call) -> Iterable[Move]:
        cells = self.given.cells
        return neighbours(cells, call.path[-1]) if call.path else peaks(cells)

    def refuse(self, call: Call, move: Move) -> str | None:
        return "visited" if self.visited[move[0]][move[1]] else self.too_steep(call, move)

    def too_steep(self, call: Call, move: Move) -> str | None:
        depth = self.to_dig(call, move)
        if depth and self.digs[0]:
            return "dug_already"
        return "too_high" if depth > self.given.K else None

    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        (r, c), depth = move, self.to_dig(call, move)
        digging = [(self.heights[r], c, -depth), (self.digs, 0, 1)] if depth else []
        return [(self.visited[r], c, 1), *digging]

    def score(self, call: Call, move: Move) -> int:
        return call.score + 1

    def value(self, call: Call) -> int | None:
        return call.score or None

    def words(self, call: Call, move: Move) -> dict[str, object]:
        words = super().words(call, move) | {"K": self.given.K}
        if not call.path:
            return words | {"kind": "peak"}
        depth = self.given.cells[move[0]][move[1]] - self.height(call.path[-1]) + 1
        is_dug = depth > 0 and move not in call.path
        return words | {"depth": depth, "kind": "dig" if is_dug else "move"}

    def situations(self, call: Call, move: Move) -> Iterable[str]:
        if not (depth := self.to_dig(call, move)):
            return ()
        to_zero = ["dig_to_zero"] if depth == self.height(move) else []
        return ["dig_all" if depth == self.given.K else "dig_some", *to_zero]


def too_low(search: Trail, call: Call) -> Cut:
    """Each step loses at least 1, and none need end below 0: from height h, h steps at most."""
    if not call.path:
        return None
    height = search.height(call.path[-1])
    return search.hopeless(call.score + height, length=call.score, height=height)


class AlwaysAllOfK(Trail):
    def to_dig(self, call: Call, move: Move) -> int:
        depth = super().to_dig(call, move)
        return max(depth, int(self.given.K)) if depth else 0


class NoMarks(Trail):
    def refuse(self, call: Call, move: Move) -> str | None:
        return self.too_steep(call, move)


class PeakNotMarked(Trail):
    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        return super().changes(call, move) if call.path else ()


class DigsAgain(Trail):
    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        return [change for change in super().changes(call, move) if change[0] is not self.digs]


class NeverDigs(Trail):
    def too_steep(self, call: Call, move: Move) -> str | None:
        return "too_high" if self.to_dig(call, move) else None


class FirstPeakOnly(Trail):
    def candidates(self, call: Call) -> Iterable[Move]:
        return super().candidates(call) if call.path else peaks(self.given.cells)[:1]


def picture(search: Trail, moment: Moment) -> Scene:
    cells, path = search.given.cells, moment.path
    board = Board(moment, tuple(map(tuple, search.heights)))
    board.outline(peaks(cells), "blue")
    for r, c in product(range(search.given.N), repeat=2):
        if (r, c) in path or search.visited[r][c]:
            board.tint([(r, c)], "on")
            board.spell([(r, c)], form=CHOSEN)
        if depth := cells[r][c] - search.heights[r][c]:
            board.draw((r, c), label(-depth, (-10, -13), 11, "toned"), "violet", MARKS)
            board.spell([(r, c)], f"{search.heights[r][c]}*")
    for start, end in pairwise(path):
        board.arrow(start, end)
    if path and board.refused and board.refused not in path[-2:]:
        board.arrow(path[-1], board.refused, "bad grow")
    board.focus()
    board.readout("#", len(path), tone="on")
    board.readout("↓", 0 if search.digs[0] else search.given.K, tone="violet")
    return board.scene()


def fast(given: Given, _: Deadline) -> Outcome:
    """A trail is a way down from a peak that avoids the dug cell, that cell, and a way on. The way
    on is lower than all before it, so it cannot cross them. Cost: O(N⁴)."""
    height = {(r, c): x for r, row in enumerate(given.cells) for c, x in enumerate(row)}
    around = {place: list(neighbours(given.cells, place)) for place in height}
    lower = {place: [x for x in around[place] if height[x] < height[place]] for place in height}
    rising, starts = sorted(height, key=height.__getitem__), peaks(given.cells)
    onward: dict[Place, Plan] = {}
    for place in rising:
        onward[place] = (place, *max((onward[x] for x in lower[place]), key=len, default=()))
    trails = [onward[peak] for peak in starts]
    for dug in height:
        ways: dict[Place, Plan] = {peak: (peak,) for peak in starts if peak != dug}
        for place in (x for x in reversed(rising) if x in ways):
            for below in lower[place]:
                if below != dug and len(ways.get(below, ())) <= len(ways[place]):
                    ways[below] = (*ways[place], below)
        for last in around[dug]:
            if last in ways and 0 <= height[dug] - height[last] < given.K:
                rests = (onward[x] for x in around[dug] if height[x] < height[last] - 1)
                trails.append((*ways[last], dug, *max(rests, key=len, default=())))
    best = max(trails, key=len)
    return proven(len(best), best)


def _with_few_peaks(cells: Cells, reach: int, random: Random) -> Given:
    tops = peaks(cells)
    top = max(2, cells[tops[0][0]][tops[0][1]])
    kept = random.sample(tops, min(len(tops), random.randint(1, MOST_PEAKS)))
    heights = {place: top if place in kept else top - 1 for place in tops}
    return FORMAT.given(len(cells), reach, changed(cells, heights))


def rugged(random: Random, n: int = 8) -> Given:
    options.between("n", n, 3, 8)
    top = random.choice((3, 5, 9, HIGHEST))
    cells = [[random.randint(1, top) for _ in range(n)] for _ in range(n)]
    return _with_few_peaks(cells, random.randint(1, 5), random)


def hill(random: Random, n: int = 8) -> Given:
    """The ground falls away from one place, with bumps that are worth digging."""
    options.between("n", n, 3, 8)
    y, x, slope = random.randrange(n), random.randrange(n), random.randint(1, 2)
    cells = [
        [
            max(1, HIGHEST - slope * (abs(r - y) + abs(c - x)) - random.randrange(5))
            for c in range(n)
        ]
        for r in range(n)
    ]
    return _with_few_peaks(cells, random.randint(1, 5), random)


def tiny() -> Iterator[Given]:
    """A plain with a peak and one other cell."""
    for peak, other, height, reach in product(range(9), range(9), (2, 3), (1, 2)):
        if peak != other:
            heights = {divmod(peak, 3): 3, divmod(other, 3): height}
            yield FORMAT.given(3, reach, changed([[1] * 3] * 3, heights))


PROBLEM = Problem(
    limits=(3, 256),
    seconds={"java": 3, "python": 15},
    format=FORMAT,
    search=Trail,
    inputs=Inputs(
        small=lambda random: random.choice((rugged, rugged, hill))(random, random.randint(3, 4)),
        medium=lambda random: rugged(random, random.randint(5, 8)),
        tiny=tiny,
        counts=(500, 40),
        shapes={"random": rugged, "hill": hill},
    ),
    picture=picture,
    prunings=[too_low],
    mistakes=[
        Mistake("always_all_of_k", AlwaysAllOfK),
        Mistake("stays_dug", combined(forgets(1), Trail)),
        Mistake("walks_back", NoMarks, PeakNotMarked),
        Mistake("digs_again", DigsAgain),
        Mistake("first_peak_only", FirstPeakOnly),
        Mistake("never_digs", NeverDigs),
    ],
    fast=fast,
)
