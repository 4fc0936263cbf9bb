"""Only an edit that mends a usual slip puts the blame on its line. Another is evidence."""

import pytest

from backtrail.diagnosing.edits import edits_of
from backtrail.diagnosing.edits.usual import is_usual, may_be_one_of_two
from backtrail.engine.explaining import Depth
from backtrail.syntax.tree import spliced
from tests.diagnosing.test_tricks import JAVA
from tests.programs import checked, line_with

SEARCH = """int best, n, count, hits;
int[] cost;
boolean[] on;
void main() { go(0, 1, cost); }
void go(int depth, int sum, int[] left) {
    if (depth == n) { best = Math.max(best, sum); return; }
    if (sum > 7 || depth > 5) return;
    if (sum == 9) { count++; }
    if (left[depth] == 0) rest(); else hits++;
    if (sum != hits && depth > 2) skip();
    if (sum > n) skip();
    for (int i = 1; i < n; i++) {
        if (items.get(i) < 0) continue;
        use(items.get(i));
        on[i] = true;
        go(depth + 1, sum + 1, left);
    }
}"""


def edits_with_their_outline(members):
    outline = JAVA.outline(text := f"class A {{ {members} }}")
    return outline, {spliced(text, x.splices): x for x in edits_of(outline, JAVA)}


def judged(test, change):
    outline, edits = edits_with_their_outline(SEARCH)
    return test(outline, edits[outline.text.replace(*change)])


@pytest.mark.parametrize(
    "change",
    [
        ("i < n", "i <= n"),
        ("i = 1", "i = 0"),
        ("depth == n", "depth == n - 1"),
        ("depth == n", "depth >= n"),
        ("sum > 7", "sum > 8"),
        ("sum > 7 || depth > 5", "false"),
        (" || depth > 5", ""),
        ("(sum == 9)", "(!(sum == 9))"),
        ("sum > 7", "depth > 7"),
        ("go(0, 1,", "go(0, 0,"),
        ("count++;", ";"),
    ],
    ids="→".join,
)
def test_a_slip_that_learners_make(change):
    assert judged(is_usual, change)


@pytest.mark.parametrize(
    "change",
    [
        ("sum != hits", "sum > hits"),
        ("sum != hits", "sum != hits + 1"),
        ("sum > 7", "best > 7"),
        ("sum == 9", "true"),
        (" && depth > 2", ""),
        ("&&", "||"),
        ("left[depth] == 0", "false"),
        ("on[i] = true;", ";"),
        ("depth + 1", "depth + 2"),
        ("depth + 1", "depth"),
        ("use(items.get(i", "use(items.get(0"),
        ("use(items.get(i", "use(items.get(i + 1"),
        ("go(0, 1,", "go(1, 0,"),
        ("1, left)", "1, left.clone())"),
    ],
    ids="→".join,
)
def test_an_edit_that_may_only_make_up_for_another_line(change):
    assert not judged(is_usual, change)


def test_an_undo_of_what_the_search_never_reads_is_no_usual_one():
    def is_offered(test):
        members = f"void go(int at) {{ if ({test}) return; count++; go(at + 1); }}"
        outline, edits = edits_with_their_outline(members)
        (undo,) = (x for x in edits.values() if x.kind == "undo")
        return is_usual(outline, undo)

    assert (is_offered("count == n"), is_offered("at == n")) == (True, False)


def test_a_shifted_number_in_the_search_is_never_one_of_two():
    changes = ("i < n", "i <= n"), ("i = 1", "i = 0")
    assert [judged(may_be_one_of_two, each) for each in changes] == [True, False]


@pytest.mark.parametrize(("start", "is_believed"), [("0", True), ("Integer.MAX_VALUE", False)])
def test_a_start_that_is_far_off_is_never_one_of_two(start, is_believed):
    members = f"int best = {start}; void go(int sum) {{ best = Math.min(best, sum); go(sum + 1); }}"
    outline, edits = edits_with_their_outline(members)
    starts = [x for x in edits.values() if x.kind == "start"]
    staying = [x for x in starts if x.splices[0].text in ("0", "1")]
    assert not any(may_be_one_of_two(outline, each) for each in staying)
    assert {may_be_one_of_two(outline, x) for x in starts if x not in staying} == {is_believed}


