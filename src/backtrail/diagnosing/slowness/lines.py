"""The loop or the statement in which the time goes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain

from backtrail.core.findings import Finding, Kind, general_cause
from backtrail.describing.answers import AnyOne
from backtrail.diagnosing.approach import never_comes_back
from backtrail.diagnosing.printing import prints_in
from backtrail.diagnosing.slowness import costs, loops, queues
from backtrail.diagnosing.slowness.slow_run import SlowRun
from backtrail.locales import Message
from backtrail.problems.measured import amount
from backtrail.syntax.branching import steps_of
from backtrail.syntax.outline import CALLS, callee, field
from backtrail.syntax.tree import contents_of, descend, line_of

_MAKING_ALL = ("permutations", "combinations", "product", "next_permutation")
_SMALL_INPUTS = 4
_OFTEN = 20
_OVERWHELMING = 40  # times all statements; only a list that grows long costs that


def endless_loop(run: SlowRun) -> Iterator[Finding]:
    needs_a_guess = run.model is not None and run.model.problem.search.answer is AnyOne
    never_guesses = needs_a_guess and never_comes_back(run.outline)
    loop = loops.endless_loop(run.whole, run.recording, 100 if never_guesses else 1_000)
    if loop and (run.is_stuck or never_guesses):
        if never_guesses:
            yield Finding(Kind.CAUSE, "searchless", Message("slow.never_guesses"))
        yield from run.at(loop.line, loop.kind, Message("slow.endless"))


def sifting_loop(run: SlowRun) -> Iterator[Finding]:
    if loop := loops.sifting_loop(run.whole, run.recording):
        yield Finding(Kind.CAUSE, "sifting", Message("slow.sifting"))
        yield from run.at(loop.line, loop.kind, Message("slow.at_sifting", count=loop.times))


def long_loop(run: SlowRun) -> Iterator[Finding]:
    if loop := loops.long_loop(run.whole, run.recording):
        yield from run.at(loop.line, loop.kind, Message("slow.long_loop", count=loop.times))


def late_loop(run: SlowRun) -> Iterator[Finding]:
    """A long loop that only starts once the search is over, and so after the first counts end."""
    if loops.long_loop(run.whole, run.recording) or run.longer is run.recording:
        return
    if loop := loops.long_loop(run.whole, run.longer, least_entries=1):
        yield from run.at(loop.line, loop.kind, Message("slow.late_loop", count=loop.times))


def hoarding(run: SlowRun) -> Iterator[Finding]:
    if run.is_out_of_memory and (kept := queues.growing_list(run.whole, run.recording)):
        yield Finding(Kind.CAUSE, "hoards", Message("slow.hoards"))
        yield from run.at(kept.line, kept.kind, Message("slow.at_hoards", count=kept.times))


def dear_statements(run: SlowRun) -> Iterator[Finding]:
    if run.counter and not run.counter.is_in_step():
        return
    if found := costs.dearest(run.whole, run.recording)[:2]:
        yield from chain(_costly_calls(run), _lines_of(run, found))


def overwhelming_lookup(run: SlowRun) -> Iterator[Finding]:
    """It outweighs all other statements many times, so fewer calls would help far less."""
    found = costs.dearest(run.whole, run.recording, _OVERWHELMING)
    return _lines_of(run, [each for each in found if each.kind == "lookup"])


def _lines_of(run: SlowRun, found: list[costs.Cost]) -> Iterator[Finding]:
    for kind, line, times in found:
        yield from run.at(line, kind, Message(f"slow.{kind}", count=times, total=run.total))


def scanning_loop(run: SlowRun) -> Iterator[Finding]:
    """With no loop to show for it, the fault may as well be a rule or a memo that is missing."""
    counter, calls = run.counter, run.recording.calls
    loop = loops.busiest_loop(run.whole, run.recording)
    if counter and counter.is_in_step() and calls and loop:
        yield from _costly_calls(run)
        hint = Message("slow.scan", each=round(loop.times / calls), share=loop.times / run.total)
        yield from run.at(loop.line, "scan", hint)


def library_call(run: SlowRun) -> Iterator[Finding]:
    """Only if it makes far more candidates than our search makes calls and the time goes into them,
    or if it never gets done."""
    calls = (x for x in descend(run.outline.root) if x.type in CALLS)
    aliases = re.findall(rf"(?:{'|'.join(_MAKING_ALL)}) +as +(\w+)", run.outline.code)
    makers = (x for x in calls if callee(x)[1] in (*_MAKING_ALL, *aliases))
    ran = [x for x in makers if run.recording.counts.get(line_of(x))]
    if not (run.model and ran) or run.outline.recursive:
        return
    fed = list(loops.lines_fed_by(ran[-1], run.whole))
    if run.recording.is_busy and all(map(run.recording.was_left_early, fed)):
        return
    hint = None if run.recording.is_busy else Message("slow.at_library")
    for count in () if hint else run.small[::-1][:_SMALL_INPUTS]:
        recording = run.tracer.record(run.model.case(count.given), counts_only=True)
        # Where rules gain little, as many candidates as the plain search makes calls are no fault.
        enough = count.ours[-1] if run.measured.needed() or run.measured.gains_much else count.plain
        if (made := max(recording.counts.get(line, 0) for line in fed)) > 2.5 * enough:
            hint = Message("slow.at_library_counted", made=made, needed=count.ours[-1])
            break
    if hint:
        calls_needed = amount(run.measured.fewest_calls)
        yield Finding(Kind.CAUSE, "all_candidates", Message("slow.library", calls=calls_needed))
        yield from run.at(line_of(ran[-1]), "library", hint)


def flooding_again(run: SlowRun) -> Iterator[Finding]:
    cells = len(run.slow.text.split())
    if queue := queues.flooding_again(run.whole, run.recording, cells):
        yield Finding(Kind.CAUSE, queue.kind, Message(f"slow.{queue.kind}", count=queue.times))
        yield from run.at(queue.line, queue.kind, Message(f"slow.at_{queue.kind}"))


def flooding_for_each_plan(run: SlowRun) -> Iterator[Finding]:
    if flood := queues.flood_for_each_plan(run.whole, run.longer):
        hint = Message("slow.floods", count=flood.times, total=run.longer.total)
        yield from run.at(flood.line, flood.kind, hint)


def going_on(run: SlowRun) -> Iterator[Finding]:
    """It had printed all of a right answer when it was stopped."""
    searching = (x for each in run.whole.searching for x in prints_in(each.body))
    lines = [line for line in map(line_of, searching) if run.recording.counts.get(line)]
    if run.has_answered and lines and run.model and run.model.problem.search.answer is AnyOne:
        yield Finding(Kind.CAUSE, "goes_on", Message("slow.goes_on"))
        yield from run.at(lines[-1], "goes_on", Message("slow.at_goes_on"))


def solving_again(run: SlowRun) -> Iterator[Finding]:
    """Any one solution will do, and it gets to the end of its search time and again. That end is
    the first test of a call, if it is passed just once where there is one solution."""
    if not (run.model and run.model.problem.search.answer is AnyOne and run.small):
        return
    for function in run.outline.recursive:
        guard = steps_of(function.body)[0]
        ending = field(guard, "consequence") if guard.type == "if_statement" else None
        if ending is None or function.name in run.outline.called_by(ending):
            continue
        first, *more = map(line_of, contents_of(ending) or [guard])  # a bare return is a dead end
        if more and (count := run.recording.counts.get(more[-1], 0)) > _OFTEN:
            easy = run.tracer.record(run.model.case(run.small[0].given), counts_only=True)
            if easy.counts.get(more[-1]) == 1:
                yield Finding(Kind.CAUSE, "goes_on", Message("slow.solves_again", count=count))
                yield from run.at(first, "goes_on", Message("slow.at_solves_again"))


def _costly_calls(run: SlowRun) -> Iterator[Finding]:
    if run.counter:
        last = run.counter.growing[-1]
        yield general_cause("slow_calls", calls=last.yours, needed=last.plain)
