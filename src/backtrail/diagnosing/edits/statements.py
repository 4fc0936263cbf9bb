"""Edits of whole statements: one that is dropped, moved, or jumps elsewhere."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from tree_sitter import Node

from backtrail.diagnosing.edits.arranging import Arranger, following
from backtrail.diagnosing.edits.sites import JUMPS
from backtrail.syntax.branching import always_returns, arguments_of, squeezed
from backtrail.syntax.edits import Edit, Site, edit, replacing
from backtrail.syntax.outline import BLOCKS, FUNCTIONS, LOOPS, field, writes_in
from backtrail.syntax.tree import ancestors, code_of, contents_of

_BRANCHES = ("if_statement", "elif_clause", "else_clause")


class Statements(Arranger):
    def edits(self) -> Iterator[Edit]:
        for site in self.sites.values():
            for rule in (self.jumps, self.drops, self.moves):
                yield from rule(site)
        yield from self.early_exits()
        yield from self.barred_branches()
        yield from self.missing_branches()

    def jumps(self, site: Site) -> Iterator[Edit]:
        node, function = site.node, self.outline.owner(site.node)
        around = next((x for x in ancestors(node) if x.type in (*LOOPS, *FUNCTIONS)), node)
        jumps = ["continue", "break"] if around.type in LOOPS else []
        if function and self.dialect.may_return_nothing(function):
            jumps.append("return")
        for label in node.named_children if node.type in JUMPS else ():
            jumps += (f"{jump} {code_of(label)}" for jump in ("continue", "break"))
        outer = node.parent and node.parent.parent
        ends_a_branch = outer and outer.type in _BRANCHES and not following(node)
        for jump in jumps:
            if node.type in JUMPS and code_of(node).rstrip("; ") != jump:
                yield edit("jump", node, replacing(site, node, jump + self.dialect.terminator))
            elif node.type not in JUMPS and ends_a_branch:
                yield edit("stop", node, self.followed(site, [jump]))

    def drops(self, site: Site) -> Iterator[Edit]:
        if not self.sets_first(site.node):
            yield edit("statement", site.node, self.dropped(site))

    def moves(self, site: Site) -> Iterator[Edit]:
        """A statement changes places with the next, or leaves the blocks that it ends."""
        node, after = site.node, following(site.node)
        if node.type in JUMPS or self.sets_first(node):
            return
        if after in self.sites and after and after.type not in JUMPS:
            swap = (
                replacing(self.sites[a], a, code_of(b)) for a, b in ((node, after), (after, node))
            )
            yield edit("place", node, *swap)
        for place in islice(_exits(node), 2):
            added = self.before(place, code_of(node).rstrip(";"))
            if added and self.variables.are_known_at(place, node):
                yield edit("place", node, self.dropped(site), added)

    def early_exits(self) -> Iterator[Edit]:
        """A call gives up at the end of its items, before it has looked at what it was handed."""
        for function in self.outline.recursive:
            steps = contents_of(function.body)
            for guard, test, rest in zip(steps, steps[1:], steps[2:], strict=False):
                text = re.sub(r"\s*\n\s*", " ", code_of(guard))
                is_exit = re.fullmatch(r"if\b[^;{]*[):]\s*(\{\s*return;\s*\}|return;?)", text)
                condition = is_exit and self.dialect.condition(guard)
                if (
                    condition
                    and test.type == "if_statement"
                    and (later := self.before(rest, text.rstrip(";")))
                ):
                    never = replacing(Site(condition, "value"), condition, self.dialect.false)
                    yield edit("place", guard, never, later)

    def barred_branches(self) -> Iterator[Edit]:
        """A test that an item does not fit stands before both calls: take it, and leave it."""
        for function in self.outline.recursive:
            steps = contents_of(function.body)
            calls = [x.parent for x in self.recursive_calls(function) if x.parent in steps]
            guards = [*filter(_is_an_end, steps)]
            if len(calls) != 2 or len(guards) < 2:
                continue
            for call in (x for x in calls if x and x in self.sites):
                added = self.before(guards[-1], code_of(call).rstrip(";"))
                is_later = call.start_byte > guards[-1].start_byte
                if added and is_later and self.variables.are_known_at(guards[-1], call):
                    test = self.dialect.condition(guards[-1]) or call
                    yield edit("barred", test, added, self.dropped(self.sites[call]))

    def missing_branches(self) -> Iterator[Edit]:
        """Every call takes its item in some way, and none leaves it out."""
        for function in self.outline.recursive:
            steps, calls = contents_of(function.body), self.recursive_calls(function)
            if len(calls) != 1 or calls[0].parent not in self.sites:
                continue
            passed = arguments_of(calls[0], function)
            ends = " ".join(squeezed(self.dialect.condition(x)) for x in steps if _is_an_end(x))
            levels = (x for x in passed if re.search(rf"\b{x}(==|>=)", ends))
            level = next((x for x in levels if passed[x].endswith("+1")), None)
            loop = next((x for x in ancestors(calls[0]) if x in steps and x.type in LOOPS), None)
            given = ", ".join(f"{x} + 1" if x == level else x for x in passed)
            call = f"{code_of(calls[0]).partition('(')[0]}({given})"
            if level and loop and (added := self.before(loop, call)):
                yield edit("skip", calls[0], added)._replace(subject=level)

    def sets_first(self, statement: Node) -> bool:
        return any(
            self.variables.is_unset(code_of(x.target), statement) for x in writes_in(statement)
        )


def _is_an_end(step: Node) -> bool:
    return step.type == "if_statement" and always_returns(field(step, "consequence"))


def _exits(node: Node) -> Iterator[Node]:
    """What follows each loop or test that a statement ends, the innermost first."""
    while (block := node.parent) and block.type in BLOCKS and not following(node) and block.parent:
        if (node := block.parent).type not in (*LOOPS, "if_statement"):
            return
        yield from filter(None, [following(node)])
