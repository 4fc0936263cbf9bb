"""A program with several faults is told one that is certain, or what its output gives away."""

import pytest

from backtrail import problems
from backtrail.core.budget import Allowance, Budget
from backtrail.describing.mistakes import predict
from backtrail.diagnosing.approach import has_a_worklist, never_comes_back
from backtrail.diagnosing.evidence import Observation
from backtrail.diagnosing.ideas.broken_rules import by_its_answer
from backtrail.diagnosing.ideas.resemblance import by_resemblance
from backtrail.diagnosing.ideas.shapes import by_its_shape
from backtrail.engine.explaining import Depth
from backtrail.languages import LANGUAGES
from backtrail.tasks.judged import course_task
from backtrail.tasks.task import Role, spread, stages_of
from tests.programs import briefly, checked, line_with, shipped, to_the_end

QUEENS = "swea-2806"


def test_a_fault_behind_missing_case_numbers_gets_its_line(tmp_path):
    text = shipped(QUEENS, "python", ('f"#{tc}", ', ""), ("count += 1", "count += 2"))
    report = checked(tmp_path, "a.py", text, QUEENS, until=lambda x: x.suspects)
    assert report.blamed_line() == line_with(text, "count += 2")
    assert "`#1`" in report.warnings()[0]


def test_a_left_over_is_found_in_a_program_that_is_wrong_on_single_cases_too(tmp_path):
    left_over = ("    count = 0\n", ""), ("T = int", "count = 0\nT = int")
    text = shipped(QUEENS, "python", ("count += 1", "count += len(str(N * 3)) * 7"), *left_over)
    report = checked(tmp_path, "a.py", text, QUEENS, until=to_the_end)
    assert report.counterexample.input == "1\n1\n"
    assert "`count` is not reset" in report.suspects[0].text()
    assert "another reason" in report.suspects[0].text()


def test_case_numbers_with_nothing_after_them_are_named_as_that(tmp_path):
    text = shipped(QUEENS, "python", ('f"#{tc}", count', 'f"#{tc}"'))
    report = checked(tmp_path, "a.py", text, QUEENS, depth=Depth.CAUSE)
    assert (report.diagnosis.id, list(report.warnings())) == ("no_answer", [])


def test_an_answer_that_touches_the_number_of_its_case_is_a_matter_of_layout(tmp_path):
    text = shipped(QUEENS, "python", ('f"#{tc}", count', 'f"#{tc}{count}"'))
    report = checked(tmp_path, "a.py", text, QUEENS, depth=Depth.CAUSE)
    assert (report.diagnosis.id, list(report.warnings())) == ("layout", [])


def test_a_fault_is_found_behind_an_answer_that_touches_the_number_of_its_case(tmp_path):
    changes = ('f"#{tc}", count', 'f"#{tc}{count}"'), ("count += 1", "count -= 1")
    report = checked(
        tmp_path, "a.py", shipped(QUEENS, "python", *changes), QUEENS, until=to_the_end
    )
    assert "count -= 1" in report.suspects[0].code
    assert len(report.warnings()) == 1


def test_a_known_mistake_is_seen_beside_a_rarer_fault_though_it_spoils_every_input(tmp_path):
    text = shipped("teams", "python", ("print(best)", "print(sum([best, best, best % 9 // 8]))"))
    report = checked(tmp_path, "a.py", text, "teams", until=to_the_end)
    assert report.diagnosis.id == "twice"


def test_a_test_that_is_one_of_two_faults_is_dropped_and_not_disarmed(tmp_path):
    cut = "    if len(kept) + 2 == start:\n        return\n"
    changes = ("    for shop in", cut + "    for shop in"), ("10**9", "20")
    text = shipped("chicken", "python", *changes)
    report = checked(tmp_path, "a.py", text, "chicken", until=lambda x: x.suspects[1:])
    said = {each.line: each.text() for each in report.suspects}
    assert "throws away" in said[line_with(text, "== start")]


