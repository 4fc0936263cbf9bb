"""Running a program with its probes in, under the limits of a check."""

from __future__ import annotations

from contextlib import closing
from typing import NamedTuple

from backtrail.building.compiler import CompileError
from backtrail.core.budget import Allowance
from backtrail.judging.exam import Exam
from backtrail.languages.probing import Detail
from backtrail.languages.source import Source
from backtrail.running.process import Ending
from backtrail.syntax.outline import Outline
from backtrail.tasks.task import Case
from backtrail.tracing.events import Recording

_MOST_OUTPUT = 64 << 20
_LONGER = 6  # times as many statements


class Tracer:
    """Close it. Raises CompileError if the probes do not fit the program."""

    def __init__(self, exam: Exam, source: Source, outline: Outline) -> None:
        self._exam, probed = exam, source.language.probed
        try:
            whole = source.rewritten(probed(outline, Detail.LOCALS))
            self._program = exam.build(whole, retry=False)
        except CompileError:
            self._program = exam.build(source.rewritten(probed(outline, Detail.PARAMETERS)))

    def close(self) -> None:
        self._program.close()

    def record(
        self, case: Case, *, counts_only: bool = False, allowance: Allowance | None = None
    ) -> Recording:
        seconds = min(self._exam.limits.seconds, self._exam.budget.trace_seconds)
        return self._record(case, int(counts_only), seconds, allowance)

    def count_for_longer(self, case: Case) -> Recording:
        """Python's probes are slow, so they stop a run early. Those of other languages do not."""
        return self._record(case, _LONGER, self._exam.budget.trace_seconds, None)

    def _record(
        self, case: Case, number: int, seconds: float, allowance: Allowance | None
    ) -> Recording:
        request = self._exam.request(case, seconds, is_fresh=True)
        limits = request.limits._replace(output=_MOST_OUTPUT)
        request = request._replace(limits=limits, number=number, wants_notes=True)
        run = self._program.run(request)
        if allowance:
            allowance.spend(run.work)
        return Recording(run.notes, has_ended=run.ending is Ending.FINISHED)


class Calls(NamedTuple):
    made: int  # up to 0.1% too low
    is_whole: bool  # else the run was stopped, and would have made more


def count_calls(exam: Exam, source: Source, outline: Outline, case: Case) -> Calls:
    """The recursive calls of a run. Raises CompileError if the probes do not fit the program."""
    counting = source.rewritten(source.language.probed(outline, Detail.CALLS))
    with closing(exam.build(counting)) as program:
        request = exam.request(case, exam.budget.trace_seconds, is_fresh=True)
        limits = request.limits._replace(output=_MOST_OUTPUT)
        run = program.run(request._replace(limits=limits, number=1, wants_notes=True))
    return Calls(Recording(run.notes).calls, run.ending is Ending.FINISHED)
