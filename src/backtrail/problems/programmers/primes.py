"""Primes from digits: how many different primes some of the cards spell, in any order."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import permutations
from math import isqrt

from backtrail.core.deadline import Deadline, Move, Outcome, proven
from backtrail.describing.answers import Count
from backtrail.describing.arguments import Arguments
from backtrail.describing.formats import Given, Int, Letter, Line, Row
from backtrail.describing.mistakes import Mistake
from backtrail.describing.pictures import Moment, Scene
from backtrail.describing.pictures.tray import Tray
from backtrail.describing.problem import Inputs, Problem
from backtrail.describing.search import Call, Change, Cut, Search


@lru_cache(4096)
def has_divisor(number: int, up_to: int) -> bool:
    return any(number % divisor == 0 for divisor in range(2, up_to + 1))


class Primes(Search):
    """Lay one more card at the end. The score is the number so far, and every call has one."""

    answer = Count
    scores_every_call = True
    move_parts = 1

    def start(self) -> None:
        self.digits = [*map(int, self.given.numbers)]
        self.depth, self.used = self.given.N, [0] * self.given.N
        self.found: set[int] = set()

    def candidates(self, call: Call) -> Iterable[Move]:
        return ((card,) for card in range(self.given.N))

    def refuse(self, call: Call, move: Move) -> str | None:
        return "used" if self.used[move[0]] else None

    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        return [(self.used, move[0], 1)]

    def score(self, call: Call, move: Move) -> int:
        return call.score * 10 + self.digits[move[0]]

    def is_prime(self, number: int) -> bool:
        return number >= 2 and not has_divisor(number, isqrt(number))

    def value(self, call: Call) -> int | None:
        is_new = bool(call.path) and call.score not in self.found
        return call.score if is_new and self.is_prime(call.score) else None

    def record(self, value: int, call: Call) -> None:
        super().record(value, call)
        self.found.add(value)

    def dead_end(self, call: Call) -> str:
        return "counted" if call.score in self.found else "no_prime"

    def words(self, call: Call, move: Move) -> dict[str, object]:
        return super().words(call, move) | {"label": self.digits[move[0]]}


def twin(search: Primes, call: Call) -> Cut:
    """An equal card further left is still free, and in this place it has spelled the same."""
    for (card,) in call.path[-1:]:
        for other in range(card):
            if search.digits[other] == search.digits[card] and not search.used[other]:
                return {"card": card + 1, "other": other + 1, "digit": search.digits[card]}
    return None


def _also_prime(*numbers: int) -> type[Primes]:
    class BelowTwo(Primes):
        def is_prime(self, number: int) -> bool:
            return number in numbers or super().is_prime(number)

    return BelowTwo


def _not_prime(numbers: set[int]) -> type[Primes]:
    class OwnDivisor(Primes):
        def is_prime(self, number: int) -> bool:
            return number not in numbers and super().is_prime(number)

    return OwnDivisor


class BelowTheRoot(Primes):
    def is_prime(self, number: int) -> bool:
        return number >= 2 and not has_divisor(number, isqrt(number - 1))


class BelowTheRoundedRoot(Primes):
    def is_prime(self, number: int) -> bool:
        return number >= 2 and not has_divisor(number, isqrt(number) - 1)


class CountsRepeats(Primes):
    def record(self, value: int, call: Call) -> None:
        self.tally.record(value, call.path)


class ComparesStrings(CountsRepeats):
    def start(self) -> None:
        super().start()
        self.spelled: set[tuple[int, int]] = set()

    def record(self, value: int, call: Call) -> None:
        if (value, len(call.path)) not in self.spelled:
            self.spelled.add((value, len(call.path)))
            super().record(value, call)


class AllCards(Primes):
    scores_every_call = False


def picture(search: Primes, moment: Moment) -> Scene:
    tray, cards = Tray(moment, len(search.digits)), [card for (card,) in moment.path]
    chips = [(digit, "blue square") for digit in search.digits]
    offer, slots = tray.pick(chips, cards, len(chips), used=search.used)
    if moment.move:
        offer.focus(moment.move[0])
    if tray.refused and tray.refused[0] in cards:
        slots.blame(cards.index(tray.refused[0]))
    number = int("".join(str(search.digits[card]) for card in cards)) if cards else None
    tray.readout("=", number, tone="on", is_focus=tray.is_judged)
    return tray.scene()


def _passes(number: int, base: int) -> bool:
    """The test of Miller and Rabin, for an odd number."""
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    powers = [pow(base, (number - 1) >> twos, number)]
    for _ in range(twos - 1):
        powers.append(powers[-1] ** 2 % number)
    return powers[0] == 1 or number - 1 in powers


def fast(given: Given, _: Deadline) -> Outcome:
    """No composite number below 25,326,001 passes the test with 2, 3 and 5 as its bases."""
    lengths, bases = range(1, given.N + 1), (2, 3, 5)
    numbers = {int("".join(x)) for n in lengths for x in permutations(given.numbers, n)}
    likely = (x for x in numbers if x > 1 and x % 2 and x % 3 and x % 5)
    count = sum(all(_passes(number, base) for base in bases) for number in likely)
    return proven(count + len(numbers.intersection(bases)))


PROBLEM = Problem(
    limits=(10, 2048),
    format=Arguments(
        Line(Int("N", 1, 7)),
        Row("numbers", "N", Letter("digit", "0123456789")),
        parameters={"numbers": "String"},
        returns="int",
    ),
    search=Primes,
    # The judge accepts programs that try every divisor, which many long primes would time out.
    inputs=Inputs(small=(3, 3, 4), medium=(5,), tiny={"N": 2}, counts=(400, 20)),
    picture=picture,
    prunings=[twin],
    mistakes=[
        Mistake("below_two", _also_prime(1), _also_prime(0, 1), _also_prime(0)),
        Mistake("small_prime_lost", *map(_not_prime, ({2}, {2, 3}, {5}, {2, 5}))),
        Mistake("below_the_root", BelowTheRoot, BelowTheRoundedRoot),
        Mistake("counts_repeats", CountsRepeats),
        Mistake("compares_strings", ComparesStrings),
        Mistake("all_cards", AllCards),
    ],
    fast=fast,
)
