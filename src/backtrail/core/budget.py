"""How much work each step of a check may do. No step looks at a wall clock.

runs      of a program, or calls of a model. They are what bounds an ordinary program
seconds   of CPU time, and of a program's own sleep. They bound one whose runs are slow
steps     rounds of a loop and calls of a function, which a build with edits in it counts itself

None of these grows when other programs keep the machine busy, so neither does what a check finds.
"""

from __future__ import annotations

import math
from typing import NamedTuple

from backtrail.core.settings import Settings


class Work(NamedTuple):
    runs: float = math.inf
    seconds: float = math.inf

    def times(self, factor: float) -> Work:
        return Work(self.runs * factor, self.seconds * factor)


class Allowance:
    """What is left of some work. Whoever does the work books it here."""

    def __init__(self, work: Work) -> None:
        self.left = work

    def spend(self, seconds: float, runs: int = 1) -> None:
        self.left = Work(self.left.runs - runs, self.left.seconds - seconds)

    @property
    def is_spent(self) -> bool:
        return min(self.left) <= 0


class Budget(NamedTuple):
    """The defaults are those of `--budget 10`."""

    # Finding a failure.
    screening: Work = Work(10_000, 10)  # the tiny and random cases
    glancing: Work = Work(150, 0.3)  # at each stage of those, before any case is timed
    screening_large: Work = Work(1_000, 2.5)  # last of all, the kept large cases
    #: CPU seconds for one screening, beside the start-up. The next is for a program that needs it.
    #: They lie far apart, so that a noisy measurement seldom picks another.
    screen_timeouts: tuple[float, ...] = (0.25, 1, 4, 16)
    hunting: Work = Work(1_000, 10)  # for a wrong output that did not repeat
    repeating: Work = Work(6, 1)  # a failure, to see that it is steady
    generating: Work = Work(200, 16)  # the inputs of a folder, with their answers

    # Shrinking it.
    shrinking: Work = Work(6_000, 6)
    shrinking_a_stall: Work = Work(3_000, 1.5)  # each stall takes a whole screen timeout
    barren_candidates: int = 1_500  # invalid inputs in a row, before one way of making them is left

    # Explaining it.
    quieting: Work = Work(1_500, 5)  # the search for debug prints
    observing: Work = Work(400, 3)
    seeking_rare_failures: Work = Work(2_500, 2)
    probing: Work = Work(600, 4)  # inputs with one thing changed
    modelling: Work = Work(250_000, 8)  # all known mistakes and their pairs
    calls_of_a_model: int = 10_000  # after these, a model that agrees on enough inputs has matched
    rating: Work = Work(60_000, 5)  # trees of small inputs, for the shortcuts that each defeats
    traces: int = 3
    trace_seconds: float = 5
    edits: int = 1_500  # in one build
    longest_edited_source: int = 20_000  # characters; learners' programs have a tenth of that
    trying_edits: Work = Work(12_000, 12)  # here, seconds are worked out from steps
    following: Work = Work(11, 8)  # traces, to learn how a program spells a plan
    forcing: Work = Work(5_000, 5)
    confirmations: int = 4  # edited programs that are built and screened
    confirming: Work = Work(3_000, 4)  # optional cases for each of those
    confirming_a_common_fault: Work = Work(300, 1)  # for the first, if it mends many failures

    #: The last guard: wall-clock seconds from the verdict on. What it cuts short says so.
    guard_seconds: float = 600

    @staticmethod
    def of(settings: Settings) -> Budget:
        """A smaller `--budget` runs fewer cases. A larger one lengthens every search."""
        usual, share = Budget(), settings.budget / Settings.budget
        more = max(1.0, share)
        screening = usual.screening.times(share)
        return usual._replace(
            screening=screening,
            screening_large=usual.screening_large.times(share),
            glancing=usual.glancing._replace(runs=min(usual.glancing.runs, screening.runs / 6)),
            hunting=usual.hunting.times(more),
            generating=usual.generating._replace(seconds=usual.generating.seconds * more),
            shrinking=usual.shrinking.times(more),
            shrinking_a_stall=usual.shrinking_a_stall.times(more),
            observing=usual.observing.times(more),
            seeking_rare_failures=usual.seeking_rare_failures.times(more),
            modelling=usual.modelling.times(more),
            trying_edits=usual.trying_edits.times(more),
            confirming=usual.confirming.times(more),
            guard_seconds=usual.guard_seconds * more,
        )
