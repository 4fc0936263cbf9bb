"""Edits that may make the outputs agree, but that no tutor would offer."""

from __future__ import annotations

import re
from collections import defaultdict

from tree_sitter import Node

from backtrail.diagnosing.edits.fudging import is_a_fudge
from backtrail.diagnosing.edits.usual import loop_headed_by
from backtrail.languages.calling import ENTRY
from backtrail.syntax.branching import branchings, loop_around, range_of, squeezed
from backtrail.syntax.edits import Edit
from backtrail.syntax.outline import ARGUMENTS, Outline, field, writes_in
from backtrail.syntax.tree import Splice, ancestors, code_of, contents_of, spliced

_TIMES_ONE = re.compile(r"[\w\])] *[*/]=? *1(?![\w.])")
_COMPARED = re.compile(r"\b([a-z]\w*)\s*([<>=!]=?)\s*(0|1|[A-Za-z]\w*(?:\s*[-+]\s*1)?)")


def is_a_trick(outline: Outline, edit: Edit) -> bool:
    return (
        is_a_fudge(outline, edit)
        or _only_disarms_an_undo(edit)
        or _only_disarms_a_wipe(outline, edit)
        or _marks_all_where_it_cleared(edit)
        or _only_disarms_a_loop(edit)
        or _only_multiplies_by_one(edit)
        or _compares_with_itself(edit)
        or _only_disarms_a_search(outline, edit)
        or _only_shifts_the_output(outline, edit)
        or _only_spoils_equality(outline, edit)
        or _only_spoils_an_order(outline, edit)
        or _runs_past_the_last_level(outline, edit)
        or _joins_a_move_and_its_undo(edit)
        or _leaves_a_variable_unused(outline, edit)
    )


def rearranges_around_the_search(outline: Outline, edit: Edit) -> bool:
    """Where a step is written and never called, such an edit mostly only makes up for that."""
    is_outside = outline.named_owner(edit.parts[0].site.node) not in outline.searching
    return is_outside and edit.kind in ("operator", "variable", "place", "indent", "bound")


def drops_an_undo(outline: Outline, edit: Edit) -> bool:
    """It mostly only makes up for a search that should have stopped, or kept a copy."""
    node = edit.parts[0].site.node
    is_dropped = edit.kind in ("statement", "place") and edit.parts[0].site.form == "statement"
    if not (is_dropped and node.parent and (targets := {x.name for x in writes_in(node)})):
        return False
    searches = {each.name for each in outline.recursive}
    before = [x for x in contents_of(node.parent) if x.end_byte <= node.start_byte]
    calls = [at for at, each in enumerate(before) if outline.called_by(each) & searches]
    return bool(calls) and any(x.name in targets for y in before[: calls[-1]] for x in writes_in(y))


def tilts_a_grid(edit: Edit) -> bool:
    """A test or a nest of loops treated rows and columns alike, and no longer does. Such an edit
    can be one of two."""
    if edit.parts[0].site.form != "value":
        return False
    if _shifts_one_of_two_like_loops(edit):
        return True
    old, new = code_of(edit.parts[0].site.node), _edited(edit)
    return _is_even_handed(old) and bool(_COMPARED.search(new)) and not _is_even_handed(new)


def _shifts_one_of_two_like_loops(edit: Edit) -> bool:
    """Both leave out the rim of a board, which nobody does by a slip in only one of them."""
    loop = loop_headed_by(edit)
    if loop is None or edit.parts[1:] or edit.kind not in ("bound", "constant", "comparison"):
        return False
    own, nest = range_of(loop), (loop_around(loop), *contents_of(field(loop, "body") or loop))
    is_inset = own is not None and own[0] == "1" and own[1].endswith("-1")
    return is_inset and any(each and range_of(each) == own for each in nest)


