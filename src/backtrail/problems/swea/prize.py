"""The largest prize: the largest number after exactly so many swaps of two digits."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations, product

from backtrail.core import options
from backtrail.core.deadline import Deadline, Move, Outcome, Plan, proven
from backtrail.core.light_typing import TYPE_CHECKING
from backtrail.describing.answers import Max
from backtrail.describing.formats import Flaw, Given, Int, Line
from backtrail.describing.mistakes import Mistake
from backtrail.describing.numbered import Numbered
from backtrail.describing.pictures import Moment, Scene
from backtrail.describing.pictures.tray import Tray
from backtrail.describing.problem import Inputs, Objection, Problem
from backtrail.describing.search import Call, Change, Cut, Search

if TYPE_CHECKING:
    from random import Random

MOST_DIGITS, MOST_SWAPS = 6, 10


def rule(given: Given) -> Flaw:
    """Only here must the answer start with 0, which accepted programs print in two ways."""
    is_forced = given.number < 100 and given.number % 10 == 0 and given.swaps % 2 == 1
    return "leading_zero" if is_forced else None


FORMAT = Numbered(
    Line(Int("number", 10, 10**MOST_DIGITS - 1), Int("swaps", 1, MOST_SWAPS)), cases=15, rule=rule
)


def digits_of(number: int) -> list[int]:
    return [*map(int, str(number))]


def number_of(digits: Iterable[int]) -> int:
    number = 0
    for digit in digits:
        number = 10 * number + digit
    return number


def swapped(digits: Sequence[int], move: Move) -> list[int]:
    (a, b), after = move, [*digits]
    after[a], after[b] = after[b], after[a]
    return after


def objection(given: Given, output: str) -> Objection:
    """A leading zero may be left out."""
    if not (found := re.fullmatch(r"#1 (\d{1,7})", output.strip())):
        return None
    digits, number = digits_of(given.number), int(found[1])
    values: dict[str, object] = {"number": number, "swaps": given.swaps}
    if number and sorted(f"{number:0{len(digits)}}") != sorted(str(given.number)):
        return "digits", values
    reached = [{tuple(digits)}]  # after each number of swaps
    for _ in range(given.swaps):
        pairs = product(reached[-1], combinations(range(len(digits)), 2))
        reached.append({tuple(swapped(*each)) for each in pairs})
    is_there = [number in map(number_of, each) for each in reached]
    if is_there[-1] or not number:
        return None
    return "swaps_unused" if any(is_there) else "too_many_swaps", values


class Prize(Search):
    """A move is two places, the left one first. The score is the number as it stands."""

    answer = Max

    def start(self) -> None:
        self.digits = digits_of(self.given.number)
        self.depth = self.given.swaps
        self.first_way: dict[tuple[int, int], Plan] = {}  # to a number, in so many swaps

    def root(self) -> Call:
        return Call((), self.given.number)

    def candidates(self, call: Call) -> Iterable[Move]:
        return combinations(range(len(self.digits)), 2)

    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        a, b = move
        gap = self.digits[b] - self.digits[a]
        return [(self.digits, a, gap), (self.digits, b, -gap)] if gap else []

    def score(self, call: Call, move: Move) -> int:
        return number_of(self.digits)


def met_before(search: Prize, call: Call) -> Cut:
    """The same number with as many swaps left has the same future, which has been searched."""
    left = search.depth - len(call.path)
    if search.first_way.setdefault((call.score, left), call.path) == call.path:
        return None
    return {"number": "".join(map(str, search.digits)), "left": left}


class AtMost(Prize):
    scores_every_call = True


class Greedy(Prize):
    def candidates(self, call: Call) -> Iterable[Move]:
        return sorted(super().candidates(call), key=partial(swapped, self.digits), reverse=True)[:1]


class FewerSwaps(Prize):
    def start(self) -> None:
        super().start()
        self.depth = min(self.depth, len(self.digits))


class _FromZero(Prize):
    """It may never get to the last swap, and then prints what its best started as."""

    def printed(self) -> str:
        return str(self.tally.best or 0)


class MemoWithoutDepth(_FromZero):
    def start(self) -> None:
        super().start()
        self.met: set[int] = set()

    def candidates(self, call: Call) -> Iterable[Move]:
        moves = super().candidates(call)
        return (x for x in moves if number_of(swapped(self.digits, x)) not in self.met)

    def score(self, call: Call, move: Move) -> int:
        self.met.add(number := super().score(call, move))
        return number


class NeverWorse(_FromZero):
    def candidates(self, call: Call) -> Iterable[Move]:
        return [(a, b) for a, b in super().candidates(call) if self.digits[a] <= self.digits[b]]


def picture(search: Prize, moment: Moment) -> Scene:
    tray = Tray(moment, max(len(search.digits), 4))
    cards = tray.rack(len(search.digits))
    for at, digit in enumerate(search.digits):
        cards.chip(at, digit, "gold square")
    for at in moment.move or ():
        cards.focus(at)
    if moment.step == "record":
        cards.focus_all()
    tray.readout("⇄", search.depth - len(moment.path), tone="on")
    return tray.scene()


def _sortings(
    digits: list[int], at: int, plan: Plan, most: int
) -> Iterator[tuple[list[int], Plan]]:
    """From the left, a place that lacks the largest digit of the rest gets it, from any holder."""
    if at == len(digits) or len(plan) == most:
        yield digits, plan
    elif digits[at] == (largest := max(digits[at:])):
        yield from _sortings(digits, at + 1, plan, most)
    else:
        for move in ((at, x) for x in range(at, len(digits)) if digits[x] == largest):
            yield from _sortings(swapped(digits, move), at + 1, (*plan, move), most)


def fast(given: Given, _: Deadline) -> Outcome:
    """Swaps are left over only once the digits are sorted. Two equal digits use them up for free.
    Without such, an odd rest cannot end sorted, and the last two places lose least."""
    digits, plan = max(_sortings(digits_of(given.number), 0, (), given.swaps))
    pairs = [*combinations(range(len(digits)), 2)]
    idle = next(((a, b) for a, b in pairs if digits[a] == digits[b]), pairs[-1])
    spare = given.swaps - len(plan)
    return proven(number_of(swapped(digits, idle) if spare % 2 else digits), plan + (idle,) * spare)


def _drawn(kinds: int, random: Random, n: int = MOST_DIGITS, swaps: int = MOST_SWAPS) -> Given:
    """`n` digits, of so many kinds at most."""
    options.between("n", n, 2, MOST_DIGITS)
    options.between("swaps", swaps, 1, MOST_SWAPS)
    while True:
        digits = random.choices(random.sample(range(10), kinds), k=n)
        given = FORMAT.given(number_of(digits), swaps)
        if digits[0] and not rule(given):
            return given


def _within(most_swaps: dict[int, int], random: Random) -> Given:
    """For each number of digits, the most swaps."""
    n = random.choice([*most_swaps])
    return _drawn(random.choice((3, 4, 10, 10)), random, n, random.randint(1, most_swaps[n]))


def tiny() -> Iterator[Given]:
    numbers = (number_of(x) for n in (2, 3) for x in product(range(3), repeat=n) if x[0])
    return filter(FORMAT.is_valid, (FORMAT.given(*x) for x in product(numbers, (1, 2, 3))))


def smaller(given: Given) -> Iterator[Given]:
    digits = digits_of(given.number)
    yield from (given._replace(swaps=swaps) for swaps in range(1, given.swaps))
    for at, fewer in product(range(len(digits)), (1, 0)):
        yield FORMAT.given(number_of(digits[:at] + digits[at + 1 :]), given.swaps - fewer)
    ranks = sorted({0, *digits})
    yield given._replace(number=number_of(map(ranks.index, digits)))
    for at, digit in enumerate(digits):
        if digit:
            yield given._replace(number=number_of([*digits[:at], digit - 1, *digits[at + 1 :]]))


def leaves(given: Given) -> int:
    n = len(str(given.number))
    return int((n * (n - 1) // 2) ** given.swaps)


PROBLEM = Problem(
    limits=(10, 256),
    seconds={"java": 20, "python": 30},
    format=FORMAT,
    search=Prize,
    inputs=Inputs(
        small=partial(_within, {2: 10, 3: 5, 4: 3, 5: 2, 6: 2}),
        medium=partial(_within, {3: 8, 4: 5, 5: 4, 6: 3}),
        tiny=tiny,
        counts=(500, 60),
        shapes={"random": partial(_drawn, 10), "ties": partial(_drawn, 3)},
        sizes={"n": int, "swaps": int},
        scale=leaves,
        smaller=smaller,
    ),
    picture=picture,
    prunings=[met_before],
    mistakes=[
        Mistake("at_most", AtMost),
        Mistake("greedy", Greedy),
        Mistake("fewer_swaps", FewerSwaps),
        Mistake("memo_without_depth", MemoWithoutDepth),
        Mistake("never_worse", NeverWorse),
    ],
    fast=fast,
    objection=objection,
)
