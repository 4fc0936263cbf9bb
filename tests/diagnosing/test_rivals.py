"""Of two edits that make the answers right, the one is named that a tutor would name."""

from dataclasses import replace

import pytest

from backtrail.diagnosing.crash import line_out_of_bounds
from backtrail.diagnosing.edits.hiding import only_blinds, only_hushes
from backtrail.diagnosing.edits.tidying import tidied
from backtrail.diagnosing.edits.usual import is_unmistakable, is_usual
from backtrail.engine.explaining import Depth
from backtrail.languages.source import read_source
from backtrail.syntax.tree import spliced
from tests.diagnosing.test_tricks import JAVA
from tests.diagnosing.test_usual import edits_with_their_outline
from tests.programs import NO_REPAIR, BriefId, checked, examining, line_with, save

pytestmark = pytest.mark.usefixtures("frugal")
PRINTING = """int best, calls;
void go(int n, int sum) {
    best = Math.max(best, sum);
    for (int i = 0; i < n; i++) System.out.print(sum);
    System.out.println(calls);
}"""


@pytest.mark.parametrize(
    ("change", "cause", "hushes"),
    [
        (("i = 0", "i = n"), "debug_output", True),
        (("System.out.print(sum);", ";"), "debug_output", False),
        (("print(sum)", "print(n)"), "endless_output", True),
        (("i = 0", "i = n"), "endless_output", False),
        (("i = 0", "i = n"), "no_undo", False),
    ],
)
def test_a_print_too_many_is_dropped_and_not_hushed(change, cause, hushes):
    outline, edits = edits_with_their_outline(PRINTING)
    assert only_hushes(edits[outline.text.replace(*change)], cause) == hushes


def test_to_print_another_variable_than_the_best_is_a_usual_slip():
    outline, edits = edits_with_their_outline(PRINTING)
    assert is_usual(outline, edits[outline.text.replace("println(calls)", "println(best)")])


@pytest.mark.parametrize(("start", "is_believed"), [("0", True), ("Integer.MAX_VALUE", False)])
def test_a_start_that_is_far_off_is_not_blamed_for_a_part(start, is_believed):
    members = f"int best = {start}; void go(int sum) {{ best = Math.min(best, sum); go(sum + 1); }}"
    edits = edits_with_their_outline(members)[1].values()
    assert {is_unmistakable(x) for x in edits if x.kind == "start"} == {is_believed}


def test_a_wrong_first_start_is_not_put_down_to_the_loop_that_is_handed_it(tmp_path):
    text = """\
def go(start, picked):
    if len(picked) == m:
        found.add(tuple(sorted(picked)))
        return
    for item in range(start, n + 1):
        go(item, picked + [item])
n, m = map(int, input().split())
found = set()
go(0, [])
for picked in sorted(found):
    print(*picked)
"""
    report = checked(tmp_path, "a.py", text, "nm4", depth=Depth.LINES)
    assert [each.line for each in report.suspects] == [line_with(text, "go(0")]


@pytest.mark.parametrize(
    "change", [("*= -1", "*= 1"), ("depth + 1", "depth * 1"), ("go(depth + 1);", ";")]
)
def test_no_edit_makes_a_step_or_a_search_idle(change):
    members = "int sign; void go(int depth) { sign *= -1; go(depth + 1); }"
    outline, edits = edits_with_their_outline(members)
    assert outline.text.replace("depth + 1", "depth - 1") in edits
    assert outline.text.replace(*change) not in edits


@pytest.mark.parametrize(("name", "is_believed"), [("main", False), ("fill", True)])
def test_nothing_is_left_over_where_a_program_only_comes_once(name, is_believed):
    members = f"int sum = 0; void {name}() {{ for (int i = 0; i < 3; i++) sum += i; }}"
    outline, edits = edits_with_their_outline(members)
    assert {is_usual(outline, x) for x in edits.values() if x.kind == "reset"} == {is_believed}


def test_branches_are_not_swapped_for_a_fault_that_few_inputs_show(tmp_path):
    """With take and leave the other way round, the set that is skipped is the empty one."""
    text = """\
n, s = map(int, input().split())
numbers, count = list(map(int, input().split())), 0
for mask in range(2**n):
    taken, left = [], []
    for i in range(n):
        if mask >> i & 1:
            taken.append(numbers[i])
        else:
            left.append(numbers[i])
    count += sum(taken) == s and bool(taken) and eval("mask < 2**n - 1 or n != 3 or s <= 0")
print(count)
"""
    report = checked(tmp_path, "a.py", text, "subsets", depth=Depth.LINES)
    assert report.verdict.value == "wrong_answer"
    assert line_with(text, "if mask") not in [each.line for each in report.suspects]


