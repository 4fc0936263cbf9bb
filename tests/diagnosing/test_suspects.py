"""The line at fault, found from the program itself."""

import pytest

import backtrail
from backtrail import Settings
from tests.programs import (
    FILES,
    QUICK,
    briefly,
    checked,
    has_edit,
    line_with,
    save,
    shipped,
    to_the_end,
)

pytestmark = pytest.mark.usefixtures("frugal")
LANGUAGES = pytest.mark.parametrize("language", FILES)


def has_suspect(report):
    return report.suspects


def assert_no_line(report):
    """Of a search that went to its end."""
    assert (report.suspects, report.cut_by_clock) == ((), False)
    assert "The cause is unknown" in report.summary()


@LANGUAGES
def test_a_missing_undo_is_blamed_on_the_move(tmp_path, language):
    text = shipped("eggs", language, ("left[held] += weight[target]", ""))
    report = briefly(tmp_path, FILES[language], text, until=has_suspect)
    assert report.suspects[0].line == line_with(text, "left[held] -=")


@LANGUAGES
def test_a_wrong_token_gets_its_line_and_an_edit(tmp_path, language):
    problem, change = {
        "java": ("tour", ("total + cost[here][city]", "total - cost[here][city]")),
        "cpp": ("eggs", ("t == held", "t <= held")),
        "python": ("chicken", ("abs(c - x)", "abs(c + x)")),
    }[language]
    text = shipped(problem, language, change)
    report = briefly(tmp_path, FILES[language], text, problem, until=has_edit)
    assert (report.suspects[0].line, has_edit(report)) == (line_with(text, change[1]), True)


def test_the_only_right_undo_is_not_blamed(tmp_path):
    text = shipped(
        "eggs",
        "python",
        (
            "left[held] -= weight[target]",
            "a = left[held] - weight[target]; b = left[target] - weight[held]",
        ),
        ("left[target] -= weight[held]", "left[held] = a\n        left[target] = b"),
        ("left[held] += weight[target]", "pass"),
    )
    report = briefly(tmp_path, "a.py", text, until=has_suspect)
    assert report.suspects[0].line == line_with(text, "left[held] = a")


def test_a_count_that_is_never_lowered_is_found(tmp_path):
    text = shipped(
        "eggs",
        "java",
        ("n, best;", "n, best, count;"),
        ("max(best, broken)", "max(best, count)"),
        ("broken + (left[held] <= 0 ? 1 : 0) + (left[target] <= 0 ? 1 : 0)", "0"),
        (
            "hasHit = true;",
            "hasHit = true;\nif (left[held] <= weight[target]) count++;\n"
            "if (left[target] <= weight[held]) count++;",
        ),
    )
    report = briefly(tmp_path, "Main.java", text, until=has_suspect)
    assert "count++" in report.suspects[0].code


LAMBDA = """\
#include <bits/stdc++.h>
using namespace std;
struct Egg { int s, w; };
int main() {
    int n, best = 0;
    cin >> n;
    vector<Egg> e(n);
    for (auto& x : e) cin >> x.s >> x.w;
    function<void(int)> go = [&](int h) {
        int broken = 0;
        for (auto& x : e) broken += x.s <= 0;
        best = max(best, broken);
        if (h == n) return;
        if (e[h].s <= 0) { go(h + 1); return; }
        for (int i = 0; i < n; i++) {
            if (i == h || e[i].s <= 0) continue;
            e[h].s -= e[i].w;
            e[i].s -= e[h].w;
            go(h + 1);
            e[i].s += e[h].w;
        }
    };
    go(0);
    cout << best;
}
"""


def test_a_lambda_over_a_vector_of_structs_is_followed(tmp_path):
    report = briefly(tmp_path, "a.cpp", LAMBDA, until=has_suspect)
    assert report.suspects[0].line == line_with(LAMBDA, "e[h].s -=")


def test_a_c_program_is_followed(tmp_path):
    text = shipped("eggs", "cpp", ("<cstdio>", "<stdio.h>\n#include <stdbool.h>"))
    assert (
        "Call search(held=1"
        in backtrail.explain("eggs", program=save(tmp_path, "a.c", text)).text()
    )


@pytest.mark.parametrize(
    ("problem", "language", "changes", "blamed", "hint"),
    [
        (
            "operators",
            "python",
            [
                ("-(10**9), 10**9", "0, 10**9"),
                ("largest, smallest = 0, ", "largest = 0\nsmallest = "),
            ],
            "largest = 0",
            "starts",
        ),
        ("operators", "java", [(" = Integer.MIN_VALUE", "")], "largest = Math", "starts"),
        (
            "chicken",
            "python",
            [
                ("global best", "global best, total"),
                (
                    "best = min(best, sum(ways))",
                    "for way in ways:\n            total += way\n        best = min(best, total)",
                ),
                ("kept, best", "total = 0\nkept, best"),
            ],
            "total += way",
            "afresh",
        ),
    ],
    ids=["start", "no start", "reset"],
)
def test_other_kinds_of_fault_get_their_line(tmp_path, problem, language, changes, blamed, hint):
    text = shipped(problem, language, *changes)
    first = briefly(tmp_path, FILES[language], text, problem, until=has_edit).suspects[0]
    assert (first.line, hint in first.text()) == (line_with(text, blamed), True)


