"""Slips that the syntax alone proves."""

import pytest

from backtrail.diagnosing.slips import slips
from backtrail.languages import LANGUAGES
from tests.programs import EACH, FILES, shipped

LOOP = "for (int i = 0; i < n; i++)"


def hints(language, text):
    return [each.message.key for each in slips(LANGUAGES[language].dialect.outline(text))]


@pytest.mark.parametrize("language", ["java", "cpp"])
@pytest.mark.parametrize(
    ("body", "found"),
    [
        (f"{LOOP} go(++depth);", ["check.hint_step"]),
        (f"{LOOP} {{ go(++depth); depth--; }}", []),
        (f"{LOOP} go(++calls);", []),
        ("go(++depth);", []),
        (f"{LOOP} {{ if (a[i]) return 1; else return 0; }}", ["check.hint_one_round"]),
        (f"{LOOP} {{ if (a[i]) return 1; return 0; }}", ["check.hint_one_round"]),
        (f"{LOOP} {{ if (a[i]) return 1; else if (b[i]) return 0; }}", []),
        (f"{LOOP} {{ if (a[i]) continue; return 0; }}", []),
    ],
)
def test_with_braces(language, body, found):
    function = f"int go(int depth) {{ {body} return 0; }}"
    assert hints(language, f"class A {{ {function} }}" if language == "java" else function) == found


@pytest.mark.parametrize(
    ("last", "found"), [("else", ["check.hint_one_round"]), ("elif x > 1", [])]
)
def test_in_python(last, found):
    text = f"def ok(a):\n  for x in a:\n    if x: return 1\n    {last}: return 0\n"
    assert hints("python", text) == found


MARKS = "{ if (used[TESTED]) continue; int j = at[i]; used[j] = true; go(); used[j] = false; }"
AROUND = "void f() { on[0] = true; go(); on[0] = false; }"
LEVELS = "while (!q.isEmpty()) { for (int i = 0; i < q.size(); i++) g(q.poll()); level++; }"
GRID = "for (int r = row; r < n; r++) for (int c = column; c < m; c++) go(r, c + 1);"
READS = f"{LOOP} {{ a[i][j] = in.nextInt(); go(); }}"
MARK = "on[i] = true; go(d + 1);"
DRAIN = "for (int i = 0; i < n; i++) { FILL while (!todo.isEmpty()) sum += todo.poll(); }"


