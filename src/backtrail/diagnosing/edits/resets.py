"""Edits that start a variable afresh, or keep a best so far in one more place."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from tree_sitter import Node

from backtrail.diagnosing.edits.arranging import Arranger
from backtrail.diagnosing.edits.sites import DECLARATORS
from backtrail.diagnosing.undo import is_read
from backtrail.syntax.branching import opening
from backtrail.syntax.edits import Edit, edit, replacing
from backtrail.syntax.outline import LOOPS, Write, field, writes_in
from backtrail.syntax.tree import ancestors, code_of, descend

_FRESH = re.compile(r"-?\d+|[Ff]alse|[Tt]rue|new .*|\[.*\](\s*\*.*)?|\w+\(\)|.*M(AX|IN)_VALUE")


class Resets(Arranger):
    def edits(self) -> Iterator[Edit]:
        yield from self.resets_before_leaving()
        yield from self.resets_for_each_case()
        yield from self.resets()
        for write in self.outline.writes_of_a_best:
            yield from self.record_on_every_call(write)
        for write, start in self.variables.records:
            yield from self.start_in_main(write, start)

    def resets(self) -> Iterator[Edit]:
        """A loop works on a variable that still holds what an earlier round left in it."""
        for loop in (x for x in descend(self.outline.root) if x.type in LOOPS):
            writes = {x.name: x for x in reversed([*writes_in(field(loop, "body") or loop)])}
            first = (loop.parent and opening(loop.parent)) or loop
            scope = self.variables.at(loop)
            for name, write in writes.items():
                variable = scope.get(name)
                if not variable or variable.kind == "parameter":
                    continue
                if self.outline.owner(loop) in self.outline.searching and not is_read(
                    self.outline, name
                ):
                    continue  # to clear the output only hides what was put into it before
                if variable.rank and self.is_undone_in(loop, name):
                    continue  # it would wipe out the marks of the calls that are under way
                for text in self.dialect.clearings(variable, self.starts[name], {*scope}):
                    for place in dict.fromkeys((loop, first)):
                        if name in self.variables.at(place) and (added := self.before(place, text)):
                            yield edit("reset", write.node, added)._replace(subject=name)

    def resets_before_leaving(self) -> Iterator[Edit]:
        """A function starts a variable afresh before one `return`, and not before another."""
        for function in self.outline.searching:
            exits = [x for x in descend(function.body) if x.type == "return_statement"]
            last = {x: code_of(x.prev_named_sibling).rstrip(";") for x in exits if x in self.sites}
            resets = dict.fromkeys(x for x in last.values() if re.fullmatch(r"\w+ *= *0", x))
            for node, reset in ((x, y) for x in last for y in resets if last[x] != y):
                both = f"{reset}; {code_of(node)}"
                text = f"{{ {both} }}" if self.dialect.terminator else both
                part = replacing(self.sites[node], node, text)
                yield edit("leaving", node, part)._replace(subject=reset)

    def is_undone_in(self, loop: Node, name: str) -> bool:
        """Whether it is written on both sides of a recursive call."""
        function = self.outline.owner(loop)
        calls = self.recursive_calls(function) if function else []
        places = [x.node.start_byte for x in writes_in(loop) if x.name == name]
        return any(min(places) < call.start_byte < max(places) for call in calls)

    def resets_for_each_case(self) -> Iterator[Edit]:
        """The loop that prints `#1` leaves a variable as the case before had it."""
        loops = [x for x in descend(self.outline.root) if x.type in LOOPS and "#" in _strings(x)]
        first = opening(field(loops[0], "body") or loops[0]) if loops else None
        if first is None:
            return
        scope = self.variables.at(loops[0])
        for name in dict.fromkeys(x.name for x in writes_in(self.outline.root) if x.name in scope):
            for text in self.dialect.clearings(scope[name], self.starts[name], {*scope}):
                if added := self.before(first, text):
                    yield edit("case_reset", loops[0].children[0], added)._replace(subject=name)

    def record_on_every_call(self, write: Write) -> Iterator[Edit]:
        """The best so far is kept on too few calls."""
        function = self.outline.owner(write.node)
        first = opening(function.body) if function in self.outline.recursive and function else None
        if first is None or not self.variables.are_known_at(first, write.node):
            return
        statement = write.node.parent
        if not re.search(r"max|min|\?", code_of(write.value)):
            statement = next(x for x in ancestors(write.node) if x.type == "if_statement")
        if added := self.before(first, re.sub(r"\s*\n\s*", " ", code_of(statement)).rstrip(";")):
            yield edit("record", write.node, added)

    def start_in_main(self, write: Write, start: str) -> Iterator[Edit]:
        """The best so far is declared, and never given a start."""
        main = next((x for x in self.outline.functions if x.name == "main"), None)
        first = opening(main.body) if main and self.dialect.is_typed else None
        if first is None or write.name not in self.variables.at(first) or self.starts[write.name]:
            return
        if added := self.before(first, f"{write.name} = {start}"):
            yield edit("start", write.node, added, family="extreme")

    @cached_property
    def starts(self) -> dict[str, list[str]]:
        """The fresh values that the program gives each variable anywhere."""
        found: dict[str, list[str]] = defaultdict(list)
        for node in descend(self.outline.root):
            if node.type in ("assignment", "assignment_expression", *DECLARATORS):
                name = code_of(field(node, "left", "name", "declarator"))
                value = code_of(field(node, "right", "value"))
                if _FRESH.fullmatch(value) and value not in found[name]:
                    found[name].append(value)
        return found


def _strings(node: Node) -> str:
    kinds = ("string", "string_literal", "char_literal", "character_literal")
    return "".join(code_of(each) for each in descend(node) if each.type in kinds)
