"""What looks like a slip and does no harm is not named, and what does harm still is."""

import pytest

from backtrail import problems
from backtrail.diagnosing.ideas.one_way import keeps_no_best
from backtrail.languages import LANGUAGES
from tests.diagnosing.test_slips import LOOP, hints

LEAST = "int best; void go(int sum) { best = Math.min(best, sum); go(best); }"
KEPT = f"""List<List<Integer>> found = new ArrayList<>(); int f() {{ return found.size(); }}
    void go(List<Integer> picks) {{ found.add(picks);
        {LOOP} {{ picks.add(i); go(picks); picks.remove(picks.size() - 1); }} }}"""
MARKED = """void go(int at, int k) { if (on[at][k]) return; on[at][k] = true; int old = k;
    go(at + 1, k); on[at][old] = false; }"""


@pytest.mark.parametrize(
    ("slip", "members", "harmless"),
    [
        ("least_from_zero", LEAST, ("best = M", "best = best == 0 ? sum : M")),
        ("least_from_zero", LEAST, ("int best;", "int best; A() { this.best = n; }")),
        (
            "other_mark",
            "void go(int d, int at) { for (int i = at; i < n; i++) "
            "if (!on[i]) { on[d] = true; go(d + 1, 0); on[d] = false; } }",
            ("1, 0)", "1, i + 1)"),
        ),
        (
            "shared_rows",
            "void f() { var own = t.clone(); own[r][c] = 1; }",
            ("[r][c]", "[t[r][c]]"),
        ),
        ("no_copy", KEPT, ("new ArrayList<>()", "new HashSet<>()")),
        ("not_its_mark", MARKED, ("old = k;", "old = k; k++;")),
        (
            "same_direction",
            "int[] dr = {0, 1, 0, 0}, dc = {1, 0, 1, -1};",
            ("[] dr = {0, 1, 0, 0}, dc = {1, 0, 1, -1}", "[][] d = {{0, 1, 0, 0}, {1, 0, 1, -1}}"),
        ),
        (
            "own_sample",
            'String text = "4"; void f() { in = new StringReader(text); }',
            ('"4"', "all()"),
        ),
        (
            "fresh_slots",
            f"void go(int at) {{ int[] a = new int[n]; {LOOP} {{ a[at] = i; go(at + 1); }} }}",
            ("go(at + 1)", "go(at + 1, a)"),
        ),
        (
            "starts_alike",
            f"void f() {{ {LOOP} go(0, i); }} "
            "void go(int r, int c) { if (r == n) count++; else go(r + 1, 0); }",
            ("r + 1, 0", "r + 1, c"),
        ),
        (
            "text_unused",
            f'void go() {{ String line = ""; {LOOP} line += a[i]; go(); }}',
            ("go(); }", "go(); say(line); }"),
        ),
        (
            "wiped",
            f"void go() {{ if (done()) {{ {LOOP} t[i] = given[i]; return; }} "
            f"{LOOP} {{ t[i] = 1; go(); t[i] = 0; }} }}",
            ("t[i] = given", "own[i] = given"),
        ),
        (
            "jumps_over",
            f"void f() {{ {LOOP} {{ t[i] = 1; if (ok()) {{ continue; }} g(); t[i] = 0; }} }}",
            ("{ continue", "{ t[i] = 0; continue"),
        ),
    ],
)
def test_in_java(slip, members, harmless):
    assert hints("java", f"class A {{ {members} }}") == [f"check.hint_{slip}"]
    assert hints("java", f"class A {{ {members.replace(*harmless)} }}") == []


@pytest.mark.parametrize(("called", "slip"), [("go", "least_from_zero"), ("other", "never_called")])
def test_no_slip_is_named_inside_a_search_that_never_runs(called, slip):
    text = f"class A {{ {LEAST} void main() {{ {called}(1); }} }}"
    assert hints("java", text) == [f"check.hint_{slip}"]


@pytest.mark.parametrize("step", ["count++; go(count);", "go(++count);"])
def test_a_reference_is_meant_to_pile_up(step):
    text = f"void go(int count) {{ {LOOP} {{ {step} }} }}"
    assert hints("cpp", text) == ["check.hint_step"]
    assert hints("cpp", text.replace("int count", "int& count")) == []


def test_only_the_judge_hands_solution_its_input():
    text = "def solution(rows, cells):\n    return len(rows)\n"
    assert hints("python", text) == ["check.hint_input_unread"]
    assert hints("python", text + "print(solution(input(), 0))\n") == []


DEPTH_FIRST = f"int go(int at) {{ {LOOP} if (go(i) > 0) return 1; return 0; }}"


@pytest.mark.parametrize(
    ("problem", "members", "is_found"),
    [
        ("programmers-43163", f"{DEPTH_FIRST} int f() {{ return go(0); }}", True),
        ("programmers-43163", f"{DEPTH_FIRST} void f() {{ {LOOP} go(i); }}", False),
        ("programmers-43163", "void f() { while (at < end) queue[end++] = at++; }", False),
        ("swea-5215", f"void f() {{ {LOOP} t[i] = a; }}", True),
        ("swea-5215", f"void f() {{ {LOOP} t[i] = a > b ? a : b; }}", False),
        ("swea-2105", "void f() { for (int k = n; k > 1; k--) if (fits(k)) break; }", False),
        ("bishops", f"boolean go(int a) {{ {LOOP} if (m[i] == 0 || go(m[i])) b++; }}", False),
    ],
)
def test_other_ways_to_a_best(problem, members, is_found):
    outline = LANGUAGES["java"].dialect.outline(f"class A {{ {members} }}")
    assert bool(keeps_no_best(problems.find(problem), outline)) == is_found
