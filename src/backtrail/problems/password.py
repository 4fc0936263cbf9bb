"""Passwords: the increasing words of L of the C letters with a vowel and two consonants."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations

from backtrail.core import options
from backtrail.core.deadline import Deadline, Move, Outcome, proven
from backtrail.core.light_typing import TYPE_CHECKING
from backtrail.describing.answers import All
from backtrail.describing.formats import Format, Given, Int, Letter, Line, Row
from backtrail.describing.mistakes import Mistake
from backtrail.describing.pictures import Moment, Scene, icons
from backtrail.describing.pictures.tray import Tray
from backtrail.describing.problem import Inputs, Objection, Problem
from backtrail.describing.search import Call, Choose, Cut, too_few_left
from backtrail.problems.listed import against_picks

if TYPE_CHECKING:
    from random import Random

VOWELS = frozenset("aeiou")
FORMAT = Format(
    Line(Int("L", 3, 15), Int("C", "L", 15)),
    Row("letters", "C", Letter("letter", "abcdefghijklmnopqrstuvwxyz"), distinct=True),
)


class Passwords(Choose):
    answer = All
    vowels = VOWELS

    def start(self) -> None:
        self.letters = sorted(self.given.letters)
        self.count, self.depth = self.given.C, self.given.L

    def passes(self, vowels: int, consonants: int) -> bool:
        return vowels >= 1 and consonants >= 2

    def value(self, call: Call) -> str | None:
        word = "".join(self.letters[item] for (item,) in call.path)
        vowels = sum(letter in self.vowels for letter in word)
        return word if self.passes(vowels, len(word) - vowels) else None

    def dead_end(self, call: Call) -> str:
        return "mix"

    def words(self, call: Call, move: Move) -> dict[str, object]:
        return {"label": self.letters[move[0]]}


def objection(given: Given, output: str) -> Objection:
    words = [line.strip() for line in output.splitlines() if line.strip()]
    if not all(word.isalpha() and word.isascii() for word in words):
        return None
    lines = [(word, [*word]) for word in words]
    if found := against_picks(lines, given.letters, given.L, never_falls=True):
        return found
    for word in (x for x in words if len(x) == given.L):
        vowels = sum(letter in VOWELS for letter in word)
        if not Passwords(given).passes(vowels, len(word) - vowels):
            return "mix", {"line": word}
    return None


def no_vowel_left(search: Passwords, call: Call) -> Cut:
    """A word with no vowel yet cannot get one from a rest that holds none."""
    letters = [*(search.letters[x] for (x,) in call.path), *search.letters[search.first(call) :]]
    return {"letters": " ".join(letters)} if VOWELS.isdisjoint(letters) else None


class NotSorted(Passwords):
    def start(self) -> None:
        super().start()
        self.letters = list(self.given.letters)


def _test(least_vowels: int, least_consonants: int, most_vowels: int = 5) -> type[Passwords]:
    class OtherTest(Passwords):
        def passes(self, vowels: int, consonants: int) -> bool:
            return least_vowels <= vowels <= most_vowels and consonants >= least_consonants

    return OtherTest


def _other_vowels() -> Iterable[type[Passwords]]:
    for vowels in (*(VOWELS - {gone} for gone in "aeiou"), VOWELS | {"y"}):
        yield type("OtherVowels", (Passwords,), {"vowels": vowels})


def picture(search: Passwords, moment: Moment) -> Scene:
    chips = [(x, "gold" if x in search.vowels else "blue square") for x in search.letters]
    taken = [item for (item,) in moment.path]
    tray = Tray(moment, search.count)
    first = search.first(tray.call)
    offer, _ = tray.pick(chips, taken, search.given.L, first=first, used=search.chosen)
    if moment.move:
        offer.focus(moment.move[0])
    vowels = sum(search.letters[item] in search.vowels for item in taken)
    tray.readout("".join(sorted(search.vowels)), vowels, icons.BALL, "gold")
    tray.readout("bcd…", len(taken) - vowels, icons.SQUARE, "blue")
    return tray.scene()


def fast(given: Given, _: Deadline) -> Outcome:
    words = combinations(sorted(given.letters), given.L)
    good = (word for word in words if 1 <= len(VOWELS.intersection(word)) <= given.L - 2)
    return proven("\n".join(map("".join, good)))


def tiny() -> Iterator[Given]:
    for count in (3, 4, 5):
        for letters in combinations("abcdei", count):
            for length in range(3, count + 1):
                yield from (FORMAT.given(length, count, x) for x in (letters, letters[::-1]))


def _drawn(least: int, most: int) -> Callable[..., Given]:
    """Drawn from all letters alike, vowels would be too rare to crowd out the consonants."""

    def draw(random: Random, n: int | None = None) -> Given:
        count = random.randint(least, most) if n is None else n
        options.between("n", count, 3, 15)
        vowels = random.sample("aeiou", random.randint(0, min(5, count)))
        letters = vowels + random.sample("bcdfghjklmnpqrstvwxyz", count - len(vowels))
        return FORMAT.given(random.randint(3, count), count, tuple(random.sample(letters, count)))

    return draw


PROBLEM = Problem(
    limits=(2, 128),
    format=FORMAT,
    search=Passwords,
    inputs=Inputs(
        small=_drawn(3, 8),
        medium=_drawn(9, 13),
        tiny=tiny,
        counts=(1000, 60),
        shapes={"random": _drawn(15, 15)},
    ),
    picture=picture,
    prunings=[too_few_left, no_vowel_left],
    mistakes=[
        Mistake("not_sorted", NotSorted),
        Mistake("consonants_unchecked", _test(1, 0), _test(1, 1)),
        Mistake("vowel_unchecked", _test(0, 2), _test(0, 0)),
        Mistake("exactly_one_vowel", _test(1, 2, 1)),
        Mistake("other_vowels", *_other_vowels()),
    ],
    fast=fast,
    objection=objection,
)
