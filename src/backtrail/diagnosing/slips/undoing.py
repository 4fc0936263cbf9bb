"""A move and its undo that do not belong together."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import combinations, pairwise

from tree_sitter import Node

from backtrail.diagnosing.approach import may_renew
from backtrail.diagnosing.slips.slip import Slips
from backtrail.locales import Message
from backtrail.syntax.branching import Branching, branchings, loop_around, squeezed
from backtrail.syntax.outline import (
    BLOCKS,
    LOOPS,
    SUBSCRIPTS,
    Outline,
    Write,
    field,
    parameters,
    writes_in,
)
from backtrail.syntax.tree import ancestors, code_of, contents_of, descend, line_of

_INVERSES = {"+=": "-=", "-=": "+=", "++": "--", "--": "++"}


def _pairs(outline: Outline) -> Iterator[tuple[Write, list[Node], Write]]:
    """Two writes to one place in one block, with a search in the statements between them."""
    searches = {each.name for each in outline.recursive}
    for block in (x for x in descend(outline.root) if x.type in BLOCKS):
        statements = contents_of(block)
        for (start, move), (end, undo) in combinations(_plain_writes(statements), 2):
            between = statements[start + 1 : end]
            is_pair = squeezed(move.target) == squeezed(undo.target)
            is_pair &= all(x.name != move.name for each in between for x in writes_in(each))
            if is_pair and any(outline.called_by(each) & searches for each in between):
                yield move, between, undo


def _plain_writes(statements: list[Node]) -> Iterator[tuple[int, Write]]:
    for at, each in enumerate(statements):
        if each.type == "expression_statement" and len(writes := [*writes_in(each)]) == 1:
            yield at, writes[0]


def _marks_and_unmarks(move: Write, undo: Write) -> bool:
    return [code_of(x.value).lower() for x in (move, undo)] == ["true", "false"]


def _is_a_wipe(move: Write, undo: Write) -> bool:
    is_of_a_cell = move.operator == undo.operator == "=" and move.target.type in SUBSCRIPTS
    return is_of_a_cell and [code_of(x.value) for x in (move, undo)] == ["1", "0"]


def _wipes(outline: Outline) -> Iterator[tuple[Write, list[Node], Write]]:
    """The same in loops that search by themselves: `cells[r][c] = 1`, and later `= 0`."""
    for body in (field(x, "body") for x in descend(outline.root) if x.type in LOOPS):
        steps = contents_of(body) if body else []
        for (start, move), (end, undo) in combinations(_plain_writes(steps), 2):
            is_a_cell = move.target.type in SUBSCRIPTS and move.operator == undo.operator == "="
            if is_a_cell and squeezed(move.target) == squeezed(undo.target):
                yield move, steps[start + 1 : end], undo


def _undos_jumped_over(outline: Outline) -> Slips:
    pairs = {(x[0], x[2]): x[1] for x in (*_pairs(outline), *_wipes(outline))}
    for (move, undo), between in pairs.items():
        is_mark = _is_a_wipe(move, undo) or _marks_and_unmarks(move, undo)
        is_amount = _INVERSES.get(move.operator) == undo.operator
        is_item = re.match("app|add|push", move.operator) and re.match("pop|rem", undo.operator)
        plain = (x for x in between if x.type not in LOOPS)
        bare = (x for x in plain if all(each.name != move.name for each in writes_in(x)))
        jumps = [x for each in bare for x in descend(each, LOOPS) if x.type == "continue_statement"]
        if jumps and (is_mark or is_amount or is_item):
            lines = {"code": code_of(move.node), "undo": line_of(undo.node)}
            yield jumps[0], Message("check.hint_jumps_over", **lines)


def _moves_made_twice(outline: Outline) -> Slips:
    """`used[i] = true` after the call, as before it."""
    for move, between, undo in _pairs(outline):
        is_repeated = squeezed(move.node) == squeezed(undo.node) and len(between) == 1
        is_mark = code_of(move.value).lower() == "true" and move.target.type in SUBSCRIPTS
        others = (x for x in writes_in(outline.root) if x.name == move.name)
        if is_repeated and is_mark and all(code_of(x.value).lower() != "false" for x in others):
            yield undo.node, Message("check.hint_made_twice", code=code_of(undo.node))


def _marked_only_outside(outline: Outline) -> Slips:
    """Only the first choice is marked. The search tests such marks, and sets none."""
    inside = {x.name for each in outline.searching for x in writes_in(each.body)}
    for move, _, undo in _pairs(outline):
        is_mark = _marks_and_unmarks(move, undo)
        for each in branchings(outline) if is_mark and move.name not in inside else ():
            is_tested = f"{move.name}[{each.counter}]" in squeezed(each.loop)
            if is_tested and each.start in ("0", "1") and move.name not in each.passed:
                yield each.call, Message("check.hint_never_marked", name=move.name)


def _moves_wiped_at_the_leaf(outline: Outline) -> Slips:
    """A finished plan sets the table of moves back to the input's, while its callers go on."""
    for move, _, undo in _pairs(outline):
        function = outline.owner(move.node)
        if not (function and function in outline.recursive and _is_a_wipe(move, undo)):
            continue
        writes = [*writes_in(function.body)]
        for write in (x for x in writes if x.name == move.name and loop_around(x.node)):
            copied = re.fullmatch(
                r"\w+((?:\[\w+\])+)=(\w+)\1(\.clone\(\)|\[:\])?", squeezed(write.node)
            )
            leaf = next((x for x in ancestors(write.node) if x.parent == function.body), None)
            is_a_leaf = leaf and leaf.type == "if_statement" and move.node not in descend(leaf)
            searching = (
                x
                for each in outline.searching
                for x in writes_in(each.body)
                if x.name not in parameters(each)
            )
            if copied and is_a_leaf and all(x.name != copied[2] for x in searching):
                yield write.node, Message("check.hint_wiped", name=move.name)


