"""Telling the statements that print the answer from those that were left in for debugging.

The answer is printed by one statement, or by a few that follow each other. Each such group is tried
as the only one that prints. A group that lacks a part of the answer would make up a fault, so it
must give every output the looks of an answer, or else be right far more often than the program.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from tree_sitter import Node

from backtrail.core.budget import Allowance
from backtrail.diagnosing.evidence import Observation, is_demanding
from backtrail.diagnosing.mutants import build_mutants
from backtrail.diagnosing.printing import prints_in
from backtrail.judging.exam import Exam, Result
from backtrail.languages.source import Source
from backtrail.syntax.edits import Site, edit, replacing
from backtrail.syntax.outline import FUNCTIONS, Outline, writes_in
from backtrail.syntax.tree import Splice, code_of, descend, spliced
from backtrail.tasks.comparing import renumbered
from backtrail.tasks.task import spread

_LONGEST_GROUP, _MOST_PRINTS, _CASES = 3, 25, 16
_SPARE_SECONDS = 0.2


def debug_prints(exam: Exam, source: Source, seen: Sequence[Observation]) -> list[Node]:
    statements = [*_printing_statements(source.outline())]
    if not 1 < len(statements) <= _MOST_PRINTS:
        return []
    nothing = source.language.dialect.empty_statement
    choices = [*_all_but_a_group(statements)]
    edits = [
        edit(
            "statement", dropped[0], *(replacing(Site(x, "statement"), x, nothing) for x in dropped)
        )
        for dropped in choices
    ]
    if (build := build_mutants(exam, source, edits)) is None:
        return []
    cases = spread([each.case for each in seen if not each.case.parts], _CASES)
    quick = [case for case in cases if not is_demanding(exam.task, case)]
    cases = quick if len(quick) > _CASES / 3 else cases
    allowance = Allowance(exam.budget.quieting)
    with closing(build):
        results = {
            number: [*build.results(((number, x) for x in cases), _SPARE_SECONDS, allowance)]
            for number in (0, *build.edits)
        }
    usual = results.pop(0)
    able = [x for x, own in results.items() if _is_the_answer(exam, own, usual)]
    best = max(able, key=lambda x: sum(_answers(exam, each) for each in results[x]), default=None)
    return choices[best - 1] if best and not allowance.is_spent else []


def without(source: Source, statements: Sequence[Node]) -> Source:
    """Every other character keeps its line and column."""
    nothing = source.language.dialect.empty_statement
    blanks = ((x, nothing + re.sub(".", " ", code_of(x))[len(nothing) :]) for x in statements)
    return replace(source, text=spliced(source.text, (Splice(*x.byte_range, y) for x, y in blanks)))


def _printing_statements(outline: Outline) -> Iterator[Node]:
    """Not those that may do more than print."""
    for statement in (x for x in descend(outline.root) if x.type == "expression_statement"):
        does_more = any(writes_in(statement)) or outline.called_by(statement)
        holds_code = any(each.type in FUNCTIONS for each in descend(statement))
        if prints_in(statement) and not (does_more or holds_code):
            yield statement


def _all_but_a_group(statements: list[Node]) -> Iterator[list[Node]]:
    """The fewest first, so that a tie keeps what does no harm."""
    for length in range(min(_LONGEST_GROUP, len(statements) - 1), -1, -1):
        for start in reversed(range(len(statements) - length + 1) if length else [0]):
            yield statements[:start] + statements[start + length :]


def _is_the_answer(exam: Exam, own: Sequence[Result], usual: Sequence[Result]) -> bool:
    pairs = [*zip(own, usual, strict=False)]
    if any(old.is_right and not new.is_right for new, old in pairs):
        return False
    ended = [(new, old) for new, old in pairs if new.answer is not None]
    due = [_looks(exam.task.expected(new.case)) for new, _ in ended]
    alike = [_looks(_numbered(exam, x)) == looks for (x, _), looks in zip(ended, due, strict=True)]
    if len({*map(len, due)}) == 1:  # else it is a listing, whose length is a part of the answer
        return all(alike) and any(len(_looks(old.answer)) != len(due[0]) for _, old in ended)
    # To print nothing at all is right wherever the list is empty.
    gained = sum(new.is_right and not old.is_right for new, old in pairs if _looks(new.answer))
    return gained > len(pairs) / 5 and all(
        new.answer or x for (new, _), x in zip(ended, alike, strict=True)
    )


def _numbered(exam: Exam, result: Result) -> str:
    """One who still has debug prints in has often not yet written the `#1` either."""
    return renumbered(result.answer or "", exam.task.expected(result.case))


def _answers(exam: Exam, result: Result) -> bool:
    return result.is_right or exam.task.accepts(result.case, _numbered(exam, result))


def _looks(output: str | None) -> list[bool]:
    return [bool(re.fullmatch(r"[-#]?[\d.]+", word)) for word in (output or "").split()]
