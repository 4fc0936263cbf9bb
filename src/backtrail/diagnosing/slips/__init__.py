"""Slips that the syntax alone proves. They are named in a wrong program with no other line, which
mostly has several faults."""

from __future__ import annotations

from collections.abc import Iterator

from backtrail.core.findings import Finding, Kind, line_span
from backtrail.diagnosing.slips import (
    answers,
    directions,
    loops,
    searches,
    tables,
    unchanged,
    undoing,
    variables,
)
from backtrail.syntax.outline import Outline
from backtrail.syntax.tree import line_of


def slips(outline: Outline) -> Iterator[Finding]:
    kinds = answers, variables, directions, undoing, searches, loops, tables, unchanged
    for rule in (rule for kind in kinds for rule in kind.RULES):
        for node, hint in rule(outline):
            yield Finding(Kind.FAULT, "slip", hint, line_span(outline.text, line_of(node)))
