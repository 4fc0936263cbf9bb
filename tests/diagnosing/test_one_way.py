"""A program that makes or weighs only one plan is told so."""

import pytest

from backtrail import problems
from backtrail.diagnosing.approach import has_other_means
from backtrail.diagnosing.ideas.one_way import keeps_no_best
from backtrail.engine.explaining import Depth
from backtrail.languages import LANGUAGES
from tests.programs import EACH, FILES, NO_REPAIR, checked, shipped

pytestmark = pytest.mark.usefixtures("frugal")
COUNTS = "def go(at):\n    global count\n    count += 1\n    for x in ways:\n        go(x)\n"
LARGEST_FIRST = "for size in range(9, 0, -1):\n    if go(size):\n        break\n"
SWEEPS = "while todo:\n    for x in near(todo.pop()):\n        todo.append(x)\n"


def cause(folder, problem, text):
    found = checked(folder, "a.py", text + NO_REPAIR, problem, depth=Depth.LINES).diagnosis
    return found and found.id


@pytest.mark.parametrize(
    ("problem", "text", "is_found"),
    [
        ("bishops", COUNTS, True),
        ("bishops", COUNTS.replace("count += 1", "count = max(count, at)"), False),
        ("bishops", COUNTS.replace("count += 1", "if at <= count: return\n    count = at"), False),
        ("bishops", COUNTS.replace("count += 1", "if count < 2: count = 2"), False),
        ("bishops", COUNTS + LARGEST_FIRST, False),
        ("bishops", COUNTS + "print(sorted(found)[-1])\n", False),
        ("queens", COUNTS, False),
        ("ladder", COUNTS, False),
        ("alphabet", SWEEPS, True),
        ("ladder", SWEEPS, False),
    ],
)
def test_nothing_compares_two_results(problem, text, is_found):
    outline = LANGUAGES["python"].dialect.outline(text)
    assert bool(keeps_no_best(problems.find(problem), outline)) == is_found


@EACH
@pytest.mark.parametrize("language", FILES)
def test_every_listing_keeps_its_best(name, language):
    outline = LANGUAGES[language].dialect.outline(shipped(name, language))
    assert keeps_no_best(problems.find(name), outline) is None


def test_a_chain_of_elif_never_forks(tmp_path):
    text = """\
n, numbers, left = int(input()), [*map(int, input().split())], [*map(int, input().split())]
results = []
def go(at, value):
    if at == n:
        results.append(value)
    elif left[2]:
        left[2] -= 1; go(at + 1, value * numbers[at]); left[2] += 1
    elif left[1]:
        left[1] -= 1; go(at + 1, value - numbers[at]); left[1] += 1
    elif left[0]:
        left[0] -= 1; go(at + 1, value + numbers[at]); left[0] += 1
    else:
        go(at + 1, int(value / numbers[at]))
go(1, numbers[0])
print(max(results), min(results), sep="\\n")
"""
    assert cause(tmp_path, "operators", text) == "never_forks"


def test_a_queue_that_walks_a_tree_once_is_no_search(tmp_path):
    text = """\
def solution(info, edges):
    sheep, wolves, todo = 0, 0, [0]
    while todo:
        node = todo.pop()
        if info[node] and wolves + 1 >= sheep:
            continue
        sheep, wolves = sheep + 1 - info[node], wolves + info[node]
        for parent, child in edges:
            if parent == node:
                todo.append(child)
    return max(sheep, 1)
"""
    assert cause(tmp_path, "programmers-92343", text) == "one_sweep"


def test_one_of_two_numbers_is_half_an_answer(tmp_path):
    text = shipped("operators", "python", ("print(largest)\n", ""))
    assert cause(tmp_path, "operators", text) == "half_an_answer"


def test_a_line_for_each_plan_is_no_count(tmp_path):
    text = """\
n = int(input())
def go(row):
    if len(row) == n:
        print(row)
    for c in range(n):
        if all(c != x and abs(c - x) != len(row) - r for r, x in enumerate(row)):
            go([*row, c])
go([])
"""
    assert cause(tmp_path, "queens", text) == "lists_for_a_count"


def test_a_flood_that_only_scores_is_not_taken_for_the_search(tmp_path):
    text = """\
n, m = map(int, input().split())
cells = {(r, c): x for r in range(n) for c, x in enumerate(input().split())}
todo = [at for at in cells if cells[at] == "2"]
while todo:
    r, c = todo.pop()
    for at in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if cells.get(at) == "0":
            cells[at] = "2"
            todo.append(at)
print([*cells.values()].count("0"))
"""
    assert cause(tmp_path, "lab", text) == "searchless"


def test_a_table_that_is_filled_by_way_of_a_local_is_not_greedy():
    text = "for at in range(1, 13):\n    least = min(cost[at - 1] + a, b)\n    cost[at] = least\n"
    outline = LANGUAGES["python"].dialect.outline
    assert has_other_means(outline(text))
    assert not has_other_means(outline(text.replace("min(cost", "min(given")))


def test_letters_with_spaces_between_them_hide_no_other_fault(tmp_path):
    text = """\
from itertools import combinations
length = int(input().split()[0])
for letters in combinations(sorted(input().split()), length):
    if sum(x not in "aeiou" for x in letters) >= 2:
        print(*letters)
"""
    assert "vowel" in cause(tmp_path, "password", text)


def test_a_class_with_no_main_is_told_so(tmp_path):
    text = "public class Main { static int solve() { return 0; } }"
    report = checked(tmp_path, "Main.java", text, "queens", depth=Depth.LINES)
    (said,) = report.to_json()["details"]
    assert said.startswith("It has no `public static void main")
