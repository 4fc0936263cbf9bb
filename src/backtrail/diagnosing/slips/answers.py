"""Slips in the way that an answer is kept."""

from __future__ import annotations

import re

from tree_sitter import Node

from backtrail.diagnosing.approach import has_a_worklist, has_other_means
from backtrail.diagnosing.printing import prints_in
from backtrail.diagnosing.slips.slip import Slips
from backtrail.diagnosing.uncalled import has_a_start, unnamed
from backtrail.languages.calling import ENTRY
from backtrail.locales import Message
from backtrail.syntax.branching import loop_around, squeezed
from backtrail.syntax.outline import CALLS, FUNCTIONS, LOOPS, Outline, field, parameters, writes_in
from backtrail.syntax.scopes import visible
from backtrail.syntax.tree import ancestors, code_of, contents_of, descend

_COMPARISON = r"([\w\[\]]+)[<>]=?([\w\[\]]+)"
_FAR = re.compile(r"Integer\.M(AX|IN)_VALUE|-?\d{6,}|-?1e\d|-?(sys\.maxsize|float\(.inf.\))")
_BLANK = re.compile(r"return(-?\d+|null|None|\[\]|\{\}|new\w+\[\d?\](\{\})?|vector<\w+>\(\));?")
_EMPTY = r"0|\[\]|\{\}|new \w+<\w*>\(\)"
_ADDING = ("add", "append", "push", "offer")


def _answers_never_set(outline: Outline) -> Slips:
    """`solution` returns the template's `answer`, which nothing else ever names."""
    for function in (x for x in outline.functions if x.name == ENTRY):
        returns = [x for x in descend(function.body, FUNCTIONS) if x.type == "return_statement"]
        name = squeezed(returns[-1]).removeprefix("return").rstrip(";") if returns else ""
        is_blank = re.search(rf"\b{re.escape(name)} *= *({_EMPTY}) *[;\n]", outline.code)
        has_no_other = all(re.fullmatch(r"return-?\d*;?", squeezed(x)) for x in returns[:-1])
        if len(outline.uses(name)) == 2 and is_blank and has_no_other:
            yield returns[-1], Message("check.hint_never_set", name=name)


def _answers_always_the_same(outline: Outline) -> Slips:
    """`solution` has one `return`, which names no variable."""
    for function in (x for x in outline.functions if x.name == ENTRY):
        returns = [x for x in descend(function.body, FUNCTIONS) if x.type == "return_statement"]
        callers = {outline.owner(each) for each in outline.calls_to(function)}
        are_trials = all(each is None or each.name == "main" for each in callers)
        is_the_entry = parameters(function) and are_trials and not _reads_input(outline)
        if is_the_entry and len(returns) == 1 and _BLANK.fullmatch(squeezed(returns[0])):
            yield returns[0], Message("check.hint_always_the_same")


def _reads_input(outline: Outline) -> bool:
    return bool(re.search(r"\b(input|stdin|System\.in|cin|scanf)\b", outline.code))


def _starts_printed(outline: Outline) -> Slips:
    """A variable that is only ever given the start of a best so far is printed."""
    declared = (x for x in descend(outline.root) if x.type.endswith("_declarator"))
    given = [(code_of(field(x, "name", "declarator")), field(x, "value")) for x in declared]
    given += ((code_of(x.target), x.value or x.node) for x in writes_in(outline.root))
    for name in dict.fromkeys(name for name, value in given if _FAR.fullmatch(squeezed(value))):
        values = (value for own, value in given if own == name and value)
        is_handed_in = any(name in parameters(each) for each in outline.functions)
        is_fixed = all(_FAR.fullmatch(squeezed(x)) for x in values) and not name.isupper()
        shown = rf"(print\w*|append)\((.*\+ *)?{re.escape(name)} *[)+]"
        for use in outline.uses(name) if is_fixed and not is_handed_in else ():
            calls = (x for x in ancestors(use) if x.type in CALLS)
            if re.search(shown, code_of(next(calls, None))):
                yield use, Message("check.hint_start_printed", name=name)


def _one_of_two_bests(outline: Outline) -> Slips:
    """`if (x > most) most = x; else if (x < least) least = x;`, where both start far off."""
    far = r"(, *\w+)?\s*=\s*(-?\d{6,}|[^=;,\n]*(?i:inf|m(ax|in)_?value|int_m|maxsize|\de\d|\*\*))"
    for node in (x for x in descend(outline.root) if x.type == "if_statement"):
        other = field(node, "alternative")
        bests = [[*writes_in(x)] for x in (field(node, "consequence"), other) if x]
        is_a_test = re.match(r"(else\s+|el)?if\b", code_of(other))
        if other and is_a_test and [len(x) for x in bests] == [1, 1]:
            (a,), (b,) = bests
            start_far = all(re.search(re.escape(x.name) + far, outline.code) for x in (a, b))
            is_of_both = a.name != b.name and squeezed(a.value) == squeezed(b.value)
            if a.keeps_the() and is_of_both and start_far:
                yield other, Message("check.hint_either_best")


