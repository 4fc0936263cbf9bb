"""Slips in the way that a function calls itself."""

from __future__ import annotations

import re
from itertools import pairwise

from tree_sitter import Node

from backtrail.diagnosing.printing import prints_in
from backtrail.diagnosing.slips.slip import Slips
from backtrail.diagnosing.slowness.orders import lag_of, lagging_starts
from backtrail.locales import Message
from backtrail.syntax.branching import (
    Branching,
    arguments_of,
    branchings,
    counter_of,
    loop_around,
    squeezed,
)
from backtrail.syntax.outline import (
    LOOPS,
    SUBSCRIPTS,
    Function,
    Outline,
    Write,
    declared_parameters,
    field,
    parameters,
    root_name,
    writes_in,
)
from backtrail.syntax.tree import ancestors, code_of, contents_of, descend

_ARITHMETIC = ("+=", "-=", "*=", "/=", "//=")


def _own_copies(function: Function) -> list[str]:
    """Its parameters, but for C++'s references."""
    return [code_of(x) for x, whole in declared_parameters(function) if "&" not in code_of(whole)]


def _steps_in_calls(outline: Outline) -> Slips:
    """`go(++depth)` in a loop, of a parameter that nothing else changes."""
    loops = [*branchings(outline)]
    for function in outline.recursive:
        writes = [*writes_in(function.body)]
        own = _own_copies(function)
        for call in outline.recursive_calls(function):
            is_repeated = any(x.type in LOOPS for x in ancestors(call))
            for step in writes_in(call) if is_repeated else ():
                is_alone = sum(x.name == step.name for x in writes) == 1
                is_own = code_of(step.target) in own
                keeps_pace = any(x.start == step.name for x in loops if x.call == call)
                is_a_step = step.operator in ("++", "--", *_ARITHMETIC)
                if is_a_step and is_alone and is_own and not keeps_pace:
                    yield call, Message("check.hint_step", code=code_of(step.node), name=step.name)


def _sums_that_pile_up(outline: Outline) -> Slips:
    """`total += cost[i]; go(total)` in a loop, of a parameter that is never put back."""
    for each in branchings(outline):
        if len(outline.recursive_calls(each.function)) != 1:
            continue
        writes = [*writes_in(each.function.body)]
        for name in (x for x in _own_copies(each.function) if each.passed.get(x) == x):
            own = [x for x in writes if code_of(x.target) == name]
            are_moves = all(
                each.loop.start_byte < x.node.start_byte < each.call.start_byte for x in own
            )
            pile_up = name != each.start and all(_builds_on_itself(each, x) for x in own)
            if own and are_moves and pile_up:
                yield own[0].node, Message("check.hint_step", code=code_of(own[0].node), name=name)


def _builds_on_itself(each: Branching, write: Write) -> bool:
    """Also a number that is worked out anew from itself, unless that keeps a best or a result."""
    parts = [*descend(write.value or write.node)]
    typed = rf"\b(int|long) +{write.name}\b|\b(max|min)\(\w+, *{write.name}\)"
    is_a_number = re.search(typed, code_of(each.function.node))
    is_anew = write.operator == "=" and write.name in map(code_of, parts) and each.call not in parts
    is_a_step = write.operator in (*_ARITHMETIC, "++")
    return is_a_step or bool(is_a_number and is_anew and not write.keeps_the())


def _branches_that_pile_up(outline: Outline) -> Slips:
    """`if (plus) { total += x; go(total); } if (minus) { total -= x; go(total); }`."""
    for function in outline.recursive:
        calls, moves = outline.recursive_calls(function), list[Write]()
        tests = (x for x in contents_of(function.body) if x.type == "if_statement")
        for test in (x for x in tests if not field(x, "alternative")):
            inside, writes = [*descend(test)], [*writes_in(test)]
            if any(x.type == "return_statement" for x in inside):
                continue
            for call in (x for x in calls if x in inside):
                passed = [x for x, value in arguments_of(call, function).items() if x == value]
                for own in ([x for x in writes if code_of(x.target) == name] for name in passed):
                    is_a_move = len(own) == 1 and own[0].node.end_byte < call.start_byte
                    moves += own if is_a_move and own[0].operator in _ARITHMETIC else ()
        if len(moves) > 2 and len({x.name for x in moves}) == 1:
            codes = {"code": code_of(moves[0].node), "name": moves[0].name}
            yield moves[0].node, Message("check.hint_piles_up", **codes)


