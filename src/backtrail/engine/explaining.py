"""The last step of a check: from a failure to its cause and its lines."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack, nullcontext
from enum import IntEnum, auto

from backtrail.core.errors import BacktrailError
from backtrail.core.findings import Finding, Kind, general_cause, remark
from backtrail.diagnosing.evidence import observe
from backtrail.diagnosing.mutants import MutantBuild, build_mutants
from backtrail.diagnosing.printing import only_print
from backtrail.diagnosing.slowness.growth import measure_growth
from backtrail.diagnosing.slowness.naming import why_slow
from backtrail.diagnosing.slowness.slow_run import SlowRun
from backtrail.engine.causes import between_cases, by_its_output
from backtrail.engine.confirming import offer_edits
from backtrail.engine.events import Event, Found, Progress
from backtrail.engine.failed import Failed
from backtrail.engine.ideas import wrong_idea
from backtrail.engine.locating import locate
from backtrail.engine.verdicts import is_stuck
from backtrail.judging.exam import Exam, Result, Verdict
from backtrail.languages.source import Source
from backtrail.locales import Message
from backtrail.running.process import Ending
from backtrail.tasks.task import Model


class Depth(IntEnum):
    """How far a check goes. What it finds on the way does not depend on that."""

    VERDICT = auto()  # with the smallest failing input
    CAUSE = auto()
    LINES = auto()
    EDITS = auto()  # each takes a whole check of the edited program


def mutants_meanwhile(
    exam: Exam, source: Source, failure: Result, depth: Depth
) -> AbstractContextManager[Future[MutantBuild | None] | None]:
    """The build with all edits is under way while the input is shrunk."""

    def build() -> MutantBuild | None:
        try:
            mutants = build_mutants(exam, source)
        except BacktrailError:  # the verdict stands without it
            return None
        with ExitStack() as unless_well:
            if mutants:
                unless_well.callback(mutants.close)
                mutants.warm_up(failure.case)
            unless_well.pop_all()
        return mutants

    is_wanted = depth >= Depth.LINES and (
        failure.verdict is not Verdict.TIME_LIMIT or is_stuck(exam, failure)
    )
    return exam.workshop.meanwhile(build) if is_wanted else nullcontext()


def explain(failed: Failed, cause: Finding | None, depth: Depth) -> Iterator[Event]:
    """`cause` is one that is plain already."""
    exam, result = failed.exam, failed.result
    if result.run.ending is Ending.FLOODED:
        cause = general_cause("endless_output")
    elif is_stuck(exam, result):
        cause = general_cause("endless_loop")
    elif cause is None:
        cause = between_cases(failed)
    if cause:
        yield Found(cause)
    if depth is Depth.VERDICT:
        return
    yield Progress(Message("check.stage_diagnose"))
    is_trivial = result.case.scale <= exam.task.about.trivial_scale
    if result.is_overrun and not is_trivial:
        yield from _why_slow(failed, exam.task.model)
    else:
        has_a_line = yield from _why_wrong(failed, cause, depth)
        if is_stuck(exam, result) and not has_a_line and depth >= Depth.LINES:
            yield from _why_slow(failed, None)


def _why_slow(failed: Failed, model: Model | None) -> Iterator[Event]:
    """With a model, its time and its calls are also set against searches that we know."""
    case, found = failed.result.case, []
    if tracer := failed.tracer:
        found = why_slow(SlowRun(failed.exam, failed.source, model, failed.result, tracer))
    yield from map(Found, found)
    is_named = any(each.kind is not Kind.NOTE for each in found)
    if model and not is_named and (growth := measure_growth(failed.examiner, model, case)):
        yield Found(remark(Kind.NOTE, growth))


def _why_wrong(failed: Failed, cause: Finding | None, depth: Depth) -> Generator[Event, None, bool]:
    """Returns whether a line was found."""
    seen = observe(failed.examiner, failed.result.case)
    if cause is None and (cause := by_its_output(failed, seen)):
        yield Found(cause)
    if depth is Depth.CAUSE:
        return False
    located = yield from locate(failed, seen, cause)
    if depth is Depth.EDITS:
        yield from offer_edits(failed.exam, failed.source, located)
    if not located and cause and cause.id == "layout":
        yield from map(Found, only_print(failed.outline))
    if not located:
        yield from map(Found, wrong_idea(failed, seen, is_cause_known=cause is not None))
    return bool(located)
