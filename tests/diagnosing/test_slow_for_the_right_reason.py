"""Of several things that a slow program does often, the one is named that takes the time."""

import pytest

from backtrail import Settings
from backtrail.diagnosing.slowness.orders import (
    only_goes_forward,
    picks_again,
    takes_or_leaves_blindly,
)
from backtrail.languages import LANGUAGES
from backtrail.tasks.judged import course_task
from tests.programs import HASTY, checked, line_with, shipped, to_the_end


def why(folder, problem, text, settings=HASTY):
    report = checked(folder, "a.py", text, problem, settings, to_the_end)
    return report.diagnosis and report.diagnosis.id, [each.line for each in report.suspects]


def test_a_search_with_no_last_level_is_told_how_deep_it_goes(tmp_path):
    changes = (
        ("    if added == 3:\n        return\n", ""),
        ("if all_home", "if added < 4 and all_home"),
    )
    text = shipped("ladder", "python", *changes)
    assert why(tmp_path, "ladder", text) == ("too_deep", [line_with(text, "search(slot")])


def test_a_queue_with_no_marks_is_not_told_to_go_depth_first(tmp_path):
    text = """\
from collections import deque
def solution(begin, target, words):
    todo = deque([(begin, 0)])
    while todo:
        here, steps = todo.popleft()
        if here == target or steps > len(words):
            return steps * (here == target)
        for word in words:
            if sum(a != b for a, b in zip(here, word)) == 1:
                todo.append((word, steps + 1))
    return 0
"""
    assert why(tmp_path, "programmers-43163", text) == ("requeues", [line_with(text, ".append")])


def test_a_list_that_grows_long_in_each_case_comes_before_repeated_calls(tmp_path):
    text = """\
def walk(r, c, text):
    if len(text) == 7:
        if text not in found:
            found.append(text)
        return
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < 4 and 0 <= x < 4:
            walk(y, x, text + cells[y][x])
for case in range(1, int(input()) + 1):
    cells = [input().split() for _ in range(4)]
    found = []
    for at in range(16):
        walk(at // 4, at % 4, cells[at // 4][at % 4])
    print(f"#{case}", len(found))
"""
    assert why(tmp_path, "swea-2819", text)[1] == [line_with(text, "not in found")]


def test_a_largest_menu_case_has_every_dish():
    cases = course_task("programmers-72411").cases("largest")
    assert max(len({*"".join(case.origin.orders)}) for case in cases) == 26


def test_a_copy_that_costs_next_to_nothing_beside_a_long_list_is_not_named(tmp_path):
    text = """\
def go(picked):
    if len(picked) == m:
        if picked not in found:
            found.append(picked[:])
        return
    for i in range(n):
        if not used[i]:
            used[i] = True
            go([*picked, numbers[i]])
            used[i] = False
n, m = map(int, input().split())
numbers, used = sorted(map(int, input().split())), [False] * n
found = []
go([])
for each in found:
    print(*each)
"""
    assert why(tmp_path, "nm9", text)[1] == [line_with(text, "not in found")]


def test_a_scan_whose_else_holds_the_call_gets_its_line(tmp_path):
    text = """\
n, count = int(input()), 0
column = [0] * n
def place(row):
    global count
    count += row == n
    for at in range(n if row < n else 0):
        for above in range(row):
            if column[above] in (at, at + row - above, at - row + above):
                break
        else:
            column[row] = at
            place(row + 1)
place(0)
print(count)
"""
    assert why(tmp_path, "queens", text) == ("slow_calls", [line_with(text, "for above")])


