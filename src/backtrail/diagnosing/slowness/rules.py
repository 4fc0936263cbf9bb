"""The pruning rule that a program lacks."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from backtrail.core.findings import Finding, Kind
from backtrail.diagnosing.slowness.slow_run import SlowRun
from backtrail.locales import Message
from backtrail.problems.kept import kept_cases
from backtrail.problems.measured import Measured, amount
from backtrail.problems.prose import about

_WORTH_A_RULE = 2.5  # times fewer calls
_AS_MANY = 0.7  # of the calls of a search without the rule


def needed_rule(run: SlowRun) -> Iterator[Finding]:
    if run.model:
        yield from _lacking(run, run.measured.needed())


def any_rule(run: SlowRun) -> Iterator[Finding]:
    if run.model and not (run.counter and run.counter.is_wasteful()):
        yield from _lacking(run, run.measured.rules)


def rule_beside_waste(run: SlowRun) -> Iterator[Finding]:
    """Its waste has no name, and a rule would save more than it wastes."""
    if run.model and run.counter and run.counter.is_wasteful():
        yield from _lacking(run, run.measured.rules, run.counter.growing[-1].excess)


def _lacking(
    run: SlowRun, rules: list[str], least_saving: float = _WORTH_A_RULE
) -> Iterator[Finding]:
    """Of these, the one that saves most on the slow input, if the program makes as many
    calls as a search without it does."""
    if not (run.model and (run.counter or run.pushing)):
        return
    problem, measured = run.model.problem, run.measured
    savings = dict(zip(measured.rules, pairwise(_our_calls(run, measured)), strict=True))
    for rule in sorted(rules, key=lambda x: savings[x][1] / savings[x][0]):
        index, (before, after) = measured.rules.index(rule), savings[rule]
        if before < least_saving * after or not (count := run.where_it_bites(index)):
            continue
        without, needed = count.ours[index : index + 2]
        if count.yours >= max(_AS_MANY * without, _WORTH_A_RULE * needed):
            name, why = about(problem, f"rule_{rule}"), about(problem, f"why_{rule}")
            numbers = {"calls": count.yours, "needed": needed}
            largest = {"before": amount(before), "after": amount(after)}
            said = Message("slow.lacks_rule", rule=name, why=why, **numbers, **largest)
            yield Finding(Kind.CAUSE, f"lacks_{rule}", said)
            where = "slow.at_rule_before_a_push" if run.pushing else "slow.at_rule"
            yield from run.at(run.pushing or run.opening, "rule", Message(where, rule=name))
            return


def _our_calls(run: SlowRun, measured: Measured) -> list[int]:
    """With one more rule at a time: on the slow input, or else on the hardest large one."""
    problem = measured.problem
    inputs = (problem.format.parse(x, problem.area) for x, _ in kept_cases(problem.name, "largest"))
    own = (index for index, given in enumerate(inputs) if given == run.slow.origin)
    return measured.counts[next(own, measured.hardest)]
