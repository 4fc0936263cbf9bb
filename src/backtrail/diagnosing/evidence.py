"""What a wrong program prints on many small inputs, and what that alone tells of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest
from random import Random
from typing import NamedTuple

from backtrail.core.budget import Allowance, Work
from backtrail.describing.mutating import mutated
from backtrail.describing.numbered import Numbered
from backtrail.describing.search import count_calls
from backtrail.judging.exam import Verdict
from backtrail.judging.examiner import Examiner
from backtrail.locales import Message
from backtrail.running.process import Ending
from backtrail.tasks import comparing
from backtrail.tasks.task import (
    Case,
    Model,
    Role,
    StageName,
    Task,
    cases_named,
    cases_of,
    spread,
    stages_of,
)

_FROM_A_STAGE = 100
_NEIGHBOURS = 150
_DEMANDING_CALLS = 2_000
ENOUGH_WRONG = 10


class Observation(NamedTuple):
    case: Case
    answer: str | None  # None unless it ended well
    is_wrong: bool
    is_sought: bool = False  # kept only because it is wrong
    is_stuck: bool = False


def observe(examiner: Examiner, failing: Case) -> list[Observation]:
    """The failing case, the kept ones and a spread of the others, the quickest first."""
    task, budget = examiner.exam.task, examiner.exam.budget
    stages = [stage.cases() for stage in stages_of(task, Role.OPTIONAL)[:2]]
    picks = (spread(cases, _FROM_A_STAGE) for cases in stages)
    mixed = [case for cases in zip_longest(*picks) for case in cases if case]
    top = max(case.scale for case in (failing, *mixed)) * 3 // 2
    kept = [case for case in cases_of(task, Role.REQUIRED) if case.scale <= top]
    first = dict.fromkeys([failing, *sorted([*kept, *mixed], key=lambda case: case.scale)])
    seen = list(_screened(examiner, list(first), budget.observing))
    if sum(each.is_wrong for each in seen) < ENOUGH_WRONG:  # a rare fault: look on for more
        rest = [case for cases in stages[::-1] for case in cases if case not in first]
        more = (x for x in _screened(examiner, rest, budget.seeking_rare_failures) if x.is_wrong)
        seen += (each._replace(is_sought=True) for each in islice(more, ENOUGH_WRONG))
    if task.model and not failing.parts and sum(each.is_wrong for each in seen) < ENOUGH_WRONG:
        known = {each.case for each in seen}
        near = [case for case in _neighbours(task.model, failing) if case not in known]
        more = (x for x in _screened(examiner, near, budget.observing) if x.is_wrong)
        seen += (each._replace(is_sought=True) for each in islice(more, ENOUGH_WRONG))
    return seen


def observe_near(examiner: Examiner, model: Model, failing: Case) -> list[Observation]:
    return [*_screened(examiner, _neighbours(model, failing), examiner.exam.budget.observing)]


def _neighbours(model: Model, failing: Case) -> list[Case]:
    """What is wrong on one input in thousands is often wrong on those that are nearly the same."""
    random = Random(failing.text)
    near = (mutated(model.problem, failing.origin, random) for _ in range(_NEIGHBOURS))
    return sorted(map(model.case, dict.fromkeys(near)), key=lambda case: case.scale)


def _screened(examiner: Examiner, cases: Sequence[Case], work: Work) -> Iterator[Observation]:
    trivial_scale = examiner.exam.task.about.trivial_scale
    for index, result in enumerate(examiner.screen_all(cases, Allowance(work))):
        if result.run.ending in (Ending.FINISHED, Ending.CRASHED):
            is_wrong = result.verdict not in (Verdict.ACCEPTED, Verdict.TIME_LIMIT)
            yield Observation(result.case, result.answer, is_wrong)
        elif index == 0 or result.case.scale <= trivial_scale:
            yield Observation(result.case, None, True, is_stuck=True)
        else:
            return


def is_demanding(task: Task, case: Case) -> bool:
    """The plain search makes so many calls that a right program may be slow to screen."""
    if task.model is None or case.scale <= task.about.trivial_scale:
        return False
    return count_calls(task.model.problem.search(case.origin), _DEMANDING_CALLS) is None


def debug_view(task: Task, seen: Sequence[Observation]) -> comparing.View | None:
    """How to find the answer among what else a program prints, if it often prints more."""
    cases = *cases_named(task, StageName.SAMPLE), *(each.case for each in seen)
    answers = [task.expected(case) for case in cases if not case.parts]
    views: list[comparing.View] = [comparing.alike_lines]
    # In a listing, a line too many is a wrong answer.
    # Of several cases, the last lines would be those of the last case alone.
    is_numbered = all(answer.startswith("#1") for answer in answers)
    if not is_numbered and {answer.count("\n") for answer in answers} in ({0}, {1}):
        views = [comparing.last_lines, comparing.first_lines, comparing.first_words]
        views.append(comparing.last_words)
        if all(len(answer.split()) == 1 for answer in answers):
            views.append(comparing.last_word)
    # Where the right answer is empty, any view that drops all lines would seem to have found it.
    wrong = [(x.case, x.answer) for x in seen if x.is_wrong and x.answer and task.expected(x.case)]

    def mended(view: comparing.View) -> int:
        return sum(task.accepts(case, view(x, task.expected(case))) for case, x in wrong)

    best = max(views, key=mended)
    return best if wrong and mended(best) > len(wrong) / 10 else None


def tendency(task: Task, seen: Sequence[Observation]) -> Iterator[Message]:
    """What is known when no cause is."""
    wrong = [each for each in seen if each.is_wrong]
    right = [each.case.size for each in seen if not each.is_wrong]
    if len(seen) < 10 or not wrong:
        return
    fair = [each.is_wrong for each in seen if not each.is_sought]
    yield Message("check.known_share", wrong=sum(fair), tried=len(fair))
    least = min(wrong, key=lambda each: each.case.size).case
    if below := sum(size[0] < least.size[0] for size in right):
        yield Message("check.known_from_size", count=below, start=_opening(task, least))


def _opening(task: Task, case: Case) -> str:
    """Its first line, after the number of cases if it starts with that."""
    has_a_count = task.model is not None and isinstance(task.model.problem.format, Numbered)
    return case.text.split("\n")[1 if has_a_count else 0][:40]
