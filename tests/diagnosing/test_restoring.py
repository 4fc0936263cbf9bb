"""A doubt about an undo is settled by putting the value back at run time, in each language."""

from contextlib import closing

import pytest

from backtrail.diagnosing.evidence import observe
from backtrail.diagnosing.restoring import (
    MissingUndo,
    are_apart,
    mirror_of_a_move,
    missing_undo,
    statements_around,
)
from backtrail.diagnosing.undo import Leak, doubts, is_damage
from backtrail.diagnosing.wrong_undo import wrong_undo
from backtrail.languages import LANGUAGES
from backtrail.languages.source import read_source
from backtrail.syntax.tree import code_of
from backtrail.tracing.tracer import Tracer
from tests.programs import BRIEF_EGGS, EGGS_JS, FILES, eggs_py, examining, line_with, save, shipped

pytestmark = pytest.mark.usefixtures("frugal")
UNDO = "left[target] += weight[held]"
PROGRAMS = {
    **{name: shipped("eggs", language, (UNDO, "")) for language, name in FILES.items()},
    "a.js": EGGS_JS.replace("left[held] += weight[egg]; left[egg] += weight[held];", "")
    + "console.log(answer(require('fs').readFileSync(0, 'utf8')));\n",
}


def undo_missing_in(path):
    source = read_source(path)
    with examining(path, BRIEF_EGGS) as examiner:
        seen = observe(examiner, examiner.exam.task.read("3\n8 5\n1 100\n3 5\n"))
        assert any(each.is_wrong for each in seen)
        with closing(Tracer(examiner.exam, source, source.outline())) as tracer:
            return missing_undo(examiner, source, tracer, seen)


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_move_is_named_if_taking_it_back_helps(tmp_path, name):
    text = PROGRAMS[name]
    move = "left[egg] -=" if name == "a.js" else "left[target] -="
    assert undo_missing_in(save(tmp_path, name, text)).leak.line == line_with(text, move)


def test_a_leak_that_does_no_harm_is_not_named(tmp_path):
    text = (
        eggs_py(before="was = [0] * 8\n")
        .replace("    for egg in targets:", "    for egg in targets:\n        was[egg] = True")
        .replace("or held == n:", "or held == n + was[0] // 2:")
        .replace("print(best)", "print(min(best, 1))")
    )
    assert undo_missing_in(save(tmp_path, "a.py", text)) is None


def test_a_scratch_array_that_each_call_fills_anew_is_not_named(tmp_path):
    text = (
        eggs_py(before="order = [0] * 8\n")
        .replace(
            "    hits = ",
            "    for at in range(n):\n        order[at] = order[at] * 0 + left[at]\n    hits = ",
        )
        .replace("for s in left if", "for s in order if")
        .replace("print(best)", "print(min(best, 1))")
    )
    assert undo_missing_in(save(tmp_path, "a.py", text)) is None


CROSSING_OUT = """\
n = int(input())
shut, count = [[False] * n for _ in range(n)], 0
def place(row):
    global count
    if row == n:
        count += 1
        return
    for column in range(n):
        if shut[row][column]:
            continue
        below = [(r, column + way * (r - row)) for r in range(row + 1, n) for way in (-1, 0, 1)]
        cells = [(r, c) for r, c in below if 0 <= c < n]
        for r, c in cells:
            shut[r][c] = True
        place(row + 1)
        for r, c in cells:
            shut[r][c] = False
place(0)
print(count)
"""


def test_an_undo_that_erases_an_earlier_mark_is_named(tmp_path):
    source = read_source(path := save(tmp_path, "a.py", CROSSING_OUT))
    with examining(path, "queens") as examiner:
        seen = observe(examiner, examiner.exam.task.read("5\n"))
        found = wrong_undo(examiner, source, seen)
    assert found == ("shut", line_with(CROSSING_OUT, "c] = False"), False)


def test_a_sum_that_starts_afresh_is_no_move(tmp_path):
    text = eggs_py(before="total = 0\n").replace(
        "    global best\n",
        "    global best, total\n    total += broken\n    best = max(best, total)\n"
        "    if held % 2:\n        total = 0\n",
    )
    source = read_source(path := save(tmp_path, "a.py", text))
    with examining(path, BRIEF_EGGS) as examiner:
        case = examiner.exam.task.read("3\n8 5\n1 100\n3 5\n")
        with closing(Tracer(examiner.exam, source, source.outline())) as tracer:
            lines = {each.line for each in doubts(source.outline(), tracer.record(case))}
    assert line_with(text, "        total = 0") not in lines
    assert line_with(text, "total += ") in lines


