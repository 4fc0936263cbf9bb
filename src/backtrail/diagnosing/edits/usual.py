"""Whether an edit mends a slip that learners make.

Running a program cannot tell a fix from an edit that makes up for another line: both make the
answers right. So only an edit that is known here puts the blame on its line. Any other is evidence.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import islice

from tree_sitter import Node

from backtrail.diagnosing.edits.oddities import flag_frozen_by, is_odd
from backtrail.diagnosing.edits.sites import JUMPS
from backtrail.diagnosing.printing import prints_in
from backtrail.diagnosing.undo import is_read
from backtrail.languages.calling import ENTRY
from backtrail.syntax.branching import counter_of, loop_around, squeezed
from backtrail.syntax.edits import Edit, Part
from backtrail.syntax.outline import ARGUMENTS, Outline, field, parameters, writes_in
from backtrail.syntax.tree import ancestors, code_of, contents_of, descend

_SHIFTS = ("bound", "constant")
TEMPLATES = (  # each of these kinds is made for one slip
    *("separator", "equality", "rows", "mirror", "copy", "container", "unsorted"),
    *("undo", "reset", "jump", "start"),
)
_NEAR_MISSES = ({"<", "<="}, {">", ">="}, {"&&", "||"}, {"and", "or"})
_MIX_UPS = {  # what is meant by each comparison
    "<": ("<=", ">", "!="),
    "<=": ("<", ">=", "=="),
    ">": (">=", "<", "!="),
    ">=": (">", "<=", "=="),
    "==": ("!=", "<=", ">="),
    "!=": ("==",),
}
_NEGATION = re.compile(r"\bnot\b|!(?!=)|[()\s]")
_FAR_OFF = re.compile(r"(?i)inf|m(ax|in)_?value|int_m|maxsize|\de\d|\d{9}")
_TABLES = ("array_initializer", "initializer_list", "list", "array", "tuple")


def is_usual(outline: Outline, edit: Edit) -> bool:
    test = _BY_KIND.get(edit.kind)
    return not _changes_a_safe_cut(outline, edit) and (test is None or test(outline, edit))


def may_be_one_of_two(outline: Outline, edit: Edit) -> bool:
    """With a partner, a shifted number can make up for nearly anything. That in the head of a loop
    which only goes through a table cannot."""
    if _moves_a_far_off_start(edit):
        return False
    loop = loop_headed_by(edit)
    searches = {each.name for each in outline.recursive}
    only_reads = loop is not None and searches.isdisjoint(outline.reached_from(loop))
    return is_usual(outline, edit) and (only_reads or not _shifts_a_number(edit))


def is_unmistakable(edit: Edit) -> bool:
    """So usual that it is believed even where it mends only a part."""
    part = edit.parts[0]
    is_a_template = edit.kind in TEMPLATES and not _moves_a_far_off_start(edit)
    return is_a_template or {part.replaced, part.splice.text} in _NEAR_MISSES


def swaps_two_branches(edit: Edit) -> bool:
    """It turns the test of an `if` with an `else` round."""
    test, (old, new) = _test_around(edit), _but_for_negations(edit)
    return edit.kind == "condition" and old == new and bool(test and field(test, "alternative"))


def is_printed(edit: Edit) -> bool:
    site, (start, _, _) = edit.parts[0]
    return any(x.start_byte <= start < x.end_byte for x in prints_in(site.node.parent or site.node))


def _moves_a_far_off_start(edit: Edit) -> bool:
    """A best that starts far off has been thought of."""
    return edit.kind == "start" and bool(_FAR_OFF.search(edit.parts[0].replaced))


def _shifts_a_number(edit: Edit) -> bool:
    is_a_word = re.fullmatch(r"(?i)true|false|[\"'].*", edit.splices[0].text)
    return edit.kind in _SHIFTS and not is_a_word


def cancels_an_assignment(edit: Edit) -> bool:
    """It drops one, or has it set another variable. As the second of two edits, that mostly only
    finishes what the first began."""
    site, (start, _, _) = edit.parts[0]
    writes = [*writes_in(site.node)] if site.form == "statement" else []
    if edit.kind == "statement":
        return any(x.operator == "=" for x in writes)
    return edit.kind == "variable" and any(x.target.start_byte == start for x in writes)


def _of_a_comparison(_: Outline, edit: Edit) -> bool:
    """`count < 0` for `count == 0` is only a way to write `false`."""
    part = edit.parts[0]
    return part.splice.text[:2] in _MIX_UPS[part.replaced[:2]]  # JavaScript's `===` too


def _of_a_number(outline: Outline, edit: Edit) -> bool:
    """Anything goes in a loop's head or a table. Elsewhere the code has to come out no odder."""
    if flag_frozen_by(outline, edit):
        return False
    is_in_a_table = any(x.type in _TABLES for x in islice(ancestors(edit.changed), 2))
    if not _shifts_a_number(edit) or is_in_a_table or loop_headed_by(edit):
        return True
    return not is_odd(outline, edit)


