"""Slips that the syntax alone proves. They are named in a wrong program with no other line, which
mostly has several faults."""

from __future__ import annotations

from collections.abc import Iterator

from backtrail.core.findings import Finding, Kind, line_span
from backtrail.diagnosing.slips import (
    answers,
    branches,
    directions,
    loops,
    rounds,
    searches,
    tables,
    unchanged,
    undoing,
    variables,
)
from backtrail.syntax.outline import Outline
from backtrail.syntax.tree import line_of

_KINDS = (  # the surest first
    *(answers, variables, directions, undoing, rounds),
    *(searches, loops, tables, unchanged, branches),
)


def slips(outline: Outline) -> Iterator[Finding]:
    for rule in (rule for kind in _KINDS for rule in kind.RULES):
        for node, hint in rule(outline):
            yield Finding(Kind.FAULT, "slip", hint, line_span(outline.text, line_of(node)))


def is_a_missing_undo(slip: Finding) -> bool:
    """It says where a move stays."""
    return slip.message.key in ("check.hint_undo", "check.hint_one_copy")
