"""Edits that shift a number by one where no learner miscounts.

A limit, an index, a size or a count of levels is often one off. A sum, a cell or a result is not:
to shift one only makes up for a test or a loop that is one off somewhere else.
"""

from __future__ import annotations

import re

from tree_sitter import Node

from backtrail.diagnosing.edits.sites import DECLARATORS
from backtrail.syntax.branching import branchings, counter_of, squeezed
from backtrail.syntax.edits import Edit
from backtrail.syntax.outline import (
    ARGUMENTS,
    ASSIGNMENTS,
    Outline,
    callee,
    field,
    parameters,
)
from backtrail.syntax.tree import ancestors, code_of

_SIZE = re.compile(r"len\(.*\)|.*\.(length|size\(\))")
_BESTS = ("max", "min")


def is_a_fudge(outline: Outline, edit: Edit) -> bool:
    site, (_, _, new) = part = edit.parts[0]
    if edit.kind not in ("bound", "constant", "comparison") or len(edit.parts) > 1:
        return False
    node = edit.changed
    if new in ("<=", f"{part.replaced} + 1") and _is_a_range_handed_in(outline, site.node):
        return True
    if edit.kind == "constant":
        is_lowered = (part.replaced, new) == ("0", "-1") and _is_only_a_value(outline, node)
        return is_lowered and not _starts_after_the_last(outline)
    is_shift = new in (f"{part.replaced} + 1", f"{part.replaced} - 1")
    while node.parent and code_of(field(node.parent, "operator")) in ("+", "-"):
        node = node.parent  # to shift a term is to shift the sum
    return is_shift and _is_only_a_value(outline, node) and not _counts(outline, node)


def _is_only_a_value(outline: Outline, node: Node) -> bool:
    """It is assigned, returned, kept, looked up, or handed to a function of the program."""
    holder = node.parent
    if holder is None:
        return False
    if holder.type in ARGUMENTS and (call := holder.parent):
        name = callee(call)[1]
        return bool(outline.calls_of(call) or re.match("contains|has|add|put|max$|min$", name))
    is_given = holder.type in (*ASSIGNMENTS, *DECLARATORS, "expression_list", "return_statement")
    return is_given and not any(map(_is_in_a_head, (holder, holder.parent)))


def _is_in_a_head(node: Node | None) -> bool:
    loop = node and node.parent
    return bool(loop and loop.type == "for_statement" and node != field(loop, "body"))


def _counts(outline: Outline, node: Node) -> bool:
    """It is a size, a loop's counter, or a plain number that is handed to a search or to a best."""
    text = code_of(node)
    if _SIZE.fullmatch(text) or text in map(counter_of, ancestors(node)):
        return True
    call = node.parent and node.parent.parent
    if node.type != "identifier" or not (call and node.parent and node.parent.type in ARGUMENTS):
        return False
    return callee(call)[1] in (*_BESTS, *(each.name for each in outline.recursive))


def _starts_after_the_last(outline: Outline) -> bool:
    """Such a search is first called with -1."""
    return any(each.start.endswith("+1") for each in branchings(outline))


def _is_a_range_handed_in(outline: Outline, test: Node) -> bool:
    """A helper's `for (int i = start; i < end; i++)` means what its caller means by the two."""
    loop = test.parent
    if not (loop and loop.type == "for_statement" and test == field(loop, "condition")):
        return False
    function = outline.owner(test)
    head = re.match(r"for\(int(\w+)=(\w+);\1<(\w+);", squeezed(loop))
    if not (function and head) or function in outline.recursive:
        return False
    return {head[2], head[3]} <= {*parameters(function)}
