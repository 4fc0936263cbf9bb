"""What the edits of whole statements have in common."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from tree_sitter import Node

from backtrail.diagnosing.edits.variables import Variables
from backtrail.syntax.edits import Part, Site, replacing
from backtrail.syntax.outline import (
    BLOCKS,
)
from backtrail.syntax.tree import COMMENTS, Splice


class Arranger:
    def __init__(self, variables: Variables, sites: Sequence[Site]) -> None:
        self.variables, self.outline = variables, variables.outline
        self.dialect = variables.dialect
        self.lines = self.outline.text.split("\n")
        self.recursive_calls = cache(self.outline.recursive_calls)
        self.sites = {site.node: site for site in sites if site.form == "statement"}

    def dropped(self, site: Site) -> Part:
        return replacing(site, site.node, self.dialect.empty_statement)

    def followed(self, site: Site, statements: list[str]) -> Part:
        line = self.lines[site.node.start_point[0]]
        return replacing(site, site.node, self.dialect.followed(site.node, statements, line))

    def before(self, node: Node, statement: str) -> Part | None:
        is_in_block = node.parent and node.parent.type in (*BLOCKS, "module")
        text = self.dialect.preceding(node, statement, self.lines[node.start_point[0]])
        if not is_in_block or text is None:
            return None
        return Part(Site(node, "before"), Splice(node.start_byte, node.start_byte, text))


def following(node: Node) -> Node | None:
    after = node.next_named_sibling
    return following(after) if after and after.type in COMMENTS else after