@pytest.mark.parametrize(
    ("members", "slip", "mended"),
    [
        (
            "void go(int at) { if (at == m) return; for (int i = at; i < n; i++) go(i + 1); }",
            "start_as_depth",
            ("== m", "== n"),
        ),
        (f"void go() {{ {LOOP} {MARKS.replace('TESTED', 'i')} }}", "other_mark", ("[i])", "[j])")),
        (
            f"void go(int d) {{ found.add(row); {LOOP} {{ row[d] = i; go(d + 1); }} }}",
            "no_copy",
            ("add(row)", "add(row.clone())"),
        ),
        ("void f() { for (int j = 0; j < n; i++) g(j); }", "counter", ("i++", "j++")),
        ("void f() { for (int j = 0; i < n; i++) g(j); }", "counter", ("i < n; i", "j < n; j")),
        (f"void f() {{ {DRAIN.replace('FILL', ';')} }}", "drained", ("{ ;", "{ todo.add(i);")),
        ("int n; void main() { int n = g(); } int g() { return n; }", "shadow", ("int n =", "n =")),
        (
            "int[][] t = new int[n][2]; int f() { return t[0][1]; }",
            "table_unfilled",
            ("return", "g(t[0]); return"),
        ),
        (
            "int solution(int k) { return 0; } void main() { solution(1); }",
            "always_the_same",
            ("return 0", "return k"),
        ),
        (
            "List solution() { List all = new ArrayList<>(); return all; }",
            "never_set",
            ("return", "g(all); return"),
        ),
        ("long on; void f(int i) { on |= 1 << i; }", "narrow_bit", ("1 <<", "1L <<")),
        (
            "boolean go() { if (go()) return true; f(); return true; }",
            "never_fails",
            ("f(); return true", "return false"),
        ),
        (
            "void go() { while (a) { x = q.pollFirst(); go(); q.addFirst(x); } }",
            "back_in_front",
            ("addFirst", "addLast"),
        ),
        (
            f"void go() {{ go(); }} void f() {{ {READS} }}",
            "searched_early",
            ("Int(); go(); }", "Int(); } go();"),
        ),
        ("void go(int c) { if (a) { c++; return; } go(c); }", "lost_count", ("c++", "all++")),
        (f"void go(int s) {{ {LOOP} {{ s += i; go(s); }} }}", "step", ("go(s);", "go(s); s -= i;")),
        (
            f"void go() {{ {LOOP} {{ on[i] = true; if (a) continue; go(); on[i] = false; }} }}",
            "jumps_over",
            ("continue;", "{ on[i] = false; continue; }"),
        ),
        (
            f"void go() {{ {LOOP} {{ on[i] = true; go(); on[i] = true; }} }}",
            "made_twice",
            ("go(); on[i] = true", "go(); on[i] = false"),
        ),
        (
            f"{AROUND} void go() {{ {LOOP} if (!on[i]) go(); }}",
            "never_marked",
            ("(!on[i]) go();", "(!on[i]) { on[i] = true; go(); on[i] = false; }"),
        ),
        (
            f"void go() {{ if (a[r] == 0) {LOOP} {{ a[r] = i; go(); }} }}",
            "undo",
            ("go(); }", "go(); a[r] = 0; }"),
        ),
        ("A(int at) {} int f(A a) { return a.at; }", "not_stored", ("{}", "{ this.at = at; }")),
        (
            "void f() { int[][] b = a.clone(); b[i][j] = 1; }",
            "shared_rows",
            ("b[i][j]", "b[i] = a[i].clone(); b[i][j]"),
        ),
        ("int best; void f() { best = Math.min(best, a); }", "least_from_zero", (";", " = 99;", 1)),
        ("int best; void f() { best = Math.min(best, a); }", "least_from_zero", ("{", "{ best++;")),
        ("int solution() { int answer = 0; return answer; }", "never_set", ("0;", "0; answer++;")),
        (
            f"void f() {{ {LEVELS} }}",
            "moving_end",
            ("0; i < q.size(); i++", "q.size(); i > 0; i--"),
        ),
        (f"void f() {{ {LOOP} b[i] = b[i]; }}", "given_itself", ("= b", "= a")),
        (
            "int best; void go(int d) { best = Math.max(best, d); go(d); } int f() { return d; }",
            "never_read",
            ("return d", "return best"),
        ),
        (
            "List<int[]> keys = new ArrayList<>(); int f() { g(); return keys.size(); }",
            "never_filled",
            ("g()", "g(keys)"),
        ),
        (
            "void f() { if (a >= most && b < least) { most = a; least = b; } }",
            "both_bests",
            ("} }", "} else if (a > most) { most = a; least = b; } }"),
        ),
        (
            f"boolean f() {{ {LOOP} if (n % 2 == 0) return false; return true; }}",
            "rounds_alike",
            ("% 2", "% i"),
        ),
        (
            "void f() { for (int i = 0; i < q.size(); i++) { P p = q.poll(); if (a) q.add(p); } }",
            "moving_end",
            ("if (a) ", ""),
        ),
        (
            "void f() { for (int i = 0; i < xs.size(); i++) if (a) xs.remove(i); }",
            "thinned",
            ("remove(i)", "remove(i--)"),
        ),
        (
            "boolean[] a = new boolean[9], b = new boolean[9]; void f() { if (a[r] | b[c]) f(); }",
            "marks_unset",
            ("{ if", "{ a[r] = true; if"),
        ),
        (
            f"void f() {{ int on = 0; {LOOP} if (on < 3) g(i); }}",
            "stands_still",
            ("g(i)", "on++"),
        ),
        (
            "List<String> xs; void f() { g(xs.contains(s.charAt(i))); }",
            "letter_for_string",
            ("s.charAt(i)", '"" + s.charAt(i)'),
        ),
        ("int n; void f() { a = new int[n]; }", "never_given", ("{ a", "{ n = g(); a")),
        ("void f() { Math.max(best, sum); }", "idle", ("Math", "best = Math")),
        (
            "class P {} Set<P> s = new HashSet<>(); void f() { s.add(new P()); s.contains(p); }",
            "no_equals",
            ("P {}", "P { public boolean equals(Object o) { return true; } }"),
        ),
        (
            "int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1}; int back(int d) { return (d + 2) % 4; }",
            "not_in_turn",
            ("1, 0, 0}, dc = {0, 0, -1,", "0, 1, 0}, dc = {0, -1, 0,"),
        ),
        (
            f"class E {{}} void go() {{ {LOOP} {{ E old = a[i]; hit(i); go(); a[i] = old; }} }}",
            "same_object",
            ("hit(i)", "a[i] = hit(old)"),
        ),
        (
            f"void go(int d) {{ if (d == n) return; {LOOP} if (!on[i]) {{ {MARK} }} }}",
            "undo",
            ("d == n", "done"),
        ),
        (
            f"void f() {{ for (int w : ws) {{ {LOOP} if (a[i]) gaps++; if (gaps == 1) g(w); }} }}",
            "reset",
            ("ws) {", "ws) { gaps = 0;"),
        ),
        (
            "void main() { System.out.println(count); go(); } void go() { count++; go(); }",
            "printed_before",
            ("{ System", "{ go(); System"),
        ),
        (
            "int m; void go(int d) { if (d == m) return; go(d + 1); }",
            "never_given",
            ("int m;", "int m; void read() { m = next(); }"),
        ),
        (
            "int solution() { int answer = 0; if (f()) return 0; return answer; }",
            "never_set",
            ("return 0", "return g()"),
        ),
        (
            "void go(int left) { if (left > 2) { left -= 2; go(left); } go(left); }",
            "piles_up",
            ("go(left); } go", "go(left); left += 2; } go"),
        ),
        (f"void go(int row, int column) {{ {GRID} }}", "late_rows", ("= column", "= 0")),
        (
            f"int go() {{ int best = 0; {LOOP} best = go(); return best; }}",
            "overwritten",
            ("= go()", "= Math.max(best, go())"),
        ),
        (
            f"void go(int at) {{ {LOOP} {{ a[at] -= i; if (x) at++; go(0); a[at] += i; }} }}",
            "index_moved",
            ("at++", "b++"),
        ),
        (
            f"void go() {{ {LOOP} {{ if (left[i] > 0) {{ left[i]--; go(); }} left[i]++; }} }}",
            "not_made",
            ("} left[i]++;", "left[i]++; }"),
        ),
        (
            f"void go() {{ {LOOP} if (left[i] > 0) {{ left[i]--; go(); }} }}",
            "undo",
            ("go(); }", "go(); left[i]++; }"),
        ),
        (
            f"int sum; void go() {{ go(); {LOOP} sum += a[i]; best = Math.max(best, sum); }}"
            " void f() { g(best); }",
            "reset",
            ("go(); for", "go(); sum = 0; for"),
        ),
        ("int solution(int n, int[] info) { return f(n); }", "input_unread", ("f(n)", "f(info)")),
        ("void f() { if (a[nr][nc] > 0) g(a[nr][nr]); }", "index_twice", ("[nr][nr]", "[nr][nc]")),
        ("void f() { if (hue == 1 && (hue == 2 && on)) g(); }", "never_true", ("1 &&", "1 ||")),
        ("void f(String a, String[] b) { g(a == b[i]); }", "equality", ("b[i]", "null")),
        ("int solution(int n) { go(n); return 0; }", "always_the_same", ("0;", "best;")),
        (
            "int low; void f() { low = Integer.MAX_VALUE; go(); out.println(low); }",
            "start_printed",
            ("go();", "low = go();"),
        ),
        (f"void go(int sum) {{ {LOOP} go(sum *= a[i]); }}", "step", ("*=", "*")),
        (
            f"void go(int sum) {{ {LOOP} {{ sum = apply(sum, i); go(sum); }} }}",
            "step",
            ("sum = apply(sum, i); go(sum)", "go(apply(sum, i))"),
        ),
        (
            f"void go() {{ all.add(on); {LOOP} {{ on.add(i); go(); on.remove(i); }} }}",
            "no_copy",
            ("add(on)", "add(copy(on))"),
        ),
        (
            "boolean[] on = new boolean[9]; "
            f"void go() {{ {LOOP} if (!on[i]) {{ go(); on[i] = false; }} }}",
            "unmade",
            ("{ go();", "{ on[i] = true; go();"),
        ),
        (
            "void go(int at) { for (int i = at; i < n; i++) { on[at] = 1; go(i + 1); } }",
            "marks_the_start",
            ("on[at]", "on[i]"),
        ),
        (
            f"void go(int d) {{ {LOOP} if (row[d] != a[i]) {{ row[d] = a[i]; go(d + 1); }} }}",
            "stale_slot",
            ("1); } }", "1); } row[d] = 0; }"),
        ),
        ("void f() { a[r][c] = 1; a[r][c] = -1; }", "set_twice", ("c] = -1", "c + 1] = -1")),
        ("void f() { for (int i = n; i >= 0; ++i) g(i); }", "runs_away", ("++i", "--i")),
        (f"void f() {{ {LEVELS.replace('level++', '++level')} }}", "moving_end", ("q.size()", "n")),
    ],
)
def test_a_slip_in_java_is_gone_once_it_is_mended(members, slip, mended):
    assert hints("java", f"class A {{ {members} }}") == [f"check.hint_{slip}"]
    assert hints("java", f"class A {{ {members.replace(*mended)} }}") == []


