"""Which edits are proposed. Whether they mend anything is in test_suspects.py."""

import ast
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from backtrail.core.budget import Allowance, Budget, Work
from backtrail.diagnosing.edits import edits_of
from backtrail.diagnosing.edits.sizes import enlargements
from backtrail.diagnosing.edits.tricks import tilts_a_grid
from backtrail.diagnosing.mutants import build_mutants
from backtrail.engine.workbench import Workbench
from backtrail.languages import LANGUAGES
from backtrail.languages.source import read_source
from backtrail.syntax.tree import spliced
from backtrail.tasks.choosing import resolve
from tests.programs import FILES, PATIENT, save, shipped


def edits_in(language, text):
    dialect = LANGUAGES[language].dialect
    return edits_of(dialect.outline(text), dialect)


@contextmanager
def mutants_of(folder, language, text, sandbox="auto"):
    source = read_source(save(folder, FILES[language], text))
    with Workbench(replace(PATIENT, sandbox=sandbox), lanes=1) as bench:
        task = bench.open(resolve("eggs"))
        with closing(build_mutants(bench.exam(task, source.language), source)) as build:
            yield build, task


@pytest.mark.parametrize(
    ("problem", "language", "kind", "right", "wrong"),
    [
        ("eggs", "java", "comparison", "<= 0", "< 0"),  # in every place at once
        ("lab", "python", "copy", "[row[:] for row in room], ", "room.copy(), "),
        ("lab", "java", "copy", "room.clone()", "room"),
        ("lab", "java", "bound", "int at = start", "int at = 0"),
        ("chicken", "python", "bound", "range(start, len(shops))", "range(len(shops))"),
        ("tour", "python", "variable", "search(city,", "search(1,"),
        ("tour", "python", "unmade", "visited[city] = True\n        ", ""),
        ("chicken", "python", "order", "n, m = ", "m, n = "),
        ("tour", "python", "order", "cost[here][0])", "cost[0][here])"),
        ("tour", "python", "undo", "\n        visited[city] = False", ""),
        (
            "lab",
            "java",
            "place",
            "room[at] = 1;\n            search(walls + 1, at + 1);",
            "search(walls + 1, at + 1);\n            room[at] = 1;",
        ),
    ],
)
def test_an_edit_takes_the_fault_back(problem, language, kind, right, wrong):
    def bare(text):
        return [line.split("#")[0].split() for line in text.split("\n")]

    text = shipped(problem, language, (right, wrong))
    edits = edits_in(language, text)
    kinds = [
        x.kind for x in edits if bare(spliced(text, x.splices)) == bare(shipped(problem, language))
    ]
    assert kinds[:1] == [kind]


def test_each_array_of_a_line_is_enlarged():
    text = "int a[3], b[N][4], c[5];\nint main() {\n a[0] = b[0][0]; }"
    edits = enlargements(LANGUAGES["cpp"].dialect.outline(text), 3)
    found = [spliced(text, x.splices).split(";")[0] for x in edits]
    assert found == ["int a[4], b[N][4], c[5]", "int a[3], b[N + 1][5], c[5]"]


@pytest.mark.parametrize("problem", ["lab", "operators", "sudoku", "princesses"])
def test_every_edit_of_a_python_program_parses(problem):
    text = shipped(problem, "python")
    edits = edits_in("python", text)
    assert len({ast.dump(ast.parse(spliced(text, x.splices))) for x in edits}) > 0.9 * len(edits)


STREAMS = """\
#include <iostream>
#include <vector>
using namespace std;
int n, m, max_seen;
void show(vector<int> row, int at) { if (at < n) cout << row[at] + 1 << '\\n'; }
int main() {
    cin.tie(0);
    cin >> n >> m;
    for (int i = 0; i < n; i++) if (i != m) show(vector<int>(n), i);
}
"""


@pytest.mark.parametrize(("language", "text"), [("java", shipped("lab", "java")), ("cpp", STREAMS)])
def test_all_edits_compile_in_one_build(tmp_path, language, text):
    with mutants_of(tmp_path, language, text) as (build, _):
        assert len(build.edits) == len(edits_in(language, text)) > 40


@pytest.mark.parametrize(
    ("language", "sandbox"), [*((each, "auto") for each in FILES), ("cpp", "portable")]
)
def test_an_endless_edit_is_stopped_by_its_steps_and_costs_the_same_every_time(
    tmp_path, language, sandbox
):
    text = shipped("eggs", language)
    loop = "while n > 9: pass\n" if language == "python" else "while (n > 9) {}\n"
    start = text.rindex("search(")
    text = text[:start] + loop + text[start:]
    with mutants_of(tmp_path, language, text, sandbox) as (build, task):
        (endless,) = (k for k, x in build.edits.items() if "n < 9" in spliced(text, x.splices))
        costs = []
        for _ in range(3):
            allowance = Allowance(Work(100, 100))
            plain, stopped = build.results(
                [(0, task.sample(1)), (endless, task.sample(1))], 0.01, allowance
            )
            costs.append(allowance.left)
            assert (plain.verdict, stopped.verdict) == ("accepted", "time_limit")
            assert 10 < plain.run.steps < 100
        assert costs[1] == costs[2]


