"""Finding the moves that may not be undone, in the events of any language.

A leak is a cell that a call leaves changed, and that a later call then sees so. The best so far,
a counter and a memo leak on purpose. So the line must also look like a move: it comes before a
recursive call, it is no `max` or `min`, and the search reads what it writes. Even then it is only
a doubt, since that is also how a flood fill works; restoring.py settles it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from backtrail.locales import Message
from backtrail.syntax.branching import branchings
from backtrail.syntax.outline import Outline, Write, parameters, writes_in
from backtrail.syntax.tree import code_of, contents_of, descend, line_of
from backtrail.tracing.events import Cell, Change, Event, Holder, Recording

_ARITHMETIC = ("+=", "-=", "++", "--", "^=", "*=")


class Leak(NamedTuple):
    event: int  # the one that made the move
    line: int
    change: Change
    is_firm: bool = True  # a later call saw it so, and no line tries to put it back
    undone_on: int | None = None  # a line that does try, and leaves another value

    def sentence(self) -> Message:
        _, name, before, after = self.change
        if self.undone_on:
            values = {"line": self.line, "name": name, "before": before, "undo": self.undone_on}
            return Message("check.leak_misses", **values)
        if (before, after) == (None, "True") and name.endswith("]"):  # a member of a set
            holder, _, item = name[:-1].partition("[")
            return Message("check.leak_inserts", line=self.line, name=holder, item=item)
        try:
            key = "lowers" if float(after or "") < float(before or "") else "raises"
        except ValueError:
            key = "adds" if before is None else "removes" if after is None else "changes"
        return Message(f"check.leak_{key}", line=self.line, name=name, before=before, after=after)


@dataclass
class _Frame:
    shared: set[Holder]  # with its caller
    open: dict[Cell, Leak] = field(default_factory=dict)  # its own changes, not yet put back
    lines: set[int] = field(default_factory=set)  # that have changed something
    last_call: int = -1  # the event

    def outlasts(self, move: Leak) -> bool:
        return move.event < self.last_call and move.change.cell[0] in self.shared


def doubts(outline: Outline, recording: Recording) -> list[Leak]:
    """The first for each line and variable."""
    ledger = _Ledger(recording.events)
    first: dict[tuple[int, str], Leak] = {}
    unseen = (each._replace(is_firm=False) for each in ledger.left_open)
    for leak in sorted((*ledger.leaks, *unseen), key=lambda each: not each.is_firm):
        first.setdefault((leak.line, variable_of(leak.change)), leak)
    return [
        leak
        for (line, name), leak in first.items()
        if line in ledger.moves and _is_a_move(outline, line, name)
    ]


def is_damage(outline: Outline, leak: Leak) -> bool:
    """Unlike a mark, an amount that is taken and never given back is not meant to stay. A cell
    that is counted up, and only asked whether it is still 0, is a mark."""
    writes = outline.writes_on(leak.line)
    asked = r"\b{}(\[\w+\])+ *(< *1|== *0)\b"
    if all(x.adds_one and re.search(asked.format(re.escape(x.name)), outline.code) for x in writes):
        return False
    return leak.is_firm and not all(map(_is_mark, writes)) and any(map(_is_arithmetic, writes))


def is_never_undone(outline: Outline, leak: Leak) -> bool:
    """A mark that the search sets in one way only. A flood fill does so too, but has no depth at
    which it ends, and tries no values. Nor is `chosen[depth]` one: the next move overwrites it."""
    name = variable_of(leak.change)
    own = [x for each in outline.searching for x in writes_in(each.body) if x.name == name]
    is_one_way = len({(x.operator, code_of(x.value)) for x in own}) == 1
    holders = (
        x for x in outline.recursive if line_of(x.node) <= leak.line <= x.node.end_point[0] + 1
    )
    has_a_depth = any(
        re.search(rf"if\s*\(?\s*{each}\s*==\s*[A-Za-z]", code_of(function.body))
        for function in holders
        for each in parameters(function)
    )
    counters = {each.counter for each in branchings(outline)}
    tries_values = any(code_of(x.value) in counters for x in own)
    depths = {x for each in branchings(outline) for x in each.counted_up}
    is_a_slot = all(code_of(x.target) in {f"{name}[{y}]" for y in depths} for x in own)
    is_a_slot &= not any(map(_is_mark, own))
    return leak.is_firm and is_one_way and (has_a_depth or tries_values) and not is_a_slot


def leak_on(recording: Recording, line: int) -> Leak | None:
    """A change of this line that stays, on this very input. A later call need not have seen it."""
    ledger = _Ledger(recording.events)
    firm_first = sorted(ledger.leaks, key=lambda each: not each.is_firm)
    return next((each for each in (*firm_first, *ledger.left_open) if each.line == line), None)


def leaves_a_change(recording: Recording) -> bool:
    """Whether a line that leads to a call changes anything for good."""
    ledger = _Ledger(recording.events)
    return any(each.line in ledger.moves for each in (*ledger.leaks, *ledger.left_open))


def variable_of(change: Change) -> str:
    return re.split(r"[.\[]", re.sub(r"^(self|this)\.", "", change.label))[0]


def _holders(event: Event) -> set[Holder]:
    return {holder for value in event.values.values() for holder in value.holders}


class _Ledger:
    """Goes through the events, and keeps for each call the changes that it has not put back."""

    def __init__(self, events: list[Event]) -> None:
        self.leaks: list[Leak] = []
        self.moves: set[int] = set()  # lines that change something before a recursive call
        self.left_open: list[Leak] = []  # by a call, as it returned
        self._stack: list[_Frame] = []
        self._left_behind: dict[Cell, Leak] = {}  # by calls that have just returned
        for index, event in enumerate(events):
            if event.kind == "call":
                self._enter(index, _holders(event), _holders(events[index - 1]))
            elif event.kind == "return":
                frame = self._stack.pop()
                shared = {cell: x for cell, x in frame.open.items() if cell[0] in frame.shared}
                self._left_behind = shared | self._left_behind
                self.left_open += shared.values()
            for change in event.changes:
                self._change(Leak(index, event.line, change))

    def _enter(self, index: int, in_view: set[Holder], callers: set[Holder]) -> None:
        if self._stack:
            self.leaks += (x for cell, x in self._left_behind.items() if cell[0] in in_view)
            self.moves |= self._stack[-1].lines
            self._stack[-1].last_call = index
        self._left_behind.clear()
        self._stack.append(_Frame(in_view & callers if self._stack else in_view))

    def _change(self, new: Leak) -> None:
        frame, change = self._stack[-1], new.change
        own, callees = frame.open.get(change.cell), self._left_behind.get(change.cell)
        if own and (own.change.before == change.after or _cancels(own.change, change)):
            del frame.open[change.cell]
            if own.change.before == change.after:  # which also wipes out what a callee left
                self._left_behind.pop(change.cell, None)
        elif callees and callees.change.before == change.after:  # the callee marks, it unmarks
            del self._left_behind[change.cell]
        elif own is None:
            # A doubt: the line makes its next move while its last one still stands.
            standing = (x for x in frame.open.values() if x.line == new.line)
            self.leaks += (x._replace(is_firm=False) for x in standing if frame.outlasts(x))
            frame.open[change.cell] = new
            frame.lines.add(new.line)
        elif own.event > frame.last_call:  # a second part of the same move
            frame.lines.add(new.line)
        elif new.line not in self.moves:  # it has an undo, and the fault may lie elsewhere
            frame.open[change.cell] = own._replace(is_firm=False, undone_on=new.line)


def _cancels(first: Change, second: Change) -> bool:
    try:
        return sum(int(x.after or "") - int(x.before or "") for x in (first, second)) == 0
    except ValueError:
        return False


def _is_a_move(outline: Outline, line: int, name: str) -> bool:
    """Else the line keeps a record, starts a sum afresh, or is an undo itself."""
    writes = outline.writes_on(line)
    writes = [write for write in writes if write.name == name] or writes  # else by another name
    names = {name, *(write.name for write in writes)}
    is_record = bool(writes) and all(_keeps_a_best(x) or _starts_afresh(x) for x in writes)
    return (
        not is_record
        and any(is_read(outline, x) for x in names)
        and _leads_to_a_call(outline, line)
    )


def _leads_to_a_call(outline: Outline, line: int) -> bool:
    """What follows the last recursive call is an undo, though the loop's next round sees it."""
    return any(call.end_point[0] + 1 >= line for call in outline.all_recursive_calls)


