"""The search for edits that mend what a program was seen to get wrong.

Every edit is tried on the smallest failing case, and those that mend it on all the cases seen. One
that mends them and breaks none is only a candidate: the engine still has to confirm it. One that
mends many cases but not all is a first half, from which the search can go on.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from operator import eq
from typing import NamedTuple

from backtrail.core.budget import Allowance
from backtrail.describing.search import count_calls
from backtrail.diagnosing.edits.hiding import only_blinds, only_hushes
from backtrail.diagnosing.edits.oddities import flag_frozen_by
from backtrail.diagnosing.edits.usual import is_unmistakable, is_usual
from backtrail.diagnosing.evidence import ENOUGH_WRONG, Observation, is_demanding
from backtrail.diagnosing.mutants import MutantBuild
from backtrail.syntax.edits import Edit, Part
from backtrail.syntax.outline import ARGUMENTS, SUBSCRIPTS
from backtrail.syntax.tree import Splice, code_of, descend
from backtrail.tasks.task import Case, spread

_SAMPLE, _A_FEW, _MOST_HALVES = 12, 4, 5
_FEW_STEPS, _RETRIED = 500, 30
_MANY = 0.1  # of the failing cases
_A_THIRD = 0.33  # of those too
_MUCH = 3  # times the steps
# Seconds' worth of steps. Many edits loop for ever, and most of those do so on any input.
_AT_FIRST, _ONCE_HOPEFUL = 0.01, 0.2
_DROPPING = ("statement", "condition")  # the kinds of edit that drop a whole test, and a part


class Half(NamedTuple):
    """An edit that mends many more cases than it breaks: two faults may cancel out on some."""

    edit: Edit
    seen: list[Observation]  # as they are with it
    wrong: int  # of those cases, without it
    mended: int
    broken: int
    dropping: Edit | None  # the whole of the test that it changes, which it may only disarm

    @property
    def is_telling(self) -> bool:
        """Only a usual slip is. Any other edit that mends a part is as likely to make up for
        another line. So is one that mends all of these, and then fails on larger cases.
        Of one in several places, it is not known which place has helped."""
        is_much = max(ENOUGH_WRONG, _A_THIRD * self.wrong) <= self.mended < self.wrong
        is_a_family = self.edit.kind == "comparison" and len(self.edit.parts) > 1
        return is_much and is_unmistakable(self.edit) and not is_a_family


class EditSearch:
    def __init__(
        self,
        build: MutantBuild,
        seen: Sequence[Observation],
        allowance: Allowance,
        cause: str | None,
    ) -> None:
        """`cause` is the id of what is known already."""
        self._edits = {
            x: y
            for x, y in build.edits.items()
            if not (only_hushes(y, cause) or only_blinds(build.outline, y, cause))
        }
        self._build, self._seen, self._allowance = build, seen, allowance
        self._failing = sorted((x.case for x in seen if x.is_wrong), key=lambda case: case.size)
        self._passing = [each.case for each in seen if not each.is_wrong]
        self._helpful: dict[int, None] = {}  # those that have mended any failure

    def hopeful(self) -> Iterator[int]:
        """The numbers of those that mend the smallest failure, and break none of a few others."""
        for case in self._first_failing():
            for number in self._mending(case):
                if self._passes(number, spread(self._passing, 25)):
                    yield number

    def _mending(self, case: Case) -> Iterator[int]:
        """Where even the smallest failure takes a long search, a program that stops at once gives
        no measure of it. So the likeliest edits that ran out of steps get more."""
        numbers = [number for number in self._edits if number not in self._helpful]
        for seconds in (_AT_FIRST, _ONCE_HOPEFUL):
            results = self._build.results(((x, case) for x in numbers), seconds, self._allowance)
            stopped = []
            for number, result in zip(numbers, results, strict=False):
                if result.is_right:
                    self._helpful[number] = None
                    yield number
                elif result.is_overrun:
                    stopped.append(number)
            if not (stopped and seconds == _AT_FIRST and self._stops_too_soon(case)):
                return
            numbers = stopped[:_RETRIED]

    def _stops_too_soon(self, case: Case) -> bool:
        """It takes few steps, where the plain search makes more calls than that."""
        model = self._build.task.model
        own = next(self._build.results([(0, case)], _AT_FIRST, self._allowance), None)
        if not (model and own and own.run.steps < _FEW_STEPS) or case.parts:
            return False
        return count_calls(model.problem.search(case.origin), _FEW_STEPS) is None

    def _first_failing(self) -> list[Case]:
        """The smallest that this build fails too, if there is one. Where behaviour is undefined,
        it may pass them with no edit at all, and then any edit would seem to help."""
        trials = ((0, case) for case in self._failing[:10])
        results = self._build.results(trials, _AT_FIRST, self._allowance)
        return list(islice((each.case for each in results if not each.is_right), 1))

    def mends_all(self, number: int) -> bool:
        return self._passes(number, [*spread(self._failing, 15), *self._failing, *self._passing])

    def as_a_tutor_would(self, number: int) -> Edit:
        """The plainest edit that does the same. But `<=` for `<` mends a boundary, also where it
        leaves the last of several tests with nothing to refuse."""
        edit, plainest = (self._edits[x] for x in (number, self._plainest_like(number)))
        is_a_boundary = edit.kind == "comparison" and is_unmistakable(edit)
        return edit if is_a_boundary and not is_usual(self._build.outline, plainest) else plainest

    def _plainest_like(self, number: int) -> int:
        """`count < 0` for `count > 0` may only be a way to write `false`. If dropping a test, or a
        part of it, takes the very same steps as this edit, then that is what this edit does.
        So does one that has the test read another cell, if the test is not needed at all."""
        edits, cases = self._edits, spread([*self._failing, *self._passing], 30)
        sites = [part.site for part in edits[number].parts]

        def steps(each: int) -> Iterator[int | None]:
            results = self._build.results(
                ((each, x) for x in cases), _ONCE_HOPEFUL, self._allowance
            )
            return (x.run.steps if x.is_right else None for x in results)

        own, moves_an_index = [*steps(number)], _moves_an_index(edits[number])
        for kind in takewhile(lambda x: x != edits[number].kind, _DROPPING):
            for other, edit in edits.items():
                is_here = edit.kind == kind and [part.site for part in edit.parts] == sites
                if (
                    is_here
                    and sites[0].form == "value"
                    and not edit.splices[0].text.startswith(("not (", "!("))
                    and (moves_an_index or all(map(eq, steps(other), own)))
                    and self.mends_all(other)
                ):
                    return other
        behind = (
            self._test_of_a_frozen_flag,
            self._first_start_behind,
            self._cut_disarmed_by,
            self._test_disarmed_by,
        )
        return next(filter(None, (each(number) for each in behind)), number)

    def _test_of_a_frozen_flag(self, number: int) -> int | None:
        """An edit keeps a flag from ever changing. The fault is then the test that asks it."""
        edits = self._edits
        if (flag := flag_frozen_by(self._build.outline, edits[number])) is None:
            return None
        drops = (x for x in edits if _drops_a_test(edits[x]))
        asking = (x for x in drops if flag in map(code_of, descend(edits[x].changed)))
        return self._quickest_mending([*asking])

    def _test_disarmed_by(self, number: int) -> int | None:
        """An edit lies in a helper that only one test asks. If the program is right without that
        test, the edit has only kept the helper from ever objecting."""
        outline = self._build.outline
        helper = outline.owner(self._edits[number].changed)
        calls = outline.calls_to(helper) if helper and helper not in outline.recursive else []
        if len(calls) != 1:
            return None
        drops = (x for x, edit in self._edits.items() if _drops_a_test(edit))
        return self._quickest_mending(
            [x for x in drops if calls[0] in descend(self._edits[x].changed)]
        )

    def _cut_disarmed_by(self, number: int) -> int | None:
        """An edit that multiplies the work on inputs that were right already has put a memo or a
        cut out of action. If it is enough to drop one test, that test is the fault."""
        edits = self._edits
        is_of_a_test = edits[number].kind in (*_DROPPING, "comparison")
        if is_of_a_test or self._work(number) <= _MUCH * self._work(0):
            return None
        return self._quickest_mending([x for x in edits if _drops_a_test(edits[x])])

    def _first_start_behind(self, number: int) -> int | None:
        """An edit has a loop start at a number, not where its caller says. If it is enough to hand
        the first call that number, that call is the fault."""
        edits, part = self._edits, self._edits[number].parts[0]
        if not (edits[number].kind == "bound" and part.replaced.isidentifier()):
            return None
        constants = (x for x in edits if edits[x].kind == "constant")
        alike = (x for x in constants if edits[x].splices[0].text == part.splice.text)
        return self._quickest_mending([x for x in alike if _is_an_argument(edits[x])])

    def _quickest_mending(self, numbers: Sequence[int]) -> int | None:
        trials = ((x, self._failing[0]) for x in numbers)
        results = [*self._build.results(trials, _AT_FIRST, self._allowance)]
        hopeful = (x for x, result in zip(numbers, results, strict=False) if result.is_right)
        return min(filter(self.mends_all, hopeful), key=self._work, default=None)

    def _work(self, number: int) -> int:
        """Its steps on the largest inputs that were right already."""
        trials = ((number, x) for x in sorted(self._passing, key=lambda x: x.scale)[-_A_FEW:])
        return sum(x.run.steps for x in self._build.results(trials, _AT_FIRST, self._allowance))

    def halves(self) -> list[Half]:
        """After `hopeful`. The smallest failure may need both edits, so a later one is tried too.
        The best come first, and of those the ones that break nothing."""
        for case in self._failing[len(self._failing) // 4 :][:1]:
            list(self._mending(case))
        failing, passing = (spread(_quicker(x), _SAMPLE) for x in (self._failing, self._passing))
        # Where most inputs fail, the others may only pass because two faults cancel out.
        gains, cost = {}, min(2, 2 * len(self._passing) / max(len(self._failing), 1))
        # A test that is made idle by comparing it with some other variable loses a tie.
        for number in sorted(self._helpful, key=lambda x: self._edits[x].kind == "variable"):
            broken = len(passing) - len(self._right(number, passing))
            if broken <= len(passing) / 3 or len(self._failing) > 2 * len(self._passing):
                gains[number] = len(self._right(number, failing)) - cost * broken
        halves = map(self._half, sorted(gains, key=lambda x: -gains[x])[:_MOST_HALVES])
        useful = (x for x in halves if x.mended >= max(_MANY * x.wrong, 2 * x.broken))
        return sorted(useful, key=lambda each: (bool(each.broken), each.broken - each.mended))

    def _half(self, number: int) -> Half:
        failing, passing = _quicker(self._failing), _quicker(self._passing)
        right, tried = self._right(number, [*passing, *failing]), {*passing, *failing}
        seen = [x._replace(is_wrong=x.case not in right) for x in self._seen if x.case in tried]
        mended, broken = len(right.intersection(failing)), len({*passing} - right)
        edit = self._edits[number]
        return Half(edit, seen, len(failing), mended, broken, self._dropping(edit))

    def _dropping(self, edit: Edit) -> Edit | None:
        """Its test always false or always true: the one that has helped, if either has."""
        site, edits = edit.parts[0].site, self._edits
        drops = (x for x in edits if _drops_a_test(edits[x]) and edits[x] != edit)
        whole = [x for x in drops if edits[x].parts[0].site == site]
        whole.sort(key=lambda x: (x not in self._helpful, edits[x].kind != "statement"))
        return edits[whole[0]] if whole else None

    def _right(self, number: int, cases: Sequence[Case]) -> set[Case]:
        trials = ((number, case) for case in cases)
        results = self._build.results(trials, _AT_FIRST, self._allowance)
        return {each.case for each in results if each.is_right}

    def _passes(self, number: int, cases: Sequence[Case]) -> bool:
        """An edit that the allowance did not see through has not passed. A fault often makes a
        search end early, so without it the largest cases may be out of reach."""
        trials = [(number, case) for case in dict.fromkeys(cases)]
        passed = 0
        for result in self._build.results(trials, _ONCE_HOPEFUL, self._allowance):
            if result.is_overrun and is_demanding(self._build.task, result.case):
                smaller = [case for _, case in trials if case.scale < result.case.scale]
                return len(smaller) >= _SAMPLE // 2 and self._passes(number, smaller)
            if not result.is_right:
                return False
            passed += 1
        return passed == len(trials)


def _drops_a_test(edit: Edit) -> bool:
    return edit.kind in _DROPPING and edit.splices[0].text.lower() in ("true", "false")


def _is_an_argument(edit: Edit) -> bool:
    holder = edit.changed.parent
    return holder is not None and holder.type in ARGUMENTS


def _moves_an_index(edit: Edit) -> bool:
    site, (start, end, _) = edit.parts[0]
    cells = (each for each in descend(site.node) if each.type in SUBSCRIPTS)
    return edit.kind == "bound" and any(x.start_byte < start and end < x.end_byte for x in cells)


def _quicker(cases: Sequence[Case]) -> list[Case]:
    """All but the largest, which would take most of the time."""
    return sorted(cases, key=lambda case: case.scale)[: max(30, len(cases) * 2 // 3)]


def unshifted(text: str, first: Edit, second: Edit) -> Edit | None:
    """An edit of the once-edited text, as an edit of the original; None if the two overlap."""
    parts = []
    for site, (start, end, new) in second.parts:
        if (back := _range_before(first, start, end)) is None:
            return None
        parts.append(Part(site, Splice(*back, new)))
    blamed = _range_before(first, *second.blamed) or parts[0].splice[:2]
    line = text.encode().count(b"\n", 0, blamed[0]) + 1
    return second._replace(parts=tuple(parts), line=line, blamed=blamed)


def _range_before(edit: Edit, low: int, high: int) -> tuple[int, int] | None:
    """Where some bytes of an edited text were before the edit; None if it touched them."""
    for start, end, new in sorted(edit.splices):  # each is taken back in turn
        shift = end - start - len(new.encode())
        if low >= end - shift:
            low, high = low + shift, high + shift
        elif high > start:
            return None
    return low, high