@pytest.mark.parametrize(
    ("language", "kind", "wrong", "right"),
    [
        ("java", "equality", "f(a == b);", "f(java.util.Objects.equals(a, b));"),
        ("java", "separator", "a += b;", 'a += b + " ";'),
        (
            "java",
            "window",
            "for (int i = n; i < 3; i++) f(i);",
            "for (int i = n; i < n + 3; i++) f(i);",
        ),
        (
            "java",
            "limit",
            "for (int i = 9; i < n; i++) f(i);",
            "for (int i = 9; i < 9; i++) f(i);",
        ),
        ("python", "rows", "a = [[0] * n] * m", "a = [[0] * n for _ in range(m)]"),
        ("python", "separator", "key = ''.join(a)", 'key = " ".join(a)'),
        ("python", "unsorted", "f(combinations(a, 2))", "f(combinations(sorted(a), 2))"),
    ],
)
def test_what_an_idiom_mostly_means_is_proposed(language, kind, wrong, right):
    frame = "class A { void g(String a, String b, int n) { % } }" if language == "java" else "%\n"
    text = frame.replace("%", wrong)
    made = {(each.kind, spliced(text, each.splices)) for each in edits_in(language, text)}
    assert (kind, frame.replace("%", right)) in made


@pytest.mark.parametrize(("undo", "is_offered"), [("pass", True), ("on[i] = 0", False)])
def test_marks_that_have_an_undo_are_never_wiped(undo, is_offered):
    loop = f"for i in range(9):\n  if on[i]: continue\n  on[i] = 1\n  go()\n  {undo}\n"
    edits = edits_in("python", f"on = [0] * 9\ndef go():\n {loop}")
    assert any(each.kind == "reset" for each in edits) == is_offered


@pytest.mark.parametrize(
    ("old", "new", "is_tilted"),
    [
        ("r < 0 or c < 0 or r >= n or c >= m", "r < 0 or c < 0 or r > n or c >= m", True),
        ("r < 0 or c < 0 or r >= n or c >= m", "r < 0 or c < 0 or r >= n", True),
        ("r < 0 or c < 0 or r >= n or c >= m", "r < 0 or c < 0 or r >= n and c >= m", True),
        ("r < 0 or c < 0 or r >= n or c >= n", "r < 0 or c < 0 or r >= n or c >= m", False),
        ("r < 0 or c < 0 or r > n or c >= m", "r < 0 or c < 0 or r >= n or c >= m", False),
    ],
)
def test_an_edit_may_not_treat_one_side_of_a_grid_apart(old, new, is_tilted):
    text = f"def f(r, c, n, m):\n    if {old}:\n        return\n"
    dialect = LANGUAGES["python"].dialect
    edits = {spliced(text, x.splices): x for x in edits_of(dialect.outline(text), dialect)}
    assert tilts_a_grid(edits[text.replace(old, new)]) == is_tilted


@pytest.mark.parametrize(("inner", "is_tilted"), [("1, n - 1", True), ("1, n", False)])
def test_an_edit_may_not_take_one_side_of_the_rim_into_a_nest_of_loops(inner, is_tilted):
    text = f"for r in range(1, n - 1):\n    for c in range({inner}):\n        use(r, c)\n"
    dialect = LANGUAGES["python"].dialect
    edits = {spliced(text, x.splices): x for x in edits_of(dialect.outline(text), dialect)}
    assert tilts_a_grid(edits[text.replace("n - 1", "n", 1)]) == is_tilted


def texts_after(language, text):
    return {spliced(text, each.splices) for each in edits_in(language, text)}


def test_a_jump_to_a_label_may_become_the_other_jump():
    text = "class A { void f() { out: for (;;) for (;;) break out; } }"
    assert text.replace("break", "continue") in texts_after("java", text)


def test_a_loop_is_not_disarmed_by_its_range():
    text = "def f(n):\n    for i in range(n):\n        g(i)\n"
    edited = texts_after("python", text)
    assert text.replace("range(n)", "range(n + 1)") in edited
    assert text.replace("range(n)", "range(0)") not in edited


def test_no_edit_makes_up_for_a_step_that_is_never_called():
    text = "def go():\n    go()\ndef split():\n    a[0] = 0\n"
    text += "for half in halves:\n    STEP\n    go()\n    total += best\n"
    for step, is_offered in ("pass", False), ("split()", True):
        whole = text.replace("STEP", step)
        assert (whole.replace("+=", "=") in texts_after("python", whole)) == is_offered


def test_a_wrong_index_is_mended_in_both_tables_of_directions():
    text = "def f(i, d):\n    y = r + dy[i]\n    x = c + dx[i]\n"
    assert text.replace("[i]", "[d]") in texts_after("python", text)


def test_a_list_that_is_never_indexed_does_not_stand_in_for_a_number():
    text = "spare = [0] * 9\na, b = 1, 2\nprint(a)\n"
    edited = texts_after("python", text)
    assert text.replace("(a)", "(b)") in edited
    assert text.replace("(a)", "(spare)") not in edited


