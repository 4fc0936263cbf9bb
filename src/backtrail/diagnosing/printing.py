"""The line that lays an answer out."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tree_sitter import Node

from backtrail.core.findings import Finding, Kind, line_span
from backtrail.locales import Message
from backtrail.syntax.outline import CALLS, Outline, callee
from backtrail.syntax.tree import code_of, descend, line_of

_PRINTING = re.compile(r"print(ln|f)?|log|write|puts|putchar")
_GATHERING = re.compile(r"StringBu(ilder|ffer)|stringstream")


def prints_in(region: Node) -> list[Node]:
    return [
        node.parent if code_of(node) == "cout" and node.parent else node
        for node in descend(region)
        if code_of(node) == "cout" or (node.type in CALLS and _PRINTING.fullmatch(callee(node)[1]))
    ]


def only_print(outline: Outline) -> Iterator[Finding]:
    """If one line does all the printing, and makes the text itself, the spacing is that line's."""
    prints = prints_in(outline.root)
    lines = {line_of(each) for each in prints}
    if (
        len(lines) != 1
        or _GATHERING.search(outline.code)
        or re.search(r"\(\w+\)$", code_of(prints[0]))
    ):
        return
    if span := line_span(outline.text, lines.pop()):
        yield Finding(Kind.FAULT, "layout", Message("check.hint_layout"), span)
