"""Doubts about an undo that come from the text, and not from a trace; restoring.py settles them.

Such an undo erases an earlier mark with its own, or puts back a first value in place of the last.
Or it is missing where no trace sees a leak, as in a copy that the rounds of a loop share.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tree_sitter import Node

from backtrail.diagnosing.evidence import Observation
from backtrail.diagnosing.restoring import MOST_DOUBTS, Effect, effect_of, statements_around
from backtrail.judging.examiner import Examiner
from backtrail.languages.restoring import Saving
from backtrail.languages.source import Source
from backtrail.syntax.branching import arguments_of
from backtrail.syntax.outline import FUNCTIONS, LOOPS, SUBSCRIPTS, Outline, Write, writes_in
from backtrail.syntax.tree import ancestors, code_of, descend, line_of


class Undo(NamedTuple):
    name: str
    line: int  # of the move, if it is missing
    is_missing: bool = False


def wrong_undo(examiner: Examiner, source: Source, seen: Sequence[Observation]) -> Undo | None:
    """One helper may be the undo of several calls, and one slip be made beside several. Those are
    then put right together, and a line is named without which that does not do."""
    doubts: dict[Undo, list[Saving]] = defaultdict(list)
    for saving, undo in _doubts(source.outline()).items():
        doubts[undo].append(saving)

    def mend(undos: Sequence[Undo]) -> bool:
        savings = [saving for undo in undos for saving in doubts[undo]]
        return effect_of(examiner, source, savings, seen) is Effect.MENDS

    if alone := next((x for x in islice(doubts, MOST_DOUBTS) if mend([x])), None):
        return alone
    for name, count in Counter(undo.name for undo in doubts).most_common(1):
        kin = [undo for undo in doubts if undo.name == name]
        if count > 2 and mend(kin) and not mend(kin[1:]):
            return kin[0]
    return None


def _doubts(outline: Outline) -> dict[Saving, Undo]:
    found: dict[Saving, Undo] = {}
    for function in outline.recursive:
        for call in outline.recursive_calls(function):
            for statement in statements_around(function.body, line_of(call)):
                found |= dict(_beside(outline, statement, call))
    return found


def _beside(outline: Outline, statement: Node, call: Node) -> Iterator[tuple[Saving, Undo]]:
    """In the block of a statement that holds the call: each variable's first move and last undo."""
    block = statement.parent.named_children if statement.parent else []
    before, after = block[: block.index(statement)], block[block.index(statement) + 1 :]
    moves = {name: (each, x) for each in reversed(before) for name, x in _writes_by(outline, each)}
    undos = {name: x for each in after for name, x in _writes_by(outline, each)}
    for name, (first, move) in moves.items():
        undo = undos.get(name)
        if (undo or move).keeps_the():
            continue
        if undo and _may_miss(undo, call):
            place = move if undo.target.type == "identifier" else None
            yield Saving(first, name, place), Undo(name, line_of(undo.node))
        elif not undo and first.type in LOOPS and move.target.type in SUBSCRIPTS:
            yield Saving(first, name, None), Undo(name, line_of(move.node), is_missing=True)


def _may_miss(undo: Write, call: Node) -> bool:
    """One mark that is set back right beside the call is left to the edits."""

    def nest(node: Node) -> set[Node]:
        return {each for each in ancestors(node) if each.type in (*LOOPS, *FUNCTIONS)}

    is_flag = re.fullmatch(r"(?i)true|false|\d", code_of(undo.value))
    is_one_mark = is_flag and undo.target.type != "identifier" and nest(undo.node) == nest(call)
    return undo.operator == "=" and not is_one_mark


def _writes_by(outline: Outline, statement: Node) -> Iterator[tuple[str, Write]]:
    """Its own, and the cells that its helpers write, each by the name that it knows them by."""
    yield from ((write.name, write) for write in writes_in(statement))
    helpers = [each for each in outline.functions if each not in outline.recursive]
    for call in descend(statement, FUNCTIONS):
        for helper in (x for x in helpers if x.name in outline.calls_of(call)):
            handed = arguments_of(call, helper)
            for write in (x for x in writes_in(helper.body) if x.target.type != "identifier"):
                if (name := handed.get(write.name, write.name)).isidentifier():
                    yield name, write
