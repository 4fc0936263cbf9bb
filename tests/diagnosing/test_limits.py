"""Edits that are farther from the text than one token."""

import pytest

from tests.diagnosing.test_tricks import edits_in

TAKE, LEAVE = "go(at + 1, sum + a[at]);", "go(at + 1, sum);"
FITS = "if (sum + a[at] > n) return;"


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
        (
            "skip",
            "void go(int at, int k) { if (at == n) return; while (g()) go(at + 1, k + 1); }",
            [("while", "go(at + 1, k); while")],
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
    mended = members = f"int n; int[] a; {members}"
    for change in changes:
        mended = mended.replace(*change)
    assert edits_in(members)[mended].kind == kind
