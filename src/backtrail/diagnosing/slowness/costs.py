"""The statements that are dear for what they do, and that a slow run meets again and again."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from backtrail.syntax.branching import squeezed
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
from backtrail.syntax.tree import ancestors, code_of, descend, line_of
from backtrail.tracing.events import Recording

# What one run of each kind costs, in plain statements, roughly.
_WEIGHTS = {"print": 1_000, "deep_copy": 1_000, "joining": 200, "lookup": 30, "copy": 30}
_WEIGHTS |= {"sort": 30, "cell_copy": 1}
_WORTH_NAMING = 0.3  # of all the statements that were run
_BESIDE_THE_DEAREST = 0.05  # to mend what costs less than that would change nothing
_A_FEW = 3  # items
_COPYING = re.compile(r"copy|clone|copyOf(Range)?|arraycopy|memcpy|slice")
_PRINTING = re.compile(r"print(ln|f)?|log|flush")
_LOOKING = re.compile(r"contains|includes|indexOf|index|count")
FEEDING = "app|add|offer|push"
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
        fed = sum(runs[x] for x in runs if re.match(FEEDING, x.operator))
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
        feeding = [x for x in runs if re.match(FEEDING, x.operator)]
        renewals = max((runs[x] for x in runs if x not in feeding), default=1) or 1
        is_full = all(recording.was_left_early(line_of(x.node)) for x in runs)
        lengths.append(sum(runs[x] for x in feeding) // renewals // (10 if is_full else 1))
    return max(lengths)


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
    declared += rf"|\b(const|let|var)\s+{word}\s*=\s*\["
    given = (x.value for x in writes_in(outline.root) if code_of(x.target) == name)
    is_given_one = any(re.match(r"\[|list\(|deque\(", code_of(value)) for value in given)
    return is_given_one or bool(name and re.search(declared, outline.code))
