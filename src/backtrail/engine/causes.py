"""The causes that a wrong program's output gives away, before any line is sought."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from backtrail.core.findings import Finding, general_cause
from backtrail.describing.answers import MinMax
from backtrail.diagnosing import catalogue
from backtrail.diagnosing.evidence import Observation
from backtrail.diagnosing.printing import prints_in
from backtrail.diagnosing.slips import is_a_missing_undo, is_an_own_sample
from backtrail.diagnosing.undo import leaves_a_change
from backtrail.engine.failed import Failed
from backtrail.languages.calling import ENTRY
from backtrail.syntax.branching import always_returns
from backtrail.syntax.outline import Outline
from backtrail.syntax.tree import code_of, line_of
from backtrail.tasks.comparing import (
    kind_of_difference,
    lacks_beginnings,
    misnumbers,
    only_unrounded,
)
from backtrail.tasks.task import Task

_ONLY_NUMBERS = re.compile(r"#[01]\b\s*(#\d+\s*)*")  # of cases; `#10` is `#1` and the answer 0


def by_its_output(failed: Failed, seen: Sequence[Observation]) -> Finding | None:
    exam, task, errors = failed.exam, failed.exam.task, failed.result.run.errors
    if len(seen) > 5 and all(each.answer == "" for each in seen) and not errors:
        return _why_silent(failed)
    if len(seen) > 5 and all(_ONLY_NUMBERS.fullmatch(each.answer or "") for each in seen):
        return general_cause("no_answer")
    if _reads_nothing(failed, seen):
        return general_cause("reads_nothing")
    if not failed.result.answer and errors and task.accepts(failed.result.case, errors):
        return general_cause("prints_as_an_error")
    if re.search(r"\[[IJCZDL][\w.;]*@[0-9a-f]{4,}", failed.result.answer or ""):
        return general_cause("prints_an_address")
    if name := _running_off_its_end(failed.outline, failed.result.answer):
        return general_cause("returns_nothing", name=name)
    heed = exam.workshop.launcher.cancel.heed
    found = catalogue.match(task.model.problem, seen, exam.budget, heed) if task.model else None
    if found and _fits_its_undos(failed, found.id.split("+")):
        return found
    if missing := re.search(r"No module named '(\w+)|Cannot find module '([\w@/-]+)", errors):
        return general_cause("missing_library", library=missing[1] or missing[2])
    if _reads_too_much(failed):
        return general_cause("reads_too_much")
    wrong = [each for each in seen if each.is_wrong]
    if wrong and all(misnumbers(task.expected(x.case), x.answer or "") for x in wrong):
        return general_cause("case_numbers")
    if _knows_no_cases(failed, seen):
        return general_cause("one_case_form")
    if 2 * sum(only_unrounded(task.expected(x.case), x.answer or "") for x in wrong) > len(wrong):
        return general_cause("fraction")
    if wrong[1:] and all(lacks_beginnings(task.expected(x.case), x.answer or "") for x in wrong):
        return general_cause("prints_on_the_way")
    if (
        all(x.answer and x.answer.startswith("[[") for x in wrong)
        and wrong
        and not task.expected(wrong[0].case).startswith("[[")
    ):
        return general_cause("nested_answer")
    if wrong and all(_is_half_an_answer(task, each) for each in wrong):
        return general_cause("half_an_answer")
    if _lists_for_a_count(task, seen):
        return general_cause("lists_for_a_count")
    if wrong and _is_in_brackets(task, wrong[0]):
        return general_cause("prints_a_list")
    kinds = Counter(x.answer and kind_of_difference(task.expected(x.case), x.answer) for x in wrong)
    shown = kind_of_difference(task.expected(failed.result.case), failed.result.answer or "")
    # Where several answers are right, the program's need not be ours, however it is laid out.
    if shown == "layout" and kinds[shown] > len(wrong) / 2 and kinds.keys() <= {shown, None}:
        has_choice = task.model is not None and task.model.problem.checker is not None
        return general_cause(shown) if has_choice or len(kinds) == 1 else None
    return general_cause("out_of_order") if kinds.keys() == {"out_of_order"} else None


def _running_off_its_end(outline: Outline, answer: str | None) -> str | None:
    """`solution`, or else the one helper that gives a value on some of its ways only."""
    nothing = "null" if outline.root.type == "module" else "undefined"  # Python's `None` as JSON
    if answer != nothing:
        return None
    open_ended = [x for x in outline.functions if x.name and not always_returns(x.body)]
    if any(each.name == ENTRY for each in open_ended):
        return ENTRY
    giving = [x.name for x in open_ended if re.search(r"\breturn +\S", code_of(x.body))]
    return giving[0] if len(giving) == 1 else None


def _is_in_brackets(task: Task, seen: Observation) -> bool:
    bare = re.sub(r"[][(),']", " ", answer := seen.answer or "")
    return bare != answer and bare.split() == task.expected(seen.case).split()


def _is_half_an_answer(task: Task, seen: Observation) -> bool:
    due, got = task.expected(seen.case).split(), (seen.answer or "").split()
    is_of_two = task.model is not None and task.model.problem.search.answer is MinMax
    return is_of_two and len(got) == 1 and got[0] in due


def _lists_for_a_count(task: Task, seen: Sequence[Observation]) -> bool:
    pairs = {(task.expected(x.case).strip(), x.answer) for x in seen if x.answer is not None}
    is_varied = len({due for due, _ in pairs}) > 2
    return is_varied and all(due == str(len(got.strip().splitlines())) for due, got in pairs)


def _why_silent(failed: Failed) -> Finding:
    lines = sorted({line_of(each) for each in prints_in(failed.outline.root)})
    if lines and failed.tracer:
        counts = failed.tracer.record(failed.result.case, counts_only=True).counts
        if counts and not any(map(counts.get, lines)):
            return general_cause("print_not_reached", line=lines[0])
    return general_cause("no_output")


def between_cases(failed: Failed) -> Finding | None:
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


def _fits_its_undos(failed: Failed, mistakes: Sequence[str]) -> bool:
    """A search that tries one move again and again may print what one with no undo does. And one
    with no undo may print what a pair of other mistakes does."""
    if "no_undo" not in mistakes:
        return len(mistakes) == 1 or not any(map(is_a_missing_undo, failed.slips))
    if not (failed.outline.recursive and failed.tracer):
        return True
    recording = failed.tracer.record(failed.result.case)
    return not recording.is_whole or leaves_a_change(recording)


def _reads_nothing(failed: Failed, seen: Sequence[Observation]) -> bool:
    is_called = failed.result.printed is not None
    means = r"(?i)input\s*\(|stdin|scan|read|system\.in|cin|get[cs]|getline|open"
    is_constant = len(seen) > 5 and len({each.answer for each in seen}) == 1
    has_printed = failed.result.answer is not None
    has_a_sample = any(map(is_an_own_sample, failed.slips))
    may_read = is_called or (re.search(means, failed.outline.code) and not has_a_sample)
    return is_constant and has_printed and not may_read


def _knows_no_cases(failed: Failed, seen: Sequence[Observation]) -> bool:
    """It writes no `#`, and takes T for its input: it prints the same for all with one case."""
    is_numbered = failed.exam.task.expected(failed.result.case).startswith("#1")
    answers = [each.answer for each in seen if not each.case.parts]
    is_constant = len(answers) > 5 and len({*answers}) == 1 and bool(answers[0])
    return is_numbered and is_constant and "#" not in failed.outline.code


def _reads_too_much(failed: Failed) -> bool:
    signs = r"EOFError|NoSuchElementException(?s:.*)(Scanner|Tokenizer)"
    return bool(re.search(signs, failed.result.run.errors))
