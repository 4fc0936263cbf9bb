"""A call's own copy of a number: a change that its later branches see, or its caller does not."""

from __future__ import annotations

import re

from backtrail.diagnosing.slips.slip import Slips
from backtrail.locales import Message
from backtrail.syntax.branching import Branching, arguments_of, branchings, squeezed
from backtrail.syntax.outline import (
    LOOPS,
    Function,
    Outline,
    Write,
    declared_parameters,
    field,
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


def _lost_counts(outline: Outline) -> Slips:
    """A number that came as an argument is changed, and the call then returns nothing."""
    for function in outline.recursive:
        for write in (x for x in writes_in(function.body) if x.adds_one):
            after = write.node.parent and write.node.parent.next_named_sibling
            is_own = code_of(write.target) in _own_copies(function)
            if is_own and squeezed(after).rstrip(";") == "return":
                yield write.node, Message("check.hint_lost_count", name=write.name)


RULES = (
    *(_lost_counts, _steps_in_calls, _sums_that_pile_up),
    *(_branches_that_pile_up, _taken_into_the_other_branch),
)
