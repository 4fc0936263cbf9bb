"""Slips in a table of the four directions."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import zip_longest

from tree_sitter import Node

from backtrail.diagnosing.slips.slip import Slips
from backtrail.locales import Message
from backtrail.syntax.branching import squeezed
from backtrail.syntax.outline import Outline
from backtrail.syntax.tree import code_of, contents_of, descend, line_of

_TABLES = ("array_initializer", "initializer_list", "list", "tuple", "array")
_STEP = r"([\w.]+)\+(d[a-z])\[([a-z]\w*)\]"
_Steps = list[tuple[str, str]]


def _tables(outline: Outline) -> Iterator[tuple[Node, _Steps]]:
    """Four steps, as pairs or as two rows in a row."""
    tables = [x for x in descend(outline.root) if x.type in _TABLES]
    for table, following in zip_longest(tables, tables[1:]):
        own, more = (re.findall(r"-?\w+", squeezed(x)) for x in (table, following))
        is_of_pairs = len(own) == 8 and len(contents_of(table)) == 4
        is_a_row = len(own) == len(more) == 4 and line_of(following) - line_of(table) < 2
        steps = [*zip(own[::2], own[1::2], strict=True)] if is_of_pairs else []
        steps = [*zip(own, more, strict=True)] if is_a_row else steps
        if steps and all(sorted(x) in (["0", "1"], ["-1", "0"]) for x in steps):
            yield table, steps


def _repeated_directions(outline: Outline) -> Slips:
    for table, steps in _tables(outline):
        is_a_row_of_another = table.parent and table.parent.type in _TABLES
        if len({*steps}) == 3 and not is_a_row_of_another:
            yield table, Message("check.hint_same_direction")


def _turns_that_do_not_turn(outline: Outline) -> Slips:
    """`(d + 2) % 4` is taken for the opposite of `d`, in a table where opposites are neighbours."""
    tables, lines = [*_tables(outline)], outline.code.splitlines()
    near = ("".join(lines[max(0, at - 1) : at + 2]) for at in range(len(lines)))
    # Beside `(d + 1) % 4` it is one of three directions, whose order does not matter.
    alone = (x for x, y in zip(lines, near, strict=True) if not re.search(r"[13]\) *% *4", y))
    turn = re.search(r"\(\w+ *\+ *2\) *% *4", "\n".join(alone))
    if wrapped := re.search(r"(\w+) *%= *4", outline.code):  # in the function that is handed it
        turn = turn or re.search(rf"\b{wrapped[1]} *\+ *2\b", outline.code)
    if turn and len(tables) == 1:
        table, (first, second, *_) = tables[0]
        if first != second and first.index("0") == second.index("0"):
            yield table, Message("check.hint_not_in_turn", code=turn[0])


def _halves_of_two_steps(outline: Outline) -> Slips:
    """`r + dr[i]` goes with `c + dc[j]`, or with `c + dr[i]`."""
    sums = [x for x in descend(outline.root) if re.fullmatch(_STEP, squeezed(x))]
    if len(sums) != 2 or not any(_tables(outline)):
        return
    first, second = sums
    base, table, index = re.findall(_STEP, squeezed(first))[0]
    other_base, other_table, other_index = re.findall(_STEP, squeezed(second))[0]
    is_a_pair = line_of(second) - line_of(first) < 2 and base != other_base
    if is_a_pair and (table == other_table) == (index == other_index):
        yield second, Message("check.hint_two_steps", one=code_of(first), other=code_of(second))


RULES = (_repeated_directions, _turns_that_do_not_turn, _halves_of_two_steps)
