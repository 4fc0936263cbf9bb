"""Lotto: for each set in the input, its subsets of six, in order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations, product

from backtrail.core.deadline import Deadline, Move, Outcome, proven
from backtrail.describing.answers import All
from backtrail.describing.formats import Flaw, Format, Given, Int, Lists
from backtrail.describing.mistakes import Mistake
from backtrail.describing.pictures import Moment, Scene
from backtrail.describing.pictures.tray import Tray
from backtrail.describing.problem import Inputs, Objection, Problem
from backtrail.describing.search import Call, Cut, Search, short_of
from backtrail.problems.listed import against_picks, lines_of_numbers

PICKS = 6


def increasing(given: Given) -> Flaw:
    rows = (index for index, row in enumerate(given.sets) if list(row) != sorted(row))
    return next((("not_increasing", index, {}) for index in rows), None)


FORMAT = Format(Lists("sets", 1000, Int("k", 7, 12), Int("number", 1, 49)), rule=increasing)


class Lotto(Search):
    """The first move takes up a set. Each later one is that set and an item of it."""

    answer = All
    depth = 1 + PICKS

    def first(self, call: Call) -> int:
        return call.path[-1][1] + 1 if len(call.path) > 1 else 0

    def candidates(self, call: Call) -> Iterable[Move]:
        if not call.path:
            return ((index,) for index in range(len(self.given.sets)))
        (index,) = call.path[0]
        return ((index, item) for item in range(self.first(call), len(self.given.sets[index])))

    def value(self, call: Call) -> str:
        line = " ".join(str(self.given.sets[index][item]) for index, item in call.path[1:])
        opens_a_set = call.path[0] != (0,) and call.path[-1][1] == len(call.path) - 2
        return f"\n{line}" if opens_a_set else line

    def words(self, call: Call, move: Move) -> dict[str, object]:
        if len(move) == 1:
            return {"label": f"#{move[0] + 1}", "kind": "set"}
        return {"label": self.given.sets[move[0]][move[1]]}


def objection(given: Given, output: str) -> Objection:
    if len(given.sets) > 1:
        return None
    return against_picks(lines_of_numbers(output), given.sets[0], PICKS, never_falls=True)


def too_few_left(search: Lotto, call: Call) -> Cut:
    """With fewer numbers left than are still to be picked, no ticket gets complete."""
    if not call.path:
        return None
    left = len(search.given.sets[call.path[0][0]]) - search.first(call)
    return short_of(search.depth - len(call.path), left)


class NoEmptyLine(Lotto):
    def value(self, call: Call) -> str:
        return super().value(call).strip()


class OneSetOnly(Lotto):
    def candidates(self, call: Call) -> Iterable[Move]:
        return super().candidates(call) if call.path else [(0,)]


class CountAmongNumbers(Lotto):
    def start(self) -> None:
        sets = tuple((len(row), *row[:-1]) for row in self.given.sets)
        self.given = self.given._replace(sets=sets)


class NotCleared(Lotto):
    """The buffer of lines is printed after each set, and never emptied."""

    def printed(self) -> str:
        blocks = super().printed().split("\n\n")
        return "\n\n".join("\n".join(blocks[: end + 1]) for end in range(len(blocks)))


def picture(search: Lotto, moment: Moment) -> Scene:
    sets, move = search.given.sets, moment.move or ()
    index = (*moment.path, move or (0,))[0][0]
    tones = ("gold", "blue", "red", "wall", "green")  # by tens, as in the real draw
    chips = [(x, tones[(x - 1) // 10]) for x in sets[index]]
    most = max(map(len, sets))
    tray = Tray(moment, most)
    taken = [item for _, item in moment.path[1:]]
    offer, _ = tray.pick(chips, taken, PICKS, first=search.first(tray.call), room=most)
    if len(move) == 2:
        offer.focus(move[1])
    tray.readout("#", index + 1, is_focus=len(move) == 1)
    return tray.scene()


def fast(given: Given, _: Deadline) -> Outcome:
    tickets = (combinations([*map(str, row)], PICKS) for row in given.sets)
    return proven("\n\n".join("\n".join(map(" ".join, each)) for each in tickets))


def tiny() -> Iterator[Given]:
    for count in (1, 2, 3):
        for lengths in product((7, 8), repeat=count):
            yield FORMAT.given(tuple(tuple(range(1, length + 1)) for length in lengths))


PROBLEM = Problem(
    limits=(1, 128),
    format=FORMAT,
    search=Lotto,
    inputs=Inputs(
        small=(7, 8),
        medium=(9, 10, 11, 12),
        tiny=tiny,
        counts=(400, 40),
        mend=lambda given, _: FORMAT.given(tuple(tuple(sorted(row)) for row in given.sets)),
    ),
    picture=picture,
    prunings=[too_few_left],
    mistakes=[
        Mistake("no_empty_line", NoEmptyLine),
        Mistake("one_set_only", OneSetOnly),
        Mistake("count_among_numbers", CountAmongNumbers),
        Mistake("not_cleared", NotCleared),
    ],
    fast=fast,
    objection=objection,
)
