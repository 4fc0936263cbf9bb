"""Loops that cannot go round as they were meant to."""

from __future__ import annotations

import re
from itertools import pairwise

from backtrail.diagnosing.slips.slip import Slips
from backtrail.locales import Message
from backtrail.syntax.branching import (
    always_returns,
    counter_of,
    idle_counter,
    loop_around,
    squeezed,
)
from backtrail.syntax.outline import (
    CALLS,
    FUNCTIONS,
    LOOPS,
    Outline,
    field,
    writes_in,
)
from backtrail.syntax.tree import ancestors, code_of, contents_of, descend


def _loops_of_one_round(outline: Outline) -> Slips:
    """Without a test or a counter, such a loop is only a way to get at the first item."""
    for function in outline.functions:
        for loop in descend(function.body, FUNCTIONS):
            body = field(loop, "body") if loop.type == "for_statement" else None
            if body and always_returns(body):
                inside = {x.type for x in descend(body)}
                is_meant_to_go_on = "if_statement" in inside or counter_of(loop)
                if is_meant_to_go_on and not ("continue_statement" in inside or idle_counter(loop)):
                    yield loop, Message("check.hint_one_round")


def _rounds_that_overwrite(outline: Outline) -> Slips:
    """All that a loop does is to give one variable a value, so only its last round counts."""
    for loop in (x for x in descend(outline.root) if counter_of(x)):
        steps = contents_of(field(loop, "body") or loop)
        is_plain = len(steps) == 1 and steps[0].type == "expression_statement"
        writes = [*writes_in(steps[0])] if is_plain else []
        if len(writes) != 1 or writes[0].target.type != "identifier" or writes[0].operator != "=":
            continue
        parts = [*descend(writes[0].value or loop)]
        names = {*map(code_of, parts)}
        is_of_the_round = counter_of(loop) in names and writes[0].name not in names
        if is_of_the_round and all(x.type not in CALLS for x in parts):
            yield writes[0].node, Message("check.hint_last_round_only", name=writes[0].name)


def _strides_past_the_end(outline: Outline) -> Slips:
    """`for (int d = 0; d < 2; d += 2)`."""
    for loop in (x for x in descend(outline.root) if x.type == "for_statement"):
        head = re.match(r"for\(\w+?=0;(\w+)<(\d);\1\+=(\d)\)", squeezed(loop))
        if head and int(head[3]) >= int(head[2]):
            yield loop, Message("check.hint_one_stride", name=head[1])


def _other_counters(outline: Outline) -> Slips:
    """`for (int j = 0; j < n; i++)`."""
    for loop in (x for x in descend(outline.root) if x.type == "for_statement"):
        head = re.match(r"for\(int(\w+)=[^;,]+;\w+<[^;]+;(\w+)\+\+\)", squeezed(loop))
        is_used = head and sum(code_of(x) == head[1] for x in descend(loop)) > 1
        if head and is_used and all(x.name != head[1] for x in writes_in(loop)):
            yield loop, Message("check.hint_counter", name=head[1], other=head[2])


def _rounds_all_alike(outline: Outline) -> Slips:
    """A loop only tests for a yes or a no, and never looks at its counter."""
    for loop in (x for x in descend(outline.root) if x.type == "for_statement"):
        body = field(loop, "body") or loop
        is_idle = all(x.type not in CALLS for x in descend(body)) and not any(writes_in(body))
        is_a_test = re.search(r"(?is)\bif\b.*\breturn +(true|false)\b", code_of(body))
        if is_idle and is_a_test and (counter := idle_counter(loop)):
            yield loop, Message("check.hint_rounds_alike", name=counter)