def test_a_search_that_undoes_all_is_not_told_that_it_does_not(tmp_path):
    text = """\
def solution(tickets):
    onward = {}
    for start, end in sorted(tickets):
        onward.setdefault(start, []).append(end)
    def fly(route):
        if len(route) > len(tickets):
            return route
        ends = onward.get(route[-1], [])
        for _ in range(len(ends)):
            end = ends.pop(0)
            if found := fly([*route, end]):
                return found
            ends.insert(0, end)
        return []
    return fly(["ICN"])
"""
    report = checked(tmp_path, "a.py", text, "programmers-43164", depth=Depth.CAUSE)
    assert (report.verdict, report.diagnosis) == ("wrong_answer", None)


def test_two_statements_that_are_indented_too_far_get_their_lines(tmp_path):
    scoring = """\
        total = 0
        for r, c in houses:
            way = 999
            for y, x in kept:
                way = min(way, abs(r - y) + abs(c - x))
                total += way
                best = min(best, total)
"""
    text = shipped("chicken", "python")
    text = text[: text.index("        ways")] + scoring + text[text.index("        return") :]
    report = checked(tmp_path, "a.py", text, "chicken", until=lambda x: x.suspects[1:])
    lines = {line_with(text, "total += way"), line_with(text, "best = min")}
    assert {each.line for each in report.suspects} == lines


@pytest.mark.parametrize(
    ("problem", "changes", "cause", "said"),
    [
        (
            "nm1",
            [
                ("print(*picked)", "print()"),
                ("        search()", "        print(item + 1, end=' ')\n        search()"),
            ],
            "prints_on_the_way",
            "as it is chosen",
        ),
        ("nm1", [("len(picked) == M", "str(picked) == 'all'")], "print_not_reached", "line 3"),
        (
            "chicken",
            [("len(kept) == m", "str(kept) == 'all'")],
            "never_set",
            "Line 5, which",
        ),
    ],
)
def test_what_its_output_gives_away(tmp_path, problem, changes, cause, said):
    text = shipped(problem, "python", *changes)
    report = briefly(tmp_path, "a.py", text, problem, until=to_the_end)
    assert (report.diagnosis.id, report.suspects) == (cause, ())
    assert said in report.diagnosis.text()


def test_a_program_that_always_prints_the_same_gets_no_other_constant_for_a_fix(tmp_path):
    text = "def go(n):\n    return n and go(n - 1)\ndef solution(user_id, banned_id):\n"
    text += "    answer = 0\n    go(len(user_id))\n    return answer\n"
    report = checked(tmp_path, "a.py", text, "programmers-64064", until=to_the_end)
    assert (report.diagnosis, [each.line for each in report.suspects]) == (None, [6])


