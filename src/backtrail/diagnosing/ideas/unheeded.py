"""A number of the input that has no part in what a program prints."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from backtrail.core.budget import Allowance
from backtrail.core.findings import Finding, Kind
from backtrail.describing.formats import Int
from backtrail.describing.mutating import free_numbers, near
from backtrail.diagnosing.evidence import Observation
from backtrail.judging.examiner import Examiner
from backtrail.locales import Message
from backtrail.syntax.outline import Outline, field, writes_in
from backtrail.syntax.tree import code_of, descend
from backtrail.tasks.task import Case, Model, Task, spread

_INPUTS, _TRIES = 80, 4
_LEAST_PAIRS, _MOST_PAIRS = 15, 30
_LEAST_ANSWERS = 3  # any number of faults make a program print always the same


def by_a_number_unheeded(
    examiner: Examiner, model: Model, outline: Outline, seen: Sequence[Observation]
) -> Finding | None:
    """On pairs of inputs that differ in it alone, the right answer changes and its own never."""
    task, allowance = examiner.exam.task, Allowance(examiner.exam.budget.observing)
    plain = spread([x for x in seen if x.answer and not x.case.parts], _INPUTS)
    for number in free_numbers(model.problem):
        pairs = [*islice(_twins(task, model, number, plain), _MOST_PAIRS)]
        is_varied = len({x.answer for x, _ in pairs}) >= _LEAST_ANSWERS
        if len(pairs) < _LEAST_PAIRS or not (is_varied or _is_unread(outline, number.name)):
            continue
        results = zip(pairs, examiner.screen_all([x for _, x in pairs], allowance), strict=False)
        if sum(old.answer == new.answer for (old, _), new in results) == len(pairs):
            said = Message("ideas.unheeded", name=number.name, count=len(pairs))
            return Finding(Kind.CAUSE, "number_unheeded", said)
    return None


def _twins(
    task: Task, model: Model, number: Int, seen: Sequence[Observation]
) -> Iterator[tuple[Observation, Case]]:
    for each in seen:
        given, random = each.case.origin, Random(each.case.text)
        values = given._asdict()
        others = (near(number, values[number.name], values, random) for _ in range(_TRIES))
        inputs = (given._replace(**{number.name: other}) for other in others)
        cases = map(model.case, filter(model.problem.format.is_valid, inputs))
        twins = (x for x in cases if task.expected(x) != task.expected(each.case))
        yield from ((each, twin) for twin in islice(twins, 1))


def _is_unread(outline: Outline, name: str) -> bool:
    """The source has a variable of that name, in either case, which it only ever sets."""
    names = (x for x in descend(outline.root) if x.type == "identifier")
    uses = {x for x in names if code_of(x).lower() == name.lower()}
    declared = {x for x in uses if x.parent and x == field(x.parent, "name", "declarator")}
    return bool(uses) and uses <= declared | {x.target for x in writes_in(outline.root)}
