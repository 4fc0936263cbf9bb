"""A program that is too slow is told what it lacks, and where that belongs."""

import pytest

from backtrail.describing.search import count_calls
from backtrail.diagnosing.relaxing import ignoring, reasons_in
from backtrail.diagnosing.slowness.orders import (
    judges_at_the_leaf,
    lagging_starts,
    loops_blind_to_order,
    scanned_grid,
)
from backtrail.languages import LANGUAGES
from backtrail.tasks.judged import course_task
from tests.programs import HASTY, checked, line_with, shipped, to_the_end

# Its calls grow as N to the power of N, and no machine is done with N = 14.
AT_THE_LEAF = """\
#include <cstdio>
#include <cstdlib>
int n, count, at[15];
void place(int row) {
    if (row == n) {
        for (int a = 0; a < n; a++)
            for (int b = 0; b < a; b++)
                if (at[a] == at[b] || abs(at[a] - at[b]) == a - b) return;
        count++;
        return;
    }
    for (at[row] = 0; at[row] < n; at[row]++)
        place(row + 1);
}
int main() {
    scanf("%d", &n);
    place(0);
    printf("%d", count);
}
"""
IN_EVERY_ORDER = shipped(
    "chicken",
    "python",
    ("range(start, len(shops)):", "range(len(shops)):\n        if shops[shop] in kept: continue"),
)
WITH_A_COPY = shipped(
    "alphabet",
    "python",
    ("DOWN = ", "import copy\nDOWN = "),
    ("seen[letter] = True", "saved = copy.deepcopy(seen)\n            seen[letter] = True"),
    ("seen[letter] = False", "seen[:] = saved"),
)
ALL_ORDERS = """\
from itertools import permutations
n = int(input())
count = 0
for at in permutations(range(n)):
    count += len({c - r for r, c in enumerate(at)}) == len({c + r for r, c in enumerate(at)}) == n
print(count)
"""
ANY_CELL = """\
n, found = int(input()), set()
def place(queens):
    if len(queens) == n:
        if queens not in found:
            found.add(queens)
    for r in range(n):
        for c in range(n):
            if all(r != y and c != x and abs(r - y) != abs(c - x) for y, x in queens):
                place(queens | {(r, c)})
place(frozenset())
print(len(found))
"""
MARKS_LATE = """\
from itertools import combinations
n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]
best = 0
for walls in combinations([(r, c) for r in range(n) for c in range(m) if not lab[r][c]], 3):
    grid = [[x or (r, c) in walls for c, x in enumerate(row)] for r, row in enumerate(lab)]
    todo = []
    todo += [(r, c) for r in range(n) for c in range(m) if lab[r][c] == 2]
    while todo:
        r, c = todo.pop(0)
        grid[r][c] = 2
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < n and 0 <= x < m and not grid[y][x]:
                todo.append((y, x))
    best = max(best, sum(row.count(0) for row in grid))
print(best)
"""
FLOODS_IN_A_HELPER = """\
from itertools import permutations, product
n, m = map(int, input().split())
lab = {(r, c): x for r in range(n) for c, x in enumerate(input().split())}
free, best = [at for at in lab if lab[at] == "0"], 0
def spread():
    global best
    while todo:
        r, c = todo.pop(0)
        for at in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if at in left:
                left.discard(at)
                todo.append(at)
    best = max(best, len(left))
for walls in PLANS:
    left, todo = {*free} - {*walls}, [at for at in lab if lab[at] == "2"]
    if len({*walls}) == 3:
        spread()
print(best)
"""
NO_MARKS = shipped(
    "chicken",
    "python",
    ("min([abs(r - y) + abs(c - x) for y, x in kept])", "way(r, c)"),
    (
        "def search",
        """\
def way(r, c):
    todo = deque([(r, c, 0)])
    while todo:
        r, c, steps = todo.popleft()
        if (r, c) in kept:
            return steps
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            todo.append((y, x, steps + 1))
from collections import deque
def search""",
    ),
)
# The list is searched only at the start: the time goes into the divisions.
TRIES_EVERY_DIVISOR = """\
from itertools import permutations
def is_prime(number):
    divisors = 0
    for each in range(1, number + 1):
        divisors += number % each == 0
    return divisors == 2
def solution(numbers):
    found = []
    for length in range(1, len(numbers) + 1):
        for digits in permutations(numbers, length):
            if int("".join(digits)) not in found:
                found.append(int("".join(digits)))
    return sum(map(is_prime, found))
"""
SKIPS_ROWS = """\
n = int(input())
def place(first, queens):
    if len(queens) == n:
        return 1
    count = 0
    for r in range(first, n):
        for c in range(n):
            if all(c != x and abs(c - x) != r - y for y, x in queens):
                count += place(r + 1, [*queens, (r, c)])
    return count
print(place(0, []))
"""
SAME_AGAIN = shipped("chicken", "python", ("search(shop + 1)", "search(shop)"))
GOES_ON = """\
grid, is_done = [list(map(int, input().split())) for _ in range(9)], False
blanks = [(r, c) for r in range(9) for c in range(9) if not grid[r][c]]
def free(r, c):
    box = {grid[r // 3 * 3 + at // 3][c // 3 * 3 + at % 3] for at in range(9)}
    return {*range(1, 10)} - {*grid[r]} - {row[c] for row in grid} - box
def fill(left):
    global is_done
    if not left:
        if not is_done:
            print("\\n".join(" ".join(map(str, row)) for row in grid), flush=True)
        is_done = True
        return
    r, c = min(left, key=lambda at: len(free(*at)))
    for grid[r][c] in free(r, c):
        fill(left - {(r, c)})
    grid[r][c] = 0
fill({*blanks})
"""
PRINTS_AT_THE_END = (
    GOES_ON.replace("if not is_done:\n            print(", "is_done = (").replace(
        ", flush=True)\n        is_done = True", ")"
    )
    + "print(is_done)\n"
)
TESTS_ON_ENTRY = """\
n = int(input())
at = [0] * n
def place(r, c):
    for y in range(r):
        if c == at[y] or abs(c - at[y]) == r - y:
            return 0
    if r == n - 1:
        return 1
    at[r], count = c, 0
    for x in range(n):
        count += place(r + 1, x)
    return count
print(sum(place(0, c) for c in range(n)))
"""
FROM_EVERY_CITY = """\
n = int(input())
cost = [list(map(int, input().split())) for _ in range(n)]
def trip(first, here, left):
    best = 10**9 if left else cost[here][first] or 10**9
    for city in left:
        if cost[here][city]:
            best = min(best, cost[here][city] + trip(first, city, left - {city}))
    return best
print(min(trip(x, x, {*range(n)} - {x}) for x in range(n)))
"""
ANY_SQUARE = """\
n = int(input())
board = [input().split() for _ in range(n)]
def most(up, down):
    best = 0
    for r in range(n):
        for c in range(n):
            if board[r][c] == "0" or r + c in up or r - c in down:
                continue
            best = max(best, 1 + most(up | {r + c}, down | {r - c}))
    return best
print(most(set(), set()))
"""
TURNED_BACK_ON_ENTRY = """\
n, m, h = map(int, input().split())
rung, best = [[0] * (n + 1) for _ in range(h)], 4
for _ in range(m):
    row, gap = map(int, input().split())
    rung[row - 1][gap] = 1
def is_home(line):
    at = line
    for row in rung:
        at += row[at] - row[at - 1]
    return at == line
def add(first, count):
    global best
    if count >= best:
        return
    if all(map(is_home, range(1, n + 1))):
        best = count
    for row in range(first, h):
        for gap in range(1, n):
            if not any(rung[row][gap - 1 : gap + 2]):
                rung[row][gap] = 1
                add(row, count + 1)
                rung[row][gap] = 0
add(0, 0)
print(best if best < 4 else -1)
"""
BY_LEVELS = """\
rows, columns = map(int, input().split())
board = [input() for _ in range(rows)]
level, later, length = [(0, 0, board[0][0])], [], 0
while level:
    r, c, path = level.pop()
    length = len(path)
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < rows and 0 <= x < columns and board[y][x] not in path:
            later.append((y, x, path + board[y][x]))
    if not level:
        level = later
        later = []
print(length)
"""
NO_GUESS = """\
grid = [list(map(int, input().split())) for _ in range(9)]
blanks = [(r, c) for r in range(9) for c in range(9) if not grid[r][c]]
while blanks:
    for r, c in blanks:
        box = {grid[r // 3 * 3 + at // 3][c // 3 * 3 + at % 3] for at in range(9)}
        left = {*range(1, 10)} - {*grid[r]} - {row[c] for row in grid} - box
        grid[r][c] = left.pop() if len(left) == 1 else 0
    blanks = [(r, c) for r, c in blanks if not grid[r][c]]
for row in grid:
    print(*row)
"""


