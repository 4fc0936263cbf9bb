"""What one case leaves for the next, in a program that is also wrong on single cases.

No right answer is needed: a case must get the same answer after another case as it gets alone.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice

from backtrail.core.budget import Allowance
from backtrail.diagnosing.mutants import MutantBuild
from backtrail.judging.exam import Result
from backtrail.syntax.edits import Edit
from backtrail.tasks.comparing import numbered_cases
from backtrail.tasks.task import Case, StageName, cases_named

_PAIRS, _LEAST_PAIRS = 16, 2
_SPARE_SECONDS = 0.2


def missing_reset(build: MutantBuild, allowance: Allowance) -> Edit | None:
    """The edit that changes no answer to a case alone, and gives it that answer in a pair too."""

    def answers(number: int, cases: Iterable[Case]) -> Iterator[str | None]:
        trials = ((number, case) for case in cases)
        return map(_last_answer, build.results(trials, _SPARE_SECONDS, allowance))

    resets = [number for number, edit in build.edits.items() if edit.kind == "case_reset"]
    several = cases_named(build.task, StageName.SEVERAL) if resets else ()
    changed: dict[Case, str] = {}
    for pair in islice((case for case in several if len(case.parts) == 2), _PAIRS):
        found = [*answers(0, (*pair.parts, pair))]
        if len(found) == 3 and found[0] and found[1] and found[1] != found[2]:
            changed[pair] = found[1]
    cases, due = [*changed, *(pair.parts[1] for pair in changed)], [*changed.values()] * 2
    mending = (x for x in resets if len(changed) >= _LEAST_PAIRS and [*answers(x, cases)] == due)
    return next((build.edits[number] for number in mending), None)


def _last_answer(result: Result) -> str | None:
    answers = numbered_cases(result.answer or "")
    is_whole = len(answers) == max(1, len(result.case.parts))
    return " ".join(answers[-1].split()[1:]) if is_whole else None
