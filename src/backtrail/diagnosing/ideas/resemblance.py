"""A known mistake in a form that no model has, or with a second, rarer fault beside it.

The program still fails on nearly the very inputs that the model fails on, to the same side, and
mostly with the same answer. That says little of a program that is nearly always wrong, and of
the usual mistakes, which spoil nearly every large input: only a problem's own are tried. But of a
program that is nearly always wrong, it says enough if its wrong answers are mostly the model's own.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from backtrail.core.budget import Allowance
from backtrail.core.findings import Finding, Kind
from backtrail.describing.problem import Problem
from backtrail.describing.search import Search
from backtrail.diagnosing.direction import number_in
from backtrail.diagnosing.evidence import Observation
from backtrail.diagnosing.ideas.predictions import Predictor, Spoilt, shared
from backtrail.locales import Message
from backtrail.problems.prose import about
from backtrail.tasks.task import Task

_LEAST_WRONG, _LEAST_RIGHT = 8, 30
_LEAST_ANSWERS = 5  # different ones
_OVERLAP = 0.8  # of the inputs that either of the two fails on, both must
_MARGIN = 0.1  # over the next mistake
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

    predictor = Predictor(task, problem, allowance, heed)

    def likeness(model: type[Search]) -> float:
        on_the_shown = predictor.sides(model, seen[:1])
        if seen[0].is_wrong and any(on_the_shown) and not shared(on_the_shown[0]):
            return 0  # it would not explain the input that is shown
        wrong, right = predictor.sides(model, inputs)
        if _does_better(task, wrong) or _agrees_on_one_answer(wrong):
            return 0
        return max(_overlap(task, wrong, right), _agreement(wrong))

    overlaps = {each.id: max(map(likeness, each.models)) for each in problem.mistakes}
    best, second, *_ = *sorted(overlaps.values(), reverse=True), 0, 0
    if allowance.is_spent or best < max(_OVERLAP, second + _MARGIN):
        return None
    name = max(overlaps, key=overlaps.__getitem__)
    said = Message("ideas.resembles", mistake=about(problem, f"mistake_{name}"))
    return Finding(Kind.CAUSE, name, said)


def _does_better(task: Task, wrong: Spoilt) -> bool:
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


def _agrees_on_one_answer(wrong: Spoilt) -> bool:
    """Many faults end in a 0 or a 1. The program is not with the model on any other answer."""
    same = {*shared(wrong)}
    return len(same) == 1 and sum(printed not in same for _, printed in wrong) >= _LEAST_ANSWERS


def _overlap(task: Task, wrong: Spoilt, right: Sequence[Observation]) -> float:
    both = sum(each.is_wrong and not _lie_apart(task, each, printed) for each, printed in wrong)
    neither = sum(not each.is_wrong for each in right)
    either = len(wrong) + len(right) - neither
    is_telling = both >= _LEAST_WRONG and neither >= _LEAST_RIGHT
    return both / either if is_telling and len(shared(wrong)) > both / 2 else 0


def _agreement(wrong: Spoilt) -> float:
    """Where the model is wrong: how often the program prints just the same."""
    same = shared(wrong)
    is_telling = len(same) >= 2 * _LEAST_WRONG and len({*same}) >= _LEAST_ANSWERS
    return len(same) / len(wrong) if is_telling else 0


def _lie_apart(task: Task, seen: Observation, printed: str) -> bool:
    """Whether the right answer lies between the program's and the model's."""
    yours, right, models = map(number_in, (seen.answer, task.expected(seen.case), printed))
    if yours is None or right is None or models is None:
        return False
    return (yours - right) * (models - right) < 0
