"""One fault is named although another, which no edit mends, spoils other inputs."""

import pytest

from backtrail.engine.explaining import Depth
from tests.programs import NO_REPAIR, checked, line_with, shipped

pytestmark = pytest.mark.usefixtures("frugal")


def diagnosed(folder, problem, text, name="a.py"):
    return checked(folder, name, text, problem, depth=Depth.LINES)


def test_the_mistake_behind_the_input_shown_is_seen_on_its_neighbours(tmp_path):
    changes = (' + ","', ""), ("return keys", "return keys + (C > 3 or R > 5)")
    text = shipped("programmers-42890", "python", *changes) + NO_REPAIR
    cause = diagnosed(tmp_path, "programmers-42890", text).diagnosis
    assert (cause.id, "nearly the same" in cause.text()) == ("no_separator", True)


@pytest.mark.parametrize(
    ("ending", "said"),
    [("min(best, F + 1)", "nothing in the program ever gives that"), ("best", "prints 1000000000")],
)
def test_it_has_no_answer_for_no_plan(tmp_path, ending, said):
    changes = [("-1 if best == NEVER else best", f"{ending} + (best < 9 and W != 2)")]
    text = shipped("programmers-60062", "python", ("best = NEVER", "best = 10**9"), *changes)
    cause = diagnosed(tmp_path, "programmers-60062", text + NO_REPAIR).diagnosis
    assert (cause.id, said in cause.text()) == ("no_plan_case", True)


def test_a_count_that_is_read_as_one_character_fails_from_two_digits(tmp_path):
    change = "    if k == 0:", "    numbers = numbers[: int(str(k)[0])]\n    if k == 0:"
    text = shipped("lotto", "python", change) + NO_REPAIR
    assert diagnosed(tmp_path, "lotto", text).diagnosis.id == "two_digits"


def test_a_fraction_is_named_although_the_answers_are_also_swapped(tmp_path):
    text = """\
from itertools import permutations
n, numbers, counts = input(), input().split(), map(int, input().split())
results = []
for signs in set(permutations("".join(x * k for x, k in zip("+-*/", counts)))):
    text = "(" * len(signs) + numbers[0] + "".join(x + y + ")" for x, y in zip(signs, numbers[1:]))
    results.append(eval(text))
print(min(results), max(results), sep="\\n")
"""
    assert diagnosed(tmp_path, "operators", text + NO_REPAIR).diagnosis.id == "fraction"


def test_a_float_is_named_where_only_the_last_digits_are_off(tmp_path):
    changes = ("double", "float"), (".0;", ".0f;"), ("100.0)", "100.0f)")
    text = shipped("swea-1865", "java", *changes) + "//" + NO_REPAIR
    assert (
        diagnosed(tmp_path, "swea-1865", text, "Solution.java").diagnosis.id == "single_precision"
    )


def test_a_plan_that_is_scored_wrongly_is_a_cause_and_no_line(tmp_path):
    change = "total + cost[here][0])", "total + cost[here][0] - total % 3)"
    report = diagnosed(tmp_path, "tour", shipped("tour", "python", change) + NO_REPAIR)
    assert (report.diagnosis.id, report.suspects) == ("misjudged", ())


def test_the_commoner_fault_gets_its_line_and_no_edit(tmp_path):
    rare = "return best if", "return sum([best, *map(bool, words[30:])]) if"
    loop = "        for i in range(N):"
    early = loop, f"        if steps == 1:\n            return\n{loop}"
    text = shipped("programmers-43163", "python", rare, early)
    (suspect,) = diagnosed(tmp_path, "programmers-43163", text).suspects
    assert (suspect.line, suspect.edit) == (line_with(text, "steps == 1"), None)
    assert "A larger one still fails" in suspect.text()


def test_a_mark_that_stays_gets_its_line_and_no_pair_of_other_mistakes(tmp_path):
    text = """\
n, goal = map(int, input().split())
numbers, count = list(map(int, input().split())), 0
def go(size, picked):
    global count
    if size == wanted:
        count += sum(picked) == goal
    for i in range(n):
        if not used[i]:
            used[i] = True
            go(len(picked) + 1, picked + [numbers[i]])
for wanted in range(1, n + 1):
    used = [False] * n
    go(0, [])
print(count)
"""
    report = diagnosed(tmp_path, "subsets", text)
    assert report.diagnosis is None or "+" not in report.diagnosis.id
    assert report.blamed_line() == line_with(text, "= True")


def test_a_program_for_one_case_is_told_the_judge_s_form(tmp_path):
    text = "n = int(input())\nprint([0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724][n])\n"
    assert diagnosed(tmp_path, "swea-2806", text).diagnosis.id == "one_case_form"


def test_the_start_of_a_best_is_known_in_a_pair_and_as_python_s_infinity(tmp_path):
    text = """\
import math
def solution(begin, target, words):
    best = [0, 0]
    best[1] = math.inf
    def go(here, used):
        if here == target:
            best[1] = min(best[1], len(used))
        for word in {*words} - used:
            if len(used) < best[1] and sum(a != b for a, b in zip(here, word)) == 1:
                go(word, used | {word})
    go(begin, set())
    return best[1] if target in words else 0
"""
    cause = diagnosed(tmp_path, "programmers-43163", text + NO_REPAIR).diagnosis
    assert (cause.id, "`best[1]`" in cause.text()) == ("never_set", True)


def test_a_variable_named_input_is_no_reading_of_it(tmp_path):
    text = "const input = [2, 1];\nfor (let i = 1; i <= input[0]; i++) console.log(i);\n"
    assert diagnosed(tmp_path, "nm1", text, "a.js").diagnosis.id == "reads_nothing"
