"""N and M, twelve problems: every sequence of M of the N numbers, each once, in order."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache

from backtrail.core.deadline import Deadline, Move, Outcome, proven
from backtrail.describing.answers import All
from backtrail.describing.formats import Field, Format, Given, Int, Line, Row
from backtrail.describing.mistakes import Mistake, combined
from backtrail.describing.pictures import Moment, Scene
from backtrail.describing.pictures.tray import Tray
from backtrail.describing.problem import Inputs, Objection, Problem
from backtrail.describing.search import Call, Change, Cut, Search, short_of
from backtrail.problems.listed import against_picks, lines_of_numbers


class Sequences(Search):
    """`variant` makes a subclass for each problem, which sets these three."""

    answer = All
    may_reuse: bool
    never_falls: bool
    source: str  # "range", "distinct" or "repeats"

    def start(self) -> None:
        self.items = self.ordered(getattr(self.given, "numbers", range(1, self.given.N + 1)))
        self.used = [0] * len(self.items)
        self.depth = self.given.M

    def ordered(self, numbers: Iterable[int]) -> list[int]:
        return sorted(numbers)

    def first(self, call: Call) -> int:
        if not (self.never_falls and call.path):
            return 0
        (last,) = call.path[-1]
        return last if self.may_reuse else last + 1

    def candidates(self, call: Call) -> Iterable[Move]:
        return ((item,) for item in range(self.first(call), len(self.items)))

    def refuse(self, call: Call, move: Move) -> str | None:
        if self.used[move[0]]:
            return "used"
        return "twin" if self.has_twin(call, move[0]) else None

    def has_twin(self, call: Call, item: int) -> bool:
        """Whether this call has already tried an equal number, which led to the same lines."""
        earlier = range(self.first(call), item)
        return any(self.items[x] == self.items[item] and not self.used[x] for x in earlier)

    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        return () if self.may_reuse or self.never_falls else [(self.used, move[0], 1)]

    def value(self, call: Call) -> str:
        return " ".join(str(self.items[item]) for (item,) in call.path)

    def words(self, call: Call, move: Move) -> dict[str, object]:
        return {"label": self.items[move[0]]}


def too_few_left(search: Sequences, call: Call) -> Cut:
    """With fewer numbers left than places to fill, no sequence gets complete."""
    return short_of(search.depth - len(call.path), len(search.items) - search.first(call))


class NotSorted(Sequences):
    def ordered(self, numbers: Iterable[int]) -> list[int]:
        return list(numbers)


class SortedAsText(Sequences):
    def ordered(self, numbers: Iterable[int]) -> list[int]:
        return sorted(numbers, key=str)


class LinesSortedAsText(Sequences):
    def printed(self) -> str:
        return "\n".join(sorted(super().printed().split("\n")))


class PrintsPlaces(Sequences):
    def value(self, call: Call) -> str:
        return " ".join(str(item + 1) for (item,) in call.path)


class FromZero(Sequences):
    def value(self, call: Call) -> str:
        return " ".join(str(item) for (item,) in call.path)


class TwinsTried(Sequences):
    def has_twin(self, call: Call, item: int) -> bool:
        return False


class TwinsDropped(Sequences):
    def ordered(self, numbers: Iterable[int]) -> list[int]:
        return sorted(set(numbers))


class StartPlusOne(Sequences):
    def first(self, call: Call) -> int:
        return len(call.path)


def picture(search: Sequences, moment: Moment) -> Scene:
    items, taken = search.items, [item for (item,) in moment.path]
    tones = ("blue", "green", "gold", "violet")
    chips = [(x, tones[sorted(set(items)).index(x) % len(tones)]) for x in items]
    tray = Tray(moment, search.given.N)
    first = search.first(tray.call)
    offer, slots = tray.pick(chips, taken, search.given.M, first=first, used=search.used)
    if moment.move:
        (item,) = moment.move
        offer.focus(item)
        if tray.refused and not search.used[item]:
            twins = (x for x in range(first, item) if items[x] == items[item])
            offer.blame(next(x for x in twins if not search.used[x]))
        elif tray.refused and item in taken:
            slots.blame(taken.index(item))
    return tray.scene()


def every_line(search: Sequences) -> str:
    """The lines that can follow a prefix depend only on the items left, so each block is built
    once, and gets its prefix by one replacement. Cost: the size of the output."""

    @cache
    def block(items: tuple[int, ...], length: int) -> str:
        parts = []
        for at, item in enumerate(items):
            if item in items[:at]:
                continue
            if length == 1:
                parts.append(f"\n{item}")
                continue
            earlier = () if search.never_falls else items[:at]
            later = items[at:] if search.may_reuse else items[at + 1 :]
            parts.append(block(earlier + later, length - 1).replace("\n", f"\n{item} "))
        return "".join(parts)

    return block(tuple(search.items), search.depth)[1:]


def variant(name: str) -> Problem:
    index = int(name.removeprefix("nm")) - 1
    source = ("range", "distinct", "repeats")[index // 4]
    may_reuse, never_falls = index % 4 >= 2, index % 2 == 1
    flags = {"may_reuse": may_reuse, "never_falls": never_falls, "source": source}
    search: type[Sequences] = type(name, (Sequences,), flags)
    most = 7 if may_reuse and not never_falls else 8
    fields: list[Field] = [Line(Int("N", 1, most), Int("M", 1, "N"))]
    if source != "range":
        fields.append(Row("numbers", "N", Int("number", 1, 10_000), distinct=source == "distinct"))

    def mistake(id: str, *faults: type[Search]) -> Mistake:
        return Mistake(id, *(combined(fault, search) for fault in faults))

    def flipped(id: str, flag: str) -> Mistake:
        return Mistake(id, type(id, (search,), {flag: not flags[flag]}))

    def fast(given: Given, _: Deadline) -> Outcome:
        return proven(every_line(search(given)))

    mistakes = [
        flipped("never_reuses" if may_reuse else "reuses", "may_reuse"),
        flipped("falls" if never_falls else "never_falls", "never_falls"),
    ]
    if never_falls:
        mistakes.append(mistake("start_plus_one", StartPlusOne))
    if source == "range":
        mistakes.append(mistake("from_zero", FromZero))
    else:
        mistakes += [
            mistake("not_sorted", NotSorted),
            mistake("sorted_as_text", SortedAsText, LinesSortedAsText),
            mistake("prints_places", PrintsPlaces, FromZero),
        ]
    if source == "repeats":
        mistakes.append(mistake("twins_tried", TwinsTried))
        if not may_reuse:
            mistakes.append(mistake("twins_dropped", TwinsDropped))

    def objection(given: Given, output: str) -> Objection:
        offer = search(given).items * (given.M if may_reuse else 1)
        return against_picks(lines_of_numbers(output), offer, given.M, never_falls=never_falls)

    return Problem(
        limits=(2 if name == "nm12" else 1, 512),
        format=Format(*fields),
        search=search,
        inputs=Inputs(
            small=(2, 3, 3, 4, 4, 4),
            medium=range(5, most + 1) if never_falls else (5, 5, 6),
            tiny={"N": 5} if source == "range" else {"N": 3, "number": 4},
            counts=(600, 40),
            scale=lambda given: given.N * given.M,
        ),
        picture=picture,
        prunings=[too_few_left] if never_falls and not may_reuse else [],
        mistakes=mistakes,
        fast=fast,
        objection=objection,
    )
