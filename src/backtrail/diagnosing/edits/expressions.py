"""Edits that put one thing for another: a token, a variable, an order, a missing copy."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import combinations, islice

from tree_sitter import Node

from backtrail.diagnosing.edits.idioms import idioms
from backtrail.diagnosing.edits.rewriting import BINARY, Rewriter, Rule
from backtrail.diagnosing.edits.sites import DECLARATORS
from backtrail.diagnosing.edits.variables import NUMBER
from backtrail.syntax.branching import counter_of
from backtrail.syntax.dialect import CONDITIONS
from backtrail.syntax.edits import Edit, edit, replacing
from backtrail.syntax.outline import (
    ARGUMENTS,
    ASSIGNMENTS,
    CALLS,
    MEMBERS,
    SUBSCRIPTS,
    callee,
    field,
)
from backtrail.syntax.tree import ancestors, code_of, descend

_SWAPS = {  # what each token may become, the likeliest first
    "comparison": {
        "<": "<= > != == >=",
        "<=": "< >= == >",
        ">": ">= < != == <=",
        ">=": "> <= == <",
        "==": "!= <= >= > <",
        "!=": "== < >",
        "===": "!== <= >= > < ==",
        "!==": "=== < > !=",
    },
    "operator": {"+": "- *", "-": "+", "*": "+ /", "/": "% *", "//": "%", "%": "/"}
    | {"+=": "-= =", "-=": "+=", "++": "--", "--": "++", "|=": "^=", "^=": "|="}
    | {"|": "& ^", "&": "|", "^": "|", "<<": ">>", ">>": "<<"}
    | {"&&": "||", "||": "&&", "and": "or", "or": "and"}
    | {"max": "min", "min": "max", "any": "all", "all": "any"},
    "container": {"HashSet": "java.util.LinkedHashSet", "HashMap": "java.util.LinkedHashMap"},
    "constant": {"true": "false", "false": "true", "True": "False", "False": "True"},
}
_STAND_INS = {old: (kind, news) for kind, swaps in _SWAPS.items() for old, news in swaps.items()}
_OPERATIONS = (*BINARY, *ASSIGNMENTS, "update_expression")
_LISTS = (*ARGUMENTS, "pattern_list", "expression_list", "tuple")
_SHALLOW_COPY = re.compile(
    r"(?:copy\.copy\(|list\(|\[\.\.\.)?(\w+)(?:\)|\]|\[:\]|\.(?:copy|clone|slice)\(\))?"
)
_IN_PLACE = ("sort", "fill", "reverse")
_HABITS = ("equality", "separator", "rows", "window")  # the kinds of idiom that a learner repeats
_CELL = re.compile(r"(\w+)\[([a-zA-Z]\w*)\]\[([a-zA-Z]\w*)\]")
_STREAM = re.compile(r"(std::)?c(in|out)\b")


class Swaps(Rewriter):
    def rules(self) -> tuple[Rule, ...]:
        return (
            *(self.tokens, self.idioms, self.names, self.conditions),
            *(self.orders, self.items, self.cells, self.copies),
        )

    def tokens(self, node: Node) -> Iterator[Edit]:
        """A comparison with a constant is often wrong in every place where it is made."""
        operators = (x for x in node.children if not x.is_named and node.type in _OPERATIONS)
        for token in operators if node.child_count else [node]:
            found = _STAND_INS.get(old := code_of(token))
            is_variable = token.type == "identifier" and old in self.scope and not _is_called(token)
            if found and not is_variable and not _STREAM.match(code_of(node)):
                kind, news = found[0], found[1].replace("/", self.dialect.whole_division)
                if old == "+" and self.dialect.is_typed and self.variables.type_of(node) != NUMBER:
                    continue  # strings are joined with it
                family = (old, code_of(node.named_children[-1])) if kind == "comparison" else None
                yield from self.to(kind, token, *news.split(), family=family)

    def idioms(self, node: Node) -> Iterator[Edit]:
        for kind, text in idioms(self.variables, node):
            family = kind if kind in _HABITS else None
            if text != code_of(node):
                yield edit(kind, node, replacing(self.site, node, text), family=family)

    def names(self, node: Node) -> Iterator[Edit]:
        name, parent = code_of(node), node.parent
        if node.type != "identifier" or not parent:
            return
        is_member = node in (field(parent, "attribute", "field"), field(parent, "name"))
        is_assigned = node == field(parent, "left") and parent.type in ASSIGNMENTS
        if not (
            is_member or _is_called(node) or (is_assigned and self.variables.is_unset(name, node))
        ):
            # A wrong index is mostly repeated: in the move and its undo, or a test and its use.
            cell = next((x for x in (parent, parent.parent) if x and x.type in SUBSCRIPTS), None)
            family = cell and (code_of(cell), name)
            others = self.variables.alike(name, self.site.node)
            yield from self.to("variable", node, *others, family=family)
            if cell and re.fullmatch(rf"d\w*\[{name}\]", code_of(cell)):  # `dy[i]` and `dx[i]`
                steps = self.variables.outline.owner(node), name
                yield from self.to("variable", node, *others, family=steps)

    def items(self, node: Node) -> Iterator[Edit]:
        """An argument should have been the item that the loop is at, as it is named elsewhere."""
        if node.type != "identifier" or not node.parent or node.parent.type not in ARGUMENTS:
            return
        for loop in islice((x for x in ancestors(node) if counter_of(x)), 1):
            cells = (x for x in descend(loop) if x.type in SUBSCRIPTS)
            own = (x for x in cells if _index(x) == counter_of(loop))
            alike = dict.fromkeys(code_of(x) for x in own if self.variables.are_alike(node, x))
            yield from self.to("variable", node, *islice(alike, 3))

    def conditions(self, node: Node) -> Iterator[Edit]:
        parts, text = node.named_children, code_of(node)
        if code_of(field(node, "operator")) in ("&&", "||", "and", "or"):
            yield from self.to("condition", node, *map(code_of, parts))
        elif node.type in ("not_operator", "unary_expression") and text[0] in "!n":
            yield from self.to("condition", node, code_of(parts[0]))
        holder = node.parent.type if node.parent else ""
        if self.site == (node, "value") and holder in ("if_statement", "elif_clause", *CONDITIONS):
            yield from self.to("statement", node, self.dialect.false)
            yield from self.to("condition", node, self.dialect.negated(text))
            if node.parent and node.parent.parent and "while" not in node.parent.parent.type:
                yield from self.to("condition", node, self.dialect.true)

    def orders(self, node: Node) -> Iterator[Edit]:
        parts = node.named_children
        if node.type in _LISTS and len(parts) < 7 and not _is_either_way(node):
            for a, b in combinations(parts, 2):
                if code_of(a) != code_of(b) and self.variables.are_alike(a, b):
                    swap = (replacing(self.site, x, code_of(y)) for x, y in ((a, b), (b, a)))
                    yield edit("order", node, *swap)
        elif node.type in SUBSCRIPTS and parts[0].type in SUBSCRIPTS:
            base = code_of(parts[0].named_children[0])
            yield from self.to("order", node, f"{base}[{_index(node)}][{_index(parts[0])}]")
        elif found := re.fullmatch(r"(.*>>\s*)(\w+)(\s*>>\s*)(\w+)", code_of(node)):
            yield from self.to("order", node, found.expand(r"\1\4\3\2"))

    def cells(self, node: Node) -> Iterator[Edit]:
        """`[nr][nc]` for `[r][c]`: one cell, where its neighbour was meant."""
        found = node.type in SUBSCRIPTS and _CELL.fullmatch(code_of(node))
        if not (found and (function := self.variables.outline.owner(node))):
            return
        others = dict.fromkeys(x.group(2, 3) for x in _CELL.finditer(code_of(function.body)))
        known = (x for x in others if {*x} <= self.scope.keys() - {*found.group(2, 3)})
        news = (f"{found[1]}[{row}][{column}]" for row, column in islice(known, 2))
        yield from self.to("variable", node, *news, family=code_of(node.parent))

    def copies(self, node: Node) -> Iterator[Edit]:
        """A board that is shared, or whose rows are, where a copy was meant."""
        parent, found = node.parent, _SHALLOW_COPY.fullmatch(code_of(node))
        variable = found and self.scope.get(found[1])
        if not (parent and variable and variable.rank in (1, 2)):
            return
        is_given = parent.type in (*ASSIGNMENTS, *DECLARATORS) and (
            node == field(parent, "right", "value")
        )
        copy = self.dialect.copy_of(variable)
        if parent.parent and parent.type in ARGUMENTS and callee(parent.parent)[1] in _IN_PLACE:
            return  # to sort a copy is only a way not to sort
        if copy and (is_given or parent.type in (*ARGUMENTS, "expression_list", "tuple", "list")):
            yield from self.to("copy", node, copy)


def _is_called(name: Node) -> bool:
    call = name.parent and (name.parent.parent if name.parent.type in MEMBERS else name.parent)
    return bool(call and call.type in CALLS and callee(call)[1] == code_of(name))


def _is_either_way(arguments: Node) -> bool:
    return bool(arguments.parent and callee(arguments.parent)[1] in ("max", "min"))


def _index(subscript: Node) -> str:
    return code_of(subscript)[len(code_of(subscript.named_children[0])) :].strip()[1:-1]