def _is_even_handed(test: str) -> bool:
    """Two variables are each compared with two ends, in the same way."""
    ends: dict[str, list[re.Match[str]]] = defaultdict(list)
    for found in _COMPARED.finditer(test):
        ends[found[1]].append(found)
    pairs = [own for own in ends.values() if len(own) == 2]
    if len(pairs) != 2:
        return False
    ways = {frozenset(x[2] + re.sub(r"[A-Za-z]\w*|\s", "", x[3]) for x in own) for own in pairs}
    starts = [each.start() for own in pairs for each in own]
    joints = re.findall(r"&&|\|\||\band\b|\bor\b", test[min(starts) : max(starts)])
    return len(ways) == len({*joints}) == 1


def _edited(edit: Edit) -> str:
    """The code of its first site, as it leaves it."""
    site = edit.parts[0].site
    offset, own = site.node.start_byte, (x.splice for x in edit.parts if x.site == site)
    return spliced(code_of(site.node), (Splice(a - offset, b - offset, new) for a, b, new in own))


def _only_disarms_an_undo(edit: Edit) -> bool:
    """`used[i] = true` after the call, as before it, or `false` both times."""
    site = edit.parts[0].site
    if edit.kind != "constant" or site.form != "statement" or not site.node.parent:
        return False
    steps = site.node.parent.named_children
    before = [code_of(x) for x in steps if x.end_byte <= site.node.start_byte]
    after = [code_of(x) for x in steps if x.start_byte >= site.node.end_byte]
    is_a_mark = edit.parts[0].replaced.lower() in ("true", "1")
    return _edited(edit) in before or (is_a_mark and _edited(edit) in after)


def _only_disarms_a_wipe(outline: Outline, edit: Edit) -> bool:
    """A function's one `cells[r][c] = 0` leaves a mark where it was to take one back."""
    site, splice = edit.parts[0]
    function = outline.owner(site.node)
    if edit.kind != "constant" or function is None:
        return False
    cells = [x for x in writes_in(function.body) if "][" in code_of(x.target)]
    for wipe in (x for x in cells if x.value and x.value.byte_range == splice[:2]):
        others = {code_of(x.value) for x in cells if x.name == wipe.name and x != wipe}
        is_the_only = code_of(wipe.value) == "0" and "0" not in others
        is_sought = f"{squeezed(wipe.target)}==0" in squeezed(function.body)
        return is_the_only and bool(others) and (is_sought or splice.text in (*others, "-1"))
    return False


def _marks_all_where_it_cleared(edit: Edit) -> bool:
    """`memset(used, 1, …)` between two searches only keeps the second from finding anything."""
    if edit.kind != "constant" or edit.parts[0].replaced not in ("0", "false"):
        return False
    return bool(re.search(r"\b(memset|fill)\(", code_of(edit.parts[0].site.node)))


def _only_disarms_a_loop(edit: Edit) -> bool:
    holder = edit.parts[0].site.node.parent
    if holder is None or holder.type != "for_statement":
        return False
    counts_up = re.match(r"for\([^;]*;[^;]*;\w+\+\+\)", squeezed(holder))
    idle = r"range\((\w+, *)?0\)|(\w+) *< *(0|\2)" + (r"|\w+ *(>=?|==)[^&|]*" if counts_up else "")
    return bool(re.fullmatch(idle, _edited(edit)))


def _compares_with_itself(edit: Edit) -> bool:
    holder = edit.changed.parent
    if edit.kind != "variable" or holder is None:
        return False
    sides = re.fullmatch(r"(\w+)[<>=!]=*(\w+)", squeezed(holder))
    return bool(sides and edit.splices[0].text in sides.groups())


def _only_multiplies_by_one(edit: Edit) -> bool:
    """`sign *= 1` and `depth * 1` do nothing, and nobody means to write them."""
    if edit.kind not in ("constant", "operator", "sign"):
        return False
    old, new = code_of(edit.parts[0].site.node), _edited(edit)
    return len(_TIMES_ONE.findall(new)) > len(_TIMES_ONE.findall(old))