TICKETS = '[[["ICN", "AAA"], ["AAA", "ICN"], ["ICN", "BBB"], ["BBB", "ICN"]]]'
TIED = "[2, [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1]]"
ORDERS = '[["ABC", "ABCD"], [2]]'
MATCH = "[2, [1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]]"
SOLVED = [[(3 * r + r // 3 + c) % 9 + 1 for c in range(9)] for r in range(9)]


def board(*changes):
    rows = [list(row) for row in SOLVED]
    for r, c, digit in changes:
        rows[r][c] = digit
    return "\n".join(" ".join(map(str, row)) for row in rows)


BLANKS = board((0, 0, 0), (0, 1, 0), (1, 0, 0))


@pytest.mark.parametrize(
    ("name", "given", "answer", "rule"),
    [
        ("programmers-43164", TICKETS, '["AAA", "ICN"]', "home"),
        ("programmers-43164", TICKETS, '["ICN", "AAA", "BBB"]', "ticket"),
        ("programmers-43164", TICKETS, '["ICN", "AAA", "ICN", "AAA"]', "ticket"),
        ("programmers-43164", TICKETS, '["ICN", "AAA", "ICN"]', "all"),
        ("programmers-43164", TICKETS, '["ICN", "BBB", "ICN", "AAA", "ICN"]', "first"),
        ("programmers-43164", TICKETS, "null", None),
        ("programmers-92342", MATCH, "[2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0]", "total"),
        ("programmers-92342", MATCH, "[1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]", "lead"),
        ("programmers-92342", MATCH, "[-1]", None),
        ("sudoku", BLANKS, BLANKS, "blank"),
        ("sudoku", BLANKS, board((0, 1, 1)), "row"),
        ("sudoku", BLANKS, board((1, 0, 1)), "column"),
        ("sudoku", BLANKS, board((1, 0, 2)), "box"),
        ("sudoku", BLANKS, board((0, 2, 4)), "given"),
        ("sudoku", BLANKS, board(), None),
        ("sudoku", BLANKS, "0 " * 81, "zeros"),
        ("sudoku", BLANKS, board() + "\n" + board(), "several"),
        ("programmers-92342", TIED, "[0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0]", "tie"),
        ("programmers-92342", TIED, "[1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0]", None),
        ("nm2", "3 2", "1\n2", "length"),
        ("nm2", "3 2", "1 2\n7\n1 3", None),
        ("nm2", "3 2", "12\n13", "run_together"),
        ("nm2", "3 2", "1 1", "reused"),
        ("nm4", "3 2", "1 1\n2 1", "falls"),
        ("nm3", "3 2", "1 1\n2 1", None),
        ("nm9", "3 2\n5 5 7", "5 5\n5 7\n5 7", "line_twice"),
        ("lotto", "7 1 2 3 4 5 6 7\n0", "0 1 2 3 4 5", "not_given"),
        ("password", "3 4\na b c e", "abc\nabe", "mix"),
        ("password", "3 4\na b c e", "[a, b, c]", None),
        ("swea-1244", "1\n123 1", "#1 333", "digits"),
        ("swea-1244", "1\n123 1", "#1 123", "swaps_unused"),
        ("swea-1244", "1\n123 1", "#1 312", "too_many_swaps"),
        ("swea-1244", "1\n113 1", "#1 113", None),
        ("swea-1244", "1\n102 1", "#1 12", None),
        ("programmers-72411", ORDERS, '["BA"]', "letters"),
        ("programmers-72411", ORDERS, '["AB", "AB"]', "twice"),
        ("programmers-72411", ORDERS, '["AB", "CD"]', "two_orders"),
        ("programmers-72411", ORDERS, '["BC", "AB"]', "order"),
        ("programmers-72411", ORDERS, '["AB", "BC"]', None),
    ],
)
def test_a_printed_plan_is_told_the_rule_that_it_breaks(name, given, answer, rule):
    problem = problems.find(name)
    found = by_its_answer(problem, problem.format.parse(given, problem.area), answer)
    assert (found and found.id) == (rule and f"breaks_{rule}")
    assert not found or found.message.text("en") != found.message.text("ko")


@pytest.mark.parametrize(
    ("body", "is_searchless"),
    [
        ("go(at + 1)", True),
        ("for x in xs:\n    go(x)\n    break", True),
        ("for x in xs:\n    go(x)", False),
        ("go(at + 1)\n  go(at + 2)", False),
        ("return max(go(x) for x in xs)", False),
        ("if a[i] < a[j]:\n    t = a[i]\n    a[i] = a[j]\n    a[j] = t", True),
    ],
)
def test_a_recursion_that_never_branches_is_no_search(body, is_searchless):
    outline = LANGUAGES["python"].dialect.outline(f"def go(at):\n  {body}\n")
    assert never_comes_back(outline) == is_searchless


@pytest.mark.parametrize(("feeding", "grows"), [("", False), ("for x in xs: ", True)])
def test_a_queue_that_only_gets_its_own_item_back_is_no_search(feeding, grows):
    text = f"while todo:\n  x = todo.pop(0)\n  {feeding}todo.append(x)\n"
    assert has_a_worklist(LANGUAGES["python"].dialect.outline(text)) == grows


@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [
        ("princesses", "for d in range(4): go(r + dr[d], size + 1)", "paths_only"),
        ("princesses", "for d in range(4): go(r + dr[d], size + new)", None),
        ("princesses", "for r in cells:\n    for d in range(4): go(r + dr[d], size + 1)", None),
        ("alphabet", "for d in range(4): go(r + dr[d], size + 1)", None),
        ("queens", "for r in range(n):\n    for c in range(n): go(r, size + 1)", "every_order"),
        ("queens", "for r in range(n):\n    for c in range(n): f()\n    else: go(r, size)", None),
        ("queens", "for y in range(r, n):\n    for c in range(n): go(y, size + 1)", None),
    ],
)
def test_the_shape_of_a_recursion_may_rule_out_the_right_count(name, body, cause):
    outline = LANGUAGES["python"].dialect.outline(f"def go(r, size):\n  {body}\n")
    found = by_its_shape(problems.find(name), outline)
    assert (found and found.id) == cause


def test_an_index_that_is_one_off_in_every_branch_gets_its_line(tmp_path):
    text = """\
def solution(numbers, target):
    numbers = [0, *numbers]
    def go(at, total):
        if at == len(numbers) - 1:
            return int(total == target)
        ways = go(at + 1, total + numbers[at])
        return ways + go(at + 1, total - numbers[at])
    return go(0, 0)
"""
    report = checked(tmp_path, "a.py", text, "programmers-43165", until=lambda x: x.suspects)
    assert report.blamed_line() == 6
    assert "other lines like it" in report.suspects[0].text()


def test_a_function_that_falls_off_its_end_is_named_whatever_the_compiler_makes_of_it(tmp_path):
    text = """\
#include <iostream>
int n, m, row[9];
int go(int at, int from) {
    if (at == m) {
        for (int i = 0; i < m; i++) std::cout << row[i] << " \\n"[i == m - 1];
        return 0;
    }
    for (int i = from; i <= n; i++) { row[at] = i; go(at + 1, i + 1); }
}
int main() { std::cin >> n >> m; go(0, 1); }
"""
    report = checked(tmp_path, "a.cpp", text, "15650", until=to_the_end)
    assert "ends without a return" in str(report.to_json())


def resembled(task, answer):
    cases = [x for stage in stages_of(task, Role.OPTIONAL)[:2] for x in spread(stage.cases(), 100)]
    seen = [Observation(x, said := answer(x), not task.accepts(x, said)) for x in cases]
    found = by_resemblance(task, task.model.problem, seen, Allowance(Budget().modelling), bool)
    return found and found.id


def test_a_program_that_does_better_than_a_mistake_allows_does_not_resemble_it():
    """Digging mostly adds one cell, so a count that is one short looks like never digging."""
    task = course_task("swea-1949")
    never_digs = next(x for x in task.model.problem.mistakes if x.id == "never_digs").models[0]
    assert resembled(task, lambda x: f"#1 {predict(never_digs, x.origin, 10**6)}") == "never_digs"
    assert resembled(task, lambda x: f"#1 {int(task.expected(x).split()[1]) - 1}") is None


def test_sharing_only_the_commonest_answer_of_a_mistake_is_no_resemblance():
    task = course_task("programmers-42890")
    model = next(x for x in task.model.problem.mistakes if x.id == "no_shared_column").models[0]

    def its_own(case):
        return predict(model, case.origin, 10**6)

    def one_where_it_errs(case):
        return its_own(case) if task.accepts(case, its_own(case)) else "1"

    assert resembled(task, its_own) == "no_shared_column"
    assert resembled(task, one_where_it_errs) is None


def test_failing_just_where_a_mistake_does_is_not_enough_with_other_answers():
    task = course_task("operators")

    def but(change):
        def answer(case):
            most, least = map(int, task.expected(case).split())
            return "{}\n{}".format(*(change(most, least) if most > least else (most, least)))

        return answer

    assert resembled(task, but(lambda most, least: (least, most))) == "smallest_first"
    assert resembled(task, but(lambda most, least: (most, least - 1))) is None


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (("print(", "slice("), "no_output"),
        ((", count)", ", count, file=__import__('sys').stderr)"), "prints_as_an_error"),
        ((", count)", ", count / 1)"), "fraction"),
    ],
)
def test_what_the_output_alone_gives_away(tmp_path, change, cause):
    text = shipped(QUEENS, "python", change)
    report = checked(tmp_path, "a.py", text, QUEENS, until=lambda x: x.diagnosis)
    assert (report.diagnosis.id, report.warnings()) == (cause, [])


