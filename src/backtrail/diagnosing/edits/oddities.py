"""Changes of a constant that leave the code odder than it was, and so mend no slip."""

from __future__ import annotations

import re
from itertools import islice

from tree_sitter import Node

from backtrail.syntax.branching import arguments_of, counter_of, squeezed
from backtrail.syntax.edits import Edit
from backtrail.syntax.outline import CALLS, SUBSCRIPTS, Outline, field, innermost, writes_in
from backtrail.syntax.tree import Splice, ancestors, code_of, contents_of, descend, spliced

_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")


def is_odd(outline: Outline, edit: Edit) -> bool:
    node, old, new = edit.changed, edit.parts[0].replaced, edit.parts[0].splice.text
    is_a_double_step = (old, new) == ("1", "2") and re.search(r"[-+]1$", squeezed(node.parent))
    is_frozen = new in ("0", "1") and old.isidentifier() and not _gives_up(outline, node, new)
    return bool(
        is_a_double_step
        or is_frozen
        or (new.startswith(f"{old} ") and _is_worked_out(outline, node))
        or _stops_a_step(outline, node, new)
        or _breaks_ranks(outline, edit)
        or _merges_two_ways(outline, node, new)
    )


def flag_frozen_by(outline: Outline, edit: Edit) -> str | None:
    """With `true` for `false`, or the reverse, a flag or a mark keeps its start for good."""
    new = edit.splices[0].text.lower()
    if edit.kind != "constant" or new not in ("true", "false"):
        return None
    write = next((x for x in writes_in(edit.parts[0].site.node) if x.value == edit.changed), None)
    if write is None:
        return None
    changed = {part.splice[:2] for part in edit.parts}
    declared = (x for x in descend(outline.root) if x.type.endswith("_declarator"))
    values = [x.value for x in writes_in(outline.root) if x.name == write.name]
    values += (field(x, "value") for x in declared if code_of(innermost(x)) == write.name)
    others = (code_of(x).lower() for x in values if not (x and x.byte_range in changed))
    starts = {"false" if re.match(r"$|new boolean|\[+false", x) else x for x in others}
    return write.name if starts == {new} else None


def _gives_up(outline: Outline, node: Node, new: str) -> bool:
    """A function's last `return` is to say "none" as an earlier one does."""
    function = outline.owner(node)
    if function is None or function in outline.recursive:
        return False
    is_last = node.parent == contents_of(function.body)[-1]
    return is_last and bool(re.search(rf"\breturn {new}\b", code_of(function.body)))


def _merges_two_ways(outline: Outline, node: Node, new: str) -> bool:
    """`move(0)` and `move(1)` were written to differ."""
    call, function = node.parent and node.parent.parent, outline.owner(node)
    if not (node.parent and call and function and outline.calls_of(call) and new.isdecimal()):
        return False
    at = contents_of(node.parent).index(node)
    twins = (x for x in descend(function.body) if outline.calls_of(x) == outline.calls_of(call))
    given = [contents_of(field(x, "arguments") or x)[at : at + 1] for x in twins]
    return sorted(code_of(x) for each in given for x in each) == sorted((code_of(node), new))


def _is_worked_out(outline: Outline, node: Node) -> bool:
    """A sum, a tally or a best so far. A learner is one off in an index, a limit or a depth."""
    if any(x.type in SUBSCRIPTS for x in islice(ancestors(node), 3)):
        return False
    operators = {code_of(field(x, "operator")) for x in (node, node.parent) if x}
    writes = (x for each in outline.searching for x in writes_in(each.body))
    tallies = {x.name for x in writes if x.adds_one and not counter_of(x.node.parent or x.node)}
    tallies |= outline.bests
    is_compared = (
        not operators.isdisjoint(_COMPARISONS) or "comparison" in (node.parent or node).type
    )
    return not operators.isdisjoint("+-") or (is_compared and code_of(node) in tallies)


def _stops_a_step(outline: Outline, node: Node, new: str) -> bool:
    """`go(depth + 1)` becomes `go(depth)`."""
    call, function = node.parent and node.parent.parent, outline.owner(node)
    if not (call and function and function.name in outline.calls_of(call)):
        return False
    is_a_start = re.search(rf"=\s*{re.escape(new)}\s*;|range\({re.escape(new)},", outline.code)
    return arguments_of(call, function).get(new) == squeezed(node) and not is_a_start


def _breaks_ranks(outline: Outline, edit: Edit) -> bool:
    """A library's call or a cell stands in several statements of a function, and one of them
    becomes what the program has nowhere."""
    site, (start, end, new) = edit.parts[0]
    inside = (x for x in ancestors(edit.changed) if x.start_byte >= site.node.start_byte)
    phrase = next((x for x in inside if x.type in (*CALLS, *SUBSCRIPTS)), None)
    if phrase is None or edit.parts[1:] or outline.calls_of(phrase):
        return False
    own = Splice(start - phrase.start_byte, end - phrase.start_byte, new)
    after = "".join(spliced(code_of(phrase), [own]).split())
    function = outline.owner(phrase)
    whole = function.body if function else outline.root
    there, here = (squeezed(x).count(squeezed(phrase)) for x in (whole, site.node))
    return here == 1 < there and after not in squeezed(outline.root)
