"""A plain search: the rules of a problem, as the decisions of the recursion that learners write.

move     a tuple of indexes. One that ends in SKIP passes a turn, and is left out of a plan
path     the moves from the root to a call, skips included
change   (array, index, amount): all calls share the arrays, so what a move adds must be undone

Each decision is a small method, so that a known mistake can override just one of them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from backtrail.core.deadline import Move, Plan
from backtrail.core.light_typing import Any, NamedTuple
from backtrail.describing.answers import Answer, printed
from backtrail.describing.formats import Given

SKIP = -1
# Only a mistaken search, which may never end, gets deeper. Its paths would fill the memory.
_DEEPEST = 3_000
Change = tuple[list[int], int, int]
Cut = dict[str, object] | None  # the numbers that show why a call is given up; None if it is not


class Call(NamedTuple):
    """The arguments of one call."""

    path: Plan
    score: int  # a running total, for searches that keep one


class Event(NamedTuple):
    """`step` is record, end, refuse, apply or undo. The arrays are as it left them."""

    step: str
    call: Call
    move: Move | None = None
    # record: the value. end, refuse: the reason. apply: the child. undo: the share undone.
    detail: Any = None


class Search:
    answer: type[Answer]
    depth = -1  # the length of a whole path, if that is fixed
    scores_every_call = False  # else only a call that is over has a value
    move_parts = 2  # the numbers in a move of a plan
    is_unordered = False  # the moves of a plan may be listed in any order

    def __init__(self, given: Given) -> None:
        self.given = given
        self.tally = self.answer()
        self.start()

    def start(self) -> None:
        """Set up the arrays."""

    def root(self) -> Call:
        return Call((), 0)

    def is_over(self, call: Call) -> bool:
        return len(call.path) == self.depth

    def value(self, call: Call) -> Any:
        """What this call offers to the answer; None if it is no solution."""
        return call.score

    def candidates(self, call: Call) -> Iterable[Move]:
        raise NotImplementedError

    def refuse(self, call: Call, move: Move) -> str | None:
        """The reason, which names a message, why the rules forbid this candidate."""
        return None

    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        return ()

    def score(self, call: Call, move: Move) -> int:
        """The running total, once the changes are made."""
        return call.score

    def undo(self, changes: Sequence[Change]) -> None:
        for array, index, amount in changes:
            array[index] -= amount

    def record(self, value: Any, call: Call) -> None:
        self.tally.record(value, call.path)

    def printed(self) -> str:
        return printed(self.tally.result())

    def hopeless(self, bound: int, **numbers: object) -> Cut:
        """For a pruning rule that knows that nothing below a call is better than `bound`."""
        if self.tally.improves(bound):
            return None
        return {"bound": bound, "best": self.tally.best, **numbers}

    # The rest is for those who read of a search, or make cases for it.

    def ceiling(self) -> int | None:
        """What no answer exceeds, for a search that is cut short."""
        return None

    def dead_end(self, call: Call) -> str:
        """The reason, which names a message, why a call that is over has no value."""
        return "no_solution"

    def words(self, call: Call, move: Move) -> dict[str, object]:
        """What the messages about a move may mention. `label` is the move in the tree.

        `kind`, if it is there, names its message and its line in place of `move` or `skip`.
        """
        words: dict[str, object] = {x: part + 1 for x, part in zip("abc", move, strict=False)}
        return words | {"label": ",".join(str(part + 1) for part in move if part != SKIP)}

    def situations(self, call: Call, move: Move) -> Iterable[str]:
        """What is special about a move that is about to be made."""
        return ()

    def rank(self, move: Move) -> Move:
        """The order in which the search makes the moves of an unordered plan."""
        return move

    def why_not(self, call: Call, move: Move) -> str | None:
        """The key of a message on a move of a plan that is no candidate, or on its end: ()."""
        return None


class Choose(Search):
    """Choose `depth` of `count` items. Going on from the last one makes each set come up once."""

    count: int
    is_unordered = True
    chosen: list[int]

    def __init__(self, given: Given) -> None:
        super().__init__(given)
        self.chosen = [0] * self.count

    def first(self, call: Call) -> int:
        return self.item(call.path[-1]) + 1 if call.path else 0

    def item(self, move: Move) -> int:
        return move[0]

    def move(self, item: int) -> Move:
        return (item,)

    def candidates(self, call: Call) -> Iterable[Move]:
        return map(self.move, range(self.first(call), self.count))

    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        return [(self.chosen, self.item(move), 1)]


class ChooseCells(Choose):
    """The items are the `places` of a grid, and a move is a row and a column."""

    places: list[tuple[int, int]]

    def offer(self, places: list[tuple[int, int]], depth: int) -> None:
        self.places, self.count, self.depth = places, len(places), depth
        self.index: dict[Move, int] = {place: index for index, place in enumerate(places)}

    def item(self, move: Move) -> int:
        return self.index[move]

    def move(self, item: int) -> Move:
        return self.places[item]

    def picked(self) -> list[tuple[int, int]]:
        return [place for place, mark in zip(self.places, self.chosen, strict=True) if mark]


# A pruning rule is asked at the start of every call. Its docstring says why it is safe.
Pruning = Callable[[Any, Call], Cut]


def short_of(due: int, left: int) -> Cut:
    return {"due": due, "left": left} if left < due else None


def too_few_left(search: Choose, call: Call) -> Cut:
    """With fewer items left than are still to be chosen, no set gets complete."""
    return short_of(search.depth - len(call.path), search.count - search.first(call))


def plan_of(path: Plan) -> Plan:
    return tuple(move for move in path if move[-1] != SKIP)


def make(search: Search, call: Call, move: Move) -> tuple[Call, Sequence[Change]]:
    """Make a move, and return the call that follows it with the changes."""
    changes = search.changes(call, move)
    for array, index, amount in changes:
        array[index] += amount
    return Call((*call.path, move), search.score(call, move)), changes


def visit(search: Search, call: Call) -> Iterator[Event]:
    """One call. Where the recursion would call itself, whoever listens decides what follows."""
    is_over = search.is_over(call)
    value = search.value(call) if is_over or search.scores_every_call else None
    if value is not None:
        search.record(value, call)
        yield Event("record", call, None, value)
    elif is_over:
        yield Event("end", call, None, search.dead_end(call))
    for move in () if is_over else search.candidates(call):
        if reason := search.refuse(call, move):
            yield Event("refuse", call, move, reason)
            continue
        child, changes = make(search, call, move)
        yield Event("apply", call, move, child)
        if search.tally.is_done:
            return
        before = [array[index] for array, index, _ in changes]
        search.undo(changes)
        undone = [array[index] != x for (array, index, _), x in zip(changes, before, strict=True)]
        yield Event("undo", call, move, sum(undone) / len(undone) if undone else None)


def walk(search: Search, enters: Callable[[Call], bool] = lambda _: True) -> Iterator[Event]:
    """Every event of the search, in order. `enters` is asked first, and after each `apply`."""
    root = search.root()
    stack = [visit(search, root)] if enters(root) else []
    while stack:
        for event in stack[-1]:
            yield event
            if event.step == "apply" and enters(event.detail):
                if len(stack) > _DEEPEST:
                    raise RecursionError
                stack.append(visit(search, event.detail))
                break
        else:
            stack.pop()


def pruned(search: Search, rules: Sequence[Pruning]) -> Iterator[Event]:
    return walk(search, lambda call: not any(rule(search, call) for rule in rules))


def count_calls(search: Search, limit: int, rules: Sequence[Pruning] = ()) -> int | None:
    """Walk to the end and count the calls; None if there are more than `limit`."""
    calls = 1
    for event in pruned(search, rules) if rules else walk(search):
        calls += event.step == "apply"
        if calls > limit:
            return None
    return calls