def test_a_write_to_a_loop_s_counter_may_be_one_too_many():
    outline, edits = edits_with_their_outline(
        "void f() { for (int i = 0; i < n; i++) { g(i); i += 2; } }"
    )
    assert is_usual(outline, edits[outline.text.replace("i += 2;", ";")])


@pytest.mark.parametrize(
    ("members", "change", "is_believed"),
    [
        ("int m(int d) {} void f() { a = m(0); b = m(1); }", ("m(1)", "m(0)"), False),
        ("int m(int d) {} void f() { a = m(0); b = m(1); }", ("m(1)", "m(2)"), True),
        ("int f(int n) { if (a) return 0; return n; }", ("return n", "return 0"), True),
        ("int f(int n) { if (a) return 7; return n; }", ("return n", "return 0"), False),
        ("int[] gaps; void solution(int[] a) { f(a.clone()); }", ("(a.", "(gaps."), False),
        ("int[] gaps; void helper(int[] a) { f(a.clone()); }", ("(a.", "(gaps."), True),
    ],
)
def test_what_the_code_around_an_edit_says_of_it(members, change, is_believed):
    outline, edits = edits_with_their_outline(members)
    assert is_usual(outline, edits[outline.text.replace(*change)]) == is_believed


SWAPS = """\
def go(level):
    global best
    if level == swaps:
        best = max(best, int("".join(digits)))
        return
    for i in range(len(digits)):
        for j in range(i + 1, len(digits)):
            digits[i], digits[j] = digits[j], digits[i]
            if "".join(digits) not in seen[level]:
                seen[level + 1].add("".join(digits))
                go(level + 1)
            digits[i], digits[j] = digits[j], digits[i]
for case in range(int(input())):
    text, swaps = input().split()
    digits, swaps, best = list(text), int(swaps), 0
    seen = [{text} for _ in range(swaps + 1)]
    go(0)
    print(f"#{case + 1} {best}")
"""
YEAR_IN_THE_ELSE = """\
def go(month, paid):
    global best
    if month >= 12:
        best = min(best, paid)
    elif paid >= best:
        return
    else:
        if days[month] == 0:
            go(month + 1, paid)
        else:
            go(month + 1, paid + min(days[month] * day, one))
            go(month + 3, paid + three)
            if month == 0:
                go(12, year)
for case in range(int(input())):
    day, one, three, year = map(int, input().split())
    days, best = list(map(int, input().split())), 10**9
    go(0, 0)
    print(f"#{case + 1} {best}")
"""


@pytest.mark.usefixtures("frugal")
def test_an_edit_that_puts_a_memo_out_of_action_blames_the_test_that_loses_a_best_plan(tmp_path):
    report = checked(tmp_path, "a.py", SWAPS, "swea-1244", depth=Depth.LINES)
    assert [each.line for each in report.suspects] == [line_with(SWAPS, "not in seen")]


@pytest.mark.usefixtures("frugal")
def test_an_unusual_edit_is_told_as_evidence_and_blames_no_line(tmp_path):
    report = checked(tmp_path, "a.py", YEAR_IN_THE_ELSE, "swea-1952", depth=Depth.EDITS)
    told = [x for x in report.to_json()["details"] if "mends no usual slip" in x]
    assert (report.suspects, len(told)) == ((), 1)


def test_two_arguments_in_each_others_place_are_a_usual_slip():
    swapped = SEARCH.replace("depth + 1, sum + 1", "sum + 1, depth + 1")
    outline, edits = edits_with_their_outline(swapped)
    assert is_usual(outline, edits[f"class A {{ {SEARCH} }}"])


@pytest.mark.parametrize(("start", "is_a_slip"), [("0", False), ("1", False), ("2000000000", True)])
def test_a_least_so_far_is_not_started_where_it_would_stay(start, is_a_slip):
    members = "int least = 99; void f(int x) { least = Math.min(least, x); }"
    outline, edits = edits_with_their_outline(members)
    assert is_usual(outline, edits[outline.text.replace("99", start)]) == is_a_slip


def test_no_edit_compares_a_variable_with_itself():
    outline, edits = edits_with_their_outline(SEARCH)
    assert outline.text.replace("i < n", "i < depth") in edits
    assert outline.text.replace("i < n", "n < n") not in edits
