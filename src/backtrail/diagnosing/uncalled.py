"""Functions that would change or test something, but that nothing names."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from tree_sitter import Node

from backtrail.core.findings import Finding, Kind, line_span, remark
from backtrail.languages.calling import ENTRY
from backtrail.locales import Message
from backtrail.syntax.outline import FUNCTIONS, LOOPS, Function, Outline, writes_in
from backtrail.syntax.tree import code_of, descend, line_of

_CALLED_FOR_US = (ENTRY, "main", "compareTo", "compare", "toString", "equals", "run")


def uncalled(outline: Outline) -> Iterator[Finding]:
    for function in unnamed(outline):
        name, line = function.name, line_of(function.node)
        changes = any(x.target.type != "identifier" for x in writes_in(function.body))
        if changes or function in outline.recursive:
            message = Message("check.known_uncalled", name=name, line=line)
            yield remark(Kind.NOTE, message, line_span(outline.text, line))


def never_asked(outline: Outline) -> Finding | None:
    """For a program that counts plans which it should not. Beside another test that is asked, this
    one would only be an earlier try."""
    tests = [each for each in outline.functions if _is_a_test(each)]
    if len(tests) != 1 or tests[0] not in unnamed(outline):
        return None
    said = Message("ideas.never_asked", name=tests[0].name, line=line_of(tests[0].node))
    return Finding(Kind.CAUSE, "never_asked", said)


def _is_a_test(function: Function) -> bool:
    """It looks through something, and says yes or no."""
    says = re.search(r"\breturn\b[^;\n]*(\b([Tt]rue|[Ff]alse)\b|==)", code_of(function.body))
    return bool(says) and any(each.type in LOOPS for each in descend(function.body, FUNCTIONS))


def has_a_start(outline: Outline) -> bool:
    """Without one, it cannot be told what runs."""
    is_named = any(each.name in ("main", ENTRY) for each in outline.functions)
    return is_named or bool(outline.called_by(outline.root))


def unnamed(outline: Outline) -> Iterator[Function]:
    everywhere = _names_in(outline.root)
    for function in outline.functions:
        name = function.name
        is_plain = name.isidentifier() and not name.startswith("__") and name not in _CALLED_FOR_US
        is_idle = everywhere[name] == _names_in(function.node)[name] and "print" not in name.lower()
        if is_plain and is_idle:
            yield function


def _names_in(node: Node) -> Counter[str]:
    return Counter(code_of(each) for each in descend(node) if each.type.endswith("identifier"))
