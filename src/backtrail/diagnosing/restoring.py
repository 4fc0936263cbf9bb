"""Confirming a missing undo: the value is put back at run time, and the answers must improve.

The variable is saved before the move, and restored when the block that holds the move and the
recursive call is left, by whatever way. That needs no inverse of the move, so it serves a mark, a
list, a string and a helper alike.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from enum import Enum, auto
from typing import NamedTuple

from tree_sitter import Node

from backtrail.building.compiler import CompileError
from backtrail.core.budget import Allowance
from backtrail.diagnosing.evidence import Observation
from backtrail.diagnosing.undo import Leak, doubts, is_damage, is_never_undone, variable_of
from backtrail.judging.exam import Result
from backtrail.judging.examiner import Examiner
from backtrail.languages.restoring import Saving
from backtrail.languages.source import Source
from backtrail.syntax.outline import BLOCKS, FUNCTIONS, LOOPS, Outline, innermost, writes_in
from backtrail.syntax.scopes import visible
from backtrail.syntax.tree import ancestors, code_of, contents_of, descend, line_of
from backtrail.tasks.task import spread
from backtrail.tracing.tracer import Tracer

MOST_DOUBTS = 3  # each takes a build
_MOST = 0.6  # of the failures must be mended; the program may have another fault
_TRIED = 40  # of the failing inputs, and of the others


class Effect(Enum):
    MENDS = auto()
    BREAKS = auto()
    CHANGES = auto()  # most wrong answers, and breaks no right one
    SWAPS = auto()  # the same, but it breaks some, if no more than it mends
    NONE = auto()  # no answer changes: the leak has no part in what is wrong, for all we know
    UNCLEAR = auto()  # as in a program that is unfinished, or has a second fault


class MissingUndo(NamedTuple):
    leak: Leak
    statement: Node  # that makes the move, in the block at whose end it is to be taken back

    def own_undo(self, outline: Outline) -> Node | None:
        """The statement that ends its block, if it writes the same place or calls the same helper,
        and only a search that is over gets past it. That undo is not missing, then, but wrong."""
        if mirror := mirror_of_a_move(outline, self.statement, self.leak.line):
            return mirror
        steps = contents_of(self.statement.parent or self.statement)
        later = steps[steps.index(self.statement) + 1 :]
        leaves = re.search(
            r"\b(continue|break|return(?! +[Tt]rue))\b", " ".join(map(code_of, later))
        )
        if leaves or self.leak.undone_on or not later or later[-1].type != "expression_statement":
            return None
        pair = self.statement, later[-1]
        moves, undos = ([*writes_in(x)] for x in pair)
        if len(moves) == len(undos) == 1:
            is_of_the_move = code_of(undos[0].target) == code_of(moves[0].target)
            return later[-1] if is_of_the_move and undos[0].operator == "=" else None
        helpers = outline.called_by(pair[0]) & outline.called_by(pair[1])
        return later[-1] if helpers - {each.name for each in outline.recursive} else None


def mirror_of_a_move(outline: Outline, region: Node, line: int) -> Node | None:
    """The last of `paint(1); go(); paint(0);`, on that line: an undo, whatever it leaves."""
    searches = {each.name for each in outline.recursive}
    for block in (x for x in descend(region.parent or region) if x.type in BLOCKS):
        steps = contents_of(block)[-3:]
        if len(steps) == 3 and line_of(steps[-1]) == line:
            move, call, undo = map(outline.called_by, steps)
            if call & searches and (move & undo) - searches:
                return steps[-1]
    return None


def missing_undo(
    examiner: Examiner,
    source: Source,
    tracer: Tracer,
    seen: Sequence[Observation],
    *,
    must_mend: bool = False,
) -> MissingUndo | None:
    """Not only the smallest failure is traced: there, no call may get to see a leak. Unless it
    `must_mend`, it is enough that a move with no undo at all changes the wrong answers."""
    outline, budget = source.outline(), examiner.exam.budget
    failing = sorted((x.case for x in seen if x.is_wrong and not x.is_stuck), key=lambda x: x.size)
    found: dict[tuple[int, str], tuple[Leak, Saving]] = {}
    for case in spread(failing, budget.traces):
        for leak in doubts(outline, tracer.record(case)):
            if saving := _saving(outline, leak):
                found.setdefault((leak.line, variable_of(leak.change)), (leak, saving))
    suspects = sorted(found.values(), key=lambda each: not each[0].is_firm)[:MOST_DOUBTS]
    effects = []
    for leak, saving in suspects:
        effects.append(effect_of(examiner, source, [saving], seen))
        if effects[-1] is Effect.MENDS:
            return MissingUndo(leak, saving.statement)
    tried = [*zip(suspects, effects, strict=True)]
    if suspects[1:]:  # what all do together is put down to the first that does anything alone
        together = effect_of(examiner, source, [saving for _, saving in suspects], seen)
        leak, saving = next((x for x, own in tried if own is not Effect.NONE), suspects[0])
        if together is Effect.MENDS:
            return MissingUndo(leak, saving.statement)
        tried.append(((leak, saving), together))
    for (leak, saving), effect in () if must_mend else tried:
        doubt = MissingUndo(leak, saving.statement)
        is_missing = effect in (Effect.CHANGES, Effect.SWAPS) and is_never_undone(outline, leak)
        is_harmful = effect in (Effect.CHANGES, Effect.UNCLEAR) and is_damage(outline, leak)
        if (is_missing or is_harmful) and not doubt.own_undo(outline):
            return doubt
    return None


def _saving(outline: Outline, leak: Leak) -> Saving | None:
    """From the statement that holds the move, in the nearest block that goes on to a call."""
    for function in outline.recursive:
        calls = outline.recursive_calls(function)
        for statement in statements_around(function.body, leak.line):
            block = statement.parent
            assert block
            if any(statement.start_byte <= x.start_byte < block.end_byte for x in calls):
                name = variable_of(leak.change)
                own = [x for x in writes_in(block) if line_of(x.node) == leak.line]
                cells = [x for x in own if "[" in code_of(x.target)]
                if cells and all(are_apart(outline, x.node, x.name, name) for x in cells):
                    return None  # it writes past the end of one array, and into the other
                own = [x for x in own if x.name == name] or cells  # known by another name
                write = own[0] if len(own) == 1 else None
                return Saving(statement, own[0].name if own else name, write)
    return None


def are_apart(outline: Outline, place: Node, one: str, other: str) -> bool:
    """Two global arrays of C or C++, neither of which can stand for the other."""
    declared = {
        code_of(innermost(x)) for x in descend(outline.root) if x.type == "array_declarator"
    }
    scope = visible(outline, place)
    are_global = all(x in scope and scope[x].kind == "global" for x in (one, other))
    return one != other and are_global and {one, other} <= declared


def statements_around(body: Node, line: int) -> Iterator[Node]:
    starts = (x for x in descend(body, FUNCTIONS) if line_of(x) == line and x != body)
    first = next((x for x in starts if x.type.endswith("statement") and x.type not in BLOCKS), None)
    for node in (first, *ancestors(first)) if first else ():
        if node == body:
            return
        if node.parent and node.parent.type in BLOCKS:
            yield node
            if node.type in LOOPS:
                return


def effect_of(
    examiner: Examiner, source: Source, savings: list[Saving], seen: Sequence[Observation]
) -> Effect:
    exam = examiner.exam
    try:
        variant = source.language.restoring(source.outline(), savings)
        program = exam.build(source.rewritten(variant), retry=False)
    except CompileError:
        return Effect.NONE
    with closing(program):
        other = examiner.alike(program)
        kept = _run_again(other, [each for each in seen if not each.is_wrong])
        tried = _run_again(other, failing := [each for each in seen if each.is_wrong])
    broken, mended = sum(not new.is_right for _, new in kept), sum(new.is_right for _, new in tried)
    if not broken and mended >= max(_MOST * len(tried), min(2, len(failing))):
        return Effect.MENDS
    changed = sum(old.answer != new.answer for old, new in tried)
    is_changed = changed > len(tried) / 2
    if broken:
        return Effect.SWAPS if is_changed and broken <= mended else Effect.BREAKS
    if not changed and any(old.answer for old, _ in tried):
        return Effect.NONE
    return Effect.CHANGES if is_changed else Effect.UNCLEAR


def _run_again(other: Examiner, seen: Sequence[Observation]) -> list[tuple[Observation, Result]]:
    some, allowance = spread(seen, _TRIED), Allowance(other.exam.budget.observing)
    pairs = zip(some, other.screen_all((each.case for each in some), allowance), strict=False)
    return [(old, new) for old, new in pairs if not new.is_overrun]
