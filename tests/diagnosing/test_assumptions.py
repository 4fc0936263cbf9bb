"""A program that takes something for granted about its input is told what."""

from backtrail.engine.explaining import Depth
from tests.programs import NO_REPAIR, checked, line_with, shipped


def report_on(folder, problem, *changes, tail=NO_REPAIR):
    text = shipped(problem, "python", *changes) + tail
    return text, checked(folder, "a.py", text, problem, depth=Depth.LINES)


def cause_of(folder, problem, *changes):
    found = report_on(folder, problem, *changes)[1].diagnosis
    return (found.id, found.text()) if found else (None, "")


def test_a_list_that_is_taken_as_sorted(tmp_path):
    last_first = ("if used[i]:", "if used[i] or i < F - most:")
    deepening = (
        "    search_starts()\n",
        "    for most in range(1, F + 1):\n"
        "        if best == NEVER:\n"
        "            search_starts()\n",
    )
    name, text = cause_of(tmp_path, "programmers-60062", last_first, deepening)
    assert (name, "`dist` comes in ascending order" in text) == ("takes_as_sorted", True)


def test_an_item_that_is_left_out_is_not_put_down_to_sorting(tmp_path):
    change = ("for i in range(F):", "for i in range(F > 2, F):")
    assert cause_of(tmp_path, "programmers-60062", change)[0] != "takes_as_sorted"


def test_a_minimum_that_starts_below_the_answer_is_not_said_to_find_no_plan(tmp_path):
    name, text = cause_of(tmp_path, "teams", ("best = 10**9", "best = 99"))
    assert (name, "it prints 99, the value that `best`" in text) == ("start_too_low", True)


def test_the_start_of_a_minimum_that_a_conditional_expression_keeps(tmp_path):
    keeping = (
        "best = min(best, abs(worth(1) - worth(0)))",
        "gap = abs(worth(1) - worth(0))\n        best = gap if gap < best else best",
    )
    text, report = report_on(tmp_path, "teams", ("best = 10**9", "best = 99"), keeping, tail="")
    assert [each.line for each in report.suspects] == [line_with(text, "best = 99")]


def test_a_board_of_one_cell(tmp_path):
    name, text = cause_of(tmp_path, "alphabet", ("print(best)", "print(best + 7 * (R * C == 1))"))
    assert (name, "where R = 1, C = 1." in text) == ("at_the_smallest", True)


def test_an_input_with_nothing_to_pay(tmp_path):
    change = ('}", best)', '}", best or prices[3])')
    assert cause_of(tmp_path, "swea-1952", change)[0] == "zero_answer"


def test_a_zero_that_falls_between_two_tests_gets_its_line(tmp_path):
    change = (
        "        search(item + 1, calculate(value, kind, numbers[item]))\n",
        "        if kind != 3:\n"
        "            search(item + 1, calculate(value, kind, numbers[item]))\n"
        "        elif value < 0:\n"
        "            search(item + 1, -int(-value / numbers[item]))\n"
        "        elif value > 0:\n"
        "            search(item + 1, int(value / numbers[item]))\n",
    )
    text, report = report_on(tmp_path, "operators", change, tail="")
    (suspect,) = report.suspects
    assert suspect.line in {line_with(text, x) for x in ("elif value < 0", "elif value > 0")}


def test_a_program_that_only_reads_its_input_is_not_called_greedy(tmp_path):
    text = "n = int(input())\neggs = [input().split() for _ in range(n)]\nprint(0)\n" + NO_REPAIR
    assert checked(tmp_path, "a.py", text, "eggs", depth=Depth.LINES).diagnosis.id == "searchless"


def test_a_sample_that_is_written_into_the_code(tmp_path):
    text = "eggs = [(8, 5), (1, 100)]\nprint(len(eggs))\n"
    assert (
        checked(tmp_path, "a.py", text, "eggs", depth=Depth.CAUSE).diagnosis.id == "reads_nothing"
    )


def test_a_function_of_another_name_is_not_also_said_to_have_no_known_cause(tmp_path):
    _, report = report_on(tmp_path, "programmers-43165", ("def solution", "def answer"))
    details = " ".join(report.details())
    assert ("no function named" in details, "unknown" in details) == (True, False)


def test_a_java_program_that_reads_a_sample_out_of_a_string(tmp_path):
    text = """\
import java.io.*;
public class Main {
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    public static void main(String[] words) throws IOException {
        in = new BufferedReader(new StringReader("4"));
        System.out.println(Integer.parseInt(in.readLine()) / 2);
    }
}
"""
    report = checked(tmp_path, "Main.java", text, "queens", depth=Depth.CAUSE)
    assert report.diagnosis.id == "reads_nothing"
