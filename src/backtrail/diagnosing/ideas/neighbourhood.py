"""The known mistake behind the input shown, in a program that has other faults too.

Those spoil any comparison over all inputs. But the smallest failure mostly shows just one fault,
and so do the inputs that are nearly the same. There the program must print what the model prints,
on both sides of the mistake. And it may hardly ever be right where the model is wrong.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache

from backtrail.core.budget import Allowance
from backtrail.core.findings import Finding, Kind
from backtrail.describing.mistakes import Mistake
from backtrail.describing.search import Search
from backtrail.diagnosing.evidence import Observation, observe_near
from backtrail.diagnosing.ideas.predictions import Predictor, shared
from backtrail.judging.examiner import Examiner
from backtrail.locales import Message
from backtrail.problems.prose import about
from backtrail.tasks.task import Model

_LEAST_EACH_SIDE = 20  # neighbours where the model is wrong, and where it is right
_AGREEMENT, _LUCK = 0.9, 0.05


def by_its_neighbours(
    examiner: Examiner, model: Model, seen: Sequence[Observation], heed: Callable[[], None]
) -> Finding | None:
    shown, task, problem = seen[0], examiner.exam.task, model.problem
    if shown.case.parts or not shown.is_wrong:
        return None
    allowance = Allowance(examiner.exam.budget.modelling)
    sides = Predictor(task, problem, allowance, heed).sides
    near = cache(lambda: observe_near(examiner, model, shown.case))

    def fits(search: type[Search]) -> bool:
        if not shared(sides(search, [shown])[0]):
            return False
        wrong, right = sides(search, seen)
        lucky = sum(not each.is_wrong for each, _ in wrong)
        if len(wrong) > len(right) or lucky > _LUCK * len(wrong):
            return False  # to fail where a model fails that nearly always does says little
        wrong, right = sides(search, near())
        same, kept = shared(wrong), sum(not each.is_wrong for each in right)
        return (
            len(same) >= max(_LEAST_EACH_SIDE, _AGREEMENT * len(wrong))
            and kept >= max(_LEAST_EACH_SIDE, _AGREEMENT * len(right))
            and len({*same}) > 1  # any number of faults make a program print 0
        )

    found: list[Mistake] = [x for x in problem.mistakes if any(map(fits, x.models))]
    if len(found) != 1 or allowance.is_spent:
        return None
    said = Message("ideas.near_by", mistake=about(problem, f"mistake_{found[0].id}"))
    return Finding(Kind.CAUSE, found[0].id, said)
