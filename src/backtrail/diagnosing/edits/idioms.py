"""Expressions that look right in one language or another, and what is mostly meant by them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from tree_sitter import Node

from backtrail.diagnosing.edits.variables import Variables
from backtrail.syntax.outline import ARGUMENTS, ASSIGNMENTS, CALLS, callee, field
from backtrail.syntax.tree import code_of

_MEMBERSHIP = re.compile(r"(.+?) (not )?in (.+)")
_WINDOW = re.compile(r"for\s*\(\s*\w+\s+(\w+)\s*=\s*([A-Za-z]\w*)\s*;\s*\1\s*<\s*(\w+)\s*;")
_LAYOUTS = {'" "': '"\\n"', "' '": "'\\n'", '"\\n"': '" "', "'\\n'": "' '", "endl": '" "'}
_Idioms = Iterator[tuple[str, str]]  # the kind of each edit, and its text


def idioms(variables: Variables, node: Node) -> _Idioms:
    yield from _of_any_language(variables, node)
    if own := _BY_GRAMMAR.get(variables.dialect.grammar):
        yield from own(variables, node)


def _of_any_language(variables: Variables, node: Node) -> _Idioms:
    """`count++` as an argument, a sign, the wrong separator or none, a length where a loop needs
    its end, and the rows for the columns."""
    text = code_of(node)
    if node.type == "update_expression" and node.parent and node.parent.type in ARGUMENTS:
        yield "operator", f"{code_of(node.named_children[0])} {'+' if '++' in text else '-'} 1"
    step = node.type in ASSIGNMENTS and re.fullmatch(r"(\w+) *([-+*])=(.+)", text)
    if (
        step
        and node.parent
        and node.parent.type in (*ARGUMENTS, "array", "parenthesized_expression")
    ):
        yield "operator", step.expand(r"\1 \2\3")
    if node.type.startswith("unary") and re.match(r"-\s*[A-Za-z(]", text):
        yield "operator", code_of(node.named_children[0])
    if _is_a_whole_difference(node):
        yield "sign", f"{variables.dialect.maths}abs({text})"
    if text in _LAYOUTS:
        yield "constant", _LAYOUTS[text]
    if node.type in CALLS and re.search(r"""^(['"])\1\.join\(|\.join\((['"])\2[,)]""", text):
        yield "separator", re.sub("''|\"\"", '" "', text, count=1)
    is_test = node.parent and node == field(node.parent, "condition")
    if is_test and (window := _WINDOW.match(code_of(node.parent))):
        yield "window", f"{window[1]} < {window[2]} + {window[3]}"
    if size := re.fullmatch(r"len\((\w+)\)|(\w+)\.(?:length|size\(\))", text):
        name = size[1] or size[2]
        if (variable := variables.at(node).get(name)) and variable.rank == 2:
            yield "variable", re.sub(rf"\b{name}\b", f"{name}[0]", text)


def _is_a_whole_difference(node: Node) -> bool:
    """Of two variables, which is kept or compared as it is."""
    is_plain = re.fullmatch(r"[A-Za-z][^-+*/]*-\s*[A-Za-z][^-+*/]*", code_of(node))
    holder = node.parent and node.parent.parent
    is_signless = holder and holder.type in CALLS and callee(holder)[1] == "abs"
    return bool(is_plain and code_of(field(node, "operator")) == "-" and not is_signless)


def _of_python(variables: Variables, node: Node) -> _Idioms:
    """`in` for `not in`, `//` that rounds down, a stack for a queue, and a table of one row."""
    text, parts = code_of(node), [*map(code_of, node.named_children)]
    operator = code_of(field(node, "operator"))
    if node.type == "comparison_operator" and (test := _MEMBERSHIP.fullmatch(text)):
        yield "condition", f"{test[1]} {'in' if test[2] else 'not in'} {test[3]}"
    if node.type == "call" and parts[0].endswith(("combinations", "permutations")):
        yield "unsorted", re.sub(r"\((\w+),", r"(sorted(\1),", text, count=1)
    taken = re.fullmatch(r"(\w+)\.pop\(\)", text) if node.type == "call" else None
    if taken and re.search(rf"while +{taken[1]} *:", variables.outline.code):
        yield from (("end", f"{taken[1]}.{first}") for first in ("popleft()", "pop(0)"))
    is_compared = node.parent and node.parent.type == "comparison_operator"
    if is_compared and re.fullmatch(r"len\(\w+\)", text):
        yield "distinct", f"len(set{text[3:]})"
    if operator == "//":
        yield "operator", f"int({parts[0]} / {parts[-1]})"
    if operator == "*" and (row := re.fullmatch(r"\[\s*(\[.*)\]", parts[0])):
        yield "rows", f"[{row[1]} for _ in range({parts[-1]})]"
    if operator == "+=" and re.search(
        rf"{re.escape(parts[0])}\s*=\s*(''|\"\")", variables.outline.code
    ):
        yield "separator", f'{text} + " "'


def _of_java(variables: Variables, node: Node) -> _Idioms:
    """`==` of objects, and a key whose parts run together."""
    text, parts = code_of(node), node.named_children
    operator = code_of(field(node, "operator"))
    if operator in ("==", "!=") and all(_may_be_an_object(variables, x) for x in parts):
        same = f"java.util.Objects.equals({code_of(parts[0])}, {code_of(parts[-1])})"
        yield "equality", same if operator == "==" else f"!{same}"
    if node.type in ASSIGNMENTS and operator == "+=" and variables.type_of(parts[0]) == "String":
        yield "separator", f'{text} + " "'
    is_statement = node.parent and node.parent.type == "expression_statement"
    if node.type in CALLS and callee(node)[1] == "append" and is_statement:
        yield "separator", f'{text}.append(" ")'


def _may_be_an_object(variables: Variables, node: Node) -> bool:
    is_text = node.type == "string_literal" or re.search(r"\.(get|substring)\(.*\)$", code_of(node))
    return bool(is_text) or variables.type_of(node) in ("String", "Integer", "Long")


def _of_javascript(_: Variables, node: Node) -> _Idioms:
    """Its `/` gives a fraction, and its `sort` compares numbers as text."""
    text = code_of(node)
    if text == "Math.floor":
        yield "operator", "Math.trunc"
    elif code_of(field(node, "operator")) == "/":
        yield "operator", f"Math.trunc({text})"
    elif node.type in CALLS and text.endswith(".sort()"):
        yield "container", f"{text[:-1]}(a, b) => a - b)"


_BY_GRAMMAR: dict[str, Callable[[Variables, Node], _Idioms]] = {
    "python": _of_python,
    "java": _of_java,
    "javascript": _of_javascript,
}
