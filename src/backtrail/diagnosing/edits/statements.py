"""Edits of whole statements: one that is dropped, added, moved, or jumps elsewhere."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import combinations, islice

from tree_sitter import Node

from backtrail.diagnosing.edits.sites import DECLARATORS, JUMPS
from backtrail.diagnosing.edits.variables import Variables
from backtrail.diagnosing.undo import is_read
from backtrail.syntax.branching import squeezed
from backtrail.syntax.dialect import indent_of
from backtrail.syntax.edits import Edit, Part, Site, edit, replacing
from backtrail.syntax.outline import (
    BLOCKS,
    FUNCTIONS,
    LOOPS,
    MEMBERS,
    SUBSCRIPTS,
    Write,
    field,
    writes_in,
)
from backtrail.syntax.tree import COMMENTS, Splice, ancestors, code_of, contents_of, descend

_OPPOSITES = {"+=": "-=", "++": "--", "^=": "^=", "true": "false", "True": "False"}
_OPPOSITES |= {new: old for old, new in _OPPOSITES.items()}
_TAKE_BACK = {
    "append": "{0}.pop()",
    "push_back": "{0}.pop_back()",
    "emplace_back": "{0}.pop_back()",
    "push": "{0}.pop()",
    "insert": "{0}.erase{1}",
    "addLast": "{0}.removeLast()",
}
_FRESH = re.compile(r"-?\d+|[Ff]alse|[Tt]rue|new .*|\[.*\](\s*\*.*)?|\w+\(\)|.*M(AX|IN)_VALUE")
_BRANCHES = ("if_statement", "elif_clause", "else_clause")


class Arranger:
    def __init__(self, variables: Variables, sites: Sequence[Site]) -> None:
        self.variables, self.outline = variables, variables.outline
        self.dialect = variables.dialect
        self.lines = self.outline.text.split("\n")
        self.recursive_calls = cache(self.outline.recursive_calls)
        self.sites = {site.node: site for site in sites if site.form == "statement"}

    def edits(self) -> Iterator[Edit]:
        for site in self.sites.values():
            for rule in (self.jumps, self.drops, self.undos, self.moves):
                yield from rule(site)
        yield from self.early_exits()
        yield from self.resets_before_leaving()
        yield from self.resets_for_each_case()
        yield from self.resets()
        for write, start in self.variables.records:
            yield from self.record_on_every_call(write)
            yield from self.start_in_main(write, start)

    def jumps(self, site: Site) -> Iterator[Edit]:
        node, function = site.node, self.outline.owner(site.node)
        around = next((x for x in ancestors(node) if x.type in (*LOOPS, *FUNCTIONS)), node)
        jumps = ["continue", "break"] if around.type in LOOPS else []
        if function and self.dialect.may_return_nothing(function):
            jumps.append("return")
        for label in node.named_children if node.type in JUMPS else ():
            jumps += (f"{jump} {code_of(label)}" for jump in ("continue", "break"))
        outer = node.parent and node.parent.parent
        for jump in jumps:
            if node.type in JUMPS and code_of(node).rstrip("; ") != jump:
                yield edit("jump", node, replacing(site, node, jump + self.dialect.terminator))
            elif node.type not in JUMPS and not _next(node) and outer and outer.type in _BRANCHES:
                yield edit("stop", node, self.followed(site, [jump]))

    def drops(self, site: Site) -> Iterator[Edit]:
        if not self.sets_first(site.node):
            yield edit("statement", site.node, self.dropped(site))

    def undos(self, site: Site) -> Iterator[Edit]:
        function = self.outline.owner(site.node)
        calls = self.recursive_calls(function) if function else []
        if any(x in calls for x in descend(site.node)):
            undos = [(x, text) for x in _earlier(site.node) if (text := self.inverse(x))]
            for chosen in (
                *combinations(undos, 1),
                *filter(None, [undos]),
                *combinations(undos, 2),
            ):
                yield edit("undo", chosen[0][0], self.followed(site, [text for _, text in chosen]))
            later = _next(site.node)
            while later and later in self.sites:  # an undo of what was never done
                if added := (text := self.inverse(later)) and self.before(site.node, text):
                    yield edit("unmade", later, added)
                yield from self.mirrors(self.sites[later], site.node)
                later = _next(later)

    def mirrors(self, undo: Site, call: Node) -> Iterator[Edit]:
        """A move and its undo are of different cells. Either may be the wrong one."""
        moves = [write for each in _earlier(call) for write in writes_in(each)]
        for write in (x for x in writes_in(undo.node) if x.target.type in SUBSCRIPTS):
            cells = [x.target for x in moves if x.name == write.name]
            if len(cells) == 1 and squeezed(cells[0]) != squeezed(write.target):
                part = replacing(undo, write.target, code_of(cells[0]))
                yield edit("mirror", write.target, part, family=call)
                for move in filter(None, map(self.sites.get, ancestors(cells[0]))):
                    yield edit("marks", cells[0], replacing(move, cells[0], code_of(write.target)))

    def moves(self, site: Site) -> Iterator[Edit]:
        """A statement changes places with the next, or leaves the blocks that it ends."""
        node, after = site.node, _next(site.node)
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

    def resets(self) -> Iterator[Edit]:
        """A loop works on a variable that still holds what an earlier round left in it."""
        for loop in (x for x in descend(self.outline.root) if x.type in LOOPS):
            writes = {x.name: x for x in reversed([*writes_in(field(loop, "body") or loop)])}
            first = (loop.parent and _opening(loop.parent)) or loop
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
        first = _opening(field(loops[0], "body") or loops[0]) if loops else None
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
        first = _opening(function.body) if function in self.outline.recursive and function else None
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
        first = _opening(main.body) if main and self.dialect.is_typed else None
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

    def inverse(self, statement: Node) -> str | None:
        """The statement with its last change turned round."""
        writes = list(writes_in(statement))
        if not writes or (statement.type == "if_statement" and not self.dialect.inverts_a_whole_if):
            return None
        write, text = writes[-1], code_of(statement)
        target, value = code_of(write.target), code_of(write.value)
        if write.operator in _OPPOSITES:
            return text.replace(write.operator, _OPPOSITES[write.operator]).rstrip(";")
        if write.operator == "add":
            variable = self.variables.at(statement).get(write.name)
            is_set = not self.dialect.is_typed or (variable and "Set" in variable.type)
            return (
                f"{target}.{self.dialect.set_removal}{value}"
                if is_set
                else f"{target}.remove({target}.size() - 1)"
            )
        if write.operator in _TAKE_BACK:
            return _TAKE_BACK[write.operator].format(target, value)
        if write.operator != "=" or not write.value or statement.type == "if_statement":
            return None
        if step := re.match(rf"{re.escape(target)}\s*([-+])\s*(.*)", value):
            return f"{target} {'+' if step[1] == '-' else '-'}= {step[2]}"
        if write.target.type not in (*SUBSCRIPTS, *MEMBERS):
            return None
        head = text.encode()[: write.value.start_byte - statement.start_byte].decode()
        return head + _OPPOSITES.get(value, "1" if value == "0" else "0")

    def sets_first(self, statement: Node) -> bool:
        return any(
            self.variables.is_unset(code_of(x.target), statement) for x in writes_in(statement)
        )

    def dropped(self, site: Site) -> Part:
        return replacing(site, site.node, self.dialect.empty_statement)

    def followed(self, site: Site, statements: list[str]) -> Part:
        line = self.lines[site.node.start_point[0]]
        return replacing(site, site.node, self.dialect.followed(site.node, statements, line))

    def before(self, node: Node, statement: str) -> Part | None:
        is_in_block = node.parent and node.parent.type in (*BLOCKS, "module")
        text = self.dialect.preceding(node, statement, self.lines[node.start_point[0]])
        if not is_in_block or text is None:
            return None
        return Part(Site(node, "before"), Splice(node.start_byte, node.start_byte, text))


def _strings(node: Node) -> str:
    kinds = ("string", "string_literal", "char_literal", "character_literal")
    return "".join(code_of(each) for each in descend(node) if each.type in kinds)


def _next(node: Node) -> Node | None:
    after = node.next_named_sibling
    return _next(after) if after and after.type in COMMENTS else after


def _exits(node: Node) -> Iterator[Node]:
    """What follows each loop or test that a statement ends, the innermost first."""
    while (block := node.parent) and block.type in BLOCKS and not _next(node) and block.parent:
        if (node := block.parent).type not in (*LOOPS, "if_statement"):
            return
        yield from filter(None, [_next(node)])


def _opening(block: Node) -> Node | None:
    """The first statement that does anything."""
    idle = (*COMMENTS, "global_statement", "nonlocal_statement")
    return next((x for x in block.named_children if x.type not in idle), None)


def _earlier(node: Node) -> Iterator[Node]:
    """The statements before this one, in its block and those around it, up to the nearest loop."""
    for inner in (node, *ancestors(node)):
        if inner.type in (*LOOPS, *FUNCTIONS) or not inner.parent:
            return
        for each in inner.parent.named_children:
            is_simple = each.type in ("expression_statement", "if_statement")
            if is_simple and each.end_byte <= inner.start_byte:
                yield each


def undo_at_the_end(variables: Variables, move: Node) -> Edit | None:
    """The inverse of a statement as the last line of its block, which may end in a loop or a chain
    of tests."""
    inverse, block = Arranger(variables, ()).inverse(move), move.parent
    indent = indent_of(move, variables.outline.text.split("\n")[move.start_point[0]])
    if inverse is None or indent is None or block is None:
        return None
    last = contents_of(block)[-1]
    line = f"{inverse}{variables.dialect.terminator}"
    is_jump = last.type in JUMPS
    at, text = (
        (last.start_byte, f"{line}\n{indent}") if is_jump else (last.end_byte, f"\n{indent}{line}")
    )
    return edit("undo", move, Part(Site(last, "before"), Splice(at, at, text)))
