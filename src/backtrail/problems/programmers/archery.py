"""The archery match: share out n arrows for the widest lead over a rival who has already shot.

A ring is its place in `info`: ring 0 is worth 10 points, and the last one none.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations_with_replacement
from typing import NamedTuple

from backtrail.core import options
from backtrail.core.deadline import Move, Plan
from backtrail.core.light_typing import TYPE_CHECKING
from backtrail.describing.answers import Answer
from backtrail.describing.arguments import Arguments
from backtrail.describing.formats import Flaw, Given, Int, Line, Row
from backtrail.describing.mistakes import Mistake
from backtrail.describing.pictures import Moment, Scene
from backtrail.describing.pictures.canvas import CHOSEN, GROUND, PIECES, PLAIN, Canvas
from backtrail.describing.pictures.shapes import around, label, placed, rect
from backtrail.describing.problem import Inputs, Objection, Problem
from backtrail.describing.search import SKIP, Call, Change, Cut, Search, count_calls

if TYPE_CHECKING:
    from random import Random

TOP, RINGS, MOST_ARROWS = 10, 11, 10


def rule(given: Given) -> Flaw:
    return None if sum(given.info) == given.n else "other_total"


FORMAT = Arguments(
    Row("info", RINGS, Int("arrows", 0, MOST_ARROWS)),
    Line(Int("n", 1, MOST_ARROWS)),
    parameters={"n": "int", "info": "int[]"},
    returns="int[]",
    rule=rule,
)


def objection(given: Given, answer: str) -> Objection:
    try:
        mine = [int(count) for count in answer.strip("[]").split(",")]
    except ValueError:
        return None
    if len(mine) != RINGS:
        return None
    if min(mine) < 0 or sum(mine) != given.n:
        return "total", {"shot": sum(count for count in mine if count > 0), "n": given.n}
    rings = zip(range(TOP, -1, -1), mine, given.info, strict=True)
    lead = sum(points if own > rival else -points for points, own, rival in rings if own or rival)
    if lead <= 0:
        return "lead", {"lead": lead}
    search = Match(given)
    count_calls(search, 2**RINGS)
    best = search.tally.best
    return ("tie", {"lead": lead}) if best.lead == lead and best.arrows() != mine else None


class Shots(NamedTuple):
    """Of two, the greater is the better."""

    lead: int
    lowest_first: tuple[int, ...]

    def arrows(self) -> list[int]:
        return list(self.lowest_first[::-1])

    def __str__(self) -> str:
        return f"{self.lead:+} {self.arrows()}"


class WidestLead(Answer):
    def improves(self, value: Shots) -> bool:
        return self.best is None or value > self.best

    def result(self) -> str:
        return str(self.best.arrows() if self.best else [-1])


class Match(Search):
    """Give a ring up, or win it by one arrow. Spare arrows go where they win ties: on the last.
    The score is the lead if no further ring is won."""

    answer = WidestLead
    depth = TOP
    is_unordered = True

    def start(self) -> None:
        self.mine = [0] * RINGS

    def root(self) -> Call:
        return Call((), -sum(TOP - ring for ring in range(TOP) if self.given.info[ring]))

    def need(self, ring: int) -> int:
        return int(self.given.info[ring]) + 1

    def gain(self, ring: int) -> int:
        """Points that are taken from the rival count twice."""
        return (TOP - ring) * (2 if self.given.info[ring] else 1)

    def left(self, path: Plan) -> int:
        return int(self.given.n) - sum(self.need(ring) for ring, choice in path if choice != SKIP)

    def is_over(self, call: Call) -> bool:
        return super().is_over(call) or not self.left(call.path)

    def candidates(self, call: Call) -> Iterable[Move]:
        return (len(call.path), SKIP), (len(call.path), 0)

    def refuse(self, call: Call, move: Move) -> str | None:
        return "arrows" if move[1] != SKIP and self.need(move[0]) > self.left(call.path) else None

    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        return [] if move[1] == SKIP else [(self.mine, move[0], self.need(move[0]))]

    def score(self, call: Call, move: Move) -> int:
        return call.score + (0 if move[1] == SKIP else self.gain(move[0]))

    def spare(self, path: Plan) -> int:
        return self.left(path)

    def wins(self, lead: int) -> bool:
        return lead > 0

    def value(self, call: Call) -> Shots | None:
        lowest_first = self.spare(call.path), *self.mine[-2::-1]
        return Shots(call.score, lowest_first) if self.wins(call.score) else None

    def dead_end(self, call: Call) -> str:
        return "behind" if call.score else "draw"

    def words(self, call: Call, move: Move) -> dict[str, object]:
        points, need, left = TOP - move[0], self.need(move[0]), self.left(call.path)
        sign = "–" if move[1] == SKIP else points
        return {"points": points, "need": need, "left": left, "label": sign}


def too_far_behind(search: Match, call: Call) -> Cut:
    """No arrow adds more to the lead than the points of the highest ring that is left. An equal
    lead may still win the tie, so only a smaller one is given up."""
    bound = call.score + search.left(call.path) * (TOP - len(call.path))
    due = search.tally.best.lead if search.tally.best else 1
    return {"bound": bound, "due": due} if bound < due else None


class FirstOfATie(Match):
    def record(self, value: Shots, call: Call) -> None:
        if not self.tally.best or value.lead > self.tally.best.lead:
            super().record(value, call)


class LastOfATie(Match):
    def record(self, value: Shots, call: Call) -> None:
        if not self.tally.best or value.lead >= self.tally.best.lead:
            self.tally.best, self.tally.path = value, call.path


class OwnScore(Match):
    def record(self, value: Shots, call: Call) -> None:
        points = sum(TOP - ring for ring, arrows in enumerate(self.mine) if arrows)
        super().record(value._replace(lead=points), call)


class SpareArrowsDropped(Match):
    def spare(self, path: Plan) -> int:
        return 0


class DrawWins(Match):
    def wins(self, lead: int) -> bool:
        return lead >= 0


class EmptyRingsToTheRival(Match):
    def root(self) -> Call:
        return Call((), -sum(range(RINGS)))

    def gain(self, ring: int) -> int:
        return 2 * (TOP - ring)


class BestNotCopied(Match):
    def printed(self) -> str:
        return str(self.mine) if self.tally.best else super().printed()


_WIDTH, _PITCH, _ROWS = 480, 42, (30, 78, 126)


def picture(search: Match, moment: Moment) -> Scene:
    canvas, rival, call = Canvas(moment), search.given.info, search.root()
    for move in moment.path:
        call = Call((*call.path, move), search.score(call, move))
    is_final = canvas.is_judged or canvas.is_scored
    mine = [*search.mine[:TOP], search.spare(moment.path) if is_final else 0]
    canvas.add(GROUND, rect((4, _ROWS[1] - 25, _WIDTH - 8, 98), 16, "tray"))
    columns = []
    for ring in range(RINGS):
        x, is_won = _WIDTH / 2 + (ring - TOP / 2) * _PITCH, mine[ring] > rival[ring]
        own = mine[ring] or ("–" if is_final or ring < len(moment.path) else "")
        tones = (
            "violet strong" if rival[ring] and not is_won else "dim spent",
            "on strong" if is_won else "dim" if mine[ring] else "dim spent",
        )
        canvas.add(GROUND, label(TOP - ring, (x, _ROWS[0]), 19, "bold"))
        for text, tone, y in zip((rival[ring], own), tones, _ROWS[1:], strict=True):
            art = rect(around((0, 0), 34, 34), 17, "body") + label(text, size=18, kind="bold")
            canvas.add(PIECES, placed(art, (x, y), tone))
        form = CHOSEN if is_won else PLAIN
        if moment.move and moment.move[0] == ring:
            canvas.ring(around((x, _ROWS[2]), _PITCH, _PITCH), _PITCH / 2)
            form = canvas.accent.form
        columns.append((f"{TOP - ring} ", f"{rival[ring]} ", form.format(own or "_")))
    canvas.readout("➶", search.left(moment.path) - mine[TOP], tone="on")
    canvas.readout("Δ", f"{call.score:+}" if call.score else 0, is_focus=canvas.is_judged)
    rows = ("".join(x.rjust(4) for x in row).rstrip() for row in zip(*columns, strict=True))
    return canvas.finish(_WIDTH, _ROWS[2] + 38, "\n".join(rows))


def _match(rings: Sequence[int]) -> Given:
    return FORMAT.given(tuple(map(rings.count, range(RINGS))), len(rings))


def _drawn(fall: float, random: Random, n: int | None = None) -> Given:
    """Each ring is hit `fall` times as often as the one before. A good rival makes close games."""
    n = MOST_ARROWS if n is None else n
    options.between("n", n, 1, MOST_ARROWS)
    return _match(random.choices(range(RINGS), [fall**ring for ring in range(RINGS)], k=n))


def _of_sizes(sizes: Sequence[int], random: Random) -> Given:
    return _drawn(random.choice((0.6, 0.8, 1)), random, random.choice(sizes))


def recounted(given: Given, _: Random) -> Given:
    return given._replace(n=sum(given.info))


def tiny() -> Iterator[Given]:
    return (_match(x) for n in (1, 2) for x in combinations_with_replacement(range(RINGS), n))


PROBLEM = Problem(
    limits=(10, 2048),
    format=FORMAT,
    search=Match,
    inputs=Inputs(
        small=partial(_of_sizes, (3, 3, 4, 4, 5)),
        medium=partial(_of_sizes, (6, 6, 7)),
        tiny=tiny,
        counts=(400, 30),
        mend=recounted,
        shapes={"random": partial(_drawn, 1), "close": partial(_drawn, 0.7)},
        scale=lambda given: given.n,
    ),
    picture=picture,
    objection=objection,
    prunings=[too_far_behind],
    mistakes=[
        Mistake("tie_by_order", FirstOfATie, LastOfATie),
        Mistake("spare_arrows_dropped", SpareArrowsDropped),
        Mistake("best_not_copied", BestNotCopied),
        Mistake("own_score", OwnScore),
        Mistake("draw_wins", DrawWins),
        Mistake("empty_rings", EmptyRingsToTheRival),
    ],
)