def _two_bests_at_once(outline: Outline) -> Slips:
    """`if (a >= bestA && b <= bestB)` is the only place that keeps either: the second goal can
    then hold back a plan that is better in the first."""
    writes = [*writes_in(outline.root)]
    for node in (x for x in descend(outline.root) if x.type == "if_statement"):
        test = re.sub(r"\s", "", re.sub(r"\band\b", "&&", code_of(field(node, "condition"))))
        both = re.fullmatch(rf"\(?{_COMPARISON}&&{_COMPARISON}\)?", test)
        if not both or field(node, "alternative"):
            continue
        own = [x for x in writes_in(node) if x.operator == "="]
        kept = {(squeezed(x.target), squeezed(x.value)) for x in own}
        kept |= {(f"{a}[{at}]", f"{b.strip('[.:]')}[{at}]") for a, b in kept for at in "01"}
        pairs = both.group(1, 2), both.group(3, 4)
        names = {x.name for x in own}
        is_the_only = all(x in own or not x.keeps_the() for x in writes if x.name in names)
        if is_the_only and all(x in kept or x[::-1] in kept for x in pairs):
            yield node, Message("check.hint_both_bests")


def _compared_before_complete(outline: Outline) -> Slips:
    """`if (total < best) best = total + wayHome;`, where nothing else tests that sum."""
    for node in (x for x in descend(outline.root) if x.type == "if_statement"):
        test = re.fullmatch(r"\(?(\w+)([<>])=?(\w+)\)?", squeezed(field(node, "condition")))
        body = field(node, "consequence")
        if not (test and body and outline.owner(node) in outline.searching):
            continue
        total, best = test.group(1, 3) if test[2] == "<" else test.group(3, 1)
        kept = rf"\{{?{best}={total}(\+|;?{best}\+=)[A-Za-z(]"
        if re.match(kept, squeezed(body)) and not re.search(r"\b(if|min)\b", code_of(body)):
            yield node, Message("check.hint_compared_early", name=best)


def _beaten_ones_kept(outline: Outline) -> Slips:
    """`if (x >= most) { most = x; tops.add(at); }`, and nothing empties or sorts the list."""
    for node in (x for x in descend(outline.root) if x.type == "if_statement"):
        test = re.fullmatch(rf"\(?{_COMPARISON}\)?", squeezed(field(node, "condition")))
        loop, writes = loop_around(node), [*writes_in(node)]
        if not (test and loop and len(writes) == 2) or outline.owner(node) in outline.searching:
            continue
        plain = (x for x in writes if x.target.type == "identifier")  # a cell's is a shortest path
        is_a_best = any({squeezed(x.target), squeezed(x.value)} == {*test.groups()} for x in plain)
        for write in (x for x in writes if is_a_best and x.operator.startswith(_ADDING)):
            name = re.escape(write.name)
            is_sifted = re.search(rf"{name}(\.(clear|sort)|\[-1\])|sort\w*\({name}", outline.code)
            if sum(x.name == write.name for x in writes_in(loop)) == 1 and not is_sifted:
                yield write.node, Message("check.hint_beaten_kept", name=write.name)


def _least_from_zero(outline: Outline) -> Slips:
    """A smallest so far that is 0 from the start."""
    every = [*writes_in(outline.root)]
    writes = [x for x in every if x.target.type == "identifier"]
    declared = [x for x in descend(outline.root) if x.type.endswith("declarator")]
    for write in (x for x in writes if re.search(r"\bmin\(", code_of(x.value)) and x.keeps_the()):
        own_writes = (x for x in every if x.name == write.name)  # `this.best` too
        others = (x for x in own_writes if x.keeps_the() != "min")
        starts: list[Node | None] = [x.value if x.operator == "=" else x.node for x in others]
        own = (x for x in declared if code_of(field(x, "name", "declarator")) == write.name)
        starts += (field(x, "value") for x in own)
        is_given = any(write.name in parameters(each) for each in outline.functions)
        means_unset = re.search(rf"\b{re.escape(write.name)} *[=!]=+ *0", outline.code)
        if starts and {*map(code_of, starts)} <= {"", "0"} and not (is_given or means_unset):
            yield write.node, Message("check.hint_least_from_zero", name=write.name)