@pytest.mark.parametrize(
    ("problem", "name", "text", "cause", "blamed"),
    [
        ("queens", "a.cpp", AT_THE_LEAF, "late_test", "place(row + 1)"),
        ("chicken", "a.py", IN_EVERY_ORDER, "every_order", "search(shop + 1)"),
        ("alphabet", "a.py", WITH_A_COPY, "slow_calls", "deepcopy"),
        ("queens", "a.py", ALL_ORDERS, "all_candidates", "for at in"),
        ("sudoku", "a.py", NO_GUESS, "searchless", "while blanks"),
        ("queens", "a.py", ANY_CELL, "every_order", "place(queens |"),
        ("lab", "a.py", MARKS_LATE, "late_mark", "grid[r][c] = 2"),
        ("chicken", "a.py", NO_MARKS, "no_mark", "todo.append"),
        ("queens", "a.py", SKIPS_ROWS, "skips_rows", "count += place"),
        ("chicken", "a.py", SAME_AGAIN, "same_again", "search(shop)"),
        ("sudoku", "a.py", GOES_ON, "goes_on", "print("),
        ("sudoku", "a.py", PRINTS_AT_THE_END, "goes_on", "is_done = ("),
        ("queens", "a.py", TESTS_ON_ENTRY, "slow_calls", "for y in"),
        ("tour", "a.py", FROM_EVERY_CITY, "every_start", "trip(first, city"),
        ("alphabet", "a.py", BY_LEVELS, "breadth_first", "later.append"),
        ("ladder", "a.py", TURNED_BACK_ON_ENTRY, "too_deep", "add(row, count"),
        ("bishops", "a.py", ANY_SQUARE, "every_order", "1 + most("),
    ],
    ids=[
        "tests at the leaf",
        "every order",
        "a copy in every call",
        "a library",
        "no guess",
        "any cell",
        "a flood that marks late",
        "a flood that never marks",
        "empty rows",
        "the same again",
        "past the first solution",
        "past the first solution, in silence",
        "a test on entry is no waste",
        "from every city",
        "two lists by turns",
        "a depth that is tested on entry",
        "a recursion that prunes does not sift",
    ],
)
def test_the_cause_and_its_line(tmp_path, problem, name, text, cause, blamed):
    report = checked(tmp_path, name, text, problem, HASTY, to_the_end)
    assert (report.verdict, report.diagnosis.id) == ("time_limit", cause)
    assert (report.suspects[0].line, report.suspects[0].edit) == (line_with(text, blamed), None)