def _taken_into_the_other_branch(outline: Outline) -> Slips:
    """`if (fits) { left -= cost; go(left); } go(left);`: the second call was not to take it."""
    for function in outline.recursive:
        calls, writes = outline.recursive_calls(function), [*writes_in(function.body)]
        if len(calls) != 2 or any(x.type in LOOPS for call in calls for x in ancestors(call)):
            continue
        first, second = (arguments_of(each, function) for each in calls)
        test = next((x for x in ancestors(calls[0]) if x.type == "if_statement"), None)
        if not test or test in ancestors(calls[1]) or "return" in code_of(test):
            continue
        for move in writes_in(test):
            name = code_of(move.target)
            is_handed_on = first.get(name) == second.get(name) == name
            is_the_only = sum(x.name == name for x in writes) == 1
            if is_handed_on and is_the_only and move.operator in _ARITHMETIC:
                yield move.node, Message("check.hint_piles_up", code=code_of(move.node), name=name)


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


def _first_branches_only(outline: Outline) -> Slips:
    """`return go(next)` in a loop over the four ways, where nothing is known of what it gives."""
    for each in branchings(outline):
        is_of_ways = each.end == "4" and len(outline.recursive_calls(each.function)) == 1
        if is_of_ways and each.call.parent and each.call.parent.type == "return_statement":
            yield each.call, Message("check.hint_first_branch")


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


def _dropped_results(outline: Outline) -> Slips:
    """The first call's value is used, but no call passes on what the next one returns."""
    for function in outline.recursive:
        calls = outline.calls_to(function)
        dropped = [x for x in calls if x.parent and x.parent.type == "expression_statement"]
        own = outline.recursive_calls(function)
        steps = [x.type for x in contents_of(function.body)]
        is_used = any(_is_used(outline, x) for x in calls if x not in dropped)
        is_used &= bool(re.search(r"\breturn +[^\s;]", body := code_of(function.body)))
        returned = "|".join(re.findall(r"\breturn +([A-Za-z]\w*)", body)) or "$^"
        is_used &= not re.search(rf"\bglobal\b.*\b({returned})\b", body)  # all calls share that
        has_no_other_way = steps[-1:] != ["return_statement"] or _only_marks(outline, function)
        if own and is_used and {*own} <= {*dropped} and has_no_other_way:
            yield own[0], Message("check.hint_dropped", name=function.name)


def _only_marks(outline: Outline, function: Function) -> bool:
    """It sets marks and takes them back, and neither keeps nor prints anything."""
    bodies = [x.body for x in outline.functions if x.name in outline.reach[function.name]]
    lasting = (
        write
        for body in bodies
        for write in writes_in(body)
        if write.target.type != "identifier" or outline.root.type != "module"
    )
    has_an_outlet = any(any(prints_in(x)) or "nonlocal" in code_of(x) for x in bodies)
    return {code_of(x.value).lower() for x in lasting} == {"true", "false"} and not has_an_outlet


def _is_used(outline: Outline, call: Node) -> bool:
    """Else its value only goes to a variable that nothing reads."""
    name = code_of(call.parent and field(call.parent, "left", "name"))
    return not name or [*map(code_of, descend(outline.root))].count(name) > 1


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


def _results_overwritten(outline: Outline) -> Slips:
    """`best = go(i)` in a loop that never looks at `best`, a local which is then returned."""
    for each in branchings(outline):
        for write in (x for x in writes_in(each.loop) if x.value == each.call):
            name, body = code_of(write.target), code_of(each.function.body)
            is_unread = [*map(code_of, descend(each.loop))].count(name) == 1
            is_left = re.search(r"\b(break|return)\b", code_of(each.loop))
            is_local = re.search(rf"\b(int|long|let) +{re.escape(name)}\b", body)
            is_returned = re.search(rf"\breturn +{re.escape(name)}\b", body)
            if write.operator == "=" and is_local and is_returned and is_unread and not is_left:
                yield write.node, Message("check.hint_overwritten", name=name)


RULES = (
    _starts_all_alike,
    *(_rows_that_start_late, _results_overwritten),
    *(_steps_in_calls, _starts_as_depths, _other_marks, _kept_without_a_copy),
    *(_sums_that_pile_up, _unmarked_for_the_callee, _dropped_results),
    *(_never_emptied, _lagging_starts, _branches_that_pile_up, _first_branches_only),
    _taken_into_the_other_branch,
)
