"""Edits of Python's indentation: a statement stands one or two blocks too deep, or too shallow."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from tree_sitter import Node

from backtrail.diagnosing.edits.sites import JUMPS
from backtrail.syntax.dialect import indent_of
from backtrail.syntax.edits import Edit, Part, Site, edit
from backtrail.syntax.outline import FUNCTIONS, LOOPS, Outline
from backtrail.syntax.tree import Splice, code_of, contents_of, descend

_HOLDERS = (*LOOPS, "if_statement")


def indentations(outline: Outline) -> Iterator[Edit]:
    lines = outline.text.split("\n")

    def indent(statement: Node) -> str | None:
        return indent_of(statement, lines[statement.start_point[0]])

    for node in descend(outline.root) if outline.root.type == "module" else ():
        is_statement = node.type in ("expression_statement", "if_statement", "return_statement")
        if not is_statement or any(x.type in (*LOOPS, *FUNCTIONS) for x in descend(node)):
            continue
        for fellow in (*islice(_ended_by(node), 2), *_last_before(node)):
            if (old := indent(node)) is not None and (new := indent(fellow)) is not None:
                text = new + code_of(node).replace(f"\n{old}", f"\n{new}")
                splice = Splice(node.start_byte - len(old), node.end_byte, text)
                yield edit("indent", node, Part(Site(node, "statement"), splice))


def _ended_by(node: Node) -> Iterator[Node]:
    """The loops and tests whose last statement it is, if it is not their only one."""
    if node.parent is None or len(contents_of(node.parent)) == 1:
        return
    while (block := node.parent) and contents_of(block)[-1] == node and block.parent:
        if (node := block.parent).type not in _HOLDERS or node.named_children[-1] != block:
            return
        yield node


def _last_before(node: Node) -> Iterator[Node]:
    """The last statement in a loop or a test that it follows, unless nothing runs after that."""
    fellows = contents_of(node.parent) if node.parent else []
    for holder in fellows[: fellows.index(node)][-1:] if node in fellows else ():
        if holder.type in _HOLDERS and (block := holder.named_children[-1]).type == "block":
            yield from (last for last in contents_of(block)[-1:] if last.type not in JUMPS)
