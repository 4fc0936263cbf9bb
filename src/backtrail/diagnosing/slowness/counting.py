"""A program's calls beside those of the description's search, on the same small inputs.

Ways to write one search differ by a constant factor, so only a factor that grows with the input is
waste. Nor is a test inside the call that a move leads to, which makes a call for each refusal.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from backtrail.describing.formats import Given
from backtrail.describing.mistakes import SILENCES
from backtrail.describing.problem import Problem
from backtrail.describing.search import Search, count_calls, walk
from backtrail.describing.shrinking import growth
from backtrail.judging.exam import Exam
from backtrail.languages.source import Source
from backtrail.syntax.branching import squeezed
from backtrail.syntax.outline import SearchOnly
from backtrail.tasks.task import Case, Model, StageName, cases_named, spread
from backtrail.tracing import tracer

_COUNTABLE = range(12, 4_000)  # calls of the plain search
_STEPS = 4  # growing inputs
_PLAIN_ENOUGH = 40  # times the plain search's calls; a larger input would only take longer
_MOST_CALLS_OF_A_MODEL = 150_000


class Count(NamedTuple):
    given: Given
    ours: list[int]  # the plain search, and then with one more rule at a time
    yours: int = 0
    is_whole: bool = True  # else the run was stopped, and would have made more

    @property
    def plain(self) -> int:
        return self.ours[0]

    @property
    def excess(self) -> float:
        return self.yours / self.plain


class Counter:
    """Raises CompileError if the probes do not fit the program."""

    def __init__(self, exam: Exam, source: Source, model: Model, pool: Sequence[Count]) -> None:
        self._exam, self._source, self._model = exam, source, model
        self._whole, self._pool = source.outline(), pool
        self.outline = SearchOnly(source.text, self._whole.root)
        self._made: dict[Given, Count] = {}

    @cached_property
    def growing(self) -> list[Count]:
        """On inputs whose trees are of sizes far apart."""
        counts: list[Count] = []
        for each in _far_apart(self._pool):
            count = self._with_yours(each)
            if count.yours and (count.is_whole or count.excess > 1):  # else it may have made any
                counts.append(count)
            if count.excess > _PLAIN_ENOUGH or not count.is_whole:
                break
        return counts

    def where_it_bites(self, rule: int) -> Count | None:
        best = most_pruned(self._pool, rule)
        return best and self._with_yours(best)

    def is_in_step(self) -> bool:
        """With far fewer calls than ours, these inputs end its search early, and show nothing."""
        last = self.growing[-1]
        return last.yours >= last.plain / 10 and not (self.is_wasteful() or self._searches_within())

    def is_as_ours(self) -> bool:
        """Call for call, on every input. So whatever its loops look like, they waste none."""
        return len(self.growing) > 2 and all(abs(x.excess - 1) < 0.05 for x in self.growing)

    def _searches_within(self) -> bool:
        """It hands its plans on to a second search with levels, whose calls are not counted."""
        for function in (x for x in self._whole.recursive if x not in self.outline.recursive):
            levels = re.findall(r"if\(?(\w+)==\w", body := squeezed(function.body))
            if any(f"{function.name}({name}+1" in body for name in levels):
                return True
        return False

    def is_wasteful(self) -> bool:
        excesses = [each.excess for each in self.growing]
        if not excesses:
            return False
        grows = excesses[-1] > max(2.5, 1.8 * min(excesses))
        return (grows or excesses[-1] > _PLAIN_ENOUGH) and not self._tests_on_entry

    @cached_property
    def _tests_on_entry(self) -> bool:
        """Whether it makes a call for each move that is offered, allowed or not, and no others."""
        walks = (walk(self._model.problem.search(each.given)) for each in self.growing)
        offers = (sum(event.step in ("apply", "refuse") for event in each) for each in walks)
        pairs = zip(self.growing, offers, strict=True)
        return len(self.growing) > 2 and all(abs(x.yours - due) <= due / 20 + 1 for x, due in pairs)

    def fits(self, model: type[Search], low: float = 0.85, high: float = 1.25) -> bool:
        """Whether it makes about as many calls as a search that makes more than the plain one."""
        counts, shares = [each for each in self.growing if each.is_whole], []
        for each in counts:
            with suppress(*SILENCES):
                if due := count_calls(model(each.given), _MOST_CALLS_OF_A_MODEL):
                    shares.append((each.yours / due, due / each.plain))
                    if not low < each.yours / due < high:
                        return False
        is_exact = any(abs(share - 1) < 0.02 and waste > 3 for share, waste in shares)
        return is_exact or (len(shares) > 1 and max(waste for _, waste in shares) > 1.5)

    def _with_yours(self, count: Count) -> Count:
        if count.given not in self._made:
            case = self._model.case(count.given)
            made, is_whole = tracer.count_calls(self._exam, self._source, self.outline, case)
            self._made[count.given] = count._replace(yours=made, is_whole=is_whole)
        return self._made[count.given]


def most_pruned(pool: Sequence[Count], rule: int) -> Count | None:
    """The input on which the rule with this index saves the largest share of many calls."""
    large = (x for x in pool if x.ours[rule] >= 4 * _COUNTABLE.start)
    return max(large, key=lambda x: x.ours[rule] / x.ours[rule + 1], default=None)


def small_inputs(exam: Exam, problem: Problem, slow: Case) -> list[Count]:
    """With our calls alone, the fewest first."""
    return sorted(_countable(exam, problem, slow), key=lambda each: each.plain)


def _countable(exam: Exam, problem: Problem, slow: Case) -> Iterator[Count]:
    """Parts of the slow input, and drawn ones. Each kind is left once it has grown too large."""
    names = StageName.SMALL, StageName.MEDIUM, StageName.HARD
    drawn = (sorted(cases_named(exam.task, x), key=lambda case: case.scale) for x in names)
    kinds = chain(
        [spread([given for _, _, given in growth(problem, slow.origin)], 16)],
        ([case.origin for case in spread(cases, 16)] for cases in drawn),
    )
    for inputs in kinds:
        too_large = 0
        for given in inputs:
            plain = count_calls(problem.search(given), _COUNTABLE.stop)
            if plain and plain in _COUNTABLE:
                yield Count(given, [plain, *_with_rules(problem, given, plain)])
            if (too_large := too_large + (plain is None)) == 3:
                break


def _with_rules(problem: Problem, given: Given, plain: int) -> Iterator[int]:
    for count in range(1, len(problem.prunings) + 1):
        yield count_calls(problem.search(given), plain, problem.prunings[:count]) or plain


def _far_apart(pool: Sequence[Count]) -> list[Count]:
    if not pool:
        return []
    least, factor = pool[0].plain, (pool[-1].plain / pool[0].plain) ** (1 / (_STEPS - 1))
    wanted = (least * factor**step for step in range(_STEPS))
    nearest = (min(pool, key=lambda x: max(x.plain / size, size / x.plain)) for size in wanted)
    return [*{each.plain: each for each in nearest}.values()]
