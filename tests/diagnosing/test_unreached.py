"""A step that is written and never taken is named, whatever else is wrong."""

from contextlib import closing

import pytest

from backtrail.diagnosing.edits.variables import Variables
from backtrail.diagnosing.evidence import Observation
from backtrail.diagnosing.ideas.unreached import never_reached
from backtrail.diagnosing.uncalled import never_asked
from backtrail.languages import LANGUAGES
from backtrail.languages.source import read_source
from backtrail.tracing.tracer import Tracer
from tests.programs import BriefId, briefly, examining, line_with, save, to_the_end

FLOOD = """\
from itertools import combinations
n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(m)]
def spread(r, c):
    if not (0 <= r < n and 0 <= c < m):
        return
    if grid[r][c] == 0:
        grid[r][c] = 2
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            spread(y, x)
best = 0
for walls in combinations([(r, c) for r, c in cells if lab[r][c] == 0][:9], 3):
    grid = [[x or (r, c) in walls for c, x in enumerate(row)] for r, row in enumerate(lab)]
    for r, c in cells:
        if lab[r][c] == 2:
            spread(r, c)
    best = max(best, sum(row.count(0) for row in grid) - n)
print(best)
"""
QUEENS = """\
public class Main {
    static int n, count;
    static int[] at = new int[15];
    static boolean fits(int row) {
        for (int i = 0; i < row; i++) {
            if (at[i] == at[row])
                return false;
        }
        return true;
    }
    static void place(int row) {
        if (row == Math.min(n, 4)) {
            count++;
            return;
        }
        for (at[row] = 0; at[row] < 4; at[row]++) {
            CALL
        }
    }
    public static void main(String[] words) {
        n = new java.util.Scanner(System.in).nextInt();
        place(0);
        System.out.println(count);
    }
}
"""
ASKING = "if (fits(row))\n place(row + 1);"
IN_A_SWITCH = "switch (fits(row) ? 1 : 0) {\n case 1:\n place(row + 1);\n }"


def said(folder, name, text, problem):
    source = read_source(path := save(folder, name, text))
    variables = Variables(source.outline(), source.language.dialect)
    with examining(path, BriefId(problem)) as examiner:
        cases = [examiner.exam.task.read(f"{n}\n") for n in range(1, 9)]
        seen = [Observation(case, "0", is_wrong=True) for case in cases]
        with closing(Tracer(examiner.exam, source, variables.outline)) as tracer:
            found = never_reached(variables, tracer, seen)
    return found and found.message.text("en")


@pytest.mark.usefixtures("frugal")
def test_a_flood_that_never_leaves_its_first_cell(tmp_path):
    found = briefly(tmp_path, "a.py", FLOOD, "lab", until=to_the_end).diagnosis
    assert found.id == "never_reached"
    assert f"Line {line_with(FLOOD, ' spread(y')}, which would take `spread` one" in found.text()
    assert f"on line {line_with(FLOOD, 'grid[r][c] == 0')} never" in found.text()


def test_a_search_that_never_goes_deeper(tmp_path):
    text = QUEENS.replace("CALL", ASKING.replace("fits(row)", "row > 0 && fits(row)"))
    found = said(tmp_path, "Main.java", text, "queens")
    assert "Line 18, which would take `place` one" in found
    assert "on line 17 never" in found


@pytest.mark.parametrize("call", [ASKING, IN_A_SWITCH], ids=["plain", "where no probe counts"])
def test_steps_that_are_all_taken_are_not_named(tmp_path, call):
    text = QUEENS.replace("CALL", call)
    assert said(tmp_path, "Main.java", text, "queens") is None


def test_a_best_that_another_branch_sets_is_not_said_never_to_be_set(tmp_path):
    text = """\
best = None
for value in [int(input())]:
    if best is None:
        best = value
    else:
        if value < best:
            best = value
print(best)
"""
    assert said(tmp_path, "a.py", text, "queens") is None


@pytest.mark.parametrize(
    ("call", "other", "cause"),
    [
        ("place(row + 1);", "", "never_asked"),
        (ASKING, "", None),
        (
            "if (ok()) place(row + 1);",
            "boolean ok() { while (a) return true; }",
            None,
        ),
    ],
    ids=["never asked", "asked", "another is asked"],
)
def test_a_test_that_nothing_asks(call, other, cause):
    text = QUEENS.replace("CALL", call).replace("static int n,", f"{other} static int n,")
    found = never_asked(LANGUAGES["java"].dialect.outline(text))
    assert (found and found.id) == cause


def test_a_tally_that_never_counts(tmp_path):
    text = """\
def free(cells):
    count = 0
    for cell in cells:
        if cell == 0:
            count += 1
    return count
print(free(input().split()) - 1)
"""
    found = said(tmp_path, "a.py", text, "queens")
    assert "Line 5, which would set `count`, never runs" in found
