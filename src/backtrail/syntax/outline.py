"""What a source says of itself: its functions, which of them recurse, and what they write."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from tree_sitter import Node

from backtrail.syntax.tree import (
    COMMENTS,
    Splice,
    ancestors,
    code_of,
    contents_of,
    descend,
    line_of,
    spliced,
)

LAMBDAS = ("lambda_expression", "lambda", "arrow_function", "function_expression")
FUNCTIONS = (
    *("function_definition", "function_declaration", "method_declaration", "method_definition"),
    *("constructor_declaration", *LAMBDAS),
)
CALLS = ("call", "call_expression", "method_invocation")
FOR_EACH = ("enhanced_for_statement", "for_range_loop", "for_in_statement")
LOOPS = ("for_statement", "while_statement", "do_statement", *FOR_EACH)
BLOCKS = ("block", "compound_statement", "statement_block", "constructor_body")
ASSIGNMENTS = (
    *("assignment", "assignment_expression"),
    *("augmented_assignment", "augmented_assignment_expression"),
)
ARGUMENTS = ("argument_list", "arguments")
SUBSCRIPTS = ("subscript", "subscript_expression", "array_access")
MEMBERS = ("attribute", "field_access", "field_expression", "member_expression")
_WITH_PATTERNS = (  # JavaScript's
    *("function_declaration", "function_expression", "arrow_function", "method_definition"),
)
_CHANGING = re.compile(
    r"add|append|push|insert|offer|emplace|put|pop|poll|remove|erase|discard|delete"
    r"|(?:set(?:CharAt|Length)?|shift|unshift|splice)$"
)


class Function(NamedTuple):
    name: str
    node: Node
    body: Node


class Write(NamedTuple):
    """An assignment, an increment, or a call such as `append`."""

    node: Node
    target: Node
    operator: str  # "=", "+=", "++", ..., or the method's name
    value: Node | None

    @property
    def name(self) -> str:
        return root_name(self.target)

    @property
    def adds_one(self) -> bool:
        return self.operator + code_of(self.value) in ("++", "+=1")

    def keeps_the(self) -> Literal["max", "min"] | None:
        """Of an assignment that keeps a best so far, by a call or by a test: which best."""
        name, value = re.escape(code_of(self.target)), code_of(self.value)
        target = rf"(?<![\w.]){name}(?![\w\[])"
        if self.operator != "=":
            return None
        if kept := re.search(rf"\b(max|min)\s*\(.*{target}", value):
            return "max" if kept[1] == "max" else "min"
        guard = next((x for x in ancestors(self.node) if x.type == "if_statement"), None)
        chooses = re.search(r"\?|\bif\b.*\belse\b", value)
        test = value if chooses else code_of(guard and field(guard, "condition"))
        if re.search(rf"{target}\s*<|>=?\s*{target}", test):
            return "max"
        return "min" if re.search(rf"{target}\s*>|<=?\s*{target}", test) else None


def field(node: Node, *names: str) -> Node | None:
    return next(filter(None, map(node.child_by_field_name, names)), None)


def innermost(declarator: Node | None) -> Node | None:
    """The name in a C declarator such as `*cells[9]`."""
    while declarator and declarator.type.endswith("declarator"):
        declarator = field(declarator, "declarator", "name") or next(
            iter(declarator.named_children), None
        )
    return declarator


def root_name(node: Node | None) -> str:
    """`eggs` of `eggs[i].left` and of `self.eggs.get(i)`."""
    while node and node.named_children:
        base = field(node, "object", "argument", "array", "value", "function")
        if node.type in MEMBERS and code_of(base) in ("self", "this"):
            return code_of(field(node, "attribute", "field", "property"))
        node = base or node.named_children[0]
    return code_of(node)


def callee(call: Node) -> tuple[Node | None, str]:
    """The receiver, if there is one, and the name that is called."""
    if call.type == "method_invocation":
        return field(call, "object"), code_of(field(call, "name"))
    function = field(call, "function")
    if function and function.type in MEMBERS:
        name = field(function, "attribute", "field", "property")
        return field(function, "object", "argument"), code_of(name)
    return None, code_of(function).rpartition("::")[2]


def writes_in(region: Node) -> Iterator[Write]:
    for node in descend(region):
        if node.type in ASSIGNMENTS:
            target, value = field(node, "left"), field(node, "right")
            if target and target.type in ("pattern_list", "tuple_pattern", "array_pattern"):
                is_listed = value and value.type in ("expression_list", "array")
                values = value.named_children if value and is_listed else []
                for index, part in enumerate(target.named_children):
                    yield Write(node, part, "=", values[index] if values[index:] else value)
            elif target:
                yield Write(node, target, code_of(field(node, "operator")) or "=", value)
        elif node.type == "update_expression":
            yield Write(node, node.named_children[0], "++" if "++" in code_of(node) else "--", None)
        elif node.type in CALLS:
            receiver, name = callee(node)
            if receiver and _CHANGING.match(name):
                yield Write(node, receiver, name, field(node, "arguments"))


class Outline:
    def __init__(self, text: str, root: Node) -> None:
        self.text, self.root = text, root

    @cached_property
    def code(self) -> str:
        """The text without comments, or strings that stand for one: earlier tries lie there."""
        idle = (
            x
            for x in descend(self.root)
            if x.type in COMMENTS
            or (x.type == "expression_statement" and x.children[0].type == "string")
        )
        start = self.root.start_byte
        cuts = (Splice(each.start_byte - start, each.end_byte - start, "") for each in idle)
        return spliced(code_of(self.root), cuts)

    @cached_property
    def functions(self) -> list[Function]:
        nodes = (node for node in descend(self.root) if node.type in FUNCTIONS)
        return [Function(_name(x), x, body) for x in nodes if (body := field(x, "body"))]

    @cached_property
    def _by_node(self) -> dict[Node, Function]:
        return {each.node: each for each in self.functions}

    @cached_property
    def _names(self) -> set[str]:
        return {each.name for each in self.functions}

    @cached_property
    def _lambda_names(self) -> set[str]:
        return {each.name for each in self.functions if each.node.type in LAMBDAS}

    @cached_property
    def writes_of_a_best(self) -> list[Write]:
        return [each for each in writes_in(self.root) if each.keeps_the()]

    @cached_property
    def bests(self) -> set[str]:
        """The variables, not cells, that keep a best so far."""
        return {x.name for x in self.writes_of_a_best if x.target.type not in SUBSCRIPTS}

    def uses(self, name: str) -> list[Node]:
        return [x for x in descend(self.root) if x.type == "identifier" and code_of(x) == name]

    def function_at(self, node: Node) -> Function | None:
        return self._by_node.get(node)

    def called_by(self, region: Node) -> set[str]:
        return {name for node in descend(region, FUNCTIONS) for name in self.calls_of(node)}

    def reached_from(self, region: Node) -> set[str]:
        """What it calls, directly or by way of others."""
        called = self.called_by(region)
        return called.union(*(self.reach.get(name, ()) for name in called))

    def calls_to(self, function: Function) -> list[Node]:
        return [x for x in descend(self.root) if function.name in self.calls_of(x)]

    def calls_of(self, node: Node) -> list[str]:
        """The program's own function that a node calls, if it is such a call."""
        if node.type not in CALLS:
            return []
        receiver, name = callee(node)
        if receiver and root_name(receiver) in self._lambda_names:  # Java's `go.accept(1)`
            return [root_name(receiver)]
        if receiver and _CHANGING.match(name) and code_of(receiver) not in ("self", "this"):
            return []
        if receiver and node.type == "method_invocation" and not self._may_be_own(node, name):
            return []
        owner = self.owner(node)
        if owner and owner.node.type in LAMBDAS and name in parameters(owner)[:1]:
            return [owner.name]  # C++'s `self(self, 1)`
        return [name] if name in self._names else []

    def _may_be_own(self, call: Node, name: str) -> bool:
        """`Math.max(a, b)` and `text.toString()` are not, whatever its methods are named."""
        if name not in self._names or code_of(callee(call)[0]) == "Math":
            return False
        given = field(call, "arguments")
        count = len(contents_of(given)) if given else 0
        namesakes = (x for x in self.functions if x.name == name)
        return any(len(parameters(x)) == count or "..." in code_of(x.node) for x in namesakes)

    def owner(self, node: Node) -> Function | None:
        inside = next((each for each in ancestors(node) if each.type in FUNCTIONS), None)
        return inside and self.function_at(inside)

    def named_owner(self, node: Node) -> Function | None:
        """A callback counts as part of the function that it stands in."""
        around = filter(None, map(self.function_at, ancestors(node)))
        return next((each for each in around if each.name), None)

    @cached_property
    def reach(self) -> dict[str, set[str]]:
        """For each function, all that it calls, directly or by way of others."""
        reach: dict[str, set[str]] = {each.name: set() for each in self.functions}
        for each in self.functions:
            reach[each.name] |= self.called_by(each.body)
            if outer := not each.name and self.named_owner(each.node):  # `forEach(x -> go(x))`
                reach[outer.name] |= self.called_by(each.body)
        for middle, onward in reach.items():
            for names in reach.values():
                if middle in names:
                    names |= onward
        return reach

    @cached_property
    def recursive(self) -> list[Function]:
        return [each for each in self.functions if each.name and each.name in self.reach[each.name]]

    @cached_property
    def searching(self) -> list[Function]:
        """The recursive functions, and their helpers."""
        names = {name for each in self.recursive for name in self.reach[each.name]}
        return [each for each in self.functions if each.name in names]

    @cached_property
    def all_recursive_calls(self) -> list[Node]:
        return [call for each in self.recursive for call in self.recursive_calls(each)]

    def recursive_calls(self, function: Function) -> list[Node]:
        """Those in its callbacks too."""
        named = function if function.name else self.named_owner(function.node)
        names = {x.name for x in self.recursive if named and named.name in self.reach[x.name]}
        calls = (x for x in descend(function.body) if names.intersection(self.calls_of(x)))
        return [call for call in calls if self.named_owner(call) == named]

    def writes_on(self, line: int) -> list[Write]:
        """What a line of a recursive function writes, itself or through a helper."""
        found = []
        for function in self.recursive:
            found += [x for x in writes_in(function.body) if line_of(x.node) == line]
            calls = (x for x in descend(function.body) if line_of(x) == line)
            names = {name for call in calls for name in self.calls_of(call)}
            for helper in self.functions:
                if helper.name in names and helper not in self.recursive:
                    found += writes_in(helper.body)
        return found


