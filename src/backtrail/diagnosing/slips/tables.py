"""A table that is reached at the wrong cell, or in the wrong copy."""

from __future__ import annotations

import re
from itertools import pairwise

from backtrail.diagnosing.slips.slip import Slips
from backtrail.locales import Message
from backtrail.syntax.branching import branchings, counter_of, squeezed
from backtrail.syntax.outline import (
    BLOCKS,
    CALLS,
    SUBSCRIPTS,
    Function,
    Outline,
    parameters,
    writes_in,
)
from backtrail.syntax.tree import ancestors, code_of, contents_of, descend

_DEEP_COPY = re.compile(r"(?:copy\.)?deepcopy\((\w+)\)|\[\w+\[:\]for\w+?in(\w+)\]")


def _one_index_twice(outline: Outline) -> Slips:
    """`cells[nr][nr]`, where the same function has `cells[nr][nc]` and `nr` counts no loop."""
    for cell in (x for x in descend(outline.root) if x.type in SUBSCRIPTS):
        found, function = (
            re.fullmatch(r"(\w+)\[(n\w+)\]\[\2\]", squeezed(cell)),
            outline.owner(cell),
        )
        if not (found and function) or found[2] in map(counter_of, ancestors(cell)):
            continue
        name, index = found.groups()
        meant = rf"{name}\[{index}\]\[(?!{index}\])n\w+\]|{name}\[(?!{index}\])n\w+\]\[{index}\]"
        if re.search(meant, squeezed(function.body)):
            yield cell, Message("check.hint_index_twice", code=code_of(cell))


def _set_twice_in_a_row(outline: Outline) -> Slips:
    """`cells[r][c] = 1; cells[r][c] = -1;`."""
    for block in (x for x in descend(outline.root) if x.type in BLOCKS):
        for pair in pairwise(contents_of(block)):
            found = [re.fullmatch(r"(\w+\[[^=]+\])=(-?[1-9]);?", squeezed(x)) for x in pair]
            first, second = found
            is_a_pair = first and second and first[1] == second[1] and first[2] != second[2]
            if first and is_a_pair and not re.search(r"\+\+|--", first[1]):
                yield pair[1], Message("check.hint_set_twice", code=first[1])


def _copies_passed_over(outline: Outline) -> Slips:
    """Python's function changes its own copy of a table, and then calls one that is not given the
    copy, and walks the original."""
    for function in outline.functions:
        writes = [*writes_in(function.body)]
        for made in writes:
            found = _DEEP_COPY.fullmatch(squeezed(made.value))
            is_changed = any(x.name == made.name and "][" in squeezed(x.target) for x in writes)
            if not (found and is_changed):
                continue
            original = found[1] or found[2]
            calls = (x for x in descend(function.body) if x.type in CALLS)
            for call in (x for x in calls if x.start_byte > made.node.end_byte):
                is_given = re.search(rf"\b{made.name} *[,)]", code_of(call))
                helpers = (x for x in outline.functions if x.name in outline.calls_of(call))
                for helper in () if is_given else helpers:
                    if helper != function and _floods_only(helper, original, made.name):
                        names = {"name": helper.name, "original": original, "copy": made.name}
                        yield call, Message("check.hint_copy_passed_over", **names)


def _floods_only(helper: Function, original: str, copy: str) -> bool:
    names = {*map(code_of, descend(helper.body))}
    is_a_flood = names & {"popleft", "pop", helper.name}
    return bool(is_a_flood) and original in names - {*parameters(helper)} and copy not in names


def _slots_made_in_each_call(outline: Outline) -> Slips:
    """A call makes `picks`, sets `picks[depth]` and goes on without it."""
    for each in branchings(outline):
        steps = contents_of(each.function.body)
        for move in writes_in(each.loop):
            name = re.escape(move.name)
            is_a_slot = any(squeezed(move.target) == f"{move.name}[{x}]" for x in each.counted_up)
            making = rf"(\w+\[\]){name}=new\w+\[\w+\];|{name}=\[0\]\*\w+"
            made = [x for x in steps if re.fullmatch(making, squeezed(x))]
            is_handed_on = re.search(rf"\b{name}\b(?!\[)", code_of(each.loop))
            if is_a_slot and made and not is_handed_on:
                yield made[0], Message("check.hint_fresh_slots", name=move.name)


RULES = (_one_index_twice, _set_twice_in_a_row, _copies_passed_over, _slots_made_in_each_call)
