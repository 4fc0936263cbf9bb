"""Variables that do not hold what they seem to, and statements that do nothing."""

from __future__ import annotations

import re
from itertools import takewhile

from backtrail.diagnosing.slips.slip import Slips
from backtrail.languages.calling import ENTRY
from backtrail.locales import Message
from backtrail.syntax.branching import squeezed
from backtrail.syntax.outline import CALLS, LOOPS, Outline, field, parameters, writes_in
from backtrail.syntax.scopes import visible
from backtrail.syntax.tree import ancestors, code_of, descend, on_one_line

_SHALLOW = re.compile(r"(\w+)(?:\.clone\(\)|\.copy\(\)|\[:\])|copy\.copy\((\w+)\)")
_PURE = re.compile(r"(\w+\.)?(max|min)\(.*|sorted\(\w+\)")


def _shadows(outline: Outline) -> Slips:
    """`int n = ...` in `main`, where other functions read a field `n` that nothing ever sets."""
    nodes = [*descend(outline.root)]
    running = {"main", ENTRY}.union(*(outline.reach.get(x, ()) for x in ("main", ENTRY)))
    declarators = [x for x in nodes if x.type == "variable_declarator" and x.parent]
    for own in declarators:
        name = code_of(field(own, "name"))
        if own.parent and own.parent.type == "field_declaration" and not field(own, "value"):
            local = [x for x in declarators if code_of(field(x, "name")) == name and x != own]
            uses = outline.uses(name)
            live = (x for x in uses if (owner := outline.owner(x)) and owner.name in running)
            kinds = {x: visible(outline, x).get(name) for x in live}
            of_it = {x for x, found in kinds.items() if found and found.kind == "global"}
            of_it -= {field(x, "name") for x in local}
            targets = (x.target for x in writes_in(outline.root) if x.operator == "=")
            is_set = any(x in of_it or code_of(x).endswith(f".{name}") for x in targets)
            is_counted = any(x.target in of_it for x in writes_in(outline.root))
            is_declared = any(x.parent and x.parent.type.endswith("parameter") for x in of_it)
            local = [x for x in local if own.parent.parent in [*ancestors(x)]]
            if len(local) == 1 and of_it and not (is_set or is_counted or is_declared):
                yield local[0], Message("check.hint_shadow", name=name)


def _one_row_for_all(outline: Outline) -> Slips:
    """`[[0] * n] * n`, whose cells are then written."""
    writes = [*writes_in(outline.root)]
    for write in (x for x in writes if re.fullmatch(r"\[\[.*\]\*\w+\]\*\w+", squeezed(x.value))):
        cells = [squeezed(x.target) for x in writes if x.name == write.name and x != write]
        if cells and all("][" in cell for cell in cells):
            yield write.node, Message("check.hint_rows", code=code_of(write.value))


def _idle_statements(outline: Outline) -> Slips:
    """`used[i] == True`, or `max(best, score)`, as a whole statement."""
    for statement in (x for x in descend(outline.root) if x.type == "expression_statement"):
        for node in statement.named_children[:1]:
            is_test = node.child_count == 3 and code_of(node.children[1]) in ("==", "===")
            is_pure = node.type in CALLS and _PURE.fullmatch(code_of(node))
            does_more = outline.called_by(statement) or any(writes_in(node))
            if (is_test or is_pure) and not does_more:
                yield node, Message("check.hint_idle", code=on_one_line(node)[:70])


def _compared_before_masked(outline: Outline) -> Slips:
    """`mask & bit == 0`, which C reads as `mask & (bit == 0)`."""
    for node in (x for x in descend(outline.root) if x.type == "binary_expression"):
        left, right = field(node, "left"), field(node, "right")
        is_a_mask = code_of(field(node, "operator")) in ("&", "|", "^")
        is_compared = right and code_of(field(right, "operator")) in ("==", "!=", "===", "!==")
        is_a_number = left and left.type == "identifier" and outline.root.type != "program"
        if is_a_mask and is_compared and is_a_number:
            yield node, Message("check.hint_compared_first", code=on_one_line(node)[:70])


def _given_itself(outline: Outline) -> Slips:
    """`copy[i][j] = copy[i][j]`, or a constructor's `x = x`, that no test guards."""
    for write in (x for x in writes_in(outline.root) if x.operator == "="):
        around = takewhile(lambda x: x.type not in LOOPS, ancestors(write.node))
        is_plain = write.target == field(write.node, "left")
        is_guarded = any(x.type == "if_statement" for x in around)
        if is_plain and squeezed(write.target) == squeezed(write.value) and not is_guarded:
            yield write.node, Message("check.hint_given_itself", name=code_of(write.target))


def _fields_never_given(outline: Outline) -> Slips:
    """A constructor takes a value for a field, and drops it."""
    for function in (x for x in outline.functions if x.node.type == "constructor_declaration"):
        used = {code_of(x) for x in descend(function.body)}
        for name in (x for x in parameters(function) if x not in used):
            is_set = any(code_of(x.target).endswith(f".{name}") for x in writes_in(outline.root))
            if re.search(rf"\.{re.escape(name)}\b(?!\()", outline.code) and not is_set:
                yield function.node, Message("check.hint_not_stored", name=name)