@pytest.mark.parametrize(
    ("body", "is_lagging"),
    [("go(at + 1)", True), ("go(i + 1)", False), ("swap(at, i); go(at + 1); swap(at, i)", False)],
)
def test_a_start_that_lags_is_told_from_a_swap(body, is_lagging):
    text = f"def go(at):\n    for i in range(at, n):\n        {body}\n"
    assert any(lagging_starts(LANGUAGES["python"].dialect.outline(text))) == is_lagging


@pytest.mark.parametrize(("leaf", "is_late"), [("found.add(1)", False), ("if ok(): f()", True)])
def test_a_test_is_only_called_late_if_there_is_one_at_the_leaf(leaf, is_late):
    text = f"def go(at):\n    if at == n:\n        {leaf}\n    else:\n        go(at + 1)\n"
    assert judges_at_the_leaf(LANGUAGES["python"].dialect.outline(text)) == is_late


def test_a_library_is_not_blamed_for_the_candidates_that_any_search_has(tmp_path):
    text = MARKS_LATE.replace("        grid[r][c] = 2\n", "").replace(
        "todo.append((y, x))", "grid[y][x] = 2\n                todo.append((y, x))"
    )
    text = text.replace(
        "    todo = [", "    for _ in range(n**m // 9000):\n        pass\n    todo = ["
    )
    report = checked(tmp_path, "a.py", text, "lab", HASTY, to_the_end)
    assert (report.verdict, report.diagnosis, report.suspects) == ("time_limit", None, ())


