"""A program that cannot find the best of many plans, since it makes or weighs only one."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from backtrail.core.findings import Finding, Kind
from backtrail.describing.answers import Max, Min
from backtrail.describing.problem import Problem
from backtrail.describing.search import count_calls
from backtrail.diagnosing.approach import (
    has_a_branching_call,
    has_a_deep_nest,
    has_a_worklist,
    has_other_means,
    lacks_the_means,
)
from backtrail.diagnosing.evidence import Observation
from backtrail.diagnosing.plans.calls import CallTree
from backtrail.locales import Message
from backtrail.syntax.branching import loop_around, squeezed
from backtrail.syntax.outline import LOOPS, Outline, writes_in
from backtrail.syntax.tree import code_of, descend
from backtrail.tasks.task import spread
from backtrail.tracing.tracer import Tracer

_TRACED, _LEAST_TRACED = 6, 3
_FORKED = 12  # calls of the plain search, on an input that leaves a choice
_BEST = re.compile(r"(?i)\b(max|min)\w*\s*[(<]|::(max|min)|=[^;\n]*[<>][^;\n]*\?")
_MATCHING = re.compile(r"== *(0|-1) *(\|\||or) *\w+\(\w+\[")  # it finds the most by itself
_FROM_THE_LARGEST = re.compile(r"(?s)(; *(--\w+|\w+--) *\)|, *-1\):).*\bbreak\b")
_ORDERING = re.compile(r"(?i)sort|heap|priority|Tree(Set|Map)|\b(set|map)<")
_QUEUES = re.compile(r"(?i)queue|deque")
_MASKS = re.compile(r"1\s*<<|2\s*\*\*|pow\(2|toBinary|\bbin\(")


def keeps_no_best(problem: Problem, outline: Outline) -> Finding | None:
    """The least is also found by a queue, or by trying ever larger sizes. The most seldom is."""
    seeks_the_most = issubclass(problem.search.answer, Max)
    if not (seeks_the_most or issubclass(problem.search.answer, Min)):
        return None
    if _compares_results(outline) or _MATCHING.search(outline.code):
        return None
    if not seeks_the_most and _QUEUES.search(outline.code):
        return None
    if lacks_the_means(outline):
        may_search = has_a_deep_nest(outline) or _MASKS.search(outline.code)
        may_search = may_search or _FROM_THE_LARGEST.search(outline.code)
        is_sure = not may_search and (seeks_the_most or not has_a_worklist(outline))
    elif seeks_the_most:
        is_sure = not (_ORDERING.search(outline.code) or _stops_early(outline))
    else:
        is_sure = _goes_depth_first_once(outline) and not _ORDERING.search(outline.code)
    return Finding(Kind.CAUSE, "keeps_no_best", Message("ideas.keeps_no_best")) if is_sure else None


def _compares_results(outline: Outline) -> bool:
    code = squeezed(outline.root)
    for write in (x for x in writes_in(outline.root) if x.operator == "="):
        a, b = (re.escape(squeezed(x)) for x in (write.target, write.value))
        keeps = write.keeps_the() and not code_of(write.value).isdecimal()  # else it is a start
        if keeps or (b != "0" and re.search(f"{a}[<>]=?{b}|{b}[<>]=?{a}", code)):
            return True
    return bool(_BEST.search(outline.code))


def _goes_depth_first_once(outline: Outline) -> bool:
    """Its one search is started in one place, and in no loop that could raise a limit."""
    search = outline.recursive
    if len(search) != 1 or has_other_means(outline) or has_a_worklist(outline):
        return False
    starters = {name for name, reached in outline.reach.items() if search[0].name in reached}
    calls = (x for x in descend(outline.root) if starters.intersection(outline.calls_of(x)))
    starts = [x for x in calls if outline.named_owner(x) not in outline.searching]
    is_once = sum(search[0].name in outline.calls_of(x) for x in starts) == 1
    return is_once and not any(map(loop_around, starts))


def _stops_early(outline: Outline) -> bool:
    """It may try the largest size first, and be done with the first that works."""
    loops = (x for x in descend(outline.root) if x.type in LOOPS)
    outer = [x for x in loops if outline.owner(x) not in outline.searching]
    is_left = any(re.search(r"\b(break|return)\b", code_of(x)) for x in outer)
    return is_left or "exit" in outline.code


def never_forks(
    problem: Problem, outline: Outline, tracer: Tracer, seen: Sequence[Observation]
) -> Finding | None:
    """Its recursion is its search, and no call is seen to make a second one."""
    writes = (x for each in outline.recursive for x in writes_in(each.body))
    keeps_an_answer = any(x.keeps_the() or (x.adds_one and not loop_around(x.node)) for x in writes)
    may_loop = has_other_means(outline) or has_a_worklist(outline) or _MASKS.search(outline.code)
    if may_loop or not (keeps_an_answer or has_a_branching_call(outline)):
        return None
    wrong = (x.case for x in seen if x.is_wrong and x.answer and not x.case.parts)
    forked = [x for x in wrong if count_calls(problem.search(x.origin), _FORKED) is None]
    names, traced = {each.name for each in outline.recursive}, 0
    for case in spread(sorted(forked, key=lambda each: each.scale), _TRACED):
        recording = tracer.record(case)
        callers = Counter(x.caller for x in CallTree(recording, names).frames if x.caller)
        if any(count > 1 for count in callers.values()):
            return None
        traced += len(callers) > 1
    if traced < _LEAST_TRACED:
        return None
    said = Message("ideas.never_forks", name=outline.recursive[0].name, count=traced)
    return Finding(Kind.CAUSE, "never_forks", said)