COUNTS_FOR_NOBODY = """\
def go(depth):
    global on
    if depth == n:
        return 1
    go(depth + 1)
print(go(0))
"""
HITS = """\
def go(held):
    for egg in range(n):
        if left[egg] > 0:
            go(held + 1)
    else:
        go(held + 1)
"""
DROPS = """\
def go(depth, best):
    if depth == n:
        return min(best, depth)
    for i in range(n):
        on[i] = True
        go(depth + 1, best)
        on[i] = False
    return best
print(go(0, 99))
"""


@pytest.mark.parametrize(
    ("text", "slip", "mended"),
    [
        (HITS, "else_always", ("else:", "if max(left) <= 0:")),
        (DROPS, "dropped", ("  go(depth + 1", "  best = go(depth + 1")),
        (COUNTS_FOR_NOBODY, "dropped", ("    go(depth + 1", "    return go(depth + 1")),
        ("if x == 2 or 5:\n    f()\n", "either_constant", ("or 5", "or x == 5")),
        ("a = [[0] * n] * n\na[i][j] = 1\n", "rows", ("[i][j] = 1", "[i] = row")),
        (
            "def go(d):\n  if d: return d\n  go(d)\nprint(go(0))\n",
            "dropped",
            ("  go", "  return go"),
        ),
        (
            "def go(a):\n  if on[a]: return\n  on[a] = 1\n  go(b)\n  on[b] = 0\n",
            "not_its_mark",
            ("on[b]", "on[a]"),
        ),
        ("for x in xs:\n  xs.remove(x)\n", "thinned", ("xs:", "xs[:]:")),
        (
            "def go(d):\n  best = d\n  go(d)\nbest = 0\nprint(best)\n",
            "not_global",
            ("  best", "  global best\n  best"),
        ),
        (
            "a = -inf\nb = inf\nif x > a:\n  a = x\nelif x < b:\n  b = x\n",
            "either_best",
            ("elif", "if"),
        ),
        (
            "a, b = -10**8, 10**8\nif x > a:\n  a = x\nelif x < b:\n  b = x\n",
            "either_best",
            ("elif", "if"),
        ),
        ("dy = [1, 0, 1, 0]\ndx = [0, 1, 0, - 1]\n", "same_direction", ("0, 1, 0]", "0, -1, 0]")),
        ("ways = [(1, 0), (0, 1), (1, 0), (0, -1)]\n", "same_direction", ("[(1", "[(-1")),
        (
            "def go(t):\n" + "".join(f"  if a:\n    t {x}= 2\n    go(t)\n" for x in "+-*"),
            "piles_up",
            ("go(t)\n", "return go(t)\n"),
        ),
        (
            "def go(a):\n  for d in range(4):\n    if ok(d): return go(a + d)\n",
            "first_branch",
            ("return go", "go"),
        ),
        ("def f(row):\n  return g(xs)\nfor x in all:\n  f(x)\n", "not_looked_at", ("xs", "row")),
        (
            "dy = [-1, 1, 0, 0]\ndx = [0, 0, -1, 1]\ndef f(d):\n  d %= 4\nf(d + 2)\n",
            "not_in_turn",
            ("1, 0, 0]\ndx = [0, 0, -1,", "0, 1, 0]\ndx = [0, -1, 0,"),
        ),
        ("a[r][c] = 2\nprint(a.count(0))\n", "counts_rows", ("a.count", "a[r].count")),
        (
            "def keep(x):\n  best = max(best, x)\ndef go(d):\n  f(d)\n  go(d)\n",
            "never_called",
            ("f(d)", "keep(d)"),
        ),
        ("used[i] == True\n", "idle", ("==", "=")),
        (
            "for x in xs:\n  while todo:\n    f(todo.pop())\n",
            "drained",
            ("xs:", "xs:\n  todo = g()"),
        ),
    ],
)
def test_a_slip_in_python_is_gone_once_it_is_mended(text, slip, mended):
    assert hints("python", text) == [f"check.hint_{slip}"]
    assert hints("python", text.replace(*mended)) == []