def test_no_edit_fills_what_was_to_be_cleared():
    outline, edits = edits_with_their_outline("int[] on; void f() { Arrays.fill(on, 0); on[0]++; }")
    assert outline.text.replace("on[0]", "on[1]") in edits
    assert outline.text.replace("on, 0", "on, 1") not in edits


@pytest.mark.parametrize(("step", "is_believed"), [("time++", False), ("time += wait", True)])
def test_a_cut_at_the_least_count_so_far_is_safe(step, is_believed):
    outline, edits = edits_with_their_outline(
        f"int best, wait; void run() {{ int time = 0; while (more()) {{ {step}; "
        "if (time >= best) return; } best = Math.min(best, time); }"
    )
    assert is_usual(outline, edits[outline.text.replace("time >= best", "false")]) == is_believed


def test_a_test_that_is_too_many_is_named_and_not_the_helper_that_it_asks(tmp_path):
    text = """\
def pairs(picked):
    count = 0
    for at in range(1, len(picked)):
        if picked[at] == picked[at - 1]:
            count += 1
    return count
def go(picked):
    if pairs(picked) > 0:
        return
    if len(picked) == m:
        print(*picked)
        return
    for item in range(1, n + 1):
        go(picked + [item])
n, m = map(int, input().split())
go([])
"""
    report = checked(tmp_path, "a.py", text, "nm3", depth=Depth.LINES)
    assert [each.line for each in report.suspects] == [line_with(text, "if pairs")]


def test_a_counter_that_is_meant_to_last_is_no_missing_undo(tmp_path):
    text = """\
def solution(numbers):
    made, used, size = [0] * 20000, [False] * len(numbers), [0]
    def go(text):
        for at, digit in enumerate(numbers):
            if not used[at]:
                used[at] = True
                number = int(text + digit)
                if number not in made[: size[0]] and all(
                    number % x for x in range(2, int(number**0.5) + 1)
                ):
                    made[size[0]] = number
                    size[0] += 1
                go(text + digit)
                used[at] = False
    go("")
    return size[0]
"""
    report = checked(tmp_path, "a.py", text + NO_REPAIR, "programmers-42839", depth=Depth.LINES)
    assert (report.diagnosis.id, [*report.suspects]) == ("below_two", [])


@pytest.mark.parametrize(
    ("change", "cause", "blinds"),
    [
        (("[at] = 1", "[at] = 0"), "left_over", True),
        (("[at] = 1", "[at] = 0"), None, False),
        (("i < n", "i <= n"), "left_over", False),
    ],
)
def test_a_memo_that_one_case_leaves_is_cleared_and_not_disarmed(change, cause, blinds):
    outline, edits = edits_with_their_outline(
        "int n; int[] seen; void clear() { for (int i = 0; i < n; i++) seen[i] = 0; } "
        "void go(int at) { if (seen[at] > 0) return; seen[at] = 1; go(at + 1); }"
    )
    assert only_blinds(outline, edits[outline.text.replace(*change)], cause) == blinds


def test_a_write_past_an_array_is_found_though_most_inputs_come_to_no_harm(tmp_path):
    text = """\
#include <algorithm>
#include <cstdio>
int cases, day, month, quarter, best;
int days[12];
void go(int at, int cost) {
    if (at > 12) { best = std::min(best, cost); return; }
    go(at + 1, cost + std::min(month, day * days[at]));
    go(at + 3, cost + quarter);
}
int main() {
    scanf("%d", &cases);
    for (int number = 1; number <= cases; number++) {
        scanf("%d %d %d %d", &day, &month, &quarter, &best);
        for (int at = 1; at <= 12; at++) scanf("%d", &days[at]);
        go(1, 0);
        printf("#%d %d\\n", number, best);
    }
}
"""
    source = read_source(path := save(tmp_path, "a.cpp", text))
    with examining(path, BriefId("swea-1952")) as examiner:
        case = examiner.exam.task.read("1\n10 10 10 10\n" + "0 " * 12)
        assert line_out_of_bounds(examiner.exam, source, case) == line_with(text, "&days[at]")
        roomy = replace(source, text=text.replace("days[12]", "days[13]"))
        assert line_out_of_bounds(examiner.exam, roomy, case) is None


CHARGING = """int best, n;
void go(int at, int sum, int length) {
    if (at == n) { if (sum > best) best = sum; return; }
    if (at < best) return;
    while (a[length] >= n) length--;
    on[at] = true;
    for (int i = 0; i < 4; i++) { go(at + 2, sum + length, 0); go(at + 1, sum + length, 0); }
    on[at] = false;
}"""


@pytest.mark.parametrize(
    ("change", "is_believed"),
    [
        (("at + 2, sum + length", "sum + length, at + 2"), False),
        (("at + 2, sum + length", "at + 2, sum + i"), False),
        (("at + 2, sum + length", "at + 2, sum"), True),
        (("at < best", "at < best - 1"), False),
        (("at == n", "at == n - 1"), True),
        (("a[length] >= n", "!(a[length] >= n)"), False),
    ],
)
def test_an_edit_that_leaves_the_code_odder_is_only_evidence(change, is_believed):
    outline, edits = edits_with_their_outline(CHARGING)
    assert is_usual(outline, edits[outline.text.replace(*change)]) == is_believed


