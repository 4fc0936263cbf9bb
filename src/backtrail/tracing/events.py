"""The one stream of events, and what follows from it: who changed what, on which line.

A reporter writes lines with tabs between their parts:

v NAME OWNER VALUE   a variable, if it differs from what was last said of that name. OWNER is empty
                     for a local one. VALUE is JSON; see below
c LINE NAME SCOPE    a recursive function is called; SCOPE lists the variables, `*` on parameters
l LINE NAME SCOPE    a line of it is about to run
n LINE NAME SCOPE    a loop goes on to its next round: as `l`, but not counted
r LINE TEXT SCOPE    it returns; TEXT may be `=` and the value
h LINE COUNT         a line has run this often, to within 3%. Line 0: the recursive calls, to 0.1%
x                    from here on, only counts are reported

A VALUE is a string, as the language writes it; null, for what cannot be shown; or
[identity, items or members, length, kind], of which the last two may be left out. A length above
the number of items means that the rest is cut. The kinds are "set"; "map", whose items are pairs;
"letters", a string that changes by the letter; and "text", whose one item is all of it.
"""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

MARK = "\x01"
CUT = "…"
Holder = tuple[object, ...]  # a container, or the owner of a plain variable
Cell = tuple[Holder, str]


class Change(NamedTuple):
    cell: Cell
    label: str  # such as `left[0]`
    before: str | None  # None: it was not there
    after: str | None


class Value:
    """One state of a variable. Equal texts share one of these.

    Its `shape` is a string, None, or [identity, parts]. The parts of a set map its members to True.
    """

    def __init__(self, name: str, owner: str, reported: Any) -> None:
        self.name, self.is_local = name, not owner
        self.holders: dict[Holder, tuple[str, dict[str, str]]] = {}  # each with its label and cells
        self.kinds: dict[object, str] = {}  # by identity
        self.cut: dict[object, int] = {}  # the true lengths, by identity
        self.shape = self._shaped(reported)
        if isinstance(self.shape, list):
            self._take_in(name, self.shape)
        elif owner:
            self.holders["plain", owner, name if owner == "g" else ""] = name, {"": str(reported)}

    def _shaped(self, reported: Any) -> Any:
        if not isinstance(reported, list):
            return reported
        identity, parts, *more = reported
        length, kind = more[0] if more else 0, "".join(more[1:])
        if length > len(parts):
            self.cut[identity] = length
        if kind:
            self.kinds[identity] = kind
        if kind == "set":
            return [identity, {self._written(self._shaped(x)): True for x in parts}]
        if kind == "map":
            pairs = (x.values() if isinstance(x, dict) else x for _, x, *_ in parts)
            return [identity, {self._written(self._shaped(a)): self._shaped(b) for a, b in pairs}]
        if kind == "text":
            return [identity, {"": parts[0]}]
        if isinstance(parts, dict):
            return [identity, {key: self._shaped(part) for key, part in parts.items()}]
        return [identity, [self._shaped(x) if isinstance(x, list) else x for x in parts]]

    def _take_in(self, label: str, shape: list[Any]) -> None:
        identity, parts = shape
        if identity in self.cut and isinstance(parts, dict):
            return  # a member that drops out of sight would seem to be removed
        cells = {}
        for key, part in parts.items() if isinstance(parts, dict) else enumerate(parts):
            suffix = _suffix(key)
            if isinstance(part, list):
                self._take_in(label + suffix, part)
            cells[suffix] = "…" if isinstance(part, list) else str(part)
        self.holders[(identity,)] = label, cells

    @cached_property
    def text(self) -> str:
        return self._written(self.shape, (), "\n ")

    def marked(self, cells: Collection[Cell]) -> str:
        """Its text, with a MARK on either side of each of these cells."""
        if isinstance(self.shape, list):
            return self._written(self.shape, cells, "\n ")
        return MARK + self.text + MARK

    def _written(self, shape: Any, cells: Collection[Cell] = (), between_rows: str = ", ") -> str:
        if not isinstance(shape, list):
            return "?" if shape is None else str(shape).replace(MARK, " ")
        identity, parts = shape
        kind, is_record = self.kinds.get(identity), isinstance(parts, dict)
        items = []
        for key, part in parts.items() if is_record else enumerate(parts):
            mark = MARK if cells and ((identity,), _suffix(key)) in cells else ""
            text = self._written(key if kind == "set" else part, cells)
            if kind == "letters":
                text = text[1:-1] if text.startswith("'") else f"\\x{int(text) % 256:02x}"
            label = f"{str(key).lstrip('.')}: " if is_record and kind not in ("set", "text") else ""
            items.append(label + mark + text + mark)
        rest = [f"{CUT} ({self.cut[identity]})"] if identity in self.cut else []
        if kind in ("letters", "text"):
            return "".join(['"', *items, '"', *rest] if kind == "letters" else items)
        is_table = not is_record and any(isinstance(part, list) for part in parts)
        inside = (between_rows if is_table else ", ").join([*items, *rest])
        return f"{{{inside}}}" if is_record else f"[{inside}]"


