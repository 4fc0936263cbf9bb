"""One round of a search's loop leaves its move for the next, so siblings do not start alike."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tree_sitter import Node

from backtrail.diagnosing.slips.slip import Slips
from backtrail.locales import Message
from backtrail.syntax.branching import (
    Branching,
    arguments_of,
    branchings,
    counter_of,
    loop_around,
    squeezed,
)
from backtrail.syntax.outline import LOOPS, SUBSCRIPTS, Outline, Write, field, writes_in
from backtrail.syntax.scopes import visible
from backtrail.syntax.tree import ancestors, code_of, contents_of, descend, line_of

_COPY = re.compile(r"(\w+)((?:\[\w+\])*)=([A-Za-z]\w*)\2(?:\.clone\(\))?")


def _innermost(outline: Outline) -> Iterator[Branching]:
    """Each call with its nearest loop, if that goes on after it."""
    for each in branchings(outline):
        statement = each.call.parent or each.call
        is_left = statement.type == "return_statement" or re.match(
            "break|return", code_of(statement.next_named_sibling)
        )
        if each.loop == loop_around(each.call) and not is_left:
            yield each


def _is_kept_across_rounds(outline: Outline, each: Branching, name: str) -> bool:
    """The loop does not make it anew, and the function names it nowhere after a call."""
    for use in (x for x in outline.uses(name) if each.function.body in ancestors(x)):
        holder = use.parent or use
        is_made = use == field(holder, "left", "name", "declarator")
        if is_made and each.loop in ancestors(use):
            return False
        is_handed_on = any(
            code_of(field(x, "function", "name")) == each.function.name
            for x in ancestors(holder)
            if x.start_byte > each.function.body.start_byte
        )
        if use.start_byte > each.call.end_byte and not is_handed_on:
            return False
    return True


def _takes_from_its_cell(write: Write, loop: Node) -> bool:
    """`left[i] -= x`, also by way of a local: `rest = left[i] - x; left[i] = rest`."""
    cell, value = squeezed(write.target), squeezed(write.value)
    by_a_local = f"{value}={cell}-" in squeezed(loop) and value.isidentifier()
    return write.operator in ("-=", "--") or value.startswith(f"{cell}-") or by_a_local


def _taken_from_what_is_handed_on(outline: Outline) -> Slips:
    """Each round takes from a cell and hands on the table, or a copy that is made too late."""
    for each in _innermost(outline):
        writes = [*writes_in(each.function.body)]
        for move in (x for x in writes_in(each.loop) if x.node.end_byte < each.call.start_byte):
            is_handed_on = move.name in each.passed and move.name in each.passed[move.name]
            own = (x for x in writes if x.name == move.name)
            if (
                is_handed_on
                and move.target.type in SUBSCRIPTS
                and all(_takes_from_its_cell(x, each.loop) for x in own)
                and _is_kept_across_rounds(outline, each, move.name)
            ):
                yield move.node, Message("check.hint_undo", code=code_of(move.node))


def _one_copy_for_all_rounds(outline: Outline) -> Slips:
    """A table is copied before the loop. Each round has a helper mark it, and hands it on."""
    for each in _innermost(outline):
        for name in (x for x in each.passed.values() if x.isidentifier()):
            made = re.search(rf"\b{name} *=[^=\n]*(?i:copy|clone)", code_of(each.function.body))
            if made and _is_kept_across_rounds(outline, each, name):
                for call in _marking_calls(outline, each, name):
                    yield call, Message("check.hint_one_copy", name=name)


def _marking_calls(outline: Outline, each: Branching, name: str) -> Iterator[Node]:
    """Those before the recursive one, of a helper that only ever writes one number into it."""
    for call in (x for x in descend(each.loop) if x.end_byte < each.call.start_byte):
        for helper in (x for x in outline.functions if x.name in outline.calls_of(call)):
            given = {x for x, value in arguments_of(call, helper).items() if value == name}
            marks = {code_of(x.value) for x in writes_in(helper.body) if x.name in given}
            if len(marks) == 1 and re.fullmatch(r"-?[1-9]|.#.|[Tt]rue", marks.pop()):
                yield call


def _around_calls(outline: Outline) -> Iterator[tuple[list[Node], list[Node]]]:
    """The statements before each recursive call in its block, and those after it."""
    for call in outline.all_recursive_calls:
        statement = call.parent or call
        steps = contents_of(statement.parent or statement)
        before = [x for x in steps if x.end_byte <= call.start_byte]
        yield before, [x for x in steps if x.start_byte >= call.end_byte]


def _undone_elsewhere(outline: Outline) -> Slips:
    """The same loops stand before and after a call, and the second write other cells."""
    for sides in _around_calls(outline):
        before, after = ([*filter(_sets_one_cell, steps)] for steps in sides)
        for first, second in zip(before[-1:], after, strict=False):
            (move,), (undo,) = _cells_set(first), _cells_set(second)
            heads = {_heads(first, move), _heads(second, undo)}
            is_elsewhere = squeezed(move.target) != squeezed(undo.target)
            is_opposite = move.name == undo.name and code_of(move.value) != code_of(undo.value)
            if len(heads) == 1 and is_opposite and is_elsewhere:
                codes = {"code": code_of(undo.target), "line": line_of(move.node)}
                yield undo.node, Message("check.hint_undone_elsewhere", **codes)


def _sets_one_cell(loop: Node) -> bool:
    return counter_of(loop) is not None and len([*_cells_set(loop)]) == 1


def _heads(loop: Node, write: Write) -> str:
    return squeezed(loop).partition(squeezed(write.node))[0]


def _one_backup_for_all_depths(outline: Outline) -> Slips:
    """A table is saved before a call and put back after it, but every depth saves to one place."""
    for before, after in _around_calls(outline):
        restored = {pair for x in after for pair in _copies_by(outline, x)}
        for step in before:
            for backup, table in _copies_by(outline, step):
                variable = visible(outline, step).get(backup)
                if (table, backup) in restored and variable and variable.kind == "global":
                    yield step, Message("check.hint_one_backup", name=backup)


def _copies_by(outline: Outline, statement: Node) -> Iterator[tuple[str, str]]:
    """The table that is written and the one that is read, where a statement or its helper copies
    all of one. A cell whose index is no counter of its loops belongs to this call alone."""
    regions = [(statement, dict[str, str]())]
    for call in descend(statement):
        helpers = (x for x in outline.functions if x.name in outline.calls_of(call))
        regions += ((x.body, arguments_of(call, x)) for x in helpers if x not in outline.recursive)
    for region, handed in regions:
        counters = {counter_of(x) for x in descend(region)}
        for write in writes_in(region):
            found = _COPY.fullmatch(squeezed(write.node))
            if found and {*re.findall(r"\w+", found[2])} <= counters:
                yield handed.get(found[1], found[1]), handed.get(found[3], found[3])


def _cells_set(loop: Node) -> Iterator[Write]:
    return (x for x in writes_in(loop) if x.target.type in SUBSCRIPTS and x.operator == "=")


def _marks_at_the_start(outline: Outline) -> Slips:
    """`for (i = start; ...) { on[start] = true; go(i + 1); ... }`: every round makes one move."""
    for each in _innermost(outline):
        body = field(each.loop, "body") or each.loop
        uses = (x for x in descend(body) if code_of(x) == each.counter)
        if each.passed.get(each.start) == f"{each.counter}+1" and sum(1 for _ in uses) == 1:
            for move in (
                x for x in writes_in(body) if squeezed(x.target).endswith(f"[{each.start}]")
            ):
                codes = {"code": code_of(move.target), "name": each.counter}
                yield move.node, Message("check.hint_marks_the_start", **codes)


def _slots_of_an_earlier_call(outline: Outline) -> Slips:
    """A loop passes over an item that equals `picked[depth]`, which no call ever clears."""
    writes = [x for each in outline.searching for x in writes_in(each.body)]
    for each in _innermost(outline):
        for move in (x for x in writes_in(each.loop) if x.operator == "="):
            slot, item = squeezed(move.target), squeezed(move.value)
            is_a_slot = slot in (f"{move.name}[{depth}]" for depth in each.counted_up)
            tests = (f"{a}{x}={b}" for a, b in ((slot, item), (item, slot)) for x in "=!")
            is_tested = any(test in squeezed(each.loop) for test in tests)
            if is_a_slot and is_tested and sum(x.name == move.name for x in writes) == 1:
                yield move.node, Message("check.hint_stale_slot", code=code_of(move.target))


def _orders_used_up(outline: Outline) -> Slips:
    """A next permutation of the learner's own stops at the last order and leaves it so. Each later
    round of a loop around it then tries that order alone."""
    for inner in (x for x in descend(outline.root) if x.type == "do_statement"):
        head = re.match(r"\((\w+)\((\w+)[,)]", squeezed(field(inner, "condition")))
        outer = next((x for x in ancestors(inner) if x.type in LOOPS), None)
        step = next((x for x in outline.functions if head and x.name == head[1]), None)
        if not (head and outer and step and re.search(r"0\)\{?returnfalse;", squeezed(step.body))):
            continue
        outside = (x for x in outline.uses(head[2]) if inner not in ancestors(x))
        is_renewed = any(outer in ancestors(x) for x in outside)
        helpers = outline.called_by(outer) - outline.called_by(inner)
        if not (is_renewed or helpers):
            yield inner, Message("check.hint_orders_used_up", name=head[2], function=head[1])


RULES = (
    _orders_used_up,
    *(_taken_from_what_is_handed_on, _one_copy_for_all_rounds),
    *(_undone_elsewhere, _one_backup_for_all_depths),
    *(_marks_at_the_start, _slots_of_an_earlier_call),
)
