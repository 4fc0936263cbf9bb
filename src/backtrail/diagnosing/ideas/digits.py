"""Wrong answers that are nearly right: one off, with a fraction, or off in their last digits."""

from __future__ import annotations

import re
from collections.abc import Sequence

from backtrail.core.findings import Finding, Kind, general_cause
from backtrail.diagnosing.direction import number_in
from backtrail.diagnosing.evidence import Observation
from backtrail.locales import Message
from backtrail.syntax.outline import Outline
from backtrail.tasks.task import Task

_MANY, _VARIED = 20, 3  # wrong answers, and different ones


def always_one_off(task: Task, seen: Sequence[Observation]) -> Finding | None:
    """Whatever the right answer is, but for one that stands for no plan, it prints the next."""
    plain = [each for each in seen if not each.case.parts]
    rights = {x: number_in(task.expected(x.case)) for x in plain}
    wrong = [(number_in(x.answer), rights[x]) for x in plain if x.is_wrong]
    gaps = {a is not None and b is not None and a - b for a, b in wrong}
    is_always = len({rights[x] for x in plain if not x.is_wrong}) <= 1
    if gaps in ({1}, {-1}) and is_always and len(wrong) >= _MANY and len({*wrong}) >= _VARIED:
        said = Message(f"ideas.one_too_{'many' if 1 in gaps else 'few'}", count=len(wrong))
        return Finding(Kind.CAUSE, "one_off", said)
    return None


def with_a_fraction(task: Task, shown: Observation) -> Finding | None:
    """It prints only numbers, and as many as it should, but some are not whole."""
    yours, right = (shown.answer or "").split(), task.expected(shown.case).split()
    are_numbers = all(re.fullmatch(r"#?-?\d+(\.\d+)?", each) for each in yours)
    is_unasked = "." in "".join(yours) and "." not in "".join(right)
    return (
        general_cause("fraction")
        if are_numbers and is_unasked and len(yours) == len(right)
        else None
    )


def in_single_precision(
    task: Task, outline: Outline, seen: Sequence[Observation]
) -> Finding | None:
    """It keeps a `float`, and every wrong answer has its first five digits right."""
    wrong = [x for x in seen if x.is_wrong and not x.case.parts]
    pairs = [(number_in(x.answer), number_in(task.expected(x.case))) for x in wrong]
    are_near = all(a and b and a != b and abs(a - b) < max(b * 1e-5, 2e-6) for a, b in pairs)
    is_single = re.search(r"\bfloat +\w", outline.code)
    return general_cause("single_precision") if pairs and are_near and is_single else None
