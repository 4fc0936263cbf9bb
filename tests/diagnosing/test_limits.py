"""Edits that are farther from the text than one token."""

import pytest

from backtrail.diagnosing.edits import edits_of
from backtrail.diagnosing.edits.tricks import feeds
from backtrail.languages import LANGUAGES
from backtrail.syntax.tree import spliced

TAKE, LEAVE = "go(at + 1, sum + a[at]);", "go(at + 1, sum);"
FITS = "if (sum + a[at] > n) return;"


def edits_in(members):
    """By the members that each leaves."""
    text, dialect = f"class A {{ int n; int[] a; {members} }}", LANGUAGES["java"].dialect
    found = {spliced(text, x.splices): x for x in edits_of(dialect.outline(text), dialect)}
    return {after.removeprefix("class A { int n; int[] a; ")[:-2]: x for after, x in found.items()}


@pytest.mark.parametrize(
    ("kind", "members", "changes"),
    [
        (
            "limit",
            "void f() { g(a.length); for (int i = 0; i < n; i++) g(i); }",
            [("< n", "< a.length")],
        ),
        (
            "limit",
            "void go(int at) { if (at == n + 1) g(11); else go(at + 1); }",
            [("n + 1", "11")],
        ),
        (
            "term",
            "void f(int r, int c) { int y = r + a[0]; int x = c + a[1]; }",
            [(" + a[0]", ""), (" + a[1]", "")],
        ),
        ("packing", "void f(int r) { int at = 10 * r + n; g(at / 10, at % 10); }", [("10", "100")]),
        (
            "barred",
            f"void go(int at, int sum) {{ if (at == n) return; {FITS} {TAKE} {LEAVE} }}",
            [(f" {LEAVE}", " ;"), (FITS, f"{LEAVE} {FITS}")],
        ),
    ],
)
def test_it_is_proposed(kind, members, changes):
    mended = members
    for change in changes:
        mended = mended.replace(*change)
    assert edits_in(members)[mended].kind == kind


def test_a_shift_that_only_suits_a_new_test_is_in_doubt():
    members = (
        "void f(int done, int other) { done = a.length; other = a.length; if (done == 5) g(); }"
    )
    edits = edits_in(members)
    test = edits[members.replace("==", ">=")]
    own, other = (
        edits[members.replace(f"{x} = a.length", f"{x} = a.length + 1")] for x in ("done", "other")
    )
    assert (feeds(own, test), feeds(other, test), feeds(test, own)) == (True, False, False)
