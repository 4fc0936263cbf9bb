"""The shelf: by how little a tower of some of N people can reach the height B or pass it."""

from __future__ import annotations

from backtrail.core.deadline import Deadline, Outcome, proven
from backtrail.core.light_typing import TYPE_CHECKING
from backtrail.describing.answers import Min
from backtrail.describing.formats import Flaw, Given, Int, Line, Row
from backtrail.describing.mistakes import Mistake, Undefined
from backtrail.describing.numbered import Numbered
from backtrail.describing.pictures import Moment, Scene
from backtrail.describing.problem import Inputs, Problem
from backtrail.describing.search import Call, Cut, short_of
from backtrail.problems.swea.take_or_leave import (
    LastItemUntested,
    TakeOrLeave,
    knapsack,
    racks,
    taken,
)

if TYPE_CHECKING:
    from random import Random


def rule(given: Given) -> Flaw:
    return "too_high" if sum(given.heights) < given.B else None


class Shelf(TakeOrLeave):
    """The score is the height of the tower less that of the shelf."""

    answer = Min

    def start(self) -> None:
        self.offer(self.given.heights)

    def root(self) -> Call:
        return Call((), -self.given.B)

    def value(self, call: Call) -> int | None:
        return call.score if call.score >= 0 else None

    def dead_end(self, call: Call) -> str:
        return "too_low"


def no_closer(search: Shelf, call: Call) -> Cut:
    """A tower only grows, so one that is as high as the best cannot beat it."""
    return search.hopeless(call.score)


def out_of_reach(search: Shelf, call: Call) -> Cut:
    """A tower gains no more than the heights of all who are left."""
    return short_of(-call.score, search.rest(call))


class WithoutTheLast(LastItemUntested, Shelf):
    def start(self) -> None:
        super().start()
        if sum(self.worths[:-1]) < self.given.B:  # it prints whatever its minimum started at
            raise Undefined


class StrictlyAbove(Shelf):
    def start(self) -> None:
        super().start()
        if sum(self.worths) == self.given.B:  # likewise
            raise Undefined

    def value(self, call: Call) -> int | None:
        return call.score if call.score > 0 else None


class EitherSide(Shelf):
    def value(self, call: Call) -> int:
        return abs(call.score)


class WholeHeight(Shelf):
    def printed(self) -> str:
        if self.tally.best is None:  # with a second mistake, it may find no tower
            raise Undefined
        return str(self.tally.best + self.given.B)


def picture(search: Shelf, moment: Moment) -> Scene:
    tray = racks(search, moment)
    height = sum(search.worths[item] for item in taken(moment.path))
    tray.readout("Σ", height, tone="on")
    tray.readout("B", search.given.B)
    tray.readout("Δ", height - search.given.B, is_focus=tray.is_judged)
    return tray.scene()


def fast(given: Given, _: Deadline) -> Outcome:
    """Leave out as much height as can be spared."""
    spare = sum(given.heights) - given.B
    saved, left_out = knapsack([(height, height) for height in given.heights], spare)
    return proven(spare - saved, ((x,) for x in range(given.N) if x not in left_out))


def within_reach(given: Given, random: Random) -> Given:
    """Some towers meet the shelf exactly, or only just miss it."""
    some = sum(height for height in given.heights if random.random() < 0.5)
    anywhere = random.randint(1, sum(given.heights))
    return given._replace(B=random.choices((anywhere, some, some + 1), (6, 2, 2))[0])


PROBLEM = Problem(
    limits=(2, 256),
    seconds={"java": 4, "python": 8},
    format=Numbered(
        Line(Int("N", 1, 20), Int("B", 1, 200_000)),
        Row("heights", "N", Int("height", 1, 10_000)),
        cases=10,
        rule=rule,
    ),
    search=Shelf,
    inputs=Inputs(
        small=range(2, 8),
        medium=range(8, 12),
        tiny={"N": 3, "B": 5, "height": 3},
        counts=(500, 40),
        mend=within_reach,
    ),
    picture=picture,
    prunings=[no_closer, out_of_reach],
    mistakes=[
        Mistake("last_item_untested", WithoutTheLast),
        Mistake("strictly_above", StrictlyAbove),
        Mistake("either_side", EitherSide),
        Mistake("whole_height", WholeHeight),
    ],
    fast=fast,
)
