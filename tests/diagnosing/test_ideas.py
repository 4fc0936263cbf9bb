"""A wrong idea is shown by its behaviour, and an edit is offered only as a tutor would write it."""

from contextlib import closing
from dataclasses import replace

import pytest

from backtrail import Settings
from backtrail.core.budget import Budget
from backtrail.diagnosing.approach import never_comes_back
from backtrail.diagnosing.evidence import observe
from backtrail.diagnosing.forcing import forced_branch
from backtrail.diagnosing.ideas.counted import overwrites_its_best
from backtrail.diagnosing.ideas.occasions import at_the_smallest
from backtrail.diagnosing.ideas.unset import never_set
from backtrail.languages.source import read_source
from backtrail.syntax.tree import line_of
from backtrail.tracing.tracer import Tracer
from tests.programs import (
    briefly,
    checked,
    examining,
    has_edit,
    line_with,
    save,
    shipped,
    to_the_end,
)

pytestmark = pytest.mark.usefixtures("frugal")
NEAREST_FIRST = """\
n = int(input())
cost = [list(map(int, input().split())) for _ in range(n)]
here, left, total = 0, set(range(1, n)), 0
while left:
    there = min(left, key=lambda city: (cost[here][city] or 10**7, city))
    total += cost[here][there] or 10**7
    left.discard(there)
    here = there
print(total + (cost[here][0] or 10**7))
"""


def test_a_greedy_program_is_called_so_and_gets_no_line(tmp_path):
    report = checked(tmp_path, "a.py", NEAREST_FIRST, "tour", until=to_the_end)
    assert ("greedy" in report.diagnosis.id, report.suspects) == (True, ())


def test_an_unsafe_cut_is_dropped_whole_and_not_disarmed(tmp_path):
    cut = "    if kept and far() > best:\n        return\n"
    far = "sum(min(abs(r - y) + abs(c - x) for y, x in kept) for r, c in houses)"
    cut = cut.replace("far()", far)
    text = shipped("chicken", "python", ("    for shop in", cut + "    for shop in"))
    first = checked(
        tmp_path, "a.py", text, "chicken", Settings(budget=1, time_limit=60), has_edit
    ).suspects[0]
    assert first.line == line_with(text, "> best")
    assert text.replace(*first.edit) == text.replace(cut, "")


def test_missing_spaces_are_named_with_the_line_that_prints(tmp_path):
    text = (
        "from itertools import combinations\nn, m = map(int, input().split())\n"
        "for each in combinations(range(1, n + 1), m):\n    print(*each, sep='')\n"
    )
    report = briefly(tmp_path, "a.py", text, "nm2", until=to_the_end)
    assert (report.diagnosis.id, report.blamed_line()) == ("layout", 4)


def test_a_nudge_that_helps_a_greedy_program_gets_no_line(tmp_path):
    text = """\
n, m = map(int, input().split())
town = [(r, c, x) for r in range(n) for c, x in enumerate(input().split())]
shops = [(r, c) for r, c, x in town if x == "2"]
ways = sorted(min(abs(r - y) + abs(c - z) for y, z in shops) for r, c, x in town if x == "1")
closing = len(shops) - m
while closing != 0 and ways:
    ways.pop()
    closing -= 1
print(sum(ways))
"""
    assert checked(tmp_path, "a.py", text, "chicken", until=to_the_end).suspects == ()


