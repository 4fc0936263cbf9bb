"""Calls that the plain search does not make."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from backtrail.core.findings import Finding, Kind, general_cause
from backtrail.describing.answers import All, AnyOne
from backtrail.describing.answers import Count as Counting
from backtrail.describing.mistakes import waste
from backtrail.describing.search import Choose, walk
from backtrail.diagnosing.approach import has_a_worklist
from backtrail.diagnosing.relaxing import first_refusal, ignoring, reasons_in
from backtrail.diagnosing.slowness import queues
from backtrail.diagnosing.slowness.counting import Count, Counter
from backtrail.diagnosing.slowness.orders import (
    carries_its_path,
    deepest_call,
    judges_at_the_leaf,
    lag_of,
    lagging_starts,
    loops_blind_to_order,
    marks_nothing,
    only_goes_forward,
    picks_again,
    repeated_calls,
    repeats_in_other_orders,
    scanned_grid,
    takes_or_leaves_blindly,
    tries_every_move,
)
from backtrail.diagnosing.slowness.slow_run import SlowRun
from backtrail.locales import Message, is_message
from backtrail.problems.prose import about
from backtrail.syntax.branching import branchings, squeezed, steps_of
from backtrail.syntax.outline import CALLS, callee
from backtrail.syntax.tree import code_of, descend, line_of
from backtrail.tasks.task import Case, Model, spread

_TRACEABLE = 3_000  # calls, of which a trace holds enough to show two orders
_SPARE_LEVELS = 2  # a program may test on entry, and start with a move of its own
_INPUTS = 6
_FAR_MORE = 20  # times the calls; to test each plan only as it is popped costs less
_FEW = 0.1  # of the calls
_MANY_CALLS = 20  # before the probes stop a run, whose leaves may be dear


def wasted_calls(run: SlowRun) -> Iterator[Finding]:
    model, counter = run.model, run.counter
    if model is None:
        return
    if found := [*_permutations(run, model)]:
        yield from found
        return
    if counter is None:
        yield from _breadth_first(run)
        return
    last = counter.growing[-1]
    numbers = {"calls": last.yours, "needed": last.plain}
    wasteful = waste(model.problem.search, model.problem.waste)
    name = next((name for name, search in wasteful.items() if counter.fits(search)), None)
    lagging = None if counter.is_as_ours() else next(lagging_starts(run.outline), None)
    if name == "start_plus_one" and {x.start for x in branchings(run.outline)} == {"0"}:
        name = "every_order"  # the counts are alike, but it has no start to get wrong
    if not (name or lagging) and counter.is_wasteful():
        name = "every_order" if _goes_in_every_order(run, model, counter) else None
    if name and not (name == "every_order" and lagging):  # the source says why there are orders
        own = about(model.problem, f"slow_{name}", **numbers)
        yield (
            Finding(Kind.CAUSE, name, own)
            if is_message(own.key)
            else general_cause(name, **numbers)
        )
        yield from run.at(run.busiest_call, name, Message(f"slow.at_{name}"))
    elif lagging:
        yield Finding(Kind.CAUSE, "start_plus_one", lag_of(lagging))
        yield from run.at(
            line_of(lagging.call), "start_plus_one", Message("slow.at_start_plus_one")
        )
    elif counter.is_wasteful() and judges_at_the_leaf(run.outline):
        yield from _late_tests(run, model, counter, last)


def blind_to_order(run: SlowRun) -> Iterator[Finding]:
    """What the source shows where the small inputs end its search too early to."""
    for calls in loops_blind_to_order(run.outline):
        made = sum(run.recording.counts.get(line, 0) for line in {*map(line_of, calls)})
        if made > run.recording.calls / 2 > _MANY_CALLS:
            yield Finding(Kind.CAUSE, "every_order", Message("course.mistake_every_order"))
            yield from run.at(line_of(calls[0]), "every_order", Message("slow.at_every_order"))


def scans_from_the_first_cell(run: SlowRun) -> Iterator[Finding]:
    """What the source shows where even the small inputs take too long, or end its search early."""
    search = run.model and run.model.problem.search
    is_of_a_set = search and search.is_unordered and search.answer is not AnyOne
    if is_of_a_set and scanned_grid(run.outline):
        yield Finding(Kind.CAUSE, "every_order", Message("course.mistake_every_order"))
        yield from run.at(run.busiest_call, "every_order", Message("slow.at_every_order"))


def one_level_too_deep(run: SlowRun) -> Iterator[Finding]:
    """Nearly every call is sent back by its first test, which asks only for its depth. So that test
    gives the same for every round of the caller's loop."""
    counts = run.recording.counts
    for each in branchings(run.outline):
        guard, *rest = steps_of(each.function.body)
        test = re.fullmatch(r"if\(?(\w+)(?:==|>=?)\w+[):]\{?return;?\}?", squeezed(guard))
        if not (test and rest and test[1] in each.counted_up):
            continue
        calls, onward = run.recording.calls, counts.get(line_of(rest[0]), 0)
        if line_of(each.call) == run.busiest_call and _MANY_CALLS < onward < _FEW * calls:
            numbers = {"share": 1 - onward / calls, "line": line_of(guard), "name": test[1]}
            yield Finding(Kind.CAUSE, "too_deep", Message("slow.returns_at_once", **numbers))
            yield from run.at(run.busiest_call, "too_deep", Message("slow.at_too_deep"))
            return