def _only_disarms_a_search(outline: Outline, edit: Edit) -> bool:
    """It drops a function's one recursive call. If a search is too many, its first call is."""
    site = edit.parts[0].site
    if edit.kind != "statement" or site.form != "statement":
        return False
    searches = (outline.recursive_calls(each) for each in outline.recursive)
    return any(len(calls) == 1 and calls[0].parent == site.node for calls in searches)


def _only_shifts_the_output(outline: Outline, edit: Edit) -> bool:
    """`print(best + 1)` makes the outputs agree, and leaves whatever counts wrongly as it is."""
    site, splice = edit.parts[0]
    holder = site.node.parent if site.form == "value" else site.node
    is_output = re.search(r"print|cout|console\.log|\.write\(|^return\b|\"#", code_of(holder))
    is_shift = edit.kind == "bound" and splice.text.endswith((" + 1", " - 1"))
    owner = outline.owner(site.node)
    is_outermost = owner is None or owner.name in ("main", ENTRY)
    return bool(is_shift and is_output and is_outermost and "[" not in code_of(holder))


def _only_spoils_equality(outline: Outline, edit: Edit) -> bool:
    """Java's `equals` is mostly an IDE's work. To change it only hides a wrong use of it."""
    owner = outline.owner(edit.parts[0].site.node)
    return owner is not None and owner.name == "equals"


def _only_spoils_an_order(outline: Outline, edit: Edit) -> bool:
    """A comparator that adds, drops its sign or compares unlike things no longer sorts."""
    is_of_its_minus = edit.kind == "operator" and edit.parts[0].replaced == "-"
    spoils = is_of_its_minus or edit.kind in ("sign", "constant", "bound", "variable")
    return spoils and _is_in_a_comparator(outline, edit.parts[0].site.node)


def _is_in_a_comparator(outline: Outline, node: Node) -> bool:
    owner = outline.owner(node)
    lambdas = (x for x in ancestors(node) if x.type in ("lambda_expression", "arrow_function"))
    heads = (field(x, "parameters") for x in lambdas if x.parent and x.parent.type in ARGUMENTS)
    is_named_so = owner is not None and owner.name in ("compareTo", "compare")
    return is_named_so or any(head and len(contents_of(head)) == 2 for head in heads)


def _runs_past_the_last_level(outline: Outline, edit: Edit) -> bool:
    """Without the `return` of `if (depth == n)`, a call gets to lines not meant for it."""
    node = edit.parts[0].site.node
    if edit.kind != "statement" or node.type != "return_statement":
        return False
    guard = next((x for x in ancestors(node) if x.type == "if_statement"), None)
    test = guard and re.fullmatch(r"\(?(\w+)==\w+\)?", squeezed(field(guard, "condition")))
    if not test:
        return False
    return any(test[1] in x.counted_up for x in branchings(outline))


def _joins_a_move_and_its_undo(edit: Edit) -> bool:
    """`if (on) left--; else left++;` gets another test, and `left` loses its meaning."""
    node, form = edit.parts[0].site
    tests = (x for x in ancestors(node) if x.type == "if_statement")
    if form != "value" or not ((test := next(tests, None)) and field(test, "alternative")):
        return False
    steps = [(x.name, x.operator) for x in writes_in(test)]
    is_one_name = len(steps) == 2 and steps[0][0] == steps[1][0]
    return is_one_name and {x for _, x in steps} in ({"++", "--"}, {"+=", "-="})


def _leaves_a_variable_unused(outline: Outline, edit: Edit) -> bool:
    """What a function has made for one use was meant for that use."""
    part = edit.parts[0]
    function = outline.owner(part.site.node) if edit.kind == "variable" else None
    if function is None or not part.replaced.isidentifier():
        return False
    name, body = re.escape(part.replaced), code_of(function.body)
    is_made = re.search(rf"\b{name}(\[\])* *= *(new |\[|.*(copy|clone))", body)
    return bool(is_made) and len(re.findall(rf"\b{name}\b", body)) == 1 + len(edit.parts)