def _of_a_variable(outline: Outline, edit: Edit) -> bool:
    """Counters, sizes and tables get mixed up. To bring in the best so far only disarms a line,
    unless that prints it. And a copy of the input was meant to be one."""
    node = edit.changed
    function, is_copied = outline.owner(node), squeezed(node.parent).endswith(("[:]", ".clone()"))
    if is_copied and function and function.name == ENTRY and code_of(node) in parameters(function):
        return False
    if _adds_a_counter(outline, edit):
        return False
    bests, part = outline.bests, edit.parts[0]
    return part.splice.text not in bests or part.replaced in bests or is_printed(edit)


def _adds_a_counter(outline: Outline, edit: Edit) -> bool:
    """`go(sum + i)` for `go(sum + length)` is a way to add nothing in the first round."""
    node, function = edit.changed, outline.owner(edit.changed)
    total = re.fullmatch(r"(\w+)\+\w+", squeezed(node.parent))
    is_a_term = (
        total and function and total[1] in parameters(function) and total[1] != code_of(node)
    )
    counters = {*map(counter_of, ancestors(node))}
    is_a_counter, was_one = edit.splices[0].text in counters, code_of(node) in counters
    is_handed_on = node.parent and node.parent.parent and node.parent.parent.type in ARGUMENTS
    return bool(is_a_term and is_handed_on) and is_a_counter and not was_one


def _of_a_condition(_: Outline, edit: Edit) -> bool:
    """A test is the wrong way round, or has one reason too many to give up. To let more through
    any other also lets in what another line has lost."""
    old, new = _but_for_negations(edit)
    holder = next((x for x in ancestors(edit.changed) if x.type.endswith("_statement")), None)
    if holder and holder.type == "while_statement" and re.search("[<>]", old) and old == new:
        return False  # a loop that runs while `a < b`, turned round, is only skipped
    drops_a_reason = code_of(field(edit.changed, "operator")) in ("||", "or") and new in old
    return old == new or (drops_a_reason and _only_leaves(_test_around(edit)))


def _of_an_operator(_: Outline, edit: Edit) -> bool:
    """Where two tests lead to the very same step, to widen one only makes up for the other."""
    test = _test_around(edit)
    step = test and field(test, "consequence")
    if not (test and test.parent and step) or edit.splices[0].start >= step.start_byte:
        return True
    steps = [squeezed(field(each, "consequence")) for each in test.parent.named_children]
    return steps.count(squeezed(step)) == 1 or _only_leaves(test)


def _of_an_order(outline: Outline, edit: Edit) -> bool:
    """Within the search. Before it, another order only suits a fault that comes later."""
    if all(_is_handed_to_its_namesake(outline, part) for part in edit.parts):
        return False
    return not outline.recursive or outline.named_owner(edit.changed) in outline.searching


def _is_handed_to_its_namesake(outline: Outline, part: Part) -> bool:
    """`count + 1`, where a function calls itself, and in the place of its `count`."""
    function = outline.owner(part.site.node)
    if function is None:
        return False
    for call in outline.recursive_calls(function):
        given = zip(
            parameters(function), contents_of(field(call, "arguments") or call), strict=False
        )
        for name, value in given:
            if value.byte_range == part.splice[:2] and name in map(code_of, descend(value)):
                return True
    return False


def _of_a_copy(outline: Outline, edit: Edit) -> bool:
    """To hand a function a copy only hides what that function fails to take back."""
    holder = edit.changed.parent
    is_handed_on = holder and holder.type in ARGUMENTS and holder.parent
    return not (is_handed_on and outline.calls_of(is_handed_on))


