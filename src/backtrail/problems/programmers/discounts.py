"""The emoticon sale: a discount for each item, for the most subscribers and then the most sales."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import partial, reduce
from itertools import product

from backtrail.core import options
from backtrail.core.deadline import Deadline, Move, Outcome, Plan, proven
from backtrail.core.light_typing import TYPE_CHECKING, Any
from backtrail.describing.answers import Answer
from backtrail.describing.arguments import Arguments
from backtrail.describing.formats import Flaw, Given, Int, Line, Row, Rows
from backtrail.describing.mistakes import Mistake
from backtrail.describing.pictures import Moment, Scene, icons
from backtrail.describing.pictures.canvas import CHOSEN
from backtrail.describing.pictures.tray import Tray
from backtrail.describing.problem import Inputs, Problem
from backtrail.describing.search import Call, Search

if TYPE_CHECKING:
    from random import Random

DISCOUNTS = (10, 20, 30, 40)
UNIT, MOST, MOST_ITEMS, MOST_USERS = 100, 1_000_000, 7, 100
_USERS_SHOWN = 8
Takings = tuple[int, int]  # subscribers and sales


def rule(given: Given) -> Flaw:
    amounts = (*given.emoticons, *(limit for _, limit in given.users))
    return "not_hundreds" if any(amount % UNIT for amount in amounts) else None


FORMAT = Arguments(
    Line(Int("M", 1, MOST_ITEMS), Int("U", 1, MOST_USERS)),
    Rows("users", "U", Int("rate", 1, 40), Int("limit", UNIT, MOST)),
    Row("emoticons", "M", Int("price", UNIT, MOST)),
    parameters={"users": "int[][]", "emoticons": "int[]"},
    returns="int[]",
    rule=rule,
)


class BestTakings(Answer):
    def improves(self, value: Takings) -> bool:
        return self.best is None or value > self.best

    def result(self) -> str:
        return str(list(self.best or (0, 0)))


class Sale(Search):
    """A move is the next item's place in DISCOUNTS."""

    answer = BestTakings
    move_parts = 1

    def start(self) -> None:
        self.depth = self.given.M

    def candidates(self, call: Call) -> Iterable[Move]:
        return ((at,) for at in range(len(DISCOUNTS)))

    def reduced(self, price: int, discount: int) -> int:
        return price // 100 * (100 - discount)

    def buys(self, discount: int, rate: int) -> bool:
        return discount >= rate

    def total(self, prices: Iterable[int]) -> int:
        return sum(prices)

    def subscribes(self, total: int, limit: int) -> bool:
        return total >= limit

    def baskets(self, path: Plan) -> list[tuple[int, bool]]:
        """Of each user: the total so far, and whether that makes a subscriber."""
        items = zip(self.given.emoticons, (DISCOUNTS[at] for (at,) in path), strict=False)
        offers = [(self.reduced(price, off), off) for price, off in items]
        baskets = []
        for rate, limit in self.given.users:
            total = self.total(price for price, off in offers if self.buys(off, rate))
            baskets.append((total, self.subscribes(total, limit)))
        return baskets

    def value(self, call: Call) -> Takings:
        paid = [total for total, subscribes in self.baskets(call.path) if not subscribes]
        return self.given.U - len(paid), sum(paid)

    def words(self, call: Call, move: Move) -> dict[str, object]:
        discount = DISCOUNTS[move[0]]
        return {"item": len(call.path) + 1, "discount": discount, "label": f"{discount}%"}


class OnlyAboveTheLimit(Sale):
    def subscribes(self, total: int, limit: int) -> bool:
        return total > limit


class OnlyAboveTheRate(Sale):
    def buys(self, discount: int, rate: int) -> bool:
        return discount > rate


class FloatingPrices(Sale):
    def reduced(self, price: int, discount: int) -> int:
        return int(price * (1 - discount / 100))


class FloatingSums(Sale):
    """The fractions are cut off only from the takings."""

    def reduced(self, price: int, discount: int) -> Any:
        return price * (1 - discount / 100)

    def value(self, call: Call) -> Takings:
        subscribers, sales = super().value(call)
        return subscribers, int(sales)


class FloatingAdditions(FloatingSums):
    """Java's `total += price * 0.7`, of a whole number, cuts off after each addition."""

    def total(self, prices: Iterable[int]) -> int:
        return reduce(lambda total, price: int(total + price), prices, 0)


class SubscribersPay(Sale):
    def value(self, call: Call) -> Takings:
        return super().value(call)[0], sum(total for total, _ in self.baskets(call.path))


class KeepsTheMostSales(Sale):
    def record(self, value: Takings, call: Call) -> None:
        if (best := self.tally.best) is None or value[0] >= best[0]:
            super().record((value[0], max(value[1], best[1] if best else 0)), call)


def picture(search: Sale, moment: Moment) -> Scene:
    given, path = search.given, moment.path
    users = given.users if given.U <= _USERS_SHOWN else ()
    tray = Tray(moment, max(given.M, len(users), 6))
    items = tray.rack(given.M, has_notes=True)
    for at, price in enumerate(given.emoticons):
        if at < len(path):
            discount = DISCOUNTS[path[at][0]]
            items.chip(at, search.reduced(price, discount), "on square strong", CHOSEN)
            items.note(at, f"-{discount}%")
        else:
            items.chip(at, price, "dim square")
    if moment.move:
        items.focus(len(path) - (moment.step == "apply"))
    if users:
        limits, baskets = tray.rack(len(users), has_notes=True), tray.rack(len(users))
        for at, (total, subscribes) in enumerate(search.baskets(path)):
            limits.chip(at, users[at][1], "violet square")
            limits.note(at, f"{users[at][0]}%")
            if subscribes:
                baskets.chip(at, total, "green square strong", CHOSEN)
            else:
                baskets.chip(at, total, "blue square")
    subscribers, sales = search.value(tray.call) if tray.is_scored else (None, None)
    tray.readout("+", subscribers, icons.PERSON, "green", is_focus=tray.is_judged)
    tray.readout("Σ", sales, tone="blue", is_focus=tray.is_judged)
    return tray.scene()


