"""The queues, stacks and lists that a slow run keeps feeding."""

from __future__ import annotations

import re

from backtrail.diagnosing.slowness.costs import FEEDING, Cost
from backtrail.diagnosing.slowness.loops import (
    LONG_LOOP,
    entries_of,
    loop_bodies,
    statements_run_in,
)
from backtrail.syntax.outline import SUBSCRIPTS, Outline, field, writes_in
from backtrail.syntax.tree import code_of, descend, line_of
from backtrail.tracing.events import Recording

_OFTEN = 50
_TAKING_OUT = re.compile(r"\.(popleft|poll|shift|front)\(|\.pop\(0")


def growing_queue(outline: Outline, recording: Recording) -> Cost | None:
    """The line that feeds a breadth-first search which is the whole run."""
    counts = recording.counts
    for loop in (x for x in descend(outline.root) if x.type == "while_statement"):
        owner = outline.owner(loop)
        calls = outline.calls_to(owner) if owner else []
        entries = max(entries_of(loop, recording), *(counts.get(line_of(x), 0) for x in calls), 1)
        by_levels = re.search(r"(\w+)\.append\((?s:.*)\b\w+ *= *\1\b", code_of(loop))
        if entries == 1 and (by_levels or _TAKING_OUT.search(code_of(loop))):
            feeding = (x for x in writes_in(loop) if re.match(FEEDING, x.operator))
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
        lines += [line_of(x.node) for x in own if re.match(FEEDING, x.operator)]
    is_the_search = not re.search("itertools|_permutation", outline.code)
    return lines[0] if len(lines) == 1 and is_the_search else None


def growing_list(outline: Outline, recording: Recording) -> Cost | None:
    """The line that adds most to a collection from which nothing is taken, for each time that the
    collection is made."""
    writes, found = [*writes_in(outline.root)], []
    declared = [x for x in descend(outline.root) if x.type.endswith("_declarator")]
    for write in (x for x in writes if re.match(FEEDING, x.operator)):
        own = [x for x in writes if x.name == write.name and not re.match(FEEDING, x.operator)]
        making = [x.node for x in own]
        making += (x for x in declared if code_of(field(x, "name", "declarator")) == write.name)
        if all(x.operator == "=" for x in own):
            made = max((recording.counts.get(line_of(x), 0) for x in making), default=0) or 1
            line = line_of(write.node)
            found.append(Cost("hoards", line, recording.counts.get(line, 0) // made))
    return max((x for x in found if x.times > LONG_LOOP), key=lambda x: x.times, default=None)


def flooding_again(outline: Outline, recording: Recording, cells: int) -> Cost | None:
    """A flood that takes each cell many times a sweep: it marks one only as it leaves the queue, or
    not at all."""
    counts = recording.counts
    for loop, statements in loop_bodies(outline):
        sweeps, writes = entries_of(loop, recording), [*writes_in(loop)]
        if not sweeps or loop.type != "while_statement" or not _TAKING_OUT.search(code_of(loop)):
            continue
        tests = " ".join(code_of(field(x, "condition")) for y in statements for x in descend(y))
        tested = (x for x in writes if re.search(rf"\b{re.escape(x.name)}\b", tests))
        marks = [x for x in tested if x.target.type in SUBSCRIPTS or x.operator == "add"]
        feeding = [x for x in writes if re.match(FEEDING, x.operator)]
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


def flood_for_each_plan(outline: Outline, recording: Recording) -> Cost | None:
    """A breadth-first search in a helper that is nearly all of the run, with its starts."""
    for loop, _ in loop_bodies(outline):
        owner, starts = outline.owner(loop), entries_of(loop, recording)
        is_a_flood = loop.type == "while_statement" and _TAKING_OUT.search(code_of(loop))
        is_most = statements_run_in(loop, recording) > 0.7 * recording.total
        if is_a_flood and is_most and owner and owner not in outline.recursive and starts >= _OFTEN:
            return Cost("floods", line_of(loop), starts)
    return None
