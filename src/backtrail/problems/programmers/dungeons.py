"""Stamina: the most dungeons that one can enter, each with a need and a cost, in any order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from backtrail.core.deadline import Deadline, Move, Outcome, Plan, proven
from backtrail.core.light_typing import TYPE_CHECKING
from backtrail.describing.answers import Max
from backtrail.describing.arguments import Arguments
from backtrail.describing.formats import Flaw, Given, Int, Line, Rows
from backtrail.describing.mistakes import Mistake
from backtrail.describing.pictures import Moment, Scene, icons
from backtrail.describing.pictures.canvas import CHOSEN
from backtrail.describing.pictures.tray import Tray
from backtrail.describing.problem import Inputs, Problem
from backtrail.describing.search import Call, Change, Cut, Search

if TYPE_CHECKING:
    from random import Random

MOST_STAMINA = 5_000


def rule(given: Given) -> Flaw:
    return "cost_above_need" if any(cost > need for need, cost in given.dungeons) else None


class Dungeons(Search):
    """One may stop anywhere, so every call has a value. The score is the number entered."""

    answer = Max
    move_parts = 1
    scores_every_call = True

    def start(self) -> None:
        self.depth = self.given.N
        self.visited = [0] * self.given.N

    def need(self, dungeon: int) -> int:
        return int(self.given.dungeons[dungeon][0])

    def cost(self, dungeon: int) -> int:
        return int(self.given.dungeons[dungeon][1])

    def stamina(self, path: Plan) -> int:
        return int(self.given.k) - sum(self.cost(dungeon) for (dungeon,) in path)

    def candidates(self, call: Call) -> Iterable[Move]:
        return ((dungeon,) for dungeon in range(self.given.N))

    def refuse(self, call: Call, move: Move) -> str | None:
        if self.visited[move[0]]:
            return "visited"
        return "tired" if self.stamina(call.path) < self.need(move[0]) else None

    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        return [(self.visited, move[0], 1)]

    def score(self, call: Call, move: Move) -> int:
        return call.score + 1

    def ceiling(self) -> int:
        return int(self.given.N)

    def words(self, call: Call, move: Move) -> dict[str, object]:
        return super().words(call, move) | {
            "need": self.need(move[0]),
            "stamina": self.stamina(call.path),
        }

    def situations(self, call: Call, move: Move) -> Iterator[str]:
        if self.stamina(call.path) == self.need(move[0]):
            yield "just enough"
        if self.stamina(call.path) == self.cost(move[0]):
            yield "nothing left"


def too_few_open(search: Dungeons, call: Call) -> Cut:
    """Stamina only falls, so a dungeon that cannot be entered now never can be."""
    stamina = search.stamina(call.path)
    rest = (search.need(at) for at, seen in enumerate(search.visited) if not seen)
    still_open = sum(need <= stamina for need in rest)
    return search.hopeless(call.score + still_open, count=call.score, open=still_open)


class OnlyWholeOrders(Dungeons):
    scores_every_call = False


class OnlyWholeOrdersFromZero(OnlyWholeOrders):
    def printed(self) -> str:
        return str(self.tally.best or 0)


class NeedsOneMore(Dungeons):
    def refuse(self, call: Call, move: Move) -> str | None:
        is_just_enough = self.stamina(call.path) == self.need(move[0])
        return super().refuse(call, move) or ("tired" if is_just_enough else None)


class NeedsOnlyTheCost(Dungeons):
    def need(self, dungeon: int) -> int:
        return self.cost(dungeon)


class PaysTheNeed(Dungeons):
    def cost(self, dungeon: int) -> int:
        return self.need(dungeon)


class InTheGivenOrder(Dungeons):
    def candidates(self, call: Call) -> Iterable[Move]:
        return (move for move in super().candidates(call) if (move,) > call.path[-1:])


class NeediestFirst(Dungeons):
    def place(self, dungeon: int) -> tuple[int, int]:
        return -self.need(dungeon), dungeon

    def candidates(self, call: Call) -> Iterable[Move]:
        last = [self.place(dungeon) for (dungeon,) in call.path[-1:]]
        return (move for move in super().candidates(call) if [self.place(move[0])] > last)


class CheapestFirst(NeediestFirst):
    def place(self, dungeon: int) -> tuple[int, int]:
        return self.cost(dungeon), dungeon


def picture(search: Dungeons, moment: Moment) -> Scene:
    count = search.given.N
    tray = Tray(moment, max(count, 5))
    offer, order = tray.rack(count, has_notes=True), tray.rack(count, has_notes=True)
    for at, (need, cost) in enumerate(search.given.dungeons):
        if search.visited[at]:
            offer.chip(at, need, "blue square spent", CHOSEN)
        else:
            offer.chip(at, need, "blue square")
        offer.note(at, f"-{cost}")
    order.sockets(range(count))
    for turn, (at,) in enumerate(moment.path):
        order.fly(turn, f"#{at + 1}", "on square", offer, at)
        order.note(turn, search.stamina(moment.path[: turn + 1]))
    if moment.move:
        offer.focus(moment.move[0])
    tray.readout("k", search.stamina(moment.path), icons.DROP, "blue")
    tray.readout("Σ", len(moment.path), tone="on", is_focus=tray.is_judged)
    return tray.scene()


def fast(given: Given, _: Deadline) -> Outcome:
    """Every order of the same dungeons leaves the same stamina, so one is kept. Cost: N 2^N."""
    orders: dict[int, tuple[int, Plan]] = {0: (given.k, ())}
    while True:
        longer: dict[int, tuple[int, Plan]] = {}
        for seen, (stamina, order) in orders.items():
            for at, (need, cost) in enumerate(given.dungeons):
                if need <= stamina and not seen >> at & 1:
                    longer.setdefault(seen | 1 << at, (stamina - cost, (*order, (at,))))
        if not longer:
            plan = next(iter(orders.values()))[1]
            return proven(len(plan), plan)
        orders = longer


def tight(given: Given, random: Random) -> Given:
    """Mostly just the stamina that some order takes, or one less: only then does order matter."""
    dungeons = tuple((max(pair), min(pair)) for pair in given.dungeons)
    k = 0
    for need, cost in random.sample(dungeons, random.randint(1, given.N)):
        k = max(need, k + cost)
    k = random.choices((k, k - 1, given.k), (6, 3, 1))[0]
    return given._replace(k=min(max(k, 1), MOST_STAMINA), dungeons=dungeons)


PROBLEM = Problem(
    limits=(10, 2048),
    format=Arguments(
        Line(Int("N", 1, 8), Int("k", 1, MOST_STAMINA)),
        Rows("dungeons", "N", Int("need", 1, 1_000), Int("cost", 1, 1_000)),
        parameters={"k": "int", "dungeons": "int[][]"},
        returns="int",
        rule=rule,
    ),
    search=Dungeons,
    inputs=Inputs(
        small=(2, 3, 3, 4, 4, 5),
        medium=(6, 6, 7),
        tiny={"N": 2, "k": 3, "need": 3, "cost": 2},
        counts=(500, 40),
        mend=tight,
    ),
    picture=picture,
    prunings=[too_few_open],
    mistakes=[
        Mistake("only_whole_orders", OnlyWholeOrders, OnlyWholeOrdersFromZero),
        Mistake("needs_one_more", NeedsOneMore),
        Mistake("given_order", InTheGivenOrder),
        Mistake("sorted_order", NeediestFirst, CheapestFirst),
        Mistake("needs_only_the_cost", NeedsOnlyTheCost),
        Mistake("pays_the_need", PaysTheNeed),
    ],
    fast=fast,
)
