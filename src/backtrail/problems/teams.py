"""Two teams: the least difference between the worth of two equal halves of N people."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, pairwise, permutations, product

from backtrail.core.deadline import Deadline, Outcome, proven
from backtrail.core.light_typing import TYPE_CHECKING
from backtrail.describing.answers import Min
from backtrail.describing.formats import Flaw, Format, Given, Grid, Int, Line, Table
from backtrail.describing.mistakes import Mistake
from backtrail.describing.numbered import Numbered
from backtrail.describing.pictures import Moment, Scene, icons
from backtrail.describing.pictures.board import Board, Tile
from backtrail.describing.pictures.canvas import CHOSEN, PLAIN
from backtrail.describing.pictures.shapes import label, moving
from backtrail.describing.problem import Inputs, Problem
from backtrail.describing.search import Call, Choose, Cut, too_few_left

if TYPE_CHECKING:
    from random import Random


def rule(given: Given) -> Flaw:
    if given.N % 2:
        return "odd"
    for i, row in enumerate(given.table):
        if any((cell == 0) != (i == j) for j, cell in enumerate(row)):
            return "diagonal", i, {}
    return None


FORMAT = Format(Line(Int("N", 4, 20)), Grid("table", "N", "N", Int("S", 0, 100)), rule=rule)


class Teams(Choose):
    """Choose the first team; the rest are the second."""

    answer = Min
    move_parts = 1

    def start(self) -> None:
        self.count, self.depth = self.given.N, self.given.N // 2

    def worth(self, team: Sequence[int]) -> int:
        return sum(self.given.table[i][j] for i in team for j in team)

    def teams(self) -> list[list[int]]:
        return [[x for x in range(self.count) if bool(self.chosen[x]) == side] for side in (1, 0)]

    def worths(self) -> list[int]:
        return [self.worth(team) for team in self.teams()]

    def value(self, call: Call) -> int:
        first, second = self.worths()
        return abs(first - second)


def mirror(search: Teams, call: Call) -> Cut:
    """Swapping the two teams changes no difference, so person 1 may stay in the first."""
    return {"first": call.path[0][0] + 1} if call.path and call.path[0] != (0,) else None


def zero_is_best(search: Teams, call: Call) -> Cut:
    """No difference is below 0."""
    return search.hopeless(0)


class OneWay(Teams):
    def worth(self, team: Sequence[int]) -> int:
        return sum(self.given.table[i][j] for i, j in combinations(team, 2))


class Twice(Teams):
    def worth(self, team: Sequence[int]) -> int:
        return 2 * super().worth(team)


class NeighboursOnly(Teams):
    def worth(self, team: Sequence[int]) -> int:
        return sum(map(super().worth, pairwise(team)))


class Signed(Teams):
    def value(self, call: Call) -> int:
        first, second = self.worths()
        return first - second


class RestOfTheTable(Teams):
    def worths(self) -> list[int]:
        first = self.worth(self.teams()[0])
        return [first, self.worth(range(self.count)) - first]


class FirstTwoOnly(Teams):
    def worth(self, team: Sequence[int]) -> int:
        return super().worth(team[:2])


class AnyTwoPairs(Teams):
    def value(self, call: Call) -> int:
        first, rest = self.teams()
        pairs = product(combinations(first, 2), combinations(rest, 2))
        return min(abs(self.worth(a) - self.worth(b)) for a, b in pairs)


class AnySizes(Teams):
    scores_every_call = True


class AnySizesFromTwo(AnySizes):
    def record(self, value: int, call: Call) -> None:
        if len(call.path) > 1:
            super().record(value, call)


def picture(search: Teams, moment: Moment, icon: str = icons.PERSON, text_at: int = 8) -> Scene:
    count, move = search.count, moment.move
    board = Board(moment, search.given.table, {0: Tile()}, spare=2.3)
    is_whole = len(moment.path) == search.depth or moment.step == "record"
    first = [x for x in range(count) if search.chosen[x]]
    rest = [x for x in range(count) if not search.chosen[x]]
    board.patch(permutations(first, 2), "on")
    board.spell(permutations(first, 2), form=CHOSEN)
    board.patch(permutations(rest, 2) if is_whole else (), "blue")
    for person in range(count):
        art = icon + label(person + 1, (0, text_at), 13, "bold")
        if person in first:
            board.draw((person, count + 0.3), moving(art, "fly", (40, 0)), "on")
        else:
            board.draw((person, count + 1.3), art, "blue")
    for column, team in ((0.3, "A"), (1.3, "B")):
        board.head(count + column, team)
    forms = [CHOSEN if x else PLAIN for x in search.chosen]
    if move:
        board.ring(board.box((move[0], count + 0.3), 1, 2), board.pitch / 5)
        forms[move[0]] = board.accent.form
    ours, theirs = search.worths()
    board.readout("A", ours, tone="on")
    board.readout("B", theirs if is_whole else None, tone="blue")
    board.readout("Δ", search.value(board.call) if is_whole else None, is_focus=board.is_judged)
    return board.scene(" ".join(form.format(x + 1) for x, form in enumerate(forms)).rstrip())


def shares(table: Table) -> list[int]:
    """Give each person the sum of their row and column. Pairs across the teams then count for
    both, so the difference is the first team's total less the sum of the table."""
    return [sum(row) + sum(other[i] for other in table) for i, row in enumerate(table)]