@pytest.mark.parametrize(
    "members",
    [
        f"StringBuilder out; void go(int d) {{ out.append(row); {LOOP} {{ row[d] = i; go(d); }} }}",
        f"void go(int v) {{ {LOOP} if (!on[i]) {{ on[v] = true; go(i); on[v] = false; }} }}",
        "void go(int from) { for (int i = from; i < n; i++) go(from++); }",
        "void go(int at) { for (int i = at; i < n; i++) go(at + 1); }",
        f"void f() {{ {LOOP} {{ if (a) b++; return; }} }}",
        "void go() { go(); } void main() { for (sum = 0, go(); ; ) {} }",
        "int[] r = {-1, 1, 0, 0}, c = {0, 0, -1, 1}; void f() { g(d, (d + 1) % 4, (d + 2) % 4); }",
        "boolean[] on = new boolean[9]; void go() { if (!on[i]) go(); }",
        "void go() { ok(); go(); } void ok() { int most = 0; most = Math.max(most, run); }",
        f"int f() {{ {LOOP} if (kind == 0) return a; else if (kind == 1) return b; }}",
        f"void go() {{ b = Math.max(b, c); go(); }} int f() {{ {READS} return b; }}",
    ],
    ids=[
        *("text", "its own mark", "in step", "no item", "one round is meant", "no value", "any 3"),
        *("marks left from another problem", "a helper's idle best", "a needless loop"),
        "a largest value of the rows so far",
    ],
)
def test_what_right_programs_do_is_no_slip(members):
    assert hints("java", f"class A {{ {members} }}") == []