def _candidates_never_looked_at(outline: Outline) -> Slips:
    """Python's `for order in orders: score(order)`, of a function that ignores what it is given."""
    for function in (x for x in outline.functions if len(parameters(x)) == 1):
        (name,) = parameters(function)
        handed = rf"for (\w+) in [^\n]*:\s*[^\n]*\b{re.escape(function.name)}\(\1\)"
        is_unused = name not in map(code_of, descend(function.body))
        if function.name and is_unused and re.search(handed, outline.code):
            yield function.node, Message("check.hint_not_looked_at", name=name)


def _rows_counted_as_cells(outline: Outline) -> Slips:
    """Python's `grid.count(0)`, of a table, is always 0."""
    tables = {x.name for x in writes_in(outline.root) if "][" in squeezed(x.target)}
    for call in (x for x in descend(outline.root) if x.type == "call"):
        found = re.fullmatch(r"(\w+)\.count\(\d\)", squeezed(call))
        is_a_row_too = found and re.search(rf"\bfor {found[1]} in\b", outline.code)
        if found and found[1] in tables and not is_a_row_too:
            yield call, Message("check.hint_counts_rows", code=code_of(call))


def _locals_for_globals(outline: Outline) -> Slips:
    """Python's `best = total` with no `global best`, in a function that never reads it."""
    outside = {x.name for x in writes_in(outline.root) if not outline.owner(x.node)}
    for function in outline.searching if outline.root.type == "module" else ():
        names = [code_of(x) for x in descend(function.node) if x.type == "identifier"]
        for write in writes_in(function.body):
            is_plain = write.target == field(write.node, "left") and write.name in outside
            is_shown = re.search(rf"\b(print|return).*\b{re.escape(write.name)}\b", outline.code)
            if is_plain and is_shown and names.count(code_of(write.target)) == 1:
                yield write.node, Message("check.hint_not_global", name=write.name)


def _shared_rows(outline: Outline) -> Slips:
    """A copy of a table's list of rows, whose cells are then written."""
    writes = [*writes_in(outline.root)]
    tables = {x.name for x in writes if re.search(r"\]\[(?!\w+\]\]$)", squeezed(x.target))}
    declared = (x for x in descend(outline.root) if x.type == "variable_declarator")
    given = [(code_of(x.target), x.value) for x in writes if x.operator == "="]
    given += ((code_of(field(x, "name")), field(x, "value")) for x in declared)
    for name, value in given:
        found = _SHALLOW.fullmatch(squeezed(value))
        if value and found and name in tables and name != (found[1] or found[2]):
            has_own_rows = any(re.fullmatch(rf"{name}\[\w+\]", squeezed(x.target)) for x in writes)
            if not has_own_rows:
                yield value, Message("check.hint_shared_rows", code=code_of(value))


def _sets_of_identities(outline: Outline) -> Slips:
    """A Java set that is given new arrays, or new objects of a class with no `equals`, and is then
    asked what it holds."""
    pattern = r"Set<(\w+(?:\[\])?)>\s+(\w+)\s*=\s*new (?:Linked)?HashSet"
    for kind, name in re.findall(pattern, outline.code):
        has_no_equals = f"class {kind}" in outline.code and "boolean equals" not in outline.code
        is_asked = f"{name}.contains(" in outline.code
        added = [x for x in writes_in(outline.root) if x.name == name and x.operator == "add"]
        are_new = added and all(code_of(x.value).lstrip("(").startswith("new ") for x in added)
        if (has_no_equals or kind.endswith("]")) and is_asked and are_new:
            yield added[0].node, Message("check.hint_no_equals", name=name, kind=kind)


def _letters_among_strings(outline: Outline) -> Slips:
    """Java's `words.contains(text.charAt(i))`, of a collection of strings, is always false."""
    for name in re.findall(r"(?:List|Set)<String>\s+(\w+)", outline.code):
        calls = (x.parent for x in outline.uses(name) if x.parent)
        for call in calls:
            if re.fullmatch(rf"{name}\.contains\(\w+\.charAt\(\w+\)\)", squeezed(call)):
                yield call, Message("check.hint_letter_for_string", name=name)


def _strings_as_objects(outline: Outline) -> Slips:
    """Java's `word == target`, of two strings."""
    for node in (x for x in descend(outline.root) if x.type == "binary_expression"):
        sides = re.fullmatch(r"(\w+)(\[\w+\])?[=!]=(\w+)(\[\w+\])?", squeezed(node))
        if sides is None or outline.root.type != "program":
            continue
        scope = visible(outline, node)
        named = [
            (scope.get(name), bool(index)) for name, index in (sides.group(1, 2), sides.group(3, 4))
        ]
        if all(x and (x.type, x.rank) == ("String", rank) for x, rank in named):
            yield node, Message("check.hint_equality", code=code_of(node))


def _narrow_bits(outline: Outline) -> Slips:
    """`mask |= 1 << i`, where the mask is a `long` because an `int` has too few bits."""
    for write in (x for x in writes_in(outline.root) if x.operator == "|="):
        is_wide = re.search(rf"\blong +{re.escape(code_of(write.target))}\b", outline.code)
        if is_wide and re.fullmatch(r"\(?1<<[A-Za-z]\w*\)?", squeezed(write.value)):
            yield write.node, Message("check.hint_narrow_bit", name=write.name)


RULES = (
    *(_shadows, _one_row_for_all, _idle_statements, _given_itself),
    *(_fields_never_given, _locals_for_globals, _shared_rows, _sets_of_identities),
    *(_compared_before_masked, _strings_as_objects, _narrow_bits),
    *(_letters_among_strings, _candidates_never_looked_at, _rows_counted_as_cells),
)
