"""Slips in what a search does with the results of its calls."""

from __future__ import annotations

import re

from tree_sitter import Node

from backtrail.diagnosing.printing import prints_in
from backtrail.diagnosing.slips.slip import Slips
from backtrail.locales import Message
from backtrail.syntax.branching import branchings
from backtrail.syntax.outline import Function, Outline, field, writes_in
from backtrail.syntax.tree import code_of, contents_of, descend


def _first_branches_only(outline: Outline) -> Slips:
    """`return go(next)` in a loop over the four ways, where nothing is known of what it gives."""
    for each in branchings(outline):
        is_of_ways = each.end == "4" and len(outline.recursive_calls(each.function)) == 1
        if is_of_ways and each.call.parent and each.call.parent.type == "return_statement":
            yield each.call, Message("check.hint_first_branch")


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


RULES = (_results_overwritten, _dropped_results, _first_branches_only)