def test_a_part_of_the_run_that_is_soon_over_is_not_blamed(tmp_path):
    report = checked(tmp_path, "a.py", TRIES_EVERY_DIVISOR, "programmers-42839", HASTY, to_the_end)
    assert [each.line for each in report.suspects] == [line_with(TRIES_EVERY_DIVISOR, "for each")]


def test_a_library_that_was_soon_done_is_not_blamed(tmp_path):
    text = TRIES_EVERY_DIVISOR.replace(
        "    return sum(map(is_prime, found))\n",
        "    for each in range(max(found) * 50):\n        digits = each\n"
        "    return sum(x > 1 and all(x % y for y in range(2, int(x**0.5) + 1)) for x in found)\n",
    )
    report = checked(tmp_path, "a.py", text, "programmers-42839", HASTY, to_the_end)
    assert (report.verdict, report.diagnosis) == ("time_limit", None)


def test_a_counted_loop_in_a_helper_is_not_the_one_that_never_ends(tmp_path):
    text = "def look():\n    for r in range(9):\n        pass\n" + NO_GUESS.replace(
        "while blanks:\n", "while blanks:\n    look()\n"
    )
    report = checked(tmp_path, "a.py", text, "sudoku", HASTY, to_the_end)
    assert report.blamed_line() == line_with(text, "while blanks")


def test_a_leaf_that_only_prints_is_not_taken_for_a_late_test():
    text = "def show():\n  for row in grid:\n    print(*row)\n"
    text += "def go(at):\n  if at == n:\n    show()\n    return\n  go(at + 1)\n"
    outline = LANGUAGES["python"].dialect.outline
    assert not judges_at_the_leaf(outline(text))
    assert judges_at_the_leaf(outline(text.replace("  for row", "  if twice(): return\n  for row")))


@pytest.mark.parametrize(
    ("change", "is_blind"),
    [
        (("", ""), True),
        (("on[i] = False", "on[i] = 2; go(done + 1); on[i] = old[i]"), True),
        (("on[i] = False", "on[i] = on[i - 1]; go(done + 1); on[i] = 0"), False),
        (("range(n)", "range(done, n)"), False),
        (("go(done + 1)", "go(i + 1)"), False),
        (("on[i] = True", "on[i] = True; row[done] = i"), False),
        (("on[i] = False", "on[i] = False; break"), False),
    ],
)
def test_a_loop_that_keeps_no_sign_of_the_order_of_its_moves(change, is_blind):
    text = "def go(done):\n  for i in range(n):\n    if on[i]: continue\n"
    text += "    on[i] = True\n    go(done + 1)\n    on[i] = False\n"
    outline = LANGUAGES["python"].dialect.outline(text.replace(*change))
    assert any(loops_blind_to_order(outline)) == is_blind


def test_loops_over_what_a_call_has_looked_up_are_no_scan_of_the_board():
    text = "def go(at):\n  k = kinds[at]\n"
    text += "  for i in range(n):\n    for j in range(m):\n      go(at)\n"
    outline = LANGUAGES["python"].dialect.outline
    assert scanned_grid(outline(text)) == ["m", "n"]
    assert scanned_grid(outline(text.replace("(m)", "(k)"))) == []