TWO_POINTERS = """\
n, s = map(int, input().split())
numbers = sorted(map(int, input().split()))
count = total = low = 0
for high in range(n):
    total += numbers[high]
    while total > s and low < high:
        total, low = total - numbers[low], low + 1
    count += total == s
print(count)
"""
ONE_SWEEP = """\
r, c = map(int, input().split())
board = [input() for _ in range(r)]
seen, todo = {board[0][0]}, [(0, 0, 1)]
while todo:
    y, x, length = todo.pop(0)
    for v, u in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
        if 0 <= v < r and 0 <= u < c and board[v][u] not in seen:
            seen |= {board[v][u]}
            todo.append((v, u, length + 1))
print(length)
"""
EACH_ORDER_COUNTS = """\
n, s = map(int, input().split())
numbers, used = list(map(int, input().split())), [False] * n
def count(total):
    found = any(used) and total == s
    for at, number in enumerate(numbers):
        if not used[at]:
            used[at] = True
            found += count(total + number)
            used[at] = False
    return found
print(+count(0))
"""
COUNTS_THE_WORDS = """\
def solution(begin, target, words):
    todo = [[begin]]
    for chain in todo:
        if chain[-1] == target:
            return len(chain)
        near = [x for x in words if sum(map(str.__ne__, x, chain[-1])) == 1]
        words = [x for x in words if x not in near]
        todo += [[*chain, x] for x in near]
    return 0
"""
ALWAYS_THE_FIRST_DUNGEON = """\
def solution(k, dungeons):
    def most(left, here, rest):
        left -= here[1]
        ways = (most(left, x, rest[:i] + rest[i + 1 :]) for i, x in enumerate(rest) if x[0] <= left)
        return 1 + max(ways, default=0)
    return most(k, dungeons[0], dungeons[1:])
"""
SEEKS_ZERO = """\
from itertools import combinations
numbers = [*map(int, open(0).read().split())][2:]
print(sum(not sum(x) for k in range(len(numbers)) for x in combinations(numbers, k + 1)))
"""
FLOODS = """\
r, c = map(int, input().split())
board, seen = [input() for _ in range(r)], [False] * 99
def go(y, x):
    seen[ord(board[y][x])] = True
    near = (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)
    size = 1
    for v, u in near:
        if 0 <= v < r and 0 <= u < c and not seen[ord(board[v][u])]:
            size += go(v, u)
    return size
print(go(0, 0))
"""
KEEPS_THE_LAST_CHAIN = """\
answer = 0
def solution(begin, target, words):
    def go(word, steps, left):
        global answer
        if word == target:
            answer = steps
        for other in left:
            if sum(map(str.__ne__, word, other)) == 1 and steps < 4:
                go(other, steps + 1, [x for x in left if x != other])
    go(begin, 0, [x for x in words if x != begin])
    return answer
"""
EITHER_OR = "def go(r, c):\n  if free(r, c):\n    go(r + 1, 0)\n  else:\n    go(r, c + 1)\n"
SIX_LOOPS = "".join(f"{' ' * at}for x{at} in range(9):\n" for at in range(6)) + "      print(x0)\n"
ANOTHER_N_AND_M = """\
from itertools import permutations
n, m = map(int, input().split())
for each in permutations(sorted(map(int, input().split())), m):
    print(*each)
"""


@pytest.mark.parametrize(
    ("problem", "text", "cause"),
    [
        ("subsets", TWO_POINTERS, "searchless"),
        ("alphabet", ONE_SWEEP, "one_sweep"),
        ("subsets", EACH_ORDER_COUNTS, "every_order"),
        ("nm12", ANOTHER_N_AND_M, "never_reuses+falls+twins_tried"),
        ("programmers-43163", COUNTS_THE_WORDS, "one_off"),
        ("programmers-87946", ALWAYS_THE_FIRST_DUNGEON, "first_move_fixed"),
        ("alphabet", FLOODS, "one_sweep"),
        ("subsets", SEEKS_ZERO, "number_unheeded"),
    ],
    ids=lambda value: value if len(value) < 40 else "",
)
def test_a_wrong_idea_is_named(tmp_path, problem, text, cause):
    report = checked(tmp_path, "a.py", text, problem, until=lambda report: report.diagnosis)
    assert report.diagnosis.id == cause


def test_a_test_that_goes_the_wrong_way_once_is_found_by_forcing_it(tmp_path):
    guard = "        if abs(here - city) + count == 5:\n            continue\n"
    text = shipped(
        "tour", "python", ("        if visited[city]", guard + "        if visited[city]")
    )
    path = save(tmp_path, "a.py", text)
    with examining(path, "tour") as examiner:
        exam = replace(examiner.exam, budget=Budget())
        seen = observe(examiner, exam.task.sample(1))
        forcing = forced_branch(exam, read_source(path), seen)
    assert (line_of(forcing.condition), forcing.makes_it) == (line_with(text, "abs("), False)


