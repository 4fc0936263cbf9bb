"""Forcing one branch the other way, once, at run time.

A condition that is wrong in a way that no small edit mends still goes the wrong way at some moment.
One input may come right by luck, so a test is named only if forcing it, always in one direction,
mends several failing inputs with different answers, and no other test does. A test that keeps a
rule of the problem can be forced into any answer, so one that ever overshoots is not named.
Even then it is mostly a right test that is told something wrong, so it is evidence, and no fault.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from tree_sitter import Node

from backtrail.building.compiler import CompileError
from backtrail.core.budget import Allowance
from backtrail.diagnosing.direction import number_in
from backtrail.diagnosing.evidence import Observation
from backtrail.diagnosing.mutants import MutantBuild
from backtrail.judging.exam import Exam
from backtrail.languages.source import Source
from backtrail.syntax.outline import Outline, field, writes_in
from backtrail.syntax.tree import Splice, code_of, descend, spliced
from backtrail.tasks.task import Case

TURNS = 4096  # a run's number is a forcing's, times this, plus the turn at which it strikes
_MOST_TURNS = 150
_IDLE_TURNS = 25  # that change nothing, before a forcing is taken to have run out of turns
_LEAST_CASES, _MOST_CASES = 5, 8
_SPARE_SECONDS = 0.02


class Forcing(NamedTuple):
    condition: Node
    makes_it: bool  # what the condition is forced to be


def forced_branch(exam: Exam, source: Source, seen: Sequence[Observation]) -> Forcing | None:
    dialect, outline = source.language.dialect, source.outline()
    conditions = [*_conditions(outline, source)]
    cases = _varied(exam, seen)
    if not conditions or len(cases) < _LEAST_CASES:
        return None
    forcings = [Forcing(each, value) for each in conditions for value in (False, True)]
    text = spliced(
        source.text,
        (
            Splice(*each.byte_range, dialect.forced(code_of(each), 2 * index + 1))
            for index, each in enumerate(conditions)
        ),
    )
    if (variant := source.language.switched(dialect.outline(text), {})) is None:
        return None
    try:
        build = MutantBuild(exam, exam.build(source.rewritten(variant), retry=False), outline, {})
    except CompileError:
        return None
    allowance, left = Allowance(exam.budget.forcing), [*range(len(forcings))]
    with closing(build):
        for case in cases:
            left = [index for index in left if _mends(exam, build, index + 1, case, allowance)]
    return forcings[left[0]] if len(left) == 1 and not allowance.is_spent else None


def _conditions(outline: Outline, source: Source) -> Iterator[Node]:
    """Not the test that keeps a best so far: to skip it hides a bad plan, wherever that is made."""
    dialect = source.language.dialect
    for node in descend(outline.root):
        if node.type in ("if_statement", "elif_clause") and (test := dialect.condition(node)):
            body = field(node, "consequence")
            keeps = body and any(
                x.target.type == "identifier" and x.keeps_the() for x in writes_in(body)
            )
            is_nested = any(x.type == "if_statement" for x in descend(test))
            if not (keeps or is_nested or test.has_error):
                yield test


def _varied(exam: Exam, seen: Sequence[Observation]) -> list[Case]:
    """The smallest failures, each with a pair of answers of its own."""
    distinct: dict[tuple[str, str | None], Case] = {}
    for each in sorted(
        (x for x in seen if x.is_wrong and not x.is_stuck), key=lambda x: x.case.size
    ):
        distinct.setdefault((exam.task.expected(each.case), each.answer), each.case)
    return [*distinct.values()][:_MOST_CASES]


def _mends(exam: Exam, build: MutantBuild, number: int, case: Case, allowance: Allowance) -> bool:
    trials = ((turn and number * TURNS + turn, case) for turn in range(_MOST_TURNS))
    results, idle, is_mended = build.results(trials, _SPARE_SECONDS, allowance), 0, False
    if (usual := next(results, None)) is None or usual.is_right:
        return False
    wrong, right = number_in(usual.answer), number_in(exam.task.expected(case))
    for result in results:
        is_mended |= result.is_right
        forced = number_in(result.answer)
        if (
            wrong is not None
            and right is not None
            and forced is not None
            and (forced - right) * (wrong - right) < 0
        ):
            return False
        is_same = (result.run.steps, result.answer) == (usual.run.steps, usual.answer)
        if (idle := idle + 1 if is_same else 0) == _IDLE_TURNS:
            break
    return is_mended