def _saved_without_a_copy(outline: Outline) -> Slips:
    """Java's `Egg old = eggs[i]; ...; eggs[i] = old;`, where the search makes no new `Egg`."""
    searching = "".join(code_of(each.body) for each in outline.searching)
    for each in branchings(outline) if outline.root.type == "program" else ():
        writes = [*writes_in(each.loop)]
        for undo in (x for x in writes if x.node.start_byte > each.call.start_byte):
            place, saved = re.escape(code_of(undo.target)), re.escape(code_of(undo.value))
            found = re.search(rf"(\w+) +{saved} *= *{place};", code_of(each.loop))
            moves = (x for x in writes if x.node.end_byte < each.call.end_byte)
            is_moved = any(x.name == undo.name for x in moves)
            is_own = found and f"class {found[1]}" in outline.code and not is_moved
            if is_own and not re.search(r"\bnew |clone|null", searching):
                yield undo.node, Message("check.hint_same_object", name=code_of(undo.value))


def _indexes_moved_on(outline: Outline) -> Slips:
    """`a[at] -= x; at++; go(); a[at] += x;` takes the move back in another cell."""
    for each in branchings(outline):
        writes = [*writes_in(each.loop)]
        cells = (x for x in writes if x.operator in _INVERSES and "[" in code_of(x.target))
        for move, undo in combinations(cells, 2):
            is_pair = squeezed(move.target) == squeezed(undo.target)
            is_around = move.node.end_byte < each.call.start_byte < undo.node.start_byte
            if not (is_pair and is_around and _INVERSES[move.operator] == undo.operator):
                continue
            between = writes[writes.index(move) + 1 : writes.index(undo)]
            for name in re.findall(r"\[(\w+)\]", squeezed(move.target)):
                steps = {x.operator for x in between if code_of(x.target) == name}
                if name in each.passed and steps and steps <= {"++", "+="}:
                    yield undo.node, Message("check.hint_index_moved", name=name)


def _undone_unless_made(outline: Outline) -> Slips:
    """`if (left[i] > 0) { left[i]--; go(); } left[i]++;`."""
    for each in branchings(outline):
        for test, after in pairwise(contents_of(field(each.loop, "body") or each.loop)):
            if test.type != "if_statement" or after.type != "expression_statement":
                continue
            is_left = field(test, "alternative") or "continue" in code_of(test)
            for undo in writes_in(after) if each.call in descend(test) and not is_left else ():
                own = [x for x in writes_in(each.loop) if x.name == undo.name and x != undo]
                is_its_move = len(own) == 1 and test in ancestors(own[0].node)
                if is_its_move and _INVERSES.get(own[0].operator) == undo.operator:
                    yield after, Message("check.hint_not_made", code=code_of(undo.node))


def _tested_moves(outline: Outline) -> Iterator[tuple[Branching, Write, list[Write]]]:
    """A write before a loop's call, to a place that the loop tests and the search never renews.
    With it come all of the search's writes to that name."""
    bodies = [each.body for each in outline.searching]
    writes = [x for body in bodies for x in writes_in(body)]
    for each in branchings(outline):
        tests = " ".join(squeezed(field(x, "condition")) for x in descend(each.loop))
        for move in (x for x in writes_in(each.loop) if x.node.end_byte < each.call.start_byte):
            if squeezed(move.target) in tests and not may_renew(bodies, move.name):
                yield each, move, [x for x in writes if x.name == move.name]


def _taken_for_good(outline: Outline) -> Slips:
    """A loop takes from a cell that it tests, and all that the search ever does to that table is to
    take from it."""
    for each, move, writes in _tested_moves(outline):
        is_shared = move.name not in each.passed and "[" in code_of(move.target)
        if is_shared and all(x.operator in ("-=", "--") for x in writes):
            yield move.node, Message("check.hint_undo", code=code_of(move.node))


def _marked_for_good(outline: Outline) -> Slips:
    """A loop marks the item that it picks, and nothing in the search takes a mark away. A flood
    does that too, but has no depth at which it ends."""
    for each, move, writes in _tested_moves(outline):
        ends = (rf"if\(?{re.escape(x)}===?[A-Za-z]" for x in each.passed)
        has_an_end = any(re.search(end, squeezed(each.function.body)) for end in ends)
        is_a_mark = squeezed(move.target) == f"{move.name}[{each.counter}]"
        if has_an_end and is_a_mark and {code_of(x.value).lower() for x in writes} == {"true"}:
            yield move.node, Message("check.hint_undo", code=code_of(move.node))


RULES = (
    *(_undos_jumped_over, _moves_made_twice, _marked_only_outside, _saved_without_a_copy),
    *(_indexes_moved_on, _undone_unless_made, _taken_for_good, _marked_for_good),
    _moves_wiped_at_the_leaf,
)