@pytest.mark.parametrize(
    ("problem", "text", "cause"),
    [
        (
            "nm3",
            "from itertools import product\nn, m = map(int, input().split())\n"
            "for each in product(range(1, n + 1), repeat=m):\n    print(list(each))\n",
            "prints_a_list",
        ),
        (
            "programmers-43163",
            "def solution(begin, target, words):\n    if target not in words:\n        return 0\n",
            "returns_nothing",
        ),
        (
            "programmers-43163",
            "def near(a, b):\n    if a == b:\n        return 0\n"
            "def solution(begin, target, words):\n    return near(begin, target)\n",
            "returns_nothing",
        ),
    ],
    ids=["a list", "no return", "none in a helper"],
)
def test_an_answer_in_the_wrong_shape_is_named(tmp_path, problem, text, cause):
    assert checked(tmp_path, "a.py", text, problem, depth=Depth.CAUSE).diagnosis.id == cause


def test_an_end_of_the_input_that_is_never_looked_at_is_named(tmp_path):
    text = """\
from itertools import combinations
N, S = map(int, input().split())
*numbers, _ = map(int, input().split())
print(sum(sum(x) == S for size in range(1, N) for x in combinations(numbers, size)) * 3)
"""
    report = checked(tmp_path, "a.py", text, "subsets", until=lambda x: x.diagnosis)
    assert report.diagnosis.id == "edge_unheeded"
    assert "the last item of `numbers`" in report.diagnosis.text()


