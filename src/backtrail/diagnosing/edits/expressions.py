"""Edits inside an expression: a token, a bound, a variable, an order, a missing copy."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import combinations, islice

from tree_sitter import Node

from backtrail.diagnosing.edits.idioms import idioms
from backtrail.diagnosing.edits.sites import DECLARATORS
from backtrail.diagnosing.edits.variables import NUMBER, Variables
from backtrail.syntax.branching import counter_of, idle_counter
from backtrail.syntax.dialect import CONDITIONS
from backtrail.syntax.edits import Edit, Site, edit, replacing
from backtrail.syntax.outline import (
    ARGUMENTS,
    ASSIGNMENTS,
    CALLS,
    LOOPS,
    MEMBERS,
    SUBSCRIPTS,
    Outline,
    Write,
    callee,
    field,
    writes_in,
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
_NUMBERS = ("integer", "decimal_integer_literal", "number_literal", "number")
_BINARY = ("binary_expression", "binary_operator", "boolean_operator", "comparison_operator")
_OPERATIONS = (*_BINARY, *ASSIGNMENTS, "update_expression")
_LISTS = (*ARGUMENTS, "pattern_list", "expression_list", "tuple")
_SHALLOW_COPY = re.compile(
    r"(?:copy\.copy\(|list\(|\[\.\.\.)?(\w+)(?:\)|\]|\[:\]|\.(?:copy|clone|slice)\(\))?"
)
_HABITS = ("equality", "separator", "rows", "window")  # the kinds of idiom that a learner repeats
_CELL = re.compile(r"(\w+)\[([a-zA-Z]\w*)\]\[([a-zA-Z]\w*)\]")
_STREAM = re.compile(r"(std::)?c(in|out)\b")


class Rewriter:
    """The edits within one site."""

    def __init__(self, variables: Variables, site: Site) -> None:
        self.variables, self.site = variables, site
        self.dialect = variables.dialect
        self.scope = variables.at(site.node)

    def edits(self) -> Iterator[Edit]:
        rules = (self.tokens, self.idioms, self.numbers, self.names, self.conditions, self.orders)
        for node in descend(self.site.node):
            for rule in (
                *rules,
                self.items,
                self.bounds,
                self.terms,
                self.starts,
                self.fixed_ends,
                self.bests,
                self.overwrites,
                self.cells,
                self.copies,
            ):
                yield from rule(node)

    def to(self, kind: str, node: Node, *texts: str, family: object = None) -> Iterator[Edit]:
        for text in texts:
            if text != code_of(node):
                part = replacing(self.site, node, text)
                yield edit(kind, node, part, family=family and (family, text))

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

    def numbers(self, node: Node) -> Iterator[Edit]:
        text, parent = code_of(node), node.parent
        if not (node.type in _NUMBERS and re.fullmatch(r"-?\d{1,6}", text) and parent):
            return
        value = int(text)
        if value == 1 and parent.type in _BINARY and re.search(r"[-+]\s*1$", code_of(parent)):
            yield from self.to("bound", parent, code_of(parent.named_children[0]))
            yield from self.to("constant", node, "2")
        elif value == 1 and parent.type.startswith("unary") and code_of(parent) == "-1":
            yield from self.to("constant", parent, "0", "1", "-2")
        else:
            family = value if value > 2 else None
            step = ["1"] if parent.parent and self.is_own_call(parent.parent) else []
            news = str(value + 1), str(value - 1), *step
            yield from self.to("constant", node, *news, family=family)
            if value > 1 and re.fullmatch(rf"[^<>=]+[<>=]=?\s*{text}", code_of(parent)):
                known = (x for x in self.scope.values() if self.dialect.is_number(x))
                yield from self.to("fixed", node, *[x.name for x in known if x.is_set][:10])
            yield from self.to("counter_unused", node, *_idle_counters(node))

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
        if node.type in _LISTS and len(parts) < 7:
            for a, b in combinations(parts, 2):
                if code_of(a) != code_of(b) and self.variables.are_alike(a, b):
                    swap = (replacing(self.site, x, code_of(y)) for x, y in ((a, b), (b, a)))
                    yield edit("order", node, *swap)
        elif node.type in SUBSCRIPTS and parts[0].type in SUBSCRIPTS:
            base = code_of(parts[0].named_children[0])
            yield from self.to("order", node, f"{base}[{_index(node)}][{_index(parts[0])}]")
        elif found := re.fullmatch(r"(.*>>\s*)(\w+)(\s*>>\s*)(\w+)", code_of(node)):
            yield from self.to("order", node, found.expand(r"\1\4\3\2"))

    def bounds(self, node: Node) -> Iterator[Edit]:
        parent = node.parent
        text = code_of(node)
        is_plain = node.type == "identifier" or re.search(r"^len\(|\.(length|size\(\))$", text)
        is_cell = node.type in SUBSCRIPTS and node == self.site.node
        is_sum = node.type in _BINARY and not re.search(r"[-+]\s*1$", text)
        if not (
            parent and (is_plain or is_cell or is_sum) and self.variables.type_of(node) == NUMBER
        ):
            return
        if re.match(r'(std::)?cin\b|.*"\s*\+', code_of(parent)):
            return
        is_index = parent.type in (*SUBSCRIPTS, "subscript_argument_list") and (
            node.start_byte > parent.start_byte
        )
        is_value = parent.type in (*ARGUMENTS, "dimensions_expr", "slice", *DECLARATORS) or (
            node in (field(parent, "right"), self.site.node)
        )
        is_compared = parent.type == "comparison_operator" and node == parent.named_children[-1]
        if is_index or is_value or is_compared:
            shifted = [f"{text} {x} 1" for x in "+-"]
            family = code_of(parent if parent.type in SUBSCRIPTS else parent.parent), text
            yield from self.to("bound", node, *shifted, family=family if is_index else None)
            other = code_of(parent.named_children[0])
            if other != text and any(write.name == other for write, _ in self.variables.records):
                # What a best so far starts from is also how it is known to be unset.
                yield from self.to("bound", node, shifted[0], family=(other, text))
        outer = parent.parent and parent.parent.parent
        is_a_start = parent.type in DECLARATORS and outer and outer.type == "for_statement"
        if is_value and (node.type == "identifier" or is_a_start):
            yield from self.to("bound", node, "0")
        is_a_range = code_of(parent.parent).startswith(f"range({text},")
        if node.type == "identifier" and (is_a_start or is_a_range):
            yield from self.to("bound", node, "1")

    def terms(self, node: Node) -> Iterator[Edit]:
        """A loop runs up to a sum, where one of its terms was meant."""
        loop, parent = self.site.node.parent, node.parent
        is_a_sum = re.fullmatch(r"\w+( *[-+] *\w+)+", code_of(node))
        is_whole = parent and code_of(field(parent, "operator")) not in ("+", "-")
        if is_a_sum and is_whole and loop and loop.type == "for_statement":
            names = (code_of(x) for x in descend(node) if x.type == "identifier")
            yield from self.to("bound", node, *names)

    def starts(self, node: Node) -> Iterator[Edit]:
        """Where a loop or a call starts: at a constant, perhaps, where a variable was meant."""
        text, parent = code_of(node), node.parent
        if not parent:
            return
        numbers = (x for x in self.scope.values() if self.dialect.is_number(x) and x.is_set)
        names = [x.name for x in numbers if x.kind != "global"][:8]
        outer = parent.parent and parent.parent.parent
        if text in ("0", "1") and outer and outer.type == "for_statement":
            yield from self.to("bound", node, *names)
        elif text.isdecimal() and parent.type in ARGUMENTS and self.is_own_call(parent):
            yield from self.to("variable", node, *names)
        elif parent.type == "for_statement" and (end := re.fullmatch(r"range\(([^,]*)\)", text)):
            yield from self.to("bound", node, *(f"range({x}, {end[1]})" for x in ("1", *names)))

    def fixed_ends(self, node: Node) -> Iterator[Edit]:
        """A loop runs up to a variable, where a size that the problem fixes was meant."""
        loop, name = self.site.node.parent, code_of(node)
        if node.type != "identifier" or not loop or loop.type != "for_statement":
            return
        if re.search(rf"(<|range\()\s*{re.escape(name)}\)?$", code_of(self.site.node)):
            family = self.variables.outline.owner(node), name
            yield from self.to("variable", node, *self.variables.sizes, family=family)

    def bests(self, node: Node) -> Iterator[Edit]:
        """What a best so far starts from."""
        holder = node.parent
        holder = holder.parent if holder and holder.type == "expression_list" else holder
        if holder and holder.type in DECLARATORS and node == field(holder, "value"):
            names = [code_of(field(holder, "name", "declarator"))]
        elif holder and holder.type in ASSIGNMENTS:
            names = [x.name for x in writes_in(holder) if x.value == node and x.operator == "="]
        else:
            return
        records = {write.node: x for write, x in self.variables.records if write.name in names}
        for start in () if holder in records else list(records.values())[:1]:
            for value, family in ((start, "extreme"), ("0", "zero"), ("1", "one")):
                if value != code_of(node):
                    yield edit("start", holder, replacing(self.site, node, value), family=family)

    def overwrites(self, node: Node) -> Iterator[Edit]:
        """A search sets a number, where it was to keep the best."""
        outline, holder = self.variables.outline, node.parent
        if not holder or holder.type not in ASSIGNMENTS or node != field(holder, "right"):
            return
        write = next(writes_in(holder))
        is_plain = write.operator == "=" and not write.keeps_the() and node.type not in _NUMBERS
        is_a_number = self.variables.type_of(write.target) == NUMBER
        is_fresh = code_of(write.target) not in map(code_of, descend(node))
        if is_plain and is_a_number and is_fresh and outline.owner(node) in outline.recursive:
            for best in ("max", "min") if _is_only_kept(outline, write) else ():
                kept = f"{self.dialect.maths}{best}({code_of(write.target)}, {code_of(node)})"
                yield edit("overwrite", write.target, replacing(self.site, node, kept))

    def cells(self, node: Node) -> Iterator[Edit]:
        """`[nr][nc]` for `[r][c]`: one cell, where its neighbour was meant."""
        found, function = _CELL.fullmatch(code_of(node)), self.variables.outline.owner(node)
        if node.type not in SUBSCRIPTS or not (found and function):
            return
        others = dict.fromkeys(x.group(2, 3) for x in _CELL.finditer(code_of(function.body)))
        known = (x for x in others if {*x} <= self.scope.keys() - {*found.group(2, 3)})
        news = (f"{found[1]}[{row}][{column}]" for row, column in islice(known, 2))
        yield from self.to("variable", node, *news, family=code_of(node.parent))

    def is_own_call(self, arguments: Node) -> bool:
        return bool(arguments.parent and self.variables.outline.calls_of(arguments.parent))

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
        if copy and (is_given or parent.type in (*ARGUMENTS, "expression_list", "tuple", "list")):
            yield from self.to("copy", node, copy)


def _is_only_kept(outline: Outline, write: Write) -> bool:
    """Nothing else in its function sets it, but for a first value."""
    function = outline.owner(write.node)
    others = (x for x in writes_in(function.body if function else write.node) if x != write)
    return all(x.value and x.value.type in _NUMBERS for x in others if x.name == write.name)


def _is_called(name: Node) -> bool:
    call = name.parent and (name.parent.parent if name.parent.type in MEMBERS else name.parent)
    return bool(call and call.type in CALLS and callee(call)[1] == code_of(name))


def _index(subscript: Node) -> str:
    return code_of(subscript)[len(code_of(subscript.named_children[0])) :].strip()[1:-1]


def _idle_counters(node: Node) -> Iterator[str]:
    """That of the nearest loop around it, if it stands in that loop's body."""
    for loop in islice((x for x in ancestors(node) if x.type in LOOPS), 1):
        if (counter := idle_counter(loop)) and node in descend(field(loop, "body") or loop):
            yield counter
