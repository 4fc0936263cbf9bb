"""Variables that a search asks about, and that nothing ever changes."""

from __future__ import annotations

import re

from tree_sitter import Node

from backtrail.diagnosing.slips.slip import Slips
from backtrail.locales import Message
from backtrail.syntax.branching import branchings, squeezed
from backtrail.syntax.outline import LOOPS, SUBSCRIPTS, Outline, field, writes_in
from backtrail.syntax.tree import ancestors, code_of, descend


def _marks_never_set(outline: Outline) -> Slips:
    """All marks that a recursion tests are false from the start, and stay so. One such array alone
    is mostly left from another problem, and does no harm."""
    writes = [*writes_in(outline.root)]
    made = [*dict.fromkeys(re.findall(r"(\w+) *= *(?:new boolean\[|\[+False\] *\*)", outline.code))]
    tests = []
    for name in made:
        uses = (x for x in outline.uses(name) if x.parent and not _is_given_a_value(x))
        cells = [x.parent for x in uses if x.parent]
        is_handed_on = any(x.type not in SUBSCRIPTS for x in cells)
        is_set = any(x.name == name and x.target.type != "identifier" for x in writes)
        if is_handed_on or is_set:
            return
        tests += [(x, name) for x in cells if outline.owner(x) in outline.recursive]
    if len({name for _, name in tests}) > 1:
        cell, name = tests[0]
        yield cell, Message("check.hint_marks_unset", name=name)


def _marks_only_cleared(outline: Outline) -> Slips:
    """A search tests its marks and clears them, and nothing ever sets one."""
    writes = [x for x in writes_in(outline.root) if x.target.type in SUBSCRIPTS]
    for each in branchings(outline):
        for undo in (x for x in writes if each.loop in ancestors(x.node)):
            own = {code_of(x.value).lower() for x in writes if x.name == undo.name}
            is_false = re.search(rf"{undo.name} *= *(new boolean\[|\[+False\])", outline.code)
            is_tested = re.search(rf"if\(?(!|not)?{undo.name}\[", squeezed(each.function.body))
            if own == {"false"} and is_false and is_tested and "fill(" not in outline.code:
                yield undo.node, Message("check.hint_unmade", code=code_of(undo.node))


def _counts_that_stand_still(outline: Outline) -> Slips:
    """A local `int count = 0`, which a loop compares with a limit, and nothing changes."""
    for declarator in (x for x in descend(outline.root) if x.type.endswith("_declarator")):
        name, function = code_of(field(declarator, "name", "declarator")), outline.owner(declarator)
        if function is None or code_of(field(declarator, "value")) != "0" or name.isupper():
            continue
        uses = [x for x in outline.uses(name) if function.node in ancestors(x)]
        is_changed = any(x.name == name for x in writes_in(function.body))
        may_be_handed_on = re.search(
            rf"(>>|&) *{name}\b|[(,] *{name} *[,)]", code_of(function.body)
        )
        limit = re.compile(rf"{name}[<>]=?[1-9]")
        tests = (x for x in uses if limit.fullmatch(squeezed(x.parent)))
        looping = [x for x in tests if any(each.type in LOOPS for each in ancestors(x))]
        if looping and not (is_changed or may_be_handed_on):
            yield looping[0], Message("check.hint_stands_still", name=name)


def _sizes_never_read(outline: Outline) -> Slips:
    """Java's `static int n;`, which sizes an array or ends a search, and is never given a value."""
    written = {code_of(x.target).rpartition(".")[2] for x in writes_in(outline.root)}
    declarators = [x for x in descend(outline.root) if x.type == "variable_declarator"]
    for own in (x for x in declarators if x.parent and x.parent.type == "field_declaration"):
        name = code_of(own)
        places = [x.parent for x in outline.uses(name) if x.parent]
        is_alone = sum(x.type.endswith(("declarator", "parameter")) for x in places) == 1
        sizes = [x for x in places if x.type == "dimensions_expr"]
        ends = (x for x in places if re.fullmatch(rf"\w+=={name}", squeezed(x)))
        sizes += (x for x in ends if outline.owner(x) in outline.recursive)
        if is_alone and sizes and name not in written:
            yield sizes[0], Message("check.hint_never_given", name=name)


def _tables_never_filled(outline: Outline) -> Slips:
    """Java's table of numbers is made, its cells are read, and none is ever written."""
    written = {x.name for x in writes_in(outline.root) if x.target.type != "identifier"}
    made = re.findall(r"(\w+) *= *new (?:int|long|char|double)((?:\[[^][]+\])+);", outline.code)
    for name, sizes in (x for x in made if x[0] not in written):
        given = re.findall(rf"\b{name} *=(?!=)", outline.code)
        places = [x.parent for x in outline.uses(name) if x.parent and not _is_given_a_value(x)]
        are_cells = all(_indexes_on(x) == sizes.count("[") for x in places)
        if len(given) == 1 and places and are_cells:
            yield places[0], Message("check.hint_table_unfilled", name=name)


def _texts_never_used(outline: Outline) -> Slips:
    """A search puts a text together in a local variable, and nothing ever looks at that."""
    for function in outline.searching:
        writes = [x for x in writes_in(function.body) if x.operator in ("+=", "append")]
        texts = re.findall(
            r"\b(?:String|StringBuilder|string) +(\w+) *[=;]", code_of(function.body)
        )
        for name in texts:
            own = [x for x in writes if code_of(x.target) == name]
            uses = sum(function.body in ancestors(x) for x in outline.uses(name))
            if own and uses == len(own) + 1:
                yield own[0].node, Message("check.hint_text_unused", name=name)


def _indexes_on(place: Node) -> int:
    holder = place.parent or place
    if place.type not in SUBSCRIPTS:
        return 0
    return 1 + (_indexes_on(holder) if field(holder, "array") == place else 0)


def _is_given_a_value(name: Node) -> bool:
    return name == field(name.parent or name, "name", "left")


RULES = (
    *(_marks_never_set, _marks_only_cleared, _counts_that_stand_still),
    *(_sizes_never_read, _tables_never_filled, _texts_never_used),
)
