"""Debug prints and a wrong layout hide no other fault, and make none up."""

import pytest

from backtrail import problems
from backtrail.diagnosing.evidence import Observation, debug_view
from backtrail.tasks.course import CourseTask
from tests.programs import briefly, checked, eggs_py, line_with, shipped, to_the_end

pytestmark = pytest.mark.usefixtures("frugal")
CHATTY = eggs_py(after="print('done', n)\n").replace(
    "    global best\n", "    global best\n    print(held,\n          broken)\n"
)


def test_debug_prints_alone_are_named_as_that(tmp_path):
    report = briefly(tmp_path, "a.py", CHATTY, until=to_the_end)
    assert report.diagnosis.id == "debug_output"


def test_the_fault_behind_them_gets_its_line_and_the_output_shown_is_the_real_one(tmp_path):
    text = CHATTY.replace("+ (left[egg] <= 0))", "+ (left[egg] < 0))")
    report = briefly(tmp_path, "a.py", text, until=to_the_end)
    assert (report.blamed_line(), report.suspects[0].edit) == (line_with(text, "] < 0"), None)
    assert "done" in report.counterexample.actual
    assert "more than its answer" in report.warnings()[0]


def test_a_second_print_of_the_answer_is_not_taken_for_one(tmp_path):
    answer = "if best:\n    print(best)\nelse:\n    print(0)\n"
    report = briefly(tmp_path, "a.py", CHATTY.replace("print(best)\n", answer), until=to_the_end)
    assert report.diagnosis.id == "debug_output"


def test_the_fault_behind_a_wrong_layout_gets_its_line(tmp_path):
    text = (
        "from itertools import combinations\nn, m = map(int, input().split())\n"
        "for each in combinations(range(1, min(n, 3) + 1) if n == 4 else range(1, n + 1), m):\n"
        "    print(*each, end=' ')\n"
    )
    report = briefly(tmp_path, "a.py", text, "nm2", until=to_the_end)
    assert (report.blamed_line(), report.counterexample.input[0]) == (3, "4")
    assert "line breaks" in report.warnings()[0]


def test_a_rare_print_of_the_answer_that_is_left_out_makes_up_no_fault_and_no_verdict(tmp_path):
    rare = "if weight[:2] == [1, 2] and left == [1, 1]:\n    print(2)\n    exit()\n"
    chatter = "print('a')\nprint('b')\nprint('c')\n"
    text = eggs_py().replace("search(0, 0)\n", f"{rare}{chatter}search(0, 0)\n")
    report = briefly(tmp_path, "a.py", text, until=to_the_end)
    assert (report.verdict, report.suspects) == ("wrong_answer", ())
    assert report.counterexample.actual != report.counterexample.expected


def test_the_answers_to_numbered_cases_are_picked_out_from_among_other_lines():
    printed = "try 1\n#1 4\n5 -2\n#2 7\n"
    task = CourseTask(problems.find("swea-1486"))
    case = task.read("1\n2 3\n2 5\n")
    view = debug_view(task, [Observation(case, "try 1\n#1 2", True)])
    assert view(printed, "#1 4\n#2 7") == "#1 4\n#2 7"


SUBSET_SUMS = """\
from itertools import combinations
for case in range(int(input())):
    n, k = map(int, input().split())
    xs = [*map(int, input().split())]
    picks = [x for size in range(n) for x in combinations(xs, size + 1)]
    count = sum(sum(x) >= k for x in picks)
"""
RUN_TOGETHER = "    print(f'#{case + 1} {count}', end='')\n"


@pytest.mark.parametrize(
    "printing",
    ["    print('read', xs)\n    print(count)\n", RUN_TOGETHER],
    ids=["debug prints and no case numbers", "cases that run together"],
)
def test_the_fault_behind_badly_printed_cases_gets_its_line(tmp_path, printing):
    text = SUBSET_SUMS + printing
    report = checked(tmp_path, "a.py", text, "swea-2817", until=lambda report: report.suspects)
    assert report.blamed_line() == line_with(text, ">= k")


def test_cases_that_only_run_together_are_named_as_a_layout(tmp_path):
    text = SUBSET_SUMS.replace(">= k", "== k") + RUN_TOGETHER
    report = checked(tmp_path, "a.py", text, "swea-2817", until=to_the_end)
    assert (report.diagnosis.id, report.blamed_line()) == ("layout", line_with(text, "print("))


def test_a_label_in_front_of_each_answer_is_named_as_a_debug_print(tmp_path):
    text = shipped("operators", "python", ("print(", "print('it is', "))
    report = briefly(tmp_path, "a.py", text, "operators", until=lambda report: report.diagnosis)
    assert report.diagnosis.id == "debug_output"


def test_a_list_that_is_too_long_is_not_taken_for_debug_prints(tmp_path):
    text = (
        "from itertools import permutations\nsize, _ = map(int, input().split())\n"
        "for each in permutations(sorted(input().split())[:4], 2):\n"
        "    print(*each, sep='', end='')\n    print()\n"
    )
    report = briefly(tmp_path, "a.py", text, "boj-1759", until=to_the_end)
    assert (report.verdict, report.warnings()) == ("wrong_answer", [])


def test_two_lines_where_one_number_is_due_are_shown_as_two_lines(tmp_path):
    text = "n = input()\nprint(7)\nprint(8)\n"
    assert checked(tmp_path, "a.py", text, "queens").counterexample.actual == "7\n8"