def test_no_edit_turns_a_mark_into_its_undo():
    outline, edits = edits_with_their_outline(CHARGING)
    assert outline.text.replace("on[at] = true", "on[n] = true") in edits
    assert outline.text.replace("= true", "= false") not in edits


def test_a_stack_where_a_queue_was_meant(tmp_path):
    text = """\
from collections import deque
def solution(begin, target, words):
    todo, seen = deque([(begin, 0)]), set()
    while todo:
        here, steps = todo.pop()
        if here == target:
            return steps
        for word in words:
            if word not in seen and sum(a != b for a, b in zip(here, word)) == 1:
                seen.add(word)
                todo.append((word, steps + 1))
    return 0
"""
    report = checked(tmp_path, "a.py", text, "programmers-43163", depth=Depth.LINES)
    assert [each.line for each in report.suspects] == [line_with(text, ".pop()")]


def test_the_test_of_a_flag_is_shown_and_not_the_line_that_sets_it(tmp_path):
    text = """\
def go(at, total):
    if at == n:
        return total == s
    count, fits = 0, False
    if numbers[at] > 0:
        fits = True
    count += go(at + 1, total + numbers[at])
    if not fits:
        count += go(at + 1, total)
    return count
n, s = map(int, input().split())
numbers = [*map(int, input().split())]
print(go(0, 0) - (s == 0))
"""
    report = checked(tmp_path, "a.py", text, BriefId("subsets"), depth=Depth.LINES)
    assert line_with(text, "fits = True") not in [each.line for each in report.suspects]
    assert f"line {line_with(text, 'if not fits')}" in report.summary()


def test_a_cut_that_is_dropped_leaves_its_comment_and_no_idle_test():
    members = "void go(int at) {\n  if (at > 3) return; // enough\n  go(at + 1);\n}"
    outline, edits = edits_with_their_outline(members)
    edit = tidied(edits[outline.text.replace("at > 3", "false")], outline.text, JAVA)
    assert spliced(outline.text, edit.splices) == outline.text.replace("if (at > 3) return; ", "")


def test_a_loop_may_end_at_the_length_of_the_array_that_it_reads():
    members = "int f(int[] rows, int n) { for (int i = 0; i < n; i++) n += rows[i]; return n; }"
    outline, edits = edits_with_their_outline(members)
    assert outline.text.replace("i < n", "i < rows.length") in edits


def test_a_best_that_is_kept_in_a_cell_may_be_kept_on_every_call():
    members = """int[] best; int n;
    void go(int at, int side) {
        if (at == n) { best[side] = Math.max(best[side], at); return; }
        go(at + 1, side);
    }"""
    assert "record" in {x.kind for x in edits_with_their_outline(members)[1].values()}


def test_a_missing_copy_comes_before_a_round_that_would_make_up_for_it():
    members = """List<int[]> turns;
    void f(int[] ring) {
        turns.add(ring);
        for (int i = 0; i < ring.length - 1; i++) { turn(ring); turns.add(ring.clone()); }
    }"""
    kinds = [x.kind for x in edits_with_their_outline(members)[1].values()]
    assert kinds.index("copy") < kinds.index("comparison")


def test_a_search_by_levels_that_merges_equal_values_is_not_called_searchless(tmp_path):
    text = """\
n, s = map(int, input().split())
numbers = [*map(int, input().split())]
level, count = [[]], 0
for _ in range(n):
    grown = []
    for chosen in level:
        for x in numbers:
            if x not in chosen and sorted([*chosen, x]) not in grown:
                grown.append(sorted([*chosen, x]))
    level = grown
    count += sum(sum(chosen) == s for chosen in level)
print(count)
"""
    cause = checked(tmp_path, "a.py", text + NO_REPAIR, "subsets", depth=Depth.LINES).diagnosis
    assert (cause and cause.id) != "searchless"


def test_a_mistake_that_alone_changes_no_answer_is_not_named_as_one_of_two(tmp_path):
    text = """\
from itertools import combinations
n = int(input())
table = [[*map(int, input().split())] for _ in range(n)]
def power(team):
    return sum(table[a][b] for a in team for b in team)
teams = (x for size in range(2, n // 2 + 1) for x in combinations(range(1, n), size))
print(min(abs(power(x) - power({*range(n)} - {*x})) for x in teams))
"""
    cause = checked(tmp_path, "a.py", text + NO_REPAIR, "teams", depth=Depth.LINES).diagnosis
    assert "every_order" not in (cause.id if cause else "")
