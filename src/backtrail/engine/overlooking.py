"""Debug prints, a wrong layout or wrong case numbers fail every input, and so hide other faults."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing, suppress
from typing import NamedTuple

from backtrail.building.compiler import CompileError
from backtrail.core.findings import Finding, Kind, general_cause, remark
from backtrail.core.progress import unwatched
from backtrail.diagnosing.debug_prints import debug_prints, without
from backtrail.diagnosing.evidence import Observation, debug_view, observe
from backtrail.engine.events import Event, Found, Progress
from backtrail.judging.exam import Result, Verdict
from backtrail.judging.examiner import Examiner
from backtrail.judging.stress import find_failure
from backtrail.languages.source import Source
from backtrail.locales import Message
from backtrail.running.process import Ending
from backtrail.tasks.comparing import (
    View,
    laid_out_alike,
    letters_joined,
    numbers_set_apart,
    one_case_a_line,
    renumbered,
)
from backtrail.tasks.task import StageName, cases_named


class Failure(NamedTuple):
    """The examiner and the source may be those of the program without its debug prints."""

    examiner: Examiner
    source: Source
    result: Result
    cause: Finding | None = None  # if that is plain already


def past_its_printing(plain: Failure, held: ExitStack) -> Generator[Event, None, Failure]:
    """From a wrong answer to the failure that is left if the answer alone is judged. What has to be
    built for that is closed with `held`."""
    task, found = plain.examiner.exam.task, plain.result
    printed, expected = found.answer or found.run.output, task.expected(found.case)
    if printed.split() == expected.split():
        return (yield from _past_its_form(plain, laid_out_alike, "layout"))
    if "".join(expected.split()).isalpha() and letters_joined(printed, expected) != printed:
        return (yield from _past_its_form(plain, letters_joined, "layout"))
    if numbers_set_apart(printed, expected).split() != printed.split():
        return (yield from _past_its_form(plain, numbers_set_apart, "layout"))
    if _runs_its_cases_together(plain):
        return (yield from _past_its_form(plain, one_case_a_line, "layout"))
    if _is_misnumbered(plain):
        return (yield from _past_its_form(plain, renumbered, "case_numbers"))
    if len(printed.split()) > len(expected.split()):
        return (yield from _past_debug_prints(plain, held))
    return plain


def _past_its_form(plain: Failure, view: View, name: str) -> Generator[Event, None, Failure]:
    behind = plain.examiner.overlooking(view)
    if (hidden := _first_wrong(behind, observe(behind, plain.result.case))) is None:
        return plain
    yield Found(remark(Kind.WARNING, Message(f"check.warn_{name}")))
    return plain._replace(examiner=behind, result=hidden)


def _past_debug_prints(plain: Failure, held: ExitStack) -> Generator[Event, None, Failure]:
    """The statements are taken out. Where that fails, as when all is gathered in one string, the
    answer is picked out of the output."""
    examiner, source, exam = plain.examiner, plain.source, plain.examiner.exam
    seen, behind = observe(examiner, plain.result.case), None
    if statements := debug_prints(exam, source, seen):
        with suppress(CompileError):
            program = exam.build(quiet := without(source, statements))
            behind, source = examiner.alike(held.enter_context(closing(program))), quiet
    elif view := debug_view(exam.task, seen):
        behind = examiner.overlooking(view)
    if behind is None:
        return plain
    yield Progress(Message("check.stage_past_prints"))
    # The search may end at a case that prints too much to be read, so the small ones go first.
    hidden = _first_wrong(behind, seen) or unwatched(find_failure(behind, timed=False)).failure
    if not hidden or hidden.verdict is Verdict.TIME_LIMIT or hidden.run.ending is Ending.FLOODED:
        return plain._replace(cause=general_cause("debug_output"))
    if statements and (hidden.answer == "" or examiner.judge(hidden.case).is_right):
        return plain  # one of those statements prints the answer, on inputs that were not tried
    yield Found(remark(Kind.WARNING, Message("check.warn_debug_output")))
    quieted = Failure(behind, source, hidden)
    if statements and _is_misnumbered(quieted):
        return (yield from _past_its_form(quieted, renumbered, "case_numbers"))
    return quieted


def _is_misnumbered(failure: Failure) -> bool:
    found = failure.result
    printed = found.answer or found.run.output
    expected = failure.examiner.exam.task.expected(found.case)
    return renumbered(printed, expected).split() != printed.split()


def _runs_its_cases_together(failure: Failure) -> bool:
    """An input of one case cannot show that."""
    if "\n" in failure.result.run.output:
        return False
    several = cases_named(failure.examiner.exam.task, StageName.SEVERAL)[:1]
    answers = (failure.examiner.screen(case).answer or "" for case in several)
    return any("\n" not in x and "\n" in one_case_a_line(x, "") for x in answers)


def _first_wrong(examiner: Examiner, seen: Sequence[Observation]) -> Result | None:
    doubtful = (x.case for x in seen if x.answer and not examiner.screen(x.case).is_right)
    wrong = (x for x in map(examiner.judge, doubtful) if x.verdict is Verdict.WRONG_ANSWER)
    return next(wrong, None)
