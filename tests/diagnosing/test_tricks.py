"""An edit that only makes up for a fault elsewhere is not offered."""

import pytest

from backtrail.diagnosing.edit_search import Half
from backtrail.diagnosing.edits import edits_of
from backtrail.diagnosing.edits.tricks import drops_an_undo
from backtrail.diagnosing.edits.usual import cancels_an_assignment
from backtrail.languages import LANGUAGES
from backtrail.syntax.tree import spliced

JAVA = LANGUAGES["java"].dialect
LOOP = "for (int i = 0; i < n; i++)"


def edits_in(members):
    """By the members that each leaves."""
    text = f"class A {{ {members} }}"
    found = {spliced(text, x.splices): x for x in edits_of(JAVA.outline(text), JAVA)}
    return {after.removeprefix("class A { ").removesuffix(" }"): x for after, x in found.items()}


@pytest.mark.parametrize(
    ("members", "change", "fair"),
    [
        (f"void f(int n) {{ {LOOP} g(i); }}", ("i < n", "i > n"), ("i++", "i--")),
        ("int compareTo(int other) { return x - other; }", ("x - ", "x + "), ("compareTo", "gap")),
        (
            "boolean equals(int other) { return x == other; }",
            ("x == other", "x != other"),
            ("equals", "same"),
        ),
        (
            f"void go(int at) {{ if (at == n) {{ count++; return; }} {LOOP} go(at + 1); }}",
            ("return;", ";"),
            ("at == n", "sum == n"),
        ),
        (
            "void f(int on) { if (on == 1) left--; else left++; }",
            ("on == 1", "on < 1"),
            ("else left++", "else right++"),
        ),
        (
            "void f(int[] old) { int[] fresh = new int[9]; g(old, fresh); }",
            ("old, fresh", "old, old"),
            ("g(old", "h(fresh); g(old"),
        ),
        (
            f"void go() {{ {LOOP} if (a[r][c] == 0) {{ a[r][c] = i; go(); a[r][c] = 0; }} }}",
            ("] = 0", "] = 1"),
            ("] == 0", "] == 1"),
        ),
        ("void f(int[] a) { Arrays.sort(a); }", ("(a)", "(a.clone())"), ("Arrays.sort", "g")),
    ],
    ids=[
        *("a loop", "an order", "equals", "the last level", "a move and its undo"),
        *("a fresh array", "an emptied cell", "a sort"),
    ],
)
def test_the_same_edit_is_a_trick_in_one_place_and_fair_in_another(members, change, fair):
    assert members.replace(*change) not in edits_in(members)
    assert members.replace(*fair).replace(*change) in edits_in(members.replace(*fair))


@pytest.mark.parametrize(("test", "is_telling"), [("i <= n", True), ("i < n + 1", False)])
def test_only_a_usual_slip_is_named_for_mending_a_part(test, is_telling):
    members = f"void f(int n) {{ {LOOP} g(i); }}"
    edit = edits_in(members)[members.replace("i < n", test)]
    assert Half(edit, [], wrong=100, mended=90, broken=0, dropping=None).is_telling == is_telling


@pytest.mark.parametrize(
    ("members", "change"),
    [
        (
            "int best; void go(int depth) { best = depth; go(depth + 1); }",
            ("= depth", "= Math.min(best, depth)"),
        ),
        (
            "void f(int[][] a, int r, int c, int y, int x) { g(a[r][c]); h(a[y][x]); }",
            ("h(a[y][x])", "h(a[r][c])"),
        ),
        ("void f(int steps) { g((steps += 1)); }", ("+= 1", "+ 1")),
        (
            "int best; void f(int n) { best = n; best = Math.min(best, g()); h(best == n); }",
            (" n;", " n + 1;", "== n", "== n + 1"),
        ),
    ],
    ids=["a best that is overwritten", "another cell", "a step in passing", "a start and its test"],
)
def test_what_a_tutor_would_try_is_among_the_edits(members, change):
    meant = members
    for old, new in zip(change[::2], change[1::2], strict=True):
        meant = meant.replace(old, new)
    assert meant in edits_in(members)


SEARCH = f"""int best;
void main() {{ go(0, 0, prices); }}
void go(int depth, int sum, int[] cost) {{
    int spent = 0;
    if (seen.contains(sum)) return;
    best = Math.max(best, depth);
    {LOOP} {{ picked[depth] = i; go(depth, sum + spent, cost); }}
}}
int total(int start, int end) {{ for (int k = start; k < end; k++) g(k); return best; }}"""


@pytest.mark.parametrize(
    ("change", "is_offered"),
    [
        (("sum + spent", "sum + spent + 1"), False),
        (("return best", "return best - 1"), False),
        (("contains(sum)", "contains(sum + 1)"), False),
        (("spent = 0", "spent = -1"), False),
        (("k < end", "k <= end"), False),
        (("k < end", "k < end + 1"), False),
        (("max(best, depth)", "max(depth, best)"), False),
        (("go(depth,", "go(depth + 1,"), True),
        (("best, depth)", "best, depth + 1)"), True),
        (("] = i;", "] = i + 1;"), True),
        (("k = start", "k = start + 1"), True),
        (("i = 0", "i = -1"), True),
        (("i < n", "i <= n"), True),
    ],
)
def test_a_number_is_shifted_only_where_it_counts_something(change, is_offered):
    assert (SEARCH.replace(*change) in edits_in(SEARCH)) == is_offered


@pytest.mark.parametrize(("dropped", "is_an_undo"), [("a[r] = 0;", True), ("calls++;", False)])
def test_an_edit_may_drop_an_undo(dropped, is_an_undo):
    members = f"void go() {{ {LOOP} {{ a[r] = i; go(); a[r] = 0; calls++; }} }}"
    outline = JAVA.outline(text := f"class A {{ {members} }}")
    after = text.replace(dropped, ";")
    (edit,) = (x for x in edits_of(outline, JAVA) if spliced(text, x.splices) == after)
    assert drops_an_undo(outline, edit) == is_an_undo


def test_the_line_of_a_slip_is_tried_before_another_that_may_do_as_well():
    members = """void main() { go(1, 1); }
    void go(int row, int column) {
        for (int r = row; r < n; r++)
            for (int c = column; c < m; c++) go(r, c);
    }"""
    order = [*edits_in(members)]
    inner, outer = (order.index(members.replace(x, "= 0")) for x in ("= column", "= row"))
    assert inner < outer


@pytest.mark.parametrize(
    ("change", "cancels"),
    [(("a = b;", ";"), True), (("a = b;", "c = b;"), True), (("a = b;", "a = c;"), False)],
)
def test_an_edit_may_cancel_an_assignment(change, cancels):
    members = "void f(int a, int b, int c) { a = b; }"
    assert cancels_an_assignment(edits_in(members)[members.replace(*change)]) == cancels


def test_an_order_keeps_its_sign():
    members = "int compareTo(int other) { return x - other; }"
    assert not any("abs" in each for each in edits_in(members))
    assert any("abs" in each for each in edits_in(members.replace("compareTo", "gap")))


def test_a_comparator_compares_like_with_like():
    def is_offered(parameters):
        members = f"void f() {{ use(({parameters}) -> {{ return a[0] - b[0]; }}); }}"
        return any("a[1] - b[0]" in each for each in edits_in(members))

    assert (is_offered("a, b"), is_offered("a, b, c")) == (False, True)
