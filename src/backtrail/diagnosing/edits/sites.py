"""Where an edit can lie."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tree_sitter import Node

from backtrail.syntax.dialect import Dialect
from backtrail.syntax.edits import Site
from backtrail.syntax.outline import ASSIGNMENTS, BLOCKS, FUNCTIONS, LOOPS, Outline, field
from backtrail.syntax.tree import COMMENTS, code_of, descend

JUMPS = ("continue_statement", "break_statement", "return_statement")
DECLARATORS = ("variable_declarator", "init_declarator")
_ARRAYS = ("array_initializer", "initializer_list")
_RITUAL = re.compile(r"\b(sync_with_stdio|tie|setrecursionlimit)\(|^require\([^()]*\)$")


def sites(outline: Outline, dialect: Dialect) -> Iterator[Site]:
    for node in descend(outline.root):
        is_bare_jump = node.type in JUMPS and not (node.named_children and "return" in node.type)
        is_statement = node.type == "expression_statement" or is_bare_jump
        for part in filter(None, [node] if is_statement else _values(dialect, node)):
            holds_code = any(x.type in (*FUNCTIONS, "class_body") for x in descend(part))
            is_ritual = _RITUAL.search(code_of(part))
            if not (holds_code or is_ritual or part.has_error or part.type in COMMENTS):
                yield Site(part, "statement" if is_statement else "value")


def _values(dialect: Dialect, node: Node) -> list[Node | None]:
    """The expressions right under a node that are no part of another site."""
    if node.type in ("if_statement", "elif_clause", *LOOPS):
        start, step = field(node, "init", "initializer"), field(node, "update", "increment")
        condition = dialect.condition(node)
        is_endless = code_of(condition) in ("true", "1", "True", ";")
        return [
            None if is_endless else condition,
            _assigned(start),
            step if dialect.loop_update_is_a_value else _assigned(step),
        ]
    if node.type == "return_statement":
        return [x for x in node.named_children[:1] if x.type not in _ARRAYS]
    if node.type in ("default_parameter", "assignment_pattern"):
        return [field(node, "value", "right")]
    if node.type == "arrow_function":
        return [x for x in [field(node, "body")] if x and x.type not in BLOCKS]
    if node.type not in DECLARATORS or not (value := field(node, "value")):
        return []
    return [] if dialect.needs_a_constant(node) else [*_items(value)]


def _assigned(node: Node | None) -> Node | None:
    return field(node, "right") if node and node.type in ASSIGNMENTS else None


def _items(value: Node) -> Iterator[Node]:
    """A value, or those in its braces."""
    if value.type not in (*_ARRAYS, "argument_list"):
        yield value
        return
    for part in value.named_children:
        yield from _items(part)
