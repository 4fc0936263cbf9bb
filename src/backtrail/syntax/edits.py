"""What an edit is.

A site is a whole condition, value or statement, which a build with many edits in it can swap for
another as the program runs. Sites do not overlap. An edit may also put a statement in front of
another.
"""

from __future__ import annotations

from typing import Literal, NamedTuple

from tree_sitter import Node

from backtrail.syntax.outline import ARGUMENTS
from backtrail.syntax.tree import Splice, line_of, on_one_line


class Site(NamedTuple):
    node: Node
    form: Literal["value", "statement", "before"]


class Part(NamedTuple):
    site: Site
    splice: Splice

    @property
    def replaced(self) -> str:
        node, (start, end, _) = self.site.node, self.splice
        old = (node.text or b"")[start - node.start_byte : end - node.start_byte]
        return old.decode(errors="replace")


class Edit(NamedTuple):
    kind: str  # it has the hint `check.hint_<kind>`
    line: int  # to blame
    blamed: tuple[int, int]  # bytes, which start on that line
    subject: str  # the code that the hint asks about
    parts: tuple[Part, ...]
    family: object = None  # edits of one family are also tried all at once

    @property
    def splices(self) -> tuple[Splice, ...]:
        return tuple(part.splice for part in self.parts)

    @property
    def changed(self) -> Node:
        """The smallest node around what its first part replaces."""
        site, (start, end, _) = self.parts[0]
        return site.node.named_descendant_for_byte_range(start, end) or site.node


def replacing(site: Site, node: Node, text: str) -> Part:
    return Part(site, Splice(node.start_byte, node.end_byte, text))


def edit(kind: str, blamed: Node, *parts: Part, family: object = None) -> Edit:
    """A token alone says too little, so it is quoted with what is around it."""
    quoted = blamed
    if not quoted.named_children and quoted != parts[0].site.node and quoted.parent:
        quoted = quoted.parent
    if quoted.type in ARGUMENTS and quoted.parent:
        quoted = quoted.parent
    text = on_one_line(quoted).rstrip(";")
    subject = text if len(text) <= 70 else text[:69] + "…"
    shown = quoted if line_of(quoted) == line_of(blamed) else blamed
    return Edit(kind, line_of(blamed), shown.byte_range, subject, parts, family)
