"""Where a program's search loses a plan: at a test, in a loop, or only when it is scored."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from tree_sitter import Node

from backtrail.core.deadline import Move
from backtrail.diagnosing.edits.sites import JUMPS
from backtrail.diagnosing.plans.calls import CallTree, Frame
from backtrail.diagnosing.plans.known import Key
from backtrail.diagnosing.plans.reading import Reading
from backtrail.syntax.outline import LOOPS, Outline, field
from backtrail.syntax.tree import descend, line_of


class Loss(NamedTuple):
    made: int  # moves of the plan
    way: str  # it has the message `plans.<way>`
    line: int


class Follower:
    def __init__(self, outline: Outline, tree: CallTree, reading: Reading) -> None:
        self._reading = reading
        self._frames: dict[Key, list[Frame]] = defaultdict(list)
        for frame in tree.frames:
            self._frames[reading.key_of(frame)].append(frame)
        nodes = [node for each in outline.recursive for node in descend(each.body)]
        self._loops = {line_of(x) for x in nodes if x.type in LOOPS and self._holds_a_move(x)}
        self._guards = {line_of(x) for x in nodes if self._is_a_guard(x)}

    def loss_of(self, key: Key, *, is_unordered: bool) -> Loss | None:
        """None if the trace does not tell."""
        whole = [x for x in self._frames if x == key or (is_unordered and sorted(x) == sorted(key))]
        if whole:
            ends = (x for x in self._frames[whole[0]] if x.is_leaf and x.steps)
            return next((Loss(len(key), "unscored", x.steps[-1].line) for x in ends), None)
        made = max((at for at in range(len(key)) if key[:at] in self._frames), default=None)
        return None if made is None else self._before(key[made], key[:made])

    def _before(self, move: Move, made: Key) -> Loss | None:
        """Where turns are passed, several calls have made the same moves."""
        frames, reading, names = self._frames[made], self._reading, self._reading.names
        due = [frame for frame in frames if self._is_its_turn(frame, move)]
        for frame in due:
            lines = [x.line for x in frame.steps if reading.move_in(x.numbers, names) == move]
            if tests := [line for line in lines if line in self._guards]:
                return Loss(len(made), "turned_away", tests[-1])
        for frame in due:
            if loops := [x.line for x in frame.steps if x.line in self._loops]:
                return Loss(len(made), "never_offered", loops[0])
        last = (due or frames)[-1]
        tests = [x.line for x in last.steps if x.line in self._guards]
        return Loss(len(made), "given_up", tests[-1]) if tests and last.is_leaf else None

    def _is_its_turn(self, frame: Frame, move: Move) -> bool:
        """An argument may be a part of the move, as the egg in hand is."""
        numbers = zip(self._reading.names, move, strict=True)
        wanted = {name: part + self._reading.first for name, part in numbers}
        return all(frame.arguments.get(name, value) == value for name, value in wanted.items())

    def _holds_a_move(self, node: Node) -> bool:
        return any(line_of(node) <= line <= node.end_point[0] + 1 for line in self._reading.sites)

    def _is_a_guard(self, node: Node) -> bool:
        """A test that a move has to pass, or that jumps away before one."""
        if node.type not in ("if_statement", "elif_clause"):
            return False
        jumps = any(x.type in JUMPS for x in descend(field(node, "consequence") or node))
        return self._holds_a_move(node) or (jumps and line_of(node) < max(self._reading.sites))
