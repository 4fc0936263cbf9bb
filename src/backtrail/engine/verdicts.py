"""What goes with a verdict, before anything is known of its cause."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from backtrail.core.findings import Finding, Kind, remark
from backtrail.diagnosing import crash
from backtrail.engine.events import Evidence, Judged
from backtrail.judging.exam import Exam, Result, Verdict
from backtrail.judging.examiner import Examiner
from backtrail.judging.stress import Outcome
from backtrail.languages.source import Source
from backtrail.locales import Message
from backtrail.running.process import Ending
from backtrail.tasks.comparing import differences
from backtrail.tasks.forms import FunctionCall
from backtrail.tasks.task import Role, Task, cases_of

_CLOSE = 0.25  # of the time limit
_LONGEST_ANSWER, _LONGEST_OUTPUT = 100_000, 2_000


def accepted(task: Task, outcome: Outcome) -> Judged:
    remarks = task.assurance(outcome.ran)
    if outcome.left_out:
        remarks.append(Message("check.left_out", count=outcome.left_out))
    return Judged(
        task.about.name, Verdict.ACCEPTED, None, outcome.ran, outcome.left_out, tuple(remarks)
    )


def doubts(examiner: Examiner, source: Source, outcome: Outcome) -> Iterator[Finding]:
    """The warnings for a program that is accepted."""
    limit = examiner.exam.limits.seconds
    if odd := outcome.unrepeated:
        shown = examiner.exam.task.form.shown(odd.case.text)[:200].strip().replace("\n", " / ")
        yield _warning("unrepeated", input=shown, output=odd.run.output[:80].strip())
    yield from warnings(examiner, source, None, is_steady=odd is None)
    if outcome.longest > (1 - _CLOSE) * limit:
        yield _warning("close_under", seconds=outcome.longest, limit=limit)
    if outcome.leads_with_space:
        yield _warning("leading_space")


def warnings(
    examiner: Examiner, source: Source, failure: Result | None, is_steady: bool
) -> Iterator[Finding]:
    """Those for any verdict."""
    yield from (remark(Kind.WARNING, note) for note in examiner.exam.task.about.notes)
    is_slow = failure and failure.verdict is Verdict.TIME_LIMIT
    if is_steady and not is_slow and _reads_a_file(examiner, source):
        yield _warning("reads_file")


def is_stuck(exam: Exam, result: Result) -> bool:
    """Out of time on an input that needs none."""
    is_trivial = result.case.scale <= exam.task.about.trivial_scale
    return result.verdict is Verdict.TIME_LIMIT and is_trivial


def evidence(exam: Exam, source: Source, result: Result) -> Evidence:
    printed = result.printed and _cut(result.printed, _LONGEST_OUTPUT)
    whole = whole_evidence(exam, source, result._replace(printed=printed))
    return replace(
        whole,
        expected=_cut(whole.expected, _LONGEST_ANSWER),
        actual=_shortened(result.run.output, whole.expected),
        stderr=_cut(whole.stderr, _LONGEST_OUTPUT),
        remarks=(*_overrun(exam, result), *whole.remarks),
    )


def whole_evidence(exam: Exam, source: Source, result: Result) -> Evidence:
    case, run, verdict = result.case, result.run, result.verdict
    expected, output = exam.task.expected(case), run.output
    if run.ending is Ending.FLOODED:
        output = _cut(output, _LONGEST_OUTPUT)
    is_listing = output.strip() and "\n" in expected + output.strip()
    is_comparable = verdict is Verdict.WRONG_ANSWER and run.ending is Ending.FINISHED
    remarks = differences(expected, output) if is_comparable and is_listing else ()
    return Evidence(
        case.text,
        expected,
        output.rstrip(),
        crash.own_words(source, run.errors),
        run.seconds,
        (*remarks, *_of_a_call(exam, result)),
    )


def _of_a_call(exam: Exam, result: Result) -> Iterator[Message]:
    if (printed := result.printed) is None:
        return
    if result.run.ending is Ending.FLOODED:
        printed = _cut(printed, _LONGEST_OUTPUT)
        yield Message("calls.flooded")
    yield Message("calls.arguments", text=exam.task.form.shown(result.case.text).rstrip())
    if printed.strip():
        yield Message("calls.printed", text=printed.rstrip())


def _overrun(exam: Exam, result: Result) -> Iterator[Message]:
    if result.verdict is Verdict.MEMORY_LIMIT:
        yield Message("check.too_large", megabytes=exam.limits.megabytes)
    elif is_stuck(exam, result):
        yield Message("check.never_ends", seconds=exam.limits.seconds)
    elif result.verdict is Verdict.TIME_LIMIT:
        yield Message("check.too_slow", seconds=exam.limits.seconds)
        if result.run.ending is Ending.FINISHED:
            yield Message("check.close_over", seconds=result.run.seconds)


def _warning(name: str, **values: object) -> Finding:
    return remark(Kind.WARNING, Message(f"check.warn_{name}", **values))


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most] + "…"


def _shortened(output: str, expected: str) -> str:
    if len(expected.split()) != 1 or "\n" in output.strip():
        lines = output[: 2 * _LONGEST_OUTPUT].rstrip().split("\n")
        return _cut("\n".join(line.rstrip() for line in lines), _LONGEST_OUTPUT)
    words = " ".join(output.split())
    return words if len(words) <= 200 else f"{words[:140]} … {words[-50:]}"


def _reads_a_file(examiner: Examiner, source: Source) -> bool:
    """Only a run can tell: the file may be read just when the program is not on a judge."""
    exam, task = examiner.exam, examiner.exam.task
    may_open = re.search(r"open|File|fstream|ReadStream|Path", source.text)
    if not may_open or isinstance(task.form, FunctionCall):
        return False
    telling = (x for x in cases_of(task, Role.REQUIRED) if task.expected(x) not in ("0", "-1"))
    if (case := min(telling, key=lambda each: each.scale, default=None)) is None:
        return False
    request = exam.request(case, max(examiner.screen_timeout, 1), is_fresh=True)
    with_file = examiner.program.run(request)
    without = examiner.program.run(request._replace(is_also_a_file=False))
    is_different = (without.ending, without.output) != (with_file.ending, with_file.output)
    return with_file.ending is Ending.FINISHED and is_different
