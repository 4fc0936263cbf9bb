"""The travelling salesman: the cheapest round trip through all cities. 0 means no road."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product

from backtrail.core.deadline import Deadline, Move, Outcome, proven
from backtrail.core.light_typing import TYPE_CHECKING
from backtrail.describing.answers import Min
from backtrail.describing.formats import Flaw, Format, Given, Grid, Int, Line
from backtrail.describing.mistakes import Mistake
from backtrail.describing.pictures import Moment, Scene
from backtrail.describing.pictures.road_map import RoadMap
from backtrail.describing.problem import Inputs, Problem
from backtrail.describing.search import Call, Change, Cut, Search

if TYPE_CHECKING:
    from random import Random


def cheapest(cost: Sequence[Sequence[int]]) -> tuple[int, tuple[int, ...]] | None:
    """Held and Karp: of the routes with the same cities and the same end, only the cheapest
    matters. Cost: O(N² 2^N)."""
    routes: dict[tuple[int, int], tuple[int, tuple[int, ...]]] = {(1, 0): (0, ())}
    for _ in cost[1:]:
        longer: dict[tuple[int, int], tuple[int, tuple[int, ...]]] = {}
        for (seen, last), (total, route) in routes.items():
            for city, price in enumerate(cost[last]):
                if price and not seen >> city & 1:
                    key = seen | 1 << city, city
                    if key not in longer or total + price < longer[key][0]:
                        longer[key] = total + price, (*route, city)
        routes = longer
    trips = [
        (x + cost[last][0], route) for (_, last), (x, route) in routes.items() if cost[last][0]
    ]
    return min(trips, default=None)


def rule(given: Given) -> Flaw:
    for city, row in enumerate(given.cost):
        if row[city]:
            return "diagonal", city, {}
    return None if cheapest(given.cost) else "no_trip"


FORMAT = Format(Line(Int("N", 2, 10)), Grid("cost", "N", "N", Int("W", 0, 10**6)), rule=rule)


class Tour(Search):
    """Every round trip passes city 1, so it may start there. The score is the cost so far."""

    answer = Min
    move_parts = 1

    def start(self) -> None:
        self.visited = [1] + [0] * (self.given.N - 1)
        self.depth = self.given.N - 1

    def price(self, call: Call, city: int) -> int:
        return int(self.given.cost[call.path[-1][0] if call.path else 0][city])

    def candidates(self, call: Call) -> Iterable[Move]:
        return ((city,) for city in range(1, self.given.N))

    def refuse(self, call: Call, move: Move) -> str | None:
        if self.visited[move[0]]:
            return "visited"
        return None if self.price(call, move[0]) else "no_road"

    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        return [(self.visited, move[0], 1)]

    def score(self, call: Call, move: Move) -> int:
        return call.score + self.price(call, move[0])

    def value(self, call: Call) -> int | None:
        return call.score + self.price(call, 0) if self.price(call, 0) else None

    def dead_end(self, call: Call) -> str:
        return "no_way_home"


def no_cheaper(search: Tour, call: Call) -> Cut:
    """Costs only add up, so a route as dear as the best trip cannot beat it."""
    return search.hopeless(call.score)


def cheapest_exits(search: Tour, call: Call) -> Cut:
    """Each city that is still to be left costs at least its cheapest road out."""
    here = call.path[-1][0] if call.path else 0
    due = [here, *(city for city, seen in enumerate(search.visited) if not seen)]
    exits = sum(min(filter(None, search.given.cost[city])) for city in due)
    return search.hopeless(call.score + exits, score=call.score, exits=exits)


class FromEveryCity(Tour):
    """The first move picks the start."""

    def start(self) -> None:
        self.visited, self.depth = [0] * self.given.N, self.given.N

    def candidates(self, call: Call) -> Iterable[Move]:
        return ((city,) for city in range(self.given.N))

    def refuse(self, call: Call, move: Move) -> str | None:
        return super().refuse(call, move) if call.path else None

    def score(self, call: Call, move: Move) -> int:
        return super().score(call, move) if call.path else 0

    def value(self, call: Call) -> int | None:
        home = self.price(call, call.path[0][0])
        return call.score + home if home else None


class FreeWayHome(Tour):
    def value(self, call: Call) -> int | None:
        return call.score + self.price(call, 0)


class FreeWayHomeFromEveryCity(FromEveryCity):
    def value(self, call: Call) -> int | None:
        return call.score + self.price(call, call.path[0][0])


class FreeRoads(Tour):
    def refuse(self, call: Call, move: Move) -> str | None:
        return "visited" if self.visited[move[0]] else None


class AllFree(FreeRoads, FreeWayHome):
    pass


class NeverHome(Tour):
    def value(self, call: Call) -> int | None:
        return call.score


class HomeBackwards(Tour):
    def price(self, call: Call, city: int) -> int:
        return super().price(call, city) if city else int(self.given.cost[0][call.path[-1][0]])


def _starts_at(bound: int) -> type[Tour]:
    class SmallInfinity(Tour):
        def start(self) -> None:
            super().start()
            self.tally.best = bound

    return SmallInfinity


def picture(search: Tour, moment: Moment) -> Scene:
    """Only the route and the roads that lead on from its end have costs: one for each city."""
    roads = RoadMap(moment, search.given.cost)
    call, route = search.root(), [0]
    for (city,) in moment.path:
        roads.take(route[-1], city, search.price(call, city))
        call = Call((*call.path, (city,)), search.score(call, (city,)))
        route.append(city)
    total, is_over = call.score, search.is_over(call) and bool(call.path)
    if is_over and roads.is_scored:
        total = search.value(call) or 0
        if total == call.score + search.price(call, 0):  # a mistaken search may never go home
            roads.take(route[-1], 0, search.price(call, 0))
    elif moment.step == "end":
        roads.try_road(route[-1], 0, search.price(call, 0))
    else:
        tried = moment.move[0] if moment.move and moment.step in ("refuse", "undo") else None
        for city in [0] if is_over else range(1, search.given.N):
            if city == tried:
                roads.try_road(route[-1], city, search.price(call, city))
            elif (is_over or not search.visited[city]) and search.price(call, city):
                roads.offer(route[-1], city, search.price(call, city))
    roads.readout("Σ", total, tone="on", is_focus=moment.step == "record")
    return roads.scene(search.visited, moment.move[0] if moment.move else None)


def fast(given: Given, _: Deadline) -> Outcome:
    trip = cheapest(given.cost)
    assert trip
    return proven(trip[0], ((city,) for city in trip[1]))


def with_a_trip(given: Given, random: Random) -> Given:
    """Close some roads, but none of one round trip."""
    order, closed = random.sample(range(given.N), given.N), random.choice((0, 0, 0.2, 0.5))
    kept = set(pairwise((*order, order[0])))

    def price(a: int, b: int, drawn: int) -> int:
        if (a, b) in kept:
            return max(1, drawn)
        return 0 if a == b or random.random() < closed else drawn

    rows = enumerate(given.cost)
    return given._replace(cost=tuple(tuple(price(a, *x) for x in enumerate(r)) for a, r in rows))


def tiny() -> Iterator[Given]:
    for n in (2, 3):
        for prices in map(iter, product((0, 1, 2), repeat=n * n - n)):
            cost = tuple(tuple(0 if a == b else next(prices) for b in range(n)) for a in range(n))
            if cheapest(cost):
                yield FORMAT.given(n, cost)


PROBLEM = Problem(
    limits=(2, 256),
    format=FORMAT,
    search=Tour,
    inputs=Inputs(
        small=(3, 4, 4, 4, 5, 5), medium=(6, 7), tiny=tiny, counts=(1200, 60), mend=with_a_trip
    ),
    picture=picture,
    prunings=[no_cheaper, cheapest_exits],
    mistakes=[
        Mistake("free_way_home", FreeWayHome, FreeWayHomeFromEveryCity),
        Mistake("free_roads", FreeRoads, AllFree),
        Mistake("never_home", NeverHome),
        Mistake("home_backwards", HomeBackwards),
        Mistake("small_infinity", _starts_at(10**6), _starts_at(10**6 + 1)),
    ],
    waste={"every_start": FromEveryCity},
    fast=fast,
)
