"""Slips by which one round or branch spoils another, each beside the same code without it."""

import pytest

from tests.diagnosing.test_slips import LOOP, hints

SQUARE = "for (int r = 0; r < size; r++) for (int c = 0; c < size; c++)"
WATCH = "void watch(int[][] t, int way) { t[way][0] = 7; }"
CASES = (
    "if (d == 0) up(); else if (d == 1) down(); else if (d == 2) left(); else if (d == 3) left();"
)
QUEUE = f"""while (!q.isEmpty()) {{ int at = q.poll(); if (at == goal) return steps;
    {LOOP} if (near(at, i)) {{ q.add(i); steps++; }} }}"""


@pytest.mark.parametrize(
    ("slip", "members", "mended"),
    [
        (
            "undo",
            f"void go(int[] left) {{ {LOOP} {{ left[i] -= 2; go(left.clone()); }} }}",
            ("clone());", "clone()); left[i] += 2;"),
        ),
        (
            "one_copy",
            f"{WATCH} void go(int[][] room) {{ int[][] own = copy(room); "
            f"{LOOP} {{ watch(own, i); go(own); }} }}",
            ("{ watch", "{ own = copy(room); watch"),
        ),
        (
            "undone_elsewhere",
            f"void go() {{ {SQUARE} t[y + r][x + c] = 0; go(); {SQUARE} t[r][c] = 1; }}",
            ("t[r][c]", "t[y + r][x + c]"),
        ),
        (
            "one_backup",
            f"int[] kept; void go() {{ {LOOP} kept[i] = row[i]; drop(); go(); "
            f"{LOOP} row[i] = kept[i]; }}",
            ("int[] kept; void go() {", "void go() { int[] kept = new int[n];"),
        ),
        ("twin_case", f"void f(int d) {{ {CASES} }}", ("3) left", "3) right")),
        ("remainder_first", "boolean f() { return r + c % 2 == 0; }", ("r + c", "(r + c)")),
        (
            "idle_continue",
            f"void f() {{ while (more()) {{ {LOOP} {{ if (on[i]) continue; }} count++; }} }}",
            ("continue", "return"),
        ),
        ("one_round", f"boolean f() {{ {LOOP} {{ return ends(i); }} }}", ("return", "all &=")),
        ("one_stride", "void f() { for (int d = 0; d < 2; d += 2) g(d); }", ("< 2", "< 4")),
        (
            "last_round_only",
            f"void f() {{ {LOOP} {{ top = a[i]; }} g(top); }}",
            ("} g(top);", "g(top); }"),
        ),
        ("visits_as_steps", f"int f() {{ {QUEUE} }}", ("q.add(i); steps++;", "q.add(i);")),
        (
            "compared_early",
            "void go(int sum) { if (sum < best) best = sum + home; go(sum); }",
            ("(sum <", "(sum + home <"),
        ),
        (
            "beaten_kept",
            f"void f() {{ {LOOP} if (a[i] >= top) {{ top = a[i]; peaks.add(i); }} }}",
            ("{ top", "{ if (a[i] > top) peaks.clear(); top"),
        ),
    ],
)
def test_in_java(slip, members, mended):
    assert hints("java", f"class A {{ {members} }}") == [f"check.hint_{slip}"]
    assert hints("java", f"class A {{ {members.replace(*mended)} }}") == []


@pytest.mark.parametrize(
    "body",
    [
        f"{LOOP} if (cost[i] > sum) {{ cost[i] = sum; todo.add(i); }}",
        QUEUE.replace("at == goal", "steps > most"),
    ],
    ids=["a shortest path", "a flood that gives up"],
)
def test_what_only_looks_like_one(body):
    assert hints("java", f"class A {{ int f() {{ {body} }} }}") == []
