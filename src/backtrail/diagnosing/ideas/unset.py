"""A program that prints the value that its best so far starts from."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from backtrail.core.findings import Finding, Kind
from backtrail.diagnosing.direction import number_in
from backtrail.diagnosing.edits.variables import Variables
from backtrail.diagnosing.evidence import Observation
from backtrail.locales import Message
from backtrail.syntax.outline import Outline
from backtrail.syntax.tree import code_of
from backtrail.tasks.task import Task

_SPELLINGS = {
    "2147483647": r"Integer\.MAX_VALUE|INT_MAX",
    "2147483648": r"Integer\.MIN_VALUE|INT_MIN",
    "9223372036854775807": r"Long\.MAX_VALUE|maxsize",
    "1000000000": r"1e9|10\s*\*\*\s*9",
    "inf": r"inf",
    "Infinity": r"inf",
}
_LEAST_RIGHT = 0.2  # of the inputs; else its search is broken, and this is only a symptom
_SEVERAL = 5
_LEAST_START = 10  # a smaller one was not meant to be out of reach


def starts_within_reach(
    task: Task, variables: Variables, seen: Sequence[Observation]
) -> Finding | None:
    """Wherever it is wrong, it prints the start of a minimum, and the right answer is larger."""
    wrong = [each for each in seen if each.is_wrong and not each.case.parts]
    start, *others = {number_in(each.answer) for each in wrong} or {None}
    if others or start is None or start < _LEAST_START or not start.is_integer():
        return None
    rights = [number_in(task.expected(each.case)) or 0 for each in wrong]
    name = best_that_starts_at(variables.outline, value := str(int(start)))
    minima = {write.name for write, _ in variables.records if write.keeps_the() == "min"}
    if name not in minima or min(rights) <= start:
        return None
    said = Message("ideas.start_too_low", name=name, value=value, right=int(max(rights)))
    return Finding(Kind.CAUSE, "start_too_low", said)


def never_set(outline: Outline, seen: Sequence[Observation]) -> Finding | None:
    """It prints that on the input shown, and on several others."""
    plain = [each for each in seen if not each.case.parts]
    printed = Counter((x.answer or "").removeprefix("#1").strip() for x in plain if x.is_wrong)
    if not printed or printed.total() > (1 - _LEAST_RIGHT) * len(plain):
        return None
    value, count = next(iter(printed.items()))
    size = value.removeprefix("-").removesuffix(".0")
    is_often = count >= _SEVERAL or 2 * count > printed.total()
    if not (is_often and re.fullmatch(r"\d{5,}|inf|Infinity", size)):
        return None
    if name := best_that_starts_at(outline, size):
        said = Message("ideas.never_set", name=name, value=value, count=count)
        return Finding(Kind.CAUSE, "never_set", said)
    return None


def best_that_starts_at(outline: Outline, size: str) -> str | None:
    """A variable, or a field of a pair such as `best[1]`."""
    start = rf"\s*=[^=;,\n]*\b({_SPELLINGS.get(size, size)}|{size})\b"
    bests = (code_of(x.target) for x in outline.writes_of_a_best)
    names = (x for x in bests if re.fullmatch(r"\w+(\[\d\])?", x))
    return next((x for x in names if re.search(re.escape(x) + start, outline.code)), None)
