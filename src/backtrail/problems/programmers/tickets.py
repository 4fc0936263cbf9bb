"""An itinerary: the alphabetically first route from ICN that uses every ticket once."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product

from backtrail.core import options
from backtrail.core.deadline import Deadline, Move, Outcome, Plan, proven
from backtrail.core.light_typing import TYPE_CHECKING
from backtrail.describing.answers import AnyOne
from backtrail.describing.arguments import Arguments
from backtrail.describing.formats import Flaw, Given, Int, Line, Rows
from backtrail.describing.mistakes import Mistake
from backtrail.describing.pictures import Moment, Scene
from backtrail.describing.pictures.canvas import CHOSEN
from backtrail.describing.pictures.tray import Tray
from backtrail.describing.problem import Inputs, Objection, Problem
from backtrail.describing.search import Call, Change, Cut, Search
from backtrail.describing.words import Word
from backtrail.problems.programmers.strings import LOWER_CASE, word_of

if TYPE_CHECKING:
    from random import Random

HOME, CAPITALS = "ICN", LOWER_CASE.upper()
FEWEST_AIRPORTS = 3
FEWEST_TICKETS, MOST_TICKETS = 2, 100  # the judge states no limit on them
_USUAL_TICKETS = 40


def first_route(given: Given) -> list[str]:
    """Hierholzer: always fly to the first airport. One that has no ticket left is the last of
    those not yet placed. The result means something only if a route exists. Cost: O(N log N)."""
    onward: dict[str, list[str]] = {}
    for start, end in sorted(given.tickets, reverse=True):
        onward.setdefault(start, []).append(end)
    stack, backwards = [HOME], []
    while stack:
        if onward.get(stack[-1]):
            stack.append(onward[stack[-1]].pop())
        else:
            backwards.append(stack.pop())
    return backwards[::-1]


def rule(given: Given) -> Flaw:
    if any(start == end for start, end in given.tickets):
        return "same_airport"
    route = first_route(given)
    flown = [(route[at - 1], route[at]) for at in range(1, len(route))]
    if sorted(flown) != sorted(map(tuple, given.tickets)):
        return "no_route"
    return "too_few_airports" if len(set(route)) < FEWEST_AIRPORTS else None


FORMAT = Arguments(
    Line(Int("N", FEWEST_TICKETS, MOST_TICKETS, beyond=1_000)),
    Rows("tickets", "N", Word("from", CAPITALS, 3, 3), Word("to", CAPITALS, 3, 3)),
    parameters={"tickets": "String[][]"},
    returns="String[]",
    rule=rule,
)


def objection(given: Given, answer: str) -> Objection:
    route, left = answer.split('"')[1::2], [*map(tuple, given.tickets)]
    if not route:
        return None
    if route[0] != HOME:
        return "home", {"start": route[0]}
    for flight in pairwise(route):
        if flight not in left:
            return "ticket", {"ticket": "→".join(flight)}
        left.remove(flight)
    return ("all", {"ticket": "→".join(left[0])}) if left else ("first", {})


class FirstRoute(AnyOne):
    def result(self) -> str:
        """Only a mistaken search finds none."""
        return self.best or "[]"


class Itinerary(Search):
    """A move is a ticket. They are tried by destination, so routes come in alphabetical order."""

    answer = FirstRoute
    move_parts = 1

    def start(self) -> None:
        self.tickets: Sequence[tuple[str, str]] = self.given.tickets
        self.depth = self.given.N
        self.used = [0] * self.given.N
        self.order = sorted(range(self.given.N), key=self.sort_key)

    def sort_key(self, ticket: int) -> str:
        return self.tickets[ticket][1]

    def here(self, path: Plan) -> str:
        return self.tickets[path[-1][0]][1] if path else HOME

    def candidates(self, call: Call) -> Iterable[Move]:
        return ((ticket,) for ticket in self.order)

    def refuse(self, call: Call, move: Move) -> str | None:
        if self.used[move[0]]:
            return "used"
        return None if self.tickets[move[0]][0] == self.here(call.path) else "elsewhere"

    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        return [(self.used, move[0], 1)]

    def value(self, call: Call) -> str:
        return json.dumps([HOME, *(self.tickets[ticket][1] for (ticket,) in call.path)])

    def words(self, call: Call, move: Move) -> dict[str, object]:
        if not move or not 0 <= move[0] < self.given.N:  # a plan may name any ticket
            return super().words(call, move)
        start, end = self.tickets[move[0]]
        return {"label": f"{start}→{end}", "start": start, "here": self.here(call.path)}


def out_of_reach(search: Itinerary, call: Call) -> Cut:
    """A ticket from an airport to which the unused tickets do not lead can never be used."""
    left = [ticket for ticket, used in zip(search.tickets, search.used, strict=True) if not used]
    here = search.here(call.path)
    reached = [here]
    for airport in reached:
        reached += {end for start, end in left if start == airport}.difference(reached)
    lost = next((ticket for ticket in left if ticket[0] not in reached), None)
    return {"here": here, "start": lost[0], "ticket": "→".join(lost)} if lost else None


class Greedy(Itinerary):
    def is_over(self, call: Call) -> bool:
        return all(self.refuse(call, move) for move in self.candidates(call))


class EqualTicketsMerged(Itinerary):
    def start(self) -> None:
        super().start()
        self.order = [at for at in self.order if self.tickets.index(self.tickets[at]) == at]


class MergedAndShorter(EqualTicketsMerged):
    def start(self) -> None:
        super().start()
        self.depth = len(self.order)


class NotSorted(Itinerary):
    def sort_key(self, ticket: int) -> str:
        return ""


class ByFirstLetter(Itinerary):
    def sort_key(self, ticket: int) -> str:
        return self.tickets[ticket][1][0]


def picture(search: Itinerary, moment: Moment) -> Scene:
    """The tickets in the order in which they are tried, and below them the route."""
    tray = Tray(moment, min(search.given.N + 1, 6))
    offer, route = tray.rack(len(search.order)), tray.rack(search.given.N + 1)
    place = {ticket: at for at, ticket in enumerate(search.order)}
    for ticket, at in place.items():
        text = "→".join(search.tickets[ticket])
        if search.used[ticket]:
            offer.chip(at, text, "blue square spent", CHOSEN)
        else:
            offer.chip(at, text, "blue square")
    route.sockets(range(1, search.given.N + 1))
    route.chip(0, HOME, "on square")
    for stop, (ticket,) in enumerate(moment.path, 1):
        route.fly(stop, search.tickets[ticket][1], "on square", offer, place[ticket])
    if moment.move:
        offer.focus(place[moment.move[0]])
    if tray.refused and not search.used[tray.refused[0]]:
        route.blame(len(moment.path))
    if tray.is_judged:
        route.focus_all()
    return tray.scene()


def fast(given: Given, _: Deadline) -> Outcome:
    """Of equal tickets the plan takes the first, as the search does."""
    unused: dict[tuple[str, str], list[Move]] = {}
    for at, ticket in enumerate(given.tickets):
        unused.setdefault(ticket, []).append((at,))
    route = first_route(given)
    return proven(json.dumps(route), (unused[leg].pop(0) for leg in pairwise(route)))


def tiny() -> Iterator[Given]:
    for count in (2, 3, 4):
        for stops in product(("AAA", "BBB", HOME), repeat=count):
            legs = tuple(pairwise((HOME, *stops)))
            yield from filter(FORMAT.is_valid, (FORMAT.given(count, x) for x in (legs, legs[::-1])))


def _trip(random: Random, count: int, airports: int, letters: str) -> Given:
    """The tickets, shuffled, of a route that visits just so many airports."""
    names = [HOME]
    while len(names) < airports:
        if (name := word_of(letters, 3, random)) not in names:
            names.append(name)
    while True:
        stops = names[1:] + random.choices(names, k=count + 1 - airports)
        legs = list(pairwise((HOME, *random.sample(stops, count))))
        if all(start != end for start, end in legs):
            return FORMAT.given(count, tuple(random.sample(legs, count)))


def _drawn(random: Random, least: int, most: int) -> Given:
    """Few airports make many routes, and few letters make names that begin alike."""
    count = random.randint(least, most)
    airports = max(FEWEST_AIRPORTS, count // 2) + random.choice((0, 0, 1))
    return _trip(random, count, airports, random.choice(("AB", "CIN", CAPITALS)))


def long_trip(random: Random, n: int = _USUAL_TICKETS) -> Given:
    """It comes back to an airport only a few times: accepted programs list every route."""
    options.between("n", n, FEWEST_TICKETS, MOST_TICKETS)
    return _trip(random, n, max(FEWEST_AIRPORTS, n // 2, n - 9), CAPITALS)


PROBLEM = Problem(
    limits=(10, 2048),
    format=FORMAT,
    search=Itinerary,
    inputs=Inputs(
        small=lambda random: _drawn(random, 3, 7),
        medium=lambda random: _drawn(random, 8, 11),
        tiny=tiny,
        counts=(500, 40),
        shapes={"random": long_trip},
    ),
    picture=picture,
    objection=objection,
    prunings=[out_of_reach],
    mistakes=[
        Mistake("greedy", Greedy),
        Mistake("equal_tickets_merged", EqualTicketsMerged, MergedAndShorter),
        Mistake("not_sorted", NotSorted),
        Mistake("by_first_letter", ByFirstLetter),
    ],
    fast=fast,
)
