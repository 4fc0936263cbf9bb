"""Learning which of a program's variables say what move it makes.

Nothing is taken from their names. On inputs that the program gets right, the calls that are under
way when it sets its answer must spell a plan with that very value; where it counts, they must spell
each solution once. A wrong program is also right by luck, so some may spell no plan at all. But a
way of reading them by which a right answer comes of a plan with another value is never believed.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import permutations, product
from typing import NamedTuple

from backtrail.core.deadline import Move
from backtrail.describing.answers import Count
from backtrail.describing.formats import Given
from backtrail.describing.problem import Problem
from backtrail.diagnosing.plans.calls import CallTree, Frame, Setting
from backtrail.diagnosing.plans.known import NAMINGS, Key, KnownPlans, Naming

_LEAST_EXAMPLES = 3
_LEAST_PLANS = 5  # different ones, which a reading must have spelled
_MOSTLY = 0.75  # of the times that it sets its answer
_MOST_NAMES, _LARGEST_INDEX = 10, 100


class Reading(NamedTuple):
    tally: str  # the variable that holds the answer
    sites: frozenset[int]  # the lines whose calls make a move; any other passes a turn
    names: tuple[str, ...]  # the variables that hold its numbers
    first: int  # what these count from
    naming: Naming
    opening: tuple[str, ...]  # the arguments that hold a first move, made outside the search
    overshoots: bool  # it sets its answer only in the call after the last move, which it refuses

    def move_in(self, numbers: Mapping[str, int], names: Sequence[str]) -> Move:
        """One that cannot be read is empty, as no real move is."""
        is_there = all(name in numbers for name in names)
        return tuple(numbers[name] - self.first for name in names) if is_there else ()

    def key_of(self, frame: Frame) -> Key:
        moves = []
        while frame.caller:
            if frame.site and frame.site.line in self.sites:
                moves.append(self.move_in(frame.site.numbers, self.names))
            frame = frame.caller
        if self.opening:
            moves.append(self.move_in(frame.arguments, self.opening))
        return tuple(reversed(moves))

    def plan_at(self, setting: Setting) -> Key:
        key = self.key_of(setting.frame)
        return key[:-1] if self.overshoots else key


class Example(NamedTuple):
    """A run whose answer is right."""

    tree: CallTree
    answer: int
    plans: Callable[[Naming], KnownPlans]

    @classmethod
    def of(cls, problem: Problem, given: Given, tree: CallTree, answer: int) -> Example:
        return cls(tree, answer, cache(partial(KnownPlans, problem, given)))


def learn(problem: Problem, examples: Sequence[Example]) -> Reading | None:
    if len(examples) < _LEAST_EXAMPLES:
        return None
    holds = _spells_each_solution if problem.search.answer is Count else _spells_the_bests
    holding = (each for each in _readings(examples) if holds(each, examples))
    return max(holding, key=lambda each: _closeness(each, examples), default=None)


def _readings(examples: Sequence[Example]) -> Iterator[Reading]:
    frames = [frame for each in examples for frame in each.tree.frames]
    lines = sorted({frame.site.line for frame in frames if frame.site})
    groups = dict.fromkeys(
        frozenset(group)
        for line in lines
        for group in (lines, [line], [other for other in lines if other != line])
    )
    runs = ([x.site.numbers for x in each.tree.frames if x.site] for each in examples)
    names = dict.fromkeys(name for each in runs for name in _varying(each))
    starts = ([x.arguments for x in each.tree.frames if not x.caller] for each in examples)
    arguments = dict.fromkeys(name for each in starts for name in _varying(each))
    namings = (x for x in NAMINGS if not any(each.plans(x).is_ambiguous for each in examples))
    for tally, naming, size in product(_tallies(examples), namings, (1, 2)):
        openings = ((), *permutations(arguments, size))
        for sites, spelling, first, opening, overshoots in product(
            filter(None, groups), permutations(names, size), (0, 1), openings, (False, True)
        ):
            yield Reading(tally, sites, spelling, first, naming, opening, overshoots)


def _varying(moments: Sequence[Mapping[str, int]]) -> list[str]:
    """The variables of one run that may be indexes."""
    values: dict[str, set[int]] = defaultdict(set)
    for name, value in (pair for numbers in moments for pair in numbers.items()):
        values[name].add(value)
    found = [x for x in values if len(values[x]) > 1 and max(values[x]) <= _LARGEST_INDEX]
    return found[:_MOST_NAMES]


def _tallies(examples: Sequence[Example]) -> Iterator[str]:
    """The shared variables that end at the answer, wherever they are set at all."""
    for label in dict.fromkeys(x for each in examples for x in each.tree.settings):
        set_in = [each for each in examples if label in each.tree.settings]
        is_the_answer = all(x.tree.settings[label][-1].value == x.answer for x in set_in)
        if is_the_answer and len(set_in) > len(examples) / 2:
            yield label


def _spells_the_bests(reading: Reading, examples: Sequence[Example]) -> bool:
    agreed: list[Key] = []
    count = 0
    for each in examples:
        values = each.plans(reading.naming).values
        for setting in each.tree.settings.get(reading.tally, ())[::-1]:
            count += 1
            if setting.value in values.get(key := reading.plan_at(setting), ()):
                agreed.append(key)
            elif key in values and setting.value == each.answer:
                return False
        if count - len(agreed) > max(_LEAST_PLANS, 2 * len(agreed)):
            return False
    return len({*filter(None, agreed)}) >= _LEAST_PLANS and len(agreed) >= _MOSTLY * count


def _spells_each_solution(reading: Reading, examples: Sequence[Example]) -> bool:
    spelled: set[Key] = set()
    for each in examples:
        keys = Counter(map(reading.plan_at, each.tree.settings.get(reading.tally, ())))
        if keys != {key: len(x) for key, x in each.plans(reading.naming).values.items()}:
            return False
        spelled.update(filter(None, keys))
    return len(spelled) >= _LEAST_PLANS


def _closeness(reading: Reading, examples: Sequence[Example]) -> tuple[int, int]:
    """How many of the description's calls it finds among the program's, and how many of the
    program's it tells apart."""
    common = apart = 0
    for each in examples:
        keys = {*map(reading.key_of, each.tree.frames)}
        common += len(keys & each.plans(reading.naming).paths.keys())
        apart += len(keys)
    return common, apart
