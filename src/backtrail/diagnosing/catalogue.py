"""Naming the mistake behind wrong answers, by behaviour alone.

A wrong diagnosis is worse than none. A mistake is named only if one of its models prints what
the program prints on every input tried, many and several wrong ones among them, and no model of
another mistake does so too. If none does, two mistakes at once get the same test,
then three, where a problem has few, and last one of its own with a usual one.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, product

from backtrail.core.budget import Allowance, Budget
from backtrail.core.findings import Finding, Kind
from backtrail.describing.mistakes import SILENCES, Mistake, catalogue, combined
from backtrail.describing.problem import Problem
from backtrail.describing.search import Search, count_calls
from backtrail.diagnosing.evidence import Observation
from backtrail.problems.prose import about
from backtrail.tasks.comparing import lines_of

MIN_AGREED, MIN_WRONG = 40, 5
_FEW_MISTAKES = 8
FEW_INPUTS = 6  # of a problem that hardly has more, so many must agree


class _OutOfWork(Exception):
    """Then no match is known to be the only one."""


def match(
    problem: Problem, seen: Sequence[Observation], budget: Budget, heed: Callable[[], None]
) -> Finding | None:
    """`heed` is called between inputs, and may raise to end the search."""
    matcher = _Matcher(problem, seen, budget, heed)
    usual = catalogue(problem.search, problem.mistakes)[len(problem.mistakes) :]
    try:
        for group in (problem.mistakes, usual):  # its own say more
            if found := matcher.singles(group):
                break
        else:  # among so many pairs, one would fit a few inputs by chance
            found = matcher.several(usual) if len(seen) >= MIN_AGREED else []
    except _OutOfWork:
        return None
    return found[0] if len(found) == 1 else None


def fitting(
    problem: Problem,
    models: Mapping[str, type[Search]],
    seen: Sequence[Observation],
    budget: Budget,
    heed: Callable[[], None],
) -> list[str]:
    """The names of those that pass the test of a known mistake."""
    matcher = _Matcher(problem, seen, budget, heed)
    try:
        return [name for name, model in models.items() if matcher.fits(model, str)]
    except _OutOfWork:
        return []


def mixtures(*mistakes: Mistake) -> Iterable[type[Search]]:
    for models in product(*(each.models[:2] for each in mistakes)):
        try:
            yield combined(*models)
        except TypeError:  # one is a case of the other
            continue


class _Matcher:
    def __init__(
        self,
        problem: Problem,
        seen: Sequence[Observation],
        budget: Budget,
        heed: Callable[[], None],
    ) -> None:
        self.problem, self.heed = problem, heed
        self.allowance, self.calls_of_a_model = Allowance(budget.modelling), budget.calls_of_a_model
        by_scale = sorted((x for x in seen if not x.case.parts), key=lambda each: each.case.scale)
        right = [each for each in by_scale if not each.is_wrong]
        wrong = [each for each in by_scale if each.is_wrong]
        self.seen = [*wrong[:10], *right[:40], *wrong[10:], *right[40:]]  # most fail at once
        has_few = len(seen) < MIN_AGREED
        self.least_agreed, self.least_wrong = (
            (FEW_INPUTS, 3) if has_few else (MIN_AGREED, MIN_WRONG)
        )
        self.calls_of_an_input = 30_000 if has_few else 3_000

    def singles(self, mistakes: Sequence[Mistake]) -> list[Finding]:
        found = []
        for each in mistakes:
            if (index := self.first_fitting(each.models, each.read)) is not None:
                explanation = about(self.problem, f"mistake_{each.id}")
                found.append(Finding(Kind.CAUSE, each.id, explanation, model=index))
        return found

    def several(self, usual: Sequence[Mistake]) -> list[Finding]:
        own = self.problem.mistakes
        triples = combinations(own, 3) if len(own) <= _FEW_MISTAKES else ()
        spoils_any = cache(self.spoils_any)
        mixed = ((x, y) for x in filter(spoils_any, own) for y in filter(spoils_any, usual))
        for groups in (combinations(own, 2), triples, mixed):
            if found := [*self.together(groups)]:
                return found
        return []

    def spoils_any(self, mistake: Mistake) -> bool:
        """Alone, of the inputs that the program fails. One that does no harm there could only fit
        by making up for the other of a pair."""
        wrong = [each for each in self.seen if each.is_wrong][:MIN_AGREED]
        said = ((x, self.predict(model, x)) for model in mistake.models[:2] for x in wrong)
        return any(y not in (None, self.predict(self.problem.search, x)) for x, y in said)

    def together(self, groups: Iterable[Sequence[Mistake]]) -> Iterator[Finding]:
        for group in groups:
            read = next((each.read for each in group if each.read is not str), str)
            if self.first_fitting(mixtures(*group), read) is not None:
                said = (about(self.problem, f"mistake_{each.id}") for each in group)
                parts = dict(zip(("first", "second", "third"), said, strict=False))
                whole = about(
                    self.problem, "two_mistakes" if len(group) == 2 else "three_mistakes", **parts
                )
                yield Finding(Kind.CAUSE, "+".join(each.id for each in group), whole)

    def first_fitting(
        self, models: Iterable[type[Search]], read: Callable[[str], str]
    ) -> int | None:
        return next((at for at, model in enumerate(models) if self.fits(model, read)), None)

    def fits(self, model: type[Search], read: Callable[[str], str]) -> bool:
        start = self.allowance.left.runs
        agreed = wrong = 0
        spelled: dict[str, str] = {}
        for each in self.seen:
            has_had_its_turn = start - self.allowance.left.runs > self.calls_of_a_model
            if has_had_its_turn and (agreed >= self.least_agreed + 10 or not agreed):
                break
            if (predicted := self.predict(model, each)) is None:
                continue
            output = "\n".join(lines_of(each.answer or ""))
            if each.answer is None or read(output) != "\n".join(lines_of(predicted)):
                return False
            if spelled.setdefault(predicted, output) != output:
                return False
            agreed += 1
            wrong += each.is_wrong
        # Any number of faults make a program print always the same.
        return agreed >= self.least_agreed and wrong >= self.least_wrong and len(spelled) > 1

    def predict(self, model: type[Search], each: Observation) -> str | None:
        """None where the model does not say, or would take too long to."""
        self.heed()
        if self.allowance.is_spent:
            raise _OutOfWork
        before, calls, printed = time.thread_time(), 1, None
        try:
            search = model(each.case.origin)
            counted = count_calls(search, self.calls_of_an_input)
            calls = counted or self.calls_of_an_input
            printed = self.problem.format.output(search.printed()) if counted else None
        except SILENCES:
            pass
        self.allowance.spend(time.thread_time() - before, calls)
        return printed
