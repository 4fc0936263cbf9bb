"""Sudoku: any completion of the grid."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from backtrail.core import options
from backtrail.core.deadline import Deadline, Move, Outcome, proven
from backtrail.core.light_typing import TYPE_CHECKING, Any
from backtrail.describing.answers import AnyOne
from backtrail.describing.formats import Flaw, Format, Given, Grid, Int
from backtrail.describing.mistakes import Mistake
from backtrail.describing.pictures import Moment, Scene, icons
from backtrail.describing.pictures.board import Board, Tile
from backtrail.describing.pictures.shapes import label
from backtrail.describing.problem import Inputs, Objection, Problem
from backtrail.describing.search import Call, Change, Cut, Search
from backtrail.problems.grids import changed, places

if TYPE_CHECKING:
    from random import Random

# Option 9 * cell + d puts the digit d + 1 in a cell. It meets four needs: that cell has a digit,
# and its row, its column and its box have this one. A set of options is the bits of a number.
NEEDS = [
    (
        cell,
        81 + cell // 9 * 9 + d,
        162 + cell % 9 * 9 + d,
        243 + (cell // 27 * 3 + cell % 9 // 3) * 9 + d,
    )
    for cell in range(81)
    for d in range(9)
]
OFFERS = [0] * 324
for _option, _needs in enumerate(NEEDS):
    for _need in _needs:
        OFFERS[_need] |= 1 << _option


def completion(cells: Sequence[Sequence[int]]) -> list[int] | None:
    """Exact cover: branch on the need with the fewest options left, a cell's or a digit's."""
    digits = [digit for row in cells for digit in row]

    def rivals(option: int) -> int:
        a, b, c, d = NEEDS[option]
        return OFFERS[a] | OFFERS[b] | OFFERS[c] | OFFERS[d]

    def cover(left: int, needs: list[int]) -> bool:
        choices, fewest = 0, 10
        for need in needs:
            count = (left & OFFERS[need]).bit_count()
            if count < fewest:
                choices, fewest = left & OFFERS[need], count
                if count < 2:
                    break
        while choices:
            option = (choices & -choices).bit_length() - 1
            choices &= choices - 1
            digits[option // 9] = option % 9 + 1
            if cover(left & ~rivals(option), [x for x in needs if x not in NEEDS[option]]):
                return True
        return not needs

    left, needs = (1 << 729) - 1, set(range(324))
    for option in [9 * cell + digit - 1 for cell, digit in enumerate(digits) if digit]:
        if not left >> option & 1:
            return None
        left &= ~rivals(option)
        needs -= set(NEEDS[option])
    return digits if cover(left, sorted(needs)) else None


def rule(given: Given) -> Flaw:
    return None if completion(given.cells) else "no_completion"


def checker(given: Given, output: str) -> bool:
    rows = [line.split() for line in output.strip().split("\n")]
    if [*map(len, rows)] != [9] * 9 or not {x for row in rows for x in row} <= set("123456789"):
        return False
    cells = [[int(digit) for digit in row] for row in rows]
    kept = all(given.cells[r][c] in (0, cells[r][c]) for r in range(9) for c in range(9))
    return kept and completion(cells) is not None


def objection(given: Given, output: str) -> Objection:
    digits = output.split()
    if len(digits) % 81 or not digits or not set(digits) <= set("0123456789"):
        return None
    if len(digits) > 81:
        return None if "0" in digits else ("several", {"count": len(digits) // 81})
    if set(digits) == {"0"} and any(map(any, given.cells)):
        return "zeros", {}
    taken: set[int] = set()
    for cell, digit in enumerate(map(int, digits)):
        r, c = divmod(cell, 9)
        place: dict[str, object] = {"row": r + 1, "column": c + 1, "digit": digit}
        if not digit or given.cells[r][c] not in (0, digit):
            return "given" if given.cells[r][c] else "blank", place
        _, *needs = NEEDS[9 * cell + digit - 1]
        for unit, need in zip(("row", "column", "box"), needs, strict=True):
            if need in taken:
                return unit, place
            taken.add(need)
    return None


FORMAT = Format(Grid("cells", 9, 9, Int("digit", 0, 9)), rule=rule)


def written(digits: Sequence[int]) -> str:
    return "\n".join(" ".join(map(str, digits[at : at + 9])) for at in range(0, 81, 9))


class Sudoku(Search):
    """Fill the blanks in reading order. A move is a row, a column and a digit less one."""

    answer = AnyOne
    move_parts = 3
    is_unordered = True

    def start(self) -> None:
        self.digits = [digit for row in self.given.cells for digit in row]
        self.blanks = places(self.given.cells, [0])
        self.depth = len(self.blanks)

    def units(self, r: int, c: int) -> dict[str, Sequence[int]]:
        corner = r // 3 * 27 + c // 3 * 3
        box = [self.digits[corner + at // 3 * 9 + at % 3] for at in range(9)]
        return {"row": self.digits[9 * r : 9 * r + 9], "column": self.digits[c::9], "box": box}

    def candidates(self, call: Call) -> Iterable[Move]:
        return ((*self.blanks[len(call.path)], d) for d in range(9))

    def refuse(self, call: Call, move: Move) -> str | None:
        units = self.units(*move[:2]).items()
        return next((kind for kind, digits in units if move[2] + 1 in digits), None)

    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        cell = 9 * move[0] + move[1]
        return [(self.digits, cell, move[2] + 1 - self.digits[cell])]

    def value(self, call: Call) -> str:
        return written(self.digits)

    def words(self, call: Call, move: Move) -> dict[str, object]:
        return super().words(call, move) | {"label": move[2] + 1}


def no_digit_left(search: Sudoku, call: Call) -> Cut:
    """Filling blanks only takes digits away, so a blank with none left never gets one."""
    for r, c in search.blanks[len(call.path) :]:
        if all(search.refuse(call, (r, c, d)) for d in range(9)):
            return {"row": r + 1, "column": c + 1}
    return None


def _unchecked(kind: str) -> type[Sudoku]:
    class Unchecked(Sudoku):
        def units(self, r: int, c: int) -> dict[str, Sequence[int]]:
            return super().units(r, c) | {kind: ()}

    return Unchecked


class NeverStops(Sudoku):
    def record(self, value: Any, call: Call) -> None:
        self.tally.best = "\n".join(filter(None, (self.tally.best, value)))


class NotCleared(Sudoku):
    """A digit that led nowhere stays in its cell. With no solution, nothing is printed."""

    def undo(self, changes: Sequence[Change]) -> None:
        pass

    def printed(self) -> str:
        return self.tally.best or ""


def picture(search: Sudoku, moment: Moment) -> Scene:
    board = Board(moment, search.given.cells, {0: Tile(".", "blue")}, block=3)
    for r, c in search.blanks:
        if digit := search.digits[9 * r + c]:
            board.tint([(r, c)], "on")
            board.put((r, c), label(digit, size=25, kind="toned"), digit)
    if move := board.refused:
        row, column, digit = move[0], move[1], move[2] + 1
        unit = {
            "row": [(row, x) for x in range(9)],
            "column": [(x, column) for x in range(9)],
            "box": [(row // 3 * 3 + x // 3, column // 3 * 3 + x % 3) for x in range(9)],
        }[search.refuse(board.call, move) or ""]
        board.outline(unit, "bad soft")
        for r, c in (x for x in unit if search.digits[9 * x[0] + x[1]] == digit):
            board.tint([(r, c)], "bad")
            board.blame((r, c))
    if moment.move:
        tried = moment.move[2] + 1
        board.focus(icons.BALL + label(tried, kind="toned"), tried)
    return board.scene()


def fast(given: Given, _: Deadline) -> Outcome:
    digits = completion(given.cells)
    assert digits
    blanks = places(given.cells, [0])
    return proven(written(digits), ((r, c, digits[9 * r + c] - 1) for r, c in blanks))


def solved(cells: Sequence[Sequence[int]]) -> list[tuple[int, ...]]:
    digits = completion(cells)
    assert digits
    return [tuple(digits[at : at + 9]) for at in range(0, 81, 9)]


_FULL = solved([[0] * 9] * 9)


def shuffled(random: Random) -> list[list[int]]:
    """Renaming digits, and reordering bands and the lines within them, keeps a grid valid."""
    rows, columns = (
        [3 * band + x for band in random.sample(range(3), 3) for x in random.sample(range(3), 3)]
        for _ in "rc"
    )
    names = random.sample(range(1, 10), 9)
    return [[names[_FULL[r][c] - 1] for c in columns] for r in rows]


def scattered(random: Random, n: int = 50) -> Given:
    options.between("n", n, 0, 81)
    blanks = (divmod(cell, 9) for cell in random.sample(range(81), n))
    return FORMAT.given(changed(shuffled(random), dict.fromkeys(blanks, 0)))


def few_digits(random: Random, n: int = 27) -> Given:
    """Blanks that held the same few digits can often trade them, so many completions exist."""
    options.between("n", n, 0, 81)
    cells = shuffled(random)
    pool = places(cells, range(1, max(2, -(-n // 9)) + 1))
    return FORMAT.given(changed(cells, dict.fromkeys(random.sample(pool, n), 0)))


def fewer_blanks(given: Given) -> Iterator[Given]:
    full, blanks = solved(given.cells), places(given.cells, [0])
    for length in sorted({len(blanks) // 2, len(blanks) // 4, 2, 1} - {0}, reverse=True):
        for at in range(0, len(blanks), length):
            filled = {(r, c): full[r][c] for r, c in blanks[at : at + length]}
            yield FORMAT.given(changed(given.cells, filled))


PROBLEM = Problem(
    limits=(1, 256),
    format=FORMAT,
    search=Sudoku,
    inputs=Inputs(
        small=lambda random: random.choice((scattered, few_digits))(random, random.randint(2, 30)),
        medium=lambda random: scattered(random, random.randint(31, 46)),
        tiny=lambda: (FORMAT.given(changed(_FULL, {divmod(at, 9): 0})) for at in range(81)),
        counts=(400, 60),
        shapes={"random": scattered, "ties": few_digits},
        scale=lambda given: len(places(given.cells, [0])),
        smaller=fewer_blanks,
    ),
    picture=picture,
    prunings=[no_digit_left],
    mistakes=[
        Mistake("box_unchecked", _unchecked("box")),
        Mistake("line_unchecked", _unchecked("row"), _unchecked("column")),
        Mistake("never_stops", NeverStops),
        Mistake("no_undo", NotCleared),
    ],
    fast=fast,
    checker=checker,
    objection=objection,
)