def _is_arithmetic(write: Write) -> bool:
    value = code_of(write.value)
    return write.operator in _ARITHMETIC or (
        code_of(write.target) in value and bool(re.search("[-+]", value))
    )


def _is_mark(write: Write) -> bool:
    return bool(re.fullmatch(r"(?i)true|false|-?\d", code_of(write.value)))


def _starts_afresh(write: Write) -> bool:
    return write.target.type == "identifier" and (write.operator, code_of(write.value)) == (
        "=",
        "0",
    )


def _keeps_a_best(write: Write) -> bool:
    """`if (left[i] > 0) left[i] = 0` has the shape of one, but is a mark."""
    return (write.keeps_the() is not None or _goes_with_a_best(write)) and not _is_mark(write)


def _goes_with_a_best(write: Write) -> bool:
    """It is one of some plain assignments that are all that a test does, and one keeps a best."""
    block = write.node.parent and write.node.parent.parent
    if not (block and block.parent and block.parent.type == "if_statement"):
        return False
    fellows = [x for x in writes_in(block) if x.operator == "=" and x.target.type == "identifier"]
    is_all = len(fellows) == len(contents_of(block)) and write in fellows
    return is_all and any(each.keeps_the() for each in fellows)


def _mentions(outline: Outline, name: str) -> Iterator[int]:
    for function in outline.searching:
        for node in descend(function.body):
            is_declaration = node.parent and node.parent.type in (
                "global_statement",
                "nonlocal_statement",
            )
            if node.type.endswith("identifier") and code_of(node) == name and not is_declaration:
                yield node.start_byte


def is_read(outline: Outline, name: str) -> bool:
    """Whether the search uses a variable for anything but changing it."""
    own = [x for each in outline.searching for x in writes_in(each.body) if x.name == name]
    spans = [
        x.node.byte_range
        if x.operator == "=" and _is_arithmetic(x) and "[" not in code_of(x.target)
        else x.target.byte_range
        for x in own
    ]
    return any(not any(low <= at < high for low, high in spans) for at in _mentions(outline, name))
