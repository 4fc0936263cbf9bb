"""Seeing, in a program's own text or trace, that it gets to one place in several ways."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from tree_sitter import Node

from backtrail.diagnosing.printing import prints_in
from backtrail.locales import Message
from backtrail.syntax.branching import (
    Branching,
    arguments_of,
    branchings,
    counter_of,
    squeezed,
    steps_of,
)
from backtrail.syntax.outline import LOOPS, SUBSCRIPTS, Outline, field, parameters, writes_in
from backtrail.syntax.tree import ancestors, code_of, descend, line_of
from backtrail.tracing.events import Change, Recording

_ENOUGH_TWINS = 3
_CONSTANT = re.compile(r"(?i)true|false|\d")
_Made = tuple[str, str | None]  # a cell by its label, and what was put in it


def lagging_starts(outline: Outline) -> Iterator[Branching]:
    """A loop starts at `start`, and passes on `start + 1` whatever it has picked. That is right
    only where it swaps the two places."""
    for each in branchings(outline):
        start, counter, body = each.start, each.counter, squeezed(field(each.loop, "body"))
        if start not in each.counted_up:
            continue
        is_swap = re.search(rf"[(,]({start},{counter}|{counter},{start})[,)]|swap\(", body)
        is_cell_swap = re.search(
            rf"(\w+)\[{start}\].*\1\[{counter}\]|(\w+)\[{counter}\].*\2\[{start}\]", body
        )
        if not (is_swap or is_cell_swap):
            yield each


def lag_of(each: Branching) -> Message:
    return Message("slow.lagging_start", name=each.start, counter=each.counter)


def scanned_grid(outline: Outline) -> list[str]:
    """The ends of the loops by which each call goes through all cells from the first, if it also
    goes on after a cell that it has tried."""
    loops: dict[Node, list[Branching]] = defaultdict(list)
    for each in (x for x in branchings(outline) if x.start in ("0", "1") and _is_fixed(x)):
        loops[each.call].append(each)
    grids = (x for x in loops.values() if len(x) > 1 and not _leaves_after_a_try(x[0]))
    return [each.end for each in next(grids, [])]


def _is_fixed(each: Branching) -> bool:
    """Its end is nothing that the call has worked out for itself, but for `10 - size`."""
    body = each.function.body
    values = [(code_of(x.target), x.value) for x in writes_in(body)]
    declared = (x for x in descend(body) if x.type.endswith("declarator"))
    values += [(code_of(field(x, "name", "declarator")), field(x, "value")) for x in declared]
    heads = (
        field(x, "init", "initializer", "left") for x in ancestors(each.loop) if x.type in LOOPS
    )
    margins = {f"-{code_of(x)}" for head in heads if head for x in descend(head)}
    own = {name for name, x in values if squeezed(x).lstrip("0123456789") not in margins}
    return own.isdisjoint(re.findall(r"\w+", each.end))


def loops_blind_to_order(outline: Outline) -> Iterator[list[Node]]:
    """The calls in a loop over all items, whose moves leave no sign of when they were made: they
    only set the item's own cells, and nothing of it is passed on. So all orders are one search."""
    for function in outline.recursive:
        calls = outline.recursive_calls(function)
        around = {x for call in calls for x in ancestors(call) if x.type in LOOPS}
        loops = [x for x in around if outline.owner(x) == function]
        if len(loops) != 1 or outline.called_by(loops[0]) != {function.name}:
            continue
        steps = (step for call in calls for step in arguments_of(call, function).items())
        is_blind = all(re.fullmatch(rf"{name}([-+]1)?", value) for name, value in steps)
        beside = {code_of(x) for x in descend(loops[0]) if {*calls}.isdisjoint(ancestors(x))}
        is_whole = beside.isdisjoint({*parameters(function), "break", "return"})
        are_inside = all(loops[0] in ancestors(call) for call in calls)
        if is_blind and is_whole and are_inside and _only_marks(loops[0]):
            yield calls


def _only_marks(loop: Node) -> bool:
    body = field(loop, "body") or loop
    writes = [*writes_in(body)]
    is_a_pair = len(writes) == 2 and squeezed(writes[0].target) == squeezed(writes[1].target)
    if is_a_pair and all(_CONSTANT.fullmatch(code_of(x.value)) for x in writes):
        return all(x.target.type in SUBSCRIPTS and x.operator == "=" for x in writes)
    inner = {*map(counter_of, descend(body))}
    moves = [x for x in writes if code_of(x.target) not in inner]
    own_row = rf"\w+\[{counter_of(loop)}\](\[\w+\])?"
    return bool(moves) and all(
        x.operator == "="
        and re.fullmatch(own_row, squeezed(x.target))
        and (_CONSTANT.fullmatch(code_of(x.value)) or re.fullmatch(own_row, squeezed(x.value)))
        for x in moves
    )


def _leaves_after_a_try(each: Branching) -> bool:
    inner = next((x for x in ancestors(each.call) if x.type in LOOPS), each.loop)
    later = (x for x in descend(each.loop) if x.start_byte >= inner.end_byte)
    return any(x.type == "return_statement" and x.parent == inner.parent for x in later)