@pytest.mark.parametrize(
    ("change", "find", "cause"),
    [
        (("count == N", "count == N > 2"), never_set, "never_set"),
        (
            ("print(best)", "print(best + (N == 2))"),
            lambda _, x: at_the_smallest(x),
            "at_the_smallest",
        ),
    ],
)
def test_a_fault_at_the_smallest_size_is_told_from_one_at_other_sizes(
    tmp_path, change, find, cause
):
    def found(text):
        path = save(tmp_path, "a.py", text)
        source = read_source(path)
        with examining(path, "tour") as examiner:
            seen = observe(examiner, examiner.exam.task.sample(1))
        return find(source.outline(), seen)

    assert found(shipped("tour", "python", change)).id == cause
    assert found(shipped("tour", "python", ("print(best)", "print(best + (N < 4))"))) is None


def test_a_program_that_always_prints_the_same_is_taken_for_no_shortcut(tmp_path):
    text = "import itertools\ninput()\nprint(max(0, len([*itertools.combinations([], 3)])))\n"
    report = checked(tmp_path, "a.py", text, "lab", until=to_the_end)
    assert (report.verdict, report.diagnosis) == ("wrong_answer", None)


def test_an_earlier_try_in_a_comment_does_not_make_a_search(tmp_path):
    text = NEAREST_FIRST + '"""\nfrom itertools import permutations\n"""\n# itertools\n'
    assert never_comes_back(read_source(save(tmp_path, "a.py", text)).outline())


UNDOES_ANOTHER_CELL = """\
n = int(input())
file, up, down = [False] * 30, [False] * 30, [False] * 30
def place(row):
    count = row == n
    for c in range(n):
        if not (file[c] or up[row + c] or down[row - c + n]):
            file[c] = True
            up[row + c] = True
            down[row - c + n] = True
            count += place(row + 1)
            file[c] = False
            up[row + c] = False
            down[n - row] = False
    return count
print(place(0))
"""


def test_a_fault_that_cuts_the_search_short_gets_its_line_though_the_mended_one_is_slow(tmp_path):
    report = briefly(tmp_path, "a.py", UNDOES_ANOTHER_CELL, "queens", until=lambda x: x.suspects)
    assert report.blamed_line() == line_with(UNDOES_ANOTHER_CELL, "down[n - row]")


def test_a_loop_for_each_choice_is_a_search(tmp_path):
    assert not never_comes_back(read_source(save(tmp_path, "a.py", SIX_LOOPS)).outline())


def test_two_calls_of_which_a_test_picks_one_are_no_search(tmp_path):
    def is_searchless(text):
        return never_comes_back(read_source(save(tmp_path, "a.py", text)).outline())

    assert is_searchless(EITHER_OR)
    assert not is_searchless(EITHER_OR.replace("else:", "if True:"))


@pytest.mark.parametrize(("keeping", "is_found"), [("steps", True), ("max(answer, steps)", False)])
def test_a_right_answer_that_is_overwritten_is_seen_in_the_trace(tmp_path, keeping, is_found):
    text = KEEPS_THE_LAST_CHAIN.replace("answer = steps", f"answer = {keeping}")
    source = read_source(path := save(tmp_path, "a.py", text))
    with examining(path, "programmers-43163") as examiner:
        task, outline = examiner.exam.task, source.outline()
        first = task.read('["aaa", "aab", ["aab", "aba", "abb"]]')
        seen = [x for x in observe(examiner, first) if x.answer != "0"]
        with closing(Tracer(examiner.exam, source, outline)) as tracer:
            found = overwrites_its_best(task, outline, tracer, seen)
    assert bool(found) == is_found
    assert not found or "line 6 sets `answer` to 1, and later to 3" in found.message.text("en")


def test_a_table_that_is_read_and_never_looked_at(tmp_path):
    text = """\
n = int(input())
skill = [0] * n
for r in range(n):
    skill[r] = input().split()
def split(at, gap):
    return abs(gap) if at == n else min(split(at + 1, gap + at), split(at + 1, gap - at))
print(split(0, 0) + 1000)
"""
    assert (
        briefly(tmp_path, "a.py", text, "teams", until=to_the_end).diagnosis.id == "table_unheeded"
    )
