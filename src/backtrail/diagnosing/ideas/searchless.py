"""A program that never searches: it makes each choice once, and takes nothing back."""

from __future__ import annotations

from typing import NamedTuple

from backtrail.core.findings import Finding, Kind
from backtrail.describing.problem import Problem
from backtrail.describing.search import Choose
from backtrail.diagnosing.approach import (
    has_a_branching_call,
    has_a_deep_nest,
    has_a_worklist,
    has_other_means,
    has_state_of_its_own,
    lasting_mark,
)
from backtrail.locales import Message
from backtrail.problems.kept import kept_cases
from backtrail.problems.measured import Measured, amount
from backtrail.syntax.outline import Outline
from backtrail.syntax.tree import line_of, on_one_line
from backtrail.tasks.task import Task, spread
from backtrail.tracing.tracer import Tracer

_MANY_CALLS = 8_000  # a problem with fewer may well have a formula
_A_FEW = 3


def by_its_effort(
    task: Task, problem: Problem, outline: Outline, tracer: Tracer, *, is_worse: bool
) -> Finding | None:
    """For a program with no recursion that branches, or one that only walks over its input.
    `is_worse` says that its wrong answers are all worse than the best."""
    is_plain, branches = not has_state_of_its_own(outline), has_a_branching_call(outline)
    is_nested = has_a_deep_nest(outline)
    if has_other_means(outline) or (branches and not is_plain) or (is_nested and not is_worse):
        return None
    if (effort := _effort(task, problem, tracer)) is None:
        return None
    only_walks = is_plain and effort.is_one_pass
    if (branches and not only_walks) or (is_nested and not effort.is_slight):
        return None
    searchless = Finding(
        Kind.CAUSE, "searchless", Message("ideas.searchless", effort=effort.in_words)
    )
    if has_a_worklist(outline):
        if not (effort.is_far_off or only_walks):
            return None
        if issubclass(problem.search, Choose) and not branches:  # a queue only scores a choice
            return searchless
        return Finding(Kind.CAUSE, "one_sweep", Message("ideas.one_sweep", effort=effort.in_words))
    if is_worse and outline.recursive and not branches:
        return searchless  # it may be a search that lacks its second call
    if is_worse:
        return Finding(Kind.CAUSE, "greedy_choice", Message("ideas.greedy", effort=effort.in_words))
    return None if branches or not effort.has_no_formula else searchless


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
    is_one_pass: bool  # no line runs much more often than the input is long


def _effort(task: Task, problem: Problem, tracer: Tracer) -> _Effort | None:
    """None if it may try every plan. Nested loops could, but some line would then run about as
    often as the plain search makes calls."""
    measured = Measured(problem)
    largest = [text for text, _ in kept_cases(problem.name, "largest")]
    text, others = largest[measured.hardest], spread(largest, _A_FEW)
    recording = tracer.record(task.read(text), counts_only=True)
    calls, fewest = measured.counts[measured.hardest][0], measured.fewest_calls
    busiest = max(recording.counts.values(), default=0)
    if not (busiest and recording.has_ended) or recording.is_busy or busiest > calls / 2:
        return None
    if any(tracer.record(task.read(x), counts_only=True).is_busy for x in others if x != text):
        return None  # equal values, say, only made that input easy for it
    has_no_formula = calls >= _MANY_CALLS or fewest >= _MANY_CALLS / 16
    in_words = Message("ideas.effort", count=busiest, calls=amount(calls))
    is_far_off = has_no_formula and recording.total < fewest / 20
    is_one_pass = has_no_formula and busiest <= _A_FEW * len(text)
    return _Effort(in_words, has_no_formula, is_far_off, busiest < calls / 100, is_one_pass)
