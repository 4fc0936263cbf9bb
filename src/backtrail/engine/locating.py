"""The lines at fault in a wrong program. The first witness that speaks silences the rest:

one or two edits that mend it; behaviour that the language does not define; a move that mends it
when it is taken back; a usual slip that mends much of it; a slip that the syntax proves; a variable
that one case leaves for the next. With none of them, an unusual edit that mends it is mostly only
evidence.

A line, once named, is never taken back.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import chain, islice

from backtrail.core.budget import Allowance, Work
from backtrail.core.findings import Finding, Kind, byte_span, line_span, remark
from backtrail.diagnosing import crash
from backtrail.diagnosing.edit_search import EditSearch, Half, unshifted
from backtrail.diagnosing.edits.sizes import enlargements
from backtrail.diagnosing.edits.tricks import tilts_a_grid
from backtrail.diagnosing.edits.undos import undo_at_the_end
from backtrail.diagnosing.edits.usual import (
    cancels_an_assignment,
    is_unmistakable,
    is_usual,
    may_be_one_of_two,
    swaps_two_branches,
)
from backtrail.diagnosing.edits.variables import Variables
from backtrail.diagnosing.evidence import ENOUGH_WRONG, Observation
from backtrail.diagnosing.left_overs import missing_reset
from backtrail.diagnosing.mutants import MutantBuild, build_mutants
from backtrail.diagnosing.restoring import missing_undo
from backtrail.diagnosing.slips import is_a_missing_undo, is_an_own_sample
from backtrail.diagnosing.undo import variable_of
from backtrail.diagnosing.wrong_undo import wrong_undo
from backtrail.engine.blaming import badly_undone, fault_of, not_undone, text_edits
from backtrail.engine.confirming import Edits, Excuse, Located, screens_well
from backtrail.engine.events import Event, Found, Progress
from backtrail.engine.failed import Failed
from backtrail.engine.ideas import plan_behind
from backtrail.locales import Message
from backtrail.syntax.edits import Edit
from backtrail.syntax.outline import writes_in
from backtrail.syntax.tree import line_of, spliced
from backtrail.tasks.task import spread

_VARIED = 3  # different answers
_SEVERAL = 5  # failures
_RARELY = 0.05  # of the inputs
_NO_UNDO = Finding(Kind.CAUSE, "no_undo", Message("course.mistake_no_undo"))


def locate(
    failed: Failed, seen: Sequence[Observation], cause: Finding | None
) -> Generator[Event, None, list[Located]]:
    if failed.mutants is None:
        return []
    locator = _Locator(failed, seen, cause)
    yield from locator.search(failed.mutants.result())
    return locator.located


class _Locator:
    def __init__(self, failed: Failed, seen: Sequence[Observation], cause: Finding | None) -> None:
        self.failed, self.source, self.seen = failed, failed.source, seen
        self.cause = cause
        self.budget = failed.exam.budget
        self.allowance = Allowance(self.budget.trying_edits)
        self.confirmations = 0
        self.unconfirmed: list[Edit] = []  # they mend all that was seen, and fail elsewhere
        self.unusual: Edit | None = None  # it mends all that was seen, and no tutor may offer it
        self.located: list[Located] = []

    @property
    def cause_id(self) -> str | None:
        return self.cause.id if self.cause else None

    def search(self, build: MutantBuild | None) -> Iterator[Event]:
        halves = (yield from self.by_one_edit(build)) if build else []
        for half in halves[:2]:
            if not self.located and build and may_be_one_of_two(build.outline, half.edit):
                yield from self.by_a_second_edit(half)
        for witness in self.other_witnesses(build, halves):
            if not self.located:
                yield from witness
        if self.unusual and not self.located:
            yield from self.by_an_unusual_edit(self.unusual)

    def other_witnesses(
        self, build: MutantBuild | None, halves: Sequence[Half]
    ) -> Iterator[Iterator[Event]]:
        """The weaker ones yield to a crash, which has its line, and to a cause that is known. If
        one known mistake gives every answer, no edit can be mending one fault of several."""
        yield from (self.by_undefined_behaviour(), self.by_a_leak(), self.by_a_wrong_undo())
        if self.failed.crash:
            return
        if build and (self.cause is None or self.cause.model is None):
            yield self.by_an_edit_of_the_commoner_fault()
            yield self.by_half_an_edit(build, halves)
        if self.cause is None:
            yield from (self.by_a_slip(self.failed.slips), self.by_a_left_over(build))
        elif "no_undo" in self.cause.id.split("+"):
            yield self.by_a_slip(filter(is_a_missing_undo, self.failed.slips))
        elif self.cause.id == "reads_nothing":
            yield self.by_a_slip(filter(is_an_own_sample, self.failed.slips))

    def by_one_edit(self, build: MutantBuild) -> Generator[Event, None, list[Half]]:
        """If none does it, returns those that do a part. Only the likeliest is named: another line
        that also makes the answers right mostly makes up for this one."""
        search = EditSearch(build, self.seen, self.allowance, self.cause_id)
        yield Progress(Message("check.stage_edits"), 0, len(build.edits))
        hopeful = search.hopeful()
        for number in hopeful:
            yield Progress(Message("check.stage_edits"), number, len(build.edits))
            if not (self.is_worth_a_try(build, number) and search.mends_all(number)):
                continue
            edit = search.as_a_tutor_would(number)
            if tilts_a_grid(edit):
                continue
            if not is_usual(build.outline, edit) or self.only_reorders(edit):
                self.unusual = edit
                continue
            if (yield from self.is_confirmed(edit)):
                # In case the whole check refuses it.
                kin = (x for x in hopeful if build.edits[x].line == edit.line)
                others = (search.as_a_tutor_would(x) for x in kin if search.mends_all(x))
                usual = (x for x in others if is_usual(build.outline, x))
                yield from self.name(edit, others=(text_edits(self.source, x) for x in usual))
                return []
            self.unconfirmed.append(edit)
            if self.confirmations == self.budget.confirmations:
                break
        return [] if self.unusual else search.halves()

    def only_reorders(self, edit: Edit) -> bool:
        """Two branches that were the wrong way round would fail far more inputs."""
        fair = [each.is_wrong for each in self.seen if not each.is_sought]
        return swaps_two_branches(edit) and sum(fair) < _RARELY * len(fair)

    def is_worth_a_try(self, build: MutantBuild, number: int) -> bool:
        """After an unusual edit, one of two lines makes up for the other, and only a slip that is
        unmistakable says which."""
        if self.unusual is None:
            return True
        edit = build.edits[number]
        is_telling = edit.line == self.unusual.line or is_unmistakable(edit)
        return is_telling and is_usual(build.outline, edit)

    def by_a_second_edit(self, half: Half) -> Iterator[Event]:
        text = self.source.text
        halfway = replace(self.source, text=spliced(text, half.edit.splices))
        if self.allowance.is_spent or not (build := build_mutants(self.failed.exam, halfway)):
            return
        with closing(build):
            search = EditSearch(build, half.seen, self.allowance, self.cause_id)
            for number in filter(search.mends_all, search.hopeful()):
                edit = search.as_a_tutor_would(number)
                if not (second := unshifted(text, half.edit, edit)):
                    continue
                if not may_be_one_of_two(build.outline, edit) or cancels_an_assignment(edit):
                    return
                if (yield from self.is_confirmed(half.edit, second)):
                    first = half.edit
                    if half.dropping and (yield from self.is_confirmed(half.dropping, second)):
                        first = half.dropping
                    yield from self.name(first, second)
                    return

    def by_an_unusual_edit(self, edit: Edit) -> Iterator[Event]:
        """It gets the blame only with a second witness: its test turns a best plan away."""
        if not (yield from self.is_confirmed(edit)):
            return
        plan = plan_behind(self.failed, self.seen) if edit.kind == "condition" else None
        if plan and plan.id == "turned_away" and plan.span and plan.span.start.line == edit.line:
            yield from self.report(Located((replace(plan, kind=Kind.FAULT),)))
        else:
            said = Message("check.known_to_pass", line=edit.line, code=edit.subject)
            yield Found(remark(Kind.NOTE, said, byte_span(self.source.text, *edit.blamed)))

    def by_an_edit_of_the_commoner_fault(self) -> Iterator[Event]:
        """It mends every small failure, and a large input was wrong before and still is. Failures
        that were only found beside the first may all share its luck, and any edit that ends an
        endless loop gets tiny inputs right. Another variable may only disarm a test."""
        wrong = [each for each in self.seen if each.is_wrong]
        if sum(not each.is_sought for each in wrong) < _SEVERAL or self.failed.result.is_overrun:
            return
        for edit in self.unconfirmed[:1]:
            is_plain = edit.kind != "variable"
            if is_plain and self.screens_well([edit], self.budget.confirming, Excuse.RARER_FAULT):
                found = fault_of(self.failed, edit)
                hint = Message("check.hint_commoner", hint=found.message, wrong=len(wrong))
                yield from self.report(Located((replace(found, message=hint),)))

    def by_half_an_edit(self, build: MutantBuild, halves: Sequence[Half]) -> Iterator[Event]:
        """It is one fault of several, so it gets its line and is not offered as the fix. Luck mends
        a few failures, and many of a program that is greedy or stuck. If
        another line does as well, both only make up for a third."""
        if not halves or not self.failed.outline.recursive or self.failed.result.is_overrun:
            return
        half, *others = halves
        rights = {self.failed.exam.task.expected(x.case) for x in half.seen if not x.is_wrong}
        if len(rights) < _VARIED:
            return  # to print the commonest answer is often right, and no nearer the fault
        rivals = (
            x for x in others if x.edit.line != half.edit.line and x.mended > 0.8 * half.mended
        )
        is_believed = half.is_telling and is_usual(build.outline, half.edit)
        if is_believed and not (half.broken or any(rivals)):
            found, counts = (
                fault_of(self.failed, half.edit),
                {"mended": half.mended, "wrong": half.wrong},
            )
            hint = Message("check.hint_half", hint=found.message, **counts)
            yield from self.report(Located((replace(found, message=hint),)))

    def by_a_leak(self) -> Iterator[Event]:
        """That wrong answers change is not enough: they do so too if a flood's marks go back."""
        failed, source = self.failed, self.source
        tracer = failed.tracer if failed.outline.recursive else None
        found = tracer and missing_undo(failed.examiner, source, tracer, self.seen, must_mend=True)
        if found:
            if own := found.own_undo(failed.outline):
                name = next((x.name for x in writes_in(own)), variable_of(found.leak.change))
                yield from self.report(Located((badly_undone(self.source, name, line_of(own)),)))
                return
            variables = Variables(failed.outline, self.source.language.dialect)
            undo, line = undo_at_the_end(variables, found.statement), found.leak.line
            finding = not_undone(self.failed, line, line_span(self.source.text, line))
            yield from self.report(
                Located((finding,), [text_edits(self.source, undo)] if undo else [])
            )

    def by_a_wrong_undo(self) -> Iterator[Event]:
        if undo := wrong_undo(self.failed.examiner, self.source, self.seen):
            found = badly_undone(self.source, undo.name, undo.line)
            found = not_undone(self.failed, undo.line, found.span) if undo.is_missing else found
            yield from self.report(Located((found,)))

    def by_a_slip(self, found: Iterable[Finding]) -> Iterator[Event]:
        for slip in islice(found, 1):
            yield from self.report(Located((slip,)))

    def by_a_left_over(self, build: MutantBuild | None) -> Iterator[Event]:
        if build and (edit := missing_reset(build, Allowance(self.budget.observing))):
            found = fault_of(self.failed, edit)
            hint = Message("check.hint_besides", hint=found.message)
            yield from self.report(Located((replace(found, message=hint),)))

    def by_undefined_behaviour(self) -> Iterator[Event]:
        """The arrays of such a line, or of a crashing one, are then tried one larger. So are those
        that it oversteps on right answers too."""
        failed = self.failed
        place = failed.crash if failed.crash and failed.crash.span else None
        if place is None and (
            place := crash.undefined_behaviour(failed.exam, self.source, self.seen)
        ):
            yield from self.report(Located((place,)))
        line = place.span.start.line if place and place.span else None
        if line := line or crash.line_out_of_bounds(failed.exam, self.source, failed.result.case):
            self.confirmations = 0  # switched edits that only dodged the fault have used them up
            for edit in enlargements(failed.outline, line):
                if (yield from self.is_confirmed(edit)):
                    yield from self.name(edit)
                    return

    def is_confirmed(self, *edits: Edit) -> Generator[Event, None, bool]:
        """An edit that has mended a common fault needs few more cases: the chance that it is
        beside the point is gone long before the chance that a rarer fault is left."""
        if self.confirmations == self.budget.confirmations:
            return False
        yield Progress(Message("check.stage_screen_edit"))
        is_common = sum(x.is_wrong and not x.is_sought for x in self.seen) >= ENOUGH_WRONG
        is_first = self.confirmations == 0 and edits[0].kind != "size"
        self.confirmations += 1
        budget = self.budget
        work = budget.confirming_a_common_fault if is_common and is_first else budget.confirming
        excuse = Excuse.AS_SLOW_BEFORE if edits[1:] else Excuse.HARD_INPUT
        return self.screens_well(edits, work, excuse)

    def screens_well(self, edits: Sequence[Edit], work: Work, excuse: Excuse) -> bool:
        failures = spread([each.case for each in self.seen if each.is_wrong], ENOUGH_WRONG)
        changes = text_edits(self.source, *edits)
        return screens_well(self.failed.examiner, self.source, changes, failures, work, excuse)

    def name(self, *edits: Edit, others: Iterable[Edits] = ()) -> Iterator[Event]:
        findings = [fault_of(self.failed, edit) for edit in edits]
        if len(findings) > 1:
            hints = (Message("check.hint_pair", hint=each.message) for each in findings)
            findings = [replace(x, message=hint) for x, hint in zip(findings, hints, strict=True)]
        yield from self.report(
            Located(tuple(findings), chain([text_edits(self.source, *edits)], others))
        )

    def report(self, located: Located) -> Iterator[Event]:
        if self.cause is None and any(each.id == "leak" for each in located.findings):
            self.cause = _NO_UNDO
            yield Found(_NO_UNDO)
        self.located.append(located)
        yield from map(Found, located.findings)