@pytest.mark.parametrize(("end", "ends"), [("11 - size", ["end", "end"]), ("room(size)", [])])
def test_a_scan_that_only_leaves_room_for_its_piece_is_of_the_whole_grid(end, ends):
    text = f"""\
def go():
    for size in range(5, 0, -1):
        end = {end}
        for r in range(end):
            for c in range(end):
                go()
"""
    assert scanned_grid(LANGUAGES["python"].dialect.outline(text)) == ends


def test_a_leaf_at_the_end_of_a_chain_of_tests_is_seen():
    body = "if (d == 0) go(1); else if (d < n) go(d + 1); else { if (ok) count++; }"
    text = f"class A {{ void go(int d) {{ {body} }} }}"
    assert judges_at_the_leaf(LANGUAGES["java"].dialect.outline(text))


@pytest.mark.parametrize("maker", ["permutations", "product"])
def test_a_flood_that_scores_each_plan_is_no_breadth_first_search(tmp_path, maker):
    plans = "permutations(free, 3)" if maker == "permutations" else "product(free, repeat=3)"
    text = FLOODS_IN_A_HELPER.replace("PLANS", plans)
    found = checked(tmp_path, "a.py", text, "lab", HASTY, to_the_end)
    assert [each.line for each in found.suspects] == [line_with(text, "for walls")]


def test_a_search_that_never_ends_without_a_rule_is_given_up_before_it_fills_the_memory():
    task = course_task("programmers-43163")
    problem, given = task.model.problem, task.read('["aaa", "bbb", ["aab", "aba", "bbb"]]').origin
    endless = ignoring(problem.search, reasons_in(problem, given))
    with pytest.raises(RecursionError):
        count_calls(endless(given), 10_000)


def test_a_count_that_was_cut_short_is_not_given_as_the_program_s_calls(tmp_path):
    stalls = "    if r == 1:\n        for _ in range(10**12):\n            pass\n    for y in"
    text = TESTS_ON_ENTRY.replace("    for y in", stalls).replace("r == 1", "r == 1 and n > 3")
    report = checked(tmp_path, "a.py", text, "queens", HASTY, to_the_end)
    assert report.verdict == "time_limit"
    assert "keep in step" not in report.summary()


def test_a_list_that_grows_with_the_run_is_blamed_and_not_the_library(tmp_path):
    text = """\
from itertools import combinations
n = int(input())
table = [list(map(int, input().split())) for _ in range(n)]
def worth(team):
    total = 0
    for i in team:
        for j in team:
            total += table[i][j]
    return total
met = []
best = 10**9
for team in map(set, combinations(range(n), n // 2)):
    rest = set(range(n)) - team
    if rest not in met:
        met.append(team)
        best = min(best, abs(worth(team) - worth(rest)))
print(best)
"""
    report = checked(tmp_path, "a.py", text, "teams", HASTY, to_the_end)
    assert report.blamed_line() == line_with(text, "not in met")


def test_a_long_loop_is_named_outside_a_helper_too(tmp_path):
    _, _, search = TRIES_EVERY_DIVISOR.partition("def solution")
    text = "from itertools import permutations\ndef solution" + search.replace(
        "    return sum(map(is_prime, found))\n",
        """\
    primes = 0
    for number in found:
        divisors = 0
        for each in range(1, number + 1):
            divisors += number % each == 0
        primes += divisors == 2
    return primes
""",
    )
    report = checked(tmp_path, "a.py", text, "programmers-42839", HASTY, to_the_end)
    assert [each.line for each in report.suspects] == [line_with(text, "for each")]


def test_a_start_that_lags_is_named_though_its_calls_are_as_many_as_in_every_order(tmp_path):
    text = shipped("chicken", "python", ("search(shop + 1)", "search(start + 1)"))
    report = checked(tmp_path, "a.py", text, "chicken", HASTY, to_the_end)
    assert (report.verdict, report.diagnosis.id) == ("time_limit", "start_plus_one")