def _drained_for_good(outline: Outline) -> Slips:
    """The first round of a loop empties a queue, and nothing fills it for the next."""
    for inner in (x for x in descend(outline.root) if x.type == "while_statement"):
        test = re.fullmatch(
            r"(\w+)|\(!(\w+)\.(?:isE|e)mpty\(\)\)", squeezed(field(inner, "condition"))
        )
        outer = inner.parent and inner.parent.parent
        if not (test and outer and outer.type in LOOPS and outer.type != "while_statement"):
            continue
        name = test[1] or test[2]
        uses = [x for x in descend(outer) if x.type == "identifier" and code_of(x) == name]
        own = [x.operator for x in writes_in(inner) if x.name == name]
        is_drained = own and all(re.match("pop|poll|remove", x) for x in own)
        is_left = any(
            x.type in ("break_statement", "return_statement") for x in descend(inner, LOOPS)
        )
        reached = outline.reached_from(outer)
        helpers = (x for x in outline.functions if x.name in reached)
        is_fed = any(re.search(rf"\b{name}\b", code_of(x.body)) for x in helpers)
        if is_drained and not (is_left or is_fed) and all(inner in ancestors(x) for x in uses):
            yield inner, Message("check.hint_drained", name=name)


def _moving_ends(outline: Outline) -> Slips:
    """`for (int i = 0; i < queue.size(); i++)` takes from the queue, to count its levels or to put
    some of it back."""
    for loop in (x for x in descend(outline.root) if x.type == "for_statement"):
        head = re.match(r"for\(int(\w+)=0;\1<(\w+)\.size\(\);", squeezed(loop))
        if head and f"{head[1]}--" not in squeezed(loop):
            own = [x for x in writes_in(loop) if x.name == head[2]]
            beside = (x for x in contents_of(loop.parent or loop) if x.type not in LOOPS)
            counts_levels = any(re.fullmatch(r"\w+\+\+;", squeezed(x)) for x in beside)
            counts_levels &= f"{head[2]}.isEmpty()" in squeezed(loop.parent and loop.parent.parent)
            taken = re.search(rf"(\w+) *= *{head[2]}\.poll\(", code_of(loop))
            rotates = taken and any(code_of(x.value) == f"({taken[1]})" for x in own)
            rotates = rotates and "if_statement" in {x.type for x in descend(loop)}
            if rotates or (counts_levels and any(re.match("poll|pop", x.operator) for x in own)):
                yield loop, Message("check.hint_moving_end", name=head[2])


def _thinned_while_read(outline: Outline) -> Slips:
    """Python's loop over a list passes over the item after one that it removes."""
    for loop in (x for x in descend(outline.root) if x.type == "for_statement"):
        if head := re.fullmatch(r"(?:enumerate\()?(\w+)\)?", squeezed(field(loop, "right"))):
            name, body = head[1], code_of(field(loop, "body"))
            removes = re.search(rf"\bdel {name}\[|\b{name}\.(remove|pop)\(", body)
            if removes and not re.search(rf"\b(break|return|{name}\.(insert|append|add))\b", body):
                yield loop, Message("check.hint_thinned", name=name)


def _thinned_by_index(outline: Outline) -> Slips:
    """`list.remove(i)` in a loop that then goes on to `i + 1`, and is not gone through again."""
    for loop in (x for x in descend(outline.root) if x.type == "for_statement"):
        head = re.match(r"for\(int(\w+)=\d;\1<(\w+)\.size\(\);\1\+\+\)", text := squeezed(loop))
        if not head or f"{head[2]}.remove({head[1]})" not in text:
            continue
        own = [x for x in writes_in(loop) if x.name in head.groups()]
        is_left = re.search(r"\b(break|return)\b", code_of(loop))
        is_repeated = any(x.type in ("while_statement", "do_statement") for x in ancestors(loop))
        if len(own) == 2 and not (is_left or is_repeated):
            yield loop, Message("check.hint_thinned", name=head[2])


def _steps_the_wrong_way(outline: Outline) -> Slips:
    """`for (int i = n; i >= 0; i++)`, or Python's `range(n - 1, -1)`, which is empty."""
    for loop in (x for x in descend(outline.root) if x.type == "for_statement"):
        head = squeezed(loop)
        rises = re.match(r"for\(int(\w+)=[^;,]+;\1>=?0;\1\+\+\)", head)
        is_left = re.search(r"\b(break|return)\b", code_of(loop))
        if rises and not is_left and sum(x.name == rises[1] for x in writes_in(loop)) == 1:
            yield loop, Message("check.hint_runs_away", name=rises[1])
        if re.fullmatch(r"range\((\w[^,]*,(0|-1)|-1,-[^,]+)\)", squeezed(field(loop, "right"))):
            yield loop, Message("check.hint_empty_range", code=code_of(field(loop, "right")))


