"""A program that fails on one kind of input alone has left that kind out of its thinking."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import combinations, product

from backtrail.core.findings import Finding, Kind
from backtrail.describing.formats import Given
from backtrail.diagnosing.direction import number_in
from backtrail.diagnosing.evidence import Observation
from backtrail.locales import Message
from backtrail.tasks.task import Task

_LEAST_WRONG, _LEAST_RIGHT = 6, 30


def one_kind_of_input(seen: Sequence[Observation]) -> Finding | None:
    """It fails on most inputs of a kind, and on no other, though many others are just as large."""
    plain = [each for each in seen if not each.case.parts]
    wrong = [each for each in plain if each.is_wrong]
    if len(wrong) < _LEAST_WRONG:
        return None
    least, found = min(each.case.scale for each in wrong), []
    for name, is_of_kind in _KINDS.items():
        own = [x for x in plain if is_of_kind(x.case.origin)]
        others = [x for x in plain if not is_of_kind(x.case.origin)]
        fair = [x.is_wrong for x in own if not x.is_sought]
        is_told_apart = sum(x.case.scale >= least for x in others) >= _LEAST_RIGHT
        if is_told_apart and not any(x.is_wrong for x in others) and sum(fair) > len(fair) / 2:
            counts = {"wrong": len(wrong), "count": len(own), "others": len(others)}
            said = Message(f"ideas.{name}", tally=Message("ideas.only_there", **counts))
            found.append(Finding(Kind.CAUSE, name, said))
    return found[0] if len(found) == 1 else None


def at_the_smallest(seen: Sequence[Observation]) -> Finding | None:
    """It fails on most inputs where one number of the format is at its least, and on no other.
    Or else where two are, as on a board of one cell."""
    plain = [each for each in seen if not each.case.parts]
    names = plain[0].case.origin._fields if plain else ()
    sizes = {name: [getattr(each.case.origin, name) for each in plain] for name in names}
    least = {name: min(x) for name, x in sizes.items() if all(isinstance(n, int) for n in x)}
    for count in (1, 2):
        found = []
        for group in combinations(least, count):
            own = [x for x in plain if all(getattr(x.case.origin, n) == least[n] for n in group)]
            if tally := _only_on(own, plain):
                where = ", ".join(f"{name} = {least[name]}" for name in group)
                found.append(Message("ideas.at_the_smallest", where=where, tally=tally))
        if found:
            return None if found[1:] else Finding(Kind.CAUSE, "at_the_smallest", found[0])
    return None


def where_the_answer_is_zero(task: Task, seen: Sequence[Observation]) -> Finding | None:
    plain = [each for each in seen if not each.case.parts]
    if tally := _only_on([x for x in plain if number_in(task.expected(x.case)) == 0], plain):
        return Finding(Kind.CAUSE, "zero_answer", Message("ideas.zero_answer", tally=tally))
    return None


def _only_on(own: Sequence[Observation], every: Sequence[Observation]) -> Message | None:
    """The counts, if it fails on most of these, and on none of the many others."""
    wrong, others = sum(each.is_wrong for each in own), len(every) - len(own)
    is_all = wrong == sum(each.is_wrong for each in every)
    if is_all and wrong > max(1, 0.8 * len(own)) and others >= _LEAST_RIGHT:
        return Message("ideas.only_there", wrong=wrong, count=len(own), others=others)
    return None


def from_two_digits(seen: Sequence[Observation]) -> Finding | None:
    """It fails where a number of the input is 10 or more, and is right up to 9, that included."""
    plain = [each for each in seen if not each.case.parts]
    names = plain[0].case.origin._fields if plain else ()
    for name, measure in product(names, (_largest, _longest)):
        sizes = [(measure(getattr(x.case.origin, name)), x) for x in plain]
        own, others = ([x for size, x in sizes if (size >= 10) == side] for side in (True, False))
        wrong = sum(each.is_wrong for each in own)
        fair = [each.is_wrong for each in own if not each.is_sought]
        is_at_the_edge = {9, 10} <= {size for size, x in sizes if x.is_wrong == (size >= 10)}
        is_told_apart = len(others) >= _LEAST_RIGHT and not any(x.is_wrong for x in others)
        if is_at_the_edge and is_told_apart and wrong > 1 and sum(fair) > 0.8 * len(fair):
            tally = Message("ideas.only_there", wrong=wrong, count=len(own), others=len(others))
            return Finding(Kind.CAUSE, "two_digits", Message("ideas.two_digits", tally=tally))
    return None


def _largest(value: object) -> int:
    if isinstance(value, tuple):
        return max(map(_largest, value), default=0)
    return value if isinstance(value, int) else 0


def _longest(value: object) -> int:
    """Of lists that each state their own length."""
    rows = value if isinstance(value, tuple) else ()
    return max((len(row) for row in rows if isinstance(row, tuple)), default=0)


def _lists(given: Given) -> list[tuple[object, ...]]:
    """The fields that are one row of values."""
    return [x for x in given if isinstance(x, tuple) and x and not isinstance(x[0], tuple)]


def _is_oblong(given: Given) -> bool:
    sizes = {x for x in given if isinstance(x, int)}
    tables = (x for x in given if isinstance(x, tuple) and x and isinstance(x[0], tuple))
    return any(len(x) != len(x[0]) and {len(x), len(x[0])} <= sizes for x in tables)


_KINDS: dict[str, Callable[[Given], bool]] = {  # each has the message `ideas.<name>`
    "equal_values": lambda given: any(len({*x}) < len(x) for x in _lists(given)),
    "negative_values": lambda given: any(
        isinstance(value, int) and value < 0 for x in _lists(given) for value in x
    ),
    "oblong_grid": _is_oblong,
}
