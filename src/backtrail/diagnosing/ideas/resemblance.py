"""A known mistake in a form that no model has, or with a second, rarer fault beside it.

The program still fails on nearly the very inputs that the model fails on, to the same side, and
mostly with the same answer. That says little of a program that is nearly always wrong, and of
the usual mistakes, which spoil nearly every large input: only a problem's own are tried. But of a
program that is nearly always wrong, it says enough if its wrong answers are mostly the model's own.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence

from backtrail.core.budget import Allowance
from backtrail.core.findings import Finding, Kind
from backtrail.describing.mistakes import predict
from backtrail.describing.problem import Problem
from backtrail.describing.search import Search
from backtrail.diagnosing.evidence import Observation
from backtrail.diagnosing.ideas.direction import number_in
from backtrail.locales import Message
from backtrail.problems.prose import about
from backtrail.tasks.task import Task

_CALLS = 2_000
_LEAST_WRONG, _LEAST_RIGHT = 8, 30
_LEAST_ANSWERS = 5  # different ones
_OVERLAP = 0.8  # of the inputs that either of the two fails on, both must
_MARGIN = 0.1  # over the next mistake
_MOST_SILENCES = 15
_LUCK = 0.05  # of the inputs that the model fails on, those where the program may do better


def by_resemblance(
    task: Task,
    problem: Problem,
    seen: Sequence[Observation],
    allowance: Allowance,
    heed: Callable[[], None],
) -> Finding | None:
    plain = (each for each in seen if not each.case.parts)
    inputs = sorted(plain, key=lambda each: each.case.scale)
    if len({each.answer for each in inputs}) < 3:
        return None  # any number of faults make a program print always the same

    def predictions(model: type[Search]) -> Iterator[tuple[Observation, str]]:
        silences = 0
        for each in inputs:
            heed()
            before = time.thread_time()
            printed = predict(model, each.case.origin, _CALLS)
            allowance.spend(time.thread_time() - before)
            if printed is not None:
                yield each, problem.format.output(printed)
            if (silences := silences + (printed is None)) > _MOST_SILENCES or allowance.is_spent:
                return

    def likeness(model: type[Search]) -> float:
        wrong: list[tuple[Observation, str]] = []  # where the model is, with what it prints
        right: list[Observation] = []
        for each, printed in predictions(model):
            if each is seen[0] and each.is_wrong and not _alike([(each, printed)]):
                return 0  # it would not explain the input that is shown
            if task.accepts(each.case, printed):
                right.append(each)
            else:
                wrong.append((each, printed))
        if _does_better(task, wrong):
            return 0
        return max(_overlap(task, wrong, right), _agreement(wrong))

    overlaps = {each.id: max(map(likeness, each.models)) for each in problem.mistakes}
    best, second, *_ = *sorted(overlaps.values(), reverse=True), 0, 0
    if allowance.is_spent or best < max(_OVERLAP, second + _MARGIN):
        return None
    name = max(overlaps, key=overlaps.__getitem__)
    said = Message("ideas.resembles", mistake=about(problem, f"mistake_{name}"))
    return Finding(Kind.CAUSE, name, said)


def _does_better(task: Task, wrong: Sequence[tuple[Observation, str]]) -> bool:
    """A second fault seldom makes up for the first. So a program that gets nearer to the right
    answer than the model does has not made its mistake."""
    better = 0
    for each, printed in wrong:
        yours, right, models = map(number_in, (each.answer, task.expected(each.case), printed))
        if yours is None or right is None or models is None:
            better += not each.is_wrong
        else:
            better += yours != models and min(right, models) <= yours <= max(right, models)
    return better > _LUCK * len(wrong)


def _overlap(
    task: Task, wrong: Sequence[tuple[Observation, str]], right: Sequence[Observation]
) -> float:
    both = sum(each.is_wrong and not _lie_apart(task, each, printed) for each, printed in wrong)
    neither = sum(not each.is_wrong for each in right)
    either = len(wrong) + len(right) - neither
    is_telling = both >= _LEAST_WRONG and neither >= _LEAST_RIGHT
    return both / either if is_telling and len(_alike(wrong)) > both / 2 else 0


def _agreement(wrong: Sequence[tuple[Observation, str]]) -> float:
    """Where the model is wrong: how often the program prints just the same."""
    same = _alike(wrong)
    is_telling = len(same) >= 2 * _LEAST_WRONG and len({*same}) >= _LEAST_ANSWERS
    return len(same) / len(wrong) if is_telling else 0


def _alike(wrong: Sequence[tuple[Observation, str]]) -> list[str]:
    return [printed for each, printed in wrong if (each.answer or "").split() == printed.split()]


def _lie_apart(task: Task, seen: Observation, printed: str) -> bool:
    """Whether the right answer lies between the program's and the model's."""
    yours, right, models = map(number_in, (seen.answer, task.expected(seen.case), printed))
    if yours is None or right is None or models is None:
        return False
    return (yours - right) * (models - right) < 0
