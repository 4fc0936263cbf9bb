"""A step of the search that is written, and that no input ever gets to."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Node

from backtrail.core.findings import Finding, Kind
from backtrail.diagnosing.edits.variables import Variables
from backtrail.diagnosing.evidence import Observation
from backtrail.diagnosing.printing import prints_in
from backtrail.languages.calling import ENTRY
from backtrail.locales import Message
from backtrail.syntax.branching import squeezed
from backtrail.syntax.outline import BLOCKS, FUNCTIONS, LOOPS, SUBSCRIPTS, Outline, Write, writes_in
from backtrail.syntax.tree import ancestors, code_of, contents_of, descend, line_of
from backtrail.tasks.task import spread
from backtrail.tracing.tracer import Tracer

_OF_EITHER = 14  # of the inputs that it fails, and of those that it passes
_LEAST_WRONG, _LEAST_TRACED = 4, 7


class _Step(NamedTuple):
    kind: str  # it has the message `ideas.would_<kind>`
    name: str
    statements: list[Node]  # any one of them would do


def never_reached(
    variables: Variables, tracer: Tracer, seen: Sequence[Observation]
) -> Finding | None:
    """The largest inputs go first, since those get to most lines."""
    ended = (x for x in seen if x.answer is not None and not x.case.parts)
    plain = sorted(ended, key=lambda each: -each.case.scale)
    wrong, right = ([x.case for x in plain if x.is_wrong == side] for side in (True, False))
    steps, ran, traced = [*_steps(variables)], set[int](), 0
    for case in (*spread(wrong, _OF_EITHER), *spread(right, _OF_EITHER)):
        if not steps or len(wrong) < _LEAST_WRONG:
            return None
        recording = tracer.record(case, counts_only=True)
        ran |= recording.counts.keys()
        traced += bool(recording.counts) and not recording.is_busy  # the probes stop a long run
        steps = [x for x in steps if ran.isdisjoint(map(line_of, x.statements))]
    for kind, name, statements in steps if traced >= _LEAST_TRACED else ():
        for statement in statements:
            if gate := _gate(statement, ran):
                would = Message(f"ideas.would_{kind}", name=name)
                lines = {"line": line_of(statement), "gate": line_of(gate)}
                said = Message("ideas.never_reached", would=would, count=traced, **lines)
                return Finding(Kind.CAUSE, "never_set" if kind == "set" else "never_reached", said)
    return None


def _steps(variables: Variables) -> Iterator[_Step]:
    places: dict[tuple[str, str], list[Node]] = defaultdict(list)
    for kind, name, node in _places(variables):
        places[kind, name].append(node)
    for (kind, name), nodes in places.items():
        statements = [*filter(None, map(_counted_statement, nodes))]
        if len(statements) == len(nodes):
            yield _Step(kind, name, statements)


def _places(variables: Variables) -> Iterator[tuple[str, str, Node]]:
    """Where it goes one level deeper, calls what changes a table, or keeps its one best so far or
    its count."""
    outline = variables.outline
    for function in outline.recursive:
        yield from (("recurse", function.name, x) for x in outline.recursive_calls(function))
    for function in (x for x in outline.functions if x.name not in ("", ENTRY)):
        changes = any(x.target.type in SUBSCRIPTS for x in writes_in(function.body))
        if (changes or function in outline.recursive) and not any(prints_in(function.body)):
            yield from (("call", function.name, x) for x in outline.calls_to(function))
    bests = [write for write, _ in variables.records]
    if len({each.name for each in bests}) > 1:
        bests = [x for x in bests if _is_printed(outline, x.name)]
    is_one_best = len({each.name for each in bests}) == 1
    # A branch beside the comparison may keep the same value, such as that of the first plan.
    kept = {(x.name, code_of(x.value)) for x in bests if is_one_best}
    keeping = (x for x in writes_in(outline.root) if (x.name, code_of(x.value)) in kept)
    for write in (*keeping, *_counts(outline), *_gatherings(outline), *_tallies(outline)):
        yield "set", write.name, write.node


def _is_printed(outline: Outline, name: str) -> bool:
    """After the search, so it is the answer and no step on the way there."""
    prints = (x for x in prints_in(outline.root) if outline.owner(x) not in outline.searching)
    return any(name in map(code_of, descend(each)) for each in prints)


def _counts(outline: Outline) -> list[Write]:
    """The one `count++` of a search that changes no other number outside its loops."""
    writes = (x for each in outline.recursive for x in writes_in(each.body))
    plain = (x for x in writes if x.target.type == "identifier" and x.operator != "=")
    own = [x for x in plain if not any(each.type in LOOPS for each in ancestors(x.node))]
    return [x for x in own if len(own) == 1 and x.adds_one]


def _tallies(outline: Outline) -> Iterator[Write]:
    """The one `count++` of a number that its function returns."""
    for function in outline.functions:
        writes = [x for x in writes_in(function.body) if outline.owner(x.node) == function]
        ending = contents_of(function.body)[-1:]
        own = [x for x in writes if [f"return{x.name}"] == [squeezed(y).strip(";") for y in ending]]
        steps = [x for x in own if x.operator + code_of(x.value) != "=0"]
        if len(steps) == 1 and steps[0].adds_one:
            yield steps[0]


def _gatherings(outline: Outline) -> list[Write]:
    """What goes into the collection whose size `solution` returns."""
    names = re.findall(r"return +(?:len\((\w+)\)|(\w+)\.size\(\);)", outline.code)
    adding = (x for x in writes_in(outline.root) if x.operator in ("add", "append"))
    return [x for x in adding if len(names) == 1 and x.name in names[0]]


def _counted_statement(node: Node) -> Node | None:
    """The one that holds it, if every language's probes count that."""
    if any("switch" in each.type for each in ancestors(node)):
        return None
    for each in (node, *ancestors(node)):
        if each.type in FUNCTIONS:
            break
        if each.type.endswith(("statement", "declaration")):
            return each if each.type != "field_declaration" else None
    return None


def _gate(statement: Node, ran: Collection[int]) -> Node | None:
    """The test or loop that is the last thing to run on the way there, in the same function."""
    for inner in (statement, *ancestors(statement)):
        if inner.type in FUNCTIONS or not inner.parent:
            break
        is_in_block = inner.parent.type in (*BLOCKS, "module")
        before = contents_of(inner.parent) if is_in_block else [inner.parent]
        for each in reversed([x for x in before if x.start_byte < inner.start_byte]):
            if line_of(each) in ran:
                return each if each.type in ("if_statement", *LOOPS) else None
    return None
