"""A program that has not thought of an input on which the rules allow no plan at all."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from backtrail.core.findings import Finding, Kind
from backtrail.describing.answers import printed
from backtrail.describing.problem import Problem
from backtrail.diagnosing.evidence import Observation
from backtrail.diagnosing.ideas.unset import best_that_starts_at
from backtrail.locales import Message
from backtrail.syntax.outline import Outline
from backtrail.tasks.task import Task

_LEAST_WRONG, _LEAST_RIGHT = 5, 30


def without_a_plan(task: Task, problem: Problem, seen: Sequence[Observation]) -> Finding | None:
    """It is wrong wherever the rules allow no plan, and nowhere else."""
    answer, own, others = _split(task, problem, seen)
    is_exact = all(x.is_wrong for x in own) and not any(x.is_wrong for x in others)
    if not (is_exact and own and len(others) >= _LEAST_RIGHT):
        return None
    return _cause(Message("ideas.no_plan_case", answer=answer))


def among_other_faults(
    task: Task, problem: Problem, outline: Outline, seen: Sequence[Observation]
) -> Finding | None:
    """Its text shows why it is wrong there: it prints the start of its best, or has no -1."""
    answer, own, _ = _split(task, problem, seen)
    said = Counter((x.answer or "").removeprefix("#1").strip() for x in own if x.is_wrong)
    for value, count in said.most_common():
        is_far_off = re.fullmatch(r"\d{2,}|inf|Infinity", value) and best_that_starts_at(
            outline, value
        )
        is_of_nothing = value == "Infinity" and "Math.min" in outline.code
        if count >= _LEAST_WRONG and (is_far_off or is_of_nothing):
            return _cause(
                Message("ideas.start_for_no_plan", count=count, value=value, answer=answer)
            )
    has_the_word = re.search(r"(=|return|else|[(:?<])\s*[\"']?-\s*1\b", outline.code)
    is_ever_printed = any("-1" in (x.answer or "") for x in seen)
    if (
        answer == "-1"
        and said.total() == len(own) >= _LEAST_WRONG
        and not (has_the_word or is_ever_printed)
    ):
        return _cause(Message("ideas.no_word_for_no_plan", count=len(own)))
    return None


def _split(
    task: Task, problem: Problem, seen: Sequence[Observation]
) -> tuple[str, list[Observation], list[Observation]]:
    """The answer for no plan, the inputs that have it, and the others."""
    nothing = problem.format.output(printed(problem.search.answer.without_a_plan()))
    plain = [each for each in seen if not each.case.parts]
    own = [x for x in plain if task.expected(x.case) == nothing]
    return nothing.removeprefix("#1 "), own, [x for x in plain if task.expected(x.case) != nothing]


def _cause(message: Message) -> Finding:
    return Finding(Kind.CAUSE, "no_plan_case", message)