def test_a_library_that_makes_every_ladder_is_told_what_a_rule_saves(tmp_path):
    text = """\
from itertools import combinations
n, m, h = map(int, input().split())
given = {tuple(map(int, input().split())) for _ in range(m)}
free = [(r, c) for r in range(1, h + 1) for c in range(1, n) if (r, c) not in given]
def is_home(rungs):
    for start in range(1, n + 1):
        at = start
        for r in range(1, h + 1):
            at += ((r, at) in rungs) - ((r, at - 1) in rungs)
        if at != start:
            return False
    return not any((r, c + 1) in rungs for r, c in rungs)
for size in range(4):
    for added in combinations(free, size):
        if is_home({*given, *added}):
            print(size)
            raise SystemExit
print(-1)
"""
    assert why(tmp_path, "ladder", text) == ("all_candidates", [line_with(text, "for added")])


@pytest.mark.parametrize(
    ("items", "does"), [("n", True), ("2", False), ("left", False), ("left, n", False)]
)
def test_a_loop_over_all_items_with_no_test_picks_again(items, does):
    text = f"def go(left):\n  for i in range({items}):\n    take(i)\n    go(left - 1)\n"
    assert picks_again(LANGUAGES["python"].dialect.outline(text)) == does


@pytest.mark.parametrize(("start", "is_forward"), [("i + 1", True), ("at + 1", False)])
def test_a_loop_that_starts_behind_the_last_pick_goes_in_one_order(start, is_forward):
    text = f"def go(at):\n  for i in range(at, n):\n    go({start})\n"
    assert only_goes_forward(LANGUAGES["python"].dialect.outline(text)) == is_forward


@pytest.mark.parametrize(("test", "is_blind"), [("", True), ("if fits(at): ", False)])
def test_taking_every_item_untested(test, is_blind):
    text = f"def go(at):\n  if at == n: return judge()\n  {test}go(at + 1)\n  go(at + 1)\n"
    assert bool(takes_or_leaves_blindly(LANGUAGES["python"].dialect.outline(text))) == is_blind


def test_a_loop_that_wastes_no_call_is_not_said_to_go_in_several_orders(tmp_path):
    text = """\
def solution(numbers, target):
    def go(at, signs):
        if at == len(numbers) and sum(signs) == target and signs not in found:
            found.append(signs)
        for i in range(at, len(numbers)):
            if i == at:
                go(at + 1, signs + [numbers[i]])
                go(at + 1, signs + [-numbers[i]])
    found = []
    go(0, [])
    return len(found)
"""
    report = checked(tmp_path, "a.py", text, "programmers-43165", HASTY, to_the_end)
    assert report.verdict.value == "time_limit"
    assert "several orders" not in report.summary()


def test_a_long_loop_after_a_long_search_is_found(tmp_path):
    text = """\
def solution(numbers):
    made = set()
    def go(text, rest):
        made.add(int(text or 0))
        for at in range(7):
            left = len(rest) - at
            fits = left > 0
            if fits:
                go(text + rest[at], rest[:at] + rest[at + 1 :])
    go("", numbers)
    count = 0
    for number in sorted(made, reverse=True):
        parts = 0
        if number > 1:
            for part in range(1, number):
                parts += number % part == 0
        count += parts == 1
    return count
"""
    assert why(tmp_path, "programmers-42839", text) == (None, [line_with(text, "for part in")])


def test_a_search_that_ends_early_on_small_inputs_is_seen_to_repeat_itself(tmp_path):
    text = """\
rows, columns = map(int, input().split())
board = [input() for _ in range(rows)]
most, best, used = len({*"".join(board)}), 0, {board[0][0]}
def go(r, c):
    global best
    best = max(best, len(used))
    for y, x in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
        if best < most and 0 <= y < rows and 0 <= x < columns and board[y][x] not in used:
            used.add(board[y][x])
            go(y, x)
            used.remove(board[y][x])
go(0, 0)
print(best)
"""
    assert why(tmp_path, "alphabet", text) == ("repeats", [line_with(text, "go(y, x)")])


