"""Where a program's own trace comes by the answer that it prints."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence

from backtrail.core.findings import Finding, Kind
from backtrail.describing.answers import Count
from backtrail.describing.problem import Problem
from backtrail.diagnosing.direction import number_in
from backtrail.diagnosing.evidence import Observation
from backtrail.diagnosing.slowness.orders import repeats_in_other_orders
from backtrail.diagnosing.undo import variable_of
from backtrail.locales import Message
from backtrail.problems.prose import about
from backtrail.syntax.outline import Outline
from backtrail.syntax.tree import code_of, descend
from backtrail.tasks.task import Task, spread
from backtrail.tracing.events import Change, Recording
from backtrail.tracing.tracer import Tracer

_SHOWN_CALLS = 8


def plan_counted(outline: Outline, recording: Recording, answer: str | None) -> Message | None:
    """The calls that were under way when a best so far took that value for good."""
    value, calls = number_in(answer), list[str]()
    last: dict[str, tuple[Change, int, list[str]]] = {}
    for event in recording.events if recording.is_whole and value is not None else ():
        if event.kind == "call":
            calls.append(" ".join(event.text.split()))
        elif event.kind == "return":
            calls.pop()
        last |= {change.label: (change, event.line, [*calls]) for change in event.changes}
    for name, (change, line, calls) in last.items():
        is_a_best = any(x.name == name and x.keeps_the() for x in outline.writes_on(line))
        if number_in(change.after) == value and is_a_best and _reaches_the_output(outline, name):
            shown = calls if len(calls) <= _SHOWN_CALLS else ["…", *calls[-_SHOWN_CALLS:]]
            values = {"line": line, "name": name, "value": change.after}
            return Message("ideas.counted", calls=" → ".join(shown), **values)
    return None


def _reaches_the_output(outline: Outline, name: str) -> bool:
    """Else it may hold the answer's value by chance."""
    answers = rf"(print|return|append|write|log|cout|answer =).*\b{re.escape(name)}\b"
    outside = (x for x in descend(outline.root) if outline.owner(x) not in outline.searching)
    statements = (x for x in outside if x.type in ("expression_statement", "return_statement"))
    return any(re.search(answers, code_of(each)) for each in statements)


def counts_every_order(
    problem: Problem, tracer: Tracer, seen: Sequence[Observation]
) -> Finding | None:
    """For a program whose counts are all too large."""
    if problem.search.answer is not Count or not problem.search.is_unordered:
        return None
    wrong = sorted((x.case for x in seen if x.is_wrong and not x.case.parts), key=lambda x: x.scale)
    if any(
        repeats_in_other_orders(tracer.record(case), by_value=False) for case in spread(wrong, 3)
    ):
        return Finding(Kind.CAUSE, "every_order", about(problem, "mistake_every_order"))
    return None


def overwrites_its_best(
    task: Task, outline: Outline, tracer: Tracer, seen: Sequence[Observation]
) -> Finding | None:
    """On each failing input that is traced, one plain assignment gives the answer's variable the
    right value, and then the one that is printed. The first input is the one that is shown."""
    wrong = [each for each in seen if each.is_wrong and not each.case.parts][:4]
    found = (_overwriting(task, outline, tracer, each) for each in wrong)
    first = next(found) if len(wrong) >= 3 else None
    if first is None or not all(each and each[:2] == first[:2] for each in found):
        return None
    line, name, right, last = first
    said = Message("ideas.overwrites", line=line, name=name, right=right, last=last)
    return Finding(Kind.CAUSE, "last_plan", said)


def _overwriting(
    task: Task, outline: Outline, tracer: Tracer, seen: Observation
) -> tuple[int, str, str, str] | None:
    values: dict[tuple[int, str], list[str]] = defaultdict(list)
    recording = tracer.record(seen.case)
    for event in recording.events if recording.is_whole else ():
        for change in event.changes:
            values[event.line, variable_of(change)].append(change.after or "")
    for (line, name), own in values.items():
        writes = [x for x in outline.writes_on(line) if code_of(x.target) == name]
        is_plain = any(x.operator == "=" and x.value and not x.value.children for x in writes)
        if not is_plain or any(x.keeps_the() for x in writes):
            continue
        right = [x for x in own if number_in(x) == number_in(task.expected(seen.case))]
        is_printed = number_in(own[-1]) == number_in(seen.answer)
        if right and is_printed and _reaches_the_output(outline, name):
            return line, name, right[0], own[-1]
    return None
