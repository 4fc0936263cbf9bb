"""Many cases in one input, and `#1` before each answer."""

import json
import re

import pytest

import backtrail
from backtrail.core.budget import Allowance, Work
from backtrail.diagnosing.evidence import Observation, tendency
from backtrail.engine.explaining import Depth
from backtrail.languages import LANGUAGES
from backtrail.tasks.comparing import misnumbers
from backtrail.tasks.judged import course_task
from backtrail.tasks.task import StageName, cases_named
from tests.programs import FILES, QUICK, checked, has_edit, line_with, save, shipped

QUEENS = "swea-2806"


@pytest.mark.parametrize(
    ("language", "changes"),
    [
        ("java", [("            count = 0;\n", "")]),
        ("python", [("    count = 0\n", ""), ("T = int", "count = 0\nT = int")]),
    ],
)
def test_what_is_left_over_is_shrunk_to_two_cases_and_its_variable_named(
    tmp_path, language, changes
):
    text = shipped(QUEENS, language, *changes)
    report = checked(tmp_path, FILES[language], text, QUEENS, until=has_edit)
    found, suspect = report.counterexample, report.suspects[0]
    assert (found.input, found.expected, found.actual) == ("2\n1\n1\n", "#1 1\n#2 1", "#1 1\n#2 2")
    assert (report.diagnosis.id, report.to_json()["id"]) == ("left_over", QUEENS)
    assert (suspect.line, "`count` is not reset" in suspect.text()) == (
        line_with(text, "for tc" if language == "python" else "int tc"),
        True,
    )


@pytest.mark.parametrize(
    ("printing", "cause"),
    [
        ('print(f"#{tc}", count, end="")', "layout"),
        ('print("#1", count)', "case_numbers"),
        ('print(f"#{tc}", count)\n    break', "cases_left_out"),
        ('if tc == T:\n        print(f"#{tc}", count)', "cases_left_out"),
    ],
)
def test_not_every_failure_on_several_cases_is_something_left_over(tmp_path, printing, cause):
    text = shipped(QUEENS, "python", ('print(f"#{tc}", count)', printing))
    assert checked(tmp_path, "a.py", text, QUEENS, depth=Depth.CAUSE).diagnosis.id == cause


@pytest.mark.parametrize("output", ["#15\n#27", "# 1 5\n# 2 7"])
def test_right_numbers_that_are_spaced_wrongly_are_not_wrong_numbers(output):
    assert not misnumbers("#1 5\n#2 7", output)


@pytest.mark.parametrize("output", ["#t 5\n#t 7", "5\n7", "#0 5\n#1 7", "#05\n#17", "1 5\n2 7"])
def test_right_answers_under_wrong_numbers_are_told_from_wrong_answers(output):
    assert misnumbers("#1 5\n#2 7", output)
    assert not misnumbers("#1 5\n#2 8", output)
    assert not misnumbers("#1 5\n#2 7", "15\n27")


def test_a_study_copy_runs_as_it_is_and_its_missing_number_is_named(tmp_path):
    text = 'import sys\nsys.stdin = open("data/sample_input.txt")\n'
    text += shipped(QUEENS, "python", ('f"#{tc}", ', ""))
    report = checked(tmp_path, "a.py", text, QUEENS, depth=Depth.CAUSE)
    assert (report.counterexample.input, report.diagnosis.id) == ("1\n1\n", "case_numbers")
    assert any("imports `sys`" in warning for warning in report.warnings())


def test_the_class_that_is_wanted_depends_on_the_judge():
    def warnings(name, judge):
        text = f"class {name} {{ public static void main(String[] args) {{}} }}"
        return [x.message.key for x in LANGUAGES["java"].mend(text, judge)[1]]

    assert warnings("Solution", "swea") == warnings("Main", "boj") == []
    assert warnings("Main", "swea") == ["check.warn_not_solution"]


def test_a_language_that_the_judge_does_not_take_is_refused(tmp_path):
    with pytest.raises(backtrail.BacktrailError, match="SWEA does not take"):
        checked(tmp_path, "a.js", "console.log(1)", QUEENS)


def test_a_timed_input_has_the_judges_number_of_cases_and_mixes_their_sizes():
    (timed,) = cases_named(course_task(QUEENS), StageName.LARGEST)
    count, *sizes = map(int, timed.text.split())
    assert (count, len(sizes), sizes.count(10)) == (10, 10, 1)


def test_each_step_of_shrinking_is_smaller_and_reads_back():
    task = course_task(QUEENS)
    case = task.read("3\n6\n4\n5\n")
    for smaller in task.smaller(case, Allowance(Work())):
        assert smaller.size < case.size
        assert task.read(smaller.text) == smaller


def test_solve_and_explain_take_the_judges_input(cli, tmp_path):
    assert cli("solve", QUEENS, stdin="2\r\n4\r\n\r\n6").stdout == "#1 2\n#2 4\n"
    assert cli("solve", QUEENS, "--sample", 1).stdout == "#1 4\n"
    assert json.loads(cli("solve", QUEENS, "--json", stdin="1\n8").stdout)["answer"] == 92
    assert "last case, #2" in backtrail.explain(QUEENS, "2\n6\n4").text()
    for text, line in (("3\n4\n6", 4), ("1\n4\n6", 3), ("2\n4\n11", 3), ("0", 1)):
        with pytest.raises(backtrail.BacktrailError) as error:
            backtrail.solve(QUEENS, save(tmp_path, "in.txt", text))
        assert error.value.line == line


def test_an_input_is_pointed_out_by_its_case_and_not_by_the_number_of_cases():
    task = course_task("swea-1486")
    cases = [task.read(f"1\n{n} 1\n{'1 ' * n}\n") for n in range(1, 11)]
    seen = [Observation(case, "#1 0", is_wrong=case.origin.N >= 7) for case in cases]
    *_, last = tendency(task, seen)
    assert "starts with `7 1`" in last.text()


def test_a_local_file_is_read_from_standard_input_though_its_path_is_put_together(tmp_path):
    opening = 'System.setIn(new java.io.FileInputStream(System.getenv("HOME") + "/in.txt"));'
    text = re.sub(
        r"void main.*",
        f"void main(String[] a) throws Exception {{ {opening}",
        shipped(QUEENS, "java"),
    )
    assert checked(tmp_path, "Solution.java", text, QUEENS, QUICK).verdict == "accepted"