class SearchOnly(Outline):
    """A flood fill that the search calls is recursive too, but its calls are no part of it."""

    @cached_property
    def recursive(self) -> list[Function]:
        every = Outline(self.text, self.root).recursive
        reach = self.reach
        return [
            each
            for each in every
            if not any(each.name in reach[x.name] and x.name not in reach[each.name] for x in every)
        ]


def parameters(function: Function) -> list[str]:
    return [code_of(name) for name, _ in declared_parameters(function)]


def declared_parameters(function: Function) -> list[tuple[Node, Node]]:
    """Each parameter's name, with its whole declaration."""
    patterns = field(function.node, "parameters", "parameter")
    if patterns and function.node.type in _WITH_PATTERNS:
        return [(name, name) for name in names_in_pattern(patterns)]
    holder: Node | None = function.node
    while holder and not field(holder, "parameters"):
        holder = field(holder, "declarator") or (
            holder.named_children[0] if holder.type == "reference_declarator" else None
        )
    listed = holder and field(holder, "parameters")
    if listed is None:
        return []
    found = []
    for node in [listed] if listed.type == "identifier" else listed.named_children:
        name = node if node.type == "identifier" else innermost(field(node, "declarator", "name"))
        name = name or (node.named_children[0] if node.type == "typed_parameter" else None)
        if name and name.type == "identifier":
            found.append((name, node))
    return found


def names_in_pattern(pattern: Node | None) -> Iterator[Node]:
    """Those that JavaScript's `[a, { b, c: d = 1 }, ...e]` binds."""
    if pattern is None:
        return
    if pattern.type in ("identifier", "shorthand_property_identifier_pattern"):
        yield pattern
    elif pattern.type.endswith(("_pattern", "_parameters")):
        bound = field(pattern, "left", "value")
        for part in [bound] if bound else pattern.named_children:
            yield from names_in_pattern(part)


def _name(node: Node) -> str:
    if node.type not in LAMBDAS or _calls_itself_by_name(node):
        named = field(node, "name") or innermost(field(node, "declarator"))
        return code_of(named).rpartition("::")[2]
    holder = node.parent
    if holder and (holder.type in ASSIGNMENTS or holder.type.endswith("_declarator")):
        return root_name(field(holder, "left", "name") or innermost(field(holder, "declarator")))
    return ""


def _calls_itself_by_name(function: Node) -> bool:
    """As JavaScript's `(function go(depth) { ... })(0)` does."""
    name = field(function, "name")
    calls = (x for x in descend(function) if x.type in CALLS)
    return bool(name) and any(callee(call) == (None, code_of(name)) for call in calls)
