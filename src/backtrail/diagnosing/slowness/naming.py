"""From the counts of a slow program to what it lacks, and the line where that belongs."""

from __future__ import annotations

from backtrail.core.findings import Finding, Kind, remark
from backtrail.diagnosing.slowness import lines, rules, waste
from backtrail.diagnosing.slowness.slow_run import SlowRun
from backtrail.locales import Message

_CAUSES = (  # the first that holds is named
    lines.going_on,
    lines.solving_again,
    lines.flooding_again,
    lines.endless_loop,
    lines.sifting_loop,
    waste.wasted_calls,
    lines.hoarding,
    waste.blind_to_order,
    waste.one_level_too_deep,
    waste.deeper_than_any_plan,
    waste.scans_from_the_first_cell,
    waste.wasted_pushes,
    rules.needed_rule,
    lines.late_loop,
    lines.dear_statements,
    lines.overwhelming_lookup,
    waste.repeated_work,
    rules.any_rule,
    lines.scanning_loop,
    lines.long_loop,
    lines.library_call,
    rules.rule_beside_waste,
    waste.repeated_when_slow,
    lines.flooding_for_each_plan,
)


def why_slow(run: SlowRun) -> list[Finding]:
    for explain in _CAUSES:
        if found := [*explain(run)]:
            return found
    if run.counter and run.counter.is_wasteful():
        pairs = (f"{x.yours:,} : {x.plain:,}" for x in run.counter.growing)
        return [remark(Kind.NOTE, Message("slow.more_calls", pairs=", ".join(pairs)))]
    return []