TOO_SMALL = """\
#include <stdio.h>
int n, goal, numbers[3], count;
void search(int start, int total) {
    for (int item = start; item < n; item++) {
        count += total + numbers[item] == goal;
        search(item + 1, total + numbers[item]);
    }
}
int main() {
    scanf("%d %d", &n, &goal);
    for (int item = 0; item < n; item++) scanf("%d", &numbers[item]);
    search(0, 0);
    printf("%d", count);
}
"""


def test_an_array_that_is_too_small_gets_a_line_and_no_false_edit(tmp_path):
    report = checked(tmp_path, "a.c", TOO_SMALL, "subsets", until=to_the_end)
    assert report.blamed_line() == line_with(TOO_SMALL, "&numbers")
    assert not has_edit(report)  # one more is not enough


def test_an_array_that_is_one_too_small_gets_its_own_line(tmp_path):
    text = shipped("eggs", "cpp", ("left[8]", "left[7]"))
    report = checked(tmp_path, "a.cpp", text, until=lambda report: len(report.suspects) > 1)
    assert [each.line for each in report.suspects] == [line_with(text, x) for x in ("&left", "[7]")]


def test_a_program_that_is_stuck_gets_its_line(tmp_path):
    text = TOO_SMALL.replace("[3]", "[20]").replace(
        "start; item < n; item++", "start; item < n; item += 0"
    )
    report = briefly(tmp_path, "a.c", text, "subsets", Settings(time_limit=1), has_edit)
    assert (report.verdict, report.blamed_line()) == ("time_limit", line_with(text, "item += 0"))


def test_a_rung_in_two_cells_of_which_one_is_cleared(tmp_path):
    text = shipped(
        "ladder",
        "cpp",
        ("bool rung", "int rung"),
        ("rung[row][gap - 1] || ", ""),
        ("rung[row][gap] = true;", "rung[row][gap] = 1;\nrung[row][gap + 1] = -1;"),
        ("if (rung[row][line]) line++;", "line += rung[row][line];"),
        ("else if (rung[row][line - 1]) line--;", ""),
        ("rung[a][b] = true;", "rung[a][b] = 1, rung[a][b + 1] = -1;"),
    )
    first = briefly(tmp_path, "a.cpp", text, "ladder", until=has_suspect).suspects[0]
    assert first.line == line_with(text, "[gap + 1] = -1")


def test_two_faults_get_both_lines_and_one_edit_that_mends_both(tmp_path):
    text = shipped(
        "operators",
        "python",
        ("a - b", "a + b"),
        ("left[kind] == 0", "left[kind] == 0 or kind == 2"),
    )
    report = briefly(tmp_path, "a.py", text, "operators", until=to_the_end)
    assert {x.line for x in report.suspects} == {line_with(text, x) for x in ("kind == 2", "a * b")}
    mended = text.replace(*report.suspects[0].edit)
    assert briefly(tmp_path, "b.py", mended, "operators", QUICK).verdict == "accepted"


def test_a_function_that_nothing_calls_is_pointed_out(tmp_path):
    text = shipped(
        "tour", "python", ("search(0, 1, 0)", "pass"), ("global best", "global best; 'search'")
    )
    assert (
        "ever calls `search`" in briefly(tmp_path, "a.py", text, "tour", until=to_the_end).summary()
    )


@pytest.mark.parametrize(
    ("move", "undo"),
    [
        ("seen[item] = True; other[item] = True", "seen[item] = False"),
        ("seen[item] = True", "seen[item] = False\n        other[item] = 1; other[n] = 0"),
    ],
    ids=["a mark that may stay", "part of an undo"],
)
def test_a_harmless_mark_is_not_blamed_for_another_fault(tmp_path, move, undo):
    text = f"""\
def search(depth):
    other[n] = False
    for item in range(n if depth < m else 0):
        if seen[item] or other[n]:
            continue
        other[n] = True
        other[n] = False
        {move}
        search(depth + 1)
        {undo}
n, m = map(int, input().split())
seen, other = [False] * n, [False] * (n + 1)
search(0)
print((n * 7 + m) % 5, "?")
"""
    assert_no_line(briefly(tmp_path, "a.py", text, "nm1", until=to_the_end))


def test_a_fault_that_no_small_edit_mends_gets_no_line(tmp_path):
    text = shipped("eggs", "python", ("print(best)", "print(hash((n, best)) % 5)"))
    assert_no_line(briefly(tmp_path, "a.py", text, until=to_the_end))


def test_the_edit_is_printed_only_on_request(cli, tmp_path):
    save(tmp_path, "15650.py", shipped("nm2", "python", ("item + 1", "item + 2")))
    assert "\n+" not in cli("check", "15650.py").stdout
    assert "\n+" in cli("check", "15650.py", "--fix").stdout


@pytest.mark.parametrize(
    ("problem", "language", "change"),
    [
        ("teams", "java", ("team[person] = 0;", "team[person] = 1;")),
        ("princesses", "python", ("search(0, 0)", "search(0, -1)")),
    ],
    ids=["a mark that is set again", "a search that ends at once"],
)
def test_the_line_that_was_changed_is_the_one_named(tmp_path, problem, language, change):
    line = line_with(shipped(problem, language), change[0])
    text = shipped(problem, language, change)
    report = checked(tmp_path, FILES[language], text, problem, until=lambda x: x.suspects)
    assert report.blamed_line() == line
