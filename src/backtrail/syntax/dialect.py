"""What outlines, scopes and edits ask of a language's syntax.

The answers here are those of a language with braces, semicolons and declared types.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial

from tree_sitter import Node

from backtrail.syntax.outline import BLOCKS, Function, Outline, field
from backtrail.syntax.scopes import Variable, visible
from backtrail.syntax.tree import code_of, parse

CONDITIONS = ("parenthesized_expression", "condition_clause")

Scopes = Callable[[Node], dict[str, Variable]]


class Dialect:
    grammar: str  # tree-sitter's
    strikes: str  # the host's function that says whether a forcing is due at this turn
    is_typed = True
    refuses_unset_variables = False
    loop_update_is_a_value = True
    inverts_a_whole_if = True  # `if (x) n++;` is one statement to repeat, the other way round
    false, true = "false", "true"
    whole_division = "/"
    maths = ""  # what stands before `abs`, `max` and `min`
    line_comment = "//"
    set_removal = "remove"
    terminator = ";"
    empty_statement = ";"

    def outline(self, text: str) -> Outline:
        return Outline(text, parse(text.encode(), self.grammar))

    def scopes(self, outline: Outline) -> Scopes:
        return partial(visible, outline)

    def condition(self, statement: Node) -> Node | None:
        """What decides a branch or a loop, without the brackets that the syntax demands."""
        found = field(statement, "condition")
        return found.named_children[-1] if found and found.type in CONDITIONS else found

    def needs_a_constant(self, declarator: Node) -> bool:
        return False

    def is_number(self, variable: Variable) -> bool:
        is_whole = re.fullmatch(r"(unsigned |long )*(int|long|ll)", variable.type)
        return bool(is_whole) and not variable.rank

    def may_return_nothing(self, function: Function) -> bool:
        return code_of(field(function.node, "type")) == "void"

    def negated(self, condition: str) -> str:
        return f"!({condition})"

    def forced(self, condition: str, number: int) -> str:
        """The condition, unless the run forces it to be false under this number, or true under the
        next; see diagnosing/forcing.py."""
        return f"(({condition}) ? !{self.strikes}({number}) : {self.strikes}({number + 1}))"

    def copy_of(self, array: Variable) -> str | None:
        """An expression for a copy of an array of one or two dimensions, rows and all."""
        return None

    def clearings(self, variable: Variable, starts: Sequence[str], scope: set[str]) -> list[str]:
        """Statements that would start a variable afresh. `starts` are values that it is given."""
        starts = [x for x in starts if set(re.findall(r"\[([A-Za-z]\w*)", x)) <= scope]
        if not starts and self.is_number(variable):
            starts = ["0"]
        if re.match(r"\w*(List|Set|Map|Deque|Queue|Stack)\b", variable.type) and not variable.rank:
            return [f"{variable.name}.clear()"]
        return [f"{variable.name} = {start}" for start in starts]

    def followed(self, statement: Node, others: Sequence[str], line: str) -> str:
        """A statement with others after it. `line` is the one that it starts on."""
        is_in_block = statement.parent and statement.parent.type in BLOCKS
        indent = indent_of(statement, line) if is_in_block else None
        glue = " " if indent is None else f"\n{indent}"
        text = glue.join((code_of(statement), *(f"{other};" for other in others)))
        return text if is_in_block else f"{{ {text} }}"

    def preceding(self, statement: Node, other: str, line: str) -> str | None:
        """What puts another statement in front of this one. None if nothing can."""
        indent = indent_of(statement, line)
        return f"{other}; " if indent is None else f"{other};\n{indent}"


def indent_of(statement: Node, line: str) -> str | None:
    """None if something else stands before the statement on its line."""
    indent = line[: len(line) - len(line.lstrip())]
    return indent if len(indent.encode()) == statement.start_point[1] else None
