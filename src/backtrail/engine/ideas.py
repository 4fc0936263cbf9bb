"""What is left to say of a wrong program when no line was found."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from backtrail.core.budget import Allowance
from backtrail.core.findings import Finding, Kind, byte_span, remark
from backtrail.describing.answers import Count, Max, Min, MinMax
from backtrail.describing.tree import signs
from backtrail.diagnosing.approach import lacks_the_means
from backtrail.diagnosing.crash import is_a_refusal
from backtrail.diagnosing.direction import direction, number_in, only_finds_no_plan
from backtrail.diagnosing.edits.variables import Variables
from backtrail.diagnosing.evidence import Observation, tendency
from backtrail.diagnosing.forcing import forced_branch
from backtrail.diagnosing.ideas.broken_rules import by_a_rule_left_out, by_its_answer
from backtrail.diagnosing.ideas.counted import counts_every_order, overwrites_its_best, plan_counted
from backtrail.diagnosing.ideas.digits import always_one_off, in_single_precision, with_a_fraction
from backtrail.diagnosing.ideas.neighbourhood import by_its_neighbours
from backtrail.diagnosing.ideas.no_plan import among_other_faults, without_a_plan
from backtrail.diagnosing.ideas.occasions import (
    at_the_smallest,
    from_two_digits,
    one_kind_of_input,
    where_the_answer_is_zero,
)
from backtrail.diagnosing.ideas.one_way import keeps_no_best, never_forks
from backtrail.diagnosing.ideas.resemblance import by_resemblance
from backtrail.diagnosing.ideas.searchless import by_its_effort, by_its_marks
from backtrail.diagnosing.ideas.shapes import by_its_shape
from backtrail.diagnosing.ideas.shortcuts import by_its_failures
from backtrail.diagnosing.ideas.symmetry import by_a_turn, takes_as_sorted
from backtrail.diagnosing.ideas.unheeded import Prober
from backtrail.diagnosing.ideas.unreached import never_reached
from backtrail.diagnosing.ideas.unset import never_set, starts_within_reach
from backtrail.diagnosing.plans.following import plan_at_fault
from backtrail.diagnosing.uncalled import never_asked, uncalled
from backtrail.engine.failed import Failed
from backtrail.locales import Message
from backtrail.syntax.outline import SearchOnly
from backtrail.syntax.tree import line_of, on_one_line

_OFTEN = 0.1  # a program that is right less often may not even read its input


def wrong_idea(
    failed: Failed, seen: Sequence[Observation], *, is_cause_known: bool
) -> Iterator[Finding]:
    if failed.crash and (failed.crash.span or is_a_refusal(failed.crash)):
        return
    task = failed.exam.task
    way = direction(task, seen)
    sought = signs(task.model.problem) if task.model else ()
    is_worse = way is not None and sought == (-way,)
    causes = () if is_cause_known else _causes(failed, seen, way, sought[0] if is_worse else None)
    if cause := next(filter(None, causes), None):
        yield cause
    plan = plan_behind(failed, seen)
    if cause or is_cause_known:
        yield from [replace(plan, kind=Kind.NOTE)] if plan else ()
    elif plan and plan.kind is Kind.CAUSE:
        yield plan
    else:
        known = Message("check.no_diagnosis"), *tendency(task, seen)
        yield from (remark(Kind.NOTE, message) for message in known)
        yield from [plan] if plan else _symptoms(failed, seen, way, sought)
    if not (cause and cause.id == "never_asked"):
        yield from uncalled(failed.outline)


def plan_behind(failed: Failed, seen: Sequence[Observation]) -> Finding | None:
    model, result = failed.exam.task.model, failed.result
    is_a_number = number_in(result.answer) is not None
    if not (model and is_a_number and failed.outline.recursive and failed.tracer):
        return None
    allowance = Allowance(failed.exam.budget.following)
    return plan_at_fault(model.problem, failed.outline, failed.tracer, result.case, seen, allowance)


def _symptoms(
    failed: Failed, seen: Sequence[Observation], way: int | None, sought: tuple[int, ...]
) -> Iterator[Finding]:
    """What needs no knowledge of how the program spells a plan."""
    if way and sought == (-way,):
        yield remark(Kind.NOTE, Message("ideas.worse"))
    elif way and sought == (way,):
        yield remark(Kind.NOTE, Message("ideas.better"))
        if failed.outline.recursive and (tracer := failed.tracer):
            recording = tracer.record(failed.result.case)
            if counted := plan_counted(failed.outline, recording, failed.result.answer):
                yield remark(Kind.NOTE, counted)
    elif way:
        yield remark(Kind.NOTE, Message(f"check.known_too_{'large' if way > 0 else 'small'}"))
    model = failed.exam.task.model
    if model and (turned := by_a_turn(failed.examiner, model, seen)):
        yield remark(Kind.NOTE, turned)
    if failed.mutants and (forcing := forced_branch(failed.exam, failed.source, seen)):
        code, line = on_one_line(forcing.condition)[:70], line_of(forcing.condition)
        said = Message(f"ideas.forced_{str(forcing.makes_it).lower()}", code=code, line=line)
        yield remark(Kind.NOTE, said, byte_span(failed.source.text, *forcing.condition.byte_range))


def _causes(
    failed: Failed, seen: Sequence[Observation], way: int | None, missed: int | None
) -> Iterator[Finding | None]:
    """The most telling first. `way` is the direction of its errors; `missed` is the sign of the
    best value, if it only falls short."""
    task, budget, case = failed.exam.task, failed.exam.budget, failed.result.case
    if task.model is None:
        return
    problem, heed = task.model.problem, failed.exam.workshop.launcher.cancel.heed
    variables = Variables(failed.outline, failed.source.language.dialect)
    yield without_a_plan(task, problem, seen)
    yield starts_within_reach(task, variables, seen)
    yield always_one_off(task, seen)
    yield in_single_precision(task, failed.outline, seen)
    chooses = len({each.answer for each in seen if not each.case.parts}) > 1
    is_worse = chooses and bool(missed or (signs(problem) and only_finds_no_plan(seen)))
    is_often_right = sum(not each.is_wrong for each in seen) > _OFTEN * len(seen)
    is_plainly_searchless = (missed or is_often_right) and lacks_the_means(failed.outline)
    if is_plainly_searchless and failed.tracer:
        yield by_its_effort(task, problem, failed.outline, failed.tracer, is_worse=is_worse)
    yield takes_as_sorted(failed.examiner, task.model, seen)
    yield by_resemblance(task, problem, seen, Allowance(budget.modelling), heed)
    search = SearchOnly(failed.outline.text, failed.outline.root)
    if search.recursive and failed.tracer:
        yield by_its_marks(task, problem, search, failed.tracer)
    if way == 1 and failed.outline.recursive and failed.tracer:
        yield counts_every_order(problem, failed.tracer, seen)
    if not issubclass(problem.search.answer, MinMax):  # there, either of two may be the one
        yield never_set(failed.outline, seen)
    if failed.tracer:
        yield never_reached(variables, failed.tracer, seen)
    seeks_a_best = issubclass(problem.search.answer, (Min, Max))
    if way and seeks_a_best and failed.outline.recursive and failed.tracer:
        yield overwrites_its_best(task, failed.outline, failed.tracer, seen)
    if missed:
        yield by_its_failures(problem, missed, seen, Allowance(budget.rating), heed)
    elif not case.parts:
        yield by_a_rule_left_out(problem, case.origin, seen, budget, heed)
    if not case.parts:
        yield by_its_answer(problem, case.origin, failed.result.answer or "")
    counts_too_many = way == 1 and issubclass(problem.search.answer, Count)
    if counts_too_many or (way and signs(problem) == (way,)):
        yield never_asked(failed.outline)
    yield by_its_shape(problem, search, is_too_large=way == 1)
    prober = Prober(failed.examiner, task.model, seen)
    yield prober.by_a_number(failed.outline)
    yield prober.by_a_table(failed.outline)
    yield prober.by_an_edge()
    yield one_kind_of_input(seen)
    yield at_the_smallest(seen)
    yield from_two_digits(seen)
    yield where_the_answer_is_zero(task, seen)
    yield with_a_fraction(task, seen[0])
    yield by_its_neighbours(failed.examiner, task.model, seen, heed)
    yield among_other_faults(task, problem, failed.outline, seen)
    if not is_plainly_searchless and failed.tracer:
        yield by_its_effort(task, problem, failed.outline, failed.tracer, is_worse=is_worse)
    if search.recursive and failed.tracer:
        yield never_forks(problem, search, failed.tracer, seen)
    yield keeps_no_best(problem, failed.outline)