def judges_at_the_leaf(outline: Outline) -> bool:
    """Whether a call that goes no deeper still tests something, itself or through a helper.
    Loops that only print the answer test nothing."""
    for function in outline.recursive:
        calls = {*outline.recursive_calls(function)}
        guards = [x for x in function.body.named_children if x.type == "if_statement"]
        for guard in guards:  # and those that Java's `else if` holds
            other = field(guard, "alternative")
            guards += [other] if other and other.type == "if_statement" else []
        branches = (field(x, side) for x in guards for side in ("consequence", "alternative"))
        for leaf in (x for x in branches if x and calls.isdisjoint(descend(x))):
            called = outline.called_by(leaf)
            helpers = [x.body for x in outline.functions if x.name in called]
            kinds = {x.type for part in (leaf, *helpers) for x in descend(part)}
            does_print = any(prints_in(part) for part in (leaf, *helpers))
            if "if_statement" in kinds or ((helpers or kinds & {*LOOPS}) and not does_print):
                return True
    return False


def tries_every_move(outline: Outline) -> Node | None:
    """A recursive call in a loop that tests nothing."""
    calls = [*branchings(outline)]
    is_tested = any(x.type == "if_statement" for each in calls for x in descend(each.loop))
    return calls[0].call if calls and not is_tested else None


def takes_or_leaves_blindly(outline: Outline) -> Node | None:
    """The first of two recursive calls, with no test but the one for the leaf."""
    for function in outline.recursive:
        guard, *steps = steps_of(function.body)
        calls = [x for x in outline.recursive_calls(function) if guard not in ancestors(x)]
        if len(calls) == 2 and all(x.type == "expression_statement" for x in steps):
            return calls[0]
    return None


def only_goes_forward(outline: Outline) -> bool:
    """Each call's loop starts behind the item that its caller has picked."""
    loops = [*branchings(outline)]
    return bool(loops) and all(x.passed.get(x.start) == f"{x.counter}+1" for x in loops)


def picks_again(outline: Outline) -> bool:
    """Each call goes through all items from the first, and takes even one that it has."""
    loops = [*branchings(outline)]
    are_whole = all(x.start == "0" and x.end.isidentifier() and _is_fixed(x) for x in loops)
    are_given = any(x.end in parameters(x.function) for x in loops)
    return tries_every_move(outline) is not None and are_whole and not are_given


def _queue_loop(outline: Outline, line: int) -> Node:
    loops = (x for x in descend(outline.root) if x.type == "while_statement")
    return next((x for x in loops if line_of(x) <= line <= x.end_point[0] + 1), outline.root)


def carries_its_path(outline: Outline, line: int) -> bool:
    """What this line puts into a queue has a copy, a text or a mask of all that went before."""
    copying = r"copy|clone|\[:\]|\.\.\.|new \w+<|\b(list|set)\(\w+\)"
    growing = r"[^|]\|[^|]|\+ *(\[|\w+\[\w+\]\[|\w*(char|letter))"
    return bool(re.search(f"(?i){copying}|{growing}", code_of(_queue_loop(outline, line))))


def marks_nothing(outline: Outline, line: int) -> bool:
    """The loop around this line changes no table or set, but for its one queue."""
    writes = [*writes_in(_queue_loop(outline, line))]
    held = {x.name for x in writes if x.target.type != "identifier" or x.operator.isalpha()}
    return len(held) == 1


def deepest_call(recording: Recording, names: set[str]) -> int:
    """How many calls of these functions were under way at once."""
    stack: list[bool] = []
    deepest = 0
    for event in recording.events:
        if event.kind == "call":
            stack.append(event.text.partition("(")[0] in names)
            deepest = max(deepest, sum(stack))
        elif event.kind == "return":
            stack.pop()
    return deepest


def repeated_calls(recording: Recording, names: set[str]) -> tuple[int, int]:
    """Of the calls of these functions: those that find all as an earlier one did, and all."""
    calls = [x for x in recording.events if x.kind == "call" and x.text.partition("(")[0] in names]
    states = {(x.line, *(value.text for value in x.values.values())) for x in calls}
    is_cut = any(value.cut for each in calls for value in each.values.values())
    return 0 if is_cut else len(calls) - len(states), len(calls)


def repeats_in_other_orders(recording: Recording, *, by_value: bool) -> bool:
    """A move shows as the cells that it marks. A slot, such as `chosen[depth]` or a running total,
    is the same cell whatever the move. With `by_value`, the values in an array of slots stand for
    the moves of a program that marks nothing."""
    paths = list(_paths(recording))
    cells: dict[tuple[str, int], set[str]] = defaultdict(set)
    for depth, move in (step for path in paths for step in enumerate(path)):
        for label, _ in move:
            cells[_variable(label), depth].add(label)
    marks = {name for (name, _), labels in cells.items() if len(labels) > 1}

    def known_by(move: set[_Made]) -> frozenset[object]:
        if marks:
            return frozenset(x for x in move if _variable(x[0]) in marks)
        return frozenset(value for label, value in move if by_value and "[" in label)

    orders: dict[frozenset[object], set[object]] = defaultdict(set)
    for path in paths:
        order = tuple(filter(None, map(known_by, path)))
        if len({*order}) == len(order):
            orders[frozenset(order)].add(order)
    return sum(len(found) > 1 for found in orders.values()) >= _ENOUGH_TWINS


def _paths(recording: Recording) -> Iterator[list[set[_Made]]]:
    """At each call: what each of its callers has changed, and not yet put back."""
    stack: list[dict[object, Change]] = []
    for event in recording.events:
        if event.kind == "call":
            yield [{(x.label, x.after) for x in frame.values()} for frame in stack]
            stack.append({})
        elif event.kind == "return":
            stack.pop()
        for change in event.changes if stack else ():
            first = stack[-1].setdefault(change.cell, change)
            stack[-1][change.cell] = change._replace(before=first.before)
            if first.before == change.after:
                del stack[-1][change.cell]


def _variable(label: str) -> str:
    return re.split(r"\[", label)[0]