def fast(given: Given, _: Deadline) -> Outcome:
    """A subset sum of the shares, with one bit for each total that so many people can reach.
    Cost: O(N²) shifts."""
    own, half = shares(given.table), given.N // 2
    reach = [[1] + [0] * half]
    for weight in own:
        last = reach[-1]
        reach.append([1, *(last[k] | last[k - 1] << weight for k in range(1, half + 1))])
    target = sum(own) // 2
    # By the mirror, some best team is the lighter one.
    total = (reach[-1][half] & (2 << target) - 1).bit_length() - 1
    difference = target - total
    team: list[int] = []
    for person in reversed(range(given.N)):
        if not reach[person][half - len(team)] >> total & 1:
            team.append(person)
            total -= own[person]
    return proven(difference, ((person,) for person in team[::-1]))


def fast_for_few(given: Given, _: Deadline) -> Outcome:
    """Large cells make too many totals for a bit each. Cost: C(N - 1, N / 2) sums of shares."""
    own, half = shares(given.table), given.N // 2
    due = sum(own) // 2 - own[0]  # by the mirror, person 1 is in the first team
    differences = (abs(sum(others) - due) for others in combinations(own[1:], half - 1))
    teams = combinations(range(1, given.N), half - 1)
    difference, team = min(zip(differences, teams, strict=True))
    return proven(difference, ((person,) for person in (0, *team)))


def mended(given: Given, random: Random) -> Given:
    rows = enumerate(given.table)
    table = tuple(tuple(0 if i == j else max(1, x) for j, x in enumerate(row)) for i, row in rows)
    return given._replace(table=table)


def tiny() -> Iterator[Given]:
    """Four people, with up to three pairs that stand out."""
    pairs = [(i, j) for i in range(4) for j in range(4) if i != j]
    for raised in ((), *combinations(pairs, 1), *combinations(pairs, 2), *combinations(pairs, 3)):
        cells = [[0] * 4 for _ in range(4)]
        for i, j in pairs:
            cells[i][j] = 2 if (i, j) in raised else 1
        yield FORMAT.given(4, tuple(map(tuple, cells)))


PROBLEM = Problem(
    limits=(2, 512),
    format=FORMAT,
    search=Teams,
    inputs=Inputs(small=(4, 4, 6, 6, 8), medium=(10, 12), tiny=tiny, counts=(900, 40), mend=mended),
    picture=picture,
    prunings=[mirror, too_few_left, zero_is_best],
    mistakes=[
        Mistake("one_way", OneWay),
        Mistake("twice", Twice),
        Mistake("neighbours_only", NeighboursOnly),
        Mistake("one_pair", FirstTwoOnly, AnyTwoPairs),
        Mistake("signed", Signed),
        Mistake("rest_of_the_table", RestOfTheTable),
        Mistake("any_sizes", AnySizes, AnySizesFromTwo),
    ],
    fast=fast,
)


def variant(name: str) -> Problem:
    if name != "swea-4012":
        return PROBLEM
    fields = Line(Int("N", 4, 16)), Grid("table", "N", "N", Int("S", 0, 20_000))
    return PROBLEM._replace(
        limits=(3, 256),
        seconds={"java": 3, "python": 15},
        format=Numbered(*fields, cases=50, rule=rule),
        inputs=PROBLEM.inputs._replace(medium=(8, 10), counts=(300, 30)),
        picture=partial(picture, icon=icons.BALL, text_at=0),
        fast=fast_for_few,
    )
