"""All plans of a small input, each under the numbers by which a program may know its moves."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from itertools import islice
from typing import Any

from backtrail.core.deadline import Move, Plan
from backtrail.describing.formats import Given
from backtrail.describing.problem import Problem
from backtrail.describing.search import Choose, Search, plan_of, walk

Key = tuple[Move, ...]
Naming = Callable[[Search, Plan], Key]  # of a plan without its skips

_MOST_EVENTS = 20_000


def _by_item(search: Search, plan: Plan) -> Key:
    return tuple((search.item(move),) for move in plan) if isinstance(search, Choose) else plan


NAMINGS: tuple[Naming, ...] = (  # the plainest first
    lambda _, plan: plan,
    _by_item,
    lambda _, plan: tuple(move[-1:] for move in plan),
    lambda _, plan: tuple(move[:1] for move in plan),
    lambda _, plan: ((0,), *plan),  # the description takes the first item for granted
)


class KnownPlans:
    def __init__(self, problem: Problem, given: Given, naming: Naming) -> None:
        search = problem.search(given)
        self.paths: dict[Key, Plan] = {naming(search, ()): ()}  # of every call
        self.values: dict[Key, list[Any]] = defaultdict(list)  # of the solutions
        self.dead_ends: dict[Key, str] = {}  # with their reasons
        self.refused: dict[Key, Plan] = {}
        self.is_ambiguous = False  # two plans have one key
        first: dict[Key, Plan] = {}
        events = walk(search)
        for step, call, move, detail in islice(events, _MOST_EVENTS):
            path = (*call.path, move) if move else call.path
            key = naming(search, plan_of(path))
            self.is_ambiguous |= plan_of(first.setdefault(key, path)) != plan_of(path)
            if step == "apply":
                self.paths.setdefault(key, path)
            elif step == "record":
                self.values[key].append(detail)
            elif step == "end":
                self.dead_ends[key] = detail
            elif step == "refuse":
                self.refused.setdefault(key, path)
        self.is_whole = next(events, None) is None
        self.answer = search.tally.best