def test_a_start_that_lags_is_one_where_an_item_is_then_picked_twice():
    text = "def go(at):\n  for i in range(at, n):\n    row[at] = i\n    go(at + 1)\n"
    assert hints("python", text) == ["slow.lagging_start"]
    assert hints("python", text.replace("at + 1", "i + 1")) == []


@EACH
@pytest.mark.parametrize("language", FILES)
def test_no_listing_has_one(name, language):
    assert hints(language, shipped(name, language)) == []


def test_a_library_s_method_is_not_taken_for_the_program_s_own():
    text = """class A {
        String toString(int n) { return text.toString(); }
        int max(int a, int b) { return Math.max(a, b); }
        int f(int n) { return other.f(n); }
    }"""
    assert [each.name for each in LANGUAGES["java"].dialect.outline(text).recursive] == ["f"]


PILES_UP = """\
def go(v):
  if done: return max(best, v)
  for i in range(4):
    v = apply(v, i)
    go(v)
"""
FLOODS_THE_ORIGINAL = """\
def flood(r):
    while todo:
        lab[todo.pop()][r] = 2
def score():
    trial = deepcopy(lab)
    trial[0][0] = 1
    flood(0)
"""


@pytest.mark.parametrize(
    ("language", "text", "slip", "mended"),
    [
        ("python", FLOODS_THE_ORIGINAL, "copy_passed_over", ("flood(0)", "flood(trial)")),
        ("python", "for i in range(n - 1, -1):\n    f(i)\n", "empty_range", ("-1)", "-1, -1)")),
        ("python", PILES_UP, "step", ("v = apply(v, i)\n    go(v)", "go(apply(v, i))")),
        ("cpp", "bool f() { return a & b == b; }", "compared_first", ("a & b", "(a & b)")),
    ],
)
def test_a_slip_of_one_language(language, text, slip, mended):
    assert hints(language, text) == [f"check.hint_{slip}"]
    assert hints(language, text.replace(*mended)) == []


