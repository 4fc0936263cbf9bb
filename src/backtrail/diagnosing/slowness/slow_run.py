"""What is known of a run that took too long, and the places in it that a finding can name."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from backtrail.building.compiler import CompileError
from backtrail.core.findings import Finding, Kind, line_span
from backtrail.diagnosing.approach import has_a_branching_call
from backtrail.diagnosing.slowness import queues
from backtrail.diagnosing.slowness.counting import Count, Counter, most_pruned, small_inputs
from backtrail.judging.exam import Exam, Result, Verdict
from backtrail.languages.source import Source
from backtrail.locales import Message
from backtrail.problems.measured import Measured
from backtrail.syntax.outline import SearchOnly
from backtrail.syntax.tree import line_of
from backtrail.tasks.task import Model
from backtrail.tracing.events import Recording
from backtrail.tracing.tracer import Tracer

_BRIEF = 1_000_000  # statements; only Python's probes stop a run sooner


class SlowRun:
    """Without a model, there is no search to compare with, and no `counter`."""

    def __init__(
        self, exam: Exam, source: Source, model: Model | None, slow: Result, tracer: Tracer
    ) -> None:
        self.model, self.slow, self.tracer = model, slow.case, tracer
        self.has_answered = exam.task.accepts(slow.case, slow.run.output)
        self.is_out_of_memory = slow.verdict is Verdict.MEMORY_LIMIT
        self.is_stuck = slow.case.scale <= exam.task.about.trivial_scale
        self.whole = source.outline()
        self.outline = SearchOnly(source.text, self.whole.root)
        self.recording = tracer.record(slow.case, counts_only=True)
        self.small = small_inputs(exam, model.problem, slow.case) if model else []
        self.counter = None
        if model and has_a_branching_call(self.outline):
            with suppress(CompileError):
                counter = Counter(exam, source, model, self.small)
                self.counter = counter if counter.growing else None

    @cached_property
    def measured(self) -> Measured:
        """Only with a model."""
        assert self.model
        return Measured(self.model.problem)

    @cached_property
    def total(self) -> int:
        return sum(count for line, count in self.recording.counts.items() if line)

    @cached_property
    def longer(self) -> Recording:
        """The counts of a longer run, if the probes stopped the first one early."""
        is_brief = self.recording.is_busy and self.total < _BRIEF
        return self.tracer.count_for_longer(self.slow) if is_brief else self.recording

    @cached_property
    def busiest_call(self) -> int:
        calls = self.outline.all_recursive_calls
        return max(map(line_of, calls), key=lambda line: self.recording.counts.get(line, 0))

    @cached_property
    def pushing(self) -> int | None:
        """In a search on a stack of its own: the line that stands for a recursive call."""
        return None if self.outline.recursive else queues.pushing_line(self.outline)

    def where_it_bites(self, rule: int) -> Count | None:
        """Its calls, or else its pushes, on the small input where that rule saves most."""
        if self.counter:
            return self.counter.where_it_bites(rule)
        count = most_pruned(self.small, rule) if self.pushing else None
        return count and self.with_pushes(count)

    def with_pushes(self, count: Count) -> Count:
        """Only with a model and a stack of its own."""
        assert self.model
        assert self.pushing
        recording = self.tracer.record(self.model.case(count.given), counts_only=True)
        return count._replace(yours=recording.counts.get(self.pushing, 0))

    @cached_property
    def opening(self) -> int:
        """Of the function that holds the busiest call."""
        starts = (line_of(each.node) for each in self.outline.recursive)
        return max(line for line in starts if line <= self.busiest_call)

    def at(self, line: int, kind: str, hint: Message) -> Iterator[Finding]:
        if span := line_span(self.whole.text, line):
            yield Finding(Kind.FAULT, f"hot_{kind}", hint, span)