WIPES_IN_A_HELPER = """\
n = int(input())
def paint(cells, row, column):
    for r in range(row + 1, n):
        for c in column, column - r + row, column + r - row:
            if 0 <= c < n:
                cells[r][c] = True
def wipe(cells, row, column):
    for r in range(row + 1, n):
        for c in column, column - r + row, column + r - row:
            if 0 <= c < n:
                cells[r][c] = False
def place(row, shut):
    count = 0
    for column in range(n):
        if row == n or shut[row][column]:
            continue
        if column % 2:
            paint(shut, row, column)
            count += place(row + 1, shut)
            wipe(shut, row, column)
        else:
            paint(shut, row, column)
            count += place(row + 1, shut)
            wipe(shut, row, column)
    return count + (row == n)
print(place(0, [[False] * n for _ in range(n)]))
"""


def test_one_helper_that_undoes_several_calls_wrongly_is_named_by_the_caller_s_variable(tmp_path):
    source = read_source(path := save(tmp_path, "a.py", WIPES_IN_A_HELPER))
    with examining(path, "queens") as examiner:
        found = wrong_undo(examiner, source, observe(examiner, examiner.exam.task.read("5\n")))
    assert found == ("shut", line_with(WIPES_IN_A_HELPER, "c] = False"), False)


def test_what_is_kept_with_a_best_so_far_is_no_move(tmp_path):
    keeping = "    if broken > best:\n        best = broken\n        when = held + 1\n"
    text = eggs_py(before="when = 0\n").replace("    best = max(best, broken)\n", keeping)
    text = text.replace("global best", "global best, when").replace("best == n", "when < 0")
    source = read_source(path := save(tmp_path, "a.py", text))
    with examining(path, BRIEF_EGGS) as examiner:
        exam, outline = examiner.exam, source.outline()
        with closing(Tracer(exam, source, outline)) as tracer:
            assert doubts(outline, tracer.record(exam.task.read("3\n1 1\n1 1\n2 1\n"))) == []


def test_a_slot_that_is_always_set_anew_is_not_blamed_for_what_another_move_does(tmp_path):
    text = """\
#include <iostream>
#include <string>
int n, m;
std::string slots[9];
void go(int at, int tried) {
    if (at == m) {
        for (int i = 0; i < m; i++) std::cout << slots[i] << ' ';
        std::cout << tried << '\\n';
        return;
    }
    for (int item = 1; item <= n; item++) {
        slots[at] = std::to_string(item);
        tried++;
        go(at + 1, tried);
    }
}
int main() { std::cin >> n >> m; go(0, 0); }
"""
    source = read_source(path := save(tmp_path, "a.cpp", text))
    with examining(path, "nm3") as examiner:
        seen = observe(examiner, examiner.exam.task.read("2 2\n"))
        with closing(Tracer(examiner.exam, source, source.outline())) as tracer:
            suspected = doubts(source.outline(), tracer.record(seen[0].case))
            found = missing_undo(examiner, source, tracer, seen)
    assert line_with(text, "slots[at] =") in [each.line for each in suspected]
    assert found is None or found.leak.line == line_with(text, "tried++")


@pytest.mark.parametrize("step", ["on[i] = {}", "paint(i, {})"])
@pytest.mark.parametrize(("jump", "is_there"), [("return True", True), ("continue", False)])
def test_an_undo_that_only_a_finished_search_gets_past_is_not_missing(step, jump, is_there):
    move, undo = step.format(True), step.format(False)
    text = f"def go():\n for i in range(n):\n  {move}\n  if go(): {jump}\n  {undo}\n"
    outline = LANGUAGES["python"].dialect.outline(text + "def paint(i, x): on[i] = x\n")
    statement = next(statements_around(outline.functions[0].body, 3))
    own = MissingUndo(Leak(0, 3, None), statement).own_undo(outline)
    assert code_of(own) == (undo if is_there else "")


@pytest.mark.parametrize(("first", "is_an_undo"), [("paint(1)", True), ("rest()", False)])
def test_a_helper_on_both_sides_of_a_call_is_a_move_and_its_undo(first, is_an_undo):
    outline = LANGUAGES["python"].dialect.outline(
        f"def paint(x): t[0] = x\ndef go():\n  for x in xs:\n    {first}\n    go()\n    paint(0)\n"
    )
    undo = mirror_of_a_move(outline, outline.recursive[0].body, 6)
    assert code_of(undo) == ("paint(0)" if is_an_undo else "")


@pytest.mark.parametrize(("parameter", "are"), [("", True), ("int* picks", False)])
def test_two_global_arrays_are_not_one_under_two_names(parameter, are):
    text = f"int picks[3], spare[3]; void go({parameter}) {{ picks[3] = 1; }}"
    outline = LANGUAGES["cpp"].dialect.outline(text)
    assert are_apart(outline, outline.uses("picks")[-1], "picks", "spare") == are


@pytest.mark.parametrize(("test", "is_an_amount"), [("seen[x] < 1", False), ("seen[x] < 5", True)])
def test_a_cell_that_is_counted_up_to_one_is_a_mark(test, is_an_amount):
    outline = LANGUAGES["cpp"].dialect.outline(
        f"void go(int at) {{\n seen[at]++;\n for (int x : near[at]) if ({test}) go(x); }}"
    )
    assert is_damage(outline, Leak(0, 2, None)) == is_an_amount
