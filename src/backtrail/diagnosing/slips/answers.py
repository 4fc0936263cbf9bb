"""Slips in the way that an answer is kept."""

from __future__ import annotations

import re

from tree_sitter import Node

from backtrail.diagnosing.slips.slip import Slips
from backtrail.languages.calling import ENTRY
from backtrail.locales import Message
from backtrail.syntax.branching import squeezed
from backtrail.syntax.outline import FUNCTIONS, Outline, field, parameters, writes_in
from backtrail.syntax.tree import code_of, descend


def _answers_never_set(outline: Outline) -> Slips:
    """`solution` returns the template's `answer`, which nothing else ever names."""
    for function in (x for x in outline.functions if x.name == ENTRY):
        returns = [x for x in descend(function.body, FUNCTIONS) if x.type == "return_statement"]
        name = squeezed(returns[-1]).removeprefix("return").rstrip(";") if returns else ""
        uses = [x for x in descend(outline.root) if x.type == "identifier" and code_of(x) == name]
        is_blank = re.search(rf"\b{re.escape(name)} *= *(0|\[\]|\{{\}}) *[;\n]", outline.code)
        if len(uses) == 2 and is_blank:
            yield returns[-1], Message("check.hint_never_set", name=name)


def _one_of_two_bests(outline: Outline) -> Slips:
    """`if (x > most) most = x; else if (x < least) least = x;`, where both start far off."""
    far = r"\s*=\s*(-?\d{6,}|[^=;,\n]*(?i:inf|m(ax|in)_?value|int_m|maxsize|\de\d))"
    for node in (x for x in descend(outline.root) if x.type == "if_statement"):
        other = field(node, "alternative")
        bests = [[*writes_in(x)] for x in (field(node, "consequence"), other) if x]
        is_a_test = re.match(r"(else\s+|el)?if\b", code_of(other))
        if other and is_a_test and [len(x) for x in bests] == [1, 1]:
            (a,), (b,) = bests
            start_far = all(re.search(re.escape(x.name) + far, outline.code) for x in (a, b))
            is_of_both = a.name != b.name and squeezed(a.value) == squeezed(b.value)
            if a.keeps_the() and is_of_both and start_far:
                yield other, Message("check.hint_either_best")


def _least_from_zero(outline: Outline) -> Slips:
    """A smallest so far that is 0 from the start."""
    writes = [x for x in writes_in(outline.root) if x.target.type == "identifier"]
    declared = [x for x in descend(outline.root) if x.type.endswith("declarator")]
    for write in (x for x in writes if re.search(r"\bmin\(", code_of(x.value)) and x.keeps_the()):
        others = (x for x in writes if x.name == write.name and x.keeps_the() != "min")
        starts: list[Node | None] = [x.value if x.operator == "=" else x.node for x in others]
        own = (x for x in declared if code_of(field(x, "name", "declarator")) == write.name)
        starts += (field(x, "value") for x in own)
        is_given = any(write.name in parameters(each) for each in outline.functions)
        if starts and {*map(code_of, starts)} <= {"", "0"} and not is_given:
            yield write.node, Message("check.hint_least_from_zero", name=write.name)


RULES = (_answers_never_set, _one_of_two_bests, _least_from_zero)