def _tallies_never_reset(outline: Outline) -> Slips:
    """Each round counts something with an inner loop, and asks `count == 1`. Nothing in the round
    sets the count back."""
    for outer in (x for x in descend(outline.root) if x.type in LOOPS):
        steps = contents_of(field(outer, "body") or outer)
        for inner, test in pairwise(steps):
            asked = re.match(r"if\(?(\w+)===?\w", squeezed(test))
            if not (asked and inner.type in LOOPS and test.type == "if_statement"):
                continue
            own = [x for x in writes_in(outer) if x.name == asked[1]]
            is_a_tally = len(own) == 1 and own[0].adds_one
            declared = (code_of(field(x, "name", "declarator")) for x in descend(outer))
            is_kept = asked[1] not in declared and not re.search("break|return", code_of(test))
            if is_a_tally and is_kept and inner in ancestors(own[0].node):
                yield own[0].node, Message("check.hint_reset", code=asked[1])


def _visits_counted_as_steps(outline: Outline) -> Slips:
    """A queue's loop counts each item that comes in or goes out, and returns that count when it
    gets to its goal."""
    for loop in (x for x in descend(outline.root) if x.type == "while_statement"):
        writes = [*writes_in(loop)]
        taken = next((x for x in writes if re.match("pop|poll|shift", x.operator)), None)
        fed = [x for x in writes if taken and x.name == taken.name and x != taken]
        if not (taken and len(fed) == 1 and loop_around(taken.node) == loop):
            continue
        inner = loop_around(fed[0].node) or loop
        if inner == loop or "break_statement" in {x.type for x in descend(inner, LOOPS)}:
            continue
        for step in (x for x in writes if x.adds_one and x.target.type == "identifier"):
            is_returned = re.search(
                rf"(==|equals\(| in {taken.name}:).*[\s{{]*return +{step.name}\b", code_of(loop)
            )
            declared = (code_of(field(x, "name", "declarator")) for x in descend(loop))
            is_its_own = step.name in declared or sum(x.name == step.name for x in writes) > 1
            is_stored = step.name in map(code_of, descend(fed[0].node))
            if is_returned and not (is_its_own or is_stored):
                yield step.node, Message("check.hint_visits_as_steps", name=step.name)


def _put_back_in_front(outline: Outline) -> Slips:
    """Each round takes the first of a queue, and puts it back there after the call."""
    ends = ("popleft", "appendleft"), ("shift", "unshift"), ("pollFirst", "addFirst")
    for loop in filter(None, map(loop_around, outline.all_recursive_calls)):
        writes = [x for x in writes_in(loop) if x.node.type in CALLS]
        for take, put in pairwise(writes if len(writes) == 2 else ()):
            is_one_queue = squeezed(take.target) == squeezed(put.target)
            if is_one_queue and (take.operator, put.operator) in ends:
                yield put.node, Message("check.hint_back_in_front", code=code_of(take.node))


def _searched_while_read(outline: Outline) -> Slips:
    """The search starts inside the loop that reads a table's rows, and is not given that row. If
    it only keeps a largest value, a part of the table mostly gives no more than the whole."""
    searches = {each.name for each in outline.recursive}
    bests = {x.keeps_the() for each in outline.searching for x in writes_in(each.body)} - {None}
    for write in () if bests == {"max"} else writes_in(outline.root):
        cell = re.fullmatch(r"\w+\[(\w+)\]\[\w+\]", squeezed(write.target))
        if not (cell and re.search(r"\.next\w*\(", code_of(write.value))):
            continue
        for loop in (x for x in ancestors(write.node) if counter_of(x) == cell[1]):
            for step in contents_of(field(loop, "body") or loop):
                is_of_the_row = cell[1] in map(code_of, descend(step))
                if searches & outline.reached_from(step) and not is_of_the_row:
                    yield step, Message("check.hint_searched_early", name=write.name)


RULES = (
    *(_put_back_in_front, _searched_while_read),
    *(_other_counters, _loops_of_one_round, _rounds_all_alike, _drained_for_good),
    *(_moving_ends, _thinned_while_read, _thinned_by_index, _steps_the_wrong_way),
    *(
        _tallies_never_reset,
        _visits_counted_as_steps,
        _rounds_that_overwrite,
        _strides_past_the_end,
    ),
)
