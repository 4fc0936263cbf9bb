"""Operators: the largest and the smallest value over all orders of the given operators."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import product

from backtrail.core.deadline import Deadline, Move, Outcome, proven
from backtrail.core.light_typing import TYPE_CHECKING, Any
from backtrail.describing.answers import MinMax
from backtrail.describing.formats import Flaw, Format, Given, Int, Line, Row
from backtrail.describing.mistakes import Mistake, combined
from backtrail.describing.numbered import Numbered
from backtrail.describing.pictures import Moment, Scene
from backtrail.describing.pictures.tray import Tray
from backtrail.describing.problem import Inputs, Problem
from backtrail.describing.search import Call, Change, Search

if TYPE_CHECKING:
    from random import Random

SIGNS = "+−×÷"
KINDS = ("plus", "minus", "times", "divide")


def calculate(a: int, kind: int, b: int) -> int:
    """Division cuts toward zero."""
    if kind == 3:
        return a // b if a >= 0 else -(-a // b)
    return (a + b, a - b, a * b)[kind]


def stock_of(given: Given) -> tuple[int, ...]:
    return given.plus, given.minus, given.times, given.divide


def extremes(given: Given, better: Any) -> Iterator[tuple[int, tuple[int, ...]]]:
    """After each number, the `better` value and its operators, for each stock that is left.

    Every operator keeps the order of its left operands, so only an extreme leads to an extreme.
    """
    states = {stock_of(given): (given.numbers[0], ())}
    for number in given.numbers[1:]:
        following: dict[Any, Any] = {}
        for stock, (value, kinds) in states.items():
            for kind in (kind for kind in range(4) if stock[kind]):
                left = (*stock[:kind], stock[kind] - 1, *stock[kind + 1 :])
                new = calculate(value, kind, number), (*kinds, kind)
                following[left] = better(following.get(left, new), new)
        states = following
        yield from states.values()


def rule(given: Given, most: int = 10**9, too_large: str = "too_large") -> Flaw:
    if sum(stock_of(given)) != given.N - 1:
        return "operator_count"
    values = (value for better in (max, min) for value, _ in extremes(given, better))
    return too_large if any(abs(value) > most for value in values) else None


def rule_of_swea(given: Given) -> Flaw:
    return rule(given, 10**8, "too_large_for_swea")


STOCK = Line(*(Int(kind, 0, "N - 1") for kind in KINDS))
FORMAT = Format(Line(Int("N", 2, 11)), Row("numbers", "N", Int("A", 1, 100)), STOCK, rule=rule)


class Operators(Search):
    """A move is a kind of operator. The score is the value so far."""

    answer = MinMax
    move_parts = 1

    def start(self) -> None:
        self.left = list(stock_of(self.given))
        self.depth = self.given.N - 1

    def root(self) -> Call:
        return Call((), self.given.numbers[0])

    def candidates(self, call: Call) -> Iterable[Move]:
        return ((kind,) for kind in range(4))

    def refuse(self, call: Call, move: Move) -> str | None:
        return "none_left" if self.left[move[0]] <= 0 else None

    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        return [(self.left, move[0], -1)]

    def score(self, call: Call, move: Move) -> int:
        return calculate(call.score, move[0], self.given.numbers[len(call.path) + 1])

    def words(self, call: Call, move: Move) -> dict[str, object]:
        number = self.given.numbers[len(call.path) + 1]
        return {"sign": SIGNS[move[0]], "label": f"{SIGNS[move[0]]}{number}"}

    def situations(self, call: Call, move: Move) -> Iterable[str]:
        return [KINDS[move[0]] + ("_negative" if call.score < 0 else "")]


class Spread(MinMax):
    def result(self) -> int | None:
        return None if self.best is None else spread(self.best)


def spread(both: object) -> int:
    """The largest less the smallest, from the text that holds the two."""
    high, low = map(int, str(both).split())
    return high - low


class Difference(Operators):
    answer = Spread
    prints_difference = True  # for the listing


class RoundsDown(Operators):
    def score(self, call: Call, move: Move) -> int:
        number: int = self.given.numbers[len(call.path) + 1]
        return call.score // number if move[0] == 3 else super().score(call, move)


class SignLost(Operators):
    def score(self, call: Call, move: Move) -> int:
        return abs(super().score(call, move)) if move[0] == 3 else super().score(call, move)


class LargestFromZero(Operators):
    def start(self) -> None:
        super().start()
        assert isinstance(self.tally, MinMax)
        self.tally.largest.best = 0


class SmallestFromZero(Operators):
    def start(self) -> None:
        super().start()
        assert isinstance(self.tally, MinMax)
        self.tally.smallest.best = 0


class SmallestFirst(Operators):
    def printed(self) -> str:
        return "\n".join(super().printed().split()[::-1])


class OneUpdateACall(Operators):
    """`else if`: a value that raises the largest is never compared with the smallest."""

    def record(self, value: Any, call: Call) -> None:
        assert isinstance(self.tally, MinMax)
        high, low = self.tally.largest, self.tally.smallest
        (high if high.improves(value) else low).record(value, call.path)
        self.tally.best = f"{high.best}\n{'start' if low.best is None else low.best}"


def _start_value(output: str) -> str:
    *first, last = output.split() or [""]
    return "\n".join((*first, "start" if len(last) > 9 or last == "inf" else last))


class EqualOnesApart(Operators):
    """Permutes the operators one by one, so equal ones swap places."""

    def candidates(self, call: Call) -> Iterable[Move]:
        return [(kind,) for kind in range(4) for _ in range(self.left[kind])]


def picture(search: Operators, moment: Moment) -> Scene:
    numbers, tones = search.given.numbers, ("green", "violet", "gold", "blue")
    tray = Tray(moment, max(len(SIGNS), 2 * len(numbers) - 1))
    stock, line = (tray.rack(x, has_notes=True) for x in (len(SIGNS), 2 * len(numbers) - 1))
    for kind, left in enumerate(search.left):
        stock.chip(kind, SIGNS[kind], tones[kind] if left > 0 else f"{tones[kind]} spent")
        stock.note(kind, left)
    for at, number in enumerate(numbers):
        line.chip(2 * at, number, "dim square")
    line.sockets(range(1, 2 * len(numbers) - 1, 2))
    call = search.root()
    for at, (kind,) in enumerate(moment.path):
        call = Call(moment.path[: at + 1], search.score(call, (kind,)))
        line.fly(2 * at + 1, SIGNS[kind], tones[kind], stock, kind)
        line.note(2 * at + 2, call.score)
    if moment.move:
        stock.focus(moment.move[0])
    tray.readout("=", call.score, tone="on", is_focus=tray.is_judged)
    return tray.scene()


def fast(given: Given, _: Deadline) -> Outcome:
    (high, up), (low, down) = ([*extremes(given, better)][-1] for better in (max, min))
    return proven(f"{high}\n{low}", ((kind,) for kind in (*up, *down)))


def fast_difference(given: Given, deadline: Deadline) -> Outcome:
    both = fast(given, deadline)
    return proven(spread(both.value), both.plan)


def stocked(given: Given, random: Random) -> Given:
    kinds = random.choices(range(4), [random.random() + 0.2 for _ in KINDS], k=given.N - 1)
    return given._replace(**{name: kinds.count(kind) for kind, name in enumerate(KINDS)})


def tiny(format: Format = FORMAT, sizes: Sequence[int] = (2, 3)) -> Iterator[Given]:
    for n in sizes:
        for numbers, stock in product(product((1, 2, 3), repeat=n), product(range(n), repeat=4)):
            if sum(stock) == n - 1:
                yield format.given(N=n, numbers=numbers, **dict(zip(KINDS, stock, strict=True)))


PROBLEM = Problem(
    limits=(2, 512),
    format=FORMAT,
    search=Operators,
    inputs=Inputs(
        small=(3, 4, 4, 5, 5, 6), medium=(7, 8), tiny=tiny, counts=(1200, 60), mend=stocked
    ),
    picture=picture,
    mistakes=[
        Mistake("rounds_down", RoundsDown),
        Mistake("sign_lost", SignLost),
        Mistake("largest_from_zero", LargestFromZero),
        Mistake("smallest_first", SmallestFirst),
        Mistake("one_update_a_call", OneUpdateACall, read=_start_value),
    ],
    waste={"every_order": EqualOnesApart},
    fast=fast,
)


def variant(name: str) -> Problem:
    if name != "swea-4008":
        return PROBLEM
    fields = Line(Int("N", 3, 12)), STOCK, Row("numbers", "N", Int("A", 1, 9))
    format = Numbered(*fields, cases=50, rule=rule_of_swea)
    return PROBLEM._replace(
        limits=(3, 256),
        seconds={"java": 3, "python": 15},
        format=format,
        search=Difference,
        inputs=PROBLEM.inputs._replace(tiny=partial(tiny, format, (3,)), counts=(500, 40)),
        mistakes=[
            Mistake("rounds_down", combined(RoundsDown, Difference)),
            Mistake("sign_lost", combined(SignLost, Difference)),
            Mistake("largest_from_zero", combined(LargestFromZero, Difference)),
            Mistake("smallest_from_zero", combined(SmallestFromZero, Difference)),
        ],
        waste={"every_order": combined(EqualOnesApart, Difference)},
        fast=fast_difference,
    )