STEPS = "dr, dc = [0, 1, 0, -1], [1, 0, -1, 0]\nfor i in range(4):\n  f(r + dr[i], c + SECOND)\n"
ORDERS = """class A {
    boolean next(int[] a) { int i = last(a); if (i == 0) return false; turn(a, i); return true; }
    void f() { for (int s = 0; s < n; s++) { /**/ do { score(s, order); } while (next(order)); } }
}"""


@pytest.mark.parametrize(
    ("language", "text", "slip", "mended"),
    [
        ("python", STEPS.replace("SECOND", "dc[j]"), "two_steps", ("[j]", "[i]")),
        ("python", STEPS.replace("SECOND", "dr[i]"), "two_steps", ("c + dr", "c + dc")),
        ("python", "T = int(input())\nfor t in range(1): f()\n", "cases_uncounted", ("(1)", "(T)")),
        ("java", ORDERS, "orders_used_up", ("/**/", "Arrays.sort(order);")),
    ],
)
def test_a_slip_in_what_a_loop_goes_through(language, text, slip, mended):
    assert hints(language, text) == [f"check.hint_{slip}"]
    assert hints(language, text.replace(*mended)) == []


def test_a_helper_that_is_given_one_direction_twice():
    text = "class A { void see(int d) {} void f() { ; see(d % 4); see(d % 4); } }"
    assert hints("java", text) == ["check.hint_called_twice"]
    assert hints("java", text.replace("d % 4", "(d + 1) % 4", 1)) == []


@pytest.mark.parametrize(
    ("text", "slip", "mended"),
    [
        ("if d == 0: up()\nelif d == 2: left()\nelif d == 2: down()\n", "asked_twice", ("2", "1")),
        (
            "def go(x):\n    global best\n    best = max(best, x)\n    go(x + 1)\n"
            "def main():\n    print(best)\n",
            "never_called",
            ("print(", "go(0); print("),
        ),
    ],
)
def test_what_can_never_run(text, slip, mended):
    assert hints("python", text) == [f"check.hint_{slip}"]
    assert hints("python", text.replace(*mended, 1)) == []
