"""Slips in the way that the input is read."""

from __future__ import annotations

import re

from backtrail.diagnosing.slips.slip import Slips
from backtrail.locales import Message
from backtrail.syntax.branching import squeezed
from backtrail.syntax.outline import Outline
from backtrail.syntax.tree import descend

_CASES = re.compile(r"\b(T|TC|tc) *= *(?:int\(input|Integer\.parseInt|\w+\.nextInt)")
_TO_THE_END = re.compile(r"EOFError|hasNext|!= *null")


def _samples_in_the_text(outline: Outline) -> Slips:
    """Java's `new StringReader(sample)`, of a string that the source spells out."""
    for node in (x for x in descend(outline.root) if x.type == "object_creation_expression"):
        found = re.fullmatch(r'newStringReader\((?:".*|(\w+))\)', squeezed(node))
        if found and (not found[1] or re.search(rf'\b{found[1]}\s*=\s*"', outline.code)):
            yield node, Message("check.hint_own_sample")


def _cases_never_counted(outline: Outline) -> Slips:
    """It reads the number of cases, and nothing looks at that."""
    for name in () if _TO_THE_END.search(outline.code) else _CASES.findall(outline.code):
        if len(uses := outline.uses(name)) == 1:
            yield uses[0], Message("check.hint_cases_uncounted", name=name)


RULES = (_samples_in_the_text, _cases_never_counted)
