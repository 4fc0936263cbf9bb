"""The statements that are dear for what they do, and that a slow run meets again and again."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from tree_sitter import Node

from backtrail.diagnosing.approach import has_a_branching_call
from backtrail.syntax.branching import loop_around, squeezed
from backtrail.syntax.outline import (
    ASSIGNMENTS,
    CALLS,
    LOOPS,
    SUBSCRIPTS,
    Outline,
    Write,
    callee,
    declared_parameters,
    field,
    root_name,
    writes_in,
)
from backtrail.syntax.tree import ancestors, code_of, contents_of, descend, line_of
from backtrail.tracing.events import Recording

# What one run of each kind costs, in plain statements, roughly.
_WEIGHTS = {"print": 1_000, "deep_copy": 1_000, "joining": 200, "lookup": 30, "copy": 30}
_WEIGHTS |= {"sort": 30, "cell_copy": 1}
_WORTH_NAMING = 0.3  # of all the statements that were run
_BESIDE_THE_DEAREST = 0.05  # to mend what costs less than that would change nothing
_A_FEW = 3  # items
_LONG_LOOP = 500  # rounds
_COPYING = re.compile(r"copy|clone|copyOf(Range)?|arraycopy|memcpy|slice")
_PRINTING = re.compile(r"print(ln|f)?|log|flush")
_LOOKING = re.compile(r"contains|includes|indexOf|index|count")
_TAKING_OUT = re.compile(r"\.(popleft|poll|shift|front)\(|\.pop\(0")
_FEEDING = "app|add|offer|push"
_COLLECTIONS = r"(Array|Linked)List|HashSet|HashMap"


class Cost(NamedTuple):
    kind: str  # it has the message `slow.<kind>`
    line: int
    times: int


def dearest(outline: Outline, recording: Recording, share: float = _WORTH_NAMING) -> list[Cost]:
    """One line of each kind, the dearest first. Each costs that `share` of all statements."""
    counts, total = recording.counts, recording.total
    lasting = (x for x in _dear_lines(outline) if not recording.was_left_early(x[1]))
    costs = {Cost(kind, line, counts.get(line, 0)) for kind, line in lasting}
    costs = {each for each in costs if not _looks_through_a_few(outline, recording, each)}
    weights = {x: x.times * max(_WEIGHTS[x.kind], _list_cost(outline, recording, x)) for x in costs}
    by_kind: dict[str, Cost] = {}
    least = max(share * total, _BESIDE_THE_DEAREST * max(weights.values(), default=0))
    for cost in sorted(costs, key=lambda each: (-weights[each], each)):
        if cost.times >= 50 and weights[cost] >= least:
            by_kind.setdefault(cost.kind.rpartition("_")[2], cost)
    return [cost._replace(kind=kind) for kind, cost in by_kind.items()]


def _looks_through_a_few(outline: Outline, recording: Recording, cost: Cost) -> bool:
    """The list is made anew, time and again, and hardly grows in between."""
    for runs in _list_writes(outline, recording, cost):
        fed = sum(runs[x] for x in runs if re.match(_FEEDING, x.operator))
        if 0 < fed < _A_FEW * sum(runs[x] for x in runs if x.operator == "="):
            return True
    return False


def _list_writes(outline: Outline, recording: Recording, cost: Cost) -> Iterator[dict[Write, int]]:
    """For each list that a look-up names: how often each write to it has run."""
    line = outline.text.split("\n")[cost.line - 1] if cost.kind == "lookup" else ""
    for name in (x for x in set(re.findall(r"[A-Za-z_]\w*", line)) if _is_a_list(outline, x)):
        own = (x for x in writes_in(outline.root) if x.name == name)
        yield {x: recording.counts.get(line_of(x.node), 0) for x in own}


def _list_cost(outline: Outline, recording: Recording, cost: Cost) -> int:
    """Of one look through a list that only grows, until it is made anew. Ten items take about one
    statement, but one that still grows when the probes stop a run gets over ten times as long."""
    lengths = [0]
    for runs in _list_writes(outline, recording, cost):
        feeding = [x for x in runs if re.match(_FEEDING, x.operator)]
        renewals = max((runs[x] for x in runs if x not in feeding), default=1) or 1
        is_full = all(recording.was_left_early(line_of(x.node)) for x in runs)
        lengths.append(sum(runs[x] for x in feeding) // renewals // (10 if is_full else 1))
    return max(lengths)


def busiest_loop(outline: Outline, recording: Recording) -> Cost | None:
    """The loop, with no recursive call in it, whose body holds most of the run."""
    calls = recursive_calls(outline)
    loops = (x for x in descend(outline.root) if x.type in LOOPS and outline.owner(x))
    inside = {
        loop: _statements_run_in(loop, recording)
        for loop in loops
        if outline.owner(loop) in outline.searching
        and calls.isdisjoint(descend(field(loop, "body") or loop))
    }
    loop = max(inside, key=inside.__getitem__, default=None)
    is_most = loop is not None and inside[loop] > 0.4 * recording.total
    return Cost("scan", line_of(loop), inside[loop]) if loop and is_most else None


def _statements_run_in(node: Node, recording: Recording) -> int:
    lines = range(line_of(node), node.end_point[0] + 2)
    return sum(recording.counts.get(line, 0) for line in lines)


def long_loop(outline: Outline, recording: Recording, least_entries: int = 2) -> Cost | None:
    """An innermost loop that is most of the run, with its rounds for each time that it starts.
    One with no loop around it has to start more than once."""
    counts = recording.counts
    for loop, (first, *_) in _bodies(outline):
        is_innermost = sum(x.type in LOOPS for x in descend(loop)) == 1
        if not (is_innermost and outline.owner(loop)) or outline.called_by(loop):
            continue
        block = loop.parent or loop
        entries = _entries(loop, recording)
        if contents_of(block)[0] == loop:  # at most as often as the test that it stands in
            test = block.parent if block.parent and block.parent.type == "if_statement" else None
            entries = counts.get(line_of(test), 0) if test else 0
        is_repeated = entries >= (least_entries if loop_around(loop) else 2)
        rounds = counts.get(line_of(first), 0) // entries if is_repeated else 0
        is_most = _statements_run_in(loop, recording) > 0.7 * recording.total
        if is_most and rounds > _LONG_LOOP:
            return Cost("long_loop", line_of(loop), rounds)
    return None


def sifting_loop(outline: Outline, recording: Recording) -> Cost | None:
    """A loop that is most of the run, and drops nearly every candidate at its first test. In a
    recursion, that is only what pruning looks like."""
    counts, calls = recording.counts, recursive_calls(outline)
    for loop, (first, second, *_) in (x for x in _bodies(outline) if len(x[1]) > 1):
        tried, kept = counts.get(line_of(first), 0), counts.get(line_of(second), 0)
        is_a_test = first.type == "if_statement" and re.search(r"continue\W*$", code_of(first))
        is_most = tried > max(100 * kept, 0.3 * recording.total, 100_000)
        is_long = tried > _LONG_LOOP * _entries(loop, recording)  # else it only reads one candidate
        if is_a_test and is_most and is_long and calls.isdisjoint(descend(loop)):
            return Cost("sifting", line_of(loop), tried)
    return None


def endless_loop(outline: Outline, recording: Recording, most_rounds: int) -> Cost | None:
    """The outermost loop that goes round more often, each time that it is entered."""
    counts, branches = recording.counts, has_a_branching_call(outline)
    for loop, (first, *_) in _bodies(outline):
        rounds, entries = counts.get(line_of(first), 0), _entries(loop, recording) or 1
        is_no_recursion = recording.calls < rounds / 10 or not branches
        is_told = line_of(first) > line_of(loop) and not _has_an_end(loop)
        if rounds > most_rounds * entries and is_told and is_no_recursion:
            return Cost("endless", line_of(loop), rounds)
    return None


def _entries(loop: Node, recording: Recording) -> int:
    """By the statements before it in its block, or else by what that belongs to. 0 if none ran."""
    block = loop.parent or loop
    before = [x for x in contents_of(block) if x.end_byte <= loop.start_byte] or [block]
    return min(filter(None, (recording.counts.get(line_of(x), 0) for x in before)), default=0)


def _has_an_end(loop: Node) -> bool:
    """It goes through a range or a collection, or counts up to an end in its head alone."""
    counting = re.match(r"for\(int(\w+)=[^;]*;\1<[^;]*;\1\+(\+|=\d)\)", squeezed(loop))
    if counting:
        return sum(x.name == counting[1] for x in writes_in(loop)) == 1
    items = code_of(field(loop, "right", "value"))
    return bool(items) and all(x.name != items for x in writes_in(loop))


def _bodies(outline: Outline) -> Iterator[tuple[Node, list[Node]]]:
    for loop in (x for x in descend(outline.root) if x.type in LOOPS):
        body = field(loop, "body")
        if body and (statements := contents_of(body)):
            yield loop, statements


def growing_queue(outline: Outline, recording: Recording) -> Cost | None:
    """The line that feeds a breadth-first search which is the whole run."""
    counts = recording.counts
    for loop in (x for x in descend(outline.root) if x.type == "while_statement"):
        owner = outline.owner(loop)
        calls = outline.calls_to(owner) if owner else []
        entries = max(_entries(loop, recording), *(counts.get(line_of(x), 0) for x in calls), 1)
        by_levels = re.search(r"(\w+)\.append\((?s:.*)\b\w+ *= *\1\b", code_of(loop))
        if entries == 1 and (by_levels or _TAKING_OUT.search(code_of(loop))):
            feeding = (x for x in writes_in(loop) if re.match(_FEEDING, x.operator))
            fed = (Cost("queue", line_of(x.node), counts.get(line_of(x.node), 0)) for x in feeding)
            return max((x for x in fed if x.times > 1_000), key=lambda x: x.times, default=None)
    return None


def pushing_line(outline: Outline) -> int | None:
    """Of the one loop that pops a stack until it is empty, and pushes in one place."""
    lines = []
    for loop in (x for x in descend(outline.root) if x.type == "while_statement"):
        writes, test = [*writes_in(loop)], code_of(field(loop, "condition"))
        popped = {x.name for x in writes if x.operator == "pop" and code_of(x.value) == "()"}
        own = (x for x in writes if x.name in popped and x.name in re.findall(r"\w+", test))
        lines += [line_of(x.node) for x in own if re.match(_FEEDING, x.operator)]
    is_the_search = not re.search("itertools|_permutation", outline.code)
    return lines[0] if len(lines) == 1 and is_the_search else None


def growing_list(outline: Outline, recording: Recording) -> Cost | None:
    """The line that adds most to a collection from which nothing is taken, for each time that the
    collection is made."""
    writes, found = [*writes_in(outline.root)], []
    declared = [x for x in descend(outline.root) if x.type.endswith("_declarator")]
    for write in (x for x in writes if re.match(_FEEDING, x.operator)):
        own = [x for x in writes if x.name == write.name and not re.match(_FEEDING, x.operator)]
        making = [x.node for x in own]
        making += (x for x in declared if code_of(field(x, "name", "declarator")) == write.name)
        if all(x.operator == "=" for x in own):
            made = max((recording.counts.get(line_of(x), 0) for x in making), default=0) or 1
            line = line_of(write.node)
            found.append(Cost("hoards", line, recording.counts.get(line, 0) // made))
    return max((x for x in found if x.times > _LONG_LOOP), key=lambda x: x.times, default=None)


def flooding_again(outline: Outline, recording: Recording, cells: int) -> Cost | None:
    """A flood that takes each cell many times a sweep: it marks one only as it leaves the queue, or
    not at all."""
    counts = recording.counts
    for loop, statements in _bodies(outline):
        sweeps, writes = _entries(loop, recording), [*writes_in(loop)]
        if not sweeps or loop.type != "while_statement" or not _TAKING_OUT.search(code_of(loop)):
            continue
        tests = " ".join(code_of(field(x, "condition")) for y in statements for x in descend(y))
        tested = (x for x in writes if re.search(rf"\b{re.escape(x.name)}\b", tests))
        marks = [x for x in tested if x.target.type in SUBSCRIPTS or x.operator == "add"]
        feeding = [x for x in writes if re.match(_FEEDING, x.operator)]
        is_a_helper = outline.owner(loop) in outline.searching and not outline.called_by(loop)
        if len(marks) == 1 and marks[0].node.parent in statements:
            kind, node = "late_mark", marks[0].node
        elif not marks and len(feeding) == 1 and is_a_helper:
            kind, node = "no_mark", feeding[0].node
        else:
            continue
        if (rounds := counts.get(line_of(node), 0) // sweeps) > 2 * cells:
            return Cost(kind, line_of(node), rounds)
    return None


def lines_fed_by(call: Node, outline: Outline) -> Iterator[int]:
    """A call's own line, and the one that counts the rounds of the loop that it stands at the head
    of, or else of the first loop after it; and of those that go through what it is kept in."""
    loops = [*_bodies(outline)]
    heads = (
        x for x in loops if call in descend(x[0]) and call not in descend(x[1][0].parent or call)
    )
    later = (x for x in loops if x[0].start_byte > call.start_byte)
    yield line_of(call)
    kept = {x.name for x in writes_in(outline.root) if call in descend(x.node)}
    through = (x for x in loops if code_of(field(x[0], "right")) in kept)
    for loop, (first, *_) in chain(islice(chain(heads, later), 1), through):
        # Python counts the head of a `for` at each round, and a comprehension at each of its own.
        yield line_of(loop if loop.type == "for_statement" else first)


def recursive_calls(outline: Outline) -> set[Node]:
    return {call for each in outline.recursive for call in outline.recursive_calls(each)}


def _dear_lines(outline: Outline) -> Iterator[tuple[str, int]]:
    for function in outline.functions:
        declared = (code_of(node) for _, node in declared_parameters(function))
        if any(re.match(r"(std::)?(vector|set|map)<[^&*]*$", text) for text in declared):
            yield from (("copy", line_of(call)) for call in outline.calls_to(function))
    for node in descend(outline.root):
        if kind := _kind_of(outline, node):
            yield kind, line_of(node)


def _kind_of(outline: Outline, node: Node) -> str | None:
    text = code_of(node)
    if node.type in CALLS:
        return _kind_of_call(outline, node)
    if node.type == "identifier":
        return "print" if text == "endl" or (text == "cout" and _is_tied(outline)) else None
    if node.type == "comparison_operator" and (found := re.search(r"\bin (\w+)$", text)):
        return "lookup" if _is_a_list(outline, found[1]) else None
    if node.type == "list_comprehension":
        return "cell_copy" if re.match(r"\[\[\w+\[\w+\]\[\w+\]for", squeezed(node)) else None
    if node.type == "slice":
        return "copy" if text == ":" else None
    if node.type == "object_creation_expression":
        return "copy" if re.match(rf"new ({_COLLECTIONS})<.*>\([a-z]\w*\)", text) else None
    if node.type in ASSIGNMENTS and (target := field(node, "left")):
        return _kind_of_assignment(outline, node, target)
    return None


def _kind_of_call(outline: Outline, call: Node) -> str | None:
    receiver, name = callee(call)
    if outline.calls_of(call):
        return None
    if name in ("deepcopy", "stringify"):
        return "deep_copy"
    if _PRINTING.fullmatch(name):
        is_buffered = name == "printf" and receiver is None  # C's
        return None if is_buffered else "print"
    if _LOOKING.fullmatch(name):
        return "lookup" if _is_a_list(outline, root_name(receiver)) else None
    return "copy" if _COPYING.fullmatch(name) else "sort" if name in ("sort", "sorted") else None


def _kind_of_assignment(outline: Outline, node: Node, target: Node) -> str | None:
    name, value = code_of(target), field(node, "right")
    grows = code_of(field(node, "operator")) == "+=" or code_of(value).startswith(f"{name} +")
    if grows and re.search(rf"\bString\s+{re.escape(name)}\b", outline.code):
        return "joining"
    is_cell = target.type in SUBSCRIPTS and value is not None and value.type in SUBSCRIPTS
    same_place = name.partition("[")[2] == code_of(value).partition("[")[2]
    is_in_loop = any(x.type in LOOPS for x in ancestors(node))
    return "cell_copy" if is_cell and same_place and is_in_loop else None


def _is_tied(outline: Outline) -> bool:
    return "sync_with_stdio" not in outline.code


def _is_a_list(outline: Outline, name: str) -> bool:
    word = re.escape(name)
    declared = rf"(List|Stack|Deque|Queue)<[^;(){{}}]*?>\s*{word}\b|StringBuilder\s+{word}\b"
    return bool(name and re.search(rf"{declared}|\b{word}\s*=\s*(\[|list\(|deque\()", outline.code))
