"""The loops in which a recursive function calls itself, and what they pass on."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from backtrail.syntax.outline import BLOCKS, FUNCTIONS, LOOPS, Function, Outline, field, parameters
from backtrail.syntax.tree import ancestors, code_of, contents_of, descend

_COUNTING = re.compile(
    r"for\s*\(\s*(?:\w+\s+)*(?P<name>\w+)\s*=(?P<start>[^;,]+)(?:,\s*\w+\s*=[^;,]+)*;"
    r"\s*(?P=name)\s*<=?(?P<end>[^;]+);"
)
_EARLY_STEP = re.compile(r"(?:^|(?<=[;{}]))(\+\+|--)(\w+)(?=[;)])")
_RANGING = re.compile(
    r"for\s+(?P<name>\w+)\s+in\s+range\s*\((?:(?P<start>[^,:]+),)?(?P<end>[^,:]+)\)\s*:"
)


class Branching(NamedTuple):
    """Its texts have no spaces."""

    function: Function
    loop: Node
    call: Node
    counter: str
    start: str
    end: str
    passed: dict[str, str]  # by parameter

    @property
    def counted_up(self) -> list[str]:
        """The parameters that the call raises by one, as it does a depth."""
        return [name for name, value in self.passed.items() if value == f"{name}+1"]


def branchings(outline: Outline) -> Iterator[Branching]:
    """For each call, every counting loop around it."""
    for function in outline.recursive:
        for call in outline.recursive_calls(function):
            if function.name not in outline.calls_of(call):
                continue
            passed = arguments_of(call, function)
            for loop in ancestors(call):
                if loop.type in FUNCTIONS:
                    break
                counter, ends = counter_of(loop), range_of(loop)
                is_inside = field(loop, "alternative") not in [*ancestors(call)]  # Python's `else`
                if counter and ends and is_inside:
                    yield Branching(function, loop, call, counter, *ends, passed)


def arguments_of(call: Node, function: Function) -> dict[str, str]:
    """By parameter, with no spaces."""
    listed = field(call, "arguments")
    names = (name for name in parameters(function) if name != "self")
    return dict(zip(names, map(squeezed, contents_of(listed) if listed else ()), strict=False))


def steps_of(block: Node) -> list[Node]:
    """The statements that do anything."""
    idle = ("global_statement", "nonlocal_statement")
    return [each for each in contents_of(block) if each.type not in idle]


def opening(block: Node) -> Node | None:
    return next(iter(steps_of(block)), None)


def loop_around(node: Node) -> Node | None:
    return next((each for each in ancestors(node) if each.type in LOOPS), None)


def counter_of(loop: Node) -> str | None:
    head = _head(loop) if loop.type == "for_statement" else None
    return head["name"] if head else None


def range_of(loop: Node) -> tuple[str, str] | None:
    """The start and the end of a loop that counts, with no spaces."""
    head = _head(loop) if loop.type == "for_statement" else None
    return head and ("".join((head["start"] or "0").split()), "".join((head["end"] or "0").split()))


def idle_counter(loop: Node) -> str | None:
    """Its counter, if its body never names that."""
    counter, body = counter_of(loop), field(loop, "body") or loop
    return counter if counter and counter not in map(code_of, descend(body)) else None


def always_returns(node: Node | None) -> bool:
    if node is None:
        return False
    if node.type in (*BLOCKS, "else_clause"):
        return any(map(always_returns, node.named_children))
    if node.type == "if_statement":
        others = node.children_by_field_name("alternative")
        return bool(others) and all(map(always_returns, (field(node, "consequence"), *others)))
    return node.type == "return_statement"


def _head(loop: Node) -> re.Match[str] | None:
    return _COUNTING.match(code_of(loop)) or _RANGING.match(code_of(loop))


def squeezed(node: Node | None) -> str:
    """With no spaces, and with a step that stands alone always written as `i++`."""
    return _EARLY_STEP.sub(r"\2\1", "".join(code_of(node).split()))
