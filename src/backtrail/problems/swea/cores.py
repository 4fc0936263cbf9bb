"""The processor: wire the most cores straight to an edge, and then with the least wire."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product

from backtrail.core import options
from backtrail.core.deadline import Deadline, Move, Outcome, Plan, proven
from backtrail.core.light_typing import TYPE_CHECKING, NamedTuple
from backtrail.describing.answers import Answer
from backtrail.describing.formats import Flaw, Given, Grid, Int, Line
from backtrail.describing.mistakes import Mistake
from backtrail.describing.numbered import Numbered
from backtrail.describing.pictures import Moment, Scene, icons
from backtrail.describing.pictures.board import DOT, Board, Tile
from backtrail.describing.problem import Inputs, Problem
from backtrail.describing.search import SKIP, Call, Change, Cut, Search, plan_of
from backtrail.problems.grids import AROUND, Place, changed, places

if TYPE_CHECKING:
    from random import Random

MOST_CORES = 12
ARROWS = "↑→↓←"
CHIP = '<path class="wire" d="M-5-16v32M5-16v32M-16-5h32M-16 5h32"/>' + icons.SQUARE


def rule(given: Given) -> Flaw:
    return None if 1 <= sum(map(sum, given.cells)) <= MOST_CORES else "core_count"


FORMAT = Numbered(
    Line(Int("N", 7, 12)), Grid("cells", "N", "N", Int("cell", 0, 1)), cases=60, rule=rule
)


class Wiring(NamedTuple):
    cores: int  # that have a wire
    length: int

    def __str__(self) -> str:
        return f"▣{self.cores} Σ{self.length}"


class MostThenShortest(Answer):
    def improves(self, value: Wiring) -> bool:
        best: Wiring | None = self.best
        return best is None or (-value.cores, value.length) < (-best.cores, best.length)

    def result(self) -> int | None:
        return None if self.best is None else int(self.best.length)


def inner_cores(given: Given) -> list[Place]:
    return [x for x in places(given.cells, [1]) if min(x) > 0 and max(x) < given.N - 1]


class Cores(Search):
    """A move is the row and the column of a core off the border, and its way, clockwise from "up".
    The score is the length of all wires."""

    answer: type[Answer] = MostThenShortest
    move_parts = 3
    is_unordered = True

    def start(self) -> None:
        self.cores = inner_cores(self.given)
        self.wires = [[0] * self.given.N for _ in range(self.given.N)]
        self.depth = len(self.cores)

    def ray(self, move: Move) -> list[Place]:
        """The cells from a core to the edge."""
        r, c, way = move
        if way == SKIP:
            return []
        (down, right), last = AROUND[way], self.given.N - 1
        return [
            (r + down * x, c + right * x) for x in range(1, (r, last - c, last - r, c)[way] + 1)
        ]

    def obstacle(self, r: int, c: int) -> str | None:
        return "core" if self.given.cells[r][c] else "wire" if self.wires[r][c] else None

    def candidates(self, call: Call) -> Iterable[Move]:
        return ((*self.cores[len(call.path)], way) for way in (0, 1, 2, 3, SKIP))

    def refuse(self, call: Call, move: Move) -> str | None:
        return next(filter(None, (self.obstacle(*x) for x in self.ray(move))), None)

    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        return [(self.wires[r], c, 1) for r, c in self.ray(move)]

    def score(self, call: Call, move: Move) -> int:
        return call.score + len(self.ray(move))

    def value(self, call: Call) -> Wiring:
        return Wiring(len(plan_of(call.path)), call.score)

    def words(self, call: Call, move: Move) -> dict[str, object]:
        return super().words(call, move) | {"label": "×" if move[2] == SKIP else ARROWS[move[2]]}


def _most_in_reach(search: Cores, call: Call) -> int:
    return len(plan_of(call.path)) + search.depth - len(call.path)


def too_few_cores(search: Cores, call: Call) -> Cut:
    """If wiring all the remaining cores still makes fewer than the best, no length helps."""
    best, most = search.tally.best, _most_in_reach(search, call)
    return {"most": most, "best": best.cores} if best and most < best.cores else None


def no_shorter(search: Cores, call: Call) -> Cut:
    """A plan that can only draw level in cores must win by length, and lengths only add up."""
    best = search.tally.best
    if best and _most_in_reach(search, call) == best.cores and call.score >= best.length:
        return {"most": best.cores, "length": call.score, "best": best.length}
    return None


class SkipsOnlyIfStuck(Cores):
    def candidates(self, call: Call) -> Iterable[Move]:
        moves = tuple(super().candidates(call))
        is_stuck = all(self.refuse(call, move) for move in plan_of(moves))
        return moves if is_stuck else plan_of(moves)


class NeverSkips(Cores):
    """It takes the longest start of the cores that can be wired."""

    scores_every_call = True

    def candidates(self, call: Call) -> Iterable[Move]:
        return plan_of(tuple(super().candidates(call)))


class _ShortestOfAnyCount(MostThenShortest):
    def record(self, value: Wiring, path: Plan) -> None:
        if self.best and value.cores > self.best.cores:
            value = value._replace(length=min(value.length, self.best.length))
        super().record(value, path)


class LengthNotReplaced(Cores):
    answer = _ShortestOfAnyCount


class WiresCross(Cores):
    def obstacle(self, r: int, c: int) -> str | None:
        return "core" if self.given.cells[r][c] else None


class ThroughBorderCores(Cores):
    def obstacle(self, r: int, c: int) -> str | None:
        return "core" if (r, c) in self.cores else "wire" if self.wires[r][c] else None


class CoreCounted(Cores):
    def score(self, call: Call, move: Move) -> int:
        return super().score(call, move) + (move[2] != SKIP)


def picture(search: Cores, moment: Moment) -> Scene:
    cells, wired = search.given.cells, plan_of(moment.path)
    board = Board(moment, cells, {0: Tile(), 1: Tile("o")})
    board.tint(places(search.wires, range(1, 10**6)), "gold", DOT, "+")
    for move in wired:
        (down, right), (r, c) = AROUND[move[2]], search.ray(move)[-1]
        board.line((move, (r + down / 2, c + right / 2)), "on grow", 5)
        board.put(move, CHIP, ARROWS[move[2]])
    for core in places(cells, [1]):
        if core not in search.cores:
            board.draw(core, CHIP, "green")
        elif (*core, SKIP) in moment.path:
            board.draw(core, CHIP + icons.BARRED, "dim")
            board.spell([core], "x")
        elif all(core != move[:2] for move in wired):
            board.draw(core, CHIP, "blue")
    if refused := board.refused:
        blocked = next(x for x in search.ray(refused) if search.obstacle(*x))
        board.arrow(refused, blocked, "bad grow")
        board.blame(blocked)
    board.focus()
    length = sum(search.score(search.root(), move) for move in wired)
    board.readout("▣", len(wired), tone="on")
    board.readout("Σ", length, tone="on", is_focus=board.is_judged)
    return board.scene()


class _Choice(NamedTuple):
    cost: int
    cells: int  # a bit for each
    move: Move


def fast(given: Given, _: Deadline) -> Outcome:
    """A core with no wire costs more than all wires together. A wire strikes out the choices that
    it crosses, and each core then costs at least its cheapest. Cost: at worst 5^12 calls."""
    search, unwired = Cores(given), given.N**2

    def choices(core: Place) -> Iterator[_Choice]:
        for move in ((*core, way) for way in (0, 1, 2, 3, SKIP)):
            if not search.refuse(search.root(), move):
                ray = search.ray(move)
                yield _Choice(len(ray) or unwired, sum(1 << r * given.N + c for r, c in ray), move)

    def cheapest(due: list[list[_Choice]], limit: int) -> tuple[int, Plan] | None:
        """The best plan for these cores, if it costs less than the limit."""
        if sum(own[0].cost for own in due) >= limit:
            return None
        if not due:
            return 0, ()
        (first, *others), best = sorted(due, key=len), None
        for cost, cells, move in first:
            left = [[x for x in own if not x.cells & cells] for own in others]
            if rest := cheapest(left, limit - cost):
                limit = cost + rest[0]
                best = limit, (move, *rest[1])
        return best

    found = cheapest([sorted(choices(core)) for core in search.cores], unwired * (MOST_CORES + 1))
    assert found
    return proven(found[0] % unwired, sorted(plan_of(found[1])))


def _chip(n: int, cores: Iterable[Place]) -> Given:
    return FORMAT.given(n, changed([[0] * n] * n, dict.fromkeys(cores, 1)))


def scattered(random: Random, n: int = 12) -> Given:
    options.between("n", n, 7, 12)
    return _chip(n, random.sample(list(product(range(n), range(n))), MOST_CORES))


def crowded(random: Random, n: int = 12, inner: int = 7) -> Given:
    """Border cores close the ends of the rows and columns in use, so that wires compete."""
    options.between("n", n, 7, 12)
    side = random.randint(3, n - 2)
    rows, columns = (random.sample(range(1, n - 1), side) for _ in range(2))
    cores = random.sample(list(product(rows, columns)), inner)
    ends = sorted({x for r, c in cores for x in ((0, c), (n - 1, c), (r, 0), (r, n - 1))})
    most = min(len(ends), MOST_CORES - inner)
    return _chip(n, cores + random.sample(ends, random.choice((most, random.randint(0, most)))))


def tiny() -> Iterator[Given]:
    """One core anywhere, and two near a corner."""
    yield from (_chip(7, [core]) for core in product(range(7), range(7)))
    yield from (_chip(7, pair) for pair in combinations(product(range(3), range(3)), 2))


PROBLEM = Problem(
    limits=(2, 256),
    seconds={"java": 4, "python": 8},
    format=FORMAT,
    search=Cores,
    inputs=Inputs(
        small=lambda random: crowded(random, 7, random.randint(2, 4)),
        medium=lambda random: crowded(random, random.randint(7, 12), random.randint(5, 7)),
        tiny=tiny,
        counts=(500, 80),
        shapes={"random": scattered, "crowded": crowded},
        scale=lambda given: given.N << 2 * len(inner_cores(given)),
    ),
    picture=picture,
    prunings=[too_few_cores, no_shorter],
    mistakes=[
        Mistake("skips_only_if_stuck", SkipsOnlyIfStuck),
        Mistake("never_skips", NeverSkips),
        Mistake("length_not_replaced", LengthNotReplaced),
        Mistake("wires_cross", WiresCross),
        Mistake("through_border_cores", ThroughBorderCores),
        Mistake("core_counted", CoreCounted),
    ],
    fast=fast,
)
