"""The last step of a check: from a failure to its cause and its lines."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack, nullcontext
from enum import IntEnum, auto

from backtrail.core.errors import BacktrailError
from backtrail.core.findings import Finding, Kind, general_cause, remark
from backtrail.diagnosing import catalogue
from backtrail.diagnosing.evidence import Observation, observe
from backtrail.diagnosing.mutants import MutantBuild, build_mutants
from backtrail.diagnosing.printing import only_print, prints_in
from backtrail.diagnosing.slowness.growth import measure_growth
from backtrail.diagnosing.slowness.naming import why_slow
from backtrail.diagnosing.slowness.slow_run import SlowRun
from backtrail.diagnosing.uncalled import uncalled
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
from backtrail.syntax.tree import line_of
from backtrail.tasks.comparing import kind_of_difference, lacks_beginnings, misnumbers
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
        cause = _between_cases(failed)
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


def _between_cases(failed: Failed) -> Finding | None:
    """It fails on several cases in one input, and is right on each of them alone."""
    case, answer = failed.result.case, failed.result.answer
    parts = () if failed.result.is_overrun else case.parts
    if not parts or not all(failed.examiner.screen(part).is_right for part in parts):
        return None
    if answer is None:
        return None if _reads_too_much(failed) else general_cause("left_over")
    expected = failed.exam.task.expected(case)
    if "".join(answer.split()) == "".join(expected.split()):
        return general_cause("layout")
    if misnumbers(expected, answer):
        return general_cause("case_numbers")
    if answer.count("#") < expected.count("#"):
        return general_cause("cases_left_out")
    return general_cause("left_over")


def _reads_too_much(failed: Failed) -> bool:
    signs = r"EOFError|NoSuchElementException(?s:.*)(Scanner|Tokenizer)"
    return bool(re.search(signs, failed.result.run.errors))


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
    if cause is None and (cause := _cause(failed, seen)):
        yield Found(cause)
    if depth is Depth.CAUSE:
        return False
    located = yield from locate(failed, seen, is_cause_known=cause is not None)
    if depth is Depth.EDITS:
        yield from offer_edits(failed.exam, failed.source, located)
    if not located and cause and cause.id == "layout":
        yield from map(Found, only_print(failed.outline))
    if not located:
        yield from map(Found, wrong_idea(failed, seen, is_cause_known=cause is not None))
    if not located and not (failed.crash and failed.crash.span):
        yield from map(Found, uncalled(failed.outline))
    return bool(located)


def _cause(failed: Failed, seen: Sequence[Observation]) -> Finding | None:
    exam, task, errors = failed.exam, failed.exam.task, failed.result.run.errors
    if len(seen) > 5 and all(each.answer == "" for each in seen) and not errors:
        return _why_silent(failed)
    if re.search(r"\[[IJCZDL][\w.;]*@[0-9a-f]{4,}", failed.result.answer or ""):
        return general_cause("prints_an_address")
    heed = exam.workshop.launcher.cancel.heed
    if task.model and (found := catalogue.match(task.model.problem, seen, exam.budget, heed)):
        return found
    if missing := re.search(r"No module named '(\w+)|Cannot find module '([\w@/-]+)", errors):
        return general_cause("missing_library", library=missing[1] or missing[2])
    if _reads_too_much(failed):
        return general_cause("reads_too_much")
    wrong = [each for each in seen if each.is_wrong]
    if wrong and all(misnumbers(task.expected(x.case), x.answer or "") for x in wrong):
        return general_cause("case_numbers")
    if wrong[1:] and all(lacks_beginnings(task.expected(x.case), x.answer or "") for x in wrong):
        return general_cause("prints_on_the_way")
    if (
        all(x.answer and x.answer.startswith("[[") for x in wrong)
        and wrong
        and not task.expected(wrong[0].case).startswith("[[")
    ):
        return general_cause("nested_answer")
    kinds = Counter(x.answer and kind_of_difference(task.expected(x.case), x.answer) for x in wrong)
    shown = kind_of_difference(task.expected(failed.result.case), failed.result.answer or "")
    # Where several answers are right, the program's need not be ours, however it is laid out.
    if shown == "layout" and kinds[shown] > len(wrong) / 2 and kinds.keys() <= {shown, None}:
        has_choice = task.model is not None and task.model.problem.checker is not None
        return general_cause(shown) if has_choice or len(kinds) == 1 else None
    return general_cause("out_of_order") if kinds.keys() == {"out_of_order"} else None


def _why_silent(failed: Failed) -> Finding:
    lines = sorted({line_of(each) for each in prints_in(failed.outline.root)})
    if lines and failed.tracer:
        counts = failed.tracer.record(failed.result.case, counts_only=True).counts
        if counts and not any(map(counts.get, lines)):
            return general_cause("print_not_reached", line=lines[0])
    return general_cause("no_output")
