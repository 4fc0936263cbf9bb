"""Which way a wrong answer lies from the right one."""

from __future__ import annotations

import re
from collections.abc import Sequence

from backtrail.diagnosing.evidence import Observation
from backtrail.tasks.task import Task

_NUMBER = re.compile(r"(?:#1\s+)?(-?\d{1,18}(?:\.\d+)?)")
_SEVERAL = 3  # wrong answers


def number_in(answer: str | None) -> float | None:
    found = _NUMBER.fullmatch((answer or "").strip())
    return float(found[1]) if found else None


def direction(task: Task, seen: Sequence[Observation]) -> int | None:
    """1 if every wrong answer is too large, -1 if every one is too small. Where the right answer or
    the program's is -1, that stands for no plan, and is neither."""
    signs = []
    for each in (x for x in seen if x.is_wrong and not x.case.parts):
        yours, right = number_in(each.answer), number_in(task.expected(each.case))
        if yours is None or right is None or yours == right:
            return None
        if -1 not in (yours, right):
            signs.append(1 if yours > right else -1)
    return signs[0] if len(signs) >= _SEVERAL and len({*signs}) == 1 else None


def only_finds_no_plan(seen: Sequence[Observation]) -> bool:
    """All that is wrong with it is that it says -1 where there is a plan. That is worse, too."""
    wrong = [number_in(x.answer) for x in seen if x.is_wrong and not x.case.parts]
    return len(wrong) >= _SEVERAL and {*wrong} == {-1}
