"""A rule that a program breaks: its answer shows it, or is that of a search without the rule."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import islice

from backtrail.core.budget import Budget
from backtrail.core.findings import Finding, Kind
from backtrail.describing.formats import Given
from backtrail.describing.mistakes import SILENCES
from backtrail.describing.problem import Problem
from backtrail.describing.search import walk
from backtrail.diagnosing import catalogue
from backtrail.diagnosing.evidence import Observation
from backtrail.diagnosing.relaxing import as_far_as_allowed, ignoring, in_a_row, reasons_in
from backtrail.locales import Message
from backtrail.problems.prose import about


def by_its_answer(problem: Problem, shown: Given, answer: str) -> Finding | None:
    if not (objection := problem.objection and problem.objection(shown, answer)):
        return None
    key, values = objection
    return Finding(Kind.CAUSE, f"breaks_{key}", about(problem, f"breaks_{key}", **values))


def by_a_rule_left_out(
    problem: Problem,
    shown: Given,
    seen: Sequence[Observation],
    budget: Budget,
    heed: Callable[[], None],
) -> Finding | None:
    """With a plan that it counts on the `shown` input, up to the move that breaks the rule."""
    models = {x: ignoring(problem.search, {x}) for x in sorted(reasons_in(problem, shown))}
    fitting = catalogue.fitting(problem, models, seen, budget, heed)
    if len(fitting) != 1:
        return None
    search = models[fitting[0]](shown)
    events = islice(walk(search), budget.calls_of_a_model)
    try:
        counted = [event.call.path for event in events if event.step == "record"]
    except SILENCES:
        return None
    for path in filter(None, (search.tally.path, *counted)):
        made, refusal = as_far_as_allowed(problem, shown, path)
        if refusal:
            steps = in_a_row([*made, refusal])
            return Finding(Kind.CAUSE, "rule_left_out", Message("ideas.rule_left_out", plan=steps))
    return None
