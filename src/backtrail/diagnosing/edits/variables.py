"""What the edits need to know of a program's variables."""

from __future__ import annotations

import re
from collections import Counter
from functools import cache, cached_property

from tree_sitter import Node

from backtrail.syntax.dialect import Dialect, Scopes
from backtrail.syntax.outline import (
    Outline,
    Write,
    field,
    root_name,
)
from backtrail.syntax.scopes import Variable
from backtrail.syntax.tree import code_of, descend

_WORST = {"max": "-2000000000", "min": "2000000000"}
NUMBER = "number"


class Variables:
    def __init__(self, outline: Outline, dialect: Dialect) -> None:
        self.outline, self.dialect = outline, dialect
        self.at: Scopes = cache(dialect.scopes(outline))

    def are_known_at(self, place: Node, code: Node) -> bool:
        """Whether every variable of some code is in scope at another place too."""
        used = {code_of(x) for x in descend(code)} & self.at(code).keys()
        return used <= self.at(place).keys()

    def type_of(self, node: Node) -> str | None:
        """NUMBER, or the type of a variable, as far as that is plain to see."""
        text, operator = code_of(node), code_of(field(node, "operator"))
        if re.fullmatch(r"-?\d+|len\([^()]*\)|[\w.]+\.(length|size\(\))", text):
            return NUMBER
        if operator in ("+", "-", "*", "/", "//", "%") or node.type == "parenthesized_expression":
            types = {self.type_of(x) for x in node.named_children}
            return NUMBER if types <= {NUMBER, None, "char"} and '"' not in text else None
        variable = self.at(node).get(root_name(node))
        if not variable or not re.fullmatch(r"\w+(\[.*\])?", text):
            return None
        depth = len(re.findall(r"\[", re.sub(r"(?<=\[)\w+\[[^\]]*\]", "", text)))
        part = variable._replace(rank=max(0, variable.rank - depth))
        is_item = depth > variable.rank  # of a vector
        if self.dialect.is_number(part):
            return NUMBER
        return None if is_item else part.type + "[]" * part.rank

    def are_alike(self, a: Node, b: Node) -> bool:
        """Whether the compiler will let the two change places."""
        return not self.dialect.is_typed or (self.type_of(a) == self.type_of(b) is not None)

    def alike(self, name: str, place: Node) -> list[str]:
        """The others that could stand for it."""
        scope = self.at(place)
        own = scope.get(name)
        if own is None and not self.dialect.is_typed and len(name) == 1:  # it is not defined at all
            own = Variable(name, "", 0, "local")
        others = (x for x in scope.values() if x.is_set and x.name != name)
        return [x.name for x in others if own and (x.type, x.rank) == (own.type, own.rank)][:14]

    def is_unset(self, name: str, place: Node) -> bool:
        """Whether the compiler would refuse an edit that leaves this variable without a value."""
        variable = self.dialect.refuses_unset_variables and self.at(place).get(name)
        return bool(variable and not variable.is_set)

    @cached_property
    def records(self) -> list[tuple[Write, str]]:
        """Each write that keeps a best so far, and a start that anything would beat."""
        plain = (x for x in self.outline.writes_of_a_best if x.target.type == "identifier")
        return [(write, _WORST[kept]) for write in plain if (kept := write.keeps_the())]

    @cached_property
    def lengths(self) -> dict[str, str]:
        """How the program would ask each of its lists and arrays for its length."""
        code = self.outline.code
        asked = re.finditer(r"\blen\((\w+)\)|(?<![\w.])(\w+)\.(?:length\b(?!\()|size\(\))", code)
        found = {each[1] or each[2]: each[0] for each in asked}
        if self.outline.root.type == "module":
            found |= {name: f"len({name})" for name in re.findall(r"(\w+)\.append\(", code)}
        return found

    @cached_property
    def sizes(self) -> list[str]:
        """The two numbers that the source names most often, of those that could be a size."""
        numbers = Counter(code_of(x) for x in descend(self.outline.root) if not x.child_count)
        common = (text for text, _ in numbers.most_common() if text.isdecimal())
        return [text for text in common if len(text) < 3 and int(text) > 3][:2]
