"""The loops that a slow run spends its time in."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, islice

from tree_sitter import Node

from backtrail.diagnosing.approach import has_a_branching_call
from backtrail.diagnosing.slowness.costs import Cost
from backtrail.syntax.branching import loop_around, squeezed
from backtrail.syntax.outline import LOOPS, Outline, field, writes_in
from backtrail.syntax.tree import code_of, contents_of, descend, line_of
from backtrail.tracing.events import Recording

LONG_LOOP = 500  # rounds


def busiest_loop(outline: Outline, recording: Recording) -> Cost | None:
    """The loop, with no recursive call in it, whose body holds most of the run."""
    calls = {*outline.all_recursive_calls}
    loops = (x for x in descend(outline.root) if x.type in LOOPS and outline.owner(x))
    inside = {
        loop: statements_run_in(loop, recording)
        for loop in loops
        if outline.owner(loop) in outline.searching
        and calls.isdisjoint(descend(field(loop, "body") or loop))
    }
    loop = max(inside, key=inside.__getitem__, default=None)
    is_most = loop is not None and inside[loop] > 0.4 * recording.total
    return Cost("scan", line_of(loop), inside[loop]) if loop and is_most else None


def statements_run_in(node: Node, recording: Recording) -> int:
    lines = range(line_of(node), node.end_point[0] + 2)
    return sum(recording.counts.get(line, 0) for line in lines)


def long_loop(outline: Outline, recording: Recording, least_entries: int = 2) -> Cost | None:
    """An innermost loop that is most of the run, with its rounds for each time that it starts.
    One with no loop around it has to start more than once."""
    counts = recording.counts
    for loop, (first, *_) in loop_bodies(outline):
        is_innermost = sum(x.type in LOOPS for x in descend(loop)) == 1
        if not (is_innermost and outline.owner(loop)) or outline.called_by(loop):
            continue
        block = loop.parent or loop
        entries = entries_of(loop, recording)
        if contents_of(block)[0] == loop:  # at most as often as the test that it stands in
            test = block.parent if block.parent and block.parent.type == "if_statement" else None
            entries = counts.get(line_of(test), 0) if test else 0
        is_repeated = entries >= (least_entries if loop_around(loop) else 2)
        rounds = counts.get(line_of(first), 0) // entries if is_repeated else 0
        is_most = statements_run_in(loop, recording) > 0.7 * recording.total
        if is_most and rounds > LONG_LOOP:
            return Cost("long_loop", line_of(loop), rounds)
    return None


def sifting_loop(outline: Outline, recording: Recording) -> Cost | None:
    """A loop that is most of the run, and drops nearly every candidate at its first test. In a
    recursion, that is only what pruning looks like."""
    counts, calls = recording.counts, {*outline.all_recursive_calls}
    for loop, (first, second, *_) in (x for x in loop_bodies(outline) if len(x[1]) > 1):
        tried, kept = counts.get(line_of(first), 0), counts.get(line_of(second), 0)
        is_a_test = first.type == "if_statement" and re.search(r"continue\W*$", code_of(first))
        is_most = tried > max(100 * kept, 0.3 * recording.total, 100_000)
        is_long = tried > LONG_LOOP * entries_of(loop, recording)  # else it reads one candidate
        if is_a_test and is_most and is_long and calls.isdisjoint(descend(loop)):
            return Cost("sifting", line_of(loop), tried)
    return None


def endless_loop(outline: Outline, recording: Recording, most_rounds: int) -> Cost | None:
    """The outermost loop that goes round more often, each time that it is entered."""
    counts, branches = recording.counts, has_a_branching_call(outline)
    for loop, (first, *_) in loop_bodies(outline):
        rounds, entries = counts.get(line_of(first), 0), entries_of(loop, recording) or 1
        is_no_recursion = recording.calls < rounds / 10 or not branches
        is_told = line_of(first) > line_of(loop) and not _has_an_end(loop)
        if rounds > most_rounds * entries and is_told and is_no_recursion:
            return Cost("endless", line_of(loop), rounds)
    return None


def entries_of(loop: Node, recording: Recording) -> int:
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


def loop_bodies(outline: Outline) -> Iterator[tuple[Node, list[Node]]]:
    for loop in (x for x in descend(outline.root) if x.type in LOOPS):
        body = field(loop, "body")
        if body and (statements := contents_of(body)):
            yield loop, statements


def lines_fed_by(call: Node, outline: Outline) -> Iterator[int]:
    """A call's own line, and the one that counts the rounds of the loop that it stands at the head
    of, or else of the first loop after it; and of those that go through what it is kept in."""
    loops = [*loop_bodies(outline)]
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
