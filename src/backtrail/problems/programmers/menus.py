"""Set menus: for each size, the sets of dishes that most orders hold, if at least two do."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations, product

from backtrail.core import options
from backtrail.core.deadline import Deadline, Move, Outcome, Plan, proven
from backtrail.core.light_typing import TYPE_CHECKING
from backtrail.describing.answers import Count
from backtrail.describing.arguments import Arguments
from backtrail.describing.formats import Flaw, Given, Int, Line, Row
from backtrail.describing.mistakes import Mistake
from backtrail.describing.pictures import Moment, Scene
from backtrail.describing.pictures.tray import Tray
from backtrail.describing.problem import Inputs, Objection, Problem
from backtrail.describing.search import Call, Cut, Search
from backtrail.describing.words import Word

if TYPE_CHECKING:
    from random import Random

DISHES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
MOST_ORDERS, MOST_DISHES = 20, 10


def rule(given: Given) -> Flaw:
    orders = [set(order) for order in given.orders]
    if [*map(len, orders)] != [*map(len, given.orders)]:
        return "dish_twice"
    if list(given.course) != sorted(set(given.course)):
        return "not_rising"
    shared = max(len(order & other) for at, order in enumerate(orders) for other in orders[:at])
    return None if shared >= given.course[0] else "no_menu"


FORMAT = Arguments(
    Line(Int("N", 2, MOST_ORDERS), Int("M", 1, MOST_DISHES - 1)),
    Row("orders", "N", Word("order", DISHES, 2, MOST_DISHES)),
    Row("course", "M", Int("size", 2, MOST_DISHES)),
    parameters={"orders": "String[]", "course": "int[]"},
    returns="String[]",
    rule=rule,
)


def favourites(counts: Counter[str], at_least: int = 2) -> list[str]:
    """In the order in which they were first counted."""
    most: dict[int, int] = {}
    for menu, count in counts.items():
        most[len(menu)] = max(most.get(len(menu), at_least), count)
    return [menu for menu, count in counts.items() if count == most[len(menu)]]


class Votes(Count):
    """`best` is the number of votes cast: one for each set of a wanted size in each order."""

    def __init__(self) -> None:
        super().__init__()
        self.counts: Counter[str] = Counter()

    def record(self, value: str, path: Plan) -> None:
        super().record(value, path)
        self.counts[value] += 1

    def result(self) -> str:
        return json.dumps(sorted(favourites(self.counts)))


class Menus(Search):
    """The first move opens an order, and each later one adds a dish of it, from left to right."""

    answer = Votes
    tally: Votes
    scores_every_call = True
    move_parts = 1

    def start(self) -> None:
        self.orders = [sorted(order) for order in self.given.orders]
        self.depth = 1 + self.given.course[-1]

    def menu(self, path: Plan) -> str:
        return "".join(self.orders[path[0][0]][dish] for (dish,) in path[1:])

    def first(self, path: Plan) -> int:
        return path[-1][0] + 1 if path[1:] else 0

    def candidates(self, call: Call) -> Iterable[Move]:
        items: Sequence[object] = self.orders[call.path[0][0]] if call.path else self.orders
        return ((item,) for item in range(self.first(call.path), len(items)))

    def value(self, call: Call) -> str | None:
        return self.menu(call.path) if len(call.path) - 1 in self.given.course else None

    def words(self, call: Call, move: Move) -> dict[str, object]:
        if call.path:
            return {"label": self.orders[call.path[0][0]][move[0]]}
        return {"kind": "order", "label": move[0] + 1, "dishes": "".join(self.orders[move[0]])}


class InEveryOrder(Menus):
    def candidates(self, call: Call) -> Iterable[Move]:
        if not call.path:
            return super().candidates(call)
        dishes = range(len(self.orders[call.path[0][0]]))
        return ((dish,) for dish in dishes if (dish,) not in call.path[1:])

    def value(self, call: Call) -> str | None:
        return super().value(call) if [*call.path[1:]] == sorted(call.path[1:]) else None


def holders(orders: Sequence[str], menu: str) -> int:
    return sum(map(set(menu).issubset, orders))


def objection(given: Given, answer: str) -> Objection:
    menus = answer.split('"')[1::2]
    if not all(set(menu) <= set(DISHES) for menu in menus):
        return None
    for menu in menus:
        if list(menu) != sorted(menu):
            return "letters", {"menu": menu}
        if menus.count(menu) > 1:
            return "twice", {"menu": menu}
        if len(menu) in given.course and holders(given.orders, menu) < 2:
            return "two_orders", {"menu": menu}
    return None if menus == sorted(menus) else ("order", {})


def only_here(search: Menus, call: Call) -> Cut:
    """An order that holds a larger set holds this one too, so no second order has any of them."""
    menu = search.menu(call.path)
    return {"menu": menu} if holders(search.given.orders, menu) < 2 else None


class Unsorted(Menus):
    def start(self) -> None:
        super().start()
        self.orders = [*map(list, self.given.orders)]


class SortedTooLate(Unsorted):
    def printed(self) -> str:
        return json.dumps(sorted("".join(sorted(x)) for x in favourites(self.tally.counts)))


def _one_of_each_size(pick: Callable[[list[str]], str]) -> type[Menus]:
    class TiesLost(Menus):
        def printed(self) -> str:
            menus = favourites(self.tally.counts)
            sizes = {*map(len, menus)}
            return json.dumps(sorted(pick([x for x in menus if len(x) == n]) for n in sizes))

    return TiesLost


_TIE_BREAKS: list[Callable[[list[str]], str]] = [min, max, lambda menus: menus[0]]


class OneIsEnough(Menus):
    def printed(self) -> str:
        return json.dumps(sorted(favourites(self.tally.counts, at_least=1)))


class EveryShared(Menus):
    def printed(self) -> str:
        return json.dumps(sorted(x for x, count in self.tally.counts.items() if count >= 2))


class BySize(Menus):
    def printed(self) -> str:
        return json.dumps(sorted(sorted(favourites(self.tally.counts)), key=len))


def picture(search: Menus, moment: Moment) -> Scene:
    path, orders, longest = moment.path, search.orders, max(map(len, search.orders))
    tray = Tray(moment, max(len(orders), longest))
    tables = tray.rack(len(orders))
    for at, order in enumerate(orders):
        is_open = path[:1] == ((at,),)
        tables.chip(at, "".join(order), "violet square" + " pale" * (bool(path) and not is_open))
    chips = [(dish, "blue") for dish in orders[path[0][0]]] if path else []
    taken, slots = [dish for (dish,) in path[1:]], min(longest, search.given.course[-1])
    offer, _ = tray.pick(chips, taken, slots, first=search.first(path), room=longest)
    if moment.move:
        is_a_dish = len(path) > (moment.step == "apply")
        (offer if is_a_dish else tables).focus(moment.move[0])
    votes = None
    if moment.step == "record":
        votes = search.tally.counts[search.menu(path)]
    tray.readout("#", votes, tone="on", is_focus=votes is not None)
    return tray.scene()


def fast(given: Given, _: Deadline) -> Outcome:
    """The same count, with the sets made by the library. Cost: N 2^10."""
    pairs = product(map(sorted, given.orders), given.course)
    counts = Counter("".join(menu) for order, size in pairs for menu in combinations(order, size))
    return proven(json.dumps(sorted(favourites(counts))))


def given_of(orders: Sequence[str], course: Sequence[int]) -> Given:
    return FORMAT.given(len(orders), len(course), tuple(orders), tuple(course))


def drawn(random: Random, count: int, kinds: int, longest: int) -> Given:
    """The fewer kinds of dish, the more the orders share."""
    dishes, sizes = random.sample(DISHES, kinds), range(2, min(longest + 1, MOST_DISHES) + 1)
    while True:
        lengths = (random.randint(2, min(kinds, longest)) for _ in range(count))
        orders = ["".join(random.sample(dishes, length)) for length in lengths]
        course = sorted(random.sample(sizes, random.randint(1, len(sizes))))
        if not rule(given := given_of(orders, course)):
            return given


def small(random: Random) -> Given:
    return drawn(random, random.randint(2, 5), random.randint(3, 7), random.randint(3, 5))


def medium(random: Random) -> Given:
    return drawn(random, random.randint(6, 12), random.randint(6, 12), random.randint(5, 7))


def varied(random: Random, n: int = MOST_ORDERS) -> Given:
    options.between("n", n, 2, MOST_ORDERS)
    return drawn(random, n, random.randint(8, 16), MOST_DISHES)


def full(kinds: int, random: Random, n: int = MOST_ORDERS) -> Given:
    """With all kinds, a search among all dishes, and not within each order, takes far too long."""
    options.between("n", n, 2, MOST_ORDERS)
    dishes = random.sample(DISHES, kinds)
    while True:
        orders = ["".join(random.sample(dishes, MOST_DISHES)) for _ in range(n)]
        if not rule(given := given_of(orders, range(2, MOST_DISHES + 1))):
            return given


def tiny() -> Iterator[Given]:
    orders = product(("AB", "BA", "AC", "ABC", "CBA", "BCD"), repeat=2)
    every = (given_of(*each) for each in product(orders, ((2,), (3,), (2, 3))))
    return filter(FORMAT.is_valid, every)


PROBLEM = Problem(
    limits=(10, 2048),
    format=FORMAT,
    search=Menus,
    inputs=Inputs(
        small=small,
        medium=medium,
        tiny=tiny,
        counts=(500, 40),
        shapes={
            "random": varied,
            "full": partial(full, 16),
            "alike": partial(full, 12),
            "every_dish": partial(full, len(DISHES)),
        },
        scale=lambda given: sum(2 ** len(order) for order in given.orders),
    ),
    picture=picture,
    prunings=[only_here],
    waste={"every_order": InEveryOrder},
    mistakes=[
        Mistake("unsorted", Unsorted, SortedTooLate),
        Mistake("ties_lost", *map(_one_of_each_size, _TIE_BREAKS)),
        Mistake("one_is_enough", OneIsEnough),
        Mistake("every_shared", EveryShared),
        Mistake("by_size", BySize),
    ],
    fast=fast,
    objection=objection,
)
