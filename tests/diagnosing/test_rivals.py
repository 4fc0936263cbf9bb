"""Of two edits that make the answers right, the one is named that a tutor would name."""

import pytest

from backtrail.diagnosing.edits.usual import is_unmistakable, is_usual, only_hushes
from backtrail.engine.explaining import Depth
from tests.diagnosing.test_usual import edits_with_their_outline
from tests.programs import checked, line_with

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
