"""How many calls a problem's listing makes on its largest cases; see scripts/count_calls.py."""

from __future__ import annotations

import json
from pathlib import Path

from backtrail.describing.problem import Problem
from backtrail.locales import Message
from backtrail.problems.prose import about

FOLDER = Path(__file__).with_name("calls")
MOST_CALLS = 1_000_000_000  # a search is stopped after so many
_IN_TIME = 50_000_000  # a search with more calls needs a rule to pass
_MUCH = 100


def amount(calls: int) -> Message:
    return Message("teach.calls_over" if calls == MOST_CALLS else "teach.calls_just", calls=calls)


class Measured:
    """A row of `counts` is a largest case: the plain search, and then one more rule at a time."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.counts: list[list[int]] = json.loads((FOLDER / f"{problem.name}.json").read_bytes())
        self.rules = [rule.__name__ for rule in problem.prunings]
        self.hardest = self.counts.index(max(self.counts))
        self.fewest_calls = min(self.counts[self.hardest])  # there, with the pruning rules
        self.gains_much = self.counts[self.hardest][0] > _MUCH * self.fewest_calls  # by those rules

    def on_the_hardest(self) -> list[tuple[Message, int]]:
        names = (about(self.problem, f"rule_{rule}") for rule in self.rules)
        labels = [Message("teach.plain"), *(Message("teach.plus_rule", rule=x) for x in names)]
        return list(zip(labels, self.counts[self.hardest], strict=True))

    def effects(self, rule: str) -> list[tuple[int, int]]:
        """The calls before and after it is added: on the hardest case, and where it saves most."""
        at = self.rules.index(rule)
        pairs = [(row[at], row[at + 1]) for row in self.counts]
        return [pairs[self.hardest], min(pairs, key=lambda pair: pair[1] / pair[0])]

    def needed(self) -> list[str]:
        """The first rules, as many as it takes to get through all largest cases in time."""
        worst = map(max, zip(*self.counts, strict=True))
        enough = (count for count, calls in enumerate(worst) if calls <= _IN_TIME)
        return self.rules[: next(enough, None)]
