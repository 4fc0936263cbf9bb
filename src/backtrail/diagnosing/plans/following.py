"""The plan behind a wrong answer: one that the program counts and should not, or one it loses.

All of it is what happened on the input shown. The line may be a right one that is told something
wrong, so it is evidence, and no fault.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from backtrail.core.budget import Allowance
from backtrail.core.deadline import Plan
from backtrail.core.findings import Finding, Kind, line_span, remark
from backtrail.describing.answers import Count, Max, Min
from backtrail.describing.formats import Given
from backtrail.describing.problem import Problem
from backtrail.describing.search import count_calls
from backtrail.diagnosing.direction import number_in
from backtrail.diagnosing.evidence import Observation
from backtrail.diagnosing.plans.calls import CallTree, Setting
from backtrail.diagnosing.plans.known import Key, KnownPlans
from backtrail.diagnosing.plans.losing import Follower
from backtrail.diagnosing.plans.reading import Example, Reading, learn
from backtrail.diagnosing.relaxing import as_far_as_allowed, in_a_row
from backtrail.locales import Message
from backtrail.problems.prose import about
from backtrail.syntax.outline import Outline, SearchOnly
from backtrail.tasks.task import Case, spread
from backtrail.tracing.tracer import Tracer

_EXAMPLES = 10
_MOST_CALLS = 250  # of the plain search, for a trace to be whole
_MOST_PLANS = 100


def plan_at_fault(
    problem: Problem,
    outline: Outline,
    tracer: Tracer,
    shown: Case,
    seen: Sequence[Observation],
    allowance: Allowance,
) -> Finding | None:
    """Only where the answer is the value of one plan, or the number of plans."""
    functions = {each.name for each in SearchOnly(outline.text, outline.root).recursive}

    def tree_of(case: Case) -> CallTree | None:
        if allowance.is_spent:
            return None
        recording = tracer.record(case, allowance=allowance)
        return CallTree(recording, functions) if recording.is_whole else None

    if problem.search.answer not in (Max, Min, Count) or shown.parts:
        return None
    if (tree := tree_of(shown)) is None:
        return None
    examples = [
        Example.of(problem, case.origin, traced, answer)
        for case, answer in spread(_instructive(problem, seen), _EXAMPLES)
        if (traced := tree_of(case))
    ]
    if (reading := learn(problem, examples)) is None:
        return None
    return _Inquiry(problem, shown.origin, outline, tree, reading).finding()


def _instructive(problem: Problem, seen: Sequence[Observation]) -> list[tuple[Case, int]]:
    """Inputs that it gets right, each with a plan of its own behind its answer."""
    found: dict[Plan, tuple[Case, int]] = {}
    for each in (x for x in seen if not (x.is_wrong or x.case.parts)):
        search, answer = problem.search(each.case.origin), number_in(each.answer)
        if count_calls(search, _MOST_CALLS) and search.tally.path and answer is not None:
            found.setdefault(search.tally.path, (each.case, int(answer)))
    return [*found.values()]


class _Inquiry:
    def __init__(
        self, problem: Problem, given: Given, outline: Outline, tree: CallTree, reading: Reading
    ) -> None:
        self.problem, self.given, self.outline = problem, given, outline
        self.tree, self.reading = tree, reading
        self.known = KnownPlans(problem, given, reading.naming)
        self.settings = tree.settings.get(reading.tally, [])

    def finding(self) -> Finding | None:
        if self.known.is_ambiguous or not self.known.is_whole:
            return None
        return self.of_a_count() if self.problem.search.answer is Count else self.of_a_best()

    def of_a_best(self) -> Finding | None:
        best = self.known.answer
        for last in self.settings[-1:]:
            if last.value == best:
                return None  # the search was right, and what follows it is not
            if found := self.broken_rule(last) or self.misjudged(last):
                return found
            tally = self.problem.search.answer()
            tally.best = best
            if tally.improves(last.value):
                return None  # then it may rightly give up on the best plans
        return self.lost([key for key, values in self.known.values.items() if best in values])

    def of_a_count(self) -> Finding | None:
        left = Counter({key: len(values) for key, values in self.known.values.items()})
        for setting in self.settings:
            key = self.reading.plan_at(setting)
            left[key] -= 1
            if left[key] < 0 and key in self.known.values:
                return self.counted(setting, "twice")
            if left[key] < 0:
                return self.broken_rule(setting)
        return self.lost([key for key in +left if left[key] == len(self.known.values[key])])

    def broken_rule(self, setting: Setting) -> Finding | None:
        key, known = self.reading.plan_at(setting), self.known
        start = next((key[:x] for x in range(len(key) + 1) if key[:x] not in known.paths), None)
        if start in known.refused:
            made, refusal = as_far_as_allowed(self.problem, self.given, known.refused[start])
            return self.said(setting, "forbidden", plan=in_a_row([*made, *filter(None, [refusal])]))
        if key in known.dead_ends and key not in known.values:
            why = about(self.problem, f"end_{known.dead_ends[key]}")
            return self.counted(setting, "no_solution", why=why)
        return None

    def misjudged(self, setting: Setting) -> Finding | None:
        values = self.known.values.get(self.reading.plan_at(setting), [])
        is_off = len({*values}) == 1 and setting.value not in values
        return self.counted(setting, "misjudged", worth=values[0]) if is_off else None

    def counted(self, setting: Setting, way: str, **values: object) -> Finding:
        key = self.reading.plan_at(setting)
        return self.said(setting, way, plan=in_a_row(self.moves_of(key)), **values)

    def said(self, setting: Setting, way: str, **values: object) -> Finding:
        """This says which rule the program gets wrong, and so is a cause. A lost plan only says
        where."""
        name, line = self.reading.tally, setting.line
        sets = Message("plans.sets", line=line, name=name, value=setting.value)
        said = Message(f"plans.{way}", sets=sets, **values)
        return remark(Kind.CAUSE, said, line_span(self.outline.text, line))

    def lost(self, keys: Sequence[Key]) -> Finding | None:
        """A search may rightly pass over a plan for its twin, so the one is taken that it follows
        farthest, and of those one that is lost where most are."""
        follower = Follower(self.outline, self.tree, self.reading)
        is_unordered = self.problem.search.is_unordered
        losses = {
            key: loss
            for key in keys[:_MOST_PLANS]
            if (loss := follower.loss_of(key, is_unordered=is_unordered))
        }
        if not losses:
            return None
        lines = Counter(loss.line for loss in losses.values())
        key = min(losses, key=lambda x: (len(x) - losses[x].made, -lines[losses[x].line]))
        (made, way, line), moves = losses[key], self.moves_of(key)
        kind = "uncounted" if self.problem.search.answer is Count else "best"
        plan = Message(f"plans.{kind}", plan=in_a_row(moves), value=self.known.answer)
        if way == "unscored":
            return self.note(Message("plans.unscored", plan=plan, line=line), line)
        if (at := made - (len(key) - len(moves))) < 0:
            return None  # at the move that the description takes for granted
        numbers = zip(self.reading.names, key[made], strict=True)
        held = ", ".join(f"{name} = {part + self.reading.first}" for name, part in numbers)
        move = Message("plans.up_to", number=at + 1, move=moves[at], held=held)
        return self.note(Message(f"plans.{way}", plan=plan, move=move, line=line), line)

    def moves_of(self, key: Key) -> list[Message]:
        return as_far_as_allowed(self.problem, self.given, self.known.paths[key])[0]

    def note(self, message: Message, line: int) -> Finding:
        return remark(Kind.NOTE, message, line_span(self.outline.text, line))