def _suffix(key: object) -> str:
    return str(key) if key == "" or str(key).startswith(".") else f"[{key}]"


@dataclass
class Event:
    kind: str  # "call", "line" or "return"
    line: int  # for a return, the last line that ran
    text: str  # a call with its arguments, or a returned value
    values: Mapping[str, Value]  # in scope, once the line has run
    changes: list[Change] = field(default_factory=list)  # to shared state, by this line


class Recording:
    def __init__(self, notes: str, *, has_ended: bool = True) -> None:
        self.has_ended = has_ended  # else the run crashed, or was stopped
        self.events: list[Event] = []
        self.counts: dict[int, int] = {}
        self.is_whole = True
        self.total = 0  # of the counts
        self._last_heard: dict[int, int] = {}  # the total, as each line was last counted
        self._values: dict[str, Value] = {}
        self._parsed: dict[tuple[str, ...], Value] = {}
        self._heap: dict[Holder, dict[str, str]] = {}
        self._lines: list[int] = []  # the current line of each live call
        for record in notes.split("\n")[:-1]:
            try:
                self._read(*record.split("\t"))
            except (ValueError, TypeError, LookupError, RecursionError):
                self.is_whole = False  # the program ended in mid-line, or wrote here itself
                break

    @property
    def calls(self) -> int:
        return self.counts.get(0, 0)

    @property
    def is_busy(self) -> bool:
        """Whether the run was spent in its own lines, and not in waiting or in a library."""
        return self.total > 100_000

    def was_left_early(self, line: int) -> bool:
        """Whether most of the run came after the last time that this line ran."""
        return self._last_heard.get(line, 0) < self.total / 2

    def _read(self, kind: str, *parts: str) -> None:
        if kind == "h":
            line, count = int(parts[0]), int(parts[1])
            self.total += count - self.counts.get(line, 0)
            self.counts[line], self._last_heard[line] = count, self.total
        elif kind == "x":
            self.is_whole = False
        elif kind == "v":
            if parts not in self._parsed:
                self._parsed[parts] = Value(parts[0], parts[1], json.loads(parts[2]))
            self._values[parts[0]] = self._parsed[parts]
        else:
            self._event("l" if kind == "n" else kind, int(parts[0]), parts[1], parts[2].split(","))

    def _event(self, kind: str, line: int, text: str, scope: list[str]) -> None:
        """What has changed since the event before is the work of the line that was running."""
        values = {x: self._values[x] for name in scope if (x := name.lstrip("*"))}
        changes = list(self._changes(values))
        last = self.events[-1] if self.events else None
        if self._lines and last and last.kind == "return" and changes:  # the rest of a line
            self.events.append(last := Event("line", self._lines[-1], "", values))
        if self._lines and last and last.kind == "line":
            last.changes += changes
            shared = {
                name: values[name]
                for name in values
                if name in last.values and values[name].holders.keys() & last.values[name].holders
            }
            last.values = {**last.values, **(values if kind == "l" else shared)}
        if kind == "c":
            given = (values[name[1:]] for name in scope if name.startswith("*"))
            arguments = (f"{x.name}={x.text if len(x.text) <= 16 else '…'}" for x in given)
            self.events.append(Event("call", line, f"{text}({', '.join(arguments)})", values))
            self._lines.append(line)
        elif kind == "l":
            self._lines[-1] = line
            self.events.append(Event("line", line, "", values))
        else:
            returned = text[1:] if text.startswith("=") else ""
            self.events.append(Event("return", self._lines.pop(), returned, values))

    def _changes(self, values: Mapping[str, Value]) -> Iterator[Change]:
        """Only what was in view a moment ago can have changed: an address may be used again."""
        before = self.events[-1].values if self.events else {}
        in_view = {holder for value in before.values() for holder in value.holders}
        for value in values.values():
            for holder, (label, cells) in value.holders.items():
                old, self._heap[holder] = self._heap.get(holder, cells), cells
                if old is not cells and old != cells and holder in in_view:
                    for key in {**old, **cells}:
                        if old.get(key) != cells.get(key):
                            yield Change((holder, key), label + key, old.get(key), cells.get(key))
