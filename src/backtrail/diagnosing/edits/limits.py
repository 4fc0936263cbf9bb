"""Edits that are farther from the text than one token: another limit altogether, or a term less."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tree_sitter import Node

from backtrail.diagnosing.edits.rewriting import BINARY, NUMBERS, Rewriter, Rule
from backtrail.diagnosing.edits.sites import DECLARATORS
from backtrail.diagnosing.edits.variables import NUMBER
from backtrail.syntax.branching import arguments_of, counter_of, loop_around, squeezed
from backtrail.syntax.edits import Edit
from backtrail.syntax.outline import ARGUMENTS, ASSIGNMENTS, callee, field
from backtrail.syntax.tree import code_of

_PLAIN_LIMIT = re.compile(r"[A-Za-z]\w*([-+]1)?")
_MOST_SIZES = 5
_LENGTHS = {"module": "len({})", "program": "{}.length"}  # by the root of the syntax tree


class Limits(Rewriter):
    def rules(self) -> tuple[Rule, ...]:
        return self.limits, self.terms, self.charges, self.packings

    def limits(self, node: Node) -> Iterator[Edit]:
        """A loop or a search ends at a variable, where a fixed size or a length was meant."""
        if not (_PLAIN_LIMIT.fullmatch(squeezed(node)) and self.is_an_end(node)):
            return
        lengths = [x for name, x in self.variables.lengths.items() if name in self.scope]
        ends = dict.fromkeys(
            [*self.own_lengths(node), *self.variables.sizes, *lengths[:_MOST_SIZES]]
        )
        family = self.variables.outline.owner(node), squeezed(node)
        yield from self.to("limit", node, *ends, family=family)

    def own_lengths(self, end: Node) -> Iterator[str]:
        """Of the arrays that its loop goes through, though the program may never ask for them."""
        loop, root = loop_around(end), self.variables.outline.root.type
        counter = loop and counter_of(loop)
        for name in re.findall(rf"(?<![\w.])(\w+)\[{counter}\]", code_of(loop)) if counter else ():
            if name in self.scope and root in _LENGTHS:
                yield _LENGTHS[root].format(name)

    def is_an_end(self, node: Node) -> bool:
        holder, test = node.parent, self.site.node
        if not holder or self.site.form != "value" or node != holder.named_children[-1]:
            return False
        if holder.type in ARGUMENTS:
            return holder.parent == test and callee(test)[1] == "range"
        if holder != test or self.variables.type_of(node) != NUMBER:
            return False
        if test.parent and test.parent.type == "for_statement":
            return bool(re.match(r"\w+<", squeezed(test)))
        outline = self.variables.outline
        return outline.owner(node) in outline.recursive and bool(re.match(r"\w+==", squeezed(test)))

    def terms(self, node: Node) -> Iterator[Edit]:
        """A variable starts a step ahead. Row and column mostly do so together."""
        holder = node.parent
        is_given = holder and holder.type in (*ASSIGNMENTS, *DECLARATORS)
        is_a_sum = node.type in BINARY and code_of(field(node, "operator")) == "+"
        if not (holder and is_given and is_a_sum and self.variables.type_of(node) == NUMBER):
            return
        first, second = node.named_children[0], node.named_children[-1]
        if first.type not in (*BINARY, *NUMBERS) and second.type not in NUMBERS:
            block = holder.parent and holder.parent.parent
            for each in self.to("term", node, code_of(first)):
                yield each._replace(family=("term", block))

    def charges(self, node: Node) -> Iterator[Edit]:
        """Two calls add the same amount to a total, and one of them was to add nothing."""
        outline, total = self.variables.outline, re.fullmatch(r"(\w+)\+[A-Za-z].*", squeezed(node))
        function = outline.owner(node) if total else None
        if not (total and function and node.parent and node.parent.type in ARGUMENTS):
            return
        passed = (
            arguments_of(x, function).get(total[1]) for x in outline.recursive_calls(function)
        )
        if [*passed].count(squeezed(node)) > 1:
            yield from self.to("charge", node, total[1])

    def packings(self, node: Node) -> Iterator[Edit]:
        """`10 * row + column`, which `/ 10` and `% 10` take apart again."""
        operator = code_of(node.parent and field(node.parent, "operator"))
        if code_of(node) == "10" and operator in ("*", "/", "//", "%"):
            yield from self.to("packing", node, "100", family="packing")
