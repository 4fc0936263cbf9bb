"""An edit as a tutor would write it. A build with many edits can only swap one site for another,
so there a statement that is dropped leaves `;`, and a test that is dropped `if (false)`."""

from __future__ import annotations

import re

from tree_sitter import Node

from backtrail.syntax.dialect import Dialect
from backtrail.syntax.edits import Edit, Part
from backtrail.syntax.outline import BLOCKS, field
from backtrail.syntax.tree import Splice, ancestors, code_of, contents_of, descend

_LEAVING = ("return_statement", "continue_statement", "break_statement")


def tidied(edit: Edit, text: str, dialect: Dialect) -> Edit:
    return edit._replace(parts=tuple(_tidied(part, text.encode(), dialect) for part in edit.parts))


def cut_dropped_by(edit: Edit, dialect: Dialect) -> Node | None:
    """The `if` that does nothing but give a branch up, if the edit takes that away."""
    (site, splice), *others = edit.parts
    if others or not (branch := _dropped(site.node, splice, dialect)):
        return None
    while branch.parent and branch.type != "if_statement" and _is_alone(branch):
        branch = branch.parent
    body = field(branch, "consequence") if branch.type == "if_statement" else None
    inside = [x for x in descend(body) if x.type.endswith("statement")] if body else []
    return (
        branch if [x.type in _LEAVING for x in inside if x.type not in BLOCKS] == [True] else None
    )


def _dropped(site: Node, splice: Splice, dialect: Dialect) -> Node | None:
    """The statement that no longer runs."""
    if splice[:2] != site.byte_range:
        return None
    if splice.text == dialect.empty_statement:
        return site
    branch = next((x for x in ancestors(site) if x.type.endswith("statement")), None)
    is_plain = branch and branch.type == "if_statement" and not field(branch, "alternative")
    return branch if splice.text == dialect.false and is_plain else None


def _tidied(part: Part, data: bytes, dialect: Dialect) -> Part:
    node = _dropped(part.site.node, part.splice, dialect)
    while node and _is_alone(node) and node.parent:
        is_only_for_it = node.parent.type in BLOCKS or (
            node.parent.type == "if_statement" and not field(node.parent, "alternative")
        )
        node = node.parent if is_only_for_it else None
    if not (node and node.parent and node.parent.type in (*BLOCKS, "module", "program")):
        return part
    if re.search(r"\+\+|--|\.(add|pop|poll|remove)", code_of(field(node, "condition"))):
        return part  # the test itself changes something
    start = data.rfind(b"\n", 0, node.start_byte) + 1
    rest = re.match(rb"[ \t]*(\n|\Z|(?=(?P<comment>//|#)))", data[node.end_byte :])
    if data[start : node.start_byte].strip() or not rest:
        return part
    if rest["comment"]:
        start = node.start_byte  # its comment stays, in its place
    return part._replace(splice=Splice(start, node.end_byte + rest.end(), ""))


def _is_alone(node: Node) -> bool:
    """Whether it is all of a block, or the body of something."""
    parent = node.parent
    if parent is None or parent.type in ("module", "program"):
        return False
    return parent.type not in BLOCKS or contents_of(parent) == [node]
