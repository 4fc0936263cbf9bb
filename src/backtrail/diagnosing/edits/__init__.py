"""The small edits that might mend a program, read off its syntax tree."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain

from backtrail.diagnosing.edits.amounts import Amounts
from backtrail.diagnosing.edits.expressions import Swaps
from backtrail.diagnosing.edits.indenting import indentations
from backtrail.diagnosing.edits.limits import Limits
from backtrail.diagnosing.edits.resets import Resets
from backtrail.diagnosing.edits.sites import sites
from backtrail.diagnosing.edits.statements import Statements
from backtrail.diagnosing.edits.tricks import (
    drops_an_undo,
    is_a_trick,
    rearranges_around_the_search,
)
from backtrail.diagnosing.edits.undos import Undos
from backtrail.diagnosing.edits.variables import Variables
from backtrail.diagnosing.slips import slips
from backtrail.diagnosing.uncalled import uncalled
from backtrail.syntax.dialect import Dialect
from backtrail.syntax.edits import Edit
from backtrail.syntax.outline import LOOPS, Outline
from backtrail.syntax.tree import ancestors, code_of

KINDS = (  # the likeliest first
    *("mirror", "marks", "leaving"),
    *("undo", "equality", "rows", "copy", "start", "comparison", "bound", "constant"),
    *("container", "end", "counter_unused", "total", "charge"),
    *("case_reset", "reset", "window", "unsorted", "separator", "jump", "stop", "unmade"),
    *("operator", "sign", "distinct", "record", "overwrite", "order", "variable", "fixed"),
    *("limit", "packing", "barred", "skip"),
    *("condition", "part", "statement", "place", "indent", "term"),
)
_MOST_IN_A_FAMILY = 6


def edits_of(outline: Outline, dialect: Dialect) -> list[Edit]:
    """The likeliest first."""
    variables, found = Variables(outline, dialect), list(sites(outline, dialect))
    rewriters = (kind(variables, site) for site in found for kind in (Swaps, Amounts, Limits))
    arrangers = (kind(variables, found) for kind in (Statements, Undos, Resets))
    edits = [each for maker in chain(rewriters, arrangers) for each in maker.edits()]
    edits += indentations(outline)
    distinct: dict[object, Edit] = {}
    slipped = {each.span.start.line for each in slips(outline) if each.span}
    for each in sorted([*edits, *_together(edits)], key=partial(_unlikeliness, outline, slipped)):
        distinct.setdefault(each.splices, each)
    fair = [each for each in distinct.values() if not is_a_trick(outline, each)]
    if outline.recursive and any(uncalled(outline)):
        return [each for each in fair if not rearranges_around_the_search(outline, each)]
    return fair


def _unlikeliness(outline: Outline, slipped: set[int], edit: Edit) -> tuple[bool, bool, int, int]:
    """A line where the syntax shows a slip comes first. A larger array or another bound mostly only
    makes up for a branch that hands its work to the next call and then goes on all the same. One
    number is likelier to be off than several, and a whole test to be too many than a part."""
    kind = "leaving" if _returns_after_handing_on(outline, edit) else edit.kind
    kind = "constant" if kind == "bound" and edit.parts[1:] else kind
    is_a_part = edit.kind == "condition" and edit.splices[0].text.lower() != "true"
    kind = "part" if is_a_part else kind
    is_doubtful = drops_an_undo(outline, edit) or _unmakes_a_move(edit)
    return is_doubtful, edit.line not in slipped, KINDS.index(kind), len(edit.parts)


def _unmakes_a_move(edit: Edit) -> bool:
    """Of `on[i] = true` both before and after a call, the second is the likelier slip."""
    node = edit.parts[0].site.node
    is_a_mark = edit.kind == "constant" and re.search(r"\] *= *(1|[Tt]rue);?$", code_of(node))
    later = (x for x in (node.parent or node).named_children if x.start_byte >= node.end_byte)
    return bool(is_a_mark) and code_of(node) in map(code_of, later)


def _returns_after_handing_on(outline: Outline, edit: Edit) -> bool:
    node = edit.parts[0].site.node
    function = outline.owner(node) if edit.kind == "stop" else None
    if function is None or any(x.type in LOOPS for x in ancestors(node)):
        return False
    return function.name in outline.called_by(node)


def _together(edits: Iterable[Edit]) -> Iterator[Edit]:
    """One slip of thought is often made in several places."""
    families: dict[object, dict[int, Edit]] = defaultdict(dict)
    for each in edits:
        if each.family:
            families[each.family].setdefault(each.splices[0].start, each)
    for members in families.values():
        if 1 < len(members) <= _MOST_IN_A_FAMILY:
            first = members[min(members)]
            yield first._replace(parts=tuple(x for each in members.values() for x in each.parts))
