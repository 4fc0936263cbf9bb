"""Tests that cannot tell apart what they were written to."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, pairwise

from tree_sitter import Node

from backtrail.diagnosing.slips.slip import Slips
from backtrail.locales import Message
from backtrail.syntax.branching import loop_around, squeezed
from backtrail.syntax.outline import BLOCKS, CALLS, LOOPS, Outline, field, writes_in
from backtrail.syntax.tree import code_of, contents_of, descend, line_of, on_one_line

_CASE = re.compile(r"\(?(\w+)===?\d\)?")
_AND = ("&&", "and")
_CONSTANT = r"""\d+|'.'|"."\B"""
_IS_A_CONSTANT = re.compile(rf"([\w.\[\]]+)===?({_CONSTANT})")


def _arms(test: Node) -> Iterator[Node]:
    """An `if`, and each `else if` after it."""
    yield test
    for other in test.children_by_field_name("alternative"):
        inner = other.named_children[-1] if other.type == "else_clause" else other
        if inner.type in ("if_statement", "elif_clause"):
            yield from _arms(inner)


def _twin_cases(outline: Outline) -> Slips:
    """Of four cases of one number, such as a direction, just two do the very same."""
    for test in (x for x in descend(outline.root) if x.type == "if_statement"):
        arms = [*_arms(test)]
        cases = [_CASE.fullmatch(squeezed(field(x, "condition"))) for x in arms]
        if len(arms) != 4 or len({x and x[1] for x in cases}) != 1 or not cases[0]:
            continue
        twins = [
            (a, b)
            for a, b in combinations(arms, 2)
            if squeezed(field(a, "consequence")) == squeezed(field(b, "consequence"))
        ]
        if len(twins) == 1 and contents_of(field(twins[0][0], "consequence") or test):
            first, second = twins[0]
            yield second, Message("check.hint_twin_case", line=line_of(first))


def _cases_asked_twice(outline: Outline) -> Slips:
    """An `else if` repeats an earlier test of its chain."""
    for test in (x for x in descend(outline.root) if x.type == "if_statement"):
        for first, again in combinations(_arms(test), 2):
            asked = squeezed(field(first, "condition"))
            if _CASE.fullmatch(asked) and squeezed(field(again, "condition")) == asked:
                yield again, Message("check.hint_asked_twice", line=line_of(first))


def _remainders_of_one_term(outline: Outline) -> Slips:
    """`r + c % 2 == 0`."""
    for node in descend(outline.root):
        if node.child_count == 3 and re.fullmatch(r"\w+\+\w+%2[=!]==?[01]", squeezed(node)):
            yield node, Message("check.hint_remainder_first", code=on_one_line(node))


def _tests_to_no_end(outline: Outline) -> Slips:
    """All that an inner loop does is to `continue`, which was meant for the loop around it."""
    for loop in (x for x in descend(outline.root) if x.type in LOOPS):
        body = field(loop, "body") or loop
        steps = contents_of(body)
        if len(steps) != 1 or steps[0].type != "if_statement" or field(steps[0], "alternative"):
            continue
        is_bare = squeezed(field(steps[0], "consequence")).strip("{};") == "continue"
        does_more = any(writes_in(body)) or outline.called_by(body) or field(loop, "alternative")
        around = loop_around(loop) or loop
        is_followed = any(x.node.start_byte > loop.end_byte for x in writes_in(around))
        if is_bare and is_followed and loop.type != "while_statement" and not does_more:
            yield steps[0], Message("check.hint_idle_continue")


def _elses_of_whole_loops(outline: Outline) -> Slips:
    """Python's `else` after a loop that searches and has no `break`, for "if nothing fitted"."""
    for function in outline.recursive:
        calls = {*outline.recursive_calls(function)}
        for loop in (x for x in descend(function.body) if x.type == "for_statement"):
            body, other = field(loop, "body"), field(loop, "alternative")
            if not (body and other) or re.search(r"\b(break|return)\b", code_of(body)):
                continue
            first = (field(other, "body") or other).named_children[0].named_children[:1]
            is_untested = first and first[0].type in CALLS and first[0] in calls
            if is_untested and not calls.isdisjoint(descend(body)):
                yield other, Message("check.hint_else_always")


def _two_values_at_once(outline: Outline) -> Slips:
    """`colour == 1 && colour == 2`."""
    for node in descend(outline.root):
        values: dict[str, set[str]] = defaultdict(set)
        for part in _conjuncts(node) if code_of(field(node, "operator")) in _AND else ():
            if found := _IS_A_CONSTANT.fullmatch(squeezed(part)):
                values[found[1]].add(found[2])
        for name in (x for x in values if len(values[x]) > 1):
            yield node, Message("check.hint_never_true", name=name)


def _conjuncts(node: Node) -> Iterator[Node]:
    if node.type == "parenthesized_expression" or code_of(field(node, "operator")) in _AND:
        for part in contents_of(node):
            yield from _conjuncts(part)
    else:
        yield node


def _either_constant(outline: Outline) -> Slips:
    """`x == (2 || 5)`, or Python's `x == 2 or 5`."""
    for node in (x for x in descend(outline.root) if code_of(field(x, "operator")) in ("||", "or")):
        left, right = (squeezed(field(node, side)) for side in ("left", "right"))
        is_compared = "==" in left or (
            re.fullmatch(_CONSTANT, left) and f"=({squeezed(node)})" in squeezed(outline.root)
        )
        if re.fullmatch(_CONSTANT, right) and is_compared:
            yield node, Message("check.hint_either_constant", code=on_one_line(node)[:70])


def _searches_that_never_fail(outline: Outline) -> Slips:
    """`if (go()) return true;`, in a function that returns nothing else."""
    for function in outline.recursive:
        returns = [x for x in descend(function.body) if x.type == "return_statement"]
        is_asked = re.search(rf"\bif *\(? *{function.name}\(", code_of(function.body))
        are_true = all(re.fullmatch("return[Tt]rue;?", squeezed(x)) for x in returns)
        if is_asked and are_true and contents_of(function.body)[-1] in returns:
            yield returns[-1], Message("check.hint_never_fails", name=function.name)


def _called_twice(outline: Outline) -> Slips:
    """Of a helper that gets a direction: the second call can only do the first one's work again."""
    for block in (x for x in descend(outline.root) if x.type in BLOCKS):
        for first, second in pairwise(contents_of(block)):
            call = next(iter(second.named_children), second)
            is_a_helper = {*outline.calls_of(call)} - {x.name for x in outline.recursive}
            has_a_direction = re.search(r"% *4\b", code_of(call)) and not any(writes_in(call))
            if is_a_helper and has_a_direction and squeezed(first) == squeezed(second):
                yield call, Message("check.hint_called_twice", code=code_of(call))


RULES = (
    *(_searches_that_never_fail, _cases_asked_twice),
    *(_twin_cases, _remainders_of_one_term, _tests_to_no_end, _elses_of_whole_loops),
    *(_two_values_at_once, _either_constant, _called_twice),
)
