"""A problem's search with one of its rules left out, as a program that forgets the rule has it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import reduce
from itertools import islice

from backtrail.core.deadline import Move, Plan
from backtrail.describing.formats import Given
from backtrail.describing.mistakes import combined
from backtrail.describing.problem import Problem
from backtrail.describing.search import SKIP, Call, Search, make, walk
from backtrail.locales import Message
from backtrail.problems.prose import about, phrase

_MOST_EVENTS = 5_000


def reasons_in(problem: Problem, given: Given) -> set[str]:
    """Those for which the search refuses a move on this input."""
    events = islice(walk(problem.search(given)), _MOST_EVENTS)
    return {event.detail for event in events if event.step == "refuse"}


def ignoring(search: type[Search], reasons: Collection[str]) -> type[Search]:
    class Lenient(Search):
        def refuse(self, call: Call, move: Move) -> str | None:
            reason = search.refuse(self, call, move)
            return None if reason in reasons else reason

    return combined(Lenient, search)


def first_refusal(problem: Problem, given: Given, reasons: Collection[str]) -> Message:
    """In words. There is one, if `reasons_in` has named any of these."""
    search = problem.search(given)
    event = next(x for x in walk(search) if x.step == "refuse" and x.detail in reasons)
    assert event.move
    return _refusal(problem, search, event.call, event.move, event.detail)


def as_far_as_allowed(
    problem: Problem, given: Given, path: Plan
) -> tuple[list[Message], Message | None]:
    """The moves of a path that the rules allow, and the refusal of the next, if there is one."""
    search, made = problem.search(given), list[Message]()
    call = search.root()
    for move in path:
        if reason := search.refuse(call, move):
            return made, _refusal(problem, search, call, move, reason)
        if move[-1] != SKIP:
            made.append(phrase(problem, search, call, move))
        call = make(search, call, move)[0]
    return made, None


def in_a_row(moves: Sequence[Message]) -> Message:
    if not moves:
        return Message("plans.no_move")
    return reduce(lambda a, b: Message("plans.then", first=a, then=b), moves)


def _refusal(problem: Problem, search: Search, call: Call, move: Move, reason: str) -> Message:
    why = about(problem, f"refuse_{reason}", **search.words(call, move))
    return Message("explain.refused", move=phrase(problem, search, call, move), why=why)
