"""A program that never searches: it makes each choice once, and takes nothing back."""

from __future__ import annotations

from typing import NamedTuple

from backtrail.core.findings import Finding, Kind
from backtrail.describing.problem import Problem
from backtrail.diagnosing.approach import has_a_deep_nest, has_a_worklist, lasting_mark
from backtrail.locales import Message
from backtrail.problems.kept import kept_cases
from backtrail.problems.measured import Measured, amount
from backtrail.syntax.outline import Outline
from backtrail.syntax.tree import line_of, on_one_line
from backtrail.tasks.task import Task
from backtrail.tracing.tracer import Tracer

_MANY_CALLS = 8_000  # a problem with fewer may well have a formula


def by_its_effort(
    task: Task, problem: Problem, outline: Outline, tracer: Tracer, *, is_worse: bool
) -> Finding | None:
    """For a program with no recursion that branches. `is_worse` says that its wrong answers are all
    worse than the best."""
    if (effort := _effort(task, problem, tracer)) is None:
        return None
    if has_a_deep_nest(outline) and not (is_worse and effort.is_slight):
        return None
    if has_a_worklist(outline):
        said = Message("ideas.one_sweep", effort=effort.in_words)
        return Finding(Kind.CAUSE, "one_sweep", said) if effort.is_far_off else None
    if is_worse:
        return Finding(Kind.CAUSE, "greedy_choice", Message("ideas.greedy", effort=effort.in_words))
    said = Message("ideas.searchless", effort=effort.in_words)
    return Finding(Kind.CAUSE, "searchless", said) if effort.has_no_formula else None


def by_its_marks(task: Task, problem: Problem, outline: Outline, tracer: Tracer) -> Finding | None:
    """A recursion that floods: it gets to each place once."""
    mark = lasting_mark(outline)
    if not (mark and (effort := _effort(task, problem, tracer)) and effort.is_far_off):
        return None
    place = {"code": on_one_line(mark.node)[:70], "line": line_of(mark.node)}
    return Finding(
        Kind.CAUSE, "one_sweep", Message("ideas.floods", effort=effort.in_words, **place)
    )


class _Effort(NamedTuple):
    in_words: Message
    has_no_formula: bool
    is_far_off: bool  # also from what a right program with a memo would need
    is_slight: bool  # beside the plain search's calls: no nest of loops has gone through the plans


def _effort(task: Task, problem: Problem, tracer: Tracer) -> _Effort | None:
    """None if it may try every plan. Nested loops could, but some line would then run about as
    often as the plain search makes calls."""
    measured = Measured(problem)
    text, _ = kept_cases(problem.name, "largest")[measured.hardest]
    recording = tracer.record(task.read(text), counts_only=True)
    calls, fewest = measured.counts[measured.hardest][0], measured.fewest_calls
    busiest = max(recording.counts.values(), default=0)
    if not busiest or recording.is_busy or busiest > calls / 2:  # the probes stop a long run
        return None
    has_no_formula = calls >= _MANY_CALLS or fewest >= _MANY_CALLS / 16
    in_words = Message("ideas.effort", count=busiest, calls=amount(calls))
    is_far_off = has_no_formula and recording.total < fewest / 20
    return _Effort(in_words, has_no_formula, is_far_off, busiest < calls / 100)
