"""A word ladder: the fewest changes of one letter from `begin` to `target`, by listed words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product

from backtrail.core import options
from backtrail.core.deadline import Deadline, Move, Outcome, Plan, proven
from backtrail.core.light_typing import TYPE_CHECKING
from backtrail.describing.answers import Min
from backtrail.describing.arguments import Arguments
from backtrail.describing.formats import Flaw, Given, Int, Line, Row
from backtrail.describing.mistakes import FirstPlan, LastPlan, Mistake, Undefined, combined
from backtrail.describing.pictures import Moment, Scene
from backtrail.describing.pictures.canvas import CHOSEN
from backtrail.describing.problem import Inputs, Problem
from backtrail.describing.search import Call, Change, Cut, Search
from backtrail.describing.words import Word
from backtrail.problems.programmers.strings import LOWER_CASE, tray_for, word_of

if TYPE_CHECKING:
    from random import Random

FEWEST_WORDS, MOST_WORDS, SHORTEST, LONGEST = 3, 50, 3, 10
_INFINITY = str(2**31 - 1)
_PATIENCE = 20  # tries for the next word of a drawn list


def rule(given: Given) -> Flaw:
    if any(len(word) != len(given.begin) for word in (given.target, *given.words)):
        return "lengths_differ"
    return "already_there" if given.begin == given.target else None


def _word(name: str) -> Word:
    return Word(name, LOWER_CASE, SHORTEST, LONGEST)


FORMAT = Arguments(
    Line(Int("N", FEWEST_WORDS, MOST_WORDS), _word("begin"), _word("target")),
    Row("words", "N", _word("word"), distinct=True),
    parameters={"begin": "String", "target": "String", "words": "String[]"},
    returns="int",
    rule=rule,
)


def differences(a: str, b: str) -> int:
    return sum(map(str.__ne__, a, b))


class FewestOrZero(Min):
    def result(self) -> int:
        return self.best or 0


class Ladder(Search):
    """A move is the place of a word in the list. The score is the number of changes so far."""

    answer = FewestOrZero
    move_parts = 1

    def start(self) -> None:
        self.used = [0] * self.given.N

    def here(self, call: Call) -> str:
        return str(self.given.words[call.path[-1][0]] if call.path else self.given.begin)

    def gap(self, a: str, b: str) -> int:
        return differences(a, b)

    def is_over(self, call: Call) -> bool:
        return bool(self.here(call) == self.given.target)

    def candidates(self, call: Call) -> Iterable[Move]:
        return ((at,) for at in range(self.given.N))

    def refuse(self, call: Call, move: Move) -> str | None:
        if self.used[move[0]]:
            return "used"
        return None if self.gap(self.here(call), self.given.words[move[0]]) == 1 else "gap"

    def changes(self, call: Call, move: Move) -> Sequence[Change]:
        return [(self.used, move[0], 1)]

    def score(self, call: Call, move: Move) -> int:
        return call.score + 1

    def words(self, call: Call, move: Move) -> dict[str, object]:
        if not move or not 0 <= move[0] < self.given.N:  # a plan may name any place
            return super().words(call, move)
        here, word = self.here(call), self.given.words[move[0]]
        return {"label": word, "here": here, "gap": self.gap(here, word)}


def no_shorter(search: Ladder, call: Call) -> Cut:
    """Changes only add up, so a chain as long as the best cannot beat it."""
    return search.hopeless(call.score)


def letters_left(search: Ladder, call: Call) -> Cut:
    """A change mends one letter at most, so each that is still wrong takes one more."""
    left = differences(search.here(call), search.given.target)
    return search.hopeless(call.score + left, score=call.score, left=left)


class NoZero(Ladder):
    def printed(self) -> str:
        return _INFINITY if self.tally.best is None else super().printed()


class ZeroOnlyIfUnlisted(NoZero):
    def printed(self) -> str:
        return super().printed() if self.given.target in self.given.words else "0"


def _any_infinity(output: str) -> str:
    is_number = output.strip().isdecimal() and len(output) < 30
    return _INFINITY if is_number and int(output) > MOST_WORDS else output


class UnlistedTarget(Ladder):
    def is_over(self, call: Call) -> bool:
        return self.gap(self.here(call), self.given.target) == 1

    def value(self, call: Call) -> int:
        return call.score + 1


class AnyPlace(Ladder):
    def gap(self, a: str, b: str) -> int:
        return sum(letter not in b for letter in a)


class AsSetsOfLetters(Ladder):
    def gap(self, a: str, b: str) -> int:
        return len(a) - len({*a} & {*b})


class AsDifferenceOfSets(Ladder):
    def gap(self, a: str, b: str) -> int:
        return len({*a} - {*b})


class CountsEveryWord(Ladder):
    """One counter for all ways: the words that leave a stack before the target does."""

    taken_from = -1

    def printed(self) -> str:
        given, count = self.given, 0
        waiting, fresh = [given.begin], list(given.words)
        while waiting and given.target in given.words:
            if (here := waiting.pop(self.taken_from)) == given.target:
                return str(count)
            waiting += (word for word in fresh if differences(here, word) <= 1)
            fresh, count = [word for word in fresh if differences(here, word) > 1], count + 1
        if given.target in given.words:
            raise Undefined
        return "0"


class CountsEveryWordOfAQueue(CountsEveryWord):
    taken_from = 0


class InListOrder(Ladder):
    """One pass through the list takes each word that is one change away."""

    looks_ahead = False
    gives_up = False  # it answers 0 if the pass does not get to the target

    def printed(self) -> str:
        here, target, count = self.given.begin, self.given.target, 0
        for word in self.given.words if target in self.given.words else ():
            step = target if self.looks_ahead and differences(here, target) == 1 else word
            if differences(here, step) == 1:
                here, count = step, count + 1
            if here == target:
                return str(count)
        return "0" if self.gives_up else str(count)


class LooksAhead(InListOrder):
    looks_ahead = True


class GivesUp(InListOrder):
    gives_up = True


def picture(search: Ladder, moment: Moment) -> Scene:
    """The list, with the target in gold, and below it the chain from `begin`."""
    given = search.given
    tray = tray_for(moment, given.N + 1, given.words)
    offer, chain = tray.rack(given.N), tray.rack(given.N + 1)
    tones = ["gold square" if word == given.target else "blue square" for word in given.words]
    for at, word in enumerate(given.words):
        if search.used[at]:
            offer.chip(at, word, f"{tones[at]} spent", CHOSEN)
        else:
            offer.chip(at, word, tones[at])
    chain.sockets(range(1, given.N + 1))
    chain.chip(0, given.begin, "on square")
    for step, (at,) in enumerate(moment.path, 1):
        chain.fly(step, given.words[at], tones[at], offer, at)
    if moment.move:
        offer.focus(moment.move[0])
    if tray.refused and not search.used[tray.refused[0]]:
        chain.blame(len(moment.path))
    if tray.is_judged:
        chain.focus_all()
    tray.readout("→", given.target, tone="gold")
    tray.readout("Σ", len(moment.path), tone="on")
    return tray.scene()


def shortest(given: Given) -> Plan | None:
    """Breadth first: a word is first reached by a shortest chain. Cost: O(N²) comparisons."""
    chains: dict[str, Plan] = {given.begin: ()}
    queue = [given.begin]
    for here in queue:
        for at, word in enumerate(given.words):
            if word not in chains and differences(here, word) == 1:
                chains[word] = (*chains[here], (at,))
                queue.append(word)
    return chains.get(given.target)


def fast(given: Given, _: Deadline) -> Outcome:
    chain = shortest(given)
    return proven(len(chain or ()), chain)


def tiny() -> Iterator[Given]:
    every = ["".join(letters) for letters in product("ab", repeat=SHORTEST)]
    for target, words in product(("aab", "abb", "bbb"), combinations(every, FEWEST_WORDS)):
        yield FORMAT.given(FEWEST_WORDS, "aaa", target, words)


def _grown(random: Random, count: int, length: int, letters: str, loops: int, reach: int) -> Given:
    """Each word is one change from one of the last `reach`, or where none is found, a fresh start.
    Accepted programs walk every chain, so words may be neighbours in only `loops` more ways."""
    words, failures = [word_of(letters, length, random)], 0
    while len(words) <= count:
        parent, at = random.choice(words[-reach:]), random.randrange(length)
        word = parent[:at] + random.choice(letters) + parent[at + 1 :]
        if (failures := failures + 1) > _PATIENCE:
            word = word_of(LOWER_CASE, length, random)
        if word in words:
            continue
        more = max(0, [differences(word, other) for other in words].count(1) - 1)
        if more <= loops:
            words.append(word)
            loops, failures = loops - more, 0
    return FORMAT.given(count, words[0], words[-1], tuple(random.sample(words[1:], count)))


def _crowded(random: Random, least: int, most: int) -> Given:
    """Few letters make several ways. At times `begin` is listed, and the target is not."""
    count, length = random.randint(least, most), random.choice((3, 3, 3, 4, 5))
    letters = "".join(random.sample(LOWER_CASE, random.choice((3, 3, 4))))
    given = _grown(random, count, length, letters, loops=6, reach=random.choice((2, 2, 3, count)))
    if random.random() < 0.2:
        gone = random.choice((given.target, random.choice(given.words)))
        given = given._replace(words=tuple(given.begin if x == gone else x for x in given.words))
    return given


def bushy(random: Random, n: int = MOST_WORDS) -> Given:
    options.between("n", n, FEWEST_WORDS, MOST_WORDS)
    return _grown(random, n, LONGEST, "".join(random.sample(LOWER_CASE, 3)), loops=8, reach=4)


def one_chain(random: Random, n: int = MOST_WORDS) -> Given:
    options.between("n", n, FEWEST_WORDS, MOST_WORDS)
    return _grown(random, n, LONGEST, LOWER_CASE, loops=0, reach=1)


PROBLEM = Problem(
    limits=(10, 2048),
    format=FORMAT,
    search=Ladder,
    inputs=Inputs(
        small=lambda random: _crowded(random, 3, 7),
        medium=lambda random: _crowded(random, 8, 16),
        tiny=tiny,
        counts=(500, 40),
        shapes={"random": bushy, "chain": one_chain},
    ),
    picture=picture,
    prunings=[no_shorter, letters_left],
    mistakes=[
        Mistake("first_plan", combined(FirstPlan, Ladder)),
        Mistake("last_plan", combined(LastPlan, Ladder)),
        Mistake("no_zero", NoZero, ZeroOnlyIfUnlisted, read=_any_infinity),
        Mistake("unlisted_target", UnlistedTarget),
        Mistake("any_place", AnyPlace, AsSetsOfLetters, AsDifferenceOfSets),
        Mistake("counts_every_word", CountsEveryWord, CountsEveryWordOfAQueue),
        Mistake("in_list_order", InListOrder, LooksAhead, GivesUp, combined(LooksAhead, GivesUp)),
    ],
    fast=fast,
)
