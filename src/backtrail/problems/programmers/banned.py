"""Banned users: how many sets of ids match the masked ids one to one. `*` hides one letter."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import combinations, product

from backtrail.core import options
from backtrail.core.deadline import Deadline, Move, Outcome, Plan, proven
from backtrail.core.light_typing import TYPE_CHECKING
from backtrail.describing.answers import Count
from backtrail.describing.arguments import Arguments
from backtrail.describing.formats import Flaw, Given, Int, Line, Row
from backtrail.describing.mistakes import Mistake, combined
from backtrail.describing.pictures import Moment, Scene
from backtrail.describing.pictures.canvas import CHOSEN
from backtrail.describing.problem import Inputs, Problem
from backtrail.describing.search import Call, Change, Cut, Search
from backtrail.describing.words import Word
from backtrail.problems.programmers.strings import LETTERS_AND_DIGITS, tray_for, word_of

if TYPE_CHECKING:
    from random import Random

MOST_USERS, LONGEST = 8, 8


def letters_agree(pattern: str, user: str) -> bool:
    """As far as both go."""
    return all(pattern[at] in ("*", user[at]) for at in range(min(len(pattern), len(user))))


def groups(given: Given) -> set[int]:
    """Each set of users as bits, one pattern after another. Cost: O(N 2^N)."""
    found = {0}
    for pattern in given.banned_id:
        users = enumerate(given.user_id)
        bits = [1 << at for at, x in users if len(x) == len(pattern) and letters_agree(pattern, x)]
        found = {group | bit for group in found for bit in bits if not group & bit}
    return found


def rule(given: Given) -> Flaw:
    if any("*" not in pattern for pattern in given.banned_id):
        return "no_star"
    return None if groups(given) else "no_match"


FORMAT = Arguments(
    Line(Int("N", 1, MOST_USERS), Int("M", 1, "N")),
    Row("user_id", "N", Word("user_id", LETTERS_AND_DIGITS, 1, LONGEST), distinct=True),
    Row("banned_id", "M", Word("banned_id", LETTERS_AND_DIGITS + "*", 1, LONGEST)),
    parameters={"user_id": "String[]", "banned_id": "String[]"},
    returns="int",
    rule=rule,
)


class Banned(Search):
    """Each call gives the next pattern a user."""

    answer = Count
    move_parts = 1

    def start(self) -> None:
        self.depth = self.given.M
        self.used = [0] * self.given.N
        self.counted: set[Hashable] = set()
        self.first_ways: dict[frozenset[Move], Plan] = {}  # kept by the rule `met_before`

    def candidates(self, call: Call) -> Iterable[Move]:
        return ((user,) for user in range(self.given.N))

    def mismatch(self, pattern: str, user: str) -> str | None:
        if len(pattern) != len(user):
            return "length"
        return None if letters_agree(pattern, user) else "letter"

    def pair(self, call: Call, move: Move) -> tuple[str, str]:
        return self.given.banned_id[len(call.path)], self.given.user_id[move[0]]

    def refuse(self, call: Call, move: Move) -> str | None:
        return "used" if self.used[move[0]] else self.mismatch(*self.pair(call, move))

    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        return [(self.used, move[0], 1)]

    def key(self, call: Call) -> Hashable:
        return frozenset(call.path)

    def value(self, call: Call) -> int | None:
        return None if self.key(call) in self.counted else 1

    def record(self, value: int, call: Call) -> None:
        self.counted.add(self.key(call))
        super().record(value, call)

    def dead_end(self, call: Call) -> str:
        return "counted"

    def words(self, call: Call, move: Move) -> dict[str, object]:
        pattern, user = self.pair(call, move)
        return {"label": user, "pattern": pattern}


def met_before(search: Banned, call: Call) -> Cut:
    """The same users leave the same patterns and the same others, so they end in the same sets."""
    first = search.first_ways.setdefault(frozenset(call.path), call.path)
    if first == call.path:
        return None
    return {"users": ", ".join(search.given.user_id[user] for (user,) in first)}


class OrdersCounted(Banned):
    def value(self, call: Call) -> int | None:
        return 1


class JoinedAsListed(Banned):
    def key(self, call: Call) -> Hashable:
        return "".join(self.given.user_id[user] for (user,) in sorted(call.path))


class JoinedSorted(Banned):
    def key(self, call: Call) -> Hashable:
        return "".join(sorted(self.given.user_id[user] for (user,) in call.path))


class LettersSorted(Banned):
    def key(self, call: Call) -> Hashable:
        return tuple(sorted(x for (user,) in call.path for x in self.given.user_id[user]))


class UserTwice(Banned):
    def refuse(self, call: Call, move: Move) -> str | None:
        return self.mismatch(*self.pair(call, move))


class LengthIgnored(Banned):
    def mismatch(self, pattern: str, user: str) -> str | None:
        return None if letters_agree(pattern, user) else "letter"


class LongerUserFits(Banned):
    def mismatch(self, pattern: str, user: str) -> str | None:
        return super().mismatch(pattern, user[: len(pattern)])


class StarIsAnyRun(Banned):
    def mismatch(self, pattern: str, user: str) -> str | None:
        from fnmatch import fnmatchcase

        return None if fnmatchcase(user, pattern) else "letter"


class StarIsAnyRunOfOneLength(StarIsAnyRun):
    def mismatch(self, pattern: str, user: str) -> str | None:
        return super().mismatch(pattern, user) if len(pattern) == len(user) else "length"


class FirstFit(Banned):
    """A set counts if each pattern, in turn, takes the first of its users that is free and fits."""

    def value(self, call: Call) -> int | None:
        free = sorted(self.given.user_id[user] for (user,) in call.path)
        for pattern in self.given.banned_id:
            if (user := next((x for x in free if not self.mismatch(pattern, x)), None)) is None:
                return None
            free.remove(user)
        return super().value(call)


def picture(search: Banned, moment: Moment) -> Scene:
    """The users, and below them a slot for each pattern."""
    users, patterns = search.given.user_id, search.given.banned_id
    tray = tray_for(moment, len(users), users)
    offer, slots = tray.rack(len(users)), tray.rack(len(patterns), has_notes=True)
    for at, user in enumerate(users):
        if search.used[at]:
            offer.chip(at, user, "blue square spent", CHOSEN)
        else:
            offer.chip(at, user, "blue square")
    slots.sockets(range(len(patterns)))
    for slot, pattern in enumerate(patterns):
        slots.note(slot, pattern)
    for slot, (at,) in enumerate(moment.path):
        slots.fly(slot, users[at], "blue square", offer, at)
    if moment.move:
        offer.focus(moment.move[0])
    if tray.refused in moment.path:
        slots.blame(moment.path.index(tray.refused))
    elif tray.refused and search.mismatch(*search.pair(tray.call, tray.refused)):
        slots.blame(len(moment.path))
    if tray.is_judged:
        slots.focus_all()
    return tray.scene()


def fast(given: Given, _: Deadline) -> Outcome:
    return proven(len(groups(given)))


def tiny() -> Iterator[Given]:
    for count, due in product((1, 2, 3), (1, 2)):
        for users in combinations(("a", "b", "aa", "ab"), count):
            every = product(("*", "a*", "*b", "**"), repeat=due)
            yield from filter(FORMAT.is_valid, (FORMAT.given(count, due, users, x) for x in every))


def _masked(user: str, share: float, random: Random) -> str:
    hidden = random.randrange(len(user))
    return "".join(
        "*" if at == hidden or random.random() < share else x for at, x in enumerate(user)
    )


def _alike(random: Random, count: int, due: int, lengths: Sequence[int], share: float) -> Given:
    """Ids that differ little from one another, so that a pattern fits several."""
    letters = random.sample(LETTERS_AND_DIGITS, 3)
    stem = word_of(letters, LONGEST, random)
    ids: dict[str, None] = {}
    while len(ids) < count:
        user = (x if random.random() < 0.6 else random.choice(letters) for x in stem)
        ids["".join(user)[: random.choice(lengths)]] = None
    users = tuple(ids)
    patterns = tuple(_masked(user, share, random) for user in random.sample(users, due))
    return FORMAT.given(count, due, users, patterns)


def _drawn(random: Random, least: int, most: int) -> Given:
    count = random.randint(least, most)
    lengths = random.choice(((2,), (3,), (1, 2), (2, 3), (3, 3, 4), (5,), (7, 8, 8)))
    due = random.randint(1, min(count, 5))
    return _alike(random, count, due, lengths, random.choice((0.2, 0.5, 0.8)))


def half_hidden(random: Random, n: int = MOST_USERS) -> Given:
    options.between("n", n, 1, MOST_USERS)
    return _alike(random, n, n, (LONGEST,), 0.6)


def all_hidden(random: Random, n: int = MOST_USERS) -> Given:
    """One pattern fewer than users: accepted programs may try all N^M picks."""
    options.between("n", n, 1, MOST_USERS)
    return _alike(random, n, max(1, n - 1), (LONGEST,), 1)


PROBLEM = Problem(
    limits=(10, 2048),
    format=FORMAT,
    search=Banned,
    inputs=Inputs(
        small=lambda random: _drawn(random, 2, 5),
        medium=lambda random: _drawn(random, 6, 8),
        tiny=tiny,
        counts=(500, 40),
        shapes={"random": half_hidden, "stars": all_hidden},
    ),
    picture=picture,
    prunings=[met_before],
    mistakes=[
        Mistake("orders_counted", OrdersCounted),
        Mistake("length_ignored", LongerUserFits, LengthIgnored),
        Mistake("user_twice", UserTwice, combined(UserTwice, OrdersCounted)),
        Mistake("no_separator", JoinedSorted, JoinedAsListed),
        Mistake("star_is_any_run", StarIsAnyRun, StarIsAnyRunOfOneLength),
        Mistake("letters_sorted", LettersSorted),
        Mistake("first_fit", FirstFit),
    ],
    fast=fast,
)
