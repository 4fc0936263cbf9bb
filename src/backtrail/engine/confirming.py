"""What an edit has to pass. To name its line: a build of its own, screened on cases that the
search never saw. To be offered as the fix: a whole check."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from enum import IntEnum, auto
from itertools import islice, zip_longest
from typing import NamedTuple

from backtrail.building.compiler import CompileError
from backtrail.core.budget import Allowance, Work
from backtrail.core.findings import Finding, Kind, TextEdit, edited, remark
from backtrail.core.progress import unwatched
from backtrail.diagnosing.evidence import is_demanding
from backtrail.engine.events import Event, Found, Progress
from backtrail.engine.verdicts import is_stuck
from backtrail.judging.exam import Exam, Result, Verdict
from backtrail.judging.examiner import Examiner
from backtrail.judging.stress import find_failure
from backtrail.languages.source import Source
from backtrail.locales import Message
from backtrail.tasks.task import Case, Role, cases_of, spread, stages_of

Edits = tuple[TextEdit, ...]


class Located(NamedTuple):
    """One fault, or two that are only mended together."""

    findings: tuple[Finding, ...]
    mends: Iterable[Edits] = ()  # the likeliest first. The others are sought when they are wanted


class Excuse(IntEnum):
    """What an edited program may fail at, and still get its line. Each allows those before it."""

    AS_SLOW_BEFORE = auto()  # a time-out where it had one unedited
    HARD_INPUT = auto()  # a time-out where the plain search makes many calls
    RARER_FAULT = auto()  # a wrong answer, as before, on a case larger than the failures


def screens_well(
    original: Examiner,
    source: Source,
    edits: Edits,
    failures: Sequence[Case],
    work: Work,
    excuse: Excuse,
) -> bool:
    """On the failures, the required and largest cases, and as many others as `work` allows."""
    exam = original.exam
    try:
        program = exam.build(_with(source, edits))
    except CompileError:
        return False
    kept = dict.fromkeys((*failures, *cases_of(exam.task, Role.REQUIRED, Role.TIMED)))
    picks = [spread(x.cases()[::-1], work.runs / 2) for x in stages_of(exam.task, Role.OPTIONAL)]
    others = [case for cases in zip_longest(*picks) for case in cases if case]
    with closing(program):
        examiner, too_slow = original.alike(program), math.inf
        for cases, allowance in (
            (sorted(kept, key=lambda case: case.scale), Allowance(Work())),
            (others, Allowance(work)),
        ):
            while failure := _first_failure(examiner, cases, too_slow, allowance):
                is_larger = all(failure.case.scale > case.scale for case in failures)
                may_be_left = excuse is Excuse.RARER_FAULT and is_larger and not failure.is_overrun
                is_left = may_be_left and not original.screen(failure.case).is_right
                if not (is_left or _is_excused(original, examiner, failure, excuse)):
                    return False
                too_slow = failure.case.scale
    return True


def _first_failure(
    examiner: Examiner, cases: Sequence[Case], too_slow: float, allowance: Allowance
) -> Result | None:
    quick = [case for case in cases if case.scale < too_slow]
    return next((x for x in examiner.screen_all(quick, allowance) if not x.is_right), None)


def _is_excused(original: Examiner, examiner: Examiner, failure: Result, excuse: Excuse) -> bool:
    """An edit that loops proves nothing, so a time-out needs a reason that is not the edit."""
    case, task = failure.case, examiner.exam.task
    if failure.verdict is not Verdict.TIME_LIMIT:
        return False
    if case.scale > task.about.trivial_scale:
        if excuse >= Excuse.HARD_INPUT and is_demanding(task, case):
            return True
        if original.screen(case).verdict is Verdict.TIME_LIMIT:
            return True
    return examiner.judge(case).is_right


def offer_edits(exam: Exam, source: Source, located: Sequence[Located]) -> Iterator[Event]:
    """A program that is right then, but too slow, keeps its line and gets no edit."""
    checks_left = exam.budget.confirmations
    for findings, mends in located:
        for edits in islice(mends, checks_left):
            checks_left -= 1
            yield Progress(Message("check.stage_confirm"))
            verdict = _whole_check(exam, _with(source, edits))
            if verdict is Verdict.ACCEPTED:
                yield from (Found(replace(each, edits=edits)) for each in findings)
                break
            if verdict is Verdict.TIME_LIMIT and (span := findings[0].span):
                yield Found(remark(Kind.NOTE, Message("check.then_slow", line=span.start.line)))
                return  # the other edits mend the same fault, and would each take as long


def _whole_check(exam: Exam, source: Source) -> Verdict:
    """A program that is stuck on a small input, or only sometimes right, is not merely slow."""
    try:
        program = exam.build(source)
    except CompileError:
        return Verdict.COMPILE_ERROR
    with closing(program):
        outcome = unwatched(find_failure(Examiner(exam, program)))
    if outcome.unrepeated or (outcome.failure and is_stuck(exam, outcome.failure)):
        return Verdict.WRONG_ANSWER
    return outcome.failure.verdict if outcome.failure else Verdict.ACCEPTED


def _with(source: Source, edits: Edits) -> Source:
    return replace(source, text=edited(source.text, edits))
