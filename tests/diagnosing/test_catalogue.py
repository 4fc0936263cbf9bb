from itertools import combinations, product

import pytest

from backtrail.core.budget import Budget, Work
from backtrail.describing.mistakes import predict, usual
from backtrail.diagnosing import catalogue
from backtrail.diagnosing.evidence import Observation
from backtrail.engine.explaining import Depth
from backtrail.tasks.judged import course_task
from tests.programs import EACH, checked, shipped

USUAL = Budget()
MISTAKES = [(x, each) for x in ("eggs", "ladder") for each in course_task(x).problem.mistakes]


def seen_of(name, model):
    task, seen = course_task(name), []
    for case in task.cases("hard") + task.cases("small")[:150]:
        if (output := predict(model, case.origin, 500)) is not None:
            seen.append(Observation(case, output, not task.accepts(case, output)))
    return seen


def named(name, seen, budget=USUAL):
    found = catalogue.match(course_task(name).problem, seen, budget, lambda: None)
    return found and found.id


@pytest.mark.parametrize(("name", "mistake"), MISTAKES, ids=lambda x: getattr(x, "id", x))
def test_a_model_is_named_as_its_own_mistake_if_it_is_wrong_often_enough(name, mistake):
    seen = seen_of(name, mistake.models[0])
    is_telling = sum(x.is_wrong for x in seen) >= 5 and len({x.answer for x in seen}) > 1
    has_a_twin = mistake.id == "left_unchecked"  # a model of `neighbours_unchecked` fits as well
    assert named(name, seen) == (mistake.id if is_telling and not has_a_twin else None)


def test_two_mistakes_at_once_are_both_named():
    mistakes = {each.id: each for each in course_task("eggs").problem.mistakes}
    both = next(iter(catalogue.mixtures(mistakes["below_zero"], mistakes["only_right"])))
    assert set(named("eggs", seen_of("eggs", both)).split("+")) == {"below_zero", "only_right"}


def test_a_match_that_runs_out_of_work_names_nothing():
    (mistake,) = (x for x in course_task("eggs").problem.mistakes if x.id == "below_zero")
    seen = seen_of("eggs", mistake.models[0])
    assert named("eggs", seen, USUAL._replace(modelling=Work(1_000))) is None


def test_a_pair_of_mistakes_that_finds_no_plan_says_nothing():
    task = course_task("swea-1486")
    known = {x.id: x for x in (*task.problem.mistakes, *usual(task.problem.search))}
    (model,) = catalogue.mixtures(known["whole_height"], known["one_level_short"])
    assert predict(model, task.read("1\n2 3\n1 2\n").origin) is None
    assert predict(model, task.read("1\n2 1\n1 2\n").origin) == "1"


@EACH
def test_any_two_mistakes_can_be_made_at_once(name):
    task = course_task(name)
    cases = sorted(task.cases("sample") + task.cases("hard"), key=lambda case: case.scale)[:4]
    own = task.problem.mistakes
    pairs = *combinations(own, 2), *product(own, usual(task.problem.search))
    models = [model for a, b in pairs for model in catalogue.mixtures(a, b)]
    said = [predict(model, case.origin, 100) for model in models for case in cases]
    is_modelled = models and predict(task.problem.search, cases[0].origin, 100) is not None
    assert any(each is not None for each in said) or not is_modelled


@pytest.mark.parametrize(
    ("problem", "change", "diagnosis", "smallest"),
    [
        ("eggs", ("<= 0", "< 0"), "below_zero", "2\n1 1\n1 2\n"),
        ("eggs", ("if (!has_hit) search", "search"), "free_skip", "3\n1 2\n1 1\n2 1\n"),
        ("eggs", ("if (!has_hit) search", "if (0) search"), "no_way_on", "2\n1 1\n2 1\n"),
        ("eggs", ("target = 0", "target = held"), "only_right", "2\n2 1\n2 1\n"),
        ("eggs", ("    search(0, 0);", 'search(0, 0); puts("dbg");'), "debug_output", "1\n1 1\n"),
        ("eggs", ('"%d\\n", best', '"%d", best + (n == 4)'), None, "4\n" + "1 1\n" * 4),
        ("eggs", ('"%d\\n", best', '"%d", best + (weight[0] > 137)'), None, "1\n1 138\n"),
        ("ladder", ("added == 3", "added == 2"), "cap_of_two", "4 3 4\n1 1\n1 3\n2 2\n"),
        ("ladder", ("gap < n;", "gap < n - 1;"), "last_gap", "2 1 2\n1 1\n"),
        ("ladder", ("row == first_row ? first_gap : 1", "first_gap"), "column_not_reset", None),
        ("ladder", ("best < 4 ? best : -1", "best < 4 ? best : 999"), "no_minus_one", None),
        ("ladder", ("rung[row][gap] || ", ""), "undo_erases", "2 1 2\n1 1\n"),
        (
            "ladder",
            ("best < 4 ? best : -1", "height < 17 && best < 4 ? best : -1"),
            None,
            "2 0 17\n",
        ),
    ],
)
def test_real_programs_get_a_smallest_input_and_no_guessed_cause(
    tmp_path, problem, change, diagnosis, smallest
):
    report = checked(tmp_path, "a.cpp", shipped(problem, "cpp", change), problem, depth=Depth.CAUSE)
    assert report.verdict == "wrong_answer"
    assert (report.diagnosis and report.diagnosis.id) == diagnosis
    assert smallest in (None, report.counterexample.input)


def test_a_problem_s_own_mistake_is_named_together_with_a_usual_one():
    problem = course_task("eggs").problem
    mistakes = {each.id: each for each in (*usual(problem.search), *problem.mistakes)}
    both = next(iter(catalogue.mixtures(mistakes["below_zero"], mistakes["last_plan"])))
    assert named("eggs", seen_of("eggs", both)) == "below_zero+last_plan"


def test_two_mistakes_that_cancel_out_are_not_named(tmp_path):
    """A gap outside the ladder is harmless alone, and may be the candidate that is left out."""
    text = shipped("ladder", "python", ("search(0, 0)", "search(1, 0)"))
    report = checked(tmp_path, "a.py", text, "ladder", depth=Depth.CAUSE)
    assert (report.verdict, report.diagnosis) == ("wrong_answer", None)
