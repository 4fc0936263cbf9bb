"""A recursion whose shape alone rules out the right count, whatever else is wrong with it."""

from __future__ import annotations

import re

from backtrail.core.findings import Finding, Kind
from backtrail.describing.answers import Count
from backtrail.describing.problem import Problem
from backtrail.diagnosing.slowness.orders import scanned_grid
from backtrail.problems.prose import about
from backtrail.syntax.branching import branchings
from backtrail.syntax.outline import LOOPS, Outline
from backtrail.syntax.tree import ancestors

_DIRECTIONS = re.compile(r"4|d\w*\.length|len\(d\w*\)")


def by_its_shape(problem: Problem, outline: Outline) -> Finding | None:
    if any(each.id == "paths_only" for each in problem.mistakes) and _walks_one_path(outline):
        return Finding(Kind.CAUSE, "paths_only", about(problem, "mistake_paths_only"))
    merges = re.search(r"Set|set\b|factorial|/", outline.code)  # equal ones, after the search
    is_row_by_row = problem.search.answer is Count and not problem.search.is_unordered
    if is_row_by_row and len({*scanned_grid(outline)}) == 1 and not merges:
        return Finding(Kind.CAUSE, "every_order", about(problem, "mistake_every_order"))
    return None


def _walks_one_path(outline: Outline) -> bool:
    """Each call goes one deeper, to one of the four cells beside its own."""
    steps = [*branchings(outline)]
    calls = {call for each in outline.recursive for call in outline.recursive_calls(each)}
    deeper = [{name for name, value in x.passed.items() if value == f"{name}+1"} for x in steps]
    return (
        {each.call for each in steps} == calls != set()
        and all(_DIRECTIONS.fullmatch(each.end) for each in steps)
        and all(sum(x.type in LOOPS for x in ancestors(call)) == 1 for call in calls)
        and bool(set.intersection(*deeper))
    )