def test_a_list_of_all_candidates_is_where_the_memory_goes(tmp_path):
    text = """\
for case in range(1, int(input()) + 1):
    n, limit = map(int, input().split())
    items = [[*map(int, input().split())] for _ in range(n)]
    every = []
    for mask in range(1 << n):
        own = [(0, 0)] * 100
        for at in range(n):
            if mask >> at & 1:
                own.append(items[at])
        every.append(own)
    fitting = (x for x in every if sum(b for _, b in x) <= limit)
    print(f"#{case}", max(sum(a for a, _ in x) for x in fitting))
"""
    scant = Settings(budget=0.3, time_limit=60, memory_limit=64)
    assert why(tmp_path, "swea-5215", text, scant) == ("hoards", [line_with(text, "every.app")])


def test_candidates_that_are_kept_and_gone_through_later_are_the_librarys(tmp_path):
    text = """\
from itertools import combinations
def solution(orders, course):
    dishes, menus, counts = sorted({*"".join(orders)}), [], {}
    for size in course:
        menus += map("".join, combinations(dishes, size))
    for order in orders:
        for menu in menus:
            if all(dish in order for dish in menu):
                counts[menu] = counts.get(menu, 0) + 1
    most = {x: max([2, *(n for m, n in counts.items() if len(m) == x)]) for x in course}
    return sorted(menu for menu, count in counts.items() if count == most[len(menu)])
"""
    found = why(tmp_path, "programmers-72411", text)
    assert found == ("all_candidates", [line_with(text, "menus +=")])


def test_a_search_on_a_stack_of_its_own_is_told_the_rule_that_it_lacks(tmp_path):
    text = """\
for case in range(1, int(input()) + 1):
    number, swaps = input().split()
    todo, best = [(number, int(swaps))], ""
    while todo:
        text, left = todo.pop()
        if not left:
            best = max(best, text)
        for a in range(len(text) if left else 0):
            for b in range(a):
                digits = [*text]
                digits[a], digits[b] = digits[b], digits[a]
                todo.append(("".join(digits), left - 1))
    print(f"#{case}", int(best))
"""
    assert why(tmp_path, "swea-1244", text) == ("lacks_met_before", [line_with(text, ".append")])


FLOODS_FROM_EACH_HOUSE = """\
from collections import deque
def choose(at, open_shops):
    if len(open_shops) == m:
        plans.append(open_shops)
        return plans
    if at < len(shops):
        choose(at + 1, [*open_shops, shops[at]])
        choose(at + 1, open_shops)
    return plans
def way(house, open_shops):
    todo, seen = deque([(*house, 0)]), {house}
    while todo:
        r, c, steps = todo.popleft()
        if (r, c) in open_shops:
            return steps
        for near in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if near in city and near not in seen:
                seen.add(near)
                todo.append((*near, steps + 1))
n, m = map(int, input().split())
city = {(r, c): x for r in range(n) for c, x in enumerate(input().split())}
houses, shops, plans = *([at for at in city if city[at] == x] for x in "12"), []
print(min(sum(way(house, {*plan}) for house in houses) for plan in choose(0, [])))
"""


def test_a_flood_for_each_plan_is_named_after_a_search_that_returns_a_long_list(tmp_path):
    text = FLOODS_FROM_EACH_HOUSE
    assert why(tmp_path, "chicken", text)[1] == [line_with(text, "while todo")]


def test_a_stack_that_takes_each_plan_in_every_order_is_not_blamed_for_its_copies(tmp_path):
    text = """\
def solution(users, patterns):
    found, todo = set(), [([], [])]
    while todo:
        taken, done = todo.pop()
        if len(done) == len(patterns):
            found.add(frozenset(taken))
        for at, pattern in enumerate(patterns):
            for user in () if at in done else users:
                fits = all(a in (b, "*") for a, b in zip(pattern, user))
                if fits and len(user) == len(pattern) and user not in taken:
                    todo.append((taken[:] + [user], done[:] + [at]))
    return len(found)
"""
    expected = "more_pushes", [line_with(text, ".append")]
    assert why(tmp_path, "programmers-64064", text) == expected
