"""Slips that the syntax alone proves. They are named in a wrong program with no other line, which
mostly has several faults."""

from __future__ import annotations

from collections.abc import Iterator

from backtrail.core.findings import Finding, Kind, line_span
from backtrail.diagnosing.slips import (
    answers,
    branches,
    directions,
    inputs,
    loops,
    piling,
    results,
    rounds,
    searches,
    tables,
    unchanged,
    undoing,
    variables,
)
from backtrail.diagnosing.uncalled import has_a_start, unnamed
from backtrail.syntax.outline import Outline
from backtrail.syntax.tree import ancestors, line_of

_KINDS = (  # the surest first
    *(inputs, answers, variables, directions, undoing, rounds),
    *(piling, searches, results, loops, tables, unchanged, branches),
)


def slips(outline: Outline) -> Iterator[Finding]:
    """None inside a function that never runs: an earlier try lies there."""
    idle = {each.body for each in unnamed(outline)} if has_a_start(outline) else set()
    for rule in (rule for kind in _KINDS for rule in kind.RULES):
        for node, hint in rule(outline):
            if idle.isdisjoint(ancestors(node)):
                yield Finding(Kind.FAULT, "slip", hint, line_span(outline.text, line_of(node)))


def is_a_missing_undo(slip: Finding) -> bool:
    """It says where a move stays."""
    return slip.message.key in ("check.hint_undo", "check.hint_one_copy")


def is_an_own_sample(slip: Finding) -> bool:
    return slip.message.key == "check.hint_own_sample"
