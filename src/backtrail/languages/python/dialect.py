"""Python's syntax."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from tree_sitter import Node

from backtrail.syntax.dialect import Dialect, Scopes, indent_of
from backtrail.syntax.outline import (
    FUNCTIONS,
    MEMBERS,
    SUBSCRIPTS,
    Function,
    Outline,
    field,
    parameters,
    root_name,
    writes_in,
)
from backtrail.syntax.scopes import Variable
from backtrail.syntax.tree import ancestors, code_of, descend, parse

# The grammar reads ahead over all following comment lines, at each one of them.
_COMMENT_LINE = re.compile(rb"(?m)^[ \t]*#(?!.*(?:'''|\"\"\")).*")


class PythonDialect(Dialect):
    grammar = "python"
    strikes = "backtrail_strikes"
    is_typed = False
    inverts_a_whole_if = False
    false, true = "False", "True"
    whole_division = "//"
    line_comment = "#"
    terminator = ""
    empty_statement = "pass"

    def outline(self, text: str) -> Outline:
        data = _COMMENT_LINE.sub(lambda found: b" " * len(found[0]), text.encode())
        return Outline(text, parse(data, self.grammar))

    def scopes(self, outline: Outline) -> Scopes:
        return _Bindings(outline).at

    def condition(self, statement: Node) -> Node | None:
        return field(statement, "condition", "right")

    def is_number(self, variable: Variable) -> bool:
        return not variable.rank

    def may_return_nothing(self, function: Function) -> bool:
        return True

    def negated(self, condition: str) -> str:
        return f"not ({condition})"

    def forced(self, condition: str, number: int) -> str:
        strikes = self.strikes
        return f"(not {strikes}({number}) if ({condition}) else {strikes}({number + 1}))"

    def copy_of(self, array: Variable) -> str:
        return f"{array.name}[:]" if array.rank == 1 else f"[row[:] for row in {array.name}]"

    def clearings(self, variable: Variable, starts: Sequence[str], scope: set[str]) -> list[str]:
        if variable.rank and variable.kind == "global":  # its function may lack `global`
            return [f"{variable.name}[:] = {start}" for start in starts if start[0] == "["]
        return [f"{variable.name} = {start}" for start in starts]

    def followed(self, statement: Node, others: Sequence[str], line: str) -> str:
        indent = indent_of(statement, line)
        glue = "; " if indent is None or ";" in line else f"\n{indent}"
        return glue.join((code_of(statement), *others))

    def preceding(self, statement: Node, other: str, line: str) -> str | None:
        indent = indent_of(statement, line)
        return None if indent is None else f"{other}\n{indent}"


class _Bindings:
    """Of a variable, only the rank is known: the most subscripts that it ever takes, or else the
    brackets that its value opens with."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline

    def at(self, place: Node) -> dict[str, Variable]:
        owners = (None, *(x for x in ancestors(place) if x.type in FUNCTIONS))
        return {
            name: Variable(name, "", self._ranks[name], "local" if owner else "global")
            for owner in owners
            for name in sorted(self._assigned[owner])
        }

    @cached_property
    def _assigned(self) -> dict[Node | None, set[str]]:
        """The variables, by their function."""
        found: dict[Node | None, set[str]] = defaultdict(set)
        for function in self.outline.functions:
            found[function.node].update(parameters(function))
        for node in descend(self.outline.root):
            binds = node.type in ("assignment", "for_statement", "for_in_clause")
            target = field(node, "left") if binds else None
            if target and target.type not in (*SUBSCRIPTS, *MEMBERS):
                owner = self.outline.owner(node)
                names = (x for x in descend(target, SUBSCRIPTS) if x.type == "identifier")
                found[owner and owner.node].update(map(code_of, names))
        return found

    @cached_property
    def _ranks(self) -> dict[str, int]:
        ranks: dict[str, int] = defaultdict(int)
        for node in descend(self.outline.root):
            if node.type in (*SUBSCRIPTS, *MEMBERS) and code_of(node).startswith(root_name(node)):
                is_table = node.type in SUBSCRIPTS and node.named_children[0].type in SUBSCRIPTS
                ranks[root_name(node)] = max(ranks[root_name(node)], 2 if is_table else 1)
        for write in (x for x in writes_in(self.outline.root) if x.target.type == "identifier"):
            value = code_of(write.value) if write.operator == "=" else ""
            ranks[write.name] = ranks[write.name] or len(value) - len(value.lstrip("["))
        return ranks
