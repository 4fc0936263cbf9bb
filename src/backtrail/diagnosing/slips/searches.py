"""Slips in the way that a function calls itself."""

from __future__ import annotations

import re
from itertools import pairwise

from tree_sitter import Node

from backtrail.diagnosing.slips.slip import Slips
from backtrail.diagnosing.slowness.orders import lag_of, lagging_starts
from backtrail.locales import Message
from backtrail.syntax.branching import arguments_of, branchings, counter_of, loop_around, squeezed
from backtrail.syntax.outline import (
    LOOPS,
    SUBSCRIPTS,
    Outline,
    field,
    parameters,
    root_name,
    writes_in,
)
from backtrail.syntax.tree import ancestors, code_of, descend


def _starts_as_depths(outline: Outline) -> Slips:
    """One parameter says where the loop starts, and is also tested as the number of choices."""
    for each in branchings(outline):
        name, body = each.start, squeezed(each.function.body)
        ends = set(re.findall(rf"if\(?{re.escape(name)}==(\w+)[):]", body))
        has_no_depth = sum(value.endswith(("+1", "-1")) for value in each.passed.values()) == 1
        is_the_end = any(x in each.end for x in ends) or not each.end.isidentifier()
        is_a_start = each.passed.get(name) == f"{each.counter}+1"
        if is_a_start and has_no_depth and ends and not is_the_end:
            yield each.call, Message("check.hint_start_as_depth", name=name)


def _lagging_starts(outline: Outline) -> Slips:
    """With no test in the loop, an item is also picked twice. A mark only gets set twice."""
    for each in lagging_starts(outline):
        body = field(each.loop, "body") or each.call
        marks = {x.node for x in writes_in(body) if code_of(x.value).lower() in ("true", "false")}
        uses = (x for x in descend(body) if code_of(x) == each.counter)
        is_stored = any(marks.isdisjoint(ancestors(x)) for x in uses)
        if is_stored and not any(x.type in ("if_statement", *LOOPS) for x in descend(body)):
            yield each.call, lag_of(each)


def _other_marks(outline: Outline) -> Slips:
    """A loop tests `used[i]`, and then marks and unmarks only `used[j]`. One that starts behind
    the last pick needs no marks."""
    for each in (x for x in branchings(outline) if x.passed.get(x.start) != f"{x.counter}+1"):
        cells = [x for x in descend(each.loop) if x.type in SUBSCRIPTS]
        written = [x.target for x in writes_in(each.loop) if x.target.type in SUBSCRIPTS]
        for name in {root_name(x) for x in written}:
            marks = [x for x in written if root_name(x) == name]
            tests = [x for x in cells if root_name(x) == name and x not in marks]
            is_pair = len(marks) == 2 and squeezed(marks[0]) == squeezed(marks[1])
            if is_pair and [squeezed(x) for x in tests] == [f"{name}[{each.counter}]"]:
                codes = {"tested": code_of(tests[0]), "marked": code_of(marks[0])}
                index = re.split(r"\W", squeezed(marks[0]))[1]
                is_a_range = next(x for x in ancestors(marks[0]) if x.type in LOOPS) != each.loop
                if each.counter not in (index, each.passed.get(index)) and not is_a_range:
                    yield tests[0], Message("check.hint_other_mark", **codes)


def _never_emptied(outline: Outline) -> Slips:
    """A loop tries its values in a cell that was found empty, and nothing empties a cell again."""
    writes = [x for each in outline.searching for x in writes_in(each.body)]
    for each in branchings(outline):
        for write in (x for x in writes_in(each.loop) if code_of(x.value) == each.counter):
            is_sought = f"{squeezed(write.target)}==0" in squeezed(each.function.body)
            is_the_only = sum(x.name == write.name for x in writes) == 1
            is_shared = write.name not in each.passed and not re.search("copy|clone", outline.code)
            if write.target.type in SUBSCRIPTS and is_sought and is_the_only and is_shared:
                yield write.node, Message("check.hint_undo", code=code_of(write.node))


