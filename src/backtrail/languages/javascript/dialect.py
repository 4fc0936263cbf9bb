"""JavaScript's syntax."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from tree_sitter import Node

from backtrail.syntax.dialect import Dialect, Scopes
from backtrail.syntax.outline import (
    FUNCTIONS,
    MEMBERS,
    SUBSCRIPTS,
    Function,
    Outline,
    field,
    names_in_pattern,
    parameters,
    root_name,
)
from backtrail.syntax.scopes import Scope, Variable
from backtrail.syntax.tree import ancestors, code_of, descend

_MODULE = re.compile(r"require\([^()]*\)(\.\w+)*$|.*\bcreateInterface\(")


class JavaScriptDialect(Dialect):
    grammar = "javascript"
    strikes = "backtrailStrikes"
    is_typed = False
    maths = "Math."
    set_removal = "delete"

    def scopes(self, outline: Outline) -> Scopes:
        return Bindings(outline).at

    def is_number(self, variable: Variable) -> bool:
        return not variable.rank

    def may_return_nothing(self, function: Function) -> bool:
        return True

    def copy_of(self, array: Variable) -> str:
        return f"[...{array.name}]" if array.rank == 1 else f"{array.name}.map((row) => [...row])"

    def clearings(self, variable: Variable, starts: Sequence[str], scope: set[str]) -> list[str]:
        """In place where it can be, as the variable may be a constant."""
        return [_clearing(variable.name, start) for start in starts]

    def followed(self, statement: Node, others: Sequence[str], line: str) -> str:
        text, own = super().followed(statement, others, line), code_of(statement)
        return text.replace(own, f"{own.rstrip(';')};", 1)  # it may have left its semicolon out


def _clearing(name: str, start: str) -> str:
    if start == "[]":
        return f"{name}.length = 0"
    if re.fullmatch(r"new (Set|Map)\(\)", start):
        return f"{name}.clear()"
    filled = re.search(r"\.fill\(-?\w+\)$", start)
    return name + filled[0] if filled else f"{name} = {start}"


class Bindings:
    """Of a variable, only the rank is known: the most subscripts that it ever takes."""

    def __init__(self, outline: Outline) -> None:
        self._outline = outline

    def at(self, place: Node, within: Function | None = None) -> dict[str, Variable]:
        """By name, the innermost first. Those of the callbacks `within` a function are its own."""
        within = within or self._outline.owner(place)
        found: dict[str, Variable] = {}
        kind: Scope = "local"
        for outer in ancestors(place):
            if outer.type == "program":
                kind = "global"
            function = self._outline.function_at(outer)
            for name in parameters(function) if function else ():
                own: Scope = "parameter" if function == within else kind
                found.setdefault(name, Variable(name, "", self._ranks[name], own))
            for node, has_a_value in self._declared[outer]:
                # A function may run after whatever is declared around it.
                is_past = node.end_byte <= place.start_byte or (kind != "local" and bool(within))
                name = code_of(node)
                variable = Variable(name, "", self._ranks[name], kind, has_a_value and is_past)
                found.setdefault(name, variable)
            if function and function == within:
                kind = "captured"
        return found

    @cached_property
    def _declared(self) -> dict[Node, list[tuple[Node, bool]]]:
        """For each scope, its names, and whether their declarations give them a value."""
        found: dict[Node, list[tuple[Node, bool]]] = defaultdict(list)
        for scope, is_var, pattern, has_a_value in self._declarations():
            if is_var:
                functions = (x for x in (scope, *ancestors(scope)) if x.type in FUNCTIONS)
                scope = next(functions, self._outline.root)
            found[scope] += ((name, has_a_value) for name in names_in_pattern(pattern))
        for name in self._undeclared({code_of(x) for own in found.values() for x, _ in own}):
            found[self._outline.root].append((name, True))
        return found

    def _declarations(self) -> Iterator[tuple[Node, bool, Node | None, bool]]:
        for node in descend(self._outline.root):
            if node.type == "for_in_statement" and (word := field(node, "kind")):
                yield node, word.type == "var", field(node, "left"), True
            elif node.type == "variable_declarator" and node.parent and node.parent.parent:
                value, is_var = field(node, "value"), node.parent.type == "variable_declaration"
                if not (value and (value.type in FUNCTIONS or _MODULE.match(code_of(value)))):
                    yield node.parent.parent, is_var, field(node, "name"), bool(value)

    def _undeclared(self, declared: set[str]) -> Iterator[Node]:
        """`for (i = 0; ...)` with no `let` makes a global, which all calls then share."""
        functions = self._outline.functions
        known = declared | {name for each in functions for name in (each.name, *parameters(each))}
        for node in descend(self._outline.root):
            if node.type in ("assignment_expression", "for_in_statement"):
                names = names_in_pattern(field(node, "left"))
                yield from (name for name in names if code_of(name) not in known)

    @cached_property
    def _ranks(self) -> dict[str, int]:
        ranks: dict[str, int] = defaultdict(int)
        for node in descend(self._outline.root):
            if node.type in (*SUBSCRIPTS, *MEMBERS) and code_of(node).startswith(root_name(node)):
                is_table = node.type in SUBSCRIPTS and node.named_children[0].type in SUBSCRIPTS
                ranks[root_name(node)] = max(ranks[root_name(node)], 2 if is_table else 1)
        return ranks
