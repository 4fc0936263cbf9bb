"""A program that never searches: it makes each choice once, and takes nothing back."""

from __future__ import annotations

from backtrail.core.findings import Finding, Kind
from backtrail.describing.problem import Problem
from backtrail.diagnosing.approach import has_a_worklist
from backtrail.locales import Message
from backtrail.problems.kept import kept_cases
from backtrail.problems.measured import Measured, amount
from backtrail.syntax.outline import Outline
from backtrail.tasks.task import Task
from backtrail.tracing.tracer import Tracer

_MANY_CALLS = 8_000  # a problem with fewer may well have a formula


def by_its_effort(
    task: Task, problem: Problem, outline: Outline, tracer: Tracer, *, is_worse: bool
) -> Finding | None:
    """Nested loops could still try every plan, but some line would then run about as often as the
    plain search makes calls. `is_worse` says that its wrong answers are all worse than the best."""
    measured = Measured(problem)
    text, _ = kept_cases(problem.name, "largest")[measured.hardest]
    recording = tracer.record(task.read(text), counts_only=True)
    statements, calls = recording.total, measured.counts[measured.hardest][0]
    busiest = max(recording.counts.values(), default=0)
    if not statements or recording.is_busy or busiest > calls / 2:  # the probes stop a long run
        return None
    fewest = measured.fewest_calls
    has_no_formula = calls >= _MANY_CALLS or fewest >= _MANY_CALLS / 20
    effort = Message("ideas.effort", count=busiest, calls=amount(calls))
    if has_a_worklist(outline):  # with a memo, a right one needs far fewer steps too
        is_far_off = has_no_formula and statements < fewest / 20
        said = Message("ideas.one_sweep", effort=effort)
        return Finding(Kind.CAUSE, "one_sweep", said) if is_far_off else None
    if is_worse:
        return Finding(Kind.CAUSE, "greedy_choice", Message("ideas.greedy", effort=effort))
    said = Message("ideas.searchless", effort=effort)
    return Finding(Kind.CAUSE, "searchless", said) if has_no_formula else None
