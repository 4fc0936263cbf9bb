"""A plan is followed through a program's own calls, and only what happened to it is said."""

from contextlib import closing

import pytest

from backtrail.core.budget import Allowance, Budget
from backtrail.diagnosing.evidence import observe
from backtrail.diagnosing.plans.following import plan_at_fault
from backtrail.languages.source import read_source
from backtrail.tracing.tracer import Tracer
from tests.programs import FILES, BriefId, briefly, examining, line_with, save, shipped, to_the_end

# The best tour goes 1, 3, 4, 2, and starts on its dearest road.
ROADS = "4\n0 8 7 8\n1 0 8 8\n8 8 0 1\n8 1 8 0\n"
NO_ROAD = "3\n0 0 5\n5 0 1\n1 5 0\n"
LOOP = "    for city in range(1, N):\n"


def finding(folder, problem, language, text, given):
    path = save(folder, FILES[language], text)
    source = read_source(path)
    with examining(path, BriefId(problem)) as examiner:
        task, outline = examiner.exam.task, source.outline()
        case = task.read(given)
        assert not examiner.judge(case).is_right
        with closing(Tracer(examiner.exam, source, outline)) as tracer:
            seen, allowance = observe(examiner, case), Allowance(Budget().following)
            return plan_at_fault(task.model.problem, outline, tracer, case, seen, allowance)


@pytest.mark.parametrize(
    ("problem", "language", "change", "given", "way", "blamed", "said"),
    [
        (
            "tour",
            "cpp",
            ("if (visited[city]) continue;", "if (visited[city] || city == here - 2) continue;"),
            ROADS,
            "turned_away",
            "here - 2",
            "move 3 (go to city 2, or `city = 1` in your code)",
        ),
        (
            "tour",
            "python",
            ("range(1, N):", "range(max(1, here - 1), N):"),
            ROADS,
            "never_offered",
            "for city in",
            "worth 10, goes: go to city 3 → go to city 4 → go to city 2.",
        ),
        (
            "tour",
            "python",
            (LOOP, "    if total * N // count > best:\n        return\n" + LOOP),
            "4\n0 2 7 8\n1 0 3 8\n8 8 0 1\n6 1 8 0\n",
            "given_up",
            "total * N",
            "ends the call",
        ),
        (
            "eggs",
            "java",
            ("if (held == n) {", "if (held == n || held == 2 && n == 3) {"),
            "3\n3 1\n3 1\n2 2\n",
            "given_up",
            "held == 2",
            "`held = 2, target = ",
        ),
        (
            "tour",
            "python",
            ("if cost[here][city] == 0:", "if cost[here][city] == 0 and here:"),
            NO_ROAD,
            "forbidden",
            "best = min",
            "Refused: go to city 2, since no road leads from here to city 2.",
        ),
        (
            "tour",
            "python",
            ("total + cost[here][0])", "total + cost[here][0] - (total == 9))"),
            ROADS,
            "misjudged",
            "best = min",
            "to 9 for the plan: go to city 3 → go to city 4 → go to city 2. By the rules, that "
            "plan is worth 10.",
        ),
        (
            "subsets",
            "python",
            (" or taken == 0", ""),
            "2 0\n1 2\n",
            "no_solution",
            "count += 1",
            "the empty choice does not count",
        ),
        (
            "subsets",
            "python",
            ("taken == 0", "taken % 4 == 0"),
            "4 4\n1 1 1 1\n",
            "unscored",
            "            return",
            "does not count this solution: take 1 → take 1 → take 1 → take 1.",
        ),
    ],
    ids=["a test", "a loop", "a bound", "a turn", "a rule", "a score", "an end", "a count"],
)
def test_what_became_of_the_plan(tmp_path, problem, language, change, given, way, blamed, said):
    text = shipped(problem, language, change)
    found = finding(tmp_path, problem, language, text, given)
    assert (found.id, found.span.start.line) == (way, line_with(text, blamed))
    assert said in found.message.text()
    assert "{" not in found.message.text("ko")


def test_cities_that_are_counted_from_one_are_named_as_the_program_has_them(tmp_path):
    text = shipped(
        "tour",
        "python",
        (LOOP, "    for town in range(max(2, here), N + 1):\n"),
        ("city", "town - 1"),
    )
    said = finding(tmp_path, "tour", "python", text, ROADS).message.text()
    assert "(go to city 2, or `town = 2` in your code)" in said


def test_nothing_is_said_of_a_program_that_numbers_its_cities_in_its_own_way(tmp_path):
    """Its calls make the same tree as the description's, but they mean other plans."""
    backwards = "cost = [[row[0], *row[:0:-1]] for row in [cost[0], *cost[:0:-1]]]\n"
    text = shipped(
        "tour",
        "python",
        ("best = 10**9\n", backwards + "best = 10**9\n"),
        ("range(1, N):", "range(1, N - (here == 1 and N == 4)):"),
    )
    assert finding(tmp_path, "tour", "python", text, ROADS) is None


def test_it_reaches_the_report_where_no_edit_helps(tmp_path):
    near = "sorted(range(1, N), key=lambda x: visited[x] * 10**7 + cost[here][x])[::2]"
    text = shipped(
        "tour", "python", ("range(1, N):", f"eval('{near}', {{**globals(), **vars()}}):")
    )
    report = briefly(tmp_path, "a.py", text, "tour", until=to_the_end)
    line = line_with(text, "for city in")
    assert report.suspects == ()
    assert any(f"the loop on line {line} never offers it" in x.text() for x in report.findings)
