"""Small random changes to an input, from its format alone."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from backtrail.describing import shrinking
from backtrail.describing.drawing import sizes_of
from backtrail.describing.formats import Field, Given, Grid, Int, Line, Table, Values
from backtrail.describing.problem import Problem
from backtrail.describing.words import Word

Rows = list[list[Any]]
Step = Callable[[Problem, Values, Random], Values]
_ATTEMPTS = 30


def mutated(
    problem: Problem, given: Given, random: Random, odds: Mapping[Step, int] | None = None
) -> Given:
    """A valid input near this one; itself, if none turns up."""
    odds = odds or ODDS
    mend, is_valid = problem.inputs.mend, problem.format.is_valid
    for _ in range(_ATTEMPTS):
        values = given._asdict()
        for step in random.choices(list(odds), list(odds.values()), k=random.choice((1, 1, 2, 3))):
            values |= step(problem, values, random)
        candidate = given._replace(**values)
        fits = is_valid(candidate)
        if mend and not fits and _has_cells(problem, values):
            fits = is_valid(candidate := mend(candidate, random))
        if fits and candidate != given:
            return candidate
    return given


def upside_down(table: Table) -> Table:
    return table[::-1]


def mirrored(table: Table) -> Table:
    return tuple(row[::-1] for row in table)


def transposed(table: Table) -> Table:
    return tuple(zip(*table, strict=True))


def mirror_images(problem: Problem, given: Given) -> Iterator[Given]:
    """The valid ones, with a table upside down, back to front, or across its diagonal."""
    for field in tables_of(problem):
        tables = [field.table(given._asdict())]
        tables.append(upside_down(tables[0]))
        if len(field.items) == 1:
            tables += [*map(mirrored, tables)]
        images = [given._replace(**field.stored(table)) for table in tables]
        if isinstance(field, Grid):
            sides = [x for x in (field.down, field.across) if isinstance(x, str)]
            swapped = {a: getattr(given, b) for a, b in zip(sides, sides[::-1], strict=True)}
            turned = map(transposed, tables)
            images += [given._replace(**swapped, **field.stored(table)) for table in turned]
        yield from filter(problem.format.is_valid, images[1:])


def _has_cells(problem: Problem, values: Values) -> bool:
    """`mend` expects every number of a line in range, and every table in shape."""
    fields = problem.format.fields
    return not fields[0].flaw(values, False) and all(x.has_shape(values) for x in fields)


def tables_of(problem: Problem) -> list[Field]:
    return [field for field in problem.format.fields if not isinstance(field, Line)]


def near(item: Int, value: Any, values: Values, random: Random) -> Any:
    """Next to the value, some way off, at a limit, or anywhere."""
    domain = item.domain(values)
    if value not in domain:
        return value
    if isinstance(item, Word):
        return item.near(value, random)
    at = domain.index(value)
    step = random.choice((1, 1, 2, random.randint(1, at + 1))) * random.choice((-1, 1))
    choices = (at + step, random.randrange(len(domain)), 0, len(domain) - 1)
    return domain[min(max(random.choices(choices, (10, 6, 1, 1))[0], 0), len(domain) - 1)]


def on_a_table(edit: Callable[[Field, Rows, Values, Random], Rows]) -> Step:
    def step(problem: Problem, values: Values, random: Random) -> Values:
        tables = [field for field in tables_of(problem) if any(field.table(values))]
        if not tables:
            return {}
        field = random.choice(tables)
        rows = edit(field, [*map(list, field.table(values))], values, random)
        return field.stored(tuple(map(tuple, rows)))

    return step


def spot(rows: Rows, random: Random) -> tuple[int, int]:
    r = random.randrange(len(rows))
    return r, random.randrange(len(rows[r]))


@on_a_table
def _change(field: Field, rows: Rows, values: Values, random: Random) -> Rows:
    r, c = spot(rows, random)
    rows[r][c] = near(field.items[c % len(field.items)], rows[r][c], values, random)
    return rows


@on_a_table
def _swap(field: Field, rows: Rows, values: Values, random: Random) -> Rows:
    (r, c), (y, x) = spot(rows, random), spot(rows, random)
    if len(field.items) > 1:  # records move whole
        rows[r], rows[y] = rows[y], rows[r]
    else:
        rows[r][c], rows[y][x] = rows[y][x], rows[r][c]
    return rows


@on_a_table
def _spread(field: Field, rows: Rows, values: Values, random: Random) -> Rows:
    """One cell's value goes to another, or to a small square. That makes ties and regions."""
    (r, c), (y, x) = spot(rows, random), spot(rows, random)
    value, side = rows[y][x], random.choice((1, 1, 1, 2, 2, 3))
    for row in rows[r : r + side]:
        row[c : c + side] = [value] * len(row[c : c + side])
    return rows


@on_a_table
def _turn(field: Field, rows: Rows, values: Values, random: Random) -> Rows:
    """A mirror image, or a shift, which brings other cells to the edges."""
    images = [rows[::-1], rows[1:] + rows[:1], rows[-1:] + rows[:-1]]
    if len(field.items) == 1:
        images += [[x[::-1] for x in rows], [x[1:] + x[:1] for x in rows]]
        images.append([x[-1:] + x[:-1] for x in rows])
    if isinstance(field, Grid) and len(rows) == len(rows[0]):
        images.append([*map(list, zip(*rows, strict=True))])
    return random.choice(images)


def free_numbers(problem: Problem) -> list[Int]:
    """The named numbers that are not the size of a table."""
    lines = (field for field in problem.format.fields if isinstance(field, Line))
    return [item for line in lines for item in line.items if item.name not in sizes_of(problem)]


def _renumber(problem: Problem, values: Values, random: Random) -> Values:
    if not (free := free_numbers(problem)):
        return {}
    return renumbering(random.choice(free), values, random)


def renumbering(number: Int, values: Values, random: Random) -> Values:
    return {number.name: near(number, values[number.name], values, random)}


def _shrink(problem: Problem, values: Values, random: Random) -> Values:
    names = [name for name in sorted(sizes_of(problem)) if values[name] > 1]
    if not names:
        return {}
    name = random.choice(names)
    return shrinking.without(problem.format.fields, values, name, [random.randrange(values[name])])


def _grow(problem: Problem, values: Values, random: Random) -> Values:
    """Put in one more of what a size counts, with values that the table has already."""
    if not sizes_of(problem):
        return {}
    name = random.choice(sorted(sizes_of(problem)))
    at, more = random.randint(0, values[name]), {name: values[name] + 1}
    for field in tables_of(problem):
        rows, width = [*map(list, field.table(values))], len(field.items)
        columns = [[x for row in rows for x in row[c::width]] for c in range(width)]
        known: Sequence[Sequence[Any]] = columns if rows else [[x.low] for x in field.items]
        if field.across == name:
            rows = [[*row[:at], random.choice(known[0]), *row[at:]] for row in rows]
        if field.down == name:
            length = len(rows[0]) if rows else width
            rows.insert(at, [random.choice(known[c % width]) for c in range(length)])
        more |= field.stored(tuple(map(tuple, rows)))
    return more


ODDS: dict[Step, int] = {
    _change: 10,
    _swap: 5,
    _spread: 3,
    _turn: 2,
    _renumber: 2,
    _shrink: 2,
    _grow: 3,
}
