"""Many edits in one build. The number of a run switches one of them on; 0 switches on none.

An edit that loops for ever is stopped by its count of steps, so no clock decides which survive.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from backtrail.building.compiler import CompileError
from backtrail.building.program import Program
from backtrail.core.budget import Allowance
from backtrail.diagnosing.edits import edits_of
from backtrail.judging.exam import Exam, Result
from backtrail.languages.source import Source
from backtrail.languages.switching import edits_on
from backtrail.running.process import Ending
from backtrail.running.runner import Request, Run
from backtrail.syntax.edits import Edit
from backtrail.syntax.outline import Outline, writes_in
from backtrail.syntax.tree import code_of, depth_of
from backtrail.tasks.task import Case

_BUILDS = 5
_DEEPEST_TREE = 100  # the edits look at whole expressions, at each of their levels
_LONGEST_USUAL = 0.5  # seconds' worth of steps, for the program with no edit
_SLOWDOWN = 4  # an edit may take so many times the steps of no edit
_DEAR_STEPS = 2  # where steps take more than so many times the usual, CPU time is booked instead
_A_RUN, _A_KILL = 0.001, 0.2  # seconds that a warm run is booked at, beside its steps


class MutantBuild:
    """Close it. `edits` holds those that compile, by their numbers, the likeliest first."""

    def __init__(
        self, exam: Exam, program: Program, outline: Outline, edits: Mapping[int, Edit]
    ) -> None:
        self.edits, self.task = edits, exam.task
        self.outline = outline  # the nodes of the edits are those of its tree
        self._exam, self._program = exam, program
        self._speed = exam.language.steps_a_second
        self._usual: dict[Case, int] = {}

    def close(self) -> None:
        self._program.close()

    def warm_up(self, case: Case) -> None:
        """Start its host."""
        self._program.run(self._request(0, case, 1))

    def results(
        self, trials: Iterable[tuple[int, Case]], spare_seconds: float, allowance: Allowance
    ) -> Iterator[Result]:
        """Of each number on its case, in order, for as long as the allowance lasts.

        Each may take the steps of `spare_seconds`, or some times those of no edit.
        """
        if allowance.is_spent:
            return
        spare = int(spare_seconds * self._speed)
        jobs = ((case, self._request(number, case, spare)) for number, case in trials)
        runs = self._exam.workshop.lanes.map(lambda job: self._program.run(job[1]), jobs)
        for (case, request), run in runs:
            self._book(request, run, allowance)
            if run.ending is Ending.OUT_OF_TIME:
                steps = _SLOWDOWN * self._usual_steps(case, allowance)
                if steps > spare:
                    run = self._run(request.number, case, steps, allowance)
            yield self._exam.mark(case, run)
            if allowance.is_spent:
                return

    def _usual_steps(self, case: Case, allowance: Allowance) -> int:
        if case not in self._usual:
            run = self._run(0, case, int(_LONGEST_USUAL * self._speed), allowance)
            self._usual[case] = run.steps if run.ending is Ending.FINISHED else 0
        return self._usual[case]

    def _request(self, number: int, case: Case, steps: int) -> Request:
        """The seconds only stop what takes no steps: a sleep, or a long call of a library."""
        seconds = 0.3 + 4 * self._exam.language.start_seconds + 10 * steps / self._speed
        request = self._exam.request(case, seconds, is_fresh=False)
        return request._replace(number=number, most_steps=steps)

    def _run(self, number: int, case: Case, steps: int, allowance: Allowance) -> Run:
        request = self._request(number, case, steps)
        run = self._program.run(request)
        self._book(request, run, allowance)
        return run

    def _book(self, request: Request, run: Run, allowance: Allowance) -> None:
        start = self._exam.language.start_seconds if run.is_fresh else _A_RUN
        is_stopped = run.ending is Ending.OUT_OF_TIME and run.work < request.limits.seconds / 2
        if is_stopped or run.ending in (Ending.FINISHED, Ending.CRASHED):
            steps = request.most_steps if is_stopped else run.steps
            allowance.spend(max(start + steps / self._speed, run.work / _DEAR_STEPS))
        else:  # it was killed, with its host
            allowance.spend(request.limits.seconds if run.ending is Ending.OUT_OF_TIME else _A_KILL)


def build_mutants(
    exam: Exam, source: Source, only: Sequence[Edit] | None = None
) -> MutantBuild | None:
    """With all that might mend it, or `only` these. None if the source is too long or deep, or
    its edits do not compile."""
    language = source.language
    if len(source.text) > exam.budget.longest_edited_source:
        return None
    outline = exam.task.form.wrap(source).outline()  # what the form leaves out gets no edits
    if depth_of(outline.root) > _DEEPEST_TREE:
        return None
    listed = edits_of(outline, language.dialect) if only is None else only
    edits = dict(enumerate(_at_most(listed, exam.budget.edits), 1))
    for _ in range(_BUILDS):
        if (variant := language.switched(outline, edits)) is None:
            break
        try:
            program = exam.build(source.rewritten(variant), retry=False)
            return MutantBuild(exam, program, outline, edits)
        except CompileError as error:
            culprits = _culprits(edits, variant.text, error)
            edits = {number: edit for number, edit in edits.items() if number not in culprits}
    return None


def _at_most(edits: Sequence[Edit], count: int) -> list[Edit]:
    """Half of all edits put one variable for another, and few of those mend anything."""
    swaps = [each for each in edits if each.kind == "variable"]
    spare = {*swaps[max(0, len(swaps) - (len(edits) - count)) :]}
    return [each for each in edits if each not in spare][:count]


def _culprits(edits: Mapping[int, Edit], text: str, error: CompileError) -> set[int]:
    """An error on no edit's own line comes of one that changes the flow, as the loss of a `return`
    does, or of too many edits."""
    if marked := edits_on(text, error.lines) & edits.keys():
        return marked
    unset = {*re.findall(r"variable (\w+) might not have been initialized", str(error))}
    if unset and (unsetting := {x for x, edit in edits.items() if unset & _set_by(edit)}):
        return unsetting
    risky = {
        number
        for number, edit in edits.items()
        if edit.parts[0].site.form == "statement"
        and edit.kind in ("jump", "statement", "variable", "place")
    }
    unlikely = set(list(edits)[len(edits) // 2 :])
    return unlikely if "too large" in str(error) or not risky else risky


def _set_by(edit: Edit) -> set[str]:
    """The variables that get a value where it lies."""
    writes = (x for part in edit.parts for x in writes_in(part.site.node))
    return {code_of(each.target) for each in writes if each.operator == "="}