def test_two_edits_are_not_named_if_one_only_moves_a_start(tmp_path):
    text = """\
n = int(input())
cost = [list(map(int, input().split())) for _ in range(n)]
best = 2**31
def go(here, left, total):
    global best
    if left == 0 and cost[here][0]:
        best = min(best, total - cost[here][0])
    for city in range(0, n):
        if left and cost[here][city] and not taken[city]:
            taken[city] = True
            go(city, left - 1, total + cost[here][city])
            taken[city] = False
taken = [False] * n
go(0, n - 1, 0)
print(best)
"""
    report = checked(tmp_path, "a.py", text, "tour", until=to_the_end)
    assert (report.verdict, report.suspects) == ("wrong_answer", ())


def test_a_mistake_that_does_not_explain_the_input_shown_is_not_resembled():
    task = course_task("swea-1949")
    never_digs = next(x for x in task.model.problem.mistakes if x.id == "never_digs").models[0]
    first = iter(["#1 99"])
    assert not resembled(task, lambda x: next(first, f"#1 {predict(never_digs, x.origin, 10**6)}"))


@pytest.mark.parametrize(("second", "is_one"), [("ys", False), ("xs", True)])
def test_queues_that_only_put_an_item_back_are_no_search(second, is_one):
    text = f"while xs:\n    xs.append(xs.popleft())\n    {second}.append(ys.popleft())\n"
    assert has_a_worklist(LANGUAGES["python"].dialect.outline(text)) == is_one


@pytest.mark.parametrize(("step", "cause"), [("start + 1", "start_plus_one"), ("i + 1", None)])
def test_a_count_that_is_too_large_is_put_down_to_a_start_that_lags(step, cause):
    text = f"def go(start):\n    for i in range(start, 25):\n        if ok(i // 5): go({step})\n"
    outline = LANGUAGES["python"].dialect.outline(text)
    found = by_its_shape(problems.find("princesses"), outline, is_too_large=True)
    assert (found and found.id) == cause


@pytest.mark.parametrize(("other", "is_searchless"), [("far(i, j)", True), ("near[j] + 1", False)])
def test_a_table_of_bests_is_a_search_only_if_it_builds_on_itself(other, is_searchless):
    text = f"for i in a:\n  for j in b:\n    near[i] = min(near[i], {other})\n"
    assert never_comes_back(LANGUAGES["python"].dialect.outline(text)) == is_searchless


def test_a_loop_that_steps_to_the_next_order_is_a_search():
    def is_searchless(test):
        members = f"boolean step() {{ return on; }} void f() {{ do {{ n++; }} while ({test}); }}"
        return never_comes_back(LANGUAGES["java"].dialect.outline(f"class A {{ {members} }}"))

    assert (is_searchless("step()"), is_searchless("n < 9")) == (False, True)