def _of_an_undo(outline: Outline, edit: Edit) -> bool:
    """To take back what the search never reads only subtracts from the answer."""
    added = edit.splices[0].text[len(edit.parts[0].replaced) :]
    writes = (x for each in outline.searching for x in writes_in(each.body))
    names = {x.name for x in writes} & {*re.findall(r"\w+", added)}
    return all(is_read(outline, name) for name in names)


def _of_a_drop(_: Outline, edit: Edit) -> bool:
    """A jump, a call, a special case or a cap may be too many. An `if` with an `else` is a choice
    between two things that were both meant, and so is a write, but for one to a loop's counter."""
    site, test = edit.parts[0].site, _test_around(edit)
    if site.form == "value":
        return _only_leaves(test) or not (test and field(test, "alternative"))
    step = test and field(test, "consequence")
    is_a_special_case = step and (step == site.node or contents_of(step) == [site.node])
    counters = {*map(counter_of, ancestors(site.node))}
    are_spare = (x.keeps_the() or code_of(x.target) in counters for x in writes_in(site.node))
    return bool(is_a_special_case) or all(are_spare)


def _changes_a_safe_cut(outline: Outline, edit: Edit) -> bool:
    """`if (time >= best) return`, of a count that only rises and the least such count so far. To
    disarm that only lets the function tidy up, or hides what else goes wrong."""
    test = _test_around(edit) if edit.kind not in TEMPLATES else None
    found = test and re.fullmatch(r"\(?(\w+)>=?(\w+)\)?", squeezed(field(test, "condition")))
    function = test and outline.owner(test)
    if not (found and function and _only_leaves(test)):
        return False
    writes = [*writes_in(function.body)]
    own = (x for x in writes if x.name == found[1])
    steps = [x for x in own if not (x.operator == "=" and code_of(x.value).isdecimal())]
    kept = (x for x in writes if x.name == found[2] and x.keeps_the() == "min")
    is_its_best = any(re.search(rf"\b{found[1]}\)?$", squeezed(x.value)) for x in kept)
    return is_its_best and bool(steps) and all(x.adds_one for x in steps)


def _of_a_reset(outline: Outline, edit: Edit) -> bool:
    """Where the program only comes once, no earlier round has left anything."""
    node = edit.parts[0].site.node
    owner = outline.owner(node)
    return loop_around(node) is not None or (owner is not None and owner.name != "main")


def _of_a_start(outline: Outline, edit: Edit) -> bool:
    """A least so far that starts at 0 or 1 stays there, and so hides what is made of it."""
    holder = edit.changed.parent
    name = code_of(holder and field(holder, "left", "name", "declarator"))
    is_a_least = any(x.name == name and x.keeps_the() == "min" for x in outline.writes_of_a_best)
    return not (is_a_least and edit.splices[0].text in ("0", "1"))


def _of_a_move(_: Outline, edit: Edit) -> bool:
    """A brace or a test is out of place. Two statements in a row are seldom mixed up."""
    return any(part.site.form != "statement" for part in edit.parts)


def loop_headed_by(edit: Edit) -> Node | None:
    site = edit.parts[0].site
    loop = loop_around(site.node) if site.form == "value" else None
    body = loop and field(loop, "body")
    is_in_its_head = body and site.node.end_byte <= body.start_byte
    return loop if loop and loop.type == "for_statement" and is_in_its_head else None


def _but_for_negations(edit: Edit) -> tuple[str, str]:
    """What it replaces, and with what."""
    part = edit.parts[0]
    return _NEGATION.sub("", part.replaced), _NEGATION.sub("", part.splice.text)


def _test_around(edit: Edit) -> Node | None:
    return next((x for x in ancestors(edit.changed) if x.type == "if_statement"), None)


def _only_leaves(test: Node | None) -> bool:
    step = test and field(test, "consequence")
    return step is not None and any(x.type in JUMPS for x in (step, *contents_of(step)[:1]))


_BY_KIND: dict[str, Callable[[Outline, Edit], bool]] = {
    "comparison": _of_a_comparison,
    "bound": _of_a_number,
    "constant": _of_a_number,
    "variable": _of_a_variable,
    "condition": _of_a_condition,
    "operator": _of_an_operator,
    "order": _of_an_order,
    "copy": _of_a_copy,
    "undo": _of_an_undo,
    "reset": _of_a_reset,
    "statement": _of_a_drop,
    "place": _of_a_move,
    "start": _of_a_start,
}
