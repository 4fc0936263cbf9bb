"""What the edits within one site have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

from tree_sitter import Node

from backtrail.diagnosing.edits.variables import Variables
from backtrail.syntax.edits import Edit, Site, edit, replacing
from backtrail.syntax.tree import code_of, descend

NUMBERS = ("integer", "decimal_integer_literal", "number_literal", "number")
BINARY = ("binary_expression", "binary_operator", "boolean_operator", "comparison_operator")
Rule = Callable[[Node], Iterator[Edit]]


class Rewriter(ABC):
    def __init__(self, variables: Variables, site: Site) -> None:
        self.variables, self.site = variables, site
        self.dialect = variables.dialect
        self.scope = variables.at(site.node)

    @abstractmethod
    def rules(self) -> tuple[Rule, ...]:
        """Each is asked about every node of the site."""

    def edits(self) -> Iterator[Edit]:
        rules = self.rules()
        return (each for node in descend(self.site.node) for rule in rules for each in rule(node))

    def to(self, kind: str, node: Node, *texts: str, family: object = None) -> Iterator[Edit]:
        for text in texts:
            if text != code_of(node):
                part = replacing(self.site, node, text)
                yield edit(kind, node, part, family=family and (family, text))