def _kept_without_a_copy(outline: Outline) -> Slips:
    """`found.add(chosen)`, of the very array that the search goes on to change."""
    for function in outline.recursive:
        writes = [*writes_in(function.body)]
        declared = (x for x in descend(function.body) if x.type.endswith("declarator"))
        fresh = {code_of(x.target) for x in writes if x.operator == "="}
        fresh |= {code_of(field(x, "name", "declarator")) for x in declared}
        changed = {
            x.name for x in writes if re.search(r"\.pop\(|\.remove\(.*size", code_of(x.node))
        }
        changed |= {x.name for x in writes if x.target.type in SUBSCRIPTS}
        looping = [x for each in branchings(outline) for x in writes_in(each.loop)]
        grown = {x.name for x in looping if x.operator == "add"} & {*parameters(function)}
        changed |= grown - {x.name for x in writes if x.operator != "add"}
        changed |= {x.name for x in looping if x.operator == "remove"}
        for write in writes:
            name = code_of(write.value).strip("()")
            is_kept = write.operator in ("add", "append", "push") and write.name not in changed
            is_text = re.search(rf"StringBu\w+ {re.escape(write.name)}\b", outline.code)
            is_copied = is_text or outline.root.type == "translation_unit"  # as all is in C++
            if (
                is_kept
                and name in changed - fresh
                and not (is_copied or _is_only_counted(outline, write.name))
            ):
                yield write.node, Message("check.hint_no_copy", name=name)


def _is_only_counted(outline: Outline, name: str) -> bool:
    """A hashed set files a collection under what that holds then, so its size comes out right."""
    holds_collections = re.search(rf"(List|Set)<\w+>> *{re.escape(name)}\b", outline.code)
    is_hashed = re.search(rf"\b{re.escape(name)} *= *new HashSet", outline.code)
    return bool(holds_collections and is_hashed) and f"{name}.size()" in outline.code


def _unmarked_for_the_callee(outline: Outline) -> Slips:
    """A call returns at once if its place is marked. Its caller then takes that mark away."""
    for function in outline.recursive:
        tests, writes = _exits(function.body), [*writes_in(function.body)]
        cells = [x.named_children[0] for x in descend(function.body) if x.type in SUBSCRIPTS]
        for mark in (x for x in writes if squeezed(x.target) in tests):
            undos = [x for x in writes if x.name == mark.name and x != mark]
            is_all = sum(code_of(x) == mark.name for x in cells) == 3  # test, mark and undo
            is_all &= {x.name for x in writes}.isdisjoint(
                re.findall(r"\[(\w+)", code_of(mark.target))
            )
            if is_all and undos and squeezed(undos[0].target) != squeezed(mark.target):
                yield undos[0].node, Message("check.hint_not_its_mark", name=mark.name)


def _exits(body: Node) -> set[str]:
    """The conditions on which a function does nothing but return."""
    guards = (each for each in body.named_children if each.type == "if_statement")
    bare = (x for x in guards if squeezed(field(x, "consequence")).strip("{;}") == "return")
    return {squeezed(field(each, "condition")).strip("()") for each in bare}


def _rows_that_start_late(outline: Outline) -> Slips:
    """`for (r = row; ...) for (c = column; ...) go(r, c)` starts later rows at `column` too."""
    for inner, outer in (x for x in pairwise(branchings(outline)) if x[0].call == x[1].call):
        goes_on = all(
            x.passed.get(x.start.removesuffix("+1")) in (x.counter, f"{x.counter}+1")
            for x in (inner, outer)
        )
        is_reset = any(x.name == inner.start.removesuffix("+1") for x in writes_in(outer.loop))
        if goes_on and not is_reset:
            yield inner.loop, Message("check.hint_late_rows", code=inner.start)


def _starts_all_alike(outline: Outline) -> Slips:
    """A loop starts a search that counts once for each `i`, and that never looks at its `i`."""
    for function in outline.recursive:
        counts = any(x.adds_one and not loop_around(x.node) for x in writes_in(function.body))
        unread = {*parameters(function)} - {*map(code_of, descend(function.body))}
        for call in outline.calls_to(function) if counts else ():
            loop, given = loop_around(call), arguments_of(call, function)
            if not loop or outline.owner(call) == function or not (counter := counter_of(loop)):
                continue
            uses = sum(code_of(x) == counter for x in descend(field(loop, "body") or loop))
            for name in (x for x in unread if uses == 1 and given.get(x) == counter):
                yield call, Message("check.hint_starts_alike", name=name, function=function.name)


RULES = (
    *(_starts_all_alike, _rows_that_start_late, _starts_as_depths, _other_marks),
    *(_kept_without_a_copy, _unmarked_for_the_callee, _never_emptied, _lagging_starts),
)
