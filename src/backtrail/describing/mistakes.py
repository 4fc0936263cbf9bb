"""A known mistake is a wrong model of the plain search. Some come free with every search."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from backtrail.core.deadline import Move
from backtrail.core.light_typing import Any
from backtrail.describing.answers import AnyOne, Max, Min
from backtrail.describing.formats import Given
from backtrail.describing.search import SKIP, Call, Change, Choose, Search, count_calls, plan_of


class Undefined(Exception):
    """On this input, a program with the mistake may crash or print anything."""


#: How a model says nothing of an input. Of two at once, one may trip over what the other did.
SILENCES = (Undefined, LookupError, ValueError, ArithmeticError, RecursionError)


class Mistake:
    def __init__(self, id: str, *models: type[Search], read: Callable[[str], str] = str) -> None:
        self.id = id  # `mistake_<id>` among the problem's messages, or the usual ones, explains it
        self.models = models  # the forms in which learners write it
        self.read = read  # where programs with it differ in what they print, maps that to a model's


def predict(model: type[Search], given: Given, call_limit: int = 5_000) -> str | None:
    """What the model prints; None where it does not say, or would take too long to."""
    try:
        search = model(given)
        return None if count_calls(search, call_limit) is None else search.printed()
    except SILENCES:
        return None


def combined(*models: type[Search]) -> type[Search]:
    return type("".join(model.__name__ for model in models), models, {})


class NoUndo(Search):
    def undo(self, changes: Sequence[Change]) -> None:
        pass


def forgets(place: int) -> type[Search]:
    class HalfAnUndo(Search):
        def undo(self, changes: Sequence[Change]) -> None:
            super().undo([*changes[:place], *changes[place + 1 :]])

    return HalfAnUndo


class OneLevelShort(Search):
    def start(self) -> None:
        super().start()
        self.depth -= 1


class FirstLeftOut(Search):
    def candidates(self, call: Call) -> Iterable[Move]:
        moves = list(super().candidates(call))
        return moves[1:] if moves and moves[0][-1] != SKIP else moves


class LastLeftOut(Search):
    def candidates(self, call: Call) -> Iterable[Move]:
        moves = list(super().candidates(call))
        real = plan_of(tuple(moves))
        return [move for move in moves if move not in real[-1:]]


class FirstMoveFixed(Search):
    def candidates(self, call: Call) -> Iterable[Move]:
        moves = list(super().candidates(call))
        return moves if call.path else moves[:1]


class FirstMoveFixedUntested(FirstMoveFixed):
    def refuse(self, call: Call, move: Move) -> str | None:
        return super().refuse(call, move) if call.path else None


class FirstPlan(Search):
    def record(self, value: Any, call: Call) -> None:
        super().record(value, call)
        self.tally.is_done = True


class LastPlan(Search):
    def record(self, value: Any, call: Call) -> None:
        self.tally.best, self.tally.path = value, call.path


class EveryOrder(Choose):
    """Every call starts again at the first item, so each set comes up in every order."""

    def candidates(self, call: Call) -> Iterable[Move]:
        return (move for move in super().candidates(call) if not self.chosen[self.item(move)])

    def first(self, call: Call) -> int:
        return 0


class StartPlusOne(Choose):
    """Passes on its own start plus one, not the chosen item plus one."""

    def first(self, call: Call) -> int:
        return len(call.path)


class StartPlusOneUnlessChosen(StartPlusOne, EveryOrder):
    pass


class SameAgain(Choose):
    def first(self, call: Call) -> int:
        return max(0, super().first(call) - 1)


def catalogue(search: type[Search], own: Sequence[Mistake]) -> list[Mistake]:
    """A problem's own mistakes, and then the usual ones that it does not model itself."""
    return [*own, *(x for x in usual(search) if x.id not in {mistake.id for mistake in own})]


def usual(search: type[Search]) -> Iterator[Mistake]:
    """Some do no harm in a given problem. They never match a wrong program, and so cost nothing."""

    def mistake(id: str, *faults: type[Search]) -> Mistake:
        return Mistake(id, *(combined(fault, search) for fault in faults))

    yield mistake("no_undo", NoUndo, *map(forgets, range(3)))
    yield mistake("one_level_short", OneLevelShort)
    yield mistake("first_left_out", FirstLeftOut)
    yield mistake("last_left_out", LastLeftOut)
    if not issubclass(search.answer, AnyOne):
        yield mistake("first_move_fixed", FirstMoveFixed, FirstMoveFixedUntested)
    if search.answer is not AnyOne:
        yield mistake("first_plan", FirstPlan)
    if search.answer in (Max, Min):
        yield mistake("last_plan", LastPlan)
    if issubclass(search, Choose):
        yield mistake("every_order", EveryOrder)
        yield mistake("start_plus_one", StartPlusOne, StartPlusOneUnlessChosen)
        yield mistake("same_again", SameAgain)


def waste(search: type[Search], own: Mapping[str, type[Search]]) -> dict[str, type[Search]]:
    """Searches that are right, but make too many calls: the usual ones, and a problem's own."""
    if not issubclass(search, Choose):
        return dict(own)
    wasteful: dict[str, type[Search]]
    wasteful = {"every_order": EveryOrder, "start_plus_one": StartPlusOneUnlessChosen}
    wasteful["same_again"] = SameAgain
    return {name: combined(fault, search) for name, fault in wasteful.items()} | dict(own)
