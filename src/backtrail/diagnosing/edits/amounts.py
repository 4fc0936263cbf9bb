"""Edits of a number: a constant, a bound, where a loop or a best so far starts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from tree_sitter import Node

from backtrail.diagnosing.edits.rewriting import BINARY, NUMBERS, Rewriter, Rule
from backtrail.diagnosing.edits.sites import DECLARATORS
from backtrail.diagnosing.edits.variables import NUMBER
from backtrail.syntax.branching import arguments_of, idle_counter, squeezed
from backtrail.syntax.edits import Edit, edit, replacing
from backtrail.syntax.outline import (
    ARGUMENTS,
    ASSIGNMENTS,
    LOOPS,
    SUBSCRIPTS,
    Outline,
    Write,
    field,
    writes_in,
)
from backtrail.syntax.tree import ancestors, code_of, descend

_FIXED = re.compile(r"^-?[\d.e]+$|_VALUE$|INT_M..$|\binf\b")  # that starts a best afresh


class Amounts(Rewriter):
    def rules(self) -> tuple[Rule, ...]:
        return (
            *(self.numbers, self.bounds, self.terms, self.starts),
            *(self.bests, self.overwrites, self.totals),
        )

    def numbers(self, node: Node) -> Iterator[Edit]:
        text, parent = code_of(node), node.parent
        if not (node.type in NUMBERS and re.fullmatch(r"-?\d{1,6}", text) and parent):
            return
        value = int(text)
        if value == 1 and parent.type in BINARY and re.search(r"[-+]\s*1$", code_of(parent)):
            yield from self.to("bound", parent, code_of(parent.named_children[0]))
            yield from self.to("constant", node, "2")
        elif value == 1 and parent.type.startswith("unary") and code_of(parent) == "-1":
            yield from self.to("constant", parent, "0", "1", "-2")
        else:
            family = value if value > 2 else code_of(parent) if value == 2 else None
            step = ["1"] if parent.parent and self.is_own_call(parent.parent) else []
            news = str(value + 1), str(value - 1), *step
            yield from self.to("constant", node, *news, family=family)
            if value > 1 and re.fullmatch(rf"[^<>=]+[<>=]=?\s*{text}", code_of(parent)):
                known = (x for x in self.scope.values() if self.dialect.is_number(x))
                yield from self.to("fixed", node, *[x.name for x in known if x.is_set][:10])
            yield from self.to("counter_unused", node, *_idle_counters(node))

    def bounds(self, node: Node) -> Iterator[Edit]:
        parent = node.parent
        text = code_of(node)
        is_plain = node.type == "identifier" or re.search(r"^len\(|\.(length|size\(\))$", text)
        is_cell = node.type in SUBSCRIPTS and node == self.site.node
        is_sum = node.type in BINARY and not re.search(r"[-+]\s*1$", text)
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
        is_a_stride = code_of(field(parent, "operator")) == "+=" and _is_a_step(parent)
        if node.type == "identifier" and (is_a_start or is_a_range or is_a_stride):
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
            if code_of(node) == "0" and self.variables.outline.owner(node):
                given = (x for x in self.scope.values() if x.kind == "parameter")
                for name in (x.name for x in given if self.dialect.is_number(x)):
                    yield edit("start", holder, replacing(self.site, node, name))
            for value, family in ((start, "extreme"), ("0", "zero"), ("1", "one")):
                if value != code_of(node):
                    yield edit("start", holder, replacing(self.site, node, value), family=family)

    def overwrites(self, node: Node) -> Iterator[Edit]:
        """A search sets a number, where it was to keep the best."""
        outline, holder = self.variables.outline, node.parent
        if not holder or holder.type not in ASSIGNMENTS or node != field(holder, "right"):
            return
        write = next(writes_in(holder))
        is_plain = write.operator == "=" and not (write.keeps_the() or _FIXED.search(code_of(node)))
        is_a_number = self.variables.type_of(write.target) == NUMBER
        is_fresh = code_of(write.target) not in map(code_of, descend(node))
        if is_plain and is_a_number and is_fresh and outline.owner(node) in outline.recursive:
            for best in ("max", "min") if _is_only_kept(outline, write) else ():
                kept = f"{self.dialect.maths}{best}({code_of(write.target)}, {code_of(node)})"
                yield edit("overwrite", write.target, replacing(self.site, node, kept))

    def totals(self, node: Node) -> Iterator[Edit]:
        """A call hands on the amount of one step, where it was to hand on the total."""
        outline, call = self.variables.outline, node.parent and node.parent.parent
        function = outline.owner(node)
        if not (call and function and function.name in outline.calls_of(call)):
            return
        names = {code_of(x) for x in descend(node) if x.type == "identifier"}
        steps = " ".join(code_of(x.node) for x in writes_in(function.body) if x.name in names)
        kept = " ".join(code_of(x.value) for x, _ in self.variables.records)
        for name, value in arguments_of(call, function).items():
            is_used, is_kept = (name in re.findall(r"\w+", x) for x in (steps, kept))
            if names and value == squeezed(node) and is_kept and not (is_used or name in names):
                yield edit("total", node, replacing(self.site, node, f"{name} + {code_of(node)}"))

    def is_own_call(self, arguments: Node) -> bool:
        return bool(arguments.parent and self.variables.outline.calls_of(arguments.parent))


def _is_only_kept(outline: Outline, write: Write) -> bool:
    """Nothing else in its function sets it, but for a first value."""
    function = outline.owner(write.node)
    others = (x for x in writes_in(function.body if function else write.node) if x != write)
    return all(x.value and x.value.type in NUMBERS for x in others if x.name == write.name)


def _idle_counters(node: Node) -> Iterator[str]:
    """That of the nearest loop around it, if it stands in that loop's body."""
    for loop in islice((x for x in ancestors(node) if x.type in LOOPS), 1):
        if (counter := idle_counter(loop)) and node in descend(field(loop, "body") or loop):
            yield counter


def _is_a_step(node: Node) -> bool:
    return bool(node.parent and node == field(node.parent, "update", "increment"))
