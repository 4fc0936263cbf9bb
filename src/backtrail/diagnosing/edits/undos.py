"""Edits that take a move back, make one that is taken back, or match the two."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import combinations

from tree_sitter import Node

from backtrail.diagnosing.edits.arranging import Arranger, following
from backtrail.diagnosing.edits.sites import JUMPS
from backtrail.diagnosing.edits.variables import Variables
from backtrail.syntax.branching import squeezed
from backtrail.syntax.dialect import indent_of
from backtrail.syntax.edits import Edit, Part, Site, edit, replacing
from backtrail.syntax.outline import (
    FUNCTIONS,
    LOOPS,
    MEMBERS,
    SUBSCRIPTS,
    writes_in,
)
from backtrail.syntax.tree import Splice, ancestors, code_of, contents_of, descend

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


class Undos(Arranger):
    def edits(self) -> Iterator[Edit]:
        return (each for site in self.sites.values() for each in self.undos(site))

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
            later = following(site.node)
            while later and later in self.sites:  # an undo of what was never done
                if added := (text := self.inverse(later)) and self.before(site.node, text):
                    yield edit("unmade", later, added)
                yield from self.mirrors(self.sites[later], site.node)
                later = following(later)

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
    inverse, block = Undos(variables, ()).inverse(move), move.parent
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