def test_the_move_may_be_the_one_that_takes_the_wrong_cell():
    text = "def go(a, b):\n    on[a][b] = 1\n    go(y, x)\n    on[y][x] = 0\n"
    assert text.replace("on[a][b]", "on[y][x]") in texts_after("python", text)


@pytest.mark.parametrize(
    ("wrong", "right", "kind"),
    [
        ("for i in range(2, n):\n    ok = n % 2\n", "n % i", "counter_unused"),
        ("def f(run, k):\n    return run >= 3\n", "run >= k", "fixed"),
        ("def f(a, b):\n    return -a // b\n", "return a // b", "operator"),
        ("ok = len(rows) == n\n", "len(set(rows))", "distinct"),
        (
            "def go():\n  a[i] = 1\n  b[j] = 1\n  go()\n  b[i] = 0\n  a[j] = 0\n",
            "b[j] = 0\n  a[i] = 0",
            "mirror",
        ),
        ("def go(d):\n  for i in range(d, n):\n    go(d + 1)\n", "range(1, n)", "bound"),
        (
            "def go(d):\n  if a:\n    cost = 0\n    return\n  if b: return\n  go(d)\n",
            "if b: cost = 0; return",
            "leaving",
        ),
        ("def f(a, b):\n    gap = a - b\n", "abs(a - b)", "sign"),
        ("for i in range(n):\n    if near(w, goal): go(words[i])\n", "w, words[i]", "variable"),
        ("def f(n, at):\n    for i in range(n - at - 1): g(i)\n", "range(at)", "bound"),
    ],
)
def test_what_was_meant_is_among_the_edits(wrong, right, kind):
    edits = edits_in("python", wrong)
    assert kind in [x.kind for x in edits if right in spliced(wrong, x.splices)]


def test_a_wipe_is_not_made_into_a_mark():
    text = "def lay(c):\n    grid[r][c] = 1\n    for x in range(c):\n        grid[r][x] = 0\n"
    edited = [spliced(text, x.splices) for x in edits_in("python", text)]
    assert not any(each.endswith(("[x] = 1\n", "[x] = -1\n")) for each in edited)
    assert any("[c] = 2" in each for each in edited)


def test_dropping_an_undo_is_the_last_thing_tried():
    text = "def go():\n    on[i] = True\n    go()\n    on[i] = False\ngo()\n"
    last = edits_in("python", text)[-1]
    assert (last.kind, last.line) == ("statement", 4)


def test_a_return_after_handing_on_is_tried_before_a_larger_array():
    text = "on = [0] * 9\ndef go(y, x):\n    if x > 8:\n        go(y + 1, 0)\n    on[x] = 1\n"
    first = edits_in("python", text)[0]
    assert (first.kind, first.line) == ("stop", 4)


def test_an_inner_loop_is_started_afresh():
    text = "void go(int at) { for (int x = at % 10; x < 10; x++) go(x); }"
    assert any("x = 0;" in spliced(text, each.splices) for each in edits_in("cpp", text))


@pytest.mark.parametrize(
    ("members", "change"),
    [
        ("void f(int m) { for (int i = 0; i < 9; i += m) g(i); }", ("+= m", "+= 1")),
        ("int go(int got) { int top = 0; top = Math.max(top, go(1)); }", ("top = 0", "top = got")),
    ],
    ids=["a stride", "a best that starts from what the call has got"],
)
def test_a_number_may_stand_for_a_variable_and_the_other_way_round(members, change):
    text = f"class A {{ {members} }}"
    assert text.replace(*change) in [spliced(text, x.splices) for x in edits_in("java", text)]


def test_where_there_are_too_many_edits_those_of_a_variable_go_first(tmp_path, monkeypatch):
    text = shipped("eggs", "python")
    others = [each for each in edits_in("python", text) if each.kind != "variable"]
    monkeypatch.setattr(Budget, "of", lambda _: Budget(edits=len(others) + 5))
    with mutants_of(tmp_path, "python", text) as (build, _):
        kinds = [each.kind for each in build.edits.values()]
    assert (len(kinds), kinds.count("variable")) == (len(others) + 5, 5)


@pytest.mark.parametrize(("value", "is_offered"), [("got", True), ("Integer.MIN_VALUE", False)])
def test_to_start_a_best_afresh_is_not_to_overwrite_it(value, is_offered):
    text = f"class A {{ int top; void go(int got) {{ top = {value}; go(got); }} }}"
    assert any(x.kind == "overwrite" for x in edits_in("java", text)) == is_offered


@pytest.mark.parametrize(("step", "is_offered"), [("cost[at]", True), ("paid + cost[at]", False)])
def test_a_call_that_forgets_the_total_is_given_it(step, is_offered):
    text = (
        "def go(at, paid):\n  global best\n  best = max(best, paid)\n"
        f"  step = {step}\n  go(at + 1, step)\n"
    )
    made = {(x.kind, spliced(text, x.splices)) for x in edits_in("python", text)}
    assert (("total", text.replace(", step)", ", paid + step)")) in made) == is_offered
