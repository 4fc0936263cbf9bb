import pytest

import backtrail
from backtrail.diagnosing.undo import Leak, is_never_undone
from backtrail.languages import LANGUAGES
from backtrail.tracing.events import Change
from tests.programs import save, shipped

FOUR_EGGS = "4\n5 2\n4 3\n6 1\n3 2"
READ_EGGS = "n = int(input())\neggs = [list(map(int, input().split())) for _ in range(n)]\n"
HIT = "eggs[i][0] -= eggs[j][1]; eggs[j][0] -= eggs[i][1]"
UNDO = "eggs[i][0] += eggs[j][1]; eggs[j][0] += eggs[i][1]"


def eggs_program(setup="", top="pass", loop=f"{HIT}; go(i + 1, eggs); {UNDO}", end="pass"):
    return f"""{READ_EGGS}import copy
{setup}
def go(i, eggs):
    {top}
    if i == n:
        return
    for j in range(n):
        if j != i:
            {loop}
    {end}
go(0, eggs)
"""


COUNT = "sum(e[0] <= 0 for e in eggs)"
INNOCENT = {
    "best in a list": eggs_program("best = [0]", f"best[0] = max(best[0], {COUNT})"),
    "best in the loop": eggs_program(
        "best = [0, -1]", loop=f"{HIT}; go(i + 1, eggs); best[0] = max(best[0], {COUNT}); {UNDO}"
    ),
    "all results": eggs_program("all = []", loop=f"{HIT}; all.append(i); go(i + 1, eggs); {UNDO}"),
    "seen set": eggs_program(
        "seen = set()", loop=f"{HIT}; seen.add(str(eggs)); go(i + 1, eggs); {UNDO}"
    ),
    "memo table": eggs_program(
        "memo = [[0] * n for _ in eggs]", loop=f"{HIT}; go(i + 1, eggs); memo[i][j] = 1; {UNDO}"
    ),
    "call counter": eggs_program(
        "calls = [0]", loop=f"{HIT}; calls[0] += 1; go(i + 1, eggs); {UNDO}"
    ),
    "overwritten choice": eggs_program("pick = [0] * n", loop="pick[i] = j; go(i + 1, eggs)"),
    "choice that is read, and overwritten with its old value": eggs_program(
        "pick = [0] * n", "eggs[pick[0]]", "pick[i] = j % 2; go(i + 1, eggs)"
    ),
    "mark whose undo meets what a leaf wrote": eggs_program(
        "mark = [0] * n",
        "mark[:] = [x or 2 * (i == n) for x in mark]",
        "if mark[j] == 1: continue\n            mark[j] = 1\n"
        "            go(i + 1, eggs)\n            mark[j] = 0",
    ),
    "deep copy": eggs_program(
        loop="mine = copy.deepcopy(eggs); mine[j][0] -= mine[i][1]; go(i + 1, mine)"
    ),
    "callee moves on its copy": f"""{READ_EGGS}
def go(i, j, left):
    left[j] -= eggs[i][1]
    if i + 1 < n:
        go(i + 1, 0, left[:])
        go(i + 1, 1, left[:])
go(0, 1, [egg[0] for egg in eggs][:])
""".replace("left[j] -=", "if i: left[j] -="),
    "early exit": eggs_program(
        "done = []",
        "done.extend([1] * (i == n))",
        f"{HIT}; go(i + 1, eggs)\n            if done:\n                return\n            {UNDO}",
    ),
}
GUILTY = {
    "no undo": eggs_program(loop=f"{HIT}; go(i + 1, eggs)"),
    "half an undo": eggs_program(loop=f"{HIT}; go(i + 1, eggs); eggs[i][0] += eggs[j][1]"),
    "shallow copy": eggs_program(loop="mine = eggs[:]; mine[j][0] -= mine[i][1]; go(i + 1, mine)"),
    "in a helper": eggs_program(f"def hit(i, j): {HIT}", loop="hit(i, j); go(i + 1, eggs)"),
    "return before undo": eggs_program(
        loop=f"{HIT}; go(i + 1, eggs)\n            if i == 3:\n                return"
        f"\n            {UNDO}"
    ),
}


def explained(tmp_path, text, problem="eggs", source=FOUR_EGGS, name="my.py", **options):
    return backtrail.explain(problem, source, program=save(tmp_path, name, text), **options).text()


@pytest.mark.parametrize("name", INNOCENT)
def test_no_false_alarm(tmp_path, name, frugal):
    text = explained(tmp_path, INNOCENT[name])
    assert "Call go(i=1" in text
    assert "The program has ended" in text
    assert "not undone" not in text


@pytest.mark.parametrize("name", GUILTY)
def test_a_missing_undo_is_flagged(tmp_path, name):
    assert "A move is not undone" in explained(tmp_path, GUILTY[name])


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("a.py", "print(0)", "has no recursive function"),
        ("a.py", "def f(): f()\n1 / 0", "a.py:2: It divides by zero"),
        ("a.py", "def f(n): f(n + 1)\nf(0)", "RecursionError"),
        ("a.py", "def f():\n    while 1: pass\n    f()\nf()", "Time limit exceeded"),
    ],
)
def test_what_cannot_be_followed_is_said(tmp_path, name, text, said):
    assert said in explained(tmp_path, text, name=name, settings=backtrail.Settings(time_limit=2))


def test_a_long_run_gives_a_small_page(tmp_path):
    program = save(tmp_path, "a.py", shipped("ladder", "python"))
    source = backtrail.generate("ladder", "dense")
    settings = backtrail.Settings(time_limit=3)
    page = backtrail.explain("ladder", source, program=program, settings=settings).html()
    assert len(page.encode()) < 3_000_000
    assert "Only the first part of the run was followed" in page


@pytest.mark.parametrize(("move", "is_a_mark"), [("on[i] = True", True), ("on[depth] = i", False)])
def test_a_slot_that_the_next_move_overwrites_needs_no_undo(move, is_a_mark):
    text = (
        "def go(depth):\n    if depth == n: return\n"
        f"    for i in range(n):\n        {move}\n        go(depth + 1)\n"
    )
    leak = Leak(0, 4, Change(((), "[0]"), "on[0]", "0", "1"))
    assert is_never_undone(LANGUAGES["python"].dialect.outline(text), leak) == is_a_mark
