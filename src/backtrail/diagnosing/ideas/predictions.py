"""What the model of a known mistake prints, beside what a program has printed."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

from backtrail.core.budget import Allowance
from backtrail.describing.mistakes import predict
from backtrail.describing.problem import Problem
from backtrail.describing.search import Search
from backtrail.diagnosing.evidence import Observation
from backtrail.tasks.task import Task

_CALLS = 2_000
_MOST_SILENCES = 15
Spoilt = list[tuple[Observation, str]]  # where a model is wrong, with what it prints


class Predictor(NamedTuple):
    task: Task
    problem: Problem
    allowance: Allowance
    heed: Callable[[], None]  # called between inputs; it may raise to end the search

    def sides(
        self, model: type[Search], inputs: Iterable[Observation]
    ) -> tuple[Spoilt, list[Observation]]:
        """Where it is wrong, and where it is right. It is given up once it has often said nothing,
        so the smallest inputs should come first."""
        wrong, right, silences = [], [], 0
        for each in (x for x in inputs if not x.case.parts):
            if silences > _MOST_SILENCES or self.allowance.is_spent:
                break
            self.heed()
            before, printed = time.thread_time(), predict(model, each.case.origin, _CALLS)
            self.allowance.spend(time.thread_time() - before)
            if printed is None:
                silences += 1
            elif self.task.accepts(each.case, output := self.problem.format.output(printed)):
                right.append(each)
            else:
                wrong.append((each, output))
        return wrong, right


def shared(wrong: Spoilt) -> list[str]:
    """The wrong answers that the program gives too."""
    return [printed for each, printed in wrong if (each.answer or "").split() == printed.split()]
