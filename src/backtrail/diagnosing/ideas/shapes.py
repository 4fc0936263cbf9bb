"""A recursion whose shape alone rules out the right count, whatever else is wrong with it."""

from __future__ import annotations

import re

from backtrail.core.findings import Finding, Kind
from backtrail.describing.answers import Count
from backtrail.describing.problem import Problem
from backtrail.diagnosing.slowness.orders import lag_of, lagging_starts, scanned_grid
from backtrail.problems.prose import about
from backtrail.syntax.branching import squeezed
from backtrail.syntax.outline import LOOPS, Outline, parameters
from backtrail.syntax.tree import ancestors

_FOUR_WAYS = re.compile(r"for.{0,20}(<[45];|<d\w*\.length;|inrange\(4\):|(in|:)d\w*[:)])")


def by_its_shape(
    problem: Problem, outline: Outline, *, is_too_large: bool = False
) -> Finding | None:
    if any(each.id == "paths_only" for each in problem.mistakes) and _walks_one_path(outline):
        return Finding(Kind.CAUSE, "paths_only", about(problem, "mistake_paths_only"))
    merges = re.search(r"Set|set\b|factorial", outline.code)  # equal ones, after the search
    is_row_by_row = problem.search.answer is Count and not problem.search.is_unordered
    if is_row_by_row and len({*scanned_grid(outline)}) == 1 and not (merges or "/" in outline.code):
        return Finding(Kind.CAUSE, "every_order", about(problem, "mistake_every_order"))
    counts_sets = problem.search.answer is Count and problem.search.is_unordered
    for each in lagging_starts(outline) if counts_sets and is_too_large and not merges else ():
        return Finding(Kind.CAUSE, "start_plus_one", lag_of(each))
    return None


def _walks_one_path(outline: Outline) -> bool:
    """Each call goes to one of the four cells beside its own, and counts or unmarks that step."""
    calls = [(each, call) for each in outline.recursive for call in outline.recursive_calls(each)]
    deeper = []
    for function, call in calls:
        heads = [squeezed(x) for x in ancestors(call) if x.type in LOOPS]
        if len(heads) != 1 or not _FOUR_WAYS.match(heads[0]):
            return False
        body, steps = squeezed(function.body), squeezed(call)
        grown = re.findall(r"(\w+)\.remove\(\1\.size\(\)-1\)", body)
        rising = {x for x in parameters(function) if f"{x}+1" in steps or x in grown}
        deeper.append(rising | {*re.findall(r"(\w+)\[\w+\]\[\w+\]=(?i:false)", body)})
    return bool(deeper and set.intersection(*deeper))
