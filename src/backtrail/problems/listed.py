"""The rule that a printed list of picks breaks, for the problems that ask for all of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from backtrail.describing.problem import Objection

Item = TypeVar("Item", int, str)


def against_picks(
    lines: Sequence[tuple[str, list[Item]]],
    offer: Sequence[Item],
    length: int,
    *,
    never_falls: bool,
) -> Objection:
    """Each line comes with its items. `offer` holds an item as often as it may be picked."""
    if lines and all(len(items) != length for _, items in lines):
        if all(len(items) == 1 and items[0] not in offer for _, items in lines):
            return "run_together", {"line": lines[0][0]}
        return "length", {"line": lines[0][0], "due": length}
    if any(len(items) != length for _, items in lines):
        return None  # those may be debug prints
    seen: set[str] = set()
    for line, items in lines:
        for item in Counter(items) - Counter(offer):
            return "reused" if item in offer else "not_given", {"line": line, "item": item}
        if never_falls and items != sorted(items):
            return "falls", {"line": line}
        if line in seen:
            return "line_twice", {"line": line}
        seen.add(line)
    return None


def lines_of_numbers(output: str) -> list[tuple[str, list[int]]]:
    """None at all, if anything else is printed."""
    lines = [line.strip() for line in output.split("\n") if line.strip()]
    if not all(word.isdecimal() and len(word) < 10 for word in output.split()):
        return []
    return [(line[:60], [*map(int, line.split())]) for line in lines]