def fast(given: Given, _: Deadline) -> Outcome:
    """Users who are content with the same discounts have the same total. So there are only four
    totals, and in each group's sorted limits a bisection finds who subscribes. Cost: 4^M log U."""
    subscribers, sales = [0] * 4**given.M, [0] * 4**given.M
    for least in DISCOUNTS:
        limits = sorted(limit for rate, limit in given.users if least - 10 < rate <= least)
        totals = [0]
        for price in given.emoticons:
            paid = [price // 100 * (100 - off) * (off >= least) for off in DISCOUNTS]
            totals = [total + more for total in totals for more in paid]
        for at, total in enumerate(totals if limits else ()):
            count = bisect_right(limits, total)
            subscribers[at] += count
            sales[at] += (len(limits) - count) * total
    takings = list(zip(subscribers, sales, strict=True))
    at = takings.index(best := max(takings))
    return proven(str(list(best)), ((at // 4**x % 4,) for x in reversed(range(given.M))))


def _sale(users: Sequence[tuple[int, int]], prices: Iterable[int]) -> Given:
    prices = tuple(prices)
    return FORMAT.given(len(prices), len(users), tuple(users), prices)


def _rounded(amount: int) -> int:
    return min(max(amount // UNIT * UNIT, UNIT), MOST)


def in_hundreds(given: Given, _: Random | None = None) -> Given:
    users = [(rate, _rounded(limit)) for rate, limit in given.users]
    return _sale(users, map(_rounded, given.emoticons))


def _drawn(step: int, random: Random, n: int | None = None, users: int | None = None) -> Given:
    """Limits lie near what a user may spend. With prices in thousands, totals often meet them."""
    n = MOST_ITEMS if n is None else n
    options.between("n", n, 1, MOST_ITEMS)
    top = random.choice((9, 60, MOST // step // n))
    prices = [step * random.randint(1, top) for _ in range(n)]

    def user() -> tuple[int, int]:
        rate = random.choice((random.choice(DISCOUNTS), random.randint(1, 40)))
        offers = ((price, random.choice(DISCOUNTS)) for price in prices)
        total = sum(price // 100 * (100 - off) for price, off in offers if off >= rate)
        return rate, _rounded(random.choice((total, total, random.randint(0, sum(prices)))))

    return _sale([user() for _ in range(users or MOST_USERS)], prices)


def _of_sizes(items: Sequence[int], most_users: int, random: Random) -> Given:
    step, users = random.choice((UNIT, 10 * UNIT)), random.randint(1, most_users)
    return _drawn(step, random, random.choice(items), users)


def tiny() -> Iterator[Given]:
    for rate, limit, price in product((1, 10, 11, 30, 40), (100, 600, 900), (100, 700, 1_000)):
        yield _sale([(rate, limit)], [price])


def _lower(amount: int) -> list[int]:
    return [UNIT, amount // 10, amount // 2, amount * 9 // 10, amount - 10 * UNIT, amount - UNIT]


def smaller(given: Given) -> Iterator[Given]:
    """Amounts must stay whole hundreds, which the usual steps down seldom are."""
    users, prices = list(given.users), list(given.emoticons)
    for length in dict.fromkeys((given.U // 2 or 1, 1)):
        yield from (_sale(users[:at] + users[at + length :], prices) for at in range(given.U))
    yield from (_sale(users, prices[:at] + prices[at + 1 :]) for at in range(given.M))
    for part in (100, 10, 2):
        scaled = [(rate, limit // part) for rate, limit in users]
        yield in_hundreds(_sale(scaled, (price // part for price in prices)))
    for at, price in enumerate(prices):
        for lower in _lower(price):
            yield in_hundreds(_sale(users, [*prices[:at], lower, *prices[at + 1 :]]))
    for at, (rate, limit) in enumerate(users):
        simpler = [(x, limit) for x in (1, *DISCOUNTS)] + [(rate, x) for x in _lower(limit)]
        for user in simpler:
            yield in_hundreds(_sale([*users[:at], user, *users[at + 1 :]], prices))


PROBLEM = Problem(
    limits=(10, 2048),
    format=FORMAT,
    search=Sale,
    inputs=Inputs(
        small=partial(_of_sizes, (1, 2, 2, 3), 4),
        medium=partial(_of_sizes, (4, 4, 5), 10),
        tiny=tiny,
        counts=(500, 30),
        mend=in_hundreds,
        shapes={"random": partial(_drawn, UNIT), "ties": partial(_drawn, 10 * UNIT)},
        scale=lambda given: 4**given.M * (given.U + 1),
        smaller=smaller,
    ),
    picture=picture,
    mistakes=[
        Mistake("only_above_the_limit", OnlyAboveTheLimit),
        Mistake("floating_prices", FloatingPrices, FloatingSums, FloatingAdditions),
        Mistake("only_above_the_rate", OnlyAboveTheRate),
        Mistake("keeps_the_most_sales", KeepsTheMostSales),
        Mistake("subscribers_pay", SubscribersPay),
    ],
    fast=fast,
)
