"""Whether a source has any of the means to try more than one way."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from tree_sitter import Node

from backtrail.syntax.branching import loop_around, squeezed
from backtrail.syntax.outline import LOOPS, SUBSCRIPTS, Function, Outline, Write, field, writes_in
from backtrail.syntax.tree import ancestors, code_of, contents_of, descend

_LIBRARIES = re.compile(r"itertools|_permutation")
_MARK = re.compile("[Tt]rue|1")
_RENEWING = re.compile(r"(?i)copy|clone|\[:\]|new |\.\.\.|slice|fill|memset|remove|pop")
_COPYING = re.compile(r"(?i)copy|clone|\[\w*:[^]]*\]|\.\.\.|slice|addAll|new \w+<\w*>\(\w|\+ *\[")
_MASKING = re.compile(r"<<\s*\w+\)|[^|]\|[^|]")
_DEEP_NEST = 5  # loops around a loop
_FEEDING, _DRAINING = re.compile("add|app|offer|push|emplace"), re.compile("pop|poll|shift|remove")


def has_a_deep_nest(outline: Outline) -> bool:
    loops = (x for x in descend(outline.root) if x.type in LOOPS)
    return any(sum(x.type in LOOPS for x in ancestors(each)) >= _DEEP_NEST for each in loops)


def lacks_the_means(outline: Outline) -> bool:
    return not (has_a_branching_call(outline) or has_other_means(outline))


def has_other_means(outline: Outline) -> bool:
    """A library does the searching, a `do … while (next(order))`, or a table of best values."""
    tests = (field(x, "condition") for x in descend(outline.root) if x.type == "do_statement")
    steps_on = any(test and outline.reached_from(test) for test in tests)
    uses_a_library = bool(_LIBRARIES.search(outline.code))
    has_a_table = any(_fills_a_table(outline, each) for each in writes_in(outline.root))
    return steps_on or uses_a_library or has_a_table


def never_comes_back(outline: Outline) -> bool:
    """A loop for each choice may do the searching too, or a queue."""
    return lacks_the_means(outline) and not (has_a_deep_nest(outline) or has_a_worklist(outline))


def has_state_of_its_own(outline: Outline) -> bool:
    """Whether a branch may have any but plain numbers: by a copy, a mask, or a move that is taken
    back."""
    queues = (x for x in descend(outline.root) if x.type == "while_statement")
    code = " ".join(map(code_of, (*queues, *(each.body for each in outline.searching))))
    if _COPYING.search(code) or _MASKING.search(code):
        return True
    for function in outline.recursive:
        writes = [*writes_in(function.body)]
        for call in outline.recursive_calls(function):
            before = {x.name for x in writes if x.node.end_byte <= call.start_byte}
            if any(x.name in before for x in writes if x.node.start_byte >= call.end_byte):
                return True
    return False


def has_a_branching_call(outline: Outline) -> bool:
    return any(_branches(outline, each) for each in outline.recursive)


def _branches(outline: Outline, function: Function) -> bool:
    """One that calls itself in one statement, and leaves any loop right after, is only a loop."""
    calls = outline.recursive_calls(function)
    if _are_either_or(calls):
        return False
    statement = calls[0].parent if len(calls) == 1 else None
    if not (statement and statement.parent and outline.owner(statement) == function):
        return True
    if statement.type != "expression_statement":
        return statement.type != "return_statement"
    later = [x.type for x in contents_of(statement.parent) if x.start_byte >= statement.end_byte]
    loops = sum(x.type in LOOPS for x in ancestors(statement) if outline.owner(x) == function)
    return later[:1] != ["return_statement"] and loops > (later[:1] == ["break_statement"])


def _are_either_or(calls: list[Node]) -> bool:
    """Two calls, of which a test that is in no loop picks one."""
    tests = (x for call in calls[:1] for x in ancestors(call) if x.type == "if_statement")
    for test in tests if len(calls) == 2 else ():
        sides = [field(test, side) for side in ("consequence", "alternative")]
        if all(side in [*ancestors(call)] for side, call in zip(sides, calls, strict=True)):
            return not any(x.type in LOOPS for call in calls for x in ancestors(call))
    return False


def may_renew(regions: Iterable[Node], name: str) -> bool:
    """Whether a line of them may copy that variable, or clear it."""
    lines = (line for each in regions for line in code_of(each).split("\n"))
    return any(_RENEWING.search(x) and re.search(rf"\b{re.escape(name)}\b", x) for x in lines)


def lasting_mark(outline: Outline) -> Write | None:
    """One that a recursion sets and tests, if it never takes anything back, nor makes a copy."""
    bodies = [each.body for each in outline.searching]
    every = (x for body in bodies for x in writes_in(body))
    writes = [x for x in every if x.target.type in SUBSCRIPTS or x.operator.isalpha()]
    if not all(map(_is_a_mark, writes)) or any(_RENEWING.search(code_of(x)) for x in bodies):
        return None
    tests = " ".join(code_of(field(x, "condition")) for body in bodies for x in descend(body))
    asked = r"\b{0}(\[|\.(contains|has|charAt)\()|\bin {0}\b"
    return next((x for x in writes if re.search(asked.format(re.escape(x.name)), tests)), None)


def _is_a_mark(write: Write) -> bool:
    is_set = write.operator == "=" and _MARK.fullmatch(code_of(write.value))
    return bool(is_set) or write.operator in ("add", "append")


def _fills_a_table(outline: Outline, write: Write) -> bool:
    is_a_field = re.fullmatch(r"\w+\[\d\]", code_of(write.target))
    if write.target.type not in SUBSCRIPTS or write.value is None or is_a_field:
        return False
    if code_of(write.value).isdecimal() or write.target != field(write.node, "left"):
        return False  # the latter is Python's swap
    target, value, block = code_of(write.target), code_of(write.value), write.node.parent
    if block and re.search(rf"[^=!<>]= *{re.escape(target)} *[;,\n]", code_of(block.parent)):
        return False  # a swap
    adds = write.operator in ("+=", "|=") or (
        write.operator == "=" and write.value.type not in SUBSCRIPTS
    )
    builds_on_itself = adds and f"{write.name}[" in value.replace(target, "")
    loop = loop_around(write.node)
    earlier = rf"\b(max|min)\(.*\b{re.escape(write.name)}\[\w+ *- *\w+\]"
    builds_on_itself |= bool(loop and re.search(earlier, code_of(loop)))  # by way of a local
    keeps_a_best = write.keeps_the() or re.search(r"\b(max|min)\(", value)
    return bool(builds_on_itself or (keeps_a_best and not _stands_alone(outline, write)))


def _stands_alone(outline: Outline, write: Write) -> bool:
    """Its loops name no other cell of that table, as when each house keeps its nearest shop."""
    loops = [x for x in ancestors(write.node) if x.type in LOOPS]
    if outline.recursive or not loops or any(x.type != "for_statement" for x in loops):
        return False
    uses = sum(loops[-1] in ancestors(x) for x in outline.uses(write.name))
    return uses == squeezed(loops[-1]).count(squeezed(write.target))


def has_a_worklist(outline: Outline) -> bool:
    for loop in (x for x in descend(outline.root) if x.type == "while_statement"):
        writes = [*writes_in(loop)]
        feeding = [x for x in writes if _FEEDING.match(x.operator)]
        times = Counter(each.name for each in feeding)
        # One that is fed once in a round only has an item put back for later.
        fed = {x.name for x in feeding if times[x.name] > 1 or loop_around(x.node) != loop}
        fed |= {x.name for x in writes if x.operator == "=" and code_of(x.value) in fed}
        if "heappop" in code_of(loop) or any(
            _DRAINING.match(x.operator) for x in writes if x.name in fed
        ):
            return True
    return False