def deeper_than_any_plan(run: SlowRun) -> Iterator[Finding]:
    """Each of its calls makes a move, so its depth can be set against ours."""
    model, counter, outline = run.model, run.counter, run.outline
    are_moves = {*outline.all_recursive_calls} == {each.call for each in branchings(outline)}
    if not (model and counter and are_moves and counter.is_wasteful()):
        return
    given = counter.growing[-1].given
    needed = max(len(event.call.path) for event in walk(model.problem.search(given)))
    depth = deepest_call(run.tracer.record(model.case(given)), {x.name for x in outline.recursive})
    if depth - 1 > needed + _SPARE_LEVELS:
        said = Message("slow.never_turns_back", depth=depth - 1, needed=needed)
        yield Finding(Kind.CAUSE, "too_deep", said)
        yield from run.at(run.busiest_call, "too_deep", Message("slow.at_too_deep"))


def repeated_work(run: SlowRun) -> Iterator[Finding]:
    if run.model and run.counter:
        growing = run.counter.growing
        traceable = sum(x.yours < _TRACEABLE for x in growing)
        small = growing[max(0, traceable - 1) :][:2]  # the next is traced in part
        yield from _repeats(run, (run.model.case(x.given) for x in small), "slow.on_a_small_input")


def repeated_when_slow(run: SlowRun) -> Iterator[Finding]:
    """A search that stops at the best that there can be may be done with every small input."""
    if run.counter:
        yield from _repeats(run, [run.slow], "slow.on_the_slow_input")


def _repeats(run: SlowRun, cases: Iterable[Case], where: str) -> Iterator[Finding]:
    """A function that builds a list of its results spends its time on those, not on its calls."""
    builds = r"\b(\w+)\.(push|append|extend|add|addAll)\((?s:.*)\breturn +\1\b"
    if any(re.search(builds, code_of(x.body)) for x in run.outline.recursive):
        return
    for recording in map(run.tracer.record, cases):
        repeated, calls = repeated_calls(recording, {x.name for x in run.outline.recursive})
        if repeated > max(10, calls / 3):
            said = Message("slow.repeats", where=Message(where), repeated=repeated, calls=calls)
            yield Finding(Kind.CAUSE, "repeats", said)
            yield from run.at(run.busiest_call, "repeats", Message("slow.at_repeats"))
            return


def wasted_pushes(run: SlowRun) -> Iterator[Finding]:
    """A search on a stack of its own, whose pushes outgrow the plain search's calls."""
    if not (run.pushing and run.small):
        return
    worst = max(map(run.with_pushes, spread(run.small, _INPUTS)), key=lambda each: each.excess)
    if worst.excess > _FAR_MORE:
        said = Message("slow.more_pushes", calls=worst.yours, needed=worst.plain)
        yield Finding(Kind.CAUSE, "more_pushes", said)
        yield from run.at(run.pushing, "more_pushes", Message("slow.at_more_pushes"))


def _permutations(run: SlowRun, model: Model) -> Iterator[Finding]:
    calls = (x for x in descend(run.outline.root) if x.type in CALLS)
    lines = [line_of(x) for x in calls if callee(x)[1] == "permutations"]
    if lines and model.problem.search.is_unordered:
        yield Finding(Kind.CAUSE, "every_order", Message("slow.permutations"))
        yield from run.at(lines[0], "every_order", Message("slow.at_every_order"))


def _breadth_first(run: SlowRun) -> Iterator[Finding]:
    if has_a_worklist(run.outline) and (queue := queues.growing_queue(run.outline, run.recording)):
        has_own_state = carries_its_path(run.outline, queue.line)
        name = "breadth_first" if has_own_state else "requeues"
        if has_own_state or marks_nothing(run.outline, queue.line):
            yield Finding(Kind.CAUSE, name, Message(f"slow.{name}"))
        hint = Message("slow.queue", count=queue.times, total=run.total)
        yield from run.at(queue.line, "queue", hint)


def _goes_in_every_order(run: SlowRun, model: Model, counter: Counter) -> bool:
    """Where the order of the moves matters, each order is a search of its own."""
    search = model.problem.search
    grid = scanned_grid(run.outline)
    if not (search.is_unordered or "every_order" in model.problem.waste):
        return search.answer is Counting and len({*grid}) == 1  # pieces on a square board
    if only_goes_forward(run.outline):
        return False
    is_of_items = issubclass(search, Choose)
    if grid or (is_of_items and picks_again(run.outline)):
        return True
    small = [x for x in counter.growing if x.yours < _TRACEABLE][-2:] or counter.growing[:1]
    recordings = (run.tracer.record(model.case(each.given)) for each in small)
    return any(repeats_in_other_orders(x, by_value=is_of_items) for x in recordings)


def _late_tests(run: SlowRun, model: Model, counter: Counter, last: Count) -> Iterator[Finding]:
    problem = model.problem
    reasons = reasons_in(problem, last.given)
    groups = [*({x} for x in reasons), *(reasons - {x} for x in reasons), reasons]
    for group in dict.fromkeys(map(frozenset, filter(None, groups))):
        if counter.fits(ignoring(problem.search, group), 0.6, 1.7):
            example = first_refusal(problem, last.given, group)
            numbers = {"calls": last.yours, "needed": last.plain, "example": example}
            yield Finding(Kind.CAUSE, "late_test", Message("slow.late_test", **numbers))
            yield from run.at(run.busiest_call, "late_test", Message("slow.at_late_test"))
            return
    is_a_listing = problem.search.answer is All  # where order is a rule that refuses nothing
    is_far_off = last.excess > 2 if reasons else is_a_listing
    call = tries_every_move(run.outline) or takes_or_leaves_blindly(run.outline)
    if is_far_off and call:
        said = Message("slow.no_test", calls=last.yours, needed=last.plain)
        yield Finding(Kind.CAUSE, "late_test", said)
        yield from run.at(line_of(call), "late_test", Message("slow.at_late_test"))