def _bests_never_read(outline: Outline) -> Slips:
    """The one best so far that a search keeps is named nowhere but where it is set."""
    writes = [x for x in writes_in(outline.root) if x.target.type == "identifier"]
    bests = [x for x in writes if re.search(r"\b(max|min)\(", code_of(x.value)) and x.keeps_the()]
    if len(bests) == 1 and outline.owner(bests[0].node) in outline.recursive:
        name = bests[0].name
        own = [x.node for x in writes if x.name == name]
        if all(_is_declared(x) or {*own} & {*ancestors(x)} for x in outline.uses(name)):
            yield bests[0].node, Message("check.hint_never_read", name=name)


def _bests_never_offered(outline: Outline) -> Slips:
    """Every best so far is kept by one function, and no other names that."""
    bests = (x for x in outline.writes_of_a_best if x.target.type == "identifier")
    owners = {outline.owner(each.node) for each in bests}
    if len(owners) != 1 or not outline.recursive:
        return
    for function in (each for each in unnamed(outline) if each in owners):
        has_another = outline.recursive[1:] or has_a_worklist(outline) or has_other_means(outline)
        may_be_spare = function in outline.recursive and (has_another or not has_a_start(outline))
        if not may_be_spare:
            yield function.node, Message("check.hint_never_called", name=function.name)


def _never_filled(outline: Outline) -> Slips:
    """The answer is the size of a collection that is only ever asked for its size, or its items."""
    for name in re.findall(r"return +(?:len\()?(\w+)(?:\)|\.size\(\);)", outline.code):
        empty = rf"\b{name} *= *(new \w+<\w*>\(\)|\[\]|set\(\))"
        asked = rf"\b{name}\.(size|contains)\(|len\({name}\)|(in|:|\+) *(\w+\.)?{name} *[:)]"
        counts = [len(re.findall(x, outline.code)) for x in (empty, asked)]
        if counts[0] == 1 and sum(counts) == len(uses := outline.uses(name)):
            yield uses[0], Message("check.hint_never_filled", name=name)


def _scores_never_reset(outline: Outline) -> Slips:
    """A shared sum is added up anew for each finished plan, and nothing in the search ever sets it
    back or takes from it."""
    writes = [x for each in outline.searching for x in writes_in(each.body)]
    bests = [x for x in writes if x.target.type == "identifier" and x.keeps_the()]
    for write in (x for x in writes if x.operator in ("+=", "++")):
        name, owner = code_of(write.target), outline.owner(write.node)
        variable = visible(outline, write.node).get(name)
        if not (owner and variable and variable.kind == "global"):
            continue
        loops = [x for x in ancestors(write.node) if x.type in LOOPS]
        is_at_a_leaf = loops and not outline.called_by(loops[-1])
        only_grows = all(x.operator in ("+=", "++") for x in writes if x.name == name)
        beside = (x.node for x in bests if x.name != name and outline.owner(x.node) == owner)
        is_a_score = any(name in map(code_of, descend(each)) for each in beside)
        if is_at_a_leaf and only_grows and is_a_score:
            yield write.node, Message("check.hint_reset", code=name)


def _inputs_never_read(outline: Outline) -> Slips:
    """`solution` never names one of its lists. A size, which has a short name, is often spare."""
    for function in (x for x in outline.functions if x.name == ENTRY and not _reads_input(outline)):
        for name in parameters(function):
            is_used = name in map(code_of, descend(function.body))
            if len(name) > 1 and name != "self" and not is_used:
                yield function.node, Message("check.hint_input_unread", name=name)


def _printed_before_the_search(outline: Outline) -> Slips:
    """`main` prints, perhaps through a helper, and only then starts a silent search."""
    printing = {x.name for x in outline.functions if any(prints_in(x.body))}
    searches = {each.name for each in outline.recursive}
    for main in (x for x in outline.functions if x.name == "main"):
        steps = contents_of(main.body)
        reached = [outline.reached_from(each) for each in steps]
        prints = [at for at, x in enumerate(steps) if any(prints_in(x)) or reached[at] & printing]
        starts = [at for at, names in enumerate(reached) if names & searches]
        is_gathered = re.search(r"\.(write|flush|close)\(|puts|putchar", outline.code)
        if prints and starts and prints[-1] < starts[0] and not is_gathered:
            yield steps[starts[0]], Message("check.hint_printed_before")


def _is_declared(name: Node) -> bool:
    holder = name.parent or name
    return holder.type in ("global_statement", "nonlocal_statement") or (
        name == field(holder, "name", "declarator")
    )


RULES = (
    *(_answers_never_set, _bests_never_read, _bests_never_offered, _never_filled),
    *(_scores_never_reset, _inputs_never_read, _printed_before_the_search),
    *(_one_of_two_bests, _two_bests_at_once, _least_from_zero, _compared_before_complete),
    *(_beaten_ones_kept, _starts_printed, _answers_always_the_same),
)
